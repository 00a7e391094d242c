"""How a field looks until it is edited, and the font in which a reader sets it afterwards."""

import zlib
from functools import cache

from PySide6.QtGui import QColor, QPainterPath, QRawFont

from gritdesk_ui.fonts import SANS, SANS_FILE
from gritdesk_ui.printing.drawing import Lettering, Shape
from gritdesk_ui.printing.palette import Palette
from gritdesk_ui.printing.pdf.update import Update
from gritdesk_ui.printing.typesetting import ZOOM

FONT = "Fira"
# PDFium takes an embedded font for Latin only, and draws no Cyrillic or Greek that is typed, unless the form calls it
# by the name of a symbol font. So it has this second name.
_NAME_FOR_PDFIUM = "Wingdings3"
_TYPED = (range(0x20, 0x7F), range(0xA0, 0x530), range(0x1E00, 0x2300))  # Latin, Greek, Cyrillic and punctuation
_outlines: dict[tuple[str, str, float, int], str] = {}


@cache
def _font_parts() -> tuple[bytes, int, bytes, str]:
    """The packed file and its size, the packed map from glyphs to letters, and the glyphs' widths."""
    data = SANS_FILE.read_bytes()
    font = QRawFont(data, 1000)
    letters = "".join(chr(code) for codes in _TYPED for code in codes)
    glyphs = dict(
        reversed([pair for pair in zip(font.glyphIndexesForString(letters), letters, strict=True) if pair[0]])
    )
    pairs = [f"<{glyph:04X}> <{ord(letter):04X}>" for glyph, letter in sorted(glyphs.items())]
    blocks = (pairs[start : start + 100] for start in range(0, len(pairs), 100))
    to_letters = "\n".join(
        (
            "/CIDInit /ProcSet findresource begin 12 dict begin begincmap",
            "/CIDSystemInfo << /Registry (Adobe) /Ordering (UCS) /Supplement 0 >> def",
            "/CMapName /Adobe-Identity-UCS def /CMapType 2 def",
            "1 begincodespacerange <0000> <FFFF> endcodespacerange",
            *("\n".join((f"{len(block)} beginbfchar", *block, "endbfchar")) for block in blocks),
            "endcmap CMapName currentdict /CMap defineresource pop end end",
        )
    )
    advances = font.advancesForGlyphIndexes(list(range(max(glyphs) + 1)), QRawFont.LayoutFlag.UseDesignMetrics)
    widths = " ".join(str(round(each.x())) for each in advances)
    return zlib.compress(data, 1), len(data), zlib.compress(to_letters.encode()), widths


def embed_font(update: Update) -> int:
    """The whole of it, since nobody knows what will be typed."""
    packed, size, to_letters, widths = _font_parts()
    file = update.add_stream(f"/Length1 {size}", packed, packed=True)
    descriptor = update.add(
        "<</Type/FontDescriptor/FontName/FiraSans-Regular/Flags 32/FontBBox[-750 -350 1400 1100]/ItalicAngle 0"
        f"/Ascent 935/Descent -265/CapHeight 689/StemV 80/FontFile2 {file} 0 R>>"
    )
    glyphs = update.add(
        "<</Type/Font/Subtype/CIDFontType2/BaseFont/FiraSans-Regular/CIDToGIDMap/Identity"
        "/CIDSystemInfo<</Registry(Adobe)/Ordering(Identity)/Supplement 0>>"
        f"/FontDescriptor {descriptor} 0 R/W[0[{widths}]]>>"
    )
    return update.add(
        "<</Type/Font/Subtype/Type0/BaseFont/FiraSans-Regular/Encoding/Identity-H"
        f"/DescendantFonts[{glyphs} 0 R]/ToUnicode {update.add_stream('', to_letters, packed=True)} 0 R>>"
    )


def font_resources(font: int) -> str:
    return f"<</Font<</{FONT} {font} 0 R/{_NAME_FOR_PDFIUM} {font} 0 R>>>>"


def typing_style(size: float, ink: QColor) -> str:
    """PDFium goes by the first font here, and a reader that follows the standard by the last."""
    return f"/DA(/{_NAME_FOR_PDFIUM} {size:.1f} Tf /{FONT} {size:.1f} Tf {colour(ink)} rg)"


def colour(ink: QColor) -> str:
    return f"{ink.redF():.2f} {ink.greenF():.2f} {ink.blueF():.2f}"


def _traced(path: QPainterPath, digits: int) -> str:
    kinds = QPainterPath.ElementType
    words = []
    controls = 0
    for index in range(path.elementCount()):
        element = path.elementAt(index)
        words.append(f"{element.x:.{digits}f} {element.y:.{digits}f}")
        if (kind := element.type) in (kinds.MoveToElement, kinds.LineToElement):
            words.append("m" if kind == kinds.MoveToElement else "l")
        elif (controls := controls + 1) % 3 == 0:
            words.append("c")
    return " ".join(words)


def shape_drawn(shape: Shape, palette: Palette) -> str:
    if shape.fill:
        return f"{colour(palette[shape.fill])} rg {_traced(shape.path, 2)} f"
    return f"{colour(palette[shape.ink])} RG {shape.weight:.2f} w 1 J 1 j {_traced(shape.path, 2)} S"


def letters_drawn(letters: Lettering, palette: Palette) -> str:
    """As text where it is in the embedded font, and else as outlines."""
    laid = letters.line.laid
    origin = f"{1 / ZOOM} 0 0 {1 / ZOOM} {letters.x:.2f} {letters.baseline - laid.ascent() / ZOOM:.2f} cm"
    parts = [f"q {colour(palette[letters.line.style.ink])} rg {origin}"]
    for run in laid.glyphRuns():
        font = run.rawFont()
        face = (font.familyName(), font.styleName(), font.pixelSize())
        placed = [(glyph, at.x(), at.y()) for glyph, at in zip(run.glyphIndexes(), run.positions(), strict=True)]
        if face[:2] == (SANS, "Regular"):
            shown = (f"1 0 0 -1 {x:.1f} {y:.1f} Tm<{glyph:04X}>Tj" for glyph, x, y in placed)
            parts += (f"BT/{FONT} {face[2]:g} Tf", *shown, "ET")
            continue
        for glyph, x, y in placed:
            if (key := (*face, glyph)) not in _outlines:
                _outlines[key] = _traced(font.pathForGlyph(glyph), 1)
            if _outlines[key]:
                parts.append(f"q 1 0 0 1 {x:.1f} {y:.1f} cm {_outlines[key]} f Q")
    return "\n".join((*parts, "Q"))
