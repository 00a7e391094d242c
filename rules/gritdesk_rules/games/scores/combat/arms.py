"""Weapons, powers and conditions made ready for the rules, with all that they name looked up."""

from dataclasses import dataclass, replace
from typing import NamedTuple

from gritdesk_rules.actions.scene import Scene
from gritdesk_rules.content.choices import in_force
from gritdesk_rules.content.effects import InForce, Terms
from gritdesk_rules.content.entries import named
from gritdesk_rules.dice.expression import Expression
from gritdesk_rules.games.scores import sources, tables
from gritdesk_rules.games.scores.book_conditions import BOOMSLANG, QUICKSCATTER
from gritdesk_rules.games.scores.character import ScoresCharacter, ScoresCondition
from gritdesk_rules.games.scores.combat.throws import BonusDice, sum_of
from gritdesk_rules.games.scores.content import Condition, Power, Tag, Weapon
from gritdesk_rules.games.scores.notation import SCORES
from gritdesk_rules.games.scores.state import Ongoing, is_of_the_book
from gritdesk_rules.games.scores.stats import NO_CHANGES, Changes, Stats, changes_of, stats_of
from gritdesk_rules.games.scores.targets import (
    CHECKS,
    DAMAGE,
    RESIST_WORLD,
    RESISTS,
    SCORE_OF,
    NamedCheck,
    read_check,
)
from gritdesk_rules.model.errors import Refusal
from gritdesk_rules.text.language import shown, term, tr
from gritdesk_rules.text.words import did_you_mean

PLAIN_WEAPON = term("Weapon")  # one with no name worth logging


class CalledCheck(NamedTuple):
    """A check that an entry calls for."""

    score: str
    check: str
    need: int  # 0 where the entry leaves it to the rules


RESISTING_A_TOXIN = CalledCheck(SCORE_OF[RESIST_WORLD], RESIST_WORLD, 0)


class Infliction(NamedTuple):
    condition: Condition
    x: int
    resist: CalledCheck | None
    begins_as: Ongoing


@dataclass(frozen=True, slots=True, eq=False)
class Arm:
    """What an attack is made with: a weapon, bare hands or a power."""

    name: str  # empty if it is not worth logging
    roll: str  # empty if it deals no damage
    changes: Changes = NO_CHANGES  # that hold only for its own rolls
    inflictions: tuple[Infliction, ...] = ()
    tags: tuple[Tag, ...] = ()


@dataclass(frozen=True, slots=True, eq=False)
class ReadyPower:
    power: Power
    test: CalledCheck | None  # without that of an attack
    is_resisted: bool  # the test is the target's to roll
    arm: Arm | None
    begins_as: Ongoing | None  # its effects on its user


class Damage(NamedTuple):
    """A damage roll, in the parts that the log names."""

    dice: Expression  # the weapon's own, which is what a fire feeds on
    terms: Terms
    bonus_dice: BonusDice
    extra: Expression | None  # the sum of the bonus dice
    flat: int  # the sum of the terms
    average: float

    @classmethod
    def of(cls, dice: Expression, terms: Terms | None = None, bonus_dice: BonusDice = ()) -> "Damage":
        extra = sum_of(bonus_dice)
        flat = sum(amount for _, amount in terms or ())
        return cls(dice, terms or [], bonus_dice, extra, flat, dice.average + flat + (extra.average if extra else 0))

    @property
    def whole(self) -> Expression:
        dice = self.dice.plus(self.extra) if self.extra else self.dice
        return replace(dice, flat=dice.flat + self.flat)


def damage_of(stats: Stats, arm: Arm, x: int = 0) -> Damage:
    key = (DAMAGE, arm.roll, arm.changes.key, x)
    damage: Damage | None = stats.memo.get(key)
    if damage is None:
        effects = InForce((*stats.effects.effects, *arm.changes.effects))
        replaced = effects.set_value(DAMAGE)
        dice = Expression((), replaced[1]) if replaced else stats.dice_of(arm.roll, x)
        damage = stats.memo[key] = Damage.of(dice, effects.roll_terms([DAMAGE]), tuple(effects.roll_dice([DAMAGE])))
    return damage


def bare_arm(who: ScoresCharacter, scene: Scene, weapon: Weapon | None) -> Arm:
    """Without its tags."""
    rules = scene.rules(who)
    if not weapon:
        trained = who.trained and "COM" in who.assigned
        return Arm("", "dCOM" if trained else f"d{rules[tables.UNARMED]}")
    roll = f"{weapon.damage} + dCOM" if rules[tables.DEADLIER] else weapon.damage
    changes = changes_of(sources.wielded(who, weapon)) if weapon.effects or weapon.choices else NO_CHANGES
    return Arm(_logged_name(weapon), roll, changes)


