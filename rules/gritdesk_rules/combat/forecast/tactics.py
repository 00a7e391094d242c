"""How a forecast plays a game's fights. Each game's `tactics` module has a `TACTICS`."""

from abc import ABC, abstractmethod
from importlib import import_module
from importlib.util import find_spec

from gritdesk_rules.actions.scene import Scene
from gritdesk_rules.model.documents import Party
from gritdesk_rules.model.errors import Refusal
from gritdesk_rules.text.language import tr


class Tactics(ABC):
    """Only chooses among the game's own actions. Every question that those ask gets its first answer."""

    statement: str  # what the page and the command line say about them
    timed = False  # the party only has to last a chosen number of rounds

    @abstractmethod
    def next_turn(self, party: Party, scene: Scene) -> Party: ...

    @abstractmethod
    def attack(self, party: Party, scene: Scene, target: str) -> Party:
        """One action of the one whose turn it is. A refusal ends the turn."""

    def has_actions_left(self, party: Party, scene: Scene) -> bool:
        """After an attack."""
        return False

    def opening(self, party: Party, scene: Scene) -> Party:
        """When everyone is seated, and again after reinforcements."""
        return party


def tactics_of(game: str) -> Tactics:
    module = f"gritdesk_rules.games.{game}.combat.tactics"
    if not find_spec(module):
        raise Refusal(tr("This game has no forecast."))
    tactics: Tactics = import_module(module).TACTICS
    return tactics
