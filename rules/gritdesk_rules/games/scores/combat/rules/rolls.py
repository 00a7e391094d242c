"""Paying for a roll and making it."""

from collections.abc import Iterable
from dataclasses import replace

from gritdesk_rules.combat.context import Context
from gritdesk_rules.dice.expression import Expression
from gritdesk_rules.games.scores.combat import rolling, throws
from gritdesk_rules.games.scores.combat.arms import CalledCheck
from gritdesk_rules.games.scores.combat.rules import decisions, events
from gritdesk_rules.games.scores.combat.throws import Result, Throw
from gritdesk_rules.games.scores.content import Condition, Power
from gritdesk_rules.games.scores.state import Fighter


def burn(context: Context, fighter: Fighter, cost: int) -> None:
    if cost:
        fighter.require_grt(cost)
        fighter.grt -= cost
        context.emit(events.GrtBurned(fighter, cost))


def use_up(fighter: Fighter, targets: Iterable[str], check: str = "") -> None:
    """Ends each effect that lasted for the next such roll. A power's other effects wait for their own rolls."""
    changed = False
    for each in tuple(fighter.ongoing):
        if each.lasts != "next roll" or not each.on:
            continue
        effects = each.changes.effects
        unused = [place for place, (_, effect) in enumerate(effects) if not effect.reaches(targets, check)]
        if effects and len(unused) == len(effects):
            continue
        changed = True
        if unused and not each.condition:
            each.keep_only(unused)
        else:
            fighter.ongoing.remove(each)
    if changed:
        fighter.refresh()


def pay(context: Context, fighter: Fighter, throw: Throw) -> None:
    if throw.cost:
        burn(context, fighter, throw.cost)
    if fighter.ongoing:
        use_up(fighter, throw.belongs_to, throw.check)


def roll(context: Context, throw: Throw) -> Result:
    if throw.given is not None:
        context.emit(events.TotalGiven(throw.name, throw.given))
        return Result(throw.given, throw.given != 1)
    shape = throw.shape
    faces = context.roll(2 if throw.edge else 1, throw.die, throw.key, throw.name)
    result = shape.counting(faces) if throw.edge else throw.by_face[faces[0] - 1]
    extra = shape.extra.throw(context, f"{throw.key}.bonus", throw.name) if shape.extra else None
    context.emit(events.Rolled(throw, faces, extra))
    return Result(result.total + extra.total, result.sound) if extra else result


def make(context: Context, fighter: Fighter, throw: Throw) -> Result:
    pay(context, fighter, throw)
    return roll(context, throw)


def check(context: Context, fighter: Fighter, throw: Throw, need: int) -> bool:
    result = make(context, fighter, throw)
    won = throws.meets(result, need)
    context.emit(events.Checked(result, need, won))
    return won


def initiate(context: Context, fighter: Fighter, throw: Throw) -> None:
    fighter.initiative = make(context, fighter, throw).total


def boost_options(fighter: Fighter, throw: Throw) -> list[Throw]:
    """For a roll that is forced on someone. A standing order leaves one, as far as their GRT goes."""
    step = fighter.stats.build.boost_step
    if fighter.grt < step or fighter.is_down:
        return [throw]
    options = [each for each in throw.at_each_boost(step) if each.cost <= fighter.grt]
    return options if fighter.reflex is None else [options[min(fighter.reflex, len(options) - 1)]]


def resists(context: Context, fighter: Fighter, called: CalledCheck, need: int, what: Condition | Power) -> bool:
    if not rolling.can_roll(fighter, called.score):
        return False
    options = boost_options(fighter, rolling.throw_of(fighter, called.score, called.check))
    place = context.decide(decisions.BoostResist(fighter, options, what, need)) if len(options) > 1 else 0
    held = throws.meets(make(context, fighter, options[place]), need)
    context.emit(events.Resisted(fighter.title, what, held))
    return held


def boost_recovery(
    context: Context, fighter: Fighter, dice: Expression, power: Power | None, pool: str, room: int
) -> Expression:
    """Asks for the boost of a roll that restores something, has it paid, and gives the boosted roll."""
    boosts = [each for each in rolling.boost_steps(fighter.stats.rules) if each <= fighter.grt]
    if len(boosts) < 2 or dice.lowest == dice.highest or fighter.is_down:
        return dice
    boost = boosts[context.decide(decisions.BoostRecovery(fighter, dice, boosts, power, pool, room))]
    burn(context, fighter, boost)
    return replace(dice, flat=dice.flat + boost)