def _logged_name(weapon: Weapon) -> str:
    return "" if weapon.name == PLAIN_WEAPON else weapon.shown_name


def arm_of(who: ScoresCharacter, scene: Scene, weapon: Weapon | None) -> Arm:
    return _tagged(bare_arm(who, scene, weapon), who, scene, weapon.tags if weapon else ())


def strangers_arm(scene: Scene, weapon: Weapon | None, tags: tuple[Tag, ...] = ()) -> Arm:
    """With no weapon, the damage is asked for."""
    arm = Arm(_logged_name(weapon), weapon.damage) if weapon else Arm("", "")
    return _tagged(arm, None, scene, (*(weapon.tags if weapon else ()), *tags))


def _tagged(arm: Arm, who: ScoresCharacter | None, scene: Scene, tags: tuple[Tag, ...]) -> Arm:
    if not tags:
        return arm
    added = (infliction_of(who, scene, condition_named(who, scene, each.condition), each.x) for each in tags)
    return replace(arm, inflictions=(*arm.inflictions, *added), tags=(*arm.tags, *tags))


def damage_dice(who: ScoresCharacter, scene: Scene, weapon: Weapon | None) -> Expression:
    """With whatever their effects add."""
    return damage_of(stats_of(who, scene.rules(who)), bare_arm(who, scene, weapon)).whole


def best_weapon(who: ScoresCharacter, scene: Scene) -> Weapon | None:
    return max(who.weapons, key=lambda each: damage_dice(who, scene, each).average, default=None)


def condition_named(who: ScoresCharacter | None, scene: Scene, name: str) -> Condition:
    known = (*(who.tagged if who else ()), *scene.catalog(Condition))
    if not (condition := named(known, name)):
        hint = did_you_mean(name, (each.name for each in known)) or "."
        raise Refusal(tr("There is no condition '{name}'", name=name) + hint)
    return condition


def row_for(condition: Condition, x: int) -> ScoresCondition:
    if condition.lasts == "until treated":
        return ScoresCondition.of(condition, x=x)
    return ScoresCondition.of(condition, x=x, lasts=condition.lasts, left=x)


def infliction_of(who: ScoresCharacter | None, scene: Scene, condition: Condition, x: int) -> Infliction:
    resist = None
    if condition.resist:
        resist = (called_check(who, scene, condition.resist) or RESISTING_A_TOXIN)._replace(need=condition.difficulty)
    elif is_of_the_book(condition, BOOMSLANG) or is_of_the_book(condition, QUICKSCATTER):
        resist = RESISTING_A_TOXIN
    return Infliction(condition, x, resist, Ongoing.of(row_for(condition, x)))


def checks_of_packs(who: ScoresCharacter | None, scene: Scene) -> list[NamedCheck]:
    """Those on offer, and the character's copies of any that no longer are."""
    offered = scene.catalog(NamedCheck)
    kept = (each for each in (who.named_checks if who else ()) if not named(offered, each.name))
    return [each for each in (*offered, *kept) if each.name not in SCORE_OF]


def called_check(who: ScoresCharacter | None, scene: Scene, written: str) -> CalledCheck | None:
    name, need = read_check(written)
    if name in SCORES:
        return CalledCheck(name, "", need)
    if name in SCORE_OF:
        return CalledCheck(SCORE_OF[name], name, need)
    declared = named(checks_of_packs(who, scene), name)
    return CalledCheck(declared.score, declared.name, need) if declared else None


def ready_power(who: ScoresCharacter, scene: Scene, power: Power) -> ReadyPower:
    test = None
    if power.check and not power.is_attack and not (test := called_check(who, scene, power.check)):
        raise Refusal(tr("There is no check '{name}'.", name=read_check(power.check).name))
    arm = None
    if power.is_attack and not power.damage:
        arm = _tagged(arm_of(who, scene, best_weapon(who, scene)), who, scene, power.tags)
    elif power.harms:
        arm = _tagged(Arm(power.shown_name, power.damage), who, scene, power.tags)
    effects = tuple(effect for _, effect in in_force(who, [power]).effects)
    row = ScoresCondition(name=power.name, effects=effects, lasts=power.lasts, from_power=True)
    is_resisted = bool(test and arm and test.check in RESISTS)
    return ReadyPower(power, test, is_resisted, arm, Ongoing.of(row) if effects else None)


def checks_of(who: ScoresCharacter, scene: Scene, score: str) -> list[tuple[str, str]]:
    """The named checks of a score, the book's and then the packs': each one's name, and that name as it is shown."""
    of_packs = ((each.name, each.shown_name) for each in checks_of_packs(who, scene) if each.score == score)
    return [*((each, shown(each)) for each in CHECKS[score]), *of_packs]
