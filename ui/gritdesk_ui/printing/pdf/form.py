"""The form of a fillable PDF. Each field keeps the value that it was exported with as its default."""

import json
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from PySide6.QtGui import QTransform

from gritdesk_ui.printing.drawing import TextSlot, Tick
from gritdesk_ui.printing.layouts import Page
from gritdesk_ui.printing.pdf.appearances import (
    FONT,
    embed_font,
    font_resources,
    letters_drawn,
    shape_drawn,
    typing_style,
)
from gritdesk_ui.printing.pdf.fields import Widget, widgets_of
from gritdesk_ui.printing.pdf.update import Update, references, text

_MULTILINE = 1 << 12
_RADIO = 1 << 15
_ONE_STAYS_ON = 1 << 14


@dataclass
class _Node:
    """A PDF spells a dotted name as a tree."""

    number: int
    head: str
    kids: list[int] = field(default_factory=list)


class _Form:
    def __init__(self, update: Update, pages: Sequence[Page], sheets: Mapping[str, Mapping[str, object]]) -> None:
        self._update = update
        self._widgets = widgets_of(pages)
        counts = Counter(each.leaf.prefix for each in self._widgets)
        self._sheets = {
            prefix: update.add(f"<</About{text(json.dumps(about))}/Widgets {counts[prefix]}>>")
            for prefix, about in sheets.items()
        }
        self._pieces = Counter((each.leaf.prefix, each.parts[0][0].name) for each in self._widgets)
        self._height = pages[0].size.height()
        self._pages = update.pages()
        self._annotations: list[list[int]] = [[] for _ in pages]
        self._fonts = font_resources(embed_font(update))
        self._nodes = {"": _Node(0, "")}
        self._chosen: dict[str, str] = {}
        self._unticked = update.add_stream("/Type/XObject/Subtype/Form/BBox[0 0 1 1]", b"")

    def _place_in_tree(self, name: str, number: int) -> str:
        above, _, own = name.rpartition(".")
        parent = self._node(above)
        parent.kids.append(number)
        return f"/T{text(own)}/Parent {parent.number} 0 R" if above else f"/T{text(own)}"

    def _node(self, name: str) -> _Node:
        if name not in self._nodes:
            number = self._update.reserve()
            self._nodes[name] = _Node(number, self._place_in_tree(name, number))
        return self._nodes[name]

    def _tag(self, widget: Widget) -> str:
        """Programs that join or split PDFs repeat names and drop parents, so each widget says whose field it is."""
        prefix = widget.leaf.prefix
        first = widget.parts[0][0]
        own = f"/Sheet {self._sheets[prefix]} 0 R/Key{text(widget.name.removeprefix(prefix))}"
        if isinstance(first, TextSlot):
            own += f"/Pieces {self._pieces[prefix, first.name]}"
        elif first.option:
            own += f"/Option/{first.option}/WasOn {str(first.on).lower()}"
        return f"/GritDesk<<{own}>>"

    def add_fields(self) -> None:
        for widget in self._widgets:
            self._add(widget)

    def _add(self, widget: Widget) -> None:
        number = self._update.reserve()
        area = widget.area
        first = widget.parts[0][0]
        if isinstance(first, TextSlot):
            own = self._place_in_tree(widget.name, number) + self._text(widget, first)
        elif first.option:
            own = self._option(widget, first, number)
        else:
            state = "/Yes" if first.on else "/Off"
            own = f"{self._place_in_tree(widget.name, number)}/FT/Btn/V{state}/DV{state}{self._tick(widget, first)}"
        foot = self._height - area.bottom()
        self._update.put(
            number,
            f"<</Type/Annot/Subtype/Widget/F 4/P {self._pages[widget.page][0]} 0 R/TU{text(first.tip)}"
            f"/Rect[{area.left():.2f} {foot:.2f} {area.right():.2f} {foot + area.height():.2f}]{own}"
            f"{self._tag(widget)}>>",
        )
        self._annotations[widget.page].append(number)

    def _text(self, widget: Widget, first: TextSlot) -> str:
        entries = [(each, transform) for each, transform in widget.parts if isinstance(each, TextSlot)]
        value = text("".join(each.value for each, _ in entries))
        palette = widget.leaf.palette
        drawn = [
            (transform, letters_drawn(letters, palette)) for each, transform in entries for letters in each.letters
        ]
        size = first.style.size * widget.parts[0][1].m11()
        appearance = self._appearance(widget, drawn)
        return (
            f"/FT/Tx/Ff {_MULTILINE if first.multiline else 0}/Q {int(first.centred)}/V{value}/DV{value}"
            f"{typing_style(size, palette['ink'])}/AP<</N {appearance} 0 R>>"
        )

    def _option(self, widget: Widget, tick: Tick, number: int) -> str:
        group = self._node(widget.name)
        if not group.kids:
            group.head += f"/FT/Btn/Ff {_RADIO | _ONE_STAYS_ON}/TU{text(tick.tip.rpartition(':')[0])}"
            self._chosen[widget.name] = "Off"
        if tick.on:
            self._chosen[widget.name] = tick.option
        group.kids.append(number)
        return f"/Parent {group.number} 0 R{self._tick(widget, tick)}"

    def _tick(self, widget: Widget, tick: Tick) -> str:
        on = f"/{tick.option or 'Yes'}"
        mark = self._appearance(widget, [(widget.parts[0][1], shape_drawn(tick.mark, widget.leaf.palette))])
        return f"/AS{on if tick.on else '/Off'}/AP<</N<<{on} {mark} 0 R/Off {self._unticked} 0 R>>>>"

    def _appearance(self, widget: Widget, drawn: list[tuple[QTransform, str]]) -> int:
        """Never shared, since a form filler may redraw it in place. It replaces what is marked as text."""
        area = widget.area
        upright = QTransform(1, 0, 0, -1, -area.left(), area.bottom())
        parts = []
        for transform, drawing in drawn:
            at = transform * upright
            parts.append(f"q {at.m11():.3f} 0 0 {at.m22():.3f} {at.dx():.2f} {at.dy():.2f} cm\n{drawing}\nQ")
        if isinstance(widget.parts[0][0], TextSlot):
            parts = ["/Tx BMC", *parts, "EMC"]
        box = f"/BBox[0 0 {area.width():.2f} {area.height():.2f}]"
        entries = f"/Type/XObject/Subtype/Form{box}/Resources{self._fonts}"
        return self._update.add_stream(entries, "\n".join(parts).encode("ascii"))

    def finish(self) -> None:
        update = self._update
        top = self._nodes.pop("")
        for name, node in self._nodes.items():
            chosen = f"/V/{self._chosen[name]}/DV/{self._chosen[name]}" if name in self._chosen else ""
            update.put(node.number, f"<<{node.head}{chosen}/Kids{references(node.kids)}>>")
        for (page, listing), numbers in zip(self._pages, self._annotations, strict=True):
            update.extend(page, "/Tabs/S")  # in a PDF with no tags, this is the order of the annotations
            update.put(listing, references(numbers))
        form = update.add(f"<</Fields{references(top.kids)}/DR{self._fonts}/DA(/{FONT} 9 Tf 0 g)>>")
        update.extend(update.catalog, f"/AcroForm {form} 0 R")


def add_form(update: Update, pages: Sequence[Page], sheets: Mapping[str, Mapping[str, object]]) -> None:
    """`sheets` describes each sheet, by the prefix of its fields."""
    form = _Form(update, pages, sheets)
    form.add_fields()
    form.finish()
