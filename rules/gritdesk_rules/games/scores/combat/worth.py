"""What a weapon or a power promises against a target, in points of HEA. It reads the entries' data, never a name."""

from collections.abc import Iterator
from typing import NamedTuple

from gritdesk_rules.games.scores import tables
from gritdesk_rules.games.scores.book_conditions import BOOMSLANG, STUN, ZANJPESTLE
from gritdesk_rules.games.scores.combat import rolling, throws
from gritdesk_rules.games.scores.combat.arms import Arm, CalledCheck, Infliction, ReadyPower, damage_of
from gritdesk_rules.games.scores.combat.loadouts import Loadout
from gritdesk_rules.games.scores.combat.rolling import PLAIN, Situation
from gritdesk_rules.games.scores.combat.rules import attacks, powers
from gritdesk_rules.games.scores.combat.rules.decisions import price_of_grt
from gritdesk_rules.games.scores.combat.throws import Throw
from gritdesk_rules.games.scores.content import Power
from gritdesk_rules.games.scores.notation import cost_multiple
from gritdesk_rules.games.scores.state import Fighter, is_of_the_book
from gritdesk_rules.games.scores.targets import ATTACK

ROUNDS_AHEAD = 2.5  # for which a lasting effect is expected to count
_LOST_TURN = 5  # the worth of one that a condition takes from its victim
_HINDERED_TURN = 1.5
_MOST_GRT_FOR_X = 12


class Option(NamedTuple):
    """One way to spend an action on a target."""

    worth: float  # less the price of its GRT
    arm: Arm
    ready: ReadyPower | None
    called: bool
    boosts: tuple[int, int]
    x: int
    cost: int  # at most, before any boost of its damage
    damage: float  # of a hit, after DR and with what its conditions add at once


class Payment(NamedTuple):
    x: int
    expected: float
    most: int


