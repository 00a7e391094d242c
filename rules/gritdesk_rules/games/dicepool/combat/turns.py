"""What a combatant can do with their turn in a running encounter."""

from collections.abc import Callable
from dataclasses import dataclass, field
from enum import StrEnum

from gritdesk_rules.actions.scene import Scene
from gritdesk_rules.combat.context import PlayContext
from gritdesk_rules.games.dicepool import tables
from gritdesk_rules.games.dicepool.character import DicepoolCharacter
from gritdesk_rules.games.dicepool.combat import headlines, moves, spells
from gritdesk_rules.games.dicepool.combat.characters import after_exchange
from gritdesk_rules.games.dicepool.combat.encounter import REFEREE
from gritdesk_rules.games.dicepool.combat.fighter import FEINT, PLAIN_ATTACK, Attack, Fighter, Side
from gritdesk_rules.games.dicepool.combat.lineup import Lineup, lineup_to_read
from gritdesk_rules.games.dicepool.combat.numbers import CombatNumbers
from gritdesk_rules.games.dicepool.combat.rolling import Modifier
from gritdesk_rules.games.dicepool.wording import aim_text, brace_text, rush_text, style_of
from gritdesk_rules.model.documents import Party
from gritdesk_rules.model.errors import Refusal
from gritdesk_rules.text.language import shown, tr, trn


class Kind(StrEnum):
    ATTACK = "attack"
    CHARGE = "charge"
    FEINT = "feint"


@dataclass(frozen=True)
class Move:
    target: str
    kind: Kind = Kind.ATTACK
    modifier: Modifier = field(default_factory=Modifier)
    surprise: bool = False
    spell: str = ""  # the name of one that is an attack, in place of `kind`


def attack_of(kind: Kind, spell: str, fighter: Fighter, scene: Scene, numbers: CombatNumbers) -> Attack:
    """Refuses one that the fighter cannot pay for."""
    attack = {Kind.ATTACK: PLAIN_ATTACK, Kind.CHARGE: numbers.charge, Kind.FEINT: FEINT}[kind]
    if spell:
        hero = scene.get(fighter.id, DicepoolCharacter)
        entry = spells.spell_named(hero, spell)
        spells.require_castable(hero, entry)
        attack = spells.spell_attack(hero, scene.rules(hero), entry)
    if moves.can_pay(fighter, attack):
        return attack
    if spell:
        raise Refusal(tr("{name} has no dice to spare for {spell}.", name=fighter.name, spell=attack.spell))
    raise Refusal(tr("{name} has no dice to spare for a Charge.", name=fighter.name))


def actions_left(party: Party, scene: Scene) -> int:
    return max(0, scene.rules(party)[tables.ACTIONS] - REFEREE.actor(party).actions)


def able_actor(party: Party, lineup: Lineup, cost: int = 1, is_extra: bool = True) -> Fighter:
    """Those who are outnumbered have no extra actions: Aim, Brace, Charge, Feint and Desperate Rush."""
    actor = lineup.fighter(REFEREE.actor(party).id)
    name = actor.name
    if actor.is_out:
        raise Refusal(tr("{name} is out of the fight.", name=name))
    if (left := lineup.numbers.actions - actor.actions) <= 0:
        raise Refusal(tr("{name} has no actions left. Pass the turn.", name=name))
    if left < cost:
        raise Refusal(trn("{name} has {count} action left.", "{name} has {count} actions left.", left, name=name))
    if is_extra and moves.is_outnumbered(actor, lineup.facing(actor.id)):
        raise Refusal(tr("{name} is outnumbered, and can make only plain attacks.", name=name))
    return actor


def _target(lineup: Lineup, actor: Fighter, identity: str) -> Fighter:
    if identity not in lineup.seats:
        raise Refusal(tr("Click a name to pick the target."))
    target = lineup.fighter(identity)
    if target is actor:
        raise Refusal(tr("Click another name to pick the target."))
    if target.is_out:
        raise Refusal(tr("{name} is out of the fight.", name=target.name))
    if not moves.has_room(lineup.numbers, actor, target, lineup.attackers_on(target.id, actor.id)):
        raise Refusal(
            trn(
                "{count} is on {name} already. The GM can rule that more fit.",
                "{count} are on {name} already. The GM can rule that more fit.",
                lineup.numbers.attacker_cap,
                name=target.name,
            )
        )
    return target


def _set_up(party: Party, scene: Scene, lineup: Lineup, move: Move) -> tuple[Side, Side, Attack]:
    numbers = lineup.numbers
    actor = able_actor(party, lineup, is_extra=move.kind != Kind.ATTACK and not move.spell)
    target = _target(lineup, actor, move.target)
    attack = attack_of(move.kind, move.spell, actor, scene, numbers)
    one = moves.attacking_side(numbers, actor, target.id, attack)
    move.modifier.add_to(one)
    other = moves.defending_side(numbers, target, lineup.attackers_on(target.id, actor.id), attack)
    other.surprised = move.surprise
    return one, other, attack


def sides(party: Party, scene: Scene, move: Move) -> tuple[Side, Side]:
    """The actor and the target, with all that the fight adds to their rolls."""
    return _set_up(party, scene, lineup_to_read(party, scene), move)[:2]


