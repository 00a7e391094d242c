"""Starting a fight, and what a combatant can do with their turn."""

from dataclasses import replace
from functools import partial
from typing import get_args

from gritdesk_rules.actions.scene import Action, Scene
from gritdesk_rules.combat.context import PlayContext
from gritdesk_rules.games.scores import tables
from gritdesk_rules.games.scores.character import Cover, ScoresCharacter
from gritdesk_rules.games.scores.combat import attacks, checks, conditions, powers
from gritdesk_rules.games.scores.combat.arms import arm_of, best_weapon, ready_power, strangers_arm
from gritdesk_rules.games.scores.combat.encounter import REFEREE, Combatant, distance, reaches
from gritdesk_rules.games.scores.combat.fighters import view_of
from gritdesk_rules.games.scores.combat.rules import powers as power_rules
from gritdesk_rules.games.scores.combat.rules.attacks import PLAIN_ATTACK, Attack, Side, Stranger
from gritdesk_rules.games.scores.combat.rules.powers import Use
from gritdesk_rules.games.scores.content import Power, Range
from gritdesk_rules.games.scores.state import Fighter
from gritdesk_rules.games.scores.targets import ATTACK
from gritdesk_rules.model.documents import Party
from gritdesk_rules.model.errors import Refusal
from gritdesk_rules.model.rows import row_with
from gritdesk_rules.text.language import shown, tr


def ambush(party: Party, scene: Scene, by_opponents: bool) -> Party:
    seats = REFEREE.of(party).seats
    if party.round > 1 or REFEREE.of(party).active or any(each.done or each.ambushing for each in seats):
        raise Refusal(tr("An ambush comes before anyone has acted."))
    if not any(each.hostile for each in seats):
        raise Refusal(tr("Add opponents first."))
    scene.report(tr("The opponents ambush") if by_opponents else tr("The party ambushes"))
    seats = tuple(each.but(ambushing=each.hostile == by_opponents) for each in seats)
    return REFEREE.next_turn(REFEREE.change(party, scene, seats=seats), scene)


def lacking_initiative(party: Party, scene: Scene) -> list[Combatant]:
    lacking = (each for each in REFEREE.of(party).seats if REFEREE.initiative(party, scene, each) is None)
    return [each for each in lacking if not REFEREE.is_out(party, scene, each)]


def roll_initiative(party: Party, scene: Scene) -> Party:
    """For all who have none. Whoever wants to boost theirs rolls it first, on their own."""
    if REFEREE.in_ambush(party):
        raise Refusal(tr("Finish the ambush round first."))
    if not (lacking := lacking_initiative(party, scene)):
        raise Refusal(tr("Everyone has rolled initiative."))
    for seat in lacking:
        if seat.paper:
            prompt = tr("{name}: the total of their initiative", name=REFEREE.name(seat, scene))
            party = REFEREE.change_seat(party, scene, seat.id, typed_initiative=scene.ask_amount(prompt, -20, 99, 4))
        party = REFEREE.apply(party, scene, seat.id, checks.initiate)
    party = _in_order(party, scene)
    under_way = any(each.done or each.spent for each in REFEREE.of(party).seats)
    return party if under_way else REFEREE.next_turn(REFEREE.change(party, scene, active=""), scene)


def _in_order(party: Party, scene: Scene) -> Party:
    """Only after someone's initiative has changed, so that an order made by hand stays."""
    seats = REFEREE.of(party).seats
    counts = {each.id: REFEREE.initiative(party, scene, each) for each in seats}
    if all(each.placed_at == counts[each.id] for each in seats):
        return party
    placed = (each.but(placed_at=counts[each.id]) for each in seats)
    return REFEREE.change(party, scene, seats=tuple(sorted(placed, key=lambda each: -(each.placed_at or 0))))


def set_initiative(party: Party, scene: Scene, total: int, identity: str) -> Party:
    """A correction. Whoever is acting goes on."""
    if REFEREE.of(party).seat(identity).paper:
        party = REFEREE.change_seat(party, scene, identity, typed_initiative=total)
    return _in_order(REFEREE.apply(party, scene, identity, lambda who, _: who.but(initiative=total)), scene)


def next_turn(party: Party, scene: Scene) -> Party:
    """Nobody can act without initiative, so it is rolled first where it is missing."""
    lacking = [each.id for each in lacking_initiative(party, scene)]
    active = REFEREE.of(party).active
    if lacking and not REFEREE.in_ambush(party) and (not active or active in lacking):
        return roll_initiative(party, scene)
    return REFEREE.next_turn(_in_order(party, scene), scene)


