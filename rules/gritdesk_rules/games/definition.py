"""The base of every game's `GAME`: its hooks, and the parts that it hands over."""

from typing import Any

from gritdesk_rules.advice.advisor import Advisor
from gritdesk_rules.combat.drop_in import DropIn
from gritdesk_rules.combat.forecast.tactics import Tactics
from gritdesk_rules.combat.referee import Referee
from gritdesk_rules.compare.fields import Aspects
from gritdesk_rules.games.interface import C, Game
from gritdesk_rules.model.documents import Character
from gritdesk_rules.sheet.readback.form import Form


class GameDefinition(Game[C]):
    referee: Referee[Any, Any]  # reached through `referee_of`
    drop_in: DropIn | None = None  # reached through `drop_in_lent_by`
    tactics: Tactics
    advisor: Advisor[Any]

    def lends_to(self, character: Character) -> bool:
        return self.drop_in is not None and self.drop_in.is_on(character)

    def read_form(self, form: Form[C]) -> None:
        """Read the game's own fields of a filled sheet. Fields that nobody reads are named as skipped."""
        return

    def read_addon_fields(self, form: Form[Any]) -> None:
        """As `read_form`, for what this game adds to a party or to a character of any game."""
        return

    def compared_fields(self) -> Aspects:
        """The fields of its character and addons that are compared together, or shown in words of their own.

        Any other is compared alone, under the title that its model declares.
        """
        return ()


def definition_of(game: Game[Any]) -> GameDefinition[Any]:
    assert isinstance(game, GameDefinition)
    return game
