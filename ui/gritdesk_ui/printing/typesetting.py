"""Text broken into lines, in any script."""

import re
import threading
import unicodedata
from dataclasses import dataclass, replace
from functools import cache

from PySide6.QtCore import QLoggingCategory, Qt
from PySide6.QtGui import QFont, QFontMetricsF, QTextLayout, QTextLine, QTextOption

from gritdesk_ui.fonts import heading_font, make_font

ZOOM = 10  # Qt rounds font sizes to whole pixels, so type is set ten times too large and drawn small
SMALLEST = 8
_CONTROL = re.compile(r"[\x00-\x1f\x7f-\x9f\u2028\u2029]")
_PAST_LATIN = re.compile(r"[^\x00-\u017f]")
_ISOLATED = re.compile("[\u2066-\u2068][^\u2069]*\u2069")
_NO_GLYPH = "\U0010fffd"  # in no font, so it prints as an empty box
_per_thread = threading.local()  # a QFont belongs to one thread


@dataclass(frozen=True)
class Type:
    size: float
    bold: bool = False
    face: str = ""  # a heading typeface
    ink: str = "ink"
    spacing: float = 1.26

    @property
    def leading(self) -> float:
        return self.size * self.spacing


BODY = Type(9)
BOLD = Type(9, bold=True)
NOTE = Type(SMALLEST, ink="soft", spacing=1.2)
LABEL = Type(SMALLEST, bold=True, ink="soft", spacing=1.2)


@dataclass(frozen=True)
class SetLine:
    layout: QTextLayout  # keeps `laid` alive
    laid: QTextLine
    style: Type
    text: str  # as it was given, with its line break: the lines joined are the whole text
    width: float
    indent: float
    right_to_left: bool


def _font(style: Type) -> QFont:
    fonts: dict[object, QFont] = _per_thread.__dict__.setdefault("fonts", {})
    if (key := (style.size, style.bold, style.face)) not in fonts:
        pixels = round(style.size * ZOOM)
        font = fonts[key] = heading_font(style.face, pixels) if style.face else make_font(pixels, bold=style.bold)
        font.setHintingPreference(QFont.HintingPreference.PreferNoHinting)
        for feature in ("liga", "clig", "calt"):  # ligatures garble the text that a reader copies out
            font.setFeature(QFont.Tag(feature), 0)
    return fonts[key]


@cache
def _option(right_to_left: bool) -> QTextOption:
    option = QTextOption(Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignAbsolute)
    option.setWrapMode(QTextOption.WrapMode.WrapAtWordBoundaryOrAnywhere)
    option.setUseDesignMetrics(True)
    option.setTextDirection(Qt.LayoutDirection.RightToLeft if right_to_left else Qt.LayoutDirection.LeftToRight)
    return option


@cache
def lacks_glyph(character: str) -> bool:
    """Whether no font, bundled or of the system, can draw it."""
    if unicodedata.category(character) in ("Cf", "Zl", "Zp", "Zs") or "VARIATION" in unicodedata.name(character, ""):
        return False
    QLoggingCategory.setFilterRules("qt.text.font.db=false")  # else a line for each font that Qt tries
    layout = QTextLayout(character, _font(BODY))
    layout.beginLayout()
    layout.createLine()
    layout.endLayout()
    # For a script that needs shaping, Qt's last resort is a font with no tables that draws black blocks.
    return any(0 in run.glyphIndexes() or not run.rawFont().fontTable("cmap") for run in layout.glyphRuns())


def missing_glyphs(text: str) -> set[str]:
    return {each for each in set(_PAST_LATIN.findall(text)) if lacks_glyph(each)}


def _printable(text: str) -> str:
    """One character for each, so that places in it are places in the text."""
    text = _CONTROL.sub(" ", text)
    return text if text.isascii() else text.translate(dict.fromkeys(map(ord, missing_glyphs(text)), _NO_GLYPH))


def _runs_right_to_left(paragraph: str) -> bool:
    """By its first letter that has a direction."""
    if paragraph.isascii():
        return False
    directions = (unicodedata.bidirectional(each) for each in _ISOLATED.sub("", paragraph))
    return next((each for each in directions if each in ("L", "R", "AL")), "L") != "L"


def width_of(text: str, style: Type) -> float:
    return QFontMetricsF(_font(style)).horizontalAdvance(_printable(text)) / ZOOM


def set_lines(text: str, style: Type, width: float, indent: float = 0) -> list[SetLine]:
    """Only the first line is indented."""
    lines: list[SetLine] = []
    for paragraph in text.splitlines(keepends=True):
        if not paragraph.strip() and len(lines) > 1 and not (lines[-1].text + lines[-2].text).strip():
            lines[-1] = replace(lines[-1], text=lines[-1].text + paragraph)  # a long run would be an empty page
        else:
            lines += _set_paragraph(paragraph, style, width, 0 if lines else indent)
    return lines


def _set_paragraph(paragraph: str, style: Type, width: float, indent: float) -> list[SetLine]:
    shown = _printable(paragraph.rstrip("\r\n"))
    backwards = _runs_right_to_left(shown)
    layout = QTextLayout(shown, _font(style))
    layout.setTextOption(_option(backwards))
    layout.setCacheEnabled(True)
    units = shown.encode("utf-16-le", "surrogatepass")  # Qt counts in UTF-16
    lines = []
    start = 0
    unit = 0
    layout.beginLayout()
    while (laid := layout.createLine()).isValid():
        laid.setLineWidth((width - indent) * ZOOM)
        last_unit = unit + 2 * laid.textLength()
        end = start + len(units[unit:last_unit].decode("utf-16-le", "surrogatepass"))
        piece = paragraph[start:] if last_unit >= len(units) else paragraph[start:end]
        lines.append(SetLine(layout, laid, style, piece, laid.naturalTextWidth() / ZOOM, indent, backwards))
        start = end
        unit = last_unit
        indent = 0
    layout.endLayout()
    return lines


def fitted(text: str, style: Type, width: float, least: float = SMALLEST) -> list[SetLine]:
    """On one line if a size of `least` or more allows it, and else on several."""
    lines = set_lines(text, style, width)
    if len(lines) <= 1 or style.size <= least:
        return lines
    size = int(2 * style.size * (width - 1) / max(width, width_of(text, style))) / 2
    return set_lines(text, replace(style, size=max(least, size)), width)


def shortened(text: str, style: Type, width: float) -> list[SetLine]:
    """One line, for a text that is also printed whole elsewhere."""
    lines = fitted(text, style, width)
    if len(lines) <= 1:
        return lines
    first = set_lines(text, lines[0].style, width - lines[0].style.size)[0]
    return set_lines(f"{first.text.rstrip()}…", first.style, width)[:1]


def height_of(lines: list[SetLine]) -> float:
    return len(lines) * lines[0].style.leading if lines else 0
