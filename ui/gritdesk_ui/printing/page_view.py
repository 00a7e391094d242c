"""The preview's pages side by side, on which a section can be dragged to another place."""

from collections.abc import Sequence
from dataclasses import dataclass

from PySide6.QtCore import QPoint, QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QColor, QContextMenuEvent, QImage, QMouseEvent, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QApplication, QWidget

from gritdesk_ui import theme
from gritdesk_ui.printing.drawing import Region

PAGE_GAP = 10
_MARKER = "#1565c0"  # on paper, which is white in every theme


@dataclass(frozen=True)
class _Drop:
    target: Region
    after: bool


class PageView(QWidget):
    dropped = Signal(str, str, bool)  # the section, the one that it was dropped on, and whether it goes after that
    menu_wanted = Signal(str, QPoint)

    def __init__(self) -> None:
        super().__init__()
        self._pictures: list[QImage] = []
        self._regions: Sequence[Sequence[Region]] = ()
        self._hovered: Region | None = None
        self._held: Region | None = None
        self._pressed_at = QPointF()
        self._pointer: QPointF | None = None  # while dragging
        self.setMouseTracking(True)

    def show_pictures(self, pictures: list[QImage], regions: Sequence[Sequence[Region]] = ()) -> None:
        """A page's regions are in shares of its width and height."""
        self._pictures = pictures
        self._regions = regions
        self._hovered = None
        self.setMinimumHeight(round(pictures[0].deviceIndependentSize().height()) + 2)
        self.update()

    def _papers(self) -> list[QRectF]:
        sizes = [each.deviceIndependentSize() for each in self._pictures]
        x = (self.width() + PAGE_GAP - sum(each.width() + PAGE_GAP for each in sizes)) // 2
        papers = []
        for size in sizes:
            papers.append(QRectF(QPointF(x, 1), size))
            x += size.width() + PAGE_GAP
        return papers

    def regions(self) -> list[Region]:
        """In this widget's coordinates."""
        found = []
        for paper, regions in zip(self._papers(), self._regions, strict=False):
            for each in regions:
                area = each.area
                corner = paper.topLeft() + QPointF(area.left() * paper.width(), area.top() * paper.height())
                size = (area.width() * paper.width(), area.height() * paper.height())
                found.append(Region(each.key, QRectF(corner.x(), corner.y(), *size)))
        return found

    def _region_at(self, point: QPointF) -> Region | None:
        return next((each for each in self.regions() if each.area.contains(point)), None)

    def _drop(self) -> _Drop | None:
        """Beside the nearest section of the page under the pointer. Off the pages, a drag is given up."""
        point = self._pointer
        paper = next((each for each in self._papers() if point is not None and each.contains(point)), None)
        near = [each for each in self.regions() if paper and paper.intersects(each.area)]
        if point is None or not near or not self._held:
            return None
        target = min(near, key=lambda each: _distance(each.area, point))
        return None if target.key == self._held.key else _Drop(target, point.y() > target.area.center().y())

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._held = self._region_at(event.position()) if event.button() == Qt.MouseButton.LeftButton else None
        self._pressed_at = event.position()

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if not self._held:
            self._hover(self._region_at(event.position()))
        elif (
            self._pointer or (event.position() - self._pressed_at).manhattanLength() >= QApplication.startDragDistance()
        ):
            self._pointer = event.position()
            self.setCursor(Qt.CursorShape.ClosedHandCursor)
            self.update()

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        held = self._held
        drop = self._drop()
        self._held = None
        self._pointer = None
        self._hover(None)
        self.update()
        if held and drop:
            self.dropped.emit(held.key, drop.target.key, drop.after)

    def leaveEvent(self, event: object) -> None:
        self._hover(None)

    def contextMenuEvent(self, event: QContextMenuEvent) -> None:
        if region := self._region_at(QPointF(event.pos())):
            self.menu_wanted.emit(region.key, event.globalPos())

    def _hover(self, region: Region | None) -> None:
        self.setCursor(Qt.CursorShape.OpenHandCursor if region else Qt.CursorShape.ArrowCursor)
        if region != self._hovered:
            self._hovered = region
            self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setPen(theme.colour("rim"))
            for paper, picture in zip(self._papers(), self._pictures, strict=True):
                painter.drawImage(paper.topLeft(), picture)
                painter.drawRect(paper.adjusted(-1, -1, 0, 0))
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            if chosen := self._held or self._hovered:
                painter.setPen(QPen(QColor(_MARKER), 1.5, Qt.PenStyle.DashLine))
                for each in (each for each in self.regions() if each.key == chosen.key):
                    painter.drawRoundedRect(each.area.adjusted(-2, -2, 2, 2), 3, 3)
            if self._held and self._pointer:
                self._paint_drag(painter, self._held.area.translated(self._pointer - self._pressed_at))

    def _paint_drag(self, painter: QPainter, moved: QRectF) -> None:
        wash = QColor(_MARKER)
        wash.setAlpha(45)
        painter.fillRect(moved, wash)
        if drop := self._drop():
            area = drop.target.area
            y = area.bottom() + 2 if drop.after else area.top() - 2
            painter.setPen(QPen(QColor(_MARKER), 4, c=Qt.PenCapStyle.RoundCap))
            painter.drawLine(QPointF(area.left(), y), QPointF(area.right(), y))


def _distance(area: QRectF, point: QPointF) -> float:
    across = max(area.left() - point.x(), 0, point.x() - area.right())
    down = max(area.top() - point.y(), 0, point.y() - area.bottom())
    return across + down
