"""The fields of a set of pages, in the order in which Tab visits them."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from PySide6.QtCore import QRectF
from PySide6.QtGui import QTransform

from gritdesk_ui.printing.drawing import TextSlot, Tick
from gritdesk_ui.printing.layouts import Leaf, Page


@dataclass
class Widget:
    """A field's place on a page. Its parts are the lines of one text, or a single tick."""

    name: str
    page: int
    leaf: Leaf
    area: QRectF
    parts: list[tuple[TextSlot | Tick, QTransform]] = field(default_factory=list)

    def is_continued_by(self, other: "Widget") -> bool:
        touching = abs(self.area.bottom() - other.area.top()) < 3 and abs(self.area.left() - other.area.left()) < 1
        return touching and self.leaf is other.leaf and isinstance(other.parts[0][0], TextSlot)


def widgets_of(pages: Sequence[Page]) -> list[Widget]:
    """Where a text goes on elsewhere, the names are NAME, NAME+2 and so on. The ticks of one choice share a name."""
    widgets: list[Widget] = []
    by_name: dict[str, list[Widget]] = {}
    for number, page in enumerate(pages):
        for leaf in page.leaves:
            for item, transform in leaf.drawing.walk(leaf.transform):
                if not isinstance(item, TextSlot | Tick):
                    continue
                widget = Widget(
                    leaf.prefix + item.name, number, leaf, transform.mapRect(item.area), [(item, transform)]
                )
                earlier = by_name.setdefault(widget.name, [])
                if earlier and earlier[-1].is_continued_by(widget):
                    earlier[-1].area = earlier[-1].area.united(widget.area)
                    earlier[-1].parts += widget.parts
                    continue
                if earlier and not (isinstance(item, Tick) and item.option):
                    widget.name += f"+{len(earlier) + 1}"
                earlier.append(widget)
                widgets.append(widget)
    return widgets
