"""An attack from the roll to the last condition, between fighters or with someone who is given on the spot."""

from dataclasses import dataclass, replace
from enum import StrEnum
from functools import cached_property

from gritdesk_rules.combat.context import Context
from gritdesk_rules.dice.expression import Expression
from gritdesk_rules.games.scores import tables
from gritdesk_rules.games.scores.book_conditions import GRAPPLED, KNOCKED_OUT, RESTRAINED
from gritdesk_rules.games.scores.character import MAX_POINTS
from gritdesk_rules.games.scores.combat import rolling, throws
from gritdesk_rules.games.scores.combat.arms import Arm, Damage, Infliction, damage_of, row_for
from gritdesk_rules.games.scores.combat.rolling import PLAIN, Situation
from gritdesk_rules.games.scores.combat.rules import conditions, decisions, events, harm, rolls
from gritdesk_rules.games.scores.combat.throws import Result, Throw
from gritdesk_rules.games.scores.content import Weapon
from gritdesk_rules.games.scores.notation import fill_in
from gritdesk_rules.games.scores.state import Fighter, Ongoing
from gritdesk_rules.games.scores.targets import ATTACK, DAMAGE, DODGE, GRAPPLE
from gritdesk_rules.model.errors import Refusal
from gritdesk_rules.text.language import term, tr


class Aim(StrEnum):
    STRIKE = term("Strike")
    CALLED_SHOT = term("Called shot")
    HARMLESS_SHOT = term("Called shot, no damage")
    GRAPPLE = term("Grapple")
    RESTRAIN = term("Restrain")
    KNOCK_OUT = term("Knock out")
    PUSH_BACK = term("Push back")


_HOLDS = {
    aim: Infliction(condition, 1, None, Ongoing.of(row_for(condition, 1)))
    for aim, condition in ((Aim.GRAPPLE, GRAPPLED), (Aim.RESTRAIN, RESTRAINED), (Aim.KNOCK_OUT, KNOCKED_OUT))
}
NO_DODGE = Throw("", 0, given=1)
_WORTH_OF_A_TAG = 3  # in HEA, to someone who weighs a boost of their dodge


@dataclass(frozen=True)
class Stranger:
    """Someone whose sheet the app does not keep."""

    title: str
    throw: Throw | None = None
    dr: int | None = None
    on_paper: bool = False  # with no throw, their totals are asked for. Otherwise only the other side is rolled.


Side = Fighter | Stranger


@dataclass(frozen=True)
class Attack:
    """What is declared."""

    weapon: Weapon | None = None
    aim: Aim = Aim.STRIKE
    situation: Situation = PLAIN
    damage_boost: int = 0
    dodge: Situation | None = None  # None asks the target, once the attack is declared
    dying_blow: bool = False  # the attacker fell in this same instant, and still acts
    ambush: bool = False
    at_mob: bool = False

    @cached_property
    def check(self) -> str:
        return GRAPPLE if self.aim in (Aim.GRAPPLE, Aim.RESTRAIN) else ATTACK

    @cached_property
    def called(self) -> bool:
        return self.aim in (Aim.CALLED_SHOT, Aim.HARMLESS_SHOT)

    @cached_property
    def harms(self) -> bool:
        return self.aim in (Aim.STRIKE, Aim.CALLED_SHOT)


PLAIN_ATTACK = Attack()


def swing_of(attacker: Fighter, arm: Arm, how: Attack) -> Throw:
    return rolling.throw_of(attacker, "COM", how.check, how.situation, how.called, arm.changes)


def dodge_of(target: Fighter, situation: Situation | None) -> Throw:
    if target.is_helpless or "MOV" not in target.stats.build.names:
        return NO_DODGE
    return rolling.throw_of(target, "MOV", DODGE, situation or PLAIN)


def tries_to_dodge(target: Side, dodge: Throw) -> int:
    """A parry rolls a failed dodge again, keeping the boost that was paid for."""
    return 2 if isinstance(target, Fighter) and target.parrying and dodge is not NO_DODGE else 1


def hit_chance(swing: Throw, target: Side, dodge: Throw) -> float:
    return throws.chance_to_hit(swing, dodge, tries_to_dodge(target, dodge))


