"""Boxes to tick."""

from collections.abc import Iterator

from PySide6.QtCore import QRectF

from gritdesk_rules.sheet.blocks import Boxes, Flags
from gritdesk_ui.printing.blocks.space import Space, in_rows
from gritdesk_ui.printing.drawing import Shape, Strip, Tick, cross, inset
from gritdesk_ui.printing.typesetting import BODY, BOLD, NOTE, SMALLEST, Type, height_of, set_lines, width_of

_BOX = 13.5
_STEP = _BOX + 3


def draw_box(strip: Strip, block: Boxes, index: int, area: QRectF, space: Space, ink: str = "accent") -> None:
    large = area.width() > 20
    strip.shape(space.motif.box(area), ink, 1.3 if large else 0.8, "paper")
    if block.numbered:
        style = space.motif.type(round(area.width() * 0.45), "rule") if large else Type(SMALLEST, ink="faint")
        strip.write_in(set_lines(str(index + 1), style, 99), area)
    name = f"{block.key or space.key}.{index + 1}"
    tip = f"{block.label or space.title} {index + 1}"
    mark = Shape(space.motif.box(inset(area, area.width() * 0.18)), "", fill="rule") if block.held else cross(area)
    strip.add(Tick(name, tip, area, index < block.marked, mark))


def boxes(block: Boxes, space: Space) -> Iterator[Strip]:
    yield from _large(block, space) if block.large else _small(block, space)
    if note := set_lines(block.note, BODY, space.width):
        strip = Strip()
        strip.height = strip.write(note, 0, 1, space.width) + 2
        yield strip


def _large(block: Boxes, space: Space) -> Iterator[Strip]:
    if block.label != space.title:
        strip = Strip(keep_with_next=True)
        label = set_lines(block.label, space.motif.type(12, "accent"), space.width)
        strip.height = strip.write(label, 0, 2, space.width, 0.5)
        yield strip
    rows = in_rows(block.total, int(space.width // (26 if space.tight else 29)))
    for row in rows:
        step = min(34 if space.tight else 52, space.width / len(rows[0]))
        side = step - 6
        left = (space.width - step * len(rows[0])) / 2 + 3
        strip = Strip(height=step)
        for place, index in enumerate(row):
            final = bool(block.last) and index == block.total - 1
            area = QRectF(left + place * step, 3, side, side)
            draw_box(strip, block, index, area, space, "second" if final else "accent")
            if final:
                caption = set_lines(block.last, Type(SMALLEST, bold=True, ink="second"), 90)
                x = min(area.center().x() - 45, space.width - 45 - caption[0].width / 2)
                strip.height = strip.write(caption, x, step - 1, 90, 0.5)
        yield strip


def _small(block: Boxes, space: Space) -> Iterator[Strip]:
    """Beside their label if they fit there on one row, and else under it."""
    left = max(min(90, space.width * 0.4), width_of(block.label, BOLD) + 6)
    label = Strip(keep_with_next=True)
    label.height = label.write(set_lines(block.label, BOLD, space.width), 0, 3, space.width)
    beside = left + block.total * _STEP - 3 <= space.width
    if not beside:
        left = 0
        yield label
    across = int((space.width - left + 3) // _STEP)
    for start in range(0, max(1, block.total), across):
        strip = Strip(label.items if beside else [], height=_STEP + 1)
        for index in range(start, min(start + across, block.total)):
            draw_box(strip, block, index, QRectF(left + (index - start) * _STEP, 2, _BOX, _BOX), space)
        yield strip


def flags(block: Flags, space: Space) -> Iterator[Strip]:
    strip = Strip(height=_STEP + 2)
    x = 0.0
    if block.label:
        strip.write(set_lines(block.label, BOLD, space.width), 0, 3.5, space.width)
        x = width_of(block.label, BOLD) + 5
    for flag in block.flags:
        label = set_lines(flag.label, NOTE if block.label else BOLD, space.width - _STEP)
        note = set_lines(flag.note, BODY, space.width - _STEP)
        width = _STEP + max((line.width for line in label + note), default=0)
        if x and x + width > space.width:
            yield strip
            strip = Strip()
            x = 0
        area = QRectF(x, 2.5, _BOX, _BOX)
        strip.shape(space.motif.box(area), "accent", 0.8, "paper")
        strip.add(Tick(flag.key, f"{block.label} {flag.label}".strip(), area, flag.on, cross(area)))
        top = 9.2 - label[0].style.leading / 2 if label else 0
        strip.write(note, x + _STEP, strip.write(label, x + _STEP, top, width - _STEP), width - _STEP)
        strip.height = max(strip.height, _STEP + 2, top + height_of(label) + height_of(note) + 2)
        x += width + ((2 if space.tight else 6) if block.label else 12)
    yield strip
