"""A worn field manual: stencils, a stitched spine, rivets and frayed tape."""

from itertools import pairwise
from math import hypot
from random import Random

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainterPath

from gritdesk_rules.model.documents import Framing
from gritdesk_rules.sheet.blocks import Section, Sheet
from gritdesk_rules.text.language import tr
from gritdesk_ui.printing.drawing import Drawing, Strip, chamfered, circle, inset, polygon, polyline, rounded
from gritdesk_ui.printing.motifs.plain import Motif
from gritdesk_ui.printing.typesetting import height_of, width_of

_STITCHES = (4, 3.5)


def _frayed(area: QRectF, depth: float = 0.7, step: float = 7) -> QPainterPath:
    random = Random(round(area.width()))
    points = []
    corners = (area.topLeft(), area.topRight(), area.bottomRight(), area.bottomLeft(), area.topLeft())
    for start, end in pairwise(corners):
        across = end.x() - start.x()
        down = end.y() - start.y()
        length = hypot(across, down)
        steps = max(4, int(length / step))
        for index in range(steps):
            nick = depth * random.random() ** 3 * (4 if down else 2) / length
            points.append(
                (start.x() + across * index / steps - down * nick, start.y() + down * index / steps + across * nick)
            )
    return polygon(points)


def _rivets(drawing: Drawing, area: QRectF) -> None:
    for corner in (area.topLeft(), area.topRight(), area.bottomRight(), area.bottomLeft()):
        drawing.shape(circle(corner.x(), corner.y(), 1.7), "accent", 0.8, "paper")


class Manual(Motif):
    face = "Black Ops One"
    capitals = True
    side_first = True
    margins = (19, 0, 0, 19)

    def border(self, drawing: Drawing, area: QRectF, first: bool) -> None:
        spine = QRectF(area.left(), area.top(), 11, area.height())
        drawing.shape(_frayed(spine, 0.35, 9), "accent", 0.6, "band")
        middle = spine.center().x()
        drawing.shape(polyline([(middle, area.top() + 6), (middle, area.bottom() - 6)]), "on_band", 0.8, "", _STITCHES)
        for share in (0.2, 0.5, 0.8):
            drawing.shape(circle(middle, area.top() + area.height() * share, 3.2), "accent", 0.8, "paper")
        drawing.rule(spine.right() + 8, area.bottom(), area.width() - 19, "accent", 1.2)

    def masthead(self, sheet: Sheet, width: float, small: bool) -> Strip:
        strip = Strip()
        radius = 25 if small else 35
        left = 2 * radius + 10
        band = QRectF(radius, 1, width - radius, 18 if small else 23)
        strip.shape(_frayed(band), "accent", 0.8, "band")
        self._scuff(strip, band)
        words = band.adjusted(left - radius, 0, -10, 0)
        game = self.titled(sheet.game, 10 if small else 12, "on_band", words.width())
        strip.write_in(game[:1], words, 0)
        kind = tr("Field manual").upper()
        if game and game[0].width + width_of(kind, self.type(9)) + 20 < words.width():
            strip.write_in(self.titled(kind, 9, "on_band", words.width()), words, 1)
        strip.shape(circle(radius, radius, radius), "accent", 2, "paper")
        strip.shape(circle(radius, radius, radius - 4.5), "accent", 0.7, "wash", (2, 2.5))
        self.emblem(strip, radius, radius, radius * 1.22)
        foot = self.name(strip, sheet, QRectF(left, band.bottom() + 4, width - left, radius * 1.1))
        strip.height = max(2 * radius, foot) + 3
        return strip

    def _scuff(self, drawing: Drawing, area: QRectF) -> None:
        """Along the edges only, where a fleck cannot pass for an accent."""
        random = Random(1)
        flecks = QPainterPath()
        for _ in range(int(area.width() / 7)):
            x = area.left() + random.random() * (area.width() - 6)
            y = random.choice((area.top(), area.bottom() - 4)) + 3.5 * random.random()
            flecks.addRect(x, y, 0.4 + 4 * random.random() ** 4, 0.3 + 0.4 * random.random())
        drawing.shape(flecks, "", fill="stain")

    def banner(self, area: QRectF) -> QPainterPath:
        return _frayed(area)

    def padding(self, section: Section) -> float:
        return 10 if section.centrepiece else 0

    def heading(self, title: str, width: float, section: Section) -> Strip:
        strip = Strip()
        indent = self.padding(section)
        lines = self.titled(title, 10.5, "on_band", width - 2 * indent - 16)
        wide = max((line.width for line in lines), default=0) + 15
        tape = QRectF(indent + 1, indent * 0.7, wide, height_of(lines) + 4)
        strip.shape(_frayed(tape), "accent", 0.6, "band")
        strip.write_in(lines, tape)
        if (room := width - indent - tape.right() - 6) > 0:
            strip.rule(tape.right() + 5, tape.center().y(), room, "accent", 0.8, _STITCHES)
        strip.height = tape.bottom() + 2
        return strip

    def frame(self, drawing: Drawing, area: QRectF, section: Section) -> None:
        if section.centrepiece:
            drawing.shape(rounded(area, 3), "accent", 1.8, "wash")
            _rivets(drawing, inset(area, 5))

    def plate(self, drawing: Drawing, area: QRectF) -> None:
        """A dog tag."""
        drawing.shape(chamfered(area, (7, 7, 7, 7)), "accent", 1, "wash")
        drawing.shape(circle(area.left() + 6, area.center().y() + 2, 1.9), "accent", 0.7, "paper")

    def box(self, area: QRectF) -> QPainterPath:
        return rounded(area, area.width() / 9)

    def portrait(self, picture: bytes, framing: Framing, area: QRectF) -> Strip:
        strip = Strip(height=area.height())
        outline = chamfered(inset(area, 6), (8, 8, 8, 8))
        strip.shape(rounded(area, 3), "accent", 1.8, "band")
        strip.shape(outline, "", fill="paper")
        self.likeness(strip, outline, picture, framing)
        strip.shape(outline, "accent", 0.8)
        _rivets(strip, inset(area, 5.5))
        return strip

    def card_outline(self, area: QRectF) -> QPainterPath:
        return chamfered(area, (3, 3, 7, 7))
