"""A pool, drawn as its dice."""

from functools import lru_cache

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPen, QPixmap

from gritdesk_ui import theme
from gritdesk_ui.widgets.die_shapes import draw_pips

_MOST_DRAWN = 8


def pool_width(dice: int, size: int) -> int:
    return min(dice, _MOST_DRAWN) * theme.px(size + 2)


def draw_pool(painter: QPainter, area: QRectF, dice: int, most: int, ink: QColor, size: int) -> None:
    """From the left of the area: `dice` solid ones, and outlines up to `most`."""
    side = theme.px(size)
    device = painter.device()
    for index in range(min(most, _MOST_DRAWN)):
        fill = ink.rgb() if index < dice else None
        picture = _die(side, fill, theme.colour("card").rgb(), theme.colour("faint").rgb(), device.devicePixelRatioF())
        corner = QPointF(round(area.left() + index * theme.px(size + 2)), round(area.center().y() - side / 2))
        painter.drawPixmap(corner, picture)


@lru_cache(maxsize=32)
def _die(side: int, fill: int | None, paper: int, faint: int, ratio: float) -> QPixmap:
    """Kept, since a page has dozens and pips are slow to draw."""
    picture = QPixmap(round(side * ratio), round(side * ratio))
    picture.setDevicePixelRatio(ratio)
    picture.fill(Qt.GlobalColor.transparent)
    square = QRectF(0.5, 0.5, side - 1, side - 1)
    with QPainter(picture) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        if fill is None:
            painter.setPen(QPen(QColor(faint), 1, Qt.PenStyle.DotLine))
        else:
            painter.setPen(QColor(fill))
            painter.setBrush(QColor(fill))
        painter.drawRoundedRect(square, side / 5, side / 5)
        if fill is not None:
            draw_pips(painter, square, 5, QColor(paper))
    return picture
