"""What is marked step by step: chains of dice, stages of harm, and the faces of a die."""

from collections.abc import Iterator

from PySide6.QtCore import QRectF

from gritdesk_rules.sheet.blocks import Blank, Chain, Faces, Stage, Stages
from gritdesk_ui.printing.blocks.marks import draw_box
from gritdesk_ui.printing.blocks.space import Space, in_rows
from gritdesk_ui.printing.drawing import (
    Shape,
    Strip,
    TextSlot,
    Tick,
    circle,
    cross,
    inset,
    lettered,
    lettered_in,
    polyline,
    rounded,
)
from gritdesk_ui.printing.typesetting import BODY, NOTE, Type, fitted, height_of, set_lines, width_of
from gritdesk_ui.widgets.die_shapes import die_outline, label_area

_LEAST_LINK = 35
_PIPS = ((4,), (2, 6), (2, 4, 6), (0, 2, 6, 8), (0, 2, 4, 6, 8), (0, 2, 3, 5, 6, 8))
_BEAT = ((0, 0), (0.2, 0), (0.28, -0.22), (0.36, 0), (0.44, 0.25), (0.54, -1), (0.66, 0.7), (0.74, 0), (1, 0))


def _written(strip: Strip, blank: Blank, style: Type, left: float, width: float, align: float) -> None:
    lines = set_lines(blank.value, style, width)
    area = QRectF(left, 2, width, max(14, height_of(lines)))
    strip.add(TextSlot(blank.key, blank.label, area, style, lettered_in(lines, area, align), multiline=len(lines) > 1))
    strip.height = max(strip.height, area.bottom() + 1)


