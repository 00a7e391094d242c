"""The rules of an opposed roll, from the dice to the last wear roll."""

from collections.abc import Callable
from functools import partial

from gritdesk_rules.combat.context import Context
from gritdesk_rules.games.dicepool.character import MAX_EXHAUSTION
from gritdesk_rules.games.dicepool.combat import events
from gritdesk_rules.games.dicepool.combat.decisions import BuyManeuver, CancelOne, WearAnswer, WearByHand
from gritdesk_rules.games.dicepool.combat.fighter import Fighter, Side
from gritdesk_rules.games.dicepool.combat.hits import hit_on, tie_winner, worn
from gritdesk_rules.games.dicepool.combat.maneuvers import DISARM
from gritdesk_rules.games.dicepool.combat.numbers import CombatNumbers
from gritdesk_rules.games.dicepool.combat.rolling import Roller, is_fumble
from gritdesk_rules.games.dicepool.content import Maneuver
from gritdesk_rules.text.language import tr


def roll_alone(context: Context, numbers: CombatNumbers, roller: Roller) -> int:
    _throw(context, numbers, roller)
    return _read(context, numbers, roller, None)


def oppose(context: Context, numbers: CombatNumbers, one: Roller, other: Roller) -> int:
    """The first side's margin. All dice fall before anyone decides on insurance; fumbles are judged after that."""
    _throw(context, numbers, one)
    _throw(context, numbers, other)
    return _read(context, numbers, one, other) - _read(context, numbers, other, one)


def _throw(context: Context, numbers: CombatNumbers, roller: Roller) -> None:
    if roller.given_net is not None:
        roller.net = roller.given_net
        context.emit(events.NetGiven(roller))
        return
    count = roller.dice
    faces = context.roll_or_total(count, 6, roller.key, roller.name, net=True)
    if isinstance(faces, int):
        roller.net = faces
        roller.may_hold_a_one = faces <= count - 2
        context.emit(events.NetGiven(roller))
    else:
        roller.net = sum(map(numbers.worth.__getitem__, faces))
        roller.may_hold_a_one = 1 in faces
        context.emit(events.Thrown(roller, faces, numbers))


def _read(context: Context, numbers: CombatNumbers, roller: Roller, rival: Roller | None) -> int:
    if roller.insurance and roller.may_hold_a_one and context.decide(CancelOne(roller, rival)):
        roller.net += 1
        roller.insured = True
        context.emit(events.OneCancelled(roller))
    if is_fumble(roller.net):
        _fumble(context, numbers, roller)
    if not roller.bonuses:
        return roller.net
    context.emit(events.BonusesAdded(roller))
    return roller.score


def _fumble(context: Context, numbers: CombatNumbers, roller: Roller) -> None:
    context.emit(events.Fumbled(roller))
    if numbers.rolls_fumbles and roller.key:  # a stranger has no key, since the GM rolls for them
        (face,) = context.roll(1, 6, f"{roller.key}.fumble", lambda: tr("{name}: fumble table", name=roller.name))
        context.emit(events.FumbleRolled(face, numbers))


def resolve(context: Context, numbers: CombatNumbers, attacker: Side, defender: Side, margin: int) -> None:
    """What the attacker's margin does to either side. `settle` then makes it theirs."""
    if not margin:
        if taker := tie_winner(attacker, defender, numbers):
            taker.won_token = True
        context.emit(events.Tied(taker, numbers))
        return
    winner = attacker if margin > 0 else defender
    loser = defender if margin > 0 else attacker
    if left := win(context, numbers, winner, loser, abs(margin)):
        strike(context, numbers, winner, loser, left)


def win(context: Context, numbers: CombatNumbers, winner: Side, loser: Side, margin: int) -> int:
    """Returns what maneuvers have left of the margin."""
    context.emit(events.Won(winner, margin))
    if not winner.stance.maneuvers or winner.insured:
        return margin
    return buy_maneuvers(context, numbers, winner, winner.stance.maneuvers, margin, loser)


def buy_maneuvers(
    context: Context,
    numbers: CombatNumbers,
    buyer: Roller,
    offered: tuple[Maneuver, ...],
    margin: int,
    loser: Side | None = None,
) -> int:
    """Offers each once, until the player stops or can pay for no more. Returns what is left."""
    affordable = [each for each in offered if each.cost <= margin]
    while affordable and (choice := context.decide(BuyManeuver(buyer, affordable, margin, loser, numbers))):
        bought = affordable[choice - 1]
        margin -= bought.cost
        context.emit(events.ManeuverBought(bought, margin))
        if loser is not None and bought.name == DISARM.name:
            loser.loses_weapon = True
        affordable = [each for each in affordable if each.cost <= margin and each is not bought]
    return margin


def strike(context: Context, numbers: CombatNumbers, winner: Side, loser: Side, margin: int) -> None:
    hit = hit_on(loser, winner, margin, numbers)
    context.emit(events.Struck(winner, loser, margin, hit, numbers))
    winner.won_token = hit.token
    loser.harm = hit.exhaustion
    if hit.armor_rolls:
        loser.fighter.armor = _wear(context, numbers, loser.fighter, "armor", loser.fighter.armor)
    if hit.weapon_rolls:
        winner.fighter.weapon = _wear(context, numbers, winner.fighter, "weapon", winner.fighter.weapon)


def _wear(context: Context, numbers: CombatNumbers, owner: Fighter, kind: str, size: int) -> int:
    item = partial(events.gear_name, owner, kind)
    key = f"{owner.id}.{kind}"
    answer = WearAnswer.HOLDS if owner.is_stranger else context.decide(WearByHand(key, item, size, numbers))
    if answer == WearAnswer.APP_ROLLS:
        return roll_wear(context, numbers, size, key, item)
    after = worn(size, 0, numbers) if answer == WearAnswer.WEARS else size
    context.emit(events.WearLeftToTable(item, size, after, numbers))
    return after


def roll_wear(context: Context, numbers: CombatNumbers, size: int, key: str, item: Callable[[], str]) -> int:
    """Returns the die that is left."""
    (face,) = context.roll(1, size, key, lambda: tr("{item}: wear", item=item()))
    after = worn(size, face, numbers)
    context.emit(events.WearRolled(item, size, face, after))
    return after


def settle(context: Context, side: Side, opponent: str) -> None:
    fighter = side.fighter
    if side.won_token and opponent not in fighter.tokens:
        fighter.tokens += (opponent,)
    if side.insured:
        fighter.insurance_used = True
    if side.harm:
        suffer(context, fighter, side.harm, side.surprised)
    if side.loses_weapon:
        _disarm(fighter)


def _disarm(fighter: Fighter) -> None:
    """A pool that shrinks with the weapon's effects knocks nobody out."""
    fighter.weapon = 0
    fighter.disarmed = True
    if fighter.stats.unarmed is not None and not fighter.is_out:
        unarmed = fighter.stats.unarmed()
        if unarmed.best.pool.value > fighter.exhaustion:
            fighter.stats = unarmed


def suffer(context: Context, fighter: Fighter, amount: int, surprise: bool = False) -> None:
    """Harm, unlike a cost that the player chose, goes to a lent track."""
    if fighter.track is not None:
        fighter.track.hit(context, amount, surprise)
    else:
        exhaust(context, fighter, amount)


def exhaust(context: Context, fighter: Fighter, amount: int) -> None:
    before = fighter.exhaustion
    fighter.exhaustion = min(before + amount, MAX_EXHAUSTION)
    context.emit(events.Exhausted(fighter, before))
