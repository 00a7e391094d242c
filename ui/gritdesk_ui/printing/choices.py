"""The choices that go with any printing. Each is remembered as soon as it is made."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QCheckBox, QLayout, QWidget

from gritdesk import preferences
from gritdesk.render.job import Contents, Layout, PrintOptions
from gritdesk_rules.games.registry import games
from gritdesk_rules.sheet.omissions import Part
from gritdesk_rules.text.language import tr
from gritdesk_ui.printing.defaults import default_arrangement
from gritdesk_ui.printing.layouts import local_paper
from gritdesk_ui.widgets.inputs.controls import Segmented, Select, check_box
from gritdesk_ui.widgets.layout import captioned, column, grid, row
from gritdesk_ui.widgets.text import Paragraph, set_shown

_LAYOUTS = {
    Layout.FULL: (tr("Full"), tr("A page to play from, with the story and the rules on its back.")),
    Layout.COMPACT: (tr("Compact"), tr("Two half pages side by side, to fold or to cut apart.")),
    Layout.CARDS: (tr("Cards"), tr("Techniques, powers and gear, nine to a page, with marks to cut by.")),
    Layout.LARGE: (tr("Large print"), tr("One column, with nothing smaller than 14 points.")),
    Layout.PHONE: (tr("Phone"), tr("A narrow PDF to fill in on a small screen.")),
}
_PARTS = {
    Part.PORTRAIT: tr("Portrait"),
    Part.STORY: tr("Story"),
    Part.INVENTORY: tr("Inventory"),
    Part.NOTES: tr("Notes"),
    Part.RULES: tr("Rules"),
    Part.TRACKERS: tr("Trackers"),
}


class PrintChoices(QWidget):
    changed = Signal()

    def __init__(self, blank: bool = False, party: bool = False, arranging: QWidget | None = None) -> None:
        """A character's controls for `arranging` stand in place of the boxes under Include."""
        super().__init__()
        self._boxes: dict[str, QCheckBox] = {}
        self._layout = Select(tr("Layout"), [(label, each) for each, (label, _) in _LAYOUTS.items()])
        self._layout.set_value(next((e for e in Layout if e == preferences.read("print/layout")), Layout.FULL))
        self._paper = Segmented([("A4", "a4"), (tr("Letter"), "letter")], name=tr("Paper"))
        self._paper.set_value(paper if (paper := preferences.read("paper")) in ("a4", "letter") else local_paper())
        self._about = Paragraph()
        self._about.reserve(2)
        self._layout.on_choice(self._remember)
        self._paper.on_choice(self._remember)
        include = (arranging, 1) if arranging else self._include(blank, party)
        fresh = self._box(
            "fresh", tr("Fresh: rested and repaired"), tip=tr("It is so on paper only. The character stays as it is.")
        )
        ink = self._box("save_ink", tr("Save ink"), tip=tr("Black lines with no fills, and the portrait in grey."))
        form = self._box("fillable", tr("Fillable PDF"), tip=tr("Every box and blank can be changed in a PDF reader."))
        carried = Paragraph(tr("Drop the PDF on GritDesk to get the character back. What you leave out is not in it."))
        attach = self._box("attach", tr("Attach the .grit file"), True)
        attach.toggled.connect(carried.setVisible)
        self.setLayout(
            column(
                captioned(tr("Layout"), row((self._layout, 1), self._paper)),
                self._about,
                include,
                captioned(tr("Options"), column(fresh, ink, form, attach, carried, gap=4)),
                gap=8,
            )
        )
        for box in (fresh, attach):
            set_shown(box, not blank)
        set_shown(carried, attach.isChecked() and not blank)
        self._follow_layout()

    def _include(self, blank: bool, party: bool) -> QLayout:
        parts = [
            self._box(part, label, True, name=tr("Include: {section}", section=label))
            for part, label in _PARTS.items()
            if not (blank and part == Part.TRACKERS)
        ]
        members = self._box("members", tr("Members' sheets too"), True) if party else None
        return captioned(tr("Include"), column(grid(parts, 2, gap=4), members, gap=4))

    def _box(self, key: str, label: str, usually: bool = False, name: str = "", tip: str = "") -> QCheckBox:
        on = {"on": True, "off": False}.get(preferences.read(f"print/{key}"), usually)
        box = self._boxes[key] = check_box(label, on, name=name, tip=tip)
        box.toggled.connect(self._remember)
        return box

    def _remember(self, _: object) -> None:
        values = {f"print/{key}": "on" if box.isChecked() else "off" for key, box in self._boxes.items()}
        values |= {"print/layout": str(self._layout.value()), "paper": self._paper.value()}
        for key, value in values.items():
            if preferences.read(key) != value:
                preferences.write(key, value)
        self._follow_layout()
        self.changed.emit()

    def _follow_layout(self) -> None:
        self._about.setText(_LAYOUTS[self._layout.value()][1])
        for control in (self._paper, self._boxes["fillable"]):
            control.setEnabled(self._layout.value() != Layout.PHONE)

    def _on(self, key: str) -> bool:
        return key not in self._boxes or self._boxes[key].isChecked()

    def options(self) -> PrintOptions:
        layout = Layout(self._layout.value())
        return PrintOptions(self._paper.value(), self._on("save_ink"), self._on("fillable"), self._on("attach"), layout)

    def contents(self) -> Contents:
        without = frozenset(part for part in Part if not self._on(part))
        return Contents(without, self._on("fresh"), {game: default_arrangement(game) for game in games()})

    def members_too(self) -> bool:
        return self._on("members")
