"""A value out of a maximum, as a row of segments."""

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from gritdesk_ui import theme

_MOST_SEGMENTS = 60


class Meter(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self._value = 0
        self._maximum = 1

    def show_value(self, value: tuple[int, int]) -> None:
        before = self._tones()
        self._value, self._maximum = value
        after = self._tones()
        if len(after) != len(before):
            self.update()
            return
        for index, tone in enumerate(after):
            if tone != before[index]:
                self.update(self._segment(index, len(after)).toAlignedRect())

    def _tones(self) -> list[str]:
        count = min(_MOST_SEGMENTS, max(1, self._value, self._maximum))
        return ["line" if each >= self._value else "accent" if each < self._maximum else "bad" for each in range(count)]

    def _segment(self, index: int, count: int) -> QRectF:
        step = (self.width() - 4) / count
        return QRectF(index * step, self.height() / 2 - 4, step - 2, 8).normalized()

    def sizeHint(self) -> QSize:
        return QSize(60, 12)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(Qt.PenStyle.NoPen)
            tones = self._tones()
            dirty = QRectF(event.rect())
            for index, tone in enumerate(tones):
                if dirty.intersects(segment := self._segment(index, len(tones))):
                    painter.setBrush(theme.colour(tone))
                    painter.drawRoundedRect(segment, 2, 2)
