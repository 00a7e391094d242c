"""Who has a seat in a running encounter."""

from abc import ABC, abstractmethod
from functools import cache
from typing import Any, Generic, TypeVar, cast

from gritdesk_rules.actions.scene import Scene
from gritdesk_rules.combat.seats import MAX_SEATS, Encounter, S, Seat
from gritdesk_rules.content.entries import Content
from gritdesk_rules.model.base import NAME_LIMIT
from gritdesk_rules.model.documents import Character, Party
from gritdesk_rules.model.errors import Refusal
from gritdesk_rules.text.language import tr, trn
from gritdesk_rules.text.words import listed

F = TypeVar("F", bound=Content)


@cache
def _blank_seat(model: type[Seat]) -> Seat:
    return model.model_construct(id="")


class Roster(ABC, Generic[S, F]):
    """The part of a `Referee` that reads and writes the seats."""

    model: type[Encounter[S]]
    opponent: type[F]

    # What each game decides

    @abstractmethod
    def fits(self, character: Character) -> bool:
        """A member whom this game's rules do not reach is seated as a player on paper."""

    @abstractmethod
    def armed(self, seat: S, opponent: F | None, scene: Scene) -> S:
        """A new seat with an opponent's numbers, or, for None, with what a player on paper needs."""

    @abstractmethod
    def is_out(self, party: Party, scene: Scene, seat: S) -> bool: ...

    def edited(self, seat: S, opponent: F, scene: Scene) -> S:
        """A seated opponent with other numbers, and the harm that it has taken."""
        return seat.but(stats=opponent)

    def renamed(self, party: Party, scene: Scene, seat: S, old_name: str) -> Party:
        """The seat has its new name already. Mend whatever else holds the old one."""
        return party

    def roller_of(self, seat: S) -> str:
        """What the keys of this seat's rolls begin with."""
        return seat.id

    # Reading and writing

    def is_running(self, party: Party) -> bool:
        return self.model.key in party.addons

    def of(self, party: Party) -> Encounter[S]:
        return party.addon(self.model)

    def name(self, seat: Seat, scene: Scene) -> str:
        member = scene.find(seat.id)
        return member.title if member else seat.name

    def change(self, party: Party, scene: Scene, **changes: Any) -> Party:
        return party.with_addon(self.of(party).but(**changes))

    def change_seat(self, party: Party, scene: Scene, identity: str, **changes: Any) -> Party:
        seats = self.of(party).seats
        for place, seat in enumerate(seats):
            if seat.id == identity and not changes.items() <= vars(seat).items():
                return self.change(party, scene, seats=(*seats[:place], seat.but(**changes), *seats[place + 1 :]))
        return party

    # Actions

    def reseat(self, party: Party, scene: Scene) -> Party:
        """After members have come or gone."""
        fitting = {each.id: self.fits(each) for each in scene.members(party)}
        before = self.of(party)
        kept = [each for each in before.seats if each.id.startswith("#") or fitting.get(each.id) is each.is_member]
        seated = {each.id for each in kept}
        if len(seated | fitting.keys()) > MAX_SEATS:
            raise Refusal(tr("An encounter has {most} seats at most.", most=MAX_SEATS))
        for identity, fits in fitting.items():
            if identity not in seated:
                seat = self._seat(identity, paper=not fits)
                kept.append(seat if fits else self.armed(seat, None, scene))
        if tuple(kept) == before.seats:
            return party
        return self._keep_seats(party, scene, kept)

    def _keep_seats(self, party: Party, scene: Scene, seats: list[S]) -> Party:
        active = self.of(party).active
        still_seated = any(each.id == active for each in seats)
        return self.change(party, scene, seats=tuple(seats), active=active if still_seated else "")

    def _seat(self, identity: str, **fields: Any) -> S:
        return cast(S, _blank_seat(self.model.seat_model).but(id=identity, **fields))

    def _add(
        self, party: Party, scene: Scene, name: str, opponent: F | None, numbered: bool = False, **fields: Any
    ) -> Party:
        encounter = self.of(party)
        if len(encounter.seats) >= MAX_SEATS:
            raise Refusal(tr("An encounter has {most} seats at most.", most=MAX_SEATS))
        taken = {self.name(each, scene) for each in encounter.seats}
        stem = name[: NAME_LIMIT - 4]
        names = [f"{stem} 1" if numbered else stem, *(f"{stem} {n}" for n in range(2, MAX_SEATS + 2))]
        name = next(each for each in names if each not in taken)
        seat = self._seat(f"#{encounter.numbered + 1}", name=name, hostile=bool(opponent), paper=not opponent, **fields)
        seats = (*encounter.seats, self.armed(seat, opponent, scene))
        return self.change(party, scene, seats=seats, numbered=encounter.numbered + 1)

    def add_opponents(self, party: Party, scene: Scene, opponent: F, count: int = 1, gm_notes: str = "") -> Party:
        for _ in range(count):
            party = self._add(party, scene, opponent.shown_name, opponent, count > 1, gm_notes=gm_notes)
        return self._tell_of_arrival(party, scene, count)

    def _tell_of_arrival(self, party: Party, scene: Scene, count: int) -> Party:
        names = listed(each.name for each in self.of(party).seats[-count:])
        scene.report(trn("{names} joins the encounter", "{names} join the encounter", count, names=names))
        return party

    def add_paper_seat(self, party: Party, scene: Scene, name: str) -> Party:
        if not name.strip():
            raise Refusal(tr("Type the player's name."))
        return self._tell_of_arrival(self._add(party, scene, name.strip(), None), scene, 1)

    def remove(self, party: Party, scene: Scene, identity: str) -> Party:
        encounter = self.of(party)
        if encounter.seat(identity).id in party.members:
            raise Refusal(tr("A member leaves the encounter by leaving the party."))
        return self._keep_seats(party, scene, [each for each in encounter.seats if each.id != identity])

    def move(self, party: Party, scene: Scene, identity: str, step: int) -> Party:
        seats = list(self.of(party).seats)
        index = seats.index(self.of(party).seat(identity))
        if not 0 <= index + step < len(seats):
            raise Refusal(tr("That is the end of the order."))
        seats.insert(index + step, seats.pop(index))
        return self.change(party, scene, seats=tuple(seats))