def full_cost(attacker: Fighter, swing: Throw, how: Attack) -> int:
    """The GRT that the attack takes if it hits."""
    return swing.cost + _surcharge(attacker, how) + (how.damage_boost if how.harms else 0)


def _surcharge(attacker: Fighter, how: Attack) -> int:
    return attacker.stats.rules[tables.CALLED_SHOT] if how.called else 0


def require_possible(attacker: Side, target: Side, how: Attack) -> None:
    if isinstance(attacker, Fighter) and not how.dying_blow:
        attacker.require_able()
    if how.at_mob and how.aim in (Aim.RESTRAIN, Aim.KNOCK_OUT):
        raise Refusal(tr("One blow cannot knock out or restrain a mob."))
    if isinstance(target, Fighter):
        target.require_alive()


def attack(context: Context, attacker: Side, target: Side, arm: Arm, how: Attack, x: int = 0) -> None:
    """See `require_possible` for what the caller has made sure of."""
    swing = _declare(context, attacker, arm, how)
    dodge = _answer(context, attacker, target, swing, arm, how, x)
    blow = rolls.roll(context, swing)
    if not _lands(context, blow, target, dodge):
        _miss(context, attacker, target, blow, dodge)
    elif how.harms:
        deal(context, attacker, target, arm, how, x, blow)
    else:
        _hold(context, attacker, target, how, blow)


def _declare(context: Context, attacker: Side, arm: Arm, how: Attack) -> Throw:
    if isinstance(attacker, Stranger):
        return attacker.throw or _typed(context, attacker, is_dodge=False)
    swing = swing_of(attacker, arm, how)
    if how.called or how.damage_boost:  # a boost alone is checked as it is paid
        attacker.require_grt(full_cost(attacker, swing, how))
    if how.called:
        rolls.burn(context, attacker, _surcharge(attacker, how))
    rolls.pay(context, attacker, swing)
    return swing


def _typed(context: Context, who: Stranger, is_dodge: bool) -> Throw:
    return Throw(who.title, 0, given=context.decide(decisions.TypedTotal(who.title, is_dodge)))


def _answer(
    context: Context, attacker: Side, target: Side, swing: Throw, arm: Arm, how: Attack, x: int
) -> Throw | None:
    """The dodge, once it is paid for. None if nobody has said what it is."""
    if isinstance(target, Stranger):
        return target.throw or (_typed(context, target, is_dodge=True) if target.on_paper else None)
    dodge = dodge_of(target, how.dodge)
    if dodge is NO_DODGE:
        return dodge
    if how.dodge is None and target.grt:
        options = rolls.boost_options(target, dodge)
        dodge = options[0]
        if len(options) > 1:
            threat = _threat(attacker, arm, how, x)
            asked = decisions.BoostDodge(target, options, swing, tries_to_dodge(target, dodge), threat)
            dodge = options[context.decide(asked)]
    rolls.pay(context, target, dodge)
    return dodge


def _threat(attacker: Side, arm: Arm, how: Attack, x: int) -> float:
    if isinstance(attacker, Stranger) or not arm.roll:
        return _WORTH_OF_A_TAG * len(arm.inflictions)
    return damage_of(attacker.stats, arm, x).average + how.damage_boost + _WORTH_OF_A_TAG * len(arm.inflictions)


def _lands(context: Context, blow: Result, target: Side, dodge: Throw | None) -> bool:
    if dodge is None:
        return blow.sound
    if dodge is NO_DODGE:
        context.emit(events.CannotDodge(target.title))
        return blow.sound
    if not throws.initiator_wins(blow, rolls.roll(context, dodge)):
        return False
    if tries_to_dodge(target, dodge) == 1:
        return True
    again = replace(dodge, name=tr("{roll}, parrying", roll=dodge.name), key=f"{dodge.key}.again")
    return throws.initiator_wins(blow, rolls.roll(context, again))


def _miss(context: Context, attacker: Side, target: Side, blow: Result, dodge: Throw | None) -> None:
    missed = "" if isinstance(target, Stranger) and not target.on_paper else target.title
    context.emit(events.Missed(attacker.title, missed, blow, isinstance(attacker, Stranger)))
    if isinstance(target, Stranger):
        return
    if target.parrying and dodge is not NO_DODGE:
        target.parry_bonus += target.stats.rules[tables.PARRY]
    if target.track:
        target.track.miss()


