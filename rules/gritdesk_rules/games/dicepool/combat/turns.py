"""What a combatant can do with their turn."""

from dataclasses import dataclass, field, replace
from enum import StrEnum

from gritdesk_rules.actions.scene import Scene
from gritdesk_rules.games.dicepool import stats, tables
from gritdesk_rules.games.dicepool.character import DicepoolCharacter
from gritdesk_rules.games.dicepool.combat.encounter import REFEREE
from gritdesk_rules.games.dicepool.combat.exchange import Fighter, exchange, oppose, strike
from gritdesk_rules.games.dicepool.combat.rolling import Modifier
from gritdesk_rules.games.dicepool.combat.seats import Combatant
from gritdesk_rules.games.dicepool.ranks import known_techniques
from gritdesk_rules.games.dicepool.wording import aim_text, brace_text, rush_text, style_of
from gritdesk_rules.model.base import toggled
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


def actions_left(party: Party, scene: Scene) -> int:
    return max(0, scene.rules(party)[tables.ACTIONS] - REFEREE.actor(party).actions)


def _able_actor(party: Party, scene: Scene, cost: int = 1, plain_attack: bool = False) -> Combatant:
    actor = REFEREE.actor(party)
    name = REFEREE.name(actor, scene)
    if REFEREE.is_out(party, scene, actor):
        raise Refusal(tr("{name} is out of the fight.", name=name))
    if not (left := actions_left(party, scene)):
        raise Refusal(tr("{name} has no actions left. Pass the turn.", name=name))
    if left < cost:
        raise Refusal(trn("{name} has {count} action left.", "{name} has {count} actions left.", left, name=name))
    if not plain_attack and REFEREE.is_outnumbered(party, scene, actor):
        raise Refusal(tr("{name} is outnumbered, and can make only plain attacks.", name=name))
    return actor


def _target(party: Party, scene: Scene, actor: Combatant, identity: str) -> Combatant:
    target = REFEREE.of(party).seat(identity, tr("Click a name to pick the target."))
    name = REFEREE.name(target, scene)
    cap = scene.rules(party)[tables.ATTACKER_CAP]
    if target.id == actor.id:
        raise Refusal(tr("Click another name to pick the target."))
    if REFEREE.is_out(party, scene, target):
        raise Refusal(tr("{name} is out of the fight.", name=name))
    has_room = target.large or actor.engaging == target.id
    if not has_room and len(REFEREE.attackers(party, scene, target, actor.id)) > cap:
        raise Refusal(
            trn(
                "{count} is on {name} already. The GM can rule that more fit.",
                "{count} are on {name} already. The GM can rule that more fit.",
                cap,
                name=name,
            )
        )
    return target


def sides(party: Party, scene: Scene, move: Move) -> tuple[Fighter, Fighter]:
    """The actor and the target, with all that the fight adds to their rolls."""
    actor = _able_actor(party, scene, plain_attack=move.kind == Kind.ATTACK)
    target = _target(party, scene, actor, move.target)
    other = _defending(party, scene, target, actor, move)
    return _attacking(party, scene, actor, target.id, move), other


def _attacking(party: Party, scene: Scene, actor: Combatant, target: str, move: Move) -> Fighter:
    rules = scene.rules(party)
    one = REFEREE.fighter(party, scene, actor)
    if move.kind == Kind.CHARGE:
        paid = one.roller.with_dice(tr("Charge") + rules.tag(tables.CHARGE_COST), -rules[tables.CHARGE_COST])
        if not paid.pool.value:
            raise Refusal(tr("{name} has no dice to spare for a Charge.", name=one.name))
        one = one.rolling(paid).with_excess(tr("Charge") + rules.tag(tables.CHARGE), rules[tables.CHARGE])
    one = one.in_role(attacking=True)
    one = one.rolling(move.modifier.on(one.roller.with_dice(tr("Feint"), -actor.feinted)))
    if move.kind == Kind.FEINT:
        return one
    if actor.aiming:
        one = one.rolling(one.roller.with_successes(tr("Aim") + rules.tag(tables.AIM), rules[tables.AIM]))
    return one.with_token() if target in REFEREE.tokens(party, scene, actor) else one


