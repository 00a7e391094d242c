"""Shapes that are slow to draw and seldom change, kept as pictures."""

from collections.abc import Callable

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPainter, QPixmap, QPixmapCache

from gritdesk_ui import theme


def draw_cached(painter: QPainter, area: QRectF, key: tuple[object, ...], draw: Callable[[QPainter], None]) -> None:
    """`draw` paints from the area's corner. The key must name all that it depends on, beside the size and theme."""
    ratio = painter.device().devicePixelRatioF()
    name = repr((key, area.width(), area.height(), ratio, theme.name(), theme.px(100)))
    picture = QPixmap()
    if not QPixmapCache.find(name, picture):
        picture = QPixmap((area.size() * ratio).toSize())
        picture.setDevicePixelRatio(ratio)
        picture.fill(Qt.GlobalColor.transparent)
        with QPainter(picture) as on_picture:
            on_picture.setRenderHint(QPainter.RenderHint.Antialiasing)
            draw(on_picture)
        QPixmapCache.insert(name, picture)
    painter.drawPixmap(area.topLeft(), picture)
