"""The controls in which a roll is told what the GM says, and what the player declares."""

from collections.abc import Sequence
from functools import partial
from typing import Any

from PySide6.QtWidgets import QCheckBox, QLayout, QLineEdit, QWidget

from gritdesk_rules.text.language import tr
from gritdesk_ui import theme
from gritdesk_ui.binding.binder import Binder
from gritdesk_ui.pages.play.parts import Field
from gritdesk_ui.pages.play.told import Told
from gritdesk_ui.widgets.inputs.controls import Select, check_box, number_edit
from gritdesk_ui.widgets.layout import STRETCH, captioned, column, row
from gritdesk_ui.widgets.text import Label, set_tip


class ToldFields(QWidget):
    """What the GM says stands under its captions. The options stand in one line, beside theirs."""

    def __init__(self, bind: Binder[Any], told: Told, fields: Sequence[Field], *, from_gm: bool) -> None:
        super().__init__()
        self._bind = bind
        self._told = told
        self._from_gm = from_gm
        self._controls = {each.key: self._control(each) for each in fields}
        cells = [self._cell(each, self._controls[each.key]) for each in fields]
        self.setLayout(row(*((cell, 1) for cell in cells), gap=6) if from_gm else row(*cells, gap=10))
        told.used.connect(self._empty)

    def _cell(self, field: Field, control: QWidget) -> QLayout:
        if isinstance(control, QCheckBox):
            return column(STRETCH if self._from_gm else None, control)
        if self._from_gm:
            return captioned(field.label, control)
        return row(Label(field.label, "small", "muted"), control, gap=4)

    def _control(self, field: Field) -> QWidget:
        control: QWidget
        if field.switch:
            control = self._switch(field)
        elif field.choices:
            control = self._select(field)
        else:
            control = self._line(field)
        afterwards = field.after and isinstance(control, QLineEdit)
        how = tr("Type it before you roll, or afterwards and press Enter.") if afterwards else ""
        set_tip(control, "\n".join(filter(None, (field.tip, how))))
        return control

    def _switch(self, field: Field) -> QCheckBox:
        box = check_box(field.label)
        box.clicked.connect(lambda: self._picked(field, box, box.isChecked()))
        return box

    def _select(self, field: Field) -> Select[Any]:
        longest = max(len(label) for label, _ in self._told.choices(field.key))
        select: Select[Any] = Select(field.label, letters=4 if self._from_gm else min(longest, 11))
        select.setProperty("look", "tight")
        self._bind.watch(lambda _: self._told.choices(field.key), select.set_options)
        select.on_choice(partial(self._picked, field, select))
        return select

    def _line(self, field: Field) -> QLineEdit:
        line = number_edit(field.label, limit=60 if field.text else 12)
        if not self._from_gm:
            line.setFixedWidth(theme.px(72 if field.text else 44))
        line.setProperty("look", "tight")
        line.textEdited.connect(partial(self._told.set_value, field.key))
        line.returnPressed.connect(partial(self._told.tell_last_roll, line))
        return line

    def _picked(self, field: Field, control: QWidget, value: Any) -> None:
        """A pick has no Enter to follow it. What the GM says goes to the last roll, and an option to the next."""
        self._told.set_value(field.key, value)
        if self._from_gm and self._told.lacks(field.key):
            self._told.tell_last_roll(control)

    def _empty(self, keys: set[str]) -> None:
        for key in keys & self._controls.keys():
            control = self._controls[key]
            if isinstance(control, QCheckBox):
                control.setChecked(False)
            elif isinstance(control, Select):
                control.setCurrentIndex(0)
            elif isinstance(control, QLineEdit):
                control.setText("")  # after clear(), Ctrl+Z would bring the text back and undo nothing
