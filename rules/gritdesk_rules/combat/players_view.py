"""All that the player window shows. It names what may be seen, so whatever is added to a game stays hidden."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import islice
from typing import Any

from gritdesk_rules.actions.scene import Scene
from gritdesk_rules.combat.referee import Gauge, Referee, referee_of, running_referee
from gritdesk_rules.combat.seats import Seat, Standing
from gritdesk_rules.combat.throwers import thrower
from gritdesk_rules.dice.questions import Rolled
from gritdesk_rules.model.cropping import Frame
from gritdesk_rules.model.documents import Character, Party
from gritdesk_rules.party.health import condition_names

_LAST_THROWS = 3
# On a member's own sheet, the other side's dice are rolled under the member's id, followed by one of these.
_OTHER_SIDE = frozenset({"foe", "rival", "their_damage"})


@dataclass(frozen=True)
class VisibleSeat:
    name: str
    hostile: bool
    standing: Standing
    conditions: tuple[str, ...]


@dataclass(frozen=True)
class Member:
    id: str
    name: str
    portrait: str
    frame: Frame
    gauges: tuple[Gauge, ...]
    conditions: tuple[str, ...]
    acting: bool


@dataclass(frozen=True)
class Throw:
    name: str
    sides: int
    faces: tuple[int, ...]


@dataclass(frozen=True)
class PlayersView:
    party: str
    round: int | None  # None between encounters
    order: tuple[VisibleSeat, ...]
    members: tuple[Member, ...]
    shared: tuple[Gauge, ...]
    throws: tuple[Throw, ...]

    @property
    def acting(self) -> str:
        return next((each.name for each in self.order if each.standing is Standing.ACTING), "")


def players_view(party: Party, scene: Scene, steps: Iterable[Sequence[Rolled]] = ()) -> PlayersView:
    """`steps` are the dice of the party's last actions, newest first."""
    referee = running_referee(party, scene)
    seats, active = (referee.of(party).seats, referee.of(party).active) if referee else ((), "")
    return PlayersView(
        party.title,
        party.round if referee else None,
        tuple(_place(party, scene, referee, each) for each in seats if referee),
        tuple(_member(each, scene, seats, each.id == active) for each in scene.members(party)),
        tuple(gauge for game in scene.games.values() for gauge in referee_of(game).shared_gauges(party, scene)),
        _last_throws(party, scene, steps),
    )


def _place(party: Party, scene: Scene, referee: Referee[Any, Any], seat: Seat) -> VisibleSeat:
    standing = referee.standing(party, scene, seat)
    return VisibleSeat(referee.name(seat, scene), seat.hostile, standing, referee.visible_conditions(seat))


def _member(character: Character, scene: Scene, seats: Sequence[Seat], acting: bool) -> Member:
    gauges = (gauge for game in scene.games_of(character) for gauge in referee_of(game).gauges(character, scene))
    of_seat = (text for seat in seats if seat.id == character.id for text in seat.conditions)
    conditions = tuple(dict.fromkeys((*condition_names(character, scene), *of_seat)))
    frame = character.framing.frame
    return Member(character.id, character.title, character.portrait, frame, tuple(gauges), conditions, acting)


def _last_throws(party: Party, scene: Scene, steps: Iterable[Sequence[Rolled]]) -> tuple[Throw, ...]:
    """Only the members' own: the size and number of an opponent's dice are its scores."""
    names = {each.id: each.title for each in scene.members(party)}
    for rolled in steps:
        own = (
            Throw(names[thrower(roll)], roll.sides, faces)
            for roll, faces in rolled
            if thrower(roll) in names and _OTHER_SIDE.isdisjoint(roll.key.split("."))
        )
        if throws := tuple(islice(own, _LAST_THROWS)):
            return throws
    return ()