def payments(user: Fighter, power: Power, budget: int) -> list[Payment]:
    """The ways to pay for it that the budget allows: where X is chosen, the least, a middling one and the most."""
    if isinstance(power.cost, int):
        found = [Payment(power.cost, power.cost, power.cost)]
    elif allowed := powers.x_range(power):
        multiple = cost_multiple(power.cost) or 1
        most = max(allowed[0], min(allowed[-1], min(budget, _MOST_GRT_FOR_X) // multiple))
        found = [Payment(x, x * multiple, x * multiple) for x in sorted({allowed[0], (allowed[0] + most) // 2, most})]
    else:
        dice = user.stats.dice_of(power.cost)
        found = [Payment(round(dice.average), dice.average, max(0, dice.highest))]
    return [each for each in found if each.most <= budget]


def _chance_to_pass(fighter: Fighter, called: CalledCheck, need: int) -> float:
    if not rolling.can_roll(fighter, called.score):
        return 0
    return throws.chance_to_meet(rolling.throw_of(fighter, called.score, called.check), need)


def _worth_of_tag(infliction: Infliction, target: Fighter, hit: float) -> float:
    condition = infliction.condition
    x = infliction.x
    rounds = min(x, ROUNDS_AHEAD) if condition.lasts == "rounds" else ROUNDS_AHEAD
    worth = {"none": 0, "steady": x * rounds, "growing": x + (hit + 2 * x) * (rounds - 1)}[condition.damage]
    if condition.helpless:
        worth += _LOST_TURN * rounds * (min(x, 6) / 6 if is_of_the_book(condition, STUN) else 1)
    if condition.effects or is_of_the_book(condition, ZANJPESTLE):
        worth += _HINDERED_TURN * rounds
    if is_of_the_book(condition, BOOMSLANG):
        worth += 3.5 * x
    if called := infliction.resist:
        need = called.need or target.stats.rules[tables.TOXINS[condition.name]]
        worth *= 1 - _chance_to_pass(target, called, need)
    return worth


def _remembered_chances(
    actor: Fighter, target: Fighter, arm: Arm, ready: ReadyPower | None, called: bool
) -> list[tuple[Throw | None, float]]:
    """They are the same at every budget, and for every arm with the same effects."""
    rolled = (ready.power.is_attack, ready.test, ready.is_resisted) if ready else None
    circumstances = (actor.groggy, actor.track and actor.track.modifier, target.groggy, target.is_helpless)
    key = ("chances", arm.changes.key, rolled, called, target.stats, circumstances)
    found: list[tuple[Throw | None, float]] | None = actor.stats.memo.get(key)
    if found is None:
        found = actor.stats.memo[key] = list(_chances(actor, target, arm, ready, called))
    return found


def _chances(
    actor: Fighter, target: Fighter, arm: Arm, ready: ReadyPower | None, called: bool
) -> Iterator[tuple[Throw | None, float]]:
    """That it lands, at each boost of the actor's own roll."""
    if ready is None or ready.power.is_attack:
        dodge = attacks.dodge_of(target, None)
        for throw in _boosted(actor, "COM", ATTACK, arm, called):
            yield throw, attacks.hit_chance(throw, target, dodge)
    elif ready.test is None:
        yield None, 1
    elif ready.is_resisted:
        yield None, 1 - _chance_to_pass(target, ready.test, powers.need_of(actor, ready.test))
    else:
        for throw in _boosted(actor, ready.test.score, ready.test.check, arm, called):
            yield throw, throws.chance_to_meet(throw, powers.need_of(actor, ready.test))


def _boosted(actor: Fighter, score: str, check: str, arm: Arm, called: bool) -> Iterator[Throw]:
    """With disadvantage a boost helps only if both dice have it."""
    if rolling.can_roll(actor, score):
        both = rolling.throw_of(actor, score, check, PLAIN, called, arm.changes).edge < 0
        for boost in rolling.boost_steps(actor.stats.rules):
            situation = Situation(boosts=(boost, boost if both else 0))
            yield rolling.throw_of(actor, score, check, situation, called, arm.changes)


def options(
    actor: Fighter,
    target: Fighter,
    arm: Arm,
    ready: ReadyPower | None,
    budget: int,
    endurance: int,
    called: bool = False,
) -> Iterator[Option]:
    """Damage past the target's `endurance` is worth nothing."""
    rules = actor.stats.rules
    price = price_of_grt(budget)
    times = 2 if called else 1
    surcharge = rules[tables.CALLED_SHOT] if called else 0
    most_boost = 3 * actor.stats.build.boost_step if arm.roll else 0
    chances = _remembered_chances(actor, target, arm, ready, called)
    for payment in payments(actor, ready.power, budget) if ready else [Payment(0, surcharge, surcharge)]:
        rolled = damage_of(actor.stats, arm, payment.x).average if arm.roll else 0
        own = times * rolled - target.stats.dr.value if arm.roll else 0
        hit = max(own, 0.5) if arm.roll else 0
        tags = sum(_worth_of_tag(each, target, min(hit, rolled)) for each in arm.inflictions)
        unboosted = min(endurance, hit + tags)
        at_once = sum(each.x for each in arm.inflictions if each.condition.damage != "none")
        for throw, chance in chances:
            boost = throw.cost if throw else 0
            if (left := budget - payment.most - boost) < 0:
                break
            added = min(most_boost, left, (endurance - unboosted) / times) * (times - price)
            worth = chance * (unboosted + added) - price * (payment.expected + boost)
            boosts = throw.boosts if throw else (0, 0)
            yield Option(worth, arm, ready, called, boosts, payment.x, payment.most + boost, own + at_once)


def best_option(actor: Fighter, loadout: Loadout, target: Fighter, budget: int, endurance: int) -> Option | None:
    """For their standard action."""
    found = [
        each
        for arm in loadout.arms
        for called in ((False, True) if budget >= actor.stats.rules[tables.CALLED_SHOT] else (False,))
        for each in options(actor, target, arm, None, budget, endurance, called)
    ]
    for ready in loadout.strikes:
        if ready.arm and can_use(actor, ready.power):
            found += options(actor, target, ready.arm, ready, budget, endurance)
    return max(found, key=lambda each: each.worth, default=None)


def can_use(actor: Fighter, power: Power) -> bool:
    return powers.has_uses_left(actor, power) and not powers.is_too_exhausted(actor, power)


def threat_of(enemy: Fighter, loadout: Loadout, victim: Fighter) -> float:
    """The damage to be expected from one plain attack."""
    if not rolling.can_roll(enemy, "COM"):
        return 0
    swing = attacks.swing_of(enemy, loadout.best, attacks.PLAIN_ATTACK)
    damage = damage_of(enemy.stats, loadout.best).average - victim.stats.dr.value
    return attacks.hit_chance(swing, victim, attacks.dodge_of(victim, None)) * max(0, damage)
