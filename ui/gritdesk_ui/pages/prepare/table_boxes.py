"""In the bestiary: an opponent that is picked or rolled from a game's tables."""

from collections.abc import Callable
from random import Random

from PySide6.QtWidgets import QWidget

from gritdesk_rules.combat.display import OpponentTables
from gritdesk_rules.content.entries import Content
from gritdesk_rules.text.language import tr
from gritdesk_ui.widgets.inputs.controls import Select, button
from gritdesk_ui.widgets.layout import STRETCH, captioned, column, row
from gritdesk_ui.widgets.text import Paragraph


class TableBoxes(QWidget):
    def __init__(self, tables: OpponentTables, random: Random, changed: Callable[[], None]) -> None:
        super().__init__()
        self._tables = tables
        self._random = random
        self._changed = changed
        self._boxes: list[Select[str]] = []
        lines = []
        for name, rows in tables.tables:
            # The numbers are the faces of a real die.
            box = Select(name, [(f"{face}: {text}", key) for face, (text, key) in enumerate(rows, start=1)])
            box.on_choice(lambda _: changed())
            self._boxes.append(box)
            lines.append(captioned(f"{name} (d{len(rows)})", box))
        roll = button(tr("Roll on the tables"), self._roll)
        self.setLayout(column(Paragraph(tables.hint, "body"), *lines, row(roll, STRETCH), STRETCH, gap=8))

    def opponent(self) -> Content:
        return self._tables.make(*(each.value() for each in self._boxes))

    def _roll(self) -> None:
        for box, (_, rows) in zip(self._boxes, self._tables.tables, strict=True):
            box.set_value(self._random.choice(rows)[1])
        self._changed()
