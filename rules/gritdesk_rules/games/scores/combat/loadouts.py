"""All that one combatant can do in a forecast, made ready once for all its fights."""

from collections.abc import Hashable
from dataclasses import dataclass, field
from typing import Any

from gritdesk_rules.actions.scene import Scene
from gritdesk_rules.combat.drop_in import LentTracks
from gritdesk_rules.content.effects import EVERY_CHECK
from gritdesk_rules.dice.expression import Expression, read_expression
from gritdesk_rules.games.interface import sample_id
from gritdesk_rules.games.scores import sources
from gritdesk_rules.games.scores.character import ScoresCharacter
from gritdesk_rules.games.scores.combat import opponents
from gritdesk_rules.games.scores.combat.arms import (
    Arm,
    CalledCheck,
    ReadyPower,
    arm_of,
    best_weapon,
    damage_of,
    ready_power,
)
from gritdesk_rules.games.scores.combat.fighters import fighter_of
from gritdesk_rules.games.scores.combat.opponents import Opponent
from gritdesk_rules.games.scores.state import Fighter
from gritdesk_rules.games.scores.targets import ATTACK, CHECKS_OF, DAMAGE, DODGE, DR
from gritdesk_rules.model.documents import Party


@dataclass(slots=True, eq=False)
class Loadout:
    fighter: Fighter  # as each fight finds them
    best: Arm  # by its damage alone
    arms: list[Arm]
    strikes: list[ReadyPower]  # standard powers that harm
    free_strikes: list[ReadyPower]
    heals: list[ReadyPower]
    buffs: list[ReadyPower]  # those that only have effects on their user
    uses: list[tuple[str, int]]  # of each power that has a limit, by its name
    has_choices: bool = True  # beyond those that GRT gives
    swarm: Expression | None = None  # a mob's automatic damage
    memo: dict[Hashable, Any] = field(default_factory=dict)  # what sensible tactics have worked out


def _worth_trying(arms: list[Arm], fighter: Fighter) -> list[Arm]:
    """Of those with no tags and no effects of their own, only the one that hits hardest."""
    plain = [each for each in arms if not each.inflictions and not each.changes.key]
    hardest = max(plain, key=lambda each: damage_of(fighter.stats, each).average, default=None)
    return [each for each in arms if each is hardest or each not in plain]


def _helps_in_a_fight(ready: ReadyPower, tests: list[CalledCheck]) -> bool:
    """Whether its effects reach an attack, a dodge, damage, DR or the check of a power that harms."""
    rolls = [("COM", ATTACK), ("MOV", DODGE), *((each.score, each.check) for each in tests)]
    return any(
        effect.reaches((score, CHECKS_OF[score], EVERY_CHECK, DAMAGE, DR), check)
        for _, effect in (ready.begins_as.changes.effects if ready.begins_as else ())
        for score, check in rolls
    )


def loadout_of(who: ScoresCharacter, scene: Scene, tracks: LentTracks) -> Loadout:
    """A timed power takes longer than a fight."""
    usable = [ready_power(who, scene, each) for each in sources.powers(who) if each.type in ("standard", "free")]
    fighter = fighter_of(who, scene, tracks)
    tests = [each.test for each in usable if each.arm and each.test]
    return Loadout(
        fighter=fighter,
        best=arm_of(who, scene, best_weapon(who, scene)),
        arms=_worth_trying([arm_of(who, scene, each) for each in (*who.weapons, None)], fighter),
        strikes=[each for each in usable if each.arm and each.power.type == "standard"],
        free_strikes=[each for each in usable if each.arm and each.power.type == "free"],
        heals=[each for each in usable if each.power.heals and not each.arm],
        buffs=[each for each in usable if not each.arm and not each.power.heals and _helps_in_a_fight(each, tests)],
        uses=[(each.power.name, each.power.uses) for each in usable if each.power.uses],
    )


def opponents_loadout(opponent: Opponent, party: Party, scene: Scene) -> Loadout:
    who = opponents.as_character(opponent, sample_id("opponent"), opponent.name)
    who = opponents.at_the_table_of(who, party, scene)
    loadout = loadout_of(opponents.with_powers(who, scene, opponent), scene, LentTracks())
    loadout.fighter.hostile = True
    loadout.arms = [loadout.best]
    loadout.has_choices = bool(opponent.powers)
    loadout.swarm = read_expression(opponent.automatic) if opponent.automatic else None
    return loadout
