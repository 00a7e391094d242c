"""Fighting from the sheet. Only the character's side is rolled, unless the GM tells more or a foe is given."""

from dataclasses import dataclass, field

from gritdesk_rules.actions.scene import Scene
from gritdesk_rules.combat.context import PlayContext
from gritdesk_rules.games.dicepool.character import DicepoolCharacter
from gritdesk_rules.games.dicepool.combat import events, exchange, headlines, moves, play, spells, turns
from gritdesk_rules.games.dicepool.combat.characters import after_exchange, as_fighter, stored_with_track
from gritdesk_rules.games.dicepool.combat.encounter import REFEREE
from gritdesk_rules.games.dicepool.combat.facing import Facing
from gritdesk_rules.games.dicepool.combat.fighter import PLAIN_ATTACK, Attack, Side, side_of
from gritdesk_rules.games.dicepool.combat.lineup import lineup_to_read
from gritdesk_rules.games.dicepool.combat.numbers import CombatNumbers, numbers_of
from gritdesk_rules.games.dicepool.combat.rolling import Modifier, Roller
from gritdesk_rules.games.dicepool.combat.turns import Kind
from gritdesk_rules.model.errors import Refusal
from gritdesk_rules.model.working import Derived
from gritdesk_rules.text.language import tr
from gritdesk_rules.text.words import numeral


@dataclass(frozen=True)
class Clash:
    attacking: bool = True
    modifier: Modifier = field(default_factory=Modifier)
    their_net: int | None = None  # what the opponent rolled away from the app
    hit_for: int | None = None  # the excess of their hit, with their weapon, if the GM has worked that out
    with_foe: bool = False  # against the character's `foe`, if its pool is given
    surprise: bool = False  # of a hit on the character
    kind: Kind = Kind.ATTACK
    spell: str = ""


def clash_sides(hero: DicepoolCharacter, scene: Scene, clash: Clash) -> tuple[Side, Side]:
    """The character and the opponent, ready to roll."""
    return _set_up(hero, scene, Facing(hero, scene, clash.with_foe), clash)[:2]


def _set_up(hero: DicepoolCharacter, scene: Scene, facing: Facing, clash: Clash) -> tuple[Side, Side, Attack]:
    play.require_able(hero, scene)
    numbers = numbers_of(scene.rules(hero))
    if clash.their_net is None and facing.other.is_out:
        raise Refusal(tr("{name} is unconscious. End the fight to face a fresh opponent.", name=facing.other.name))
    if clash.attacking:
        attack = turns.attack_of(clash.kind, clash.spell, facing.own, scene, numbers)
        own = moves.attacking_side(numbers, facing.own, facing.other.id, attack)
        other = moves.defending_side(numbers, facing.other, attack=attack)
    else:
        attack = PLAIN_ATTACK
        own = moves.defending_side(numbers, facing.own, _crowd_on(hero, scene))
        other = moves.attacking_side(numbers, facing.other, hero.id)
    clash.modifier.add_to(own)
    if clash.attacking and not own.dice:
        raise Refusal(tr("The modifier leaves no dice to attack with."))
    own.surprised = clash.surprise
    other.given_net = clash.their_net
    if not facing.is_known:
        other.key = ""
    return own, other, attack


def is_opposed(other: Side) -> bool:
    return other.given_net is not None or not other.fighter.is_stranger


def fight(hero: DicepoolCharacter, scene: Scene, clash: Clash) -> DicepoolCharacter:
    facing = Facing(hero, scene, clash.with_foe)
    own, other, attack = _set_up(hero, scene, facing, clash)
    context = PlayContext(scene)
    numbers = numbers_of(scene.rules(hero))
    attacker = own if clash.attacking else other
    defender = other if clash.attacking else own
    if clash.attacking:
        _use_actions(hero, scene, is_extra=clash.kind != Kind.ATTACK)
    scene.report(_title(facing, clash, attack))
    moves.engage(context, attacker.fighter, defender.fighter, attack)
    if clash.hit_for is not None and not attack.is_feint:
        exchange.roll_alone(context, numbers, own)
        _take_excess(scene, numbers, own, other, clash.hit_for)
        headlines.exchange_headline(scene, own, other)
    elif not is_opposed(other):
        exchange.roll_alone(context, numbers, own)
        headlines.net_headline(scene, own)
    elif attack.is_feint:
        moves.feint(context, numbers, facing.other, exchange.oppose(context, numbers, own, other))
        turns.tell_of_style(scene, own, other)
        headlines.feint_headline(scene, own, other)
    else:
        exchange.oppose(context, numbers, attacker, defender)
        _resolve(scene, numbers, facing, own, other)
    if is_opposed(other) or clash.hit_for is not None:
        moves.settle_both(context, attacker, defender)
    else:
        exchange.settle(context, own, facing.other.id)
    hero = facing.store()
    if clash.attacking:
        return turns.after_attack(hero, scene, own, clash.spell)
    return after_exchange(hero, scene, own, attacking=False)


def _title(facing: Facing, clash: Clash, attack: Attack) -> str:
    name = facing.own.name
    if facing.is_known or facing.opponent.name:
        names = (name, facing.other.name) if clash.attacking else (facing.other.name, name)
        return headlines.attack_title(attack, *names)
    if not clash.attacking:
        return tr("{name} defends", name=name)
    if attack.spell:
        return tr("{name} casts {spell}", name=name, spell=attack.spell)
    if clash.kind == Kind.FEINT:
        return tr("{name} feints", name=name)
    return tr("{name} charges", name=name) if clash.kind == Kind.CHARGE else tr("{name} attacks", name=name)


