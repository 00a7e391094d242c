"""A group of numbers on the sheet, and what a click on one does."""

from collections.abc import Callable, Iterable, Sequence
from functools import partial
from math import ceil
from typing import Any

from PySide6.QtCore import QSize
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QLayout, QMenu, QWidget

from gritdesk_rules.text.language import tr
from gritdesk_ui import theme
from gritdesk_ui.binding.binder import Binder, Built
from gritdesk_ui.pages.play.adjuster import Adjuster
from gritdesk_ui.pages.play.number_buttons import NumberButton, NumberRow, NumberTile
from gritdesk_ui.pages.play.ornaments import panel
from gritdesk_ui.pages.play.parts import Group, Number
from gritdesk_ui.pages.play.told import Told
from gritdesk_ui.widgets.layout import Part, column, grid
from gritdesk_ui.widgets.menus import pop_up_menu
from gritdesk_ui.widgets.text import Paragraph, as_tip, no_mnemonic
from gritdesk_ui.widgets.usual import Usual, usual

_GAP = 3


class _Tiles(QWidget):
    """In as few even rows as their labels allow."""

    def __init__(self, tiles: Sequence[NumberTile]) -> None:
        super().__init__()
        self._tiles = tiles
        self._across = len(tiles)
        self._grid = grid(tiles, self._across, _GAP)
        self._grid.setSizeConstraint(QLayout.SizeConstraint.SetNoConstraint)
        self.setLayout(self._grid)

    def minimumSizeHint(self) -> QSize:
        return QSize(theme.px(120), self._grid.minimumSize().height())

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.fit()

    def fit(self) -> None:
        count = len(self._tiles)
        wanted = [each.wanted_width() for each in self._tiles]
        most = max(1, (self.width() + _GAP) // (max(wanted) + _GAP))
        in_one_row = sum(wanted) + _GAP * (count - 1) <= self.width()  # then a long label takes room from the others
        across = count if in_one_row else ceil(count / ceil(count / most))
        for index, width in enumerate(wanted):
            self._grid.setColumnMinimumWidth(index, width if in_one_row else 0)
        if across != self._across:
            for index in range(max(across, self._across)):
                self._grid.setColumnStretch(index, int(index < across))
            self._across = across
            for index, tile in enumerate(self._tiles):
                self._grid.addWidget(tile, *divmod(index, across))
        width = min(wanted) if across > most else (self.width() + _GAP) // across - _GAP
        note_height = max(each.wanted_note_height(width) for each in self._tiles)
        for tile in self._tiles:
            tile.fit(note_height)


class NumberGroup:
    def __init__(self, bind: Binder[Any], told: Told, group: Group[Any], adjuster: Adjuster) -> None:
        self._bind = bind
        self._told = told
        self._group = group
        self._adjuster = adjuster
        self._controls: dict[str, NumberButton] = {}
        self._numbers = bind.once(bind.per_build(self._read, group.state) if group.state else self._read)

    def _read(self, character: Any) -> dict[str, Number]:
        return {each.key: each for each in self._group.read(character)}

    def as_tiles(self, beside: Iterable[Part] = ()) -> QWidget:
        return self._panel(self._tiles, list(beside))

    def as_rows(self) -> QWidget:
        return self._panel(self._rows, [])

    def _panel(self, build: Callable[[Binder[Any], tuple[str, ...]], Built], beside: list[Part]) -> QWidget:
        def content(part: Binder[Any], keys: tuple[str, ...]) -> Built:
            self._controls = {}
            return build(part, keys) if keys else Paragraph(self._group.empty)

        bind = self._bind
        body = bind.part(lambda character: tuple(self._numbers(character)), content)
        bind.watch(self._adjusted_controls, self._mark_adjusted)
        whole = panel(bind.doc.game, self._group.title, body, beside=beside)
        return whole if self._group.empty or beside else bind.shown(whole, self._numbers)

    def _adjusted_controls(self, character: Any) -> list[NumberButton]:
        if not (targets := self._adjuster.adjusted_targets(character)):
            return []
        return [self._controls[key] for key, each in self._numbers(character).items() if targets & set(each.targets)]

    def _mark_adjusted(self, adjusted: list[NumberButton]) -> None:
        for control in self._controls.values():
            control.set_adjusted(control in adjusted)

    def _tiles(self, part: Binder[Any], keys: tuple[str, ...]) -> QWidget:
        buttons = [NumberTile(part.doc.game, self._number(key)) for key in keys]
        for each in buttons:
            self._wire(part, each)
        tiles = _Tiles(buttons)
        part.watch(lambda _: [(each.look.label, each.look.note) for each in buttons], lambda _: tiles.fit())
        return tiles

    def _rows(self, part: Binder[Any], keys: tuple[str, ...]) -> QLayout:
        lines: list[Part] = []
        for number in map(self._number, keys):
            lines.append(self._wire(part, NumberRow(part.doc.game, number)))
            lines.append(number.below(part) if number.below else None)
        return column(*lines, gap=1)

    def _number(self, key: str) -> Number:
        """The latest, whose action may be newer than that of a button's look."""
        return self._numbers(self._bind.doc)[key]

    def _wire(self, part: Binder[Any], control: NumberButton) -> NumberButton:
        key = control.look.key

        def show(number: Number) -> None:
            control.set_look(number)
            usual(Usual.ROLL if number.usual else None, control)

        part.watch(lambda character: self._numbers(character)[key], show)
        self._controls[key] = control
        control.clicked.connect(lambda: self._click(control))
        control.more_wanted.connect(partial(self._show_more, control))
        return control

    def _click(self, control: NumberButton) -> None:
        number = self._number(control.look.key)
        if number.click:
            number.click()
        elif number.action:
            self._told.do(control.accessibleName(), number.action, control)
        else:
            self._show_more(control)

    def _show_more(self, control: NumberButton) -> None:
        number = self._number(control.look.key)
        if number.more:
            pop_up_menu(control, partial(self._fill_menu, number, control))
        else:
            self._adjuster.open_for(number, control)

    def _fill_menu(self, number: Number, control: NumberButton, menu: QMenu) -> None:
        for move in number.more() if callable(number.more) else number.more:
            run = partial(self._told.do, move.name or move.label, move.action, control)
            menu.addAction(no_mnemonic(move.label), run).setToolTip(as_tip(move.tip))
        if number.targets:
            menu.addSeparator()
            menu.addAction(tr("Adjust…"), partial(self._adjuster.open_for, number, control))
