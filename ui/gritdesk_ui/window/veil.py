"""Dims the page while a question waits for its answer."""

from PySide6.QtCore import QPoint, QRect, Qt, QTimer, Signal
from PySide6.QtGui import QColor, QMouseEvent, QPainter, QPaintEvent, QRegion
from PySide6.QtWidgets import QWidget

from gritdesk_ui import theme

_DELAY = 60  # milliseconds; the question is painted first, and one that follows another does not flicker
_OPACITY = 0.62


class Veil(QWidget):
    """A widget with the property `stays_clear` shows through, since it has the dice that have fallen so far."""

    clicked = Signal()

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self._page: QWidget | None = None
        self._timer = QTimer(self, singleShot=True, interval=_DELAY)
        self._timer.timeout.connect(self._follow_page)
        self.setCursor(Qt.CursorShape.ForbiddenCursor)
        self.hide()

    def cover(self, page: QWidget | None) -> None:
        self._page = page
        if page:
            self._timer.start()
        else:
            self._timer.stop()
            self.hide()

    def _follow_page(self) -> None:
        if self._page and (parent := self.parentWidget()):
            self.setGeometry(QRect(self._page.mapTo(parent, QPoint()), self._page.size()))
            self.show()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self.clicked.emit()

    def paintEvent(self, event: QPaintEvent) -> None:
        if not (page := self._page):
            return
        dimmed = QRegion(self.rect())
        for each in page.findChildren(QWidget):
            if each.property("stays_clear"):
                dimmed -= each.visibleRegion().translated(each.mapTo(page, QPoint()))
        colour = QColor(theme.colour("side"))
        colour.setAlphaF(_OPACITY)
        with QPainter(self) as painter:
            painter.setClipRegion(dimmed)
            painter.fillRect(self.rect(), colour)
