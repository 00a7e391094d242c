"""How a forecast plays a game's fights. A game hands its `Tactics` over as `GAME.tactics`."""

from collections.abc import Callable, Mapping, Sequence
from importlib import import_module
from typing import Any

from gritdesk_rules.actions.scene import Scene
from gritdesk_rules.combat.context import ForecastContext, Style
from gritdesk_rules.combat.forecast.fight import Fight
from gritdesk_rules.model.documents import Party

NewFight = Callable[[ForecastContext], Fight[Any]]


class Tactics:
    statements: Mapping[Style, str] = {}  # what the page and the command line say about each style
    timed = False  # the party only has to last a chosen number of rounds

    def prepare(self, party: Party, scene: Scene, opponents: Sequence[Any]) -> NewFight:
        """Works out everyone's stats, once for all fights. The members come as `Referee.clear` leaves them.

        `opponents` has one of the game's opponent entries for each group of the plan.
        """
        raise NotImplementedError

    # For a game whose forecast still plays the stored encounter.

    statement = ""

    def next_turn(self, party: Party, scene: Scene) -> Party:
        raise NotImplementedError

    def attack(self, party: Party, scene: Scene, target: str) -> Party:
        raise NotImplementedError

    def has_actions_left(self, party: Party, scene: Scene) -> bool:
        return False

    def opening(self, party: Party, scene: Scene) -> Party:
        return party


def tactics_of(game: str) -> Tactics:
    handed = getattr(import_module(f"gritdesk_rules.games.{game}.game").GAME, "tactics", None)
    tactics: Tactics = handed or import_module(f"gritdesk_rules.games.{game}.combat.tactics").TACTICS
    return tactics
