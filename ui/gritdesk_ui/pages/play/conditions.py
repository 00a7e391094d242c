"""Conditions and adjusted numbers, each of which can be switched off and on."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

from PySide6.QtWidgets import QLayout, QWidget

from gritdesk_rules.actions import conditions
from gritdesk_rules.actions.scene import Scene
from gritdesk_rules.actions.typed_conditions import read_condition
from gritdesk_rules.model.documents import Character
from gritdesk_rules.model.errors import Refusal
from gritdesk_rules.model.rows import ConditionRow
from gritdesk_rules.text.language import tr
from gritdesk_rules.text.words import folded
from gritdesk_ui.binding.binder import Binder, Built
from gritdesk_ui.pages.play.adjusting import Adjustable, ask_to_change
from gritdesk_ui.pages.play.parts import ConditionHooks
from gritdesk_ui.widgets.inputs.completing import CompletingField
from gritdesk_ui.widgets.inputs.controls import Stepper, button, check_box
from gritdesk_ui.widgets.layout import STRETCH, column, row
from gritdesk_ui.widgets.text import Label, Paragraph, no_mnemonic, set_shown, set_tip

_LONGEST_NAME = 24
_ONE_LINE = 44  # letters


def condition_rows(
    bind: Binder[Any],
    hooks: ConditionHooks,
    adjustable: Adjustable,
    read: Callable[[Any], Sequence[ConditionRow]] = lambda character: character.conditions,
) -> QWidget:
    def rows(part: Binder[Any], now: Sequence[ConditionRow]) -> Built:
        return column(*(_row(part, hooks, adjustable, each) for each in now), gap=1) if now else None

    return bind.part(read, rows)


def _row(bind: Binder[Any], hooks: ConditionHooks, adjustable: Adjustable, condition: ConditionRow) -> QLayout:
    name = hooks.label(condition) if hooks.label else condition.shown_name
    title = f"{name} ×{condition.count}" if condition.count > 1 and "×" not in name else name
    switch = check_box("", condition.on, name=title, tip=tr("{condition}: switch it off or on", condition=title))
    switch.setText(no_mnemonic(title, _LONGEST_NAME))
    switch.setProperty("look", "strong")
    label = (
        tr("Switch off {condition}", condition=name) if condition.on else tr("Switch on {condition}", condition=name)
    )
    bind.on_click(switch, label, partial(conditions.switch_condition, identity=condition.id, on=not condition.on))
    moves = [
        bind.on_click(
            button(each.label, look="small", name=each.name, tip=each.tip), each.name or each.label, each.action
        )
        for each in hooks.moves(condition)
    ]
    change = button("…", look="bare", name=tr("Change {condition}", condition=name))
    change.clicked.connect(lambda: ask_to_change(bind, change, adjustable, condition))
    drop = button("×", look="bare", name=tr("Remove {condition}", condition=name), tip=tr("End it now."))
    bind.on_click(drop, drop.accessibleName(), partial(conditions.remove_condition, identity=condition.id))
    text = hooks.text(condition) if hooks.text else ""
    about = Paragraph(text or _text_of(condition, adjustable), tone="text" if condition.on else "muted")
    if about.text() and not moves and len(title) + len(about.text()) <= _ONE_LINE:
        return row(switch, (about, 1), change, drop, gap=2)
    under = row(about)
    under.setContentsMargins(22, 0, 0, 0)
    return column(row(switch, STRETCH, *moves, change, drop, gap=2), under, gap=0)


def _text_of(condition: ConditionRow, adjustable: Adjustable) -> str:
    effects = "; ".join(map(adjustable.effect_text, condition.all_effects()))
    description = condition.entry.shown_description if condition.entry else ""
    lasts = "" if condition.lasts == "until ended" else conditions.duration_text(condition)
    return " · ".join(filter(None, (effects, description, lasts)))


class ConditionList(QWidget):
    """With a field in which one is added by name: one of the game's, any other, or a ruling."""

    def __init__(self, bind: Binder[Any], hooks: ConditionHooks, adjustable: Adjustable | None = None) -> None:
        super().__init__()
        self._bind = bind
        self._hooks = hooks
        self._new = CompletingField(tr("New condition"), tr("Add a condition"), self._offered)
        set_tip(self._new, tr("Type its name, or a ruling such as +2 to attack for 3 rounds."))
        self._new.returnPressed.connect(self._add)
        self._new.textChanged.connect(self._show_buttons)
        self._x = Stepper(tr("Condition X"), 1, 1, 99)
        self._x_label = Label("X", "small", "muted")
        self._confirm = button(tr("Add"), self._add, look="tight", name=tr("Add the condition"))
        rows = condition_rows(bind, hooks, adjustable or Adjustable())
        self.setLayout(column(rows, row((self._new, 1), self._x_label, self._x, self._confirm, gap=3), gap=4))
        self._show_buttons()

    def _offered(self) -> list[tuple[str, str]]:
        entries = conditions.conditions_offered(self._bind.doc, self._bind.scene)
        return [(each.shown_name, each.shown_description or each.effects_text()) for each in entries]

    def _entry_called(self, name: str) -> Any:
        entries = conditions.conditions_offered(self._bind.doc, self._bind.scene)
        return next((each for each in entries if folded(name) in (folded(each.name), folded(each.shown_name))), None)

    def _show_buttons(self) -> None:
        text = self._new.text().strip()
        takes_x = bool(text and self._hooks.inflict and self._entry_called(text))
        set_shown(self._confirm, bool(text))
        set_shown(self._x, takes_x)
        set_shown(self._x_label, takes_x)

    def _add(self) -> None:
        if self._bind.do(
            tr("Add a condition"), partial(self._adding, self._new.text().strip(), self._x.value()), self._new
        ):
            self._new.finish()
            self._x.set_value(1)

    def _adding(self, text: str, x: int, character: Character, scene: Scene) -> Character:
        if not text:
            raise Refusal(tr("Type the condition's name first."))
        entry = self._entry_called(text)
        name, _, number = text.rpartition(" ")
        if not entry and self._hooks.inflict and number.isdecimal() and (entry := self._entry_called(name)):
            x = min(max(int(number[:3]), 1), 99)  # as in "Bleed 2"
        if entry and self._hooks.inflict:
            inflicted: Character = self._hooks.inflict(entry, x)(character, scene)
            return inflicted
        typed = conditions.condition_type(character).of(entry) if entry else read_condition(character, scene, text)
        return conditions.add_condition(character, scene, typed)