def _hold(context: Context, attacker: Side, target: Side, how: Attack, blow: Result) -> None:
    if _is_certain(target):
        context.emit(events.AimAchieved(attacker.title, how.aim))
    context.emit(events.Landed(blow, None, by_stranger=False))
    hold = _HOLDS.get(how.aim)
    if isinstance(target, Fighter) and hold and not target.suffering(hold.condition):
        conditions.take_hold(context, target, hold)


def _is_certain(target: Side) -> bool:
    return isinstance(target, Fighter) or target.on_paper or target.throw is not None


def deal(
    context: Context, attacker: Side, target: Side, arm: Arm, how: Attack, x: int = 0, blow: Result | None = None
) -> None:
    """The damage and the conditions of a hit."""
    by_stranger = isinstance(attacker, Stranger)
    does_damage = by_stranger or bool(arm.roll)
    own_roll, dealt = _roll_damage(context, attacker, arm, how, x) if does_damage else (0, 0)
    if isinstance(target, Stranger):
        left = harm.after_dr(context, dealt, target.dr or 0) if does_damage else None
        context.emit(events.StrangerHarmed(target.title, left, arm.tags, _is_certain(target), target.dr is not None))
        context.emit(events.Landed(blow, left, by_stranger))
        return
    damage = harm.through_armor(context, target, dealt) if does_damage else 0
    repeating = min(own_roll, damage)
    for each in arm.inflictions:
        if not (how.at_mob and each.condition.name == KNOCKED_OUT.name):
            damage += conditions.take_hold(context, target, each, repeating)
    if does_damage or damage:
        harm.wound(context, target, damage, how.ambush)
    context.emit(events.Landed(blow, damage if does_damage or damage else None, by_stranger))


def _roll_damage(context: Context, attacker: Side, arm: Arm, how: Attack, x: int) -> tuple[int, int]:
    """The weapon's own roll, which is what a fire feeds on, and then all the damage."""
    if isinstance(attacker, Fighter):
        fighter = attacker
        damage = damage_of(attacker.stats, arm, x)
        key = f"{attacker.stats.build.id}.damage"
    elif attacker.throw and arm.roll:
        fighter = None
        combat = {"COM": attacker.throw.die}
        damage = Damage.of(fill_in(arm.roll, combat, combat, 1))
        key = "rival.damage"
    else:
        typed = context.decide(decisions.TypedDamage(attacker.title))
        return typed, typed

    def prompt() -> str:
        return tr("{name}: damage", name=attacker.title)

    thrown = damage.dice.throw(context, key, prompt)
    extra = damage.extra.throw(context, f"{key}.bonus", prompt) if damage.extra else None
    boost = how.damage_boost if fighter else 0
    dealt = thrown.total + damage.flat + boost + (extra.total if extra else 0)
    if fighter:
        if boost:
            rolls.burn(context, fighter, boost)
        if fighter.ongoing:
            rolls.use_up(fighter, (DAMAGE,))
        if fighter.track:
            dealt += fighter.track.modifier
    dealt = min(max(0, dealt) * (2 if how.called else 1), MAX_POINTS)
    context.emit(events.DamageRolled(damage, thrown, extra, boost, fighter, dealt if how.called else None))
    return max(0, thrown.total), dealt


def swarm(context: Context, mob: Fighter, dice: Expression, victim: Side, seat: str, ambush: bool = False) -> None:
    """A mob's automatic damage to one who is in its range."""
    if isinstance(victim, Fighter) and victim.is_dead:
        return

    def prompt() -> str:
        return tr("{mob} swarms {name}", mob=mob.title, name=victim.title)

    thrown = dice.throw(context, f"{mob.stats.build.id}.swarm.{seat}", prompt)
    context.emit(events.Swarmed(mob.title, victim.title, dice, thrown, isinstance(victim, Stranger)))
    if isinstance(victim, Fighter):
        harm.wound(context, victim, thrown.total, ambush)