def _defending(party: Party, scene: Scene, target: Combatant, actor: Combatant, move: Move) -> Fighter:
    rules = scene.rules(party)
    other = REFEREE.fighter(party, scene, target).in_role(attacking=False)
    lost = (len(REFEREE.attackers(party, scene, target, actor.id)) - 1) * rules[tables.OUTNUMBERED]
    roller = other.roller.with_dice(tr("outnumbered") + rules.tag(tables.OUTNUMBERED), -lost)
    roller = roller.with_dice(tr("Feint"), -target.feinted)
    if target.braced and move.kind != Kind.FEINT:
        roller = roller.with_successes(tr("Brace") + rules.tag(tables.BRACE), rules[tables.BRACE])
    return replace(other, roller=roller, surprised=move.surprise)


def _as_rolled(scene: Scene, seat: Combatant, fighter: Fighter) -> Fighter:
    if not seat.paper:
        return fighter
    dice = fighter.roller.pool.value
    prompt = tr("{name} rolls {dice}d6 at the table. Successes less ones?", name=fighter.name, dice=dice)
    return fighter.rolling(replace(fighter.roller, given_net=scene.ask_amount(prompt, -40, 40, 1)))


def _title(kind: Kind, name: str, target: str) -> str:
    if kind == Kind.FEINT:
        return tr("{name} feints at {target}", name=name, target=target)
    if kind == Kind.CHARGE:
        return tr("{name} charges {target}", name=name, target=target)
    return tr("{name} attacks {target}", name=name, target=target)


def make_move(party: Party, scene: Scene, move: Move) -> Party:
    one, other = sides(party, scene, move)
    actor = REFEREE.actor(party)
    target = REFEREE.of(party).seat(move.target)
    rules = scene.rules(party)
    scene.report(_title(move.kind, one.name, other.name))
    scene.involved |= {actor.id, target.id}
    if move.kind == Kind.CHARGE:
        party = REFEREE.hurt(party, scene, actor, rules[tables.CHARGE_COST], chosen=True)
    one = _as_rolled(scene, actor, one)
    other = _as_rolled(scene, target, other)
    acted = {"actions": actor.actions + 1, "engaging": target.id, "feinted": 0}
    if move.kind == Kind.FEINT:
        margin, one, other = oppose(scene, rules, one, other)
        party = REFEREE.change_seat(party, scene, actor.id, **acted)
        party = _after_feint(party, scene, actor, target, won=margin > 0)
    else:
        one, other = exchange(scene, rules, one, other)
        party = REFEREE.change_seat(party, scene, actor.id, **acted, aiming=False)
        if target.feinted or target.braced:
            party = REFEREE.change_seat(party, scene, target.id, feinted=0, braced=False)
        party = _hold_token(party, scene, actor.id, target.id, held=False)
    return _settle(party, scene, one, other)


def _after_feint(party: Party, scene: Scene, actor: Combatant, target: Combatant, won: bool) -> Party:
    rules = scene.rules(party)
    name = REFEREE.name(target, scene)
    if not won:
        scene.say(tr("{name} is not fooled.", name=name), tone="warn")
        return REFEREE.change_seat(party, scene, target.id, feinted=0)
    text = trn(
        "{name} loses {count} die{source} on their next roll.",
        "{name} loses {count} dice{source} on their next roll.",
        rules[tables.FEINT],
        name=name,
        source=rules.tag(tables.FEINT),
    )
    scene.say(text, tone="warn")
    if isinstance(hero := scene.find(actor.id), DicepoolCharacter):
        style = style_of(scene, stats.current_approach(hero, scene.rules(hero)).pair)
        if style and style.after_feint:
            scene.say(f"{style.shown_name}: {hero.title} {shown(style.after_feint)}.", tone="good")
    return REFEREE.change_seat(party, scene, target.id, feinted=rules[tables.FEINT])


def _hold_token(party: Party, scene: Scene, identity: str, against: str, held: bool) -> Party:
    seat = REFEREE.of(party).seat(identity)
    tokens = REFEREE.tokens(party, scene, seat)
    return (
        party if (against in tokens) == held else REFEREE.set_tokens(party, scene, seat, toggled(tokens, against, held))
    )


def _settle(party: Party, scene: Scene, one: Fighter, other: Fighter) -> Party:
    for own, opposite in ((one, other), (other, one)):
        if own.won_token:
            party = _hold_token(party, scene, own.id, opposite.id, held=True)
        party = REFEREE.take_result(party, scene, REFEREE.of(party).seat(own.id), own)
    return party


