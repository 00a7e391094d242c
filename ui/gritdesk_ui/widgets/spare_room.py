"""Something to show only where a page has room to spare."""

from collections.abc import Callable

from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QLayout, QSizePolicy, QWidget

from gritdesk_ui import theme
from gritdesk_ui.widgets.layout import column


class SpareRoom(QWidget):
    """It asks for no room itself. Its content is built when it first has the `least` height."""

    def __init__(self, build: Callable[[], QWidget], least: int) -> None:
        super().__init__()
        self._build = build
        self._least = least
        self._content: QWidget | None = None
        self._column = column()
        self._column.setSizeConstraint(QLayout.SizeConstraint.SetNoConstraint)
        self.setLayout(self._column)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)

    def hasHeightForWidth(self) -> bool:
        return False

    def resizeEvent(self, event: QResizeEvent) -> None:
        fits = self.height() >= theme.px(self._least)
        if fits and not self._content:
            self._content = self._build()
            self._column.addWidget(self._content)
        if self._content:
            self._content.setVisible(fits)
