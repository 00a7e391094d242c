"""A forecast in words, for the page, the printed encounter and the command line."""

from math import ceil

from gritdesk_rules.actions.log import Tone
from gritdesk_rules.combat.forecast.simulation import Matchup
from gritdesk_rules.combat.forecast.tally import Result, Tally
from gritdesk_rules.dice.odds import Chance
from gritdesk_rules.text.language import tr, trn
from gritdesk_rules.text.words import decimal


def outcome_chances(matchup: Matchup, tally: Tally) -> list[Chance]:
    chances = tally.outcomes
    if matchup.timed:
        return [
            Chance(tr("All still stand"), chances[Result.WIN], "good"),
            Chance(tr("Someone is lost"), chances[Result.LOSS], "bad"),
        ]
    return [
        Chance(tr("The party wins"), chances[Result.WIN], "good"),
        Chance(tr("Nobody wins"), chances[Result.STALEMATE], "muted"),
        Chance(tr("The party loses"), chances[Result.LOSS], "bad"),
    ]


def estimate(chance: float) -> str:
    """In whole points, and never a certainty, which no number of fights can show."""
    points = round(100 * chance)
    return "<1%" if points < 1 else ">99%" if points > 99 else f"{points}%"


def length_text(matchup: Matchup, tally: Tally) -> str:
    if matchup.timed:
        return trn(
            "These are the chances over {count} round.", "These are the chances over {count} rounds.", matchup.rounds
        )
    return tr("It takes {rounds} rounds on average.", rounds=decimal(f"{tally.mean_rounds:.1f}"))


def margin_text(tally: Tally) -> str:
    source = trn("An estimate from {count} fight.", "An estimate from {count} fights.", tally.fights)
    margin = trn("It is good to ±{count} point.", "It is good to ±{count} points.", ceil(100 * tally.margin))
    return f"{source} {margin}"


def verdict(tally: Tally) -> tuple[str, Tone]:
    chances = tally.outcomes
    if chances[Result.LOSS] >= 0.5:
        return tr("Deadly"), "bad"
    if chances[Result.STALEMATE] >= 0.5:
        return tr("A deadlock"), "warn"
    if chances[Result.LOSS] >= 0.15:
        return tr("Dangerous"), "bad"
    if tally.anyone_down >= 0.4:
        return tr("Costly"), "warn"
    return (tr("A fair fight") if tally.anyone_down >= 0.1 else tr("Easy")), "good"
