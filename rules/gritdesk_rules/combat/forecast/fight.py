"""One fight of a forecast, on flat fighters: its order of turns, and whom each attacks."""

from abc import ABC, abstractmethod
from collections.abc import Mapping
from operator import attrgetter
from typing import Generic, NamedTuple, Protocol, TypeVar

from gritdesk_rules.combat.context import ForecastContext


class Fighter(Protocol):
    """A game's own mutable class: stats that never change in a fight, and the state that does."""

    @property
    def id(self) -> str:
        """Their seat's."""

    @property
    def hostile(self) -> bool: ...

    @property
    def is_out(self) -> bool:
        """Asked of everyone after every action, so it must be cheap."""

    @property
    def endurance(self) -> int:
        """The points left before they are out. Sensible tactics attack whoever has the fewest."""


class Cost(NamedTuple):
    """Something that a fight uses up."""

    key: str  # in the command line's JSON
    label: str


F = TypeVar("F", bound=Fighter)
_ENDURANCE = attrgetter("endurance")


class Fight(ABC, Generic[F]):
    """The order of turns is that of `Referee`, and so are the names of the steps that a game can override."""

    turns_can_harm = True  # whether `turn_starts` or `turn_ends` can put anyone out. False saves time.

    def __init__(self, members: list[F], context: ForecastContext) -> None:
        self.context = context
        self.members = members
        self.fighters = list(members)  # in turn order
        self.standing = list(members)  # those of them who were not out after the last action
        self.sides: dict[bool, list[F]] = {False: list(members), True: []}  # the standing, by whether they are hostile
        self.active: F | None = None
        self.done: set[str] = set()  # who has had this round's turn
        self.targets: dict[str, F] = {}  # by attacker
        self.fallen: set[str] = set()  # who has been out at any time
        self.round = 1

    # What each game decides

    @abstractmethod
    def opponent(self, group: int, identity: str) -> F:
        """An unhurt fighter of the opponent at this place among those that `Tactics.prepare` was given."""

    @abstractmethod
    def act(self, actor: F, target: F) -> bool:
        """One action, which need not be an attack on the target. Says whether the turn has room for another."""

    @abstractmethod
    def costs(self) -> Mapping[Cost, int]:
        """What the whole party has used up since the fight began."""

    def opening(self) -> None:
        """When everyone is seated, and again after each group of reinforcements."""
        return

    def turn_starts(self, fighter: F) -> None:
        return

    def turn_ends(self, fighter: F) -> None:
        return

    def round_ends(self) -> None:
        """The members' own upkeep, a lent track's, and then the encounter's."""
        return

    def next_fighter(self) -> F | None:
        """The first who has yet to act this round."""
        for each in self.fighters:
            if each.id not in self.done and not each.is_out:
                return each
        return None

    def choose_target(self, actor: F, enemies: list[F]) -> F:
        return self.weakest(enemies) if self.context.sensible else self.paired(actor, enemies)

    # Targets

    def weakest(self, enemies: list[F]) -> F:
        return min(enemies, key=_ENDURANCE)

    def paired(self, actor: F, enemies: list[F]) -> F:
        """The same enemy until they fall; then one whom the fewest are fighting."""
        target = self.targets.get(actor.id)
        if target is not None and any(each is target for each in enemies):
            return target
        engaged = [self.targets[each.id].id for each in self.standing if each.id in self.targets]
        shuffled = list(enemies)
        self.context.random.shuffle(shuffled)
        return min(shuffled, key=lambda each: engaged.count(each.id))

    # Turns

    def seat(self, group: int, count: int) -> None:
        for _ in range(count):
            number = len(self.fighters) - len(self.members) + 1
            self.fighters.append(self.opponent(group, f"#{number}"))

    def take_stock(self) -> None:
        standing = [each for each in self.fighters if not each.is_out]
        if standing != self.standing:
            self.standing = standing
            self.sides = {side: [each for each in standing if each.hostile is side] for side in (False, True)}
        if len(self.standing) < len(self.fighters):
            self.fallen.update([each.id for each in self.members if each.is_out])

    def next_turn(self) -> None:
        self.finish_turn()
        fighter = self.next_fighter()
        if fighter is None:
            self.end_round()
            fighter = self.next_fighter()
        if fighter is not None:
            self.active = fighter
            self.turn_starts(fighter)

    def finish_turn(self) -> None:
        if self.active is not None:
            self.turn_ends(self.active)
            self.done.add(self.active.id)
            self.active = None

    def end_round(self) -> None:
        self.finish_turn()
        self.round += 1
        self.round_ends()
        self.done.clear()

    def take_turn(self) -> None:
        actor = self.active
        if actor is None:
            return
        while enemies := self.sides[not actor.hostile]:
            target = self.targets[actor.id] = self.choose_target(actor, enemies)
            goes_on = self.act(actor, target)
            self.take_stock()
            if not goes_on:
                break
