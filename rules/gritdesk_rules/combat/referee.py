"""What the encounters of all games share: who is seated, whose turn it is, and the party's clock of rounds."""

from abc import ABC, abstractmethod
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any, Generic, TypeVar, cast

from gritdesk_rules.actions.conditions import after_fight
from gritdesk_rules.actions.party import close_round, end_round
from gritdesk_rules.actions.scene import Scene
from gritdesk_rules.combat.seats import MAX_SEATS, RealDice, S, Standing
from gritdesk_rules.combat.seats import Encounter as Encounter
from gritdesk_rules.combat.seats import Seat as Seat
from gritdesk_rules.content.entries import Content
from gritdesk_rules.model.base import NAME_LIMIT
from gritdesk_rules.model.documents import Character, Party
from gritdesk_rules.model.errors import Refusal
from gritdesk_rules.sheet.blocks import Section, Tile
from gritdesk_rules.text.language import tr, trn
from gritdesk_rules.text.words import listed

F = TypeVar("F", bound=Content)


@dataclass(frozen=True)
class Gauge:
    """A tracker as players see it from across the table. A full one is good news."""

    label: str
    value: int
    maximum: int
    tone: str = "good"  # a colour of the theme
    text: str = ""  # in place of "value/maximum"


class Referee(ABC, Generic[S, F]):
    """One game's way of running a fight. Its public methods that take a party first are actions."""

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
    def status(self, party: Party, scene: Scene, seat: S) -> str:
        """Of someone who is not a member."""

    @abstractmethod
    def is_out(self, party: Party, scene: Scene, seat: S) -> bool: ...

    @abstractmethod
    def describe(self, opponent: F) -> str:
        """Its numbers, in one line."""

    @abstractmethod
    def section(self, party: Party, scene: Scene, opponents: list[S]) -> Section:
        """The opponents, for the GM's page."""

    def numbers(self, opponent: F) -> Iterable[Tile]:
        """For its card in the bestiary and on paper."""
        return ()

    def as_opponent(self, character: Character, scene: Scene) -> F:
        """A character of this game, as a villain."""
        raise Refusal(tr("{name} cannot be an opponent under these rules.", name=character.title))

    def edited(self, seat: S, opponent: F, scene: Scene) -> S:
        """A seated opponent with other numbers, and the harm that it has taken."""
        return seat.but(stats=opponent)

    def renamed(self, party: Party, scene: Scene, seat: S, old_name: str) -> Party:
        """The seat has its new name already. Mend whatever else holds the old one."""
        return party

    def roller_of(self, seat: S) -> str:
        """What the keys of this seat's rolls begin with."""
        return seat.id

    def gauges(self, character: Character, scene: Scene) -> Iterable[Gauge]:
        """The trackers of a character whom this game reaches."""
        return ()

    def shared_gauges(self, party: Party, scene: Scene) -> Iterable[Gauge]:
        """What the members have in common, whichever game's encounter is running."""
        return ()

    def opponent_of(self, seat: S) -> str:
        """Whom they are already fighting, in a game that keeps track."""
        return ""

    def endurance(self, party: Party, scene: Scene, seat: S) -> int:
        """As `Fighter.endurance`, so that the target offered in a fight is the one that its forecast assumed."""
        return 0

    def turn_starts(self, party: Party, scene: Scene, seat: S) -> Party:
        return party

    def turn_ends(self, party: Party, scene: Scene, seat: S) -> Party:
        return party

    def round_ends(self, party: Party, scene: Scene) -> Party:
        return party

    def encounter_ends(self, party: Party, scene: Scene) -> None:
        """After its last round: settle whatever would have run out in the rounds that never come."""
        return

    def clear(self, party: Party, scene: Scene) -> None:
        """Take from the members whatever lasts only for a fight."""
        return

    def waiting(self, party: Party, scene: Scene) -> list[S]:
        """Those who have yet to act this round, the next one first."""
        return [each for each in self.of(party).seats if not each.done and not self.is_out(party, scene, each)]

    # Reading and writing

    def is_running(self, party: Party) -> bool:
        return self.model.key in party.addons

    def of(self, party: Party) -> Encounter[S]:
        return party.addon(self.model)

    def name(self, seat: Seat, scene: Scene) -> str:
        member = scene.find(seat.id)
        return member.title if member else seat.name

    def standing(self, party: Party, scene: Scene, seat: S) -> Standing:
        if seat.id == self.of(party).active:
            return Standing.ACTING
        if self.is_out(party, scene, seat):
            return Standing.OUT
        return Standing.DONE if seat.done else Standing.WAITING

    def actor(self, party: Party) -> S:
        encounter = self.of(party)
        return encounter.seat(encounter.active, tr("It is nobody's turn. Click Next turn, or Go beside a name."))

    def change(self, party: Party, scene: Scene, **changes: Any) -> Party:
        """Also puts the party, since an action on a member may change its pool at any moment."""
        party = scene.latest(party)
        return scene.put(party.with_addon(self.of(party).but(**changes)))

    def change_seat(self, party: Party, scene: Scene, identity: str, **changes: Any) -> Party:
        party = scene.latest(party)
        seats = self.of(party).seats
        for place, seat in enumerate(seats):
            if seat.id == identity and not changes.items() <= vars(seat).items():
                return self.change(party, scene, seats=(*seats[:place], seat.but(**changes), *seats[place + 1 :]))
        return party

    # Actions

    def start(self, party: Party, scene: Scene, title: str = "") -> Party:
        if running_encounter(party, scene):
            raise Refusal(tr("An encounter is running already."))
        scene.report(tr("An encounter begins"))
        if title:
            scene.say(title, private=True)
        self.clear(party, scene)
        return self.reseat(scene.put(party.but(round=1).with_addon(self.model())), scene)

    def end(self, party: Party, scene: Scene) -> Party:
        """Its last round ends first, with all that this brings."""
        scene.report(tr("The encounter ends"))
        close_round(party, scene)
        self.encounter_ends(scene.latest(party), scene)
        for member in scene.members(party):
            if (after := after_fight(member, scene)) is not member:
                scene.put(after)
        return self.dismiss(scene.latest(party), scene)

    def dismiss(self, party: Party, scene: Scene) -> Party:
        """Takes the encounter away, with no further play."""
        self.clear(party, scene)
        party = scene.latest(party)
        if RealDice.key in party.addons:  # the next encounter gives its seats the same ids
            chosen = party.addon(RealDice).chosen
            party = party.with_addon(RealDice(chosen={key: chosen[key] for key in chosen if not key.startswith("#")}))
        return party.but(addons={key: data for key, data in party.addons.items() if key != self.model.key})

    def reseat(self, party: Party, scene: Scene) -> Party:
        """After members have come or gone."""
        fitting = {each.id: self.fits(each) for each in scene.members(party)}
        before = self.of(party)
        kept = [each for each in before.seats if each.id.startswith("#") or fitting.get(each.id) is each.is_member]
        if len({*fitting, *(each.id for each in kept)}) > MAX_SEATS:
            raise Refusal(tr("An encounter has {most} seats at most.", most=MAX_SEATS))
        for identity, fits in fitting.items():
            if not any(each.id == identity for each in kept):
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
        return cast(S, self.model.seat_model.model_construct(id=identity, **fields))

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

    def give_turn(self, party: Party, scene: Scene, identity: str) -> Party:
        encounter = self.of(party)
        seat = encounter.seat(identity)
        if identity == encounter.active:
            raise Refusal(tr("It is their turn already."))
        if self.is_out(party, scene, seat):
            raise Refusal(tr("{name} is out of the fight.", name=self.name(seat, scene)))
        if seat.done and any(each.id != encounter.active for each in self.waiting(party, scene)):
            raise Refusal(tr("{name} has had a turn this round.", name=self.name(seat, scene)))
        party = self.finish_turn(party, scene)
        return self._begin_turn(end_round(party, scene) if seat.done else party, scene, identity)

    def next_turn(self, party: Party, scene: Scene) -> Party:
        """When all have had a turn, the round ends, for the sheets too."""
        party = self.finish_turn(party, scene)
        if not self.waiting(party, scene):
            party = end_round(party, scene)
        waiting = self.waiting(party, scene)
        return self._begin_turn(party, scene, waiting[0].id) if waiting else party

    def finish_turn(self, party: Party, scene: Scene) -> Party:
        if not (seat := self.of(party).find(self.of(party).active)):
            return party
        party = self.change_seat(self.turn_ends(party, scene, seat), scene, seat.id, done=True)
        return self.change(party, scene, active="")

    def _begin_turn(self, party: Party, scene: Scene, identity: str) -> Party:
        party = self.change(party, scene, active=identity)
        return scene.latest(self.turn_starts(party, scene, self.of(party).seat(identity)))

    def new_round(self, party: Party, scene: Scene) -> None:
        """However the round was ended: here, on the Party tab or from a sheet."""
        party = self.round_ends(party, scene)
        seats = self.of(scene.latest(party)).seats
        self.change(party, scene, seats=tuple(each.but(done=False) if each.done else each for each in seats))

    def sections(self, party: Party, scene: Scene) -> Iterable[Section]:
        opponents = [each for each in self.of(party).seats if each.hostile]
        return [self.section(party, scene, opponents)] if opponents else []


def running_encounter(party: Party, scene: Scene) -> str:
    """The id of its game, or nothing."""
    return next((game.id for game in scene.games.values() if game.referee.is_running(party)), "")


def running_referee(party: Party, scene: Scene) -> Referee[Any, Any] | None:
    game = running_encounter(party, scene)
    return scene.games[game].referee if game else None
