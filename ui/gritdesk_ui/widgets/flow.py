"""Buttons in as many rows as they need."""

from collections.abc import Sequence

from PySide6.QtCore import QSize
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QHBoxLayout, QLayout, QWidget

from gritdesk_ui.widgets.accessibility.tab_order import as_group
from gritdesk_ui.widgets.layout import column, row

_GAP = 3


class Flow(QWidget):
    """Each row is filled from edge to edge. All the buttons are one stop for the Tab key."""

    def __init__(self, buttons: Sequence[QWidget]) -> None:
        super().__init__()
        self._buttons = buttons
        self._places = [0] * len(buttons)
        self._rows: list[QHBoxLayout] = [row(*buttons, gap=_GAP)]
        self._column = column(*self._rows, gap=_GAP)
        self._column.setSizeConstraint(QLayout.SizeConstraint.SetNoConstraint)
        self.setLayout(self._column)
        as_group(self)

    def minimumSizeHint(self) -> QSize:
        return QSize(max(each.sizeHint().width() for each in self._buttons), self._column.minimumSize().height())

    def sizeHint(self) -> QSize:
        return self.minimumSizeHint()

    def resizeEvent(self, event: QResizeEvent) -> None:
        if (places := self._break_into_rows()) == self._places:
            return
        while len(self._rows) <= places[-1]:
            self._rows.append(row(gap=_GAP))
            self._column.addLayout(self._rows[-1])
        for control, old, new in zip(self._buttons, self._places, places, strict=True):
            self._rows[old].removeWidget(control)
            self._rows[new].addWidget(control)
        self._places = places
        self.updateGeometry()

    def _break_into_rows(self) -> list[int]:
        """The row of each button."""
        places = []
        place = 0
        used = 0
        for control in self._buttons:
            width = control.sizeHint().width()
            if used and used + width > self.width():
                place += 1
                used = 0
            used += width + _GAP
            places.append(place)
        return places