def chain(block: Chain, space: Space) -> Strip:
    strip = Strip()
    if block.kind:
        kind = min(space.width / 2, max(70, width_of(block.kind.value, BODY) + 2))
        _written(strip, block.name, Type(10.5, bold=True), 0, space.width - kind - 4, 0)
        _written(strip, block.kind, Type(9, ink="soft"), space.width - kind, kind, 1)
        strip.rule(0, strip.height - 0.5, space.width)
    rows = in_rows(len(block.links), int(space.width // _LEAST_LINK))
    for row in rows:
        step = min(62, space.width / len(rows[0]))
        top = strip.height + 6
        side = min(step - 12, 26 if space.tight else 33)
        for place, index in enumerate(row):
            square = QRectF(place * step + (step - side) / 2, top, side, side)
            _link(strip, block, index, square, space)
            gives = set_lines(block.links[index].gives, NOTE, step)
            strip.height = max(strip.height, strip.write(gives, place * step, top + side + 3, step, 0.5) + 2)
            if index < row[-1]:
                x = (place + 1) * step
                y = top + side / 2
                strip.shape(polyline([(x - 1.5, y - 3), (x + 1.5, y), (x - 1.5, y + 3)]), "rule", 1)
    return strip


def _link(strip: Strip, block: Chain, index: int, square: QRectF, space: Space) -> None:
    link = block.links[index]
    strip.shape(die_outline(link.sides, square), "accent" if link.sides else "second", 1, "paper")
    if link.sides:
        style = space.motif.type(max(8, round(square.width() * 0.38)))
        strip.write_in(set_lines(str(link.sides), style, 99), label_area(link.sides, square))
    else:
        crack = ((0.56, 0.05), (0.42, 0.36), (0.6, 0.5), (0.4, 0.68), (0.48, 0.95))
        points = ((square.left() + x * square.width(), square.top() + y * square.width()) for x, y in crack)
        strip.shape(polyline(points), "second", 1.1)
    if block.current is not None and link.sides > block.current and not space.fillable:
        strip.add(cross(inset(square, -4)))
    ring = Shape(die_outline(link.sides, inset(square, -1)), "accent", 3)
    tip = f"{block.name.value or block.name.label}: {link.name}"
    strip.add(Tick(block.key, tip, inset(square, -4), link.sides == block.current, ring, str(link.sides)))


def stages(block: Stages, space: Space) -> Iterator[Strip]:
    for index, stage in enumerate(block.stages):
        strip = _stage(block, stage, 1 - index / max(1, len(block.stages) - 1), space)
        strip.keep_with_next = stage is not block.stages[-1]
        yield strip


def _stage(block: Stages, stage: Stage, vigour: float, space: Space) -> Strip:
    side = 23 if space.tight or space.width < 290 else 32
    boxes_left = space.width - max(each.boxes.total for each in block.stages) * (side + 5) - 3
    room = boxes_left - 36
    name = fitted(stage.label.upper(), space.motif.type(13 if space.tight else 17, stage.hue), room)
    note = set_lines(stage.note, BODY, room if stage.boxes.total else space.width - 40)
    height = max(side + (8 if space.tight else 13), height_of(name) + height_of(note) + 8)
    strip = Strip(height=height + 4)
    middle = 2 + height / 2
    strip.shape(rounded(QRectF(0, 2, space.width, height), 2), stage.hue, 1, f"{stage.hue}_wash")
    strip.shape(circle(16, middle, 8), stage.hue, 1.2, "paper")
    dot = Shape(circle(16, middle, 5), "", fill=stage.hue)
    tip = f"{space.title}: {stage.label}"
    on = stage.key == block.current
    strip.add(Tick(block.key, tip, QRectF(7, middle - 9, 18, 18), on, dot, stage.key))
    top = middle - (height_of(name) + height_of(note)) / 2
    strip.write(note, 32, strip.write(name, 32, top, room), room)
    start = 40 + max(line.width for line in name)
    end = boxes_left - 8 if stage.boxes.total else space.width - 10
    if end - start > 30:
        _pulse(strip, QRectF(start, top - 1, end - start, height_of(name)), vigour, stage.hue)
    for index in range(stage.boxes.total):
        area = QRectF(boxes_left + index * (side + 5), middle - side / 2, side, side)
        draw_box(strip, stage.boxes, index, area, space, stage.hue)
    return strip


def _pulse(strip: Strip, area: QRectF, vigour: float, ink: str) -> None:
    """A heartbeat that weakens down the track, to a flat line."""
    beat = 24
    level = area.center().y() + 1
    beats = min(int(area.width() // beat), round(vigour * 4))
    first = area.right() - beats * beat
    rise = area.height() * 0.5 * (0.3 + 0.7 * vigour)
    points = [(first + (index + x) * beat, level + y * rise) for index in range(beats) for x, y in _BEAT]
    strip.shape(polyline([(area.left(), level), *points, (area.right(), level)]), ink, 1)


def faces(block: Faces, space: Space) -> Strip:
    strip = Strip()
    step = space.width / len(block.faces)
    top = strip.write(set_lines(block.label, Type(9, bold=True), space.width), 0, 3, space.width) + 3
    side = min(step - 6, 20 if space.tight else 26)
    for index, (effect, hue) in enumerate(block.faces):
        ink = hue or "faint"
        square = QRectF(index * step + (step - side) / 2, top, side, side)
        strip.shape(rounded(square, side / 6), ink, 1.1, f"{hue}_wash" if hue else "paper")
        for pip in _PIPS[index]:
            x, y = ((each - 1) * side * 0.26 for each in (pip % 3, pip // 3))
            strip.shape(circle(square.center().x() + x, square.center().y() + y, side * 0.085), "", fill=ink)
        style = Type(8, bold=bool(hue), ink=hue or "soft")
        lines = set_lines(effect, style, step - 2)
        area = QRectF(index * step + 1, square.bottom() + 2, step - 2, max(12, height_of(lines)))
        letters = lettered(lines, area.left(), area.top(), area.width(), 0.5)
        strip.add(
            TextSlot(f"{block.key}.{index + 1}", f"{block.label} {index + 1}", area, style, letters, centred=True)
        )
        if not lines:
            strip.rule(area.left() + 4, area.bottom(), area.width() - 8)
        strip.height = max(strip.height, area.bottom() + 2)
    return strip
