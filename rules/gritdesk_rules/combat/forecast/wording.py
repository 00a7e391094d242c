"""A forecast in words, for the page, the printed encounter and the command line."""

from itertools import product
from math import ceil, floor

from gritdesk_rules.actions.log import Tone
from gritdesk_rules.combat.forecast.simulation import Matchup
from gritdesk_rules.combat.forecast.tally import Result, Tally
from gritdesk_rules.combat.roles import FAIR_WINS
from gritdesk_rules.dice.odds import Chance
from gritdesk_rules.text.language import tr, trn
from gritdesk_rules.text.words import decimal

FIRST_FIGURE = 100  # fights, before which luck still decides too much
_FINAL_MARGIN = 0.035  # at which a verdict is given even though a figure lies on the border between two
COSTLY_DRAIN = 0.5  # of the party's reserve
_NOTICEABLE_COST = 0.05
Verdict = tuple[str, Tone]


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


def estimate(chance: float, tally: Tally | None = None) -> str:
    """In whole points, and never a certainty. Near either end it claims only what the tally's fights can show."""
    points = round(100 * chance)
    low, high = tally.interval(chance) if tally else (0.99, 0.01)
    if points > 99:
        return f">{min(99, floor(100 * low))}%"
    return f"<{max(1, ceil(100 * high))}%" if points < 1 else f"{points}%"


def cost_figures(tally: Tally) -> list[tuple[str, str]]:
    """What a fight costs the whole party on average, by label. What is hardly ever spent is left out."""
    return [(cost.label, decimal(f"{mean:.1f}")) for cost, mean in tally.costs.items() if mean >= _NOTICEABLE_COST]


def cost_text(tally: Tally) -> str:
    if not (figures := cost_figures(tally)):
        return tr("It costs the party next to nothing.")
    return tr("It costs the party, on average: {costs}", costs=" · ".join(" ".join(each) for each in figures))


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


def plain_text(matchup: Matchup, plain: Tally) -> str:
    """For beside the figures of sensible tactics."""
    figures = {"wins": estimate(plain.outcomes[Result.WIN], plain), "down": estimate(plain.anyone_down, plain)}
    if matchup.plain.timed:
        text = trn(
            "With plain tactics, all still stand after {count} round in {wins} of fights, and someone goes down in"
            " {down}.",
            "With plain tactics, all still stand after {count} rounds in {wins} of fights, and someone goes down in"
            " {down}.",
            matchup.rounds_to_last,
            **figures,
        )
    else:
        text = tr("With plain tactics, the party wins {wins} of fights, and someone goes down in {down}.", **figures)
    return f"{text} {tr('A real table lies between the two.')}"


def verdict(matchup: Matchup, tally: Tally) -> Verdict | None:
    """None while more fights could well change it."""
    if tally.fights < FIRST_FIGURE:
        return None
    figures = (tally.outcomes[Result.WIN], tally.outcomes[Result.LOSS], tally.anyone_down)
    drain = sum(tally.costs.values()) / matchup.reserve if matchup.reserve else 0
    found = _verdict(*figures, drain)
    at_the_ends = {_verdict(wins, losses, down, drain) for wins, losses, down in product(*map(tally.interval, figures))}
    return found if at_the_ends == {found} or tally.margin <= _FINAL_MARGIN else None


def _verdict(wins: float, losses: float, anyone_down: float, drain: float) -> Verdict:
    """`drain` is the share of the party's reserve that a fight costs."""
    if losses >= 0.5:
        return tr("Deadly"), "bad"
    if wins < FAIR_WINS:
        is_undecided = 1 - wins - losses >= 0.5 or losses < (1 - FAIR_WINS) / 2
        return (tr("A deadlock"), "warn") if is_undecided else (tr("Dangerous"), "bad")
    if anyone_down >= 0.4 or drain >= COSTLY_DRAIN:
        return tr("Costly"), "warn"
    if anyone_down >= 0.1 or drain >= 0.2 or wins < 0.95:
        return tr("A fair fight"), "good"
    return tr("Easy"), "good"
