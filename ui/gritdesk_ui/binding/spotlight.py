"""Who is picked in an encounter. It is not stored, and each combatant has a pick of their own."""

from collections.abc import Callable, Sequence
from typing import Any

from PySide6.QtWidgets import QWidget

from gritdesk_rules.combat.referee import Referee
from gritdesk_rules.dice.odds import Chance
from gritdesk_rules.model.documents import Party
from gritdesk_rules.text.language import tr
from gritdesk_ui.binding.binder import Binder
from gritdesk_ui.widgets.layout import on_card


class Spotlight:
    def __init__(self, bind: Binder[Party], referee: Referee[Any, Any]) -> None:
        self.referee = referee
        self._bind = bind
        self._picks: dict[str, str] = {}  # by who was acting
        self._shown = bind.once(self._find_shown)
        self._target = bind.once(self._find_target)

    def pick(self, identity: str) -> None:
        self._picks[self.referee.of(self._bind.doc).active] = identity
        self._bind.refresh()

    def shown(self) -> str:
        """Whose trackers are in view: whoever was clicked, or else the target."""
        return self._shown(self._bind.doc)

    def _find_shown(self, party: Party) -> str:
        encounter = self.referee.of(party)
        picked = self._picks.get(encounter.active, "")
        return picked if encounter.find(picked) else self.target()

    def target(self) -> str:
        return self._target(self._bind.doc)

    def _find_target(self, party: Party) -> str:
        """Whoever was clicked; or else the target that a forecast assumes."""
        encounter = self.referee.of(party)
        if not (actor := encounter.find(encounter.active)):
            return ""
        if (picked := self._picks.get(actor.id, "")) != actor.id and encounter.find(picked):
            return picked
        return self.referee.default_target(party, self._bind.scene, actor)

    def heading(self) -> QWidget:
        return on_card(self._bind.label(self._who_on_whom, "heading"))

    def _who_on_whom(self, party: Party) -> str:
        encounter = self.referee.of(party)
        seats = filter(None, map(encounter.find, (encounter.active, self.target())))
        names = " → ".join(self.referee.name(each, self._bind.scene) for each in seats)
        return names or tr("Waiting for a turn")

    def odds(
        self, read: Callable[[Party], Sequence[Chance]], within: Binder[Party] | None = None, **size: int
    ) -> QWidget:
        return on_card((within or self._bind).odds(read, tr("Chances"), **size))
