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
    if not (most := min(most, _MOST_DRAWN)):
        return
    side = theme.px(size)
    inks = (ink.rgb(), theme.colour("card").rgb(), theme.colour("faint").rgb())
    picture = _pool(min(dice, most), most, side, theme.px(size + 2), inks, painter.device().devicePixelRatioF())
    painter.drawPixmap(QPointF(round(area.left()), round(area.center().y() - side / 2)), picture)


@lru_cache(maxsize=32)
def _pool(dice: int, most: int, side: int, step: int, inks: tuple[int, int, int], ratio: float) -> QPixmap:
    """Kept, since pips are slow to draw."""
    fill, paper, faint = map(QColor, inks)
    picture = QPixmap(round(most * step * ratio), round(side * ratio))
    picture.setDevicePixelRatio(ratio)
    picture.fill(Qt.GlobalColor.transparent)
    with QPainter(picture) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        for index in range(most):
            square = QRectF(index * step + 0.5, 0.5, side - 1, side - 1)
            painter.setPen(QPen(fill) if index < dice else QPen(faint, 1, Qt.PenStyle.DotLine))
            painter.setBrush(fill if index < dice else Qt.BrushStyle.NoBrush)
            painter.drawRoundedRect(square, side / 5, side / 5)
            if index < dice:
                draw_pips(painter, square, 5, paper)
    return picture
