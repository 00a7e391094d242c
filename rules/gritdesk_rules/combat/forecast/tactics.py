"""How a forecast plays a game's fights. A game hands its `Tactics` over as `GAME.tactics`."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Collection, Mapping, Sequence
from typing import Any

from gritdesk_rules.actions.scene import Scene
from gritdesk_rules.combat.context import ForecastContext, Style
from gritdesk_rules.combat.forecast.fight import Fight
from gritdesk_rules.model.documents import Party

NewFight = Callable[[ForecastContext], Fight[Any]]


class Tactics(ABC):
    statements: Mapping[Style, str]  # what the page and the command line say about each style
    timed_styles: Collection[Style] = ()  # with these the party only has to last a chosen number of rounds

    @abstractmethod
    def prepare(self, party: Party, scene: Scene, opponents: Sequence[Any]) -> NewFight:
        """Works out everyone's stats, once for all fights. The members come as `Referee.clear` leaves them.

        `opponents` has one of the game's opponent entries for each group of the plan.
        """

    def reserve(self, party: Party, scene: Scene) -> int:
        """In a game whose fights are judged by what they cost: how much of that the party can hold. Otherwise 0."""
        return 0
