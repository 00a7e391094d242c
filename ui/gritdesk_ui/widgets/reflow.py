"""Cards in as many columns as fit."""

from collections.abc import Sequence

from PySide6.QtCore import QSize
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QLayout, QWidget

from gritdesk_ui.widgets.layout import grid

_GAP = 4


class Reflow(QWidget):
    def __init__(self, cards: Sequence[QWidget], narrowest: int) -> None:
        super().__init__()
        self._cards = cards
        self._narrowest = narrowest
        self._most_across = max(2, len(cards))
        self._across = min(4, self._most_across)
        self._grid = grid(cards, self._across, _GAP)
        self._grid.setSizeConstraint(QLayout.SizeConstraint.SetNoConstraint)
        self.setLayout(self._grid)
        self.setMinimumWidth(narrowest)

    def minimumSizeHint(self) -> QSize:
        return QSize(self._narrowest, super().minimumSizeHint().height())

    def resizeEvent(self, event: QResizeEvent) -> None:
        across = max(1, min((self.width() + _GAP) // (self._narrowest + _GAP), self._most_across))
        if across != self._across:
            for index in range(max(across, self._across)):
                self._grid.setColumnStretch(index, int(index < across))
            self._across = across
            for index, card in enumerate(self._cards):
                self._grid.addWidget(card, *divmod(index, across))