def who_aims(party: Party, scene: Scene) -> Combatant:
    if (actor := _able_actor(party, scene)).aiming:
        raise Refusal(tr("{name} is aiming already.", name=REFEREE.name(actor, scene)))
    return actor


def aim(party: Party, scene: Scene) -> Party:
    actor = who_aims(party, scene)
    scene.report(tr("{name} aims", name=REFEREE.name(actor, scene)))
    scene.involved.add(actor.id)
    scene.say(aim_text(scene.rules(party)), tone="good")
    return REFEREE.change_seat(party, scene, actor.id, actions=actor.actions + 1, aiming=True)


def who_braces(party: Party, scene: Scene) -> Combatant:
    if (actor := _able_actor(party, scene)).braced:
        raise Refusal(tr("{name} is braced already.", name=REFEREE.name(actor, scene)))
    return actor


def brace(party: Party, scene: Scene) -> Party:
    actor = who_braces(party, scene)
    scene.report(tr("{name} braces", name=REFEREE.name(actor, scene)))
    scene.involved.add(actor.id)
    scene.say(brace_text(scene.rules(party)), tone="good")
    return REFEREE.change_seat(party, scene, actor.id, actions=actor.actions + 1, braced=True)


def who_rushes(party: Party, scene: Scene, identity: str) -> tuple[Combatant, Combatant]:
    """And at whom."""
    actor = _able_actor(party, scene, min(2, scene.rules(party)[tables.ACTIONS]))
    return actor, _target(party, scene, actor, identity)


def desperate_rush(party: Party, scene: Scene, identity: str) -> Party:
    """Both hits land at once, so each is struck with the gear as it was before either."""
    rules = scene.rules(party)
    (actor, target) = who_rushes(party, scene, identity)
    one = REFEREE.fighter(party, scene, actor)
    other = REFEREE.fighter(party, scene, target)
    scene.report(tr("{name} makes a Desperate Rush at {target}", name=one.name, target=other.name))
    scene.involved |= {actor.id, target.id}
    scene.say(rush_text(rules))
    one_hits, other_hurt = strike(scene, rules, one, other, rules[tables.RUSH])
    other_hits, one_hurt = strike(scene, rules, other, one, rules[tables.RUSH])
    party = REFEREE.change_seat(party, scene, actor.id, actions=actor.actions + 2, engaging=target.id)
    one = replace(one_hurt, weapon=one_hits.weapon, won_token=one_hits.won_token)
    other = replace(other_hurt, weapon=other_hits.weapon, won_token=other_hits.won_token)
    return _settle(party, scene, one, other)


def _is_trained(scene: Scene, seat: Combatant) -> bool:
    if seat.stats:
        return seat.paper or seat.stats.rank > 0
    return any(technique.combat for technique, _ in known_techniques(scene.get(seat.id, DicepoolCharacter)))


def pass_token(party: Party, scene: Scene, against: str, ally: str) -> Party:
    """Free, for someone with a combat technique."""
    actor = REFEREE.actor(party)
    fight = REFEREE.of(party)
    target = fight.seat(against)
    friend = fight.seat(ally)
    giver, foe, taker = (REFEREE.name(each, scene) for each in (actor, target, friend))
    if target.id not in REFEREE.tokens(party, scene, actor):
        raise Refusal(tr("{name} holds no token against {target}.", name=giver, target=foe))
    if not _is_trained(scene, actor):
        raise Refusal(tr("Passing a token needs a combat technique."))
    if (
        friend.id == actor.id
        or friend.hostile != actor.hostile
        or friend not in REFEREE.attackers(party, scene, target)
    ):
        raise Refusal(tr("{name} is not an ally fighting {target}.", name=taker, target=foe))
    if target.id in REFEREE.tokens(party, scene, friend):
        raise Refusal(tr("{name} holds one already, and tokens do not stack.", name=taker))
    scene.report(tr("{name} passes a token", name=giver))
    scene.say(tr("{name} now holds it against {target}.", name=taker, target=foe), tone="good")
    party = _hold_token(party, scene, actor.id, target.id, held=False)
    return _hold_token(party, scene, friend.id, target.id, held=True)
