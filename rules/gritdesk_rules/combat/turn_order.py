"""Whose turn it is in a running encounter, and whom they face."""

from collections.abc import Iterable
from typing import cast

from gritdesk_rules.actions.party import end_round
from gritdesk_rules.actions.scene import Scene
from gritdesk_rules.combat.roster import F, Roster
from gritdesk_rules.combat.seats import S, Standing
from gritdesk_rules.model.documents import Party
from gritdesk_rules.model.errors import Refusal
from gritdesk_rules.text.language import tr


class TurnOrder(Roster[S, F]):
    """The part of a `Referee` that passes the turn and ends rounds."""

    # What each game decides

    def waiting(self, party: Party, scene: Scene) -> Iterable[S]:
        """Those who have yet to act this round, the next one first."""
        return (each for each in self.of(party).seats if not each.done and not self.is_out(party, scene, each))

    def turn_starts(self, party: Party, scene: Scene, seat: S) -> Party:
        return party

    def turn_ends(self, party: Party, scene: Scene, seat: S) -> Party:
        return party

    def round_ends(self, party: Party, scene: Scene) -> Party:
        return party

    def opponent_of(self, seat: S) -> str:
        """Whom they are already fighting, in a game that keeps track."""
        return ""

    def endurance(self, party: Party, scene: Scene, seat: S) -> int:
        """As `Fighter.endurance`, so that the target offered in a fight is the one that its forecast assumed."""
        return 0

    def targets(self, party: Party, scene: Scene, actor: S) -> list[S]:
        """Whom the actor might attack."""
        enemies = (each for each in self.of(party).seats if each.hostile != actor.hostile)
        return [each for each in enemies if not self.is_out(party, scene, each)]

    # Reading

    def full_endurance(self, party: Party, scene: Scene, seat: S) -> int:
        """Of an opponent, as it was before any harm."""
        unhurt = self._seat(seat.id, name=seat.name, hostile=True)
        return self.endurance(party, scene, self.armed(unhurt, cast(F, seat.stats), scene))

    def standing(self, party: Party, scene: Scene, seat: S) -> Standing:
        if seat.id == self.of(party).active:
            return Standing.ACTING
        if self.is_out(party, scene, seat):
            return Standing.OUT
        return Standing.DONE if seat.done else Standing.WAITING

    def actor(self, party: Party) -> S:
        encounter = self.of(party)
        return encounter.seat(encounter.active, tr("It is nobody's turn. Click Next turn, or Go beside a name."))

    def default_target(self, party: Party, scene: Scene, actor: S) -> str:
        """Whom they are fighting already, or else the weakest enemy, as a forecast with sensible tactics assumes."""
        enemies = self.targets(party, scene, actor)
        engaged = self.opponent_of(actor)
        if any(each.id == engaged for each in enemies):
            return engaged
        known = [each for each in enemies if not each.paper] or enemies
        return min(known, key=lambda each: self.endurance(party, scene, each)).id if known else ""

    # Actions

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
        if not (seat := self._next_to_act(party, scene)):
            party = end_round(party, scene)
            seat = self._next_to_act(party, scene)
        return self._begin_turn(party, scene, seat.id) if seat else party

    def _next_to_act(self, party: Party, scene: Scene) -> S | None:
        return next(iter(self.waiting(party, scene)), None)

    def finish_turn(self, party: Party, scene: Scene) -> Party:
        if not (seat := self.of(party).find(self.of(party).active)):
            return party
        party = self.turn_ends(party, scene, seat)
        seats = tuple(each.but(done=True) if each.id == seat.id else each for each in self.of(party).seats)
        return self.change(party, scene, seats=seats, active="")

    def _begin_turn(self, party: Party, scene: Scene, identity: str) -> Party:
        party = self.change(party, scene, active=identity)
        return self.turn_starts(party, scene, self.of(party).seat(identity))

    def new_round(self, party: Party, scene: Scene) -> Party:
        """However the round was ended: here, on the Party tab or from a sheet."""
        party = self.round_ends(party, scene)
        seats = self.of(party).seats
        return self.change(party, scene, seats=tuple(each.but(done=False) if each.done else each for each in seats))
