"""The exact chances of checks and exchanges, through the functions that play uses."""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from operator import sub
from typing import Any

from gritdesk_rules.actions.log import Tone
from gritdesk_rules.actions.scene import Scene
from gritdesk_rules.dice.odds import Chance, Flag, OddsCommand, chance_that, combined, mapped, whole
from gritdesk_rules.dice.questions import MAX_DICE
from gritdesk_rules.games.dicepool import tables
from gritdesk_rules.games.dicepool.character import DicepoolCharacter
from gritdesk_rules.games.dicepool.combat import checks
from gritdesk_rules.games.dicepool.combat.fighter import Side, side_of
from gritdesk_rules.games.dicepool.combat.hits import hit_on, tie_winner
from gritdesk_rules.games.dicepool.combat.numbers import numbers_of
from gritdesk_rules.games.dicepool.combat.opponents import bare_fighter
from gritdesk_rules.games.dicepool.combat.rolling import Roller, bare_pool, is_fumble
from gritdesk_rules.model.base import die_reader
from gritdesk_rules.model.errors import Refusal
from gritdesk_rules.model.ruleset import Ruleset
from gritdesk_rules.text.language import tr

_GATHERED_FROM = 4  # final excesses from here on are one slice of the odds bar
_RESULTS: dict[str, tuple[str, Tone]] = {
    "success": (tr("Success"), "good"),
    "failure": (tr("Failure"), "bad"),
    "win": (tr("Win"), "good"),
    "tie": (tr("Tie"), "muted"),
    "loss": (tr("Loss"), "bad"),
}


def fumble_chance(roller: Roller, rules: Ruleset) -> float:
    return chance_that(roller.dice_chances(rules), is_fumble)


def lead_chances(one: Roller, other: Roller, rules: Ruleset) -> dict[int, float]:
    return combined(one.chances(rules), other.chances(rules), sub)


def need_outcomes(roller: Roller, need: int, rules: Ruleset) -> dict[str, float]:
    results = mapped(roller.chances(rules), lambda score: checks.check_result(score, need))
    return {"success": 0.0, "failure": 0.0, **results}


def check_chances(hero: DicepoolCharacter, scene: Scene, check: checks.Check) -> list[Chance]:
    roller = checks.check_roller(hero, scene, check)
    rules = scene.rules(hero)
    if isinstance(check.against, Roller):
        wins_ties = checks.technique_of(hero, check)[1] >= 3
        margins = lead_chances(roller, check.against, rules)
        outcomes = {"win": 0.0, "tie": 0.0, "loss": 0.0}
        outcomes |= mapped(margins, lambda margin: checks.contest_result(margin, wins_ties))
    elif check.against is None:
        return []
    else:
        outcomes = need_outcomes(roller, check.against.value, rules)
    return [Chance(_RESULTS[key][0], chance, _RESULTS[key][1]) for key, chance in outcomes.items()]


def attack_outcomes(attacker: Side, defender: Side, rules: Ruleset) -> dict[str, float]:
    """With the labels of `gritdesk odds dicepool --vs`."""
    outcomes = {"loss": 0.0, "tie": 0.0, "blocked": 0.0, "token": 0.0}
    for margin, chance in sorted(lead_chances(attacker, defender, rules).items()):
        no_hit = "loss" if margin else "tie"
        label = hit_on(defender, attacker, margin, numbers_of(rules)).label if margin > 0 else no_hit
        outcomes[label] = outcomes.get(label, 0.0) + chance
    return outcomes


def exchange_chances(own: Side, other: Side, rules: Ruleset) -> list[Chance]:
    """Both sides' results, best for `own` first, if nobody buys a maneuver or uses insurance."""
    numbers = numbers_of(rules)

    def effect(margin: int) -> int:
        """The final excess, negative when it is the other side's."""
        if margin == 0:
            taker = tie_winner(own, other, numbers)
            return 0 if taker is None else 1 if taker is own else -1
        winner, loser = (own, other) if margin > 0 else (other, own)
        final = hit_on(loser, winner, abs(margin), numbers).final
        return min(final, _GATHERED_FROM) * (1 if margin > 0 else -1)

    effects = mapped(lead_chances(own, other, rules), effect)
    return [_effect_chance(final, chance) for final, chance in sorted(effects.items(), reverse=True)]


def _effect_chance(final: int, chance: float) -> Chance:
    amount = f"{abs(final) - 1}+" if abs(final) == _GATHERED_FROM else abs(final) - 1
    if final > 1:
        return Chance(tr("Deal {exhaustion}", exhaustion=amount), chance, "good")
    if final < -1:
        return Chance(tr("Take {exhaustion}", exhaustion=amount), chance, "bad")
    if final:
        return Chance(tr("Gain token"), chance) if final > 0 else Chance(tr("Give token"), chance, "warn")
    return Chance(tr("No effect"), chance, "muted")


def harm_chances(chances: Iterable[Chance]) -> tuple[float, float]:
    """From `exchange_chances`: the chances of dealing exhaustion, and of taking some."""
    by_tone: dict[str, float] = defaultdict(float)
    for each in chances:
        by_tone[each.tone] += each.probability
    return by_tone["good"], by_tone["bad"]


def winning_chance(own: Roller, other: Roller, rules: Ruleset) -> float:
    return chance_that(lead_chances(own, other, rules), lambda margin: margin > 0)


def feint_chances(own: Side, other: Side, rules: Ruleset) -> list[Chance]:
    won = winning_chance(own, other, rules)
    return [Chance(tr("Fooled"), won, "good"), Chance(tr("Not fooled"), 1 - won, "muted")]


def bare(name: str, dice: int) -> Roller:
    return Roller(name, bare_pool(dice))


def _command(flags: Mapping[str, Any]) -> dict[str, float]:
    rules = Ruleset().with_value(tables.MODE, "hardcore" if flags["hardcore"] else "heroic")
    if (flags["need"] is None) == (flags["vs"] is None):
        raise Refusal("give either --need or --vs")
    roller = bare("Attacker", flags["dice"])
    if flags["vs"] is None:
        if flags["weapon"] or flags["armor"]:
            raise Refusal("--weapon and --armor go with --vs")
        return need_outcomes(roller, flags["need"], rules)
    attacker = bare_fighter("Attacker", flags["dice"], weapon=flags["weapon"])
    defender = bare_fighter("Defender", flags["vs"], armor=flags["armor"])
    return attack_outcomes(side_of(attacker, True), side_of(defender, False), rules)


COMMAND = OddsCommand(
    (
        Flag("dice", tr("the effective pool"), whole(0, MAX_DICE), required=True),
        Flag("need", tr("successes needed, for a check"), whole(-MAX_DICE, MAX_DICE)),
        Flag("vs", tr("the defender's pool, for an attack"), whole(0, MAX_DICE)),
        Flag("hardcore", tr("succeed on 5+, not 4+")),
        Flag("weapon", tr("the attacker's weapon die"), die_reader(tables.CHAIN), default=0),
        Flag("armor", tr("the defender's armor die"), die_reader(tables.CHAIN), default=0),
    ),
    _command,
)
