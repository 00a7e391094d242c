"""Numbers in frames."""

from collections.abc import Iterator
from dataclasses import replace

from PySide6.QtCore import QRectF

from gritdesk_rules.sheet.blocks import Gauge, Tile, Tiles
from gritdesk_rules.text.language import tr
from gritdesk_rules.text.words import numeral
from gritdesk_ui.printing.blocks.space import Space, in_rows
from gritdesk_ui.printing.drawing import Strip, TextSlot, inset, lettered_in
from gritdesk_ui.printing.typesetting import NOTE, SetLine, Type, fitted, height_of, set_lines, width_of
from gritdesk_ui.widgets.die_shapes import die_outline, label_area

_GAP = 5
_LEAST_TILE = 61
_NAME = Type(8.5, bold=True, ink="accent", spacing=1.15)
_TIGHT_NAME = Type(8, ink="accent", spacing=1.15)


def tiles(block: Tiles, space: Space) -> Iterator[Strip]:
    gap, name = (2, _TIGHT_NAME) if space.tight else (_GAP, _NAME)
    words = (word for each in block.tiles for word in each.label.split())
    least = max((width_of(word, name) + 4 + gap for word in words), default=0)
    if not space.tight:
        least = max(least, 80 if any(each.die is not None for each in block.tiles) else _LEAST_TILE)
    rows = in_rows(len(block.tiles), min(block.across, int((space.width + gap) // max(least, 48))))
    for row in rows:
        width = (space.width + gap) / len(rows[0]) - gap
        parts = [_TileText(block.tiles[index], width - 3, space) for index in row]
        heights = [max(each) for each in zip(*(part.heights for part in parts), strict=True)]
        strip = Strip(height=sum(heights) + 8 + gap, keep_with_next=row is not rows[-1] and len(rows) < 4)
        left = (len(rows[0]) - len(row)) * (width + gap) / 2
        for place, (index, part) in enumerate(zip(row, parts, strict=True)):
            area = QRectF(left + place * (width + gap), 2, width, strip.height - gap)
            part.draw(strip, area, heights, part.tile.key or f"{space.key}.{index}")
        yield strip


class _TileText:
    def __init__(self, tile: Tile, width: float, space: Space) -> None:
        self.tile = tile
        self._motif = space.motif
        if tile.die is None:
            self._style = space.motif.type(15 if space.tight else 20)
            self._room = width
            least = 17 if space.tight else 25
            self._label = fitted(tile.label, _TIGHT_NAME if space.tight else _NAME, width)
        else:
            least = 38 if space.tight else 52
            self._style = space.motif.type(least * 0.3)
            self._room = least * (0.5 if tile.die == 4 else 0.66)
            self._label = fitted(tile.label, space.motif.type(11 if space.tight else 13, "accent"), width)
        self._value = fitted(tile.value, self._style, self._room)
        self._note = set_lines("" if space.tight else tile.note, NOTE, width - 4)
        self.heights = (max(11, height_of(self._label)), max(least, height_of(self._value)), height_of(self._note))

    def draw(self, strip: Strip, area: QRectF, heights: list[float], key: str) -> None:
        self._motif.plate(strip, area)
        inner = area.adjusted(1.5, 4, -1.5, -4)
        label = QRectF(inner.left(), inner.top() + 0.5, inner.width(), heights[0])
        if self.tile.label_key:
            strip.add(_number(self.tile.label_key, tr("Name"), label, _NAME, self._label))
            strip.rule(label.left() + 2, label.bottom(), label.width() - 4)
        else:
            strip.write_in(self._label, label)
        value = QRectF(inner.left(), inner.top() + heights[0], inner.width(), heights[1])
        strip.write(self._note, inner.left(), value.bottom(), inner.width(), 0.5)
        if self.tile.die is not None:
            square = inset(QRectF(value.center().x() - heights[1] / 2, value.top(), heights[1], heights[1]), 3)
            strip.shape(die_outline(self.tile.die, square), "accent", 1.3, "paper")
            centre = label_area(self.tile.die, square).center()
            tall = max(20, height_of(self._value))
            value = QRectF(centre.x() - self._room / 2, centre.y() - tall / 2, self._room, tall)
        strip.add(_number(key, self.tile.label or tr("Value"), value, self._style, self._value))


def _number(key: str, tip: str, area: QRectF, style: Type, lines: list[SetLine]) -> TextSlot:
    return TextSlot(key, tip, area, style, lettered_in(lines, area), centred=True, multiline=len(lines) > 1)


def gauge(block: Gauge, space: Space) -> Strip:
    side = min(space.width, 106 if space.tight else 136)
    motif = space.motif
    area = QRectF((space.width - side) / 2, 3, side, side)
    strip = Strip()
    motif.gauge(strip, area, block.maximum)
    if block.value is not None and block.maximum:
        motif.needle(strip, area, block.value, block.maximum)
    middle = area.center().x()
    name = QRectF(middle - side * 0.27, area.top() + side * 0.17, side * 0.54, side * 0.15)
    strip.write_in(fitted(block.label, motif.type(13, "accent"), name.width()), name)

    now = QRectF(middle - side * 0.27, area.top() + side * 0.32, side * 0.54, side * 0.68 - 26 - side * 0.14)
    # On paper it is pale, to be written over.
    style = motif.type(round(side * 0.23), "ink" if space.fillable else "pencil")
    lines = fitted("" if block.value is None else numeral(block.value), style, now.width())
    strip.add(_number(block.key, tr("{points} now", points=block.label), now, style, lines))

    most = QRectF(middle - 21, area.bottom() - side * 0.14 - 25, 42, 29)
    motif.plate(strip, most)
    strip.write(fitted(tr("of"), replace(_NAME, size=8), 38), most.left(), most.top() + 1.5, most.width(), 0.5)
    style = motif.type(16)
    lines = fitted("" if block.maximum is None else numeral(block.maximum), style, 38)
    tip = tr("Maximum {points}", points=block.label)
    strip.add(_number(block.maximum_key, tip, most.adjusted(2, 10, -2, -1), style, lines))
    strip.height = (
        strip.write(
            set_lines("" if space.tight else block.working, NOTE, space.width), 0, area.bottom() + 3, space.width, 0.5
        )
        + 2
    )
    return strip
