"""A case file: a folder's tab, typewritten labels, a clipped photograph and a rubber stamp."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainterPath

from gritdesk_rules.model.documents import Framing
from gritdesk_rules.sheet.blocks import Section, Sheet
from gritdesk_rules.text.language import tr
from gritdesk_ui.printing.drawing import Art, Drawing, Strip, chamfered, circle, inset, polygon, polyline, rounded
from gritdesk_ui.printing.motifs.plain import ORNAMENTS, Motif
from gritdesk_ui.printing.typesetting import height_of

_TAB = 17


class Dossier(Motif):
    face = "IBM Plex Mono"
    capitals = True
    side_share = 0.32
    margins = (9, _TAB + 7, 9, 21)

    def page(self, page: QRectF, sheet: Sheet, number: int, count: int, footnote: str = "") -> Drawing:
        drawing = super().page(page, sheet, number, count, footnote)
        area = page.adjusted(1, 1, -1, -13)
        left = area.left()
        top = area.top()
        right = area.right()
        edge = area.top() + _TAB
        lines = self.titled(sheet.game, 10, "on_band", area.width() - 50)[:1]
        end = left + max((line.width for line in lines), default=0) + 24
        tab = [(left, edge), (left + 3, top), (end, top), (end + 10, edge)]
        drawing.shape(polygon(tab), "accent", 1.1, "band")
        drawing.write_in(lines, QRectF(left + 13, top, end, _TAB), 0)
        drawing.shape(rounded(QRectF(left, edge, area.width(), area.height() - _TAB)), "second", 1.1)
        number_of_file = tr("File {number}", number=sheet.document[:8] or "________")
        label = self.titled(number_of_file, 8, "soft", area.width())
        if end + 20 + label[0].width < right:
            drawing.write_in(label, QRectF(left, top, area.width() - 2, _TAB), 1)
        return drawing

    def border(self, drawing: Drawing, area: QRectF, first: bool) -> None:
        """The ring that a mug left."""
        if not first:
            return
        ring = QPainterPath()
        mug = QRectF(area.right() - 104, area.bottom() - 104, 92, 92)
        ring.arcMoveTo(mug, 40)
        ring.arcTo(mug, 40, 290)
        drawing.shape(ring, "wash", 4.5)
        drawing.shape(circle(mug.center().x() + 2, mug.center().y() - 1, 47), "stain", 0.8, dashes=(70, 12, 30, 24))

    def masthead(self, sheet: Sheet, width: float, small: bool) -> Strip:
        strip = Strip()
        wide = 84 if small else 124
        tall = 30 if small else 42
        stamp = Drawing()
        area = QRectF(-wide / 2, -tall / 2, wide, tall)
        stamp.shape(rounded(area, 4), "accent", 2, dashes=(60, 2.6, 23, 2.4, 95, 3))
        stamp.shape(rounded(inset(area, 3), 2), "accent", 0.6)
        self.emblem(stamp, area.left() + tall * 0.52, 0, tall * 0.66)
        words = area.adjusted(tall * 0.9, 0, -5, 0)
        lines = [
            line for word in tr("Case open").split() for line in self.titled(word, tall * 0.34, "accent", words.width())
        ]
        stamp.write_in(lines[:2], words)
        strip.place(stamp, width - wide / 2 - 5, tall / 2 + 5, angle=-6)
        room = width - wide - 16
        if not small:
            strip.add(Art(ORNAMENTS / "splatter.svg", QRectF(room - 44, -2, 54, 34), "ghost"))
        top = strip.write(self.titled(tr("Subject"), 8, "accent", room), 0, 1, room)
        strip.height = max(tall + 10, self.name(strip, sheet, QRectF(0, top, room, tall * 0.86))) + 2
        return strip

    def banner(self, area: QRectF) -> QPainterPath:
        return rounded(area)

    def padding(self, section: Section) -> float:
        return 0

    def heading(self, title: str, width: float, section: Section) -> Strip:
        strip = Strip()
        lines = self.titled(title, 11.5, "second", width - 14)
        foot = height_of(lines) + 2
        strip.shape(rounded(QRectF(0, 2.5, 7, 9)), "accent", 0.5, "accent")
        strip.write(lines, 12, 0.5, width - 14)
        strip.rule(0, foot, width, "second", 1.3)
        strip.rule(0, foot + 2.2, width, "second", 0.4)
        strip.height = foot + 4
        return strip

    def frame(self, drawing: Drawing, area: QRectF, section: Section) -> None:
        return

    def plate(self, drawing: Drawing, area: QRectF) -> None:
        drawing.shape(rounded(area), "second", 0.8, "wash")

    def box(self, area: QRectF) -> QPainterPath:
        return rounded(area, 1)

    def gauge(self, drawing: Drawing, area: QRectF, maximum: int | None) -> None:
        """An evidence tag on its string."""
        tag = area.adjusted(area.width() * 0.08, 2, -area.width() * 0.08, -2)
        cut = area.width() * 0.2
        drawing.shape(chamfered(tag, (cut, cut, 2, 2)), "second", 1.3, "wash")
        room = QRectF(tag.left() + 8, area.top() + area.height() * 0.32, tag.width() - 16, area.height() * 0.54 - 28)
        drawing.shape(rounded(room), "rule", 0.6, "paper")
        x = tag.center().x()
        y = tag.top() + area.height() * 0.085
        drawing.shape(circle(x, y, 6), "accent", 0.7, "band")
        drawing.shape(circle(x, y, 3), "accent", 0.7, "paper")
        string = polyline([(x, y)])
        string.cubicTo(x + 20, y - 22, x + 40, y + 6, area.right(), y - 8)
        drawing.shape(string, "accent", 1)

    def portrait(self, picture: bytes, framing: Framing, area: QRectF) -> Strip:
        strip = Strip(height=area.height())
        photograph = Drawing()
        card = inset(area.translated(-area.center()), 5)
        photograph.shape(rounded(card.translated(2.5, 2.5)), "", fill="stain")
        photograph.shape(rounded(card), "second", 0.9, "paper")
        outline = rounded(card.adjusted(7, 7, -7, -20))
        self.likeness(photograph, outline, picture, framing)
        photograph.shape(outline, "second", 0.5)
        caption = QRectF(card.left(), card.bottom() - 19, card.width(), 18)
        photograph.write_in(self.titled(tr("Last seen"), 8, "soft", card.width()), caption)
        photograph.add(Art(ORNAMENTS / "paperclip.svg", QRectF(card.left() + 12, card.top() - 7, 14, 38.5), "second"))
        strip.place(photograph, area.center().x(), area.center().y(), angle=2.5)
        return strip

    def card_outline(self, area: QRectF) -> QPainterPath:
        return rounded(area)
