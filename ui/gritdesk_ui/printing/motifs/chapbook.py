"""An old chapbook: a ruled border with leaves, centred titles, an arch and a shield."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainterPath

from gritdesk_rules.model.documents import Framing
from gritdesk_rules.sheet.blocks import Section, Sheet
from gritdesk_ui.printing.drawing import Art, Drawing, Strip, circle, inset, polygon, polyline, rounded
from gritdesk_ui.printing.motifs.plain import ORNAMENTS, Motif
from gritdesk_ui.printing.typesetting import Type


def _scooped(area: QRectF, radius: float) -> QPainterPath:
    path = polyline([(area.left(), area.top() + radius)])
    for index, corner in enumerate((area.topLeft(), area.topRight(), area.bottomRight(), area.bottomLeft())):
        path.arcTo(QRectF(corner.x() - radius, corner.y() - radius, 2 * radius, 2 * radius), 270 - 90 * index, 90)
    path.closeSubpath()
    return path


def _lozenge(drawing: Drawing, x: float, y: float, size: float = 2.6) -> None:
    drawing.shape(polygon([(x - size, y), (x, y - size), (x + size, y), (x, y + size)]), "", fill="second")


def _arch(area: QRectF) -> QPainterPath:
    left = area.left()
    right = area.right()
    middle = area.center().x()
    top = area.top()
    rise = area.width() * 0.42
    path = polyline([(left, area.bottom()), (left, top + rise)])
    path.cubicTo(left, top + rise * 0.35, middle - rise * 0.4, top + rise * 0.25, middle, top)
    path.cubicTo(middle + rise * 0.4, top + rise * 0.25, right, top + rise * 0.35, right, top + rise)
    path.lineTo(right, area.bottom())
    path.closeSubpath()
    return path


def _shield(area: QRectF) -> QPainterPath:
    left = area.left()
    right = area.right()
    middle = area.center().x()
    top = area.top()
    tall = area.height()
    path = polyline([(middle, top)])
    path.quadTo(middle + area.width() * 0.22, top + tall * 0.1, right, top + tall * 0.07)
    path.cubicTo(right + 2, top + tall * 0.6, right - area.width() * 0.08, top + tall * 0.85, middle, area.bottom())
    path.cubicTo(left + area.width() * 0.08, top + tall * 0.85, left - 2, top + tall * 0.6, left, top + tall * 0.07)
    path.quadTo(middle - area.width() * 0.22, top + tall * 0.1, middle, top)
    path.closeSubpath()
    return path


class Chapbook(Motif):
    face = "Cardo"
    side_first = True
    side_share = 0.3
    margins = (14, 10, 14, 28)

    def type(self, size: float, ink: str = "ink") -> Type:
        """Cardo runs small."""
        return Type(size * 1.1, face=self.face, ink=ink, spacing=1.05)

    def border(self, drawing: Drawing, area: QRectF, first: bool) -> None:
        drawing.shape(_scooped(area, 9), "accent", 1.8)
        drawing.shape(_scooped(inset(area, 3.5), 9), "second", 0.6)
        for corner in (area.topLeft(), area.topRight(), area.bottomRight(), area.bottomLeft()):
            across = 1 if corner.x() < area.center().x() else -1
            down = 1 if corner.y() < area.center().y() else -1
            _lozenge(drawing, corner.x() + 2.4 * across, corner.y() + 2.4 * down, 2.8)
            if first and down == 1 and area.width() > 400:
                leaves = Drawing([Art(ORNAMENTS / "corner.svg", QRectF(11, 11, 42, 42), "second")])
                drawing.place(leaves, corner.x(), corner.y(), scale=(across, down))

    def masthead(self, sheet: Sheet, width: float, small: bool) -> Strip:
        strip = Strip()
        side = 26 if small else 36
        middle = width / 2
        self.emblem(strip, middle, side / 2, side)
        length = min(side * 4.2, middle - side / 2 - 8)
        area = QRectF(side / 2 + 5, side / 2 - length / 10 + 2, length, length / 5)
        for way in (1, -1):
            strip.place(Drawing([Art(ORNAMENTS / "vine.svg", area, "second")]), middle, 0, scale=(way, 1))
        top = strip.write(self.titled(sheet.game.upper(), 8.5, "accent", width), 0, side + 2, width, 0.5)
        strip.height = self.name(strip, sheet, QRectF(10, top, width - 20, 26 if small else 35), 0.5) + 1
        return strip

    def banner(self, area: QRectF) -> QPainterPath:
        """A ribbon with forked ends."""
        left = area.left()
        right = area.right()
        top = area.top()
        foot = area.bottom()
        middle = area.center().y()
        return polygon(
            [(left, top), (right, top), (right - 6, middle), (right, foot), (left, foot), (left + 6, middle)]
        )

    def padding(self, section: Section) -> float:
        return 10 if section.centrepiece else 0

    def heading(self, title: str, width: float, section: Section) -> Strip:
        strip = Strip()
        indent = self.padding(section) * 1.4
        lines = self.titled(title, 12, "accent", width - 2 * indent)
        strip.height = strip.write(lines, indent, indent / 2, width - 2 * indent, 0.5) + 2
        if len(lines) == 1 and (room := (width - lines[0].width) / 2 - indent - 12) > 4:
            y = strip.height - 8
            for start, end in ((indent, indent + room + 3), (width - indent - room, width - indent - room - 3)):
                strip.rule(start, y, room, "second", 0.6)
                _lozenge(strip, end, y)
        return strip

    def frame(self, drawing: Drawing, area: QRectF, section: Section) -> None:
        if section.centrepiece:
            drawing.shape(_scooped(area, 8), "accent", 1.3, "wash")
            drawing.shape(_scooped(inset(area, 3), 8), "second", 0.5)

    def plate(self, drawing: Drawing, area: QRectF) -> None:
        drawing.shape(_scooped(area, 5), "accent", 0.8, "wash")

    def box(self, area: QRectF) -> QPainterPath:
        """A coin."""
        return circle(area.center().x(), area.center().y(), area.width() / 2)

    def gauge(self, drawing: Drawing, area: QRectF, maximum: int | None) -> None:
        shield = area.adjusted(area.width() * 0.06, 0, -area.width() * 0.06, 0)
        drawing.shape(_shield(shield), "accent", 1.8, "band")
        drawing.shape(_shield(shield.adjusted(5, 6, -5, -6)), "second", 0.8, "paper")

    def portrait(self, picture: bytes, framing: Framing, area: QRectF) -> Strip:
        strip = Strip(height=area.height())
        outline = _arch(area.adjusted(5, 6.5, -5, -8))
        strip.shape(_arch(area.adjusted(1, 1, -1, -4)), "accent", 1.6)
        self.likeness(strip, outline, picture, framing)
        strip.shape(outline, "second", 0.7)
        strip.shape(rounded(QRectF(area.left() - 1, area.bottom() - 5, area.width() + 2, 4), 1), "accent", 0.8, "band")
        return strip

    def card_outline(self, area: QRectF) -> QPainterPath:
        return _scooped(area, 5)
