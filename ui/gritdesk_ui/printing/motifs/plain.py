"""The motif of a party of several games, or of a game that names none. The others change parts of it."""

from pathlib import Path

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainterPath

from gritdesk_resources import FOLDER
from gritdesk_rules.model.documents import Framing
from gritdesk_rules.sheet.blocks import Placement, Section, Sheet
from gritdesk_rules.text.direction import isolated
from gritdesk_rules.text.language import tr
from gritdesk_ui.fonts import SERIF
from gritdesk_ui.printing.drawing import Art, Drawing, Picture, Strip, TextSlot, inset, lettered_in, rounded
from gritdesk_ui.printing.typesetting import LABEL, NOTE, SetLine, Type, fitted, height_of, set_lines, shortened

ORNAMENTS = FOLDER / "art" / "paper"


class Motif:
    face = SERIF
    capitals = False  # in headings
    side_first = False
    side_share = 0.31
    margins = (0.0, 0.0, 0.0, 22.0)  # left, top, right and foot, between the border and the sections

    def __init__(self, emblem: Path) -> None:
        self._emblem = emblem

    def type(self, size: float, ink: str = "ink") -> Type:
        return Type(size, face=self.face, ink=ink, spacing=1.15)

    def titled(self, text: str, size: float, ink: str, width: float) -> list[SetLine]:
        return fitted(text.upper() if self.capitals else text, self.type(size, ink), width)

    def emblem(self, drawing: Drawing, x: float, y: float, side: float, ink: str = "accent") -> None:
        """Around a centre."""
        drawing.add(Art(self._emblem, QRectF(x - side / 2, y - side / 2, side, side), ink))

    def inside(self, page: QRectF) -> QRectF:
        left, top, right, foot = self.margins
        return page.adjusted(left + 1, top + 1, -right - 1, -foot)

    def page(self, page: QRectF, sheet: Sheet, number: int, count: int, footnote: str = "") -> Drawing:
        """The border and the running foot."""
        drawing = Drawing()
        self.border(drawing, page.adjusted(1, 1, -1, -13), first=number == 1)
        foot = page.bottom() - 10
        place = tr("GritDesk · {page} of {pages}", page=number, pages=count)
        right = set_lines(place, NOTE, page.width())
        who = " · ".join(filter(None, (isolated(sheet.title), sheet.subtitle))) if sheet.title else sheet.game
        room = page.width() - right[0].width - 20
        if note := shortened(footnote, NOTE, room):
            drawing.write(note, 4, foot, room, 1)
            room -= note[0].width + 10
        if room > 30:
            drawing.write(shortened(who, LABEL, room), 4, foot, room)
        drawing.write(right, 0, foot, page.width() - 4, 1)
        return drawing

    def border(self, drawing: Drawing, area: QRectF, first: bool) -> None:
        drawing.rule(area.left(), area.bottom(), area.width(), "accent", 0.6)

    def masthead(self, sheet: Sheet, width: float, small: bool) -> Strip:
        strip = Strip()
        side = 40 if small else 54
        self.emblem(strip, side / 2, side / 2, side)
        top = strip.write(self.titled(sheet.game, 10, "second", width - side - 10), side + 10, 2, width - side - 10)
        foot = max(side + 4, self.name(strip, sheet, QRectF(side + 10, top, width - side - 10, side * 0.62)))
        strip.rule(0, foot + 2, width, "accent", 1.6)
        strip.height = foot + 8
        return strip

    def name(self, strip: Strip, sheet: Sheet, area: QRectF, align: float = 0) -> float:
        """With the subtitle, where no section says the same. Returns the foot, which a long name pushes down."""
        style = self.type(round(area.height() * 0.8))
        lines = fitted(sheet.title, style, area.width(), 14)
        area.setHeight(max(area.height(), height_of(lines)))
        letters = lettered_in(lines, area, align)
        room = area.adjusted(0, 0, 0, 3)  # for the tails of letters
        strip.add(TextSlot("name", tr("Name"), room, style, letters, centred=bool(align), multiline=len(lines) > 1))
        if not lines:
            strip.rule(area.left(), area.bottom(), area.width(), "accent", 0.6)
            return strip.write(set_lines(tr("Name"), LABEL, 99), area.left(), area.bottom() + 1, area.width(), align)
        if any(each.place == Placement.HEAD for each in sheet.sections):
            return area.bottom()
        subtitle = set_lines(sheet.subtitle, Type(10.5, ink="soft"), area.width())
        return strip.write(subtitle, area.left(), area.bottom(), area.width(), align)

    def chapter(self, title: str, width: float) -> Strip:
        strip = Strip(height=30)
        band = QRectF(0, 2, width, 22)
        strip.shape(self.banner(band), "accent", 0.9, "band")
        strip.write_in(self.titled(title, 13, "on_band", width - 80), band)
        for x in (22, width - 22):
            self.emblem(strip, x, band.center().y(), 15, "on_band")
        return strip

    def banner(self, area: QRectF) -> QPainterPath:
        return rounded(area, 3)

    def padding(self, section: Section) -> float:
        return 8 if section.centrepiece else 0

    def heading(self, title: str, width: float, section: Section) -> Strip:
        strip = Strip()
        indent = self.padding(section)
        lines = self.titled(title, 12, "accent", width - 2 * indent)
        strip.height = strip.write(lines, indent, indent / 2, width - 2 * indent) + 3
        if len(lines) == 1 and (room := width - 2 * indent - lines[0].width - 6) > 0:
            strip.rule(width - indent - room, strip.height - 9, room, "accent", 0.8)
        return strip

    def frame(self, drawing: Drawing, area: QRectF, section: Section) -> None:
        if section.centrepiece:
            drawing.shape(rounded(area, 6), "accent", 1.4)

    def plate(self, drawing: Drawing, area: QRectF) -> None:
        """Behind a number."""
        drawing.shape(rounded(area, 5), "accent", 0.8, "wash")

    def box(self, area: QRectF) -> QPainterPath:
        return rounded(area, area.width() / 6)

    def gauge(self, drawing: Drawing, area: QRectF, maximum: int | None) -> None:
        drawing.shape(rounded(inset(area, 4), 14), "accent", 1.6, "paper")

    def needle(self, drawing: Drawing, area: QRectF, value: int, maximum: int) -> None:
        """For a gauge that has a scale."""

    def portrait(self, picture: bytes, framing: Framing, area: QRectF) -> Strip:
        strip = Strip(height=area.height())
        outline = rounded(area, 6)
        self.likeness(strip, outline, picture, framing)
        strip.shape(outline, "accent", 1.4)
        return strip

    def likeness(self, drawing: Drawing, outline: QPainterPath, picture: bytes, framing: Framing) -> None:
        """Without a picture, the emblem: pale enough to draw over."""
        if picture:
            drawing.add(Picture(picture, framing, outline))
        else:
            area = outline.boundingRect()
            drawing.shape(outline, "", fill="wash")
            self.emblem(drawing, area.center().x(), area.center().y(), min(area.width(), area.height()) * 0.62, "ghost")

    def card(self, card: QRectF, section: Section, sheet: Sheet) -> tuple[Drawing, QRectF]:
        """Its face, and the room on it."""
        drawing = Drawing()
        area = inset(card, 6)
        ink = section.hue or "accent"
        self.emblem(drawing, area.center().x(), area.bottom() - 72, 84, f"{section.hue}_wash".lstrip("_"))
        drawing.shape(self.card_outline(area), ink, 1.3)
        lines = self.titled(section.title or sheet.game, 13, "on_band", area.width() - 22)[:4]
        band = QRectF(area.left() + 5, area.top() + 5, area.width() - 10, max(26, height_of(lines) + 8))
        drawing.shape(self.banner(band), ink, 0.9, f"{section.hue}_band" if section.hue else "band")
        drawing.write_in(lines, inset(band, 6))
        left = area.left() + 7
        width = area.width() - 14
        caption = set_lines(section.caption, Type(8, bold=True, ink="second"), width)[:3]
        top = drawing.write(caption, left, band.bottom() + 3, width, 0.5)
        drawing.rule(left, area.bottom() - 19, width)
        self.emblem(drawing, left + 8, area.bottom() - 10, 12)
        return drawing, QRectF(left, top + 1, width, area.bottom() - 23 - top)

    def card_foot(self, drawing: Drawing, card: QRectF, text: str) -> None:
        width = card.width() - 44
        drawing.write(shortened(text, NOTE, width), card.left() + 31, card.bottom() - 21, width)

    def card_outline(self, area: QRectF) -> QPainterPath:
        return rounded(area, 6)
