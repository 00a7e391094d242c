"""What the GM can do to any seat of a running encounter, in every game."""

from enum import Enum, auto
from typing import Any

from gritdesk_rules.actions.party import hand_over_place
from gritdesk_rules.actions.scene import Scene
from gritdesk_rules.combat.referee import Referee, running_referee
from gritdesk_rules.combat.seats import MAX_CONDITIONS
from gritdesk_rules.content.entries import Content
from gritdesk_rules.model.base import toggled
from gritdesk_rules.model.documents import Character, Party
from gritdesk_rules.model.errors import Refusal
from gritdesk_rules.text.language import tr
from gritdesk_rules.text.words import folded, match


class Beaten(Enum):
    NEITHER = auto()
    OPPONENTS = auto()
    PARTY = auto()


def beaten_side(party: Party, scene: Scene) -> Beaten:
    """A side with no seats is not beaten: the GM may still be setting up."""
    referee = _referee(party, scene)
    for side, hostile in ((Beaten.PARTY, False), (Beaten.OPPONENTS, True)):
        seats = [each for each in referee.of(party).seats if each.hostile == hostile]
        if seats and all(referee.is_out(party, scene, each) for each in seats):
            return side
    return Beaten.NEITHER


def _referee(party: Party, scene: Scene) -> Referee[Any, Any]:
    if not (referee := running_referee(party, scene)):
        raise Refusal(tr("No encounter is running."))
    return referee


def rename(party: Party, scene: Scene, identity: str, name: str) -> Party:
    referee = _referee(party, scene)
    name = " ".join(name.split())
    encounter = referee.of(party)
    old_name = encounter.seat(identity).name
    if identity in party.members:
        raise Refusal(tr("A member is renamed on their own sheet."))
    if not name:
        raise Refusal(tr("Give it a name."))
    if any(each.id != identity and folded(referee.name(each, scene)) == folded(name) for each in encounter.seats):
        raise Refusal(tr("Someone in this encounter is called {name} already.", name=name))
    party = referee.change_seat(party, scene, identity, name=name)
    return referee.renamed(party, scene, referee.of(party).seat(identity), old_name)


def edit(party: Party, scene: Scene, identity: str, opponent: Content) -> Party:
    """Changes this one seat, and neither the bestiary nor the prepared encounter."""
    referee = _referee(party, scene)
    if opponent.name != referee.of(party).seat(identity).name:
        party = rename(party, scene, identity, opponent.name)
    seats = referee.of(party).seats
    edited = tuple(referee.edited(each, opponent, scene) if each.id == identity else each for each in seats)
    return referee.change(party, scene, seats=edited)


def annotate(party: Party, scene: Scene, identity: str, notes: str) -> Party:
    """A member's notes stay with the character."""
    if identity in party.members:
        scene.put(scene.get(identity, Character).but(gm_notes=notes))
        return party
    return _referee(party, scene).change_seat(party, scene, identity, gm_notes=notes)


def add_condition(party: Party, scene: Scene, identity: str, text: str) -> Party:
    referee = _referee(party, scene)
    text = text.strip()
    seat = referee.of(party).seat(identity)
    name = referee.name(seat, scene)
    if not text:
        raise Refusal(tr("Type the condition first."))
    if match(text, seat.conditions):
        raise Refusal(tr("{name} has that condition already.", name=name))
    if len(seat.conditions) >= MAX_CONDITIONS:
        raise Refusal(tr("A seat has {most} conditions at most.", most=MAX_CONDITIONS))
    scene.report(f"{name}: {text}")
    return referee.change_seat(party, scene, identity, conditions=(*seat.conditions, text))


def end_condition(party: Party, scene: Scene, identity: str, text: str) -> Party:
    referee = _referee(party, scene)
    conditions = toggled(referee.of(party).seat(identity).conditions, text, present=False)
    return referee.change_seat(party, scene, identity, conditions=conditions)


def replace_member(party: Party, scene: Scene, old: str, new: str) -> Party:
    """The newcomer takes the place in the party and in the order of turns. The old character retires."""
    party = hand_over_place(party, scene, old, new)
    if not (referee := running_referee(party, scene)) or not (seat := referee.of(party).find(old)):
        return party
    place = referee.of(party).seats.index(seat)
    party = referee.reseat(party, scene)
    step = place - (len(referee.of(party).seats) - 1)
    return referee.move(party, scene, new, step)
