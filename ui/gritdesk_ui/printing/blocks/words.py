"""Prose, labelled lines and tables."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import accumulate, count

from PySide6.QtCore import QRectF

from gritdesk_rules.sheet.blocks import Blanks, Table, Term, Text
from gritdesk_rules.text.language import tr
from gritdesk_ui.printing.blocks.space import Space, Squeeze, in_rows
from gritdesk_ui.printing.drawing import Shape, Strip, TextSlot, lettered, polyline, rounded
from gritdesk_ui.printing.typesetting import (
    BODY,
    BOLD,
    LABEL,
    NOTE,
    SMALLEST,
    Type,
    fitted,
    height_of,
    set_lines,
    width_of,
)

WRITING_LINE = 15.5
_RULES = Type(9, spacing=1.22)
_ROOMY_RULES = Type(10.3, spacing=1.2)
_WRITTEN = Type(10.5)
_MOST_LINES_KEPT = 14  # a longer row may be split between pages
_LEAST_BLANK = 62
_LONGEST_WORD = 90
_LONGEST_LINE = 150  # characters
_KEPT_FOR_WRITING = 0.7  # of a column's share, however little it holds


def text(block: Text, space: Space) -> Iterator[Strip]:
    style = replace(BODY, ink="soft") if block.small else BODY
    if space.roomy:
        style = replace(_ROOMY_RULES, ink=style.ink)
    lines = set_lines(block.text, style, space.width)
    prompt = Strip(keep_with_next=bool(lines or block.spare))
    prompt.height = prompt.write(set_lines("" if lines else block.prompt, NOTE, space.width), 0, 2, space.width)
    yield prompt
    for index, line in enumerate(lines):
        strip = Strip(height=style.leading, keep_with_next=index in (0, len(lines) - 2) and len(lines) > 1)
        if block.spare and space.fillable:
            _shade(strip, space.width)
        if block.spare:
            strip.add(replace(_line_entry(block, space, strip.height), letters=lettered([line], 0, 0, space.width)))
        else:
            strip.write([line], 0, 0, space.width)
        yield strip


def spare_lines(block: Text, space: Space) -> Iterator[Strip]:
    strip = Strip(height=WRITING_LINE, spare=True)
    strip.add(_line_entry(block, space, WRITING_LINE))
    if space.fillable:  # a reader spaces the lines that are typed, and ruled ones would strike through them
        _shade(strip, space.width)
    else:
        strip.rule(0, WRITING_LINE - 0.5, space.width)
    while True:
        yield strip


def _shade(strip: Strip, width: float) -> None:
    strip.items.insert(0, Shape(rounded(QRectF(-1.5, 0, width + 1.5, strip.height + 0.3)), "", fill="wash"))
    strip.shape(polyline([(-1.5, 0), (-1.5, strip.height)]), "rule", 0.6)


def _line_entry(block: Text, space: Space, height: float) -> TextSlot:
    return TextSlot(
        block.key or space.key, space.title or tr("Text"), QRectF(0, 0, space.width, height), BODY, [], multiline=True
    )


def term(block: Term, space: Space) -> Iterator[Strip]:
    """The name runs into its meaning."""
    style = _ROOMY_RULES if space.roomy else _RULES
    if space.lean:
        style = replace(style, spacing=1.13)
    if space.squeeze == Squeeze.SMALLEST_RULES:
        style = replace(style, size=SMALLEST)
    name = set_lines(f"{block.name}.", replace(style, bold=True, ink="accent"), space.width)
    runs_in = len(name) == 1 and name[0].width < space.width * 0.6 and not name[0].right_to_left
    lines = set_lines(block.text, style, space.width, name[0].width + 3 if runs_in else 0)
    strip = Strip()
    top = strip.write(name, 0, 2.5, space.width)
    strip.height = strip.write(lines[:_MOST_LINES_KEPT], 0, 2.5 if runs_in else top, space.width)
    strip.height = max(strip.height, top)
    yield strip
    for line in lines[_MOST_LINES_KEPT:]:
        strip = Strip(height=style.leading)
        strip.write([line], 0, 0, space.width)
        yield strip


def blanks(block: Blanks, space: Space) -> Iterator[Strip]:
    gap = 8
    for row in in_rows(len(block.blanks), min(block.across, int(space.width // _LEAST_BLANK))):
        entries = [block.blanks[index] for index in row]
        unit = (space.width - gap * (len(entries) - 1)) / sum(each.share for each in entries)
        values = [fitted(each.value, _WRITTEN, each.share * unit, BODY.size) for each in entries]
        line = max(WRITING_LINE, *(height_of(each) + 2 for each in values))
        strip = Strip()
        x = 0.0
        for each, value in zip(entries, values, strict=True):
            area = QRectF(x, 1, each.share * unit, line - 1)
            letters = lettered(value, x, line - height_of(value), area.width())
            strip.add(TextSlot(each.key, each.label, area, _WRITTEN, letters, multiline=len(value) > 1))
            strip.rule(x, line, area.width(), "accent", 0.6)
            foot = strip.write(set_lines(each.label, LABEL, area.width()), x, line + 1, area.width())
            strip.height = max(strip.height, foot + 1)
            x = area.right() + gap
        yield strip


def _evened(widths: list[float], wanted: list[float]) -> list[float]:
    """Those that are wider than they want to be give to those that are narrower."""
    spare = [width - each for width, each in zip(widths, wanted, strict=True)]
    lacking = -sum(each for each in spare if each < 0)
    offered = sum(each for each in spare if each > 0)
    if not (moved := min(lacking, offered)):
        return widths
    return [
        width - each * moved / (offered if each > 0 else lacking) for width, each in zip(widths, spare, strict=True)
    ]


def _abbreviated(heading: str, width: float) -> str:
    """One word that is too long for its column, which would otherwise be broken."""
    if " " in heading or width_of(heading, LABEL) <= width:
        return heading
    shorter = (f"{heading[:length]}." for length in range(len(heading) - 2, 2, -1))
    return next((each for each in shorter if width_of(each, LABEL) <= width), heading)


class _Grid:
    def __init__(self, block: Table, space: Space) -> None:
        self._block = block
        self._space = space
        self._widths = self._column_widths()
        self._lefts = [0, *accumulate(self._widths)]
        self.header = Strip(keep_with_next=True)
        for title, left, width in zip(block.headers, self._lefts, self._widths, strict=False):
            foot = self.header.write(set_lines(_abbreviated(title, width - 3), LABEL, width - 3), left, 1, width - 3)
            self.header.height = max(self.header.height, foot + 2)
        self.header.rule(0, self.header.height - 0.4, space.width, "accent", 0.6)

    def _column_widths(self) -> list[float]:
        """By their shares, evened out so that fewer cells wrap, and then so that no word is broken."""
        shares = self._block.widths or (1,) * len(self._block.headers)
        widths = [self._space.width * share / sum(shares) for share in shares]
        least = [self._least_width(column) for column in range(len(widths))]
        wanted = [
            max(self._unwrapped_width(column), least[column], width * _KEPT_FOR_WRITING)
            for column, width in enumerate(widths)
        ]
        return _evened(_evened(widths, wanted), least)

    def _unwrapped_width(self, column: int) -> float:
        rows = (*self._block.rows, *(row for _, row in self._block.fixed))
        longest = max((row[column][:_LONGEST_LINE] for row in rows), key=len, default="")
        return width_of(longest, BODY if column else BOLD) + 7

    def _least_width(self, column: int) -> float:
        rows = (*self._block.rows, *(row for _, row in self._block.fixed))
        word = max((word for row in rows for word in row[column].split()), key=len, default="")
        longest = min(width_of(word, BODY if column else BOLD) + 1, _LONGEST_WORD)
        return max(width_of(self._block.headers[column], LABEL), longest) + 5

    def _entry(self, row: int | str, column: int, height: float) -> TextSlot:
        """A row is a place in the list, or the key of a fixed one."""
        block = self._block
        title = self._space.title
        name = block.columns[column] if block.columns else column
        area = QRectF(self._lefts[column], 0, self._widths[column] - 2, height)
        if isinstance(row, str):
            return TextSlot(f"{row}.{name}", f"{title}: {block.headers[column]}", area, BODY, [])
        tip = tr("{section}, row {row}: {column}", section=title, row=row + 1, column=block.headers[column])
        return TextSlot(f"{block.key or self._space.key}.{row}.{name}", tip, area, BODY, [])

    def row(self, row: int | str, texts: Sequence[str]) -> Iterator[Strip]:
        cells = [set_lines(cell, BODY if at else BOLD, self._widths[at] - 5) for at, cell in enumerate(texts)]
        length = max(1, *map(len, cells))
        step = length if length <= _MOST_LINES_KEPT else 2
        for start in range(0, length, step):
            strip = Strip(height=min(step, length - start) * BODY.leading, heading=self.header)
            if step == length:
                strip.height += 2 if self._space.tight or self._space.lean else 3.6
            for column, lines in enumerate(cells):
                entry = self._entry(row, column, strip.height)
                top = 1.2 if step == length else 0
                entry.letters = lettered(lines[start : start + step], entry.area.left(), top, entry.area.width() - 3)
                entry.multiline = length > 1
                strip.add(entry)
            if start + step >= length:
                strip.rule(0, strip.height, self._space.width)
            yield strip

    def spare_row(self, row: int) -> Strip:
        strip = Strip(height=WRITING_LINE, heading=self.header, spare=True)
        strip.items += (self._entry(row, column, WRITING_LINE) for column in range(len(self._widths)))
        strip.rule(0, WRITING_LINE, self._space.width)
        return strip


def table(block: Table, space: Space) -> Iterator[Strip]:
    grid = _Grid(block, space)
    rows: list[tuple[int | str, Sequence[str]]] = [*enumerate(block.rows), *block.fixed]
    strips = [strip for row, texts in rows for strip in grid.row(row, texts)]
    for strip in strips[-2:-1]:  # so that the last row never starts a page alone
        strip.keep_with_next = strip.height < 4 * BODY.leading
    yield grid.header
    yield from strips


def spare_rows(block: Table, space: Space) -> Iterator[Strip]:
    return map(_Grid(block, space).spare_row, count(len(block.rows)))
