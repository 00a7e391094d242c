"""Everyone in a running encounter as a fighter, and the way back into the seats and the members' sheets."""

from gritdesk_rules.actions.scene import Scene
from gritdesk_rules.combat.drop_in import lent_tracks
from gritdesk_rules.games.dicepool import tables
from gritdesk_rules.games.dicepool.character import DicepoolCharacter
from gritdesk_rules.games.dicepool.combat import moves
from gritdesk_rules.games.dicepool.combat.characters import character_fighter, stored
from gritdesk_rules.games.dicepool.combat.fighter import Fighter
from gritdesk_rules.games.dicepool.combat.numbers import numbers_of
from gritdesk_rules.games.dicepool.combat.opponents import opponent_fighter
from gritdesk_rules.games.dicepool.combat.seats import Combatant, DicepoolEncounter
from gritdesk_rules.games.dicepool.combat.tokens import as_seat_ids, seat_names
from gritdesk_rules.model.documents import Party


class Lineup:
    """A fighter is made when it is first asked for, since a move involves only a few of those who are seated."""

    def __init__(self, party: Party, scene: Scene) -> None:
        self._party = party
        self._scene = scene
        self.names = seat_names(party, scene)
        self.encounter = party.addon(DicepoolEncounter)
        self.numbers = numbers_of(scene.rules(party))
        found = [scene.find(seat.id) for seat in self.encounter.seats if not seat.stats]
        self.members = {each.id: each for each in found if isinstance(each, DicepoolCharacter)}
        self.seats = {seat.id: seat for seat in self.encounter.seats if seat.stats or seat.id in self.members}
        self._tracks = lent_tracks(self.members.values(), scene.holding(party), tables.HIT_SCALE)
        self._engaged = [seat for seat in self.seats.values() if seat.engaging]
        self._fighters: dict[str, Fighter] = {}

    def fighter(self, identity: str) -> Fighter:
        if identity not in self._fighters:
            self._fighters[identity] = self._make_fighter(self.seats[identity])
        return self._fighters[identity]

    def everyone(self) -> list[Fighter]:
        return [self.fighter(each) for each in self.seats]

    def facing(self, target: str, joining: str = "") -> list[Fighter]:
        """Those whose seats are on the target, and one who is about to be."""
        found = [self.fighter(seat.id) for seat in self._engaged if seat.engaging == target and seat.id != joining]
        return [*found, self.fighter(joining)] if joining else found

    def attackers_on(self, target: str, joining: str = "") -> int:
        facing = self.facing(target, joining)
        return moves.attackers_on(self.fighter(target), facing, self._fighters.get(joining)) if facing else 0

    def _make_fighter(self, seat: Combatant) -> Fighter:
        if seat.stats:
            fighter = opponent_fighter(seat.id, self.names[seat.id], seat.stats, self.numbers.rules)
            fighter.hostile = seat.hostile
            fighter.exhaustion = seat.exhaustion
            fighter.tokens = seat.tokens
            fighter.insurance_used = seat.insurance_used
        else:
            hero = self.members[seat.id]
            fighter = character_fighter(hero, self._scene.rules(hero), self._tracks.of(hero.id))
        if fighter.tokens:
            fighter.tokens = as_seat_ids(fighter.tokens, seat.id, self.names)
        # Format 2 kept these three on a member's seat too.
        fighter.aiming |= seat.aiming
        fighter.braced |= seat.braced
        fighter.feinted = max(fighter.feinted, seat.feinted)
        fighter.actions = seat.actions
        fighter.engaging = seat.engaging
        fighter.outnumbered_rounds = seat.outnumbered_rounds
        fighter.large = seat.large
        return fighter

    def store(self) -> Party:
        """Puts the members who have changed, and returns the party."""
        scene = self._scene
        for identity in [each for each in self.members if each in self._fighters]:
            hero = scene.get(identity, DicepoolCharacter)
            if (after := stored(hero, scene.rules(hero), self._fighters[identity])) is not hero:
                scene.put(after)
        seats = tuple(self._seat(each) if each.id in self._fighters else each for each in self.encounter.seats)
        party = self._party
        if any(new is not old for new, old in zip(seats, self.encounter.seats, strict=True)):
            party = party.with_addon(self.encounter.but(seats=seats))
        return self._tracks.store(party, scene)

    def _seat(self, seat: Combatant) -> Combatant:
        fighter = self._fighters[seat.id]
        fields = ["actions", "engaging", "outnumbered_rounds"]
        now: dict[str, object] = {"aiming": False, "braced": False, "feinted": 0}
        if seat.stats:
            fields += ["exhaustion", "tokens", "insurance_used", "aiming", "braced", "feinted"]
            if (fighter.weapon, fighter.armor) != (seat.stats.weapon, seat.stats.armor):
                now["stats"] = seat.stats.but(weapon=fighter.weapon, armor=fighter.armor)
        now |= {field: getattr(fighter, field) for field in fields}
        changes = {field: value for field, value in now.items() if value != getattr(seat, field)}
        return seat.but(**changes) if changes else seat


def lineup_to_read(party: Party, scene: Scene) -> Lineup:
    """Shared by all that a page asks, so nothing in it may be changed."""
    return scene.remembered(("dicepool lineup", id(party)), lambda: Lineup(party, scene))
