"""Two columns, which stand one above the other where they do not fit side by side."""

from collections.abc import Iterable

from PySide6.QtCore import QSize
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QBoxLayout, QWidget

from gritdesk_ui.widgets.layout import GAP, STRETCH, Part, column, holder, row


class TwoColumns(QWidget):
    def __init__(self, left: Iterable[Part], right: Iterable[Part], shares: tuple[int, int] = (1, 1)) -> None:
        super().__init__()
        self._sides = [holder(column(*side, STRETCH, gap=GAP)) for side in (left, right)]
        self._shares = shares
        self._box = row(*zip(self._sides, shares, strict=True), gap=GAP)
        self.setLayout(self._box)

    def _needed_widths(self) -> list[int]:
        return [side.minimumSizeHint().width() for side in self._sides]

    def minimumSizeHint(self) -> QSize:
        return QSize(max(self._needed_widths()), self._box.minimumSize().height())

    def resizeEvent(self, event: QResizeEvent) -> None:
        beside = self.width() >= sum(self._needed_widths()) + GAP
        direction = QBoxLayout.Direction.LeftToRight if beside else QBoxLayout.Direction.TopToBottom
        if direction != self._box.direction():
            self._box.setDirection(direction)
            for index, share in enumerate(self._shares):
                self._box.setStretch(index, share if beside else index)
