"""The outline of each die, for the screen and for paper."""

from math import cos, pi, sin

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPen, QPolygonF


def _regular(corners: int, drop: float = 0) -> tuple[tuple[float, float], ...]:
    angles = (2 * pi * index / corners for index in range(corners))
    return tuple((0.5 + 0.53 * sin(angle), 0.5 + drop - 0.52 * cos(angle)) for angle in angles)


_CORNERS = {
    4: ((0.5, -0.02), (1.04, 0.88), (-0.04, 0.88)),
    8: ((0.5, -0.02), (1.02, 0.5), (0.5, 1.02), (-0.02, 0.5)),
    10: ((0.5, -0.02), (1, 0.44), (1, 0.66), (0.5, 1), (0, 0.66), (0, 0.44)),
    12: _regular(5, 0.04),
    20: _regular(6),
    30: _regular(10),
}
_PIPS = {1: (4,), 2: (2, 6), 3: (2, 4, 6), 4: (0, 2, 6, 8), 5: (0, 2, 4, 6, 8), 6: (0, 2, 3, 5, 6, 8)}


def die_outline(sides: int, square: QRectF) -> QPainterPath:
    path = QPainterPath()
    size = square.width()
    if sides == 6:
        inset = size * 0.07
        path.addRoundedRect(square.adjusted(inset, inset, -inset, -inset), size * 0.16, size * 0.16)
    elif sides in _CORNERS:
        path.addPolygon(QPolygonF([square.topLeft() + QPointF(x, y) * size for x, y in _CORNERS[sides]]))
        path.closeSubpath()
    else:
        path.addEllipse(square.center(), size * 0.46, size * 0.46)
    return path


def label_area(sides: int, square: QRectF) -> QRectF:
    """Where a number looks centred."""
    return square.translated(0, square.height() * (0.1 if sides == 4 else 0.02))


def draw_pips(painter: QPainter, square: QRectF, face: int, ink: QColor) -> None:
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(ink)
    size = square.width()
    for place in _PIPS[face]:
        offset = QPointF(place % 3 - 1, place // 3 - 1) * size * 0.22
        painter.drawEllipse(square.center() + offset, size * 0.08, size * 0.08)


def round_pen(ink: QColor, width: float) -> QPen:
    return QPen(ink, width, Qt.PenStyle.SolidLine, Qt.PenCapStyle.RoundCap, Qt.PenJoinStyle.RoundJoin)


def draw_cross(painter: QPainter, square: QRectF, ink: QColor, width: float, inset: float = 0.27) -> None:
    margin = square.width() * inset
    inner = square.adjusted(margin, margin, -margin, -margin)
    painter.setPen(round_pen(ink, width))
    painter.drawLine(inner.topLeft(), inner.bottomRight())
    painter.drawLine(inner.topRight(), inner.bottomLeft())
