"""Type and marks on a page."""

import re
from collections.abc import Callable
from dataclasses import dataclass, field
from functools import cache

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QFont, QFontMetricsF, QPainter, QPainterPath, QPen, QTextLayout, QTextOption

from gritdesk_ui.fonts import make_font
from gritdesk_ui.widgets.die_shapes import draw_cross

# Qt rounds font sizes to whole pixels, so type is set ten times too large and drawn small.
_ZOOM = 10
INK = "#1d1b18"
GREY = "#5b564d"
RULE = "#b9b3a7"
ACCENT = "#2f4b8f"
WHITE = "#ffffff"
Drawing = Callable[["Canvas"], None]
_HUES = {"green": "#2a7a45", "yellow": "#a8850a", "orange": "#c05c10", "red": "#a62a22", "dark": "#3d3830"}


@dataclass(frozen=True)
class Type:
    size: float
    bold: bool = False
    serif: bool = False
    ink: str = INK

    @property
    def leading(self) -> float:
        return self.size * 1.3


BODY = Type(9)
BOLD = Type(9, bold=True)
SMALL = Type(7.5, ink=GREY)
LABEL = Type(7.5, bold=True, ink=GREY)


@cache
def _font(size: float, bold: bool, serif: bool) -> QFont:
    font = make_font(round(size * _ZOOM), bold=bold, serif=serif)
    font.setHintingPreference(QFont.HintingPreference.PreferNoHinting)
    for feature in ("liga", "clig", "calt"):  # ligatures garble the text that a reader copies out
        font.setFeature(QFont.Tag(feature), 0)
    return font


def width_of(text: str, style: Type) -> float:
    return QFontMetricsF(_font(style.size, style.bold, style.serif)).horizontalAdvance(text) / _ZOOM


@dataclass(frozen=True)
class SetLine:
    layout: QTextLayout
    index: int
    style: Type
    text: str  # with its line break, if it ends a paragraph

    @property
    def width(self) -> float:
        return self.layout.lineAt(self.index).naturalTextWidth() / _ZOOM


def set_lines(text: str, style: Type, width: float) -> list[SetLine]:
    lines = []
    option = QTextOption(Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignAbsolute)
    option.setWrapMode(QTextOption.WrapMode.WrapAtWordBoundaryOrAnywhere)
    option.setUseDesignMetrics(True)
    for paragraph in re.sub(r"[\x00-\x08\x0e-\x1f\x7f]", "", text).expandtabs(4).splitlines():
        layout = QTextLayout(paragraph, _font(style.size, style.bold, style.serif))
        layout.setTextOption(option)
        layout.setCacheEnabled(True)
        units = f"{paragraph}\n".encode("utf-16-le")  # Qt counts in UTF-16
        layout.beginLayout()
        while (line := layout.createLine()).isValid():
            line.setLineWidth(width * _ZOOM)
            start = 2 * line.textStart()
            end = 2 * (line.textStart() + line.textLength())
            piece = units[start : end + (2 if end + 2 == len(units) else 0)].decode("utf-16-le", "ignore")
            lines.append(SetLine(layout, line.lineNumber(), style, piece))
        layout.endLayout()
    return lines


def lacks_glyph(character: str) -> bool:
    """Whether no font, bundled or of the system, can draw it."""
    runs = (run for line in set_lines(character, BODY, 100) for run in line.layout.glyphRuns())
    return any(0 in run.glyphIndexes() for run in runs)


@dataclass
class FormField:
    """A place to fill in. A check box has a bool for a value."""

    name: str
    area: QRectF
    value: str | bool
    page: int
    multiline: bool = False
    drawings: list[tuple[float, float, Drawing]] = field(default_factory=list)  # the value, piece by piece


class Canvas:
    """With `fields`, whatever can be filled in is recorded there and left off the page."""

    def __init__(self, painter: QPainter, save_ink: bool = False, fields: list[FormField] | None = None) -> None:
        self.painter = painter
        self.save_ink = save_ink
        self.fields = fields
        self.page = 0
        self.origin = (0.0, 0.0)  # of the strip being drawn

    def hue(self, name: str = "") -> str:
        return INK if self.save_ink else _HUES.get(name, ACCENT)

    def wash(self, name: str = "") -> QColor | None:
        """A pale fill, without transparency, which printers handle badly."""
        if self.save_ink:
            return None
        full = QColor(self.hue(name))
        return QColor(*(round(255 - (255 - part) * 0.09) for part in (full.red(), full.green(), full.blue())))

    def line(self, line: SetLine, x: float, y: float, ink: str = "") -> None:
        laid = line.layout.lineAt(line.index)
        self.painter.save()
        self.painter.setPen(QColor(ink or line.style.ink))
        self.painter.translate(x, y + line.style.size)
        self.painter.scale(1 / _ZOOM, 1 / _ZOOM)
        laid.draw(self.painter, QPointF(0, -laid.ascent()))
        self.painter.restore()

    def text(self, text: str, style: Type, area: QRectF, align: float = 0.5, ink: str = "") -> None:
        """One line, made smaller if it must be to fit. `align` runs from 0, left, to 1, right."""
        if (width := width_of(text, style)) > area.width():
            style = Type(max(1, int(style.size * area.width() / width * 10) / 10), style.bold, style.serif, style.ink)
        for line in set_lines(text, style, 10_000)[:1]:
            x = area.left() + (area.width() - line.width) * align
            self.line(line, x, area.center().y() - style.size * 0.66, ink)

    def rule(self, x: float, y: float, width: float, ink: str = RULE, weight: float = 0.4) -> None:
        self.painter.setPen(QPen(QColor(ink), weight, c=Qt.PenCapStyle.FlatCap))
        self.painter.drawLine(QLineF(x, y, x + width, y))

    def shape(self, path: QPainterPath, ink: str = INK, weight: float = 0.7, fill: QColor | None = None) -> None:
        self.painter.setPen(QPen(QColor(ink), weight, j=Qt.PenJoinStyle.RoundJoin) if weight else Qt.PenStyle.NoPen)
        self.painter.setBrush(fill or Qt.BrushStyle.NoBrush)
        self.painter.drawPath(path)

    def frame(
        self, area: QRectF, ink: str = INK, weight: float = 0.7, fill: QColor | None = None, radius: float = 3
    ) -> None:
        path = QPainterPath()
        path.addRoundedRect(area, radius, radius)
        self.shape(path, ink, weight, fill)

    def mark(self, name: str, area: QRectF, marked: bool) -> None:
        if self.fields is not None:
            self.fields.append(FormField(name, area.translated(*self.origin), marked, self.page))
        elif marked:
            draw_cross(self.painter, area, QColor(INK), 1.2, 0.2)

    def entry(self, name: str, area: QRectF, value: str, draw: Drawing, more: bool = False) -> None:
        """`more` marks one line of a longer text: lines that follow each other become one field."""
        if self.fields is None:
            draw(self)
            return
        area = area.translated(*self.origin)
        last = self.fields[-1] if self.fields else None
        if more and last and (last.name, last.page) == (name, self.page) and abs(last.area.bottom() - area.top()) < 1:
            last.area = last.area.united(area)
            last.value = f"{last.value}{value}"
        else:
            self.fields.append(FormField(name, area, value, self.page, more))
        self.fields[-1].drawings.append((*self.origin, draw))
