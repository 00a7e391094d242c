"""A value out of a maximum, as a row of segments."""

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from gritdesk_ui import theme


class Meter(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self._value = 0
        self._maximum = 1

    def show_value(self, value: tuple[int, int]) -> None:
        self._value, self._maximum = value
        self.update()

    def sizeHint(self) -> QSize:
        return QSize(60, 12)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(Qt.PenStyle.NoPen)
            count = min(60, max(1, self._value, self._maximum))
            step = (self.width() - 4) / count
            for index in range(count):
                tone = "line" if index >= self._value else "accent" if index < self._maximum else "bad"
                painter.setBrush(theme.colour(tone))
                painter.drawRoundedRect(QRectF(index * step, self.height() / 2 - 4, step - 2, 8), 2, 2)
