"""The editors that a form is made of. Each has a `view` to place and a `read` that gives plain data."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from typing import Any, Protocol

from PySide6.QtWidgets import QComboBox, QLayout, QLineEdit, QWidget

from gritdesk_rules.model.errors import Refusal
from gritdesk_rules.text.language import shown, tr
from gritdesk_ui.widgets.inputs.controls import Select, Stepper, button, line_edit
from gritdesk_ui.widgets.layout import STRETCH, captioned, column, discard, grid, holder, row
from gritdesk_ui.widgets.text import Label

Offered = Sequence[tuple[str, Any]]
Options = Mapping[str, Offered]  # by field name, at any depth: what to offer in place of typing


class Editor(Protocol):
    @property
    def view(self) -> QWidget | QLayout: ...

    def read(self) -> Any: ...


@dataclass(frozen=True)
class Control:
    """One of Qt's own, or of `inputs`."""

    view: QWidget | QLayout
    getter: Callable[[], Any]

    def read(self) -> Any:
        return self.getter()


def select_keeping(title: str, offered: Offered, value: Any, letters: int = 8) -> Select[Any]:
    """A value that is no longer on offer stays in the list, so that saving does not change it."""
    options = list(offered)
    if value and value not in (each for _, each in options):
        options.append((str(value), value))
    select = Select(title, options, letters)
    select.set_value(value)
    return select


def focus_first_field(widget: QWidget) -> None:
    fields = (each for each in widget.findChildren(QWidget) if isinstance(each, QLineEdit | QComboBox))
    if field := next((each for each in fields if each.isVisibleTo(widget)), None):
        field.setFocus()


class ListEditor:
    def __init__(
        self,
        title: str,
        make: Callable[[Any], Editor],
        values: Sequence[Any],
        add_text: str = "",
        other_button: QWidget | None = None,
    ) -> None:
        self._title = title
        self._make = make
        self._lines = column()
        self._editors: dict[QWidget, Editor] = {}
        for value in values:
            self._add_line(value)
        more = button(add_text or tr("+ Add"), self.add, look="quiet", name=tr("Add to {list}", list=title))
        self.view = column(self._lines, row(other_button, more, STRETCH), gap=2)

    def add(self, value: Any = None) -> None:
        """A new line, ready to be typed in."""
        line = self._add_line(value)
        line.show()
        focus_first_field(line)

    def _add_line(self, value: Any) -> QWidget:
        editor = self._make(value)
        remove = button(tr("Remove"), look="quiet", name=tr("Remove from {list}", list=self._title))
        line = holder(row((editor.view, 1), column(remove, STRETCH)))
        remove.clicked.connect(partial(self._remove, line))
        self._editors[line] = editor
        self._lines.addWidget(line)
        return line

    def _remove(self, line: QWidget, _checked: bool = False) -> None:
        del self._editors[line]
        discard(line)

    def read(self) -> list[Any]:
        return [value for each in self._editors.values() if (value := each.read()) != ""]


class AmountsEditor:
    """A number for each of some names."""

    def __init__(self, offered: Offered, values: Mapping[str, int]) -> None:
        keys = dict.fromkeys([*(key for _, key in offered), *values])
        self._steppers = {key: Stepper(shown(key), values.get(key, 0), -20, 60) for key in keys}
        cells = [captioned(shown(key), row(stepper, STRETCH)) for key, stepper in self._steppers.items()]
        self.view = grid(cells, 5 if len(cells) % 5 == 0 else 4)

    def read(self) -> dict[str, int]:
        return {key: each.value() for key, each in self._steppers.items() if each.value()}


class DetailsEditor:
    """Labelled facts, such as "Weight: 2 kg"."""

    def __init__(self, title: str, values: Mapping[str, str]) -> None:
        self._list = ListEditor(title, self._pair, list(values.items()))
        self.view = self._list.view

    def _pair(self, pair: tuple[str, str] | None) -> Editor:
        label = line_edit(tr("Label"), pair[0] if pair else "", placeholder=tr("Label"))
        value = line_edit(tr("Value"), pair[1] if pair else "", placeholder=tr("Value"), limit=32_000)
        return Control(row((label, 1), (value, 2)), lambda: (label.text().strip(), value.text()))

    def read(self) -> dict[str, str]:
        pairs = [(label, value) for label, value in self._list.read() if label or value]
        if len(dict(pairs)) < len(pairs) or not all(label for label, _ in pairs):
            raise Refusal(tr("Give each detail a label of its own."))
        return dict(pairs)


class PairEditor:
    """Text of two names, each picked from a list."""

    def __init__(self, title: str, offered: Offered, joiner: str, value: str | None, optional: bool) -> None:
        first, _, second = (value or "").partition(joiner)
        self._joiner = joiner
        self._first = select_keeping(
            tr("{field}: first", field=title), [(tr("None"), ""), *offered] if optional else offered, first
        )
        self._second = select_keeping(tr("{field}: second", field=title), offered, second)
        if not second:
            self._second.setCurrentIndex(1)
        self.view = row((self._first, 1), Label(joiner.strip(), "bold"), (self._second, 1))

    def read(self) -> str:
        first = self._first.value()
        return f"{first}{self._joiner}{self._second.value()}" if first else ""