def _ready_actor(party: Party, scene: Scene) -> Combatant:
    actor = REFEREE.actor(party)
    if not REFEREE.in_ambush(party) and REFEREE.initiative(party, scene, actor) is None:
        raise Refusal(tr("Roll initiative first."))
    if actor.spent:
        raise Refusal(tr("{name} has taken this turn's standard action.", name=REFEREE.name(actor, scene)))
    return actor


def hold(party: Party, scene: Scene) -> Party:
    actor = _ready_actor(party, scene)
    if actor.holding or len(REFEREE.waiting(party, scene)) < 2:
        raise Refusal(tr("Nobody is left to wait for."))
    scene.report(tr("{name} holds their action", name=REFEREE.name(actor, scene)))
    party = REFEREE.change_seat(party, scene, actor.id, holding=True, dying_blow=False)
    return REFEREE.next_turn(REFEREE.change(party, scene, active=""), scene)


def standard(party: Party, scene: Scene, action: Action[ScoresCharacter]) -> Party:
    """Spends the turn's standard action on one of the sheet's own."""
    actor = _ready_actor(party, scene)
    return REFEREE.change_seat(REFEREE.apply(party, scene, actor.id, action), scene, actor.id, spent=True)


def free(party: Party, scene: Scene, action: Action[ScoresCharacter]) -> Party:
    return REFEREE.apply(party, scene, REFEREE.actor(party).id, action)


def run(party: Party, scene: Scene, closer: bool) -> Party:
    actor = _ready_actor(party, scene)
    index = tables.RANGES.index(actor.band) + (-1 if closer else 1)
    if index < 0:
        raise Refusal(tr("{name} is at close range already.", name=REFEREE.name(actor, scene)))
    if index == len(tables.RANGES):
        raise Refusal(tr("{name} is as far off as can be.", name=REFEREE.name(actor, scene)))
    return REFEREE.change_seat(standard(party, scene, powers.run), scene, actor.id, band=tables.RANGES[index])


def _tend(party: Party, scene: Scene, patient: str, action: Action[ScoresCharacter]) -> Party:
    """Spends the turn's standard action on someone within reach."""
    actor = _ready_actor(party, scene)
    seat = REFEREE.of(party).seat(patient)
    if distance(actor, seat) != "close":
        raise Refusal(tr("{name} is not in close range.", name=REFEREE.name(seat, scene)))
    if who := REFEREE.who(party, scene, actor):
        view_of(who, scene).require_able()
    return REFEREE.change_seat(REFEREE.apply(party, scene, patient, action), scene, actor.id, spent=True)


def give_aid(party: Party, scene: Scene, patient: str) -> Party:
    return _tend(party, scene, patient, powers.receive_aid)


def treat(party: Party, scene: Scene, patient: str, identity: str) -> Party:
    """What aid would end, such as Bleed or Burn, takes the standard action of whoever is acting."""
    who = REFEREE.who(party, scene, REFEREE.of(party).seat(patient))
    action = partial(conditions.treat, identity=identity)
    condition = row_with(who.conditions, identity).condition if who else None
    if condition and condition.first_aid:
        return _tend(party, scene, patient, action)
    return REFEREE.apply(party, scene, patient, action)


def treat_on_sheet(who: ScoresCharacter, scene: Scene, identity: str) -> ScoresCharacter:
    """It costs the same as in the encounter, if they are in one."""
    party = scene.party_of(who)
    if not party or not REFEREE.is_running(party):
        return conditions.treat(who, scene, identity)
    return scene.staged(who, lambda: scene.put(treat(party, scene, who.id, identity)))


def standard_on_sheet(who: ScoresCharacter, scene: Scene, action: Action[ScoresCharacter]) -> ScoresCharacter:
    """In a running encounter, a standard action from the sheet needs the character's turn and spends it."""
    party = scene.party_of(who)
    if not party or not REFEREE.is_running(party):
        return action(who, scene)
    if REFEREE.of(party).active != who.id:
        raise Refusal(tr("That takes a standard action, and it is not the turn of {name}.", name=who.title))
    return scene.staged(who, lambda: scene.put(standard(party, scene, action)))


def use_power_on_sheet(
    who: ScoresCharacter,
    scene: Scene,
    power: Power,
    patient: str = "",
    use: Use = powers.AS_IT_COMES,
    target: Stranger | None = None,
) -> ScoresCharacter:
    action = partial(powers.use_power, power=power, patient=patient, use=use, target=target)
    return action(who, scene) if power.type == "free" else standard_on_sheet(who, scene, action)


def cover_on_sheet(who: ScoresCharacter, scene: Scene, cover: Cover) -> ScoresCharacter:
    """Leaving cover is free."""
    seek = partial(powers.seek_cover, cover=cover)
    return seek(who, scene) if cover == "none" else standard_on_sheet(who, scene, seek)