def _resolve(scene: Scene, numbers: CombatNumbers, facing: Facing, own: Side, other: Side) -> None:
    """As `exchange.resolve`, with a pause for the one die of a stranger's that the hit needs."""
    context = PlayContext(scene)
    margin = own.score - other.score
    if margin > 0:
        left = exchange.win(context, numbers, own, other, margin)
        if left and not _strike_them(scene, numbers, facing, own, other, left):
            return
    else:
        if margin:
            facing.learn_weapon()
            other.weapon = facing.other.weapon
        exchange.resolve(context, numbers, own, other, margin)
    headlines.exchange_headline(scene, own, other)


def _strike_them(scene: Scene, numbers: CombatNumbers, facing: Facing, own: Side, other: Side, margin: int) -> bool:
    """Says whether the hit could be worked out to its end."""
    if facing.learn_armor():
        exchange.strike(PlayContext(scene), numbers, own, other, margin)
        return True
    excess = events.explain_excess(scene, own, margin, numbers)
    scene.say(tr("Tell the GM: a hit with excess {excess}, before armor.", excess=excess), tone="good")
    scene.headline(tr("Net {net}: hit for {excess}", net=numeral(own.score), excess=excess), "good")
    return False


def _take_excess(scene: Scene, numbers: CombatNumbers, own: Side, other: Side, excess: int) -> None:
    if excess > 0:
        other.weapon = 0  # its bonus is in the excess already
        exchange.strike(PlayContext(scene), numbers, other, own, excess)


def take_hit(
    hero: DicepoolCharacter, scene: Scene, excess: int, with_foe: bool = False, surprise: bool = False
) -> DicepoolCharacter:
    """With no roll: the GM names the excess, and block, DR, wear and tokens follow."""
    if excess < 1:
        raise Refusal(tr("Type the excess of the hit."))
    facing = Facing(hero, scene, with_foe)
    own = side_of(facing.own, attacking=False)
    other = side_of(facing.other, attacking=True)
    own.surprised = surprise
    scene.report(tr("{name} is hit for {excess}", name=hero.title, excess=excess))
    _take_excess(scene, numbers_of(scene.rules(hero)), own, other, excess)
    moves.settle_both(PlayContext(scene), other, own)
    if own.harm:
        scene.headline(tr("{amount} exhaustion taken", amount=own.harm), "bad")
    else:
        scene.headline(tr("Token given") if other.won_token else tr("No harm"))
    return facing.store()


def desperate_rush(hero: DicepoolCharacter, scene: Scene, with_foe: bool = False) -> DicepoolCharacter:
    play.require_able(hero, scene)
    numbers = numbers_of(scene.rules(hero))
    facing = Facing(hero, scene, with_foe)
    _use_actions(hero, scene, numbers.rush_actions)
    turns.announce_rush(scene, numbers, facing.own, facing.other)
    facing.learn_weapon()
    own, other = moves.begin_rush(facing.own, facing.other)
    context = PlayContext(scene)
    if facing.learn_armor():
        moves.rush(context, numbers, own, other)
        headlines.rush_headline(scene, own, other)
    else:
        excess = events.explain_excess(scene, own, numbers.rush, numbers)
        scene.say(tr("Tell the GM: a hit with excess {excess}, before armor.", excess=excess), tone="good")
        exchange.strike(context, numbers, other, own, numbers.rush)
        moves.settle_both(context, own, other)
        scene.headline(tr("Hit for {excess}, {taken} taken", excess=excess, taken=own.harm))
    return facing.store()


def aim(hero: DicepoolCharacter, scene: Scene) -> DicepoolCharacter:
    play.require_able(hero, scene)
    _use_actions(hero, scene)
    fighter = as_fighter(hero, scene)
    turns.take_aim(scene, numbers_of(scene.rules(hero)), fighter)
    return stored_with_track(hero, scene, fighter)


def brace(hero: DicepoolCharacter, scene: Scene) -> DicepoolCharacter:
    play.require_able(hero, scene)
    _use_actions(hero, scene)
    fighter = as_fighter(hero, scene)
    turns.take_brace(scene, numbers_of(scene.rules(hero)), fighter)
    return stored_with_track(hero, scene, fighter)


def cast(
    hero: DicepoolCharacter, scene: Scene, name: str, against: Derived | Roller | None, modifier: Modifier
) -> DicepoolCharacter:
    """A spell that is no attack."""
    _use_actions(hero, scene, is_extra=False)
    return spells.cast(hero, scene, name, against, modifier)


def _use_actions(hero: DicepoolCharacter, scene: Scene, count: int = 1, is_extra: bool = True) -> None:
    """In a running encounter, a move from the sheet is one of that turn's. A plain roll is also allowed out of turn."""
    party = scene.party_of(hero)
    if not party or not (seat := REFEREE.of(party).find(hero.id)):
        return
    if REFEREE.of(party).active != hero.id:
        if is_extra:
            raise Refusal(tr("It is not the turn of {name} in the encounter.", name=hero.title))
        return
    turns.able_actor(party, lineup_to_read(party, scene), count, is_extra)
    scene.put(REFEREE.change_seat(party, scene, hero.id, actions=seat.actions + count))


def _crowd_on(hero: DicepoolCharacter, scene: Scene) -> int:
    party = scene.party_of(hero)
    if not party or not REFEREE.of(party).find(hero.id):
        return 1
    return lineup_to_read(party, scene).attackers_on(hero.id)
