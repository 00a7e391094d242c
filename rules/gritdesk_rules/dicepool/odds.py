"""The exact chances of checks and exchanges, through the functions that play uses."""

from collections.abc import Mapping
from operator import sub
from typing import Any

from gritdesk_rules.core.dice import MAX_DICE
from gritdesk_rules.core.errors import Refusal
from gritdesk_rules.core.log import Tone
from gritdesk_rules.core.model import die_reader
from gritdesk_rules.core.odds import Chance, Flag, OddsCommand, chance_that, combined, mapped, whole
from gritdesk_rules.core.ruleset import Ruleset
from gritdesk_rules.core.scene import Scene
from gritdesk_rules.core.working import Derived
from gritdesk_rules.dicepool import checks, tables
from gritdesk_rules.dicepool.character import Hero
from gritdesk_rules.dicepool.exchange import Fighter, land, tie_winner
from gritdesk_rules.dicepool.rolling import Roller, is_fumble

_GATHERED_FROM = 4  # final excesses from here on are one slice of the odds bar
_TONES: dict[str, Tone] = {"success": "good", "win": "good", "tie": "muted", "failure": "bad", "loss": "bad"}


def fumble_chance(roller: Roller, rules: Ruleset) -> float:
    return chance_that(roller.dice_chances(rules), is_fumble)


def margin_chances(one: Roller, other: Roller, rules: Ruleset, insured: bool = False) -> dict[int, float]:
    return combined(one.chances(rules, insured), other.chances(rules), sub)


def need_outcomes(roller: Roller, need: int, rules: Ruleset, insured: bool = False) -> dict[str, float]:
    results = mapped(roller.chances(rules, insured), lambda score: checks.check_result(score, need))
    return {"success": 0.0, "failure": 0.0, **results}


def check_chances(hero: Hero, scene: Scene, check: checks.Check) -> list[Chance]:
    roller, rules = checks.check_roller(hero, scene, check), scene.rules(hero)
    if isinstance(check.against, Roller):
        wins_ties = checks.technique_of(hero, check)[1] >= 3
        margins = margin_chances(roller, check.against, rules)
        outcomes = {"win": 0.0, "tie": 0.0, "loss": 0.0}
        outcomes |= mapped(margins, lambda margin: checks.contest_result(margin, wins_ties))
    else:
        outcomes = need_outcomes(roller, check.against.value, rules)
    return [Chance(label.capitalize(), chance, _TONES[label]) for label, chance in outcomes.items()]


def attack_outcomes(attacker: Fighter, defender: Fighter, rules: Ruleset) -> dict[str, float]:
    """With the labels of `gritdesk odds dicepool --vs`."""
    outcomes = {"loss": 0.0, "tie": 0.0, "blocked": 0.0, "token": 0.0}
    for margin, chance in sorted(margin_chances(attacker.roller, defender.roller, rules).items()):
        if margin > 0:
            label = land(margin, attacker.weapon, defender.armor, rules, attacker.charge).label
        else:
            label = "loss" if margin else "tie"
        outcomes[label] = outcomes.get(label, 0.0) + chance
    return outcomes


def exchange_chances(own: Fighter, other: Fighter, rules: Ruleset) -> list[Chance]:
    """Both sides' results, best for `own` first, if nobody buys a maneuver or uses insurance."""

    def effect(margin: int) -> int:
        """The final excess, negative when it is the other side's."""
        if margin == 0:
            return {0: 1, 1: -1, None: 0}[tie_winner(own, other)]
        winner, loser = (own, other) if margin > 0 else (other, own)
        final = land(abs(margin), winner.weapon, loser.armor, rules, winner.charge).final
        return min(final, _GATHERED_FROM) * (1 if margin > 0 else -1)

    effects = mapped(margin_chances(own.roller, other.roller, rules), effect)
    return [_effect_chance(final, chance) for final, chance in sorted(effects.items(), reverse=True)]


def _effect_chance(final: int, chance: float) -> Chance:
    if abs(final) > 1:
        label = f"{'Deal' if final > 0 else 'Take'} {abs(final) - 1}{'+' * (abs(final) == _GATHERED_FROM)}"
        return Chance(label, chance, "good" if final > 0 else "bad")
    if final:
        return Chance("Gain token" if final > 0 else "Give token", chance, "plain" if final > 0 else "warn")
    return Chance("No effect", chance, "muted")


def bare(name: str, dice: int) -> Roller:
    return Roller(name, Derived(dice, f"{dice}d6"))


def _command(flags: Mapping[str, Any]) -> dict[str, float]:
    rules = Ruleset().with_value(tables.MODE, "hardcore" if flags["hardcore"] else "heroic")
    if (flags["need"] is None) == (flags["vs"] is None):
        raise Refusal("give either --need or --vs")
    roller = bare("Attacker", flags["dice"])
    if flags["vs"] is None:
        if flags["weapon"] or flags["armor"]:
            raise Refusal("--weapon and --armor go with --vs")
        return need_outcomes(roller, flags["need"], rules)
    defender = Fighter(bare("Defender", flags["vs"]), armor=flags["armor"])
    return attack_outcomes(Fighter(roller, weapon=flags["weapon"]), defender, rules)


COMMAND = OddsCommand(
    (
        Flag("dice", "the effective pool", whole(0, MAX_DICE), required=True),
        Flag("need", "successes needed, for a check", whole(-MAX_DICE, MAX_DICE)),
        Flag("vs", "the defender's pool, for an attack", whole(0, MAX_DICE)),
        Flag("hardcore", "succeed on 5+, not 4+"),
        Flag("weapon", "the attacker's weapon die", die_reader(tables.CHAIN), default=0),
        Flag("armor", "the defender's armor die", die_reader(tables.CHAIN), default=0),
    ),
    _command,
)
