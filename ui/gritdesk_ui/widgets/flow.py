"""Buttons in as many rows as they need."""

from collections.abc import Sequence

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QHBoxLayout, QLayout, QWidget

from gritdesk_ui.widgets.accessibility.tab_order import as_group
from gritdesk_ui.widgets.layout import column, row

_GAP = 3
_STEP = 16


class Flow(QWidget):
    """The rows are about as full as each other. All the buttons are one stop for the Tab key."""

    def __init__(self, buttons: Sequence[QWidget], filled: bool = True) -> None:
        super().__init__()
        self._buttons = buttons
        self._alignment = Qt.AlignmentFlag(0) if filled else Qt.AlignmentFlag.AlignLeft
        self._places = [0] * len(buttons)
        self._rows: list[QHBoxLayout] = [row(*buttons, gap=_GAP)]
        self._rows[0].setAlignment(self._alignment)
        self._column = column(*self._rows, gap=_GAP)
        self._column.setSizeConstraint(QLayout.SizeConstraint.SetNoConstraint)
        self.setLayout(self._column)
        as_group(self)

    def minimumSizeHint(self) -> QSize:
        return QSize(max(each.sizeHint().width() for each in self._buttons), self._column.minimumSize().height())

    def sizeHint(self) -> QSize:
        return self.minimumSizeHint()

    def resizeEvent(self, event: QResizeEvent) -> None:
        if (places := self._balanced_rows()) == self._places:
            return
        while len(self._rows) <= places[-1]:
            self._rows.append(row(gap=_GAP))
            self._rows[-1].setAlignment(self._alignment)
            self._column.addLayout(self._rows[-1])
        for control, old, new in zip(self._buttons, self._places, places, strict=True):
            self._rows[old].removeWidget(control)
            self._rows[new].addWidget(control)
        self._places = places
        self.updateGeometry()

    def _balanced_rows(self) -> list[int]:
        """As narrow as they can be without needing one more."""
        places = self._break_into_rows(self.width())
        for width in range(self.width() - _STEP, 0, -_STEP):
            if (narrower := self._break_into_rows(width))[-1] > places[-1] or not places[-1]:
                break
            places = narrower
        return places

    def _break_into_rows(self, room: int) -> list[int]:
        """The row of each button."""
        places = []
        place = 0
        used = 0
        for control in self._buttons:
            width = control.sizeHint().width()
            if used and used + width > room:
                place += 1
                used = 0
            used += width + _GAP
            places.append(place)
        return places
