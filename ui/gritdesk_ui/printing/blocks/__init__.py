"""Each kind of block as strips."""

from collections.abc import Iterable, Iterator
from dataclasses import replace

from gritdesk_rules.sheet import blocks as sheet
from gritdesk_ui.printing.blocks import marks, numbers, tracks, words
from gritdesk_ui.printing.blocks.space import Space
from gritdesk_ui.printing.drawing import Strip, stacked

_GAP = 10
_LEAST_BESIDE = 215


def strips_of(block: sheet.Block, space: Space) -> Iterable[Strip]:
    match block:
        case sheet.Tiles():
            return numbers.tiles(block, space)
        case sheet.Gauge():
            return [numbers.gauge(block, space)]
        case sheet.Table():
            return words.table(block, space)
        case sheet.Text():
            return words.text(block, space)
        case sheet.Term():
            return words.term(block, space)
        case sheet.Blanks():
            return words.blanks(block, space)
        case sheet.Boxes():
            return marks.boxes(block, space)
        case sheet.Flags():
            return marks.flags(block, space)
        case sheet.Chain():
            return [tracks.chain(block, space)]
        case sheet.Stages():
            return tracks.stages(block, space)
        case sheet.Faces():
            return [tracks.faces(block, space)]
        case sheet.Portrait():
            area = space.portrait_area(block.large)
            return [space.motif.portrait(space.pictures.get(block.picture, b""), block.framing, area)]
        case sheet.Beside():
            return _beside(block, space)


def room_after(block: sheet.Block, space: Space) -> Iterator[Strip] | None:
    """Any number of lines to write on, for a block that is written in."""
    if isinstance(block, sheet.Table) and block.spare:
        return words.spare_rows(block, space)
    if isinstance(block, sheet.Text) and block.spare:
        return words.spare_lines(block, space)
    return None


def _stack(blocks: tuple[sheet.Block, ...], space: Space) -> list[Strip]:
    return [strip for block in blocks for strip in strips_of(block, space)]


def _beside(block: sheet.Beside, space: Space) -> list[Strip]:
    if space.width < _LEAST_BESIDE:
        return _stack(block.left + block.right, space)
    first = (space.width - _GAP) * block.share
    left = stacked(_stack(block.left, replace(space, width=first)))
    right = stacked(_stack(block.right, replace(space, width=space.width - _GAP - first)))
    strip = Strip(height=max(left.height, right.height))
    strip.place(left, 0, 0)
    strip.place(right, first + _GAP, 0)
    return [strip]
