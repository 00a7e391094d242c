"""A section as strips with a heading, and the part of it that one column of one page holds."""

from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from functools import cached_property
from itertools import islice

from PySide6.QtCore import QRectF

from gritdesk_rules.sheet.arrangement import movable_key
from gritdesk_rules.sheet.blocks import Placement, Portrait, Section, Table, Text
from gritdesk_rules.text.language import tr
from gritdesk_ui.printing.blocks import room_after, strips_of
from gritdesk_ui.printing.blocks.space import Space
from gritdesk_ui.printing.drawing import Drawing, Region, Strip, stacked


def _spare_lines(block: Table | Text, space: Space) -> int:
    """Before any room that is left over is shared out."""
    if not (space.tight or space.lean):
        return block.spare
    if isinstance(block, Text):
        return 0 if block.text else 1
    return 0 if (block.rows or block.fixed) and not space.fillable else 1


class Panel:
    def __init__(self, section: Section, space: Space) -> None:
        self.section = section
        self.width = space.width
        self.motif = space.motif
        self.space = space
        self.is_portrait = any(isinstance(each, Portrait) for each in section.blocks)
        self.bare = section.place in (Placement.HEAD, Placement.CARD) or self.is_portrait
        self.padding = 0 if self.bare else space.motif.padding(section)
        self.foot = self.padding * 0.7
        self.heading = self.heading_of(section.title)
        self.strips: list[Strip] = []
        self.room: Iterator[Strip] | None = None  # more lines to write on, after the last block
        inner = replace(space, width=space.width - 2 * self.padding, title=section.title)
        for index, block in enumerate(section.blocks):
            own = replace(inner, key=f"{section.key or space.key}.{index}")
            if index and isinstance(block, Table):
                self.strips.append(Strip(height=4))
            self.strips += strips_of(block, own)
            self.room = room_after(block, own)
            if self.room and isinstance(block, Table | Text):
                self.strips += islice(self.room, _spare_lines(block, space))
        if len(self.strips) > 1 and not self.strips[-1].spare:
            self.strips[-2].keep_with_next = True

    def heading_of(self, title: str) -> Strip:
        return Strip() if self.bare or not title else self.motif.heading(title, self.width, self.section)

    @property
    def height(self) -> float:
        return self.heading.height + sum(each.height for each in self.strips) + self.foot

    @cached_property
    def least_height(self) -> float:
        """Without all but one of the spare lines at its end."""
        spare = 0.0
        for strip, before in zip(reversed(self.strips), reversed(self.strips[:-1]), strict=False):
            if not (strip.spare and before.spare):
                break
            spare += strip.height
        return self.height - spare


@dataclass
class Piece:
    panel: Panel
    heading: Strip
    strips: list[Strip] = field(default_factory=list)
    stretch: float = 0

    @classmethod
    def continuing(cls, panel: Panel, first: Strip) -> "Piece":
        title = panel.section.title
        heading = panel.heading_of(tr("{section}, continued", section=title) if title else "")
        return cls(panel, heading, [first.heading] if first.heading else [])

    @property
    def height(self) -> float:
        return self.heading.height + sum(each.height for each in self.strips) + self.panel.foot + self.stretch

    @property
    def can_grow(self) -> bool:
        """Whether it ends the section, and that is one to write in."""
        whole = bool(self.strips) and (self.strips[-1].spare or self.strips[-1] is self.panel.strips[-1])
        return whole and self.panel.room is not None

    def grow(self) -> None:
        self.strips += islice(self.panel.room or (), 1)

    def drawing(self) -> Drawing:
        panel = self.panel
        drawing = Drawing()
        drawing.add(Region(movable_key(panel.section), QRectF(0, 0, panel.width, self.height)))
        if panel.is_portrait:
            drawing.place(stacked(Panel(panel.section, replace(panel.space, stretch=self.stretch)).strips), 0, 0)
            return drawing
        if not panel.bare:
            panel.motif.frame(drawing, QRectF(0, 0, panel.width, self.height), panel.section)
        drawing.place(self.heading, 0, 0)
        top = self.heading.height + (self.stretch / 2 if panel.section.centrepiece else 0)
        drawing.place(stacked(self.strips), panel.padding, top)
        return drawing
