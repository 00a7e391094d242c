"""The rules of a turn and of a round: each move, being outnumbered, and what must be true before a move."""

from collections.abc import Sequence

from gritdesk_rules.combat.context import Context
from gritdesk_rules.games.dicepool.combat import events
from gritdesk_rules.games.dicepool.combat.exchange import exhaust, oppose, resolve, settle, strike, suffer
from gritdesk_rules.games.dicepool.combat.fighter import PLAIN_ATTACK, Attack, Fighter, Side, side_of
from gritdesk_rules.games.dicepool.combat.numbers import CombatNumbers
from gritdesk_rules.games.dicepool.combat.rolling import sum_of


def attackers_on(target: Fighter, fighters: Sequence[Fighter], joining: Fighter | None = None) -> int:
    identity = target.id
    return len([each for each in fighters if (each.engaging == identity or each is joining) and not each.is_out])


def is_outnumbered(fighter: Fighter, fighters: Sequence[Fighter]) -> bool:
    return attackers_on(fighter, fighters) > 1


def has_room(numbers: CombatNumbers, actor: Fighter, target: Fighter, crowd: int) -> bool:
    """`crowd` counts the actor."""
    return crowd <= numbers.attacker_cap or target.large or actor.engaging == target.id


def can_pay(actor: Fighter, attack: Attack) -> bool:
    """Its cost must leave a die to roll."""
    return (attack.stance or actor.stance).pool.value - actor.exhaustion > attack.cost[1]


def attacking_side(numbers: CombatNumbers, actor: Fighter, target: str, attack: Attack = PLAIN_ATTACK) -> Side:
    side = side_of(actor, True, attack)
    if actor.feinted:
        side.add_dice(numbers.feint_name, -actor.feinted)
    if actor.aiming and not attack.is_feint:
        side.add_successes(*numbers.aim)
    if target in actor.tokens and not attack.is_feint:
        side.add_successes(*numbers.token)
    return side


def defending_side(numbers: CombatNumbers, target: Fighter, crowd: int = 1, attack: Attack = PLAIN_ATTACK) -> Side:
    side = side_of(target, False)
    if crowd > 1:
        reason, dice = numbers.outnumbered
        side.add_dice(reason, -dice * (crowd - 1))
    if target.feinted:
        side.add_dice(numbers.feint_name, -target.feinted)
    if target.braced and not attack.is_feint:
        side.add_successes(*numbers.brace)
    return side


def engage(context: Context, actor: Fighter, target: Fighter, attack: Attack) -> None:
    """Pays for an attack whose sides are made, and uses up all that went into them."""
    if attack.cost[1]:
        exhaust(context, actor, attack.cost[1])
    actor.actions += 1
    actor.engaging = target.id
    actor.feinted = 0
    target.feinted = 0
    if not attack.is_feint:
        actor.aiming = False
        target.braced = False
        if target.id in actor.tokens:
            actor.tokens = tuple(each for each in actor.tokens if each != target.id)


def make_attack(context: Context, numbers: CombatNumbers, one: Side, other: Side, attack: Attack) -> None:
    engage(context, one.fighter, other.fighter, attack)
    margin = oppose(context, numbers, one, other)
    if attack.is_feint:
        feint(context, numbers, other.fighter, margin)
    else:
        resolve(context, numbers, one, other, margin)
    settle_both(context, one, other)


def feint(context: Context, numbers: CombatNumbers, target: Fighter, margin: int) -> None:
    context.emit(events.Feinted(target, margin > 0, numbers))
    if margin > 0:
        target.feinted = numbers.feint


def settle_both(context: Context, attacker: Side, defender: Side) -> None:
    settle(context, attacker, defender.fighter.id)
    settle(context, defender, attacker.fighter.id)
    if defender.fighter.track is not None and not defender.harm:
        defender.fighter.track.miss()


def aim(actor: Fighter) -> None:
    actor.actions += 1
    actor.aiming = True


def brace(actor: Fighter) -> None:
    actor.actions += 1
    actor.braced = True


def begin_rush(actor: Fighter, target: Fighter) -> tuple[Side, Side]:
    actor.actions += 2
    actor.engaging = target.id
    return side_of(actor, True), side_of(target, False)


def rush(context: Context, numbers: CombatNumbers, one: Side, other: Side) -> None:
    """Both hits land at once, so neither side's exhaustion changes before both are struck."""
    strike(context, numbers, one, other, numbers.rush)
    strike(context, numbers, other, one, numbers.rush)
    settle_both(context, one, other)


def end_round(context: Context, numbers: CombatNumbers, fighters: Sequence[Fighter]) -> None:
    """Whoever is still outnumbered goes into a further round of it."""
    engaged = [each.engaging for each in fighters if not each.is_out]
    for fighter in fighters:
        if engaged.count(fighter.id) < 2 or fighter.is_out:
            fighter.outnumbered_rounds = 0
            continue
        fighter.outnumbered_rounds += 1
        if numbers.attrition:
            held_off = fighter.outnumbered_rounds <= sum_of(fighter.stats.attrition_delay)
            context.emit(events.StillOutnumbered(fighter, 0 if held_off else numbers.attrition))
            if not held_off:
                suffer(context, fighter, numbers.attrition)