def aid_on_sheet(who: ScoresCharacter, scene: Scene, patient: str) -> ScoresCharacter:
    return standard_on_sheet(who, scene, partial(powers.give_aid, patient=patient))


def use_power(party: Party, scene: Scene, power: Power, picked: str = "", how: Attack = PLAIN_ATTACK) -> Party:
    """The one picked takes what it deals, or what it restores if they are on the same side."""
    actor = REFEREE.actor(party) if power.type == "free" else _ready_actor(party, scene)
    if not (who := REFEREE.who(party, scene, actor)):
        raise Refusal(tr("A player on paper uses their powers on their own sheet."))
    target = patient = actor
    if power.harms:
        weapon = best_weapon(who, scene) if power.is_attack and not power.damage else power
        target = _target(party, scene, actor, picked, weapon.range if weapon else "close")
    elif power.restores and (seat := REFEREE.of(party).find(picked)) and seat.hostile == actor.hostile:
        patient = seat
    ready = ready_power(who, scene, power)
    use = Use(_in_the_fight(how, actor, target))

    band = actor.band

    def play(user: Fighter, helped: Side, harmed: Side) -> None:
        if isinstance(helped, Stranger):
            raise Refusal(tr("{name} is on paper, and keeps their own pool.", name=helped.title))
        nonlocal band
        if power_rules.use_power(PlayContext(scene), user, ready, use, helped, harmed) and power.moves:
            band = _moved(scene, actor, power.moves)

    scene.involved |= {actor.id, target.id}
    party = REFEREE.play(party, scene, (actor, patient, target), play)
    return REFEREE.change_seat(party, scene, actor.id, band=band, spent=actor.spent or power.type != "free")


def _moved(scene: Scene, actor: Combatant, reach: str) -> Range:
    """The band that a power takes them to. Near is one band away, as it is for a run."""
    bands: tuple[Range, ...] = get_args(get_args(Range)[0])
    here = bands.index(actor.band)
    within = [each for place, each in enumerate(bands) if abs(place - here) <= tables.RANGES.index(reach)]
    return within[scene.choose(tr("To which range band?"), list(map(shown, within)))]


def _target(party: Party, scene: Scene, actor: Combatant, identity: str, reach: str) -> Combatant:
    target = REFEREE.of(party).seat(identity, tr("Click a name to pick the target."))
    if target.id == actor.id:
        raise Refusal(tr("Click another name to pick the target."))
    if not actor.paper and not reaches(actor, target, reach):
        ranges = {"name": REFEREE.name(target, scene), "apart": shown(distance(actor, target)), "reach": shown(reach)}
        raise Refusal(tr("{name} is out of reach (distance: {apart}; reach: {reach}).", **ranges))
    return target


def _in_the_fight(how: Attack, actor: Combatant, target: Combatant) -> Attack:
    return replace(how, dying_blow=actor.dying_blow, ambush=actor.ambushing, at_mob=target.is_mob)


def declared(party: Party, scene: Scene, identity: str, how: Attack) -> tuple[Combatant, Combatant, Attack]:
    """The seats of an attack that can be made, and the attack with all that the encounter adds to it."""
    actor = _ready_actor(party, scene)
    reach = how.weapon.range if how.weapon and how.check == ATTACK else "close"
    target = _target(party, scene, actor, identity, reach)
    return actor, target, _in_the_fight(how, actor, target)


def attack(party: Party, scene: Scene, identity: str, how: Attack) -> Party:
    actor, target, how = declared(party, scene, identity, how)
    who = REFEREE.who(party, scene, actor)
    arm = arm_of(who, scene, how.weapon) if who else strangers_arm(scene, None)
    scene.involved |= {actor.id, target.id}
    party = REFEREE.play(party, scene, (actor, target), partial(attacks.play_attack, scene, arm=arm, how=how))
    return REFEREE.change_seat(party, scene, actor.id, spent=True)


def marks(party: Party, scene: Scene, seat: Combatant) -> list[str]:
    """How a combatant stands, in words that players may see."""
    found = []
    if (count := REFEREE.initiative(party, scene, seat)) is not None:
        others = (each for each in REFEREE.of(party).seats if each.id != seat.id)
        tied = any(REFEREE.initiative(party, scene, each) == count for each in others)
        found.append(tr("initiative {total}, tied", total=count) if tied else tr("initiative {total}", total=count))
    if seat.ambushing:
        found.append(tr("ambushing"))
    if seat.holding:
        found.append(tr("holding"))
    return [*found, shown(seat.band)]
