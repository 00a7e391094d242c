"""A ship's manifest: hull plates, hazard stripes, a bar code and dials."""

from math import cos, radians, sin
from random import Random

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainterPath

from gritdesk_rules.model.documents import Framing
from gritdesk_rules.sheet.blocks import Section, Sheet
from gritdesk_rules.text.language import tr
from gritdesk_ui.printing.drawing import Drawing, Point, Strip, chamfered, circle, inset, polygon, polyline
from gritdesk_ui.printing.motifs.plain import Motif
from gritdesk_ui.printing.typesetting import Type, height_of, set_lines

_SWEEP = 290  # degrees of a dial


def _stripes(drawing: Drawing, x: float, y: float, count: int, height: float) -> None:
    path = QPainterPath()
    for left in (x + 8 * index for index in range(count)):
        path.addPath(polygon([(left, y + height), (left + height, y), (left + height + 4, y), (left + 4, y + height)]))
    drawing.shape(path, "", fill="second")


def _bar_code(drawing: Drawing, area: QRectF, identity: str) -> None:
    random = Random(identity)
    bars = QPainterPath()
    x = area.left()
    while x < area.right() - 2:
        width = random.choice((0.6, 0.6, 1.2, 2.2))
        bars.addRect(x, area.top(), width, area.height())
        x += width + random.choice((0.8, 0.8, 1.8))
    drawing.shape(bars, "", fill="ink")


def _on_dial(area: QRectF, share: float, inward: float) -> Point:
    angle = radians((share - 0.5) * _SWEEP)
    radius = area.width() / 2 - inward
    return area.center().x() + radius * sin(angle), area.center().y() - radius * cos(angle)


class Manifest(Motif):
    face = "Chakra Petch"
    capitals = True
    side_share = 0.3
    margins = (0, 0, 0, 22)

    def border(self, drawing: Drawing, area: QRectF, first: bool) -> None:
        left = area.left()
        right = area.right()
        foot = area.bottom()
        drawing.shape(polyline([(left, foot - 5), (left + 5, foot), (right - 76, foot)]), "accent", 1.2)
        _stripes(drawing, right - 72, foot - 4, 9, 4)

    def masthead(self, sheet: Sheet, width: float, small: bool) -> Strip:
        strip = Strip()
        side = 46 if small else 60
        left = side + 10
        code = 0 if width < 340 else 92
        strip.shape(chamfered(QRectF(0, 0, side, side), (12, 0, 12, 0)), "accent", 1.2, "band")
        self.emblem(strip, side / 2, side / 2, side * 0.76, "on_band")
        band = QRectF(side + 4, 0, width - side - 4, 15)
        strip.shape(chamfered(band, (0, 8, 0, 0)), "accent", 0.8, "band")
        strip.write_in(self.titled(sheet.game, 9.5, "on_band", band.width() - 16)[:1], band.adjusted(6, 0, 0, 0), 0)
        if code:
            strip.write_in(self.titled(tr("Crew manifest"), 9.5, "on_band", 200), band.adjusted(0, 0, -12, 0), 1)
            _bar_code(strip, QRectF(width - code, 21, code, side - 33), sheet.document)
            number = self.titled(sheet.document[:13], 8, "soft", code)
            strip.write(number, width - code, side - 10, code, 0.5)
        foot = self.name(strip, sheet, QRectF(left, 19, width - left - code - 8, side - 22))
        strip.height = max(side, foot) + 4
        return strip

    def banner(self, area: QRectF) -> QPainterPath:
        return chamfered(area, (8, 0, 8, 0))

    def padding(self, section: Section) -> float:
        return 6

    def heading(self, title: str, width: float, section: Section) -> Strip:
        strip = Strip()
        lines = self.titled(title, 9.5, "on_band", width - 34)
        wide = max((line.width for line in lines), default=0) + 18
        tall = height_of(lines) + 3
        strip.shape(polygon([(0, 6), (6, 0), (wide + 10, 0), (wide, tall), (0, tall)]), "accent", 0.8, "band")
        strip.write_in(lines, QRectF(9, 0, wide - 18, tall), 0)
        if section.centrepiece and wide + 70 < width:
            _stripes(strip, width - 56, 4, 5, 6)
        strip.height = tall + 2
        return strip

    def frame(self, drawing: Drawing, area: QRectF, section: Section) -> None:
        if section.centrepiece:
            drawing.shape(chamfered(area, (6, 0, 12, 0)), "accent", 1.6, "wash")
        else:
            drawing.shape(chamfered(area, (6, 0, 6, 0)), "accent", 0.8)

    def plate(self, drawing: Drawing, area: QRectF) -> None:
        drawing.shape(chamfered(area, (7, 0, 7, 0)), "rule", 0.7, "wash")

    def box(self, area: QRectF) -> QPainterPath:
        return chamfered(area, (area.width() / 4, 0, area.width() / 4, 0))

    def gauge(self, drawing: Drawing, area: QRectF, maximum: int | None) -> None:
        """A tick for each point, so that a pencil can follow the level round."""
        x = area.center().x()
        y = area.center().y()
        radius = area.width() / 2
        drawing.shape(circle(x, y, radius), "accent", 1.8, "paper")
        top = maximum or 30
        unit = -(-top // 80)
        every = next(step * unit for step in (5, 10, 20) if top / (step * unit) <= 9)
        ticks = QPainterPath()
        for point in range(0, top + 1, unit):
            ticks.addPath(polyline([_on_dial(area, point / top, end) for end in (1, 5.5 if point % every else 9)]))
            if maximum and not point % every and radius > 60:
                left, middle = _on_dial(area, point / top, 15.5)
                drawing.write_in(set_lines(str(point), Type(8, ink="soft"), 99), QRectF(left - 20, middle - 5, 40, 10))
        drawing.shape(ticks, "accent", 0.8)

    def needle(self, drawing: Drawing, area: QRectF, value: int, maximum: int) -> None:
        share = min(1, value / maximum)
        corners = [_on_dial(area, share, 9), _on_dial(area, share - 0.014, -3), _on_dial(area, share + 0.014, -3)]
        drawing.shape(polygon(corners), "second", 0.6, "second")

    def portrait(self, picture: bytes, framing: Framing, area: QRectF) -> Strip:
        strip = Strip(height=area.height())
        outline = chamfered(inset(area, 5), (13, 0, 13, 0))
        strip.shape(chamfered(area, (16, 0, 16, 0)), "accent", 1.6)
        self.likeness(strip, outline, picture, framing)
        strip.shape(outline, "accent", 0.6)
        left = area.left() + 10
        top = area.top() + 10
        right = area.right() - 10
        foot = area.bottom() - 10
        strip.shape(polyline([(right - 14, top), (right, top), (right, top + 14)]), "second", 1.6)
        strip.shape(polyline([(left + 14, foot), (left, foot), (left, foot - 14)]), "second", 1.6)
        return strip

    def card_outline(self, area: QRectF) -> QPainterPath:
        return chamfered(area, (11, 0, 11, 0))
