"""Where a block is being laid out, and for what use."""

from collections.abc import Mapping
from dataclasses import dataclass
from enum import IntEnum

from PySide6.QtCore import QRectF

from gritdesk_ui.printing.motifs.plain import Motif


class Squeeze(IntEnum):
    """How much a sheet gives up to save a leaf. Each step includes those before it."""

    NONE = 0
    LEAN = 1  # closer set, with fewer spare lines, and short sections may be split
    SMALL_RULES = 2
    SMALLEST_RULES = 3


@dataclass(frozen=True)
class Space:
    width: float
    motif: Motif
    pictures: Mapping[str, bytes]
    fillable: bool = False
    tight: bool = False  # on a compact sheet or a card
    squeeze: Squeeze = Squeeze.NONE
    roomy: bool = False  # the rules are set larger
    stretch: float = 0  # added to a portrait's height
    title: str = ""  # of the section, for its fields' tooltips
    key: str = ""  # for a block that has none

    @property
    def lean(self) -> bool:
        return self.squeeze >= Squeeze.LEAN

    def portrait_area(self, large: bool) -> QRectF:
        """It fills a side column, and stands in the middle of a wider one."""
        if large:
            width = min(self.width, 170 if self.tight else 240)
            return QRectF((self.width - width) / 2, 0, width, width * 1.15 + self.stretch)
        if self.width < 180:
            return QRectF(0, 0, self.width, self.width * (0.6 if self.tight else 0.95) + self.stretch)
        height = (70 if self.tight else 110) + self.stretch
        width = min(self.width, height * 0.9)
        return QRectF((self.width - width) / 2, 0, width, height)


def in_rows(count: int, most: int) -> list[range]:
    """As few rows as will do, of about one length."""
    if not count:
        return []
    rows = -(-count // max(1, most))
    across = -(-count // rows)
    return [range(start, min(count, start + across)) for start in range(0, count, across)]
