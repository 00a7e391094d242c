"""A pool of points, drawn as a bar that can be clicked."""

from PySide6.QtCore import QLineF, QRectF, Qt, Signal
from PySide6.QtGui import QKeyEvent, QMouseEvent, QPainter, QPainterPath, QPen

from gritdesk_ui import theme
from gritdesk_ui.widgets.text import RIGHT, draw_text, text_width
from gritdesk_ui.widgets.trackers import Target

_NARROWEST_CELL = 6  # pixels; notches closer than this only shimmer


class PoolBar(Target[tuple[int, int]]):
    """Its look is the points and their maximum. A click or an arrow key asks for a new value."""

    edited = Signal(int)

    def __init__(self, name: str, tone: str = "accent", height: int = 28) -> None:
        super().__init__(name, (0, 1), 120, height, wide=True)
        self._tone = tone

    def _cells(self) -> int:
        return max(1, *self.look)

    def _bar(self) -> QRectF:
        return QRectF(self.rect()).adjusted(2, 4, -text_width("000/00", "number") - 2, -4)

    def draw(self, painter: QPainter, area: QRectF) -> None:
        points, maximum = self.look
        bar = self._bar()
        cell = bar.width() / self._cells()
        outline = QPainterPath()
        outline.addRoundedRect(bar, 5, 5)
        painter.save()
        painter.setClipPath(outline)
        painter.fillRect(bar, theme.tint(self._tone, 0.16))
        painter.fillRect(QRectF(bar.left(), bar.top(), cell * points, bar.height()), theme.colour(self._tone))
        if points > maximum:
            painter.fillRect(bar.adjusted(cell * maximum, 0, 0, 0), theme.colour("warn"))
        painter.setPen(QPen(theme.colour("card"), 1))
        left, top, bottom = bar.left(), bar.top(), bar.bottom()
        notches = range(1, self._cells() if cell >= _NARROWEST_CELL else 0)
        painter.drawLines([QLineF(x := round(left + cell * index) + 0.5, top, x, bottom) for index in notches])
        painter.restore()
        limit = f"/{maximum}"
        draw_text(painter, area.adjusted(0, 4, -4, 0), limit, "bold", "muted", RIGHT)
        draw_text(
            painter, area.adjusted(0, 0, -text_width(limit, "bold") - 4, 0), str(points), "number", self._tone, RIGHT
        )

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        super().mouseReleaseEvent(event)
        bar = self._bar()
        if event.button() == Qt.MouseButton.LeftButton and bar.adjusted(-2, -4, 0, 4).contains(event.position()):
            share = max(0.0, event.position().x() - bar.left()) / bar.width()
            cell = min(int(share * self._cells()) + 1, self._cells())
            # The last filled cell empties, as a check box would.
            self.edited.emit(cell - 1 if cell == self.look[0] else cell)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        change = {Qt.Key.Key_Left: -1, Qt.Key.Key_Down: -1, Qt.Key.Key_Right: 1, Qt.Key.Key_Up: 1}
        if step := change.get(Qt.Key(event.key())):
            self.edited.emit(max(0, self.look[0] + step))
        else:
            super().keyPressEvent(event)
