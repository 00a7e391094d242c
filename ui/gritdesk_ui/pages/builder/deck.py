"""Pages that take turns in one place: the builder's steps, and the sub-tabs within one."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any

from PySide6.QtWidgets import QLayout, QWidget

from gritdesk_rules.actions.scene import Scene
from gritdesk_ui.binding.binder import Binder, Built
from gritdesk_ui.widgets.inputs.controls import Segmented
from gritdesk_ui.widgets.layout import STRETCH, column, holder, row

StepPage = Callable[[Binder[Any]], Built]


class Deck(QWidget):
    """Shows one page of several. Each is built when first shown, and catches up only while it is."""

    def __init__(self, bind: Binder[Any], pages: Mapping[str, StepPage], first: str) -> None:
        super().__init__()
        self._bind = bind
        self._pages = pages
        self._built: dict[str, tuple[Binder[Any], QWidget]] = {}
        self._read_in: dict[str, Scene] = {}  # by page
        self._column = column()
        self.setLayout(self._column)
        self.current = ""
        bind.watch(lambda _: bind.scene, self._catch_up)
        self.turn_to(first)

    @property
    def page(self) -> QWidget:
        return self._built[self.current][1]

    def turn_to(self, key: str) -> None:
        if key == self.current:
            return
        if self.current:
            self._built[self.current][1].hide()
        self.current = key
        if key in self._built:
            self._catch_up(self._bind.scene)
        else:
            self._built[key] = self._build(key)
        self._built[key][1].show()

    def _catch_up(self, scene: Scene) -> None:
        if self.current and self._read_in[self.current] is not scene:
            self._read_in[self.current] = scene
            self._built[self.current][0].read_again()

    def _build(self, key: str) -> tuple[Binder[Any], QWidget]:
        child = Binder(self._bind.desk, self._bind.doc, self._bind)
        self._read_in[key] = child.scene
        built = self._pages[key](child)
        page = holder(built if isinstance(built, QLayout) else column(built))
        self._column.addWidget(page)
        return child, page


class Sections(QWidget):
    """Sub-tabs, given as titles with their pages."""

    def __init__(self, bind: Binder[Any], name: str, pages: Sequence[tuple[str, StepPage]]) -> None:
        super().__init__()
        self._titles = [title for title, _ in pages]
        self.tabs = Segmented([(title, str(index)) for index, title in enumerate(self._titles)], look="tab", name=name)
        self._deck = Deck(bind, {str(index): page for index, (_, page) in enumerate(pages)}, "0")
        self.tabs.on_choice(self._deck.turn_to)
        self.setLayout(column(row(self.tabs, STRETCH), (self._deck, 1), gap=4))

    @property
    def next_title(self) -> str:
        """Nothing on the last."""
        return next(iter(self._titles[int(self._deck.current) + 1 :]), "")

    def go_on(self) -> None:
        self.tabs.set_value(str(int(self._deck.current) + 1))
        self.tabs.chosen.emit()