def make_move(party: Party, scene: Scene, move: Move) -> Party:
    lineup = Lineup(party, scene)
    one, other, attack = _set_up(party, scene, lineup, move)
    scene.report(headlines.attack_title(attack, one.name, other.name))
    scene.involved |= {one.fighter.id, other.fighter.id}
    for side in (one, other):
        if lineup.encounter.seat(side.fighter.id).paper:
            prompt = tr("{name} rolls {dice}d6 at the table. Successes less ones?", name=side.name, dice=side.dice)
            side.given_net = scene.ask_amount(prompt, -40, 40, 1)
    moves.make_attack(PlayContext(scene), lineup.numbers, one, other, attack)
    if attack.is_feint:
        headlines.feint_headline(scene, one, other)
        tell_of_style(scene, one, other)
    else:
        headlines.exchange_headline(scene, one, other)
    party = lineup.store()
    _for_member(scene, one.fighter, lambda hero: after_attack(hero, scene, one, move.spell))
    _for_member(scene, other.fighter, lambda hero: after_exchange(hero, scene, other, attacking=False))
    return party


def after_attack(hero: DicepoolCharacter, scene: Scene, side: Side, spell: str) -> DicepoolCharacter:
    if spell:
        hero = spells.spend_a_use(hero, scene, spells.spell_named(hero, spell))
    return after_exchange(hero, scene, side, attacking=True)


def _for_member(scene: Scene, fighter: Fighter, change: Callable[[DicepoolCharacter], DicepoolCharacter]) -> None:
    hero = scene.find(fighter.id)
    if isinstance(hero, DicepoolCharacter) and (after := change(hero)) is not hero:
        scene.put(after)


def tell_of_style(scene: Scene, one: Side, other: Side) -> None:
    """After a Feint."""
    style = style_of(scene, one.stance.pair)
    if one.score > other.score and style and style.after_feint:
        scene.say(f"{style.shown_name}: {one.name} {shown(style.after_feint)}.", tone="good")


def take_aim(scene: Scene, numbers: CombatNumbers, actor: Fighter) -> None:
    if actor.aiming:
        raise Refusal(tr("{name} is aiming already.", name=actor.name))
    scene.report(tr("{name} aims", name=actor.name))
    scene.headline(tr("Aiming"))
    scene.say(aim_text(numbers.rules), tone="good")
    scene.involved.add(actor.id)
    moves.aim(actor)


def take_brace(scene: Scene, numbers: CombatNumbers, actor: Fighter) -> None:
    if actor.braced:
        raise Refusal(tr("{name} is braced already.", name=actor.name))
    scene.report(tr("{name} braces", name=actor.name))
    scene.headline(tr("Braced"))
    scene.say(brace_text(numbers.rules), tone="good")
    scene.involved.add(actor.id)
    moves.brace(actor)


def who_aims(party: Party, scene: Scene) -> Fighter:
    if (actor := able_actor(party, lineup_to_read(party, scene))).aiming:
        raise Refusal(tr("{name} is aiming already.", name=actor.name))
    return actor


def aim(party: Party, scene: Scene) -> Party:
    lineup = Lineup(party, scene)
    take_aim(scene, lineup.numbers, able_actor(party, lineup))
    return lineup.store()


def who_braces(party: Party, scene: Scene) -> Fighter:
    if (actor := able_actor(party, lineup_to_read(party, scene))).braced:
        raise Refusal(tr("{name} is braced already.", name=actor.name))
    return actor


def brace(party: Party, scene: Scene) -> Party:
    lineup = Lineup(party, scene)
    take_brace(scene, lineup.numbers, able_actor(party, lineup))
    return lineup.store()


def cast(party: Party, scene: Scene, spell: str) -> Party:
    """A spell that is no attack. It takes one action."""
    lineup = Lineup(party, scene)
    actor = able_actor(party, lineup, is_extra=False)
    actor.actions += 1
    party = lineup.store()
    return scene.act_on(party, scene.get(actor.id, DicepoolCharacter), lambda hero, _: spells.cast(hero, scene, spell))


def who_rushes(party: Party, lineup: Lineup, identity: str) -> tuple[Fighter, Fighter]:
    """And at whom."""
    actor = able_actor(party, lineup, lineup.numbers.rush_actions)
    return actor, _target(lineup, actor, identity)


def announce_rush(scene: Scene, numbers: CombatNumbers, actor: Fighter, target: Fighter) -> None:
    scene.report(tr("{name} makes a Desperate Rush at {target}", name=actor.name, target=target.name))
    scene.say(rush_text(numbers.rules))


def desperate_rush(party: Party, scene: Scene, identity: str) -> Party:
    lineup = Lineup(party, scene)
    actor, target = who_rushes(party, lineup, identity)
    announce_rush(scene, lineup.numbers, actor, target)
    scene.involved |= {actor.id, target.id}
    one, other = moves.begin_rush(actor, target)
    moves.rush(PlayContext(scene), lineup.numbers, one, other)
    headlines.rush_headline(scene, one, other)
    return lineup.store()


def pass_token(party: Party, scene: Scene, against: str, ally: str) -> Party:
    """Free, for someone with a combat technique."""
    lineup = Lineup(party, scene)
    seat = REFEREE.actor(party)
    actor = lineup.fighter(seat.id)
    target = lineup.fighter(lineup.encounter.seat(against).id)
    friend = lineup.fighter(lineup.encounter.seat(ally).id)
    if target.id not in actor.tokens:
        raise Refusal(tr("{name} holds no token against {target}.", name=actor.name, target=target.name))
    if not (seat.paper or actor.stats.is_trained):
        raise Refusal(tr("Passing a token needs a combat technique."))
    if friend is actor or friend.hostile != actor.hostile or friend.engaging != target.id or friend.is_out:
        raise Refusal(tr("{name} is not an ally fighting {target}.", name=friend.name, target=target.name))
    if target.id in friend.tokens:
        raise Refusal(tr("{name} holds one already, and tokens do not stack.", name=friend.name))
    scene.report(tr("{name} passes a token", name=actor.name))
    scene.say(tr("{name} now holds it against {target}.", name=friend.name, target=target.name), tone="good")
    actor.tokens = tuple(each for each in actor.tokens if each != target.id)
    friend.tokens += (target.id,)
    return lineup.store()
