"""Leads from a number on the sheet to its working and its adjustments."""

from typing import Any

from PySide6.QtWidgets import QWidget

from gritdesk_rules.actions import conditions
from gritdesk_rules.content.effects import Effect
from gritdesk_rules.model.errors import Refusal
from gritdesk_rules.model.rows import ConditionRow
from gritdesk_rules.text.language import tr
from gritdesk_ui.binding.binder import Binder
from gritdesk_ui.pages.play.adjusting import Adjustable, all_targets, ask_for_adjustment
from gritdesk_ui.pages.play.conditions import condition_rows
from gritdesk_ui.pages.play.parts import Number, SheetParts
from gritdesk_ui.widgets.reason_bubble import show_reason
from gritdesk_ui.widgets.text import Paragraph

_TRIAL_VALUES = (6, 8)  # each is both a number and a die


class Adjuster:
    def __init__(self, bind: Binder[Any], parts: SheetParts[Any]) -> None:
        self._bind = bind
        self._parts = parts
        self.adjustable = Adjustable(parts.target_names, parts.die_targets, self._can_be_set)

    def adjusted_targets(self, character: Any) -> set[str]:
        return {effect.to for each in character.conditions if each.on for effect in each.all_effects()}

    def open_for(self, number: Number, control: QWidget) -> None:
        if not number.targets:
            if number.working:
                show_reason(control, number.working, "text")
            return

        def reaching(character: Any) -> list[ConditionRow]:
            return [row for row in character.conditions if any(each.to in number.targets for each in row.all_effects())]

        def working(character: Any) -> str:
            same = (each for each in self._numbers(character) if (each.key, each.label) == (number.key, number.label))
            return next((each.working for each in same), "")

        bind = Binder(self._bind.desk, self._bind.doc)
        above = (
            bind.paragraph(working, "body", "text"),
            condition_rows(bind, self._parts.conditions, self.adjustable, reaching),
        )
        title = tr("Adjust {name}", name=number.label)
        dialog = ask_for_adjustment(bind, control, self.adjustable, title, number.targets, *above)
        bind.follow_changes(dialog)

    def open_for_any(self, control: QWidget) -> None:
        hint = Paragraph(tr("It shows in the working, the odds and on paper, and can be switched off and on."))
        targets = all_targets(self._bind.doc) or [
            each for number in self._numbers(self._bind.doc) for each in number.targets
        ]
        if targets:
            ask_for_adjustment(self._bind, control, self.adjustable, tr("Adjust a number"), targets, hint)
        else:
            show_reason(control, tr("There is no number to adjust yet."))

    def _numbers(self, character: Any) -> list[Number]:
        return [each for group in (*self._parts.numbers, *self._parts.arms) for each in group.read(character)]

    def _can_be_set(self, target: str) -> bool:
        """Tried out, since a group of rolls, such as all checks, has no value of its own to replace."""
        bind = self._bind
        game = bind.scene.game(bind.doc)
        shown = []
        for value in _TRIAL_VALUES:
            try:
                trial = conditions.adjust(bind.doc, bind.scene.fork(), Effect(to=target, set_to=value))
            except Refusal:
                return False
            shown.append((self._numbers(trial), list(game.build_numbers(trial, bind.scene.fork()))))
        return shown[0] != shown[1]
