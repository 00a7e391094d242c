"""The Play tab: a character's sheet, in one arrangement for all games."""

from collections.abc import Callable, Sequence
from typing import Any

from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QLayout, QSizePolicy, QWidget

from gritdesk_rules.text.language import tr
from gritdesk_ui import theme
from gritdesk_ui.binding.binder import Binder
from gritdesk_ui.pages.play.abilities import AbilityList, AbilityText
from gritdesk_ui.pages.play.adjuster import Adjuster
from gritdesk_ui.pages.play.conditions import ConditionList
from gritdesk_ui.pages.play.gauge import Gauge
from gritdesk_ui.pages.play.gear import GearList
from gritdesk_ui.pages.play.moves import DamageField, move_buttons
from gritdesk_ui.pages.play.number_buttons import NumberButton
from gritdesk_ui.pages.play.numbers import NumberGroup
from gritdesk_ui.pages.play.ornaments import is_roomy, panel, plate
from gritdesk_ui.pages.play.parts import Marked, SheetParts
from gritdesk_ui.pages.play.person import notes, person
from gritdesk_ui.pages.play.purse import OwnTrackers, purse
from gritdesk_ui.pages.play.result import ResultView
from gritdesk_ui.pages.play.told import Told
from gritdesk_ui.pages.play.told_fields import ToldFields
from gritdesk_ui.widgets.form_dialog import Options
from gritdesk_ui.widgets.inputs.controls import button
from gritdesk_ui.widgets.layout import STRETCH, Part, column, grid, holder
from gritdesk_ui.widgets.pane import Pane
from gritdesk_ui.widgets.spare_room import SpareRoom

SheetOf = Callable[[Binder[Any], Told], SheetParts[Any]]
_COLUMN = 300  # the least width of each
_GAP = 7
_GUTTER = 12
_MARGIN = 10
_RESULT_HEIGHTS = (122, 214)


class PlaySheet(QWidget):
    """Three columns that each scroll by themselves. In a narrow window they stack, and the page scrolls."""

    def __init__(
        self, bind: Binder[Any], sheet_of: SheetOf, drop_ins: Sequence[Marked], options: Callable[[], Options]
    ) -> None:
        super().__init__()
        self._bind = bind
        self._game = bind.doc.game
        self._options = options
        self._across = 0
        self._roomy = False
        theme.fill_background(self, "card")
        self._told = Told(bind)
        self._told.setParent(self)
        self._parts = parts = sheet_of(bind, self._told)
        self._told.declare((*parts.gm_says, *parts.options))
        self._adjuster = Adjuster(bind, parts)
        self.result = ResultView(bind, parts.hint or tr("Click a number or a weapon to roll it."))
        self._panes: list[Pane] = []
        self._numbers = self._numbers_part()
        self._columns = [self._marked_column(), self._rolling_column(), self._carried_column(drop_ins)]
        for each in self._columns:
            each.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Expanding)
        self._grid = grid((), 0, _GAP)
        self._grid.setHorizontalSpacing(theme.px(_GUTTER))
        self._grid.setContentsMargins(_MARGIN, 6, _MARGIN, 6)
        self.setLayout(self._grid)
        self.setMinimumWidth(theme.px(_COLUMN))
        self._arrange(3)

    def _pane(self, *parts: Part, spare: QWidget | None = None) -> Pane:
        self._panes.append(Pane(holder(column(*parts, (spare, 1) if spare else STRETCH, gap=_GAP))))
        return self._panes[-1]

    def _numbers_part(self) -> QWidget:
        options = self._parts.options
        beside = [ToldFields(self._bind, self._told, options, from_gm=False)] if options else []
        groups = (NumberGroup(self._bind, self._told, each, self._adjuster) for each in self._parts.numbers)
        whole = holder(column(*(each.as_tiles(() if index else beside) for index, each in enumerate(groups)), gap=3))
        whole.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        return whole

    def _marked_column(self) -> QWidget:
        parts = self._parts
        damage = DamageField(self._told, parts.damage) if parts.damage else None
        upkeep = [damage, move_buttons(self._told, parts.time)]
        story = SpareRoom(lambda: person(self._bind), 170)
        marked = [each for each in parts.marked if not each.aside]
        panels = (self._marked(each, *(() if index else upkeep)) for index, each in enumerate(marked))
        return self._pane(*panels, *(() if marked else upkeep), self._conditions(), spare=story)

    def _marked(self, marked: Marked, *under: Part) -> QWidget:
        return panel(self._game, marked.title, marked.content, *under, beside=[marked.beside], centrepiece=True, gap=4)

    def _rolling_column(self) -> QWidget:
        parts = self._parts
        gm_says = ToldFields(self._bind, self._told, parts.gm_says, from_gm=True) if parts.gm_says else None
        arms = (NumberGroup(self._bind, self._told, each, self._adjuster).as_rows() for each in parts.arms)
        result = plate(self._game, column(self.result, gm_says, gap=1))
        result.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Fixed)
        self.result.setProperty("stays_clear", True)
        return holder(
            column(
                result,
                (self._pane(*arms, self._opponent(), spare=SpareRoom(lambda: notes(self._bind), 100)), 1),
                gap=_GAP,
            )
        )

    def _opponent(self) -> QLayout | None:
        if not (build := self._parts.opponent):
            return None
        told = self._told
        title = tr("Known opponent")
        tip = tr("While this is open, your rolls go against this opponent. It is remembered when it is closed.")
        fold = button(title, lambda: told.set_opponent(not told.opponent), look="fold", tip=tip)
        fold.setCheckable(True)

        def show(unfolded: bool) -> None:
            fold.setChecked(unfolded)
            fold.setText(f"{'−' if unfolded else '+'}  {title}")

        self._bind.watch(lambda _: told.opponent, show)
        body = self._bind.part(lambda _: told.opponent, lambda part, unfolded: build(part) if unfolded else None)
        return column(fold, body, gap=3)

    def _carried_column(self, drop_ins: Sequence[Marked]) -> QWidget:
        """A drop-in's trackers stand here, where they push only text out of view, and none of the game's own."""
        abilities = AbilityList(self._bind, self._told, self._parts)
        bind = self._bind
        counted = OwnTrackers(bind)
        carried = GearList(bind, self._parts.facts, self._options, counted.add_button)
        gear = panel(self._game, tr("Gear"), self._pane(counted.rows), (carried, 1), beside=[purse(bind)])
        gear.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Expanding)
        known = panel(self._game, tr("Abilities"), self._pane(abilities.view))
        known.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Maximum)
        aside = (*drop_ins, *(each for each in self._parts.marked if each.aside))
        trackers = [self._marked(each) for each in aside]
        for each in trackers:
            each.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Maximum)
        return holder(column(*trackers, known, gear, gap=_GAP))

    def _conditions(self) -> QWidget:
        tip = tr("Add to any number, or set it, for as long as the GM says.")
        adjust = button(tr("Adjust…"), look="bare", name=tr("Adjust a number"), tip=tip)
        adjust.clicked.connect(lambda: self._adjuster.open_for_any(adjust))
        rows = ConditionList(self._bind, self._parts.conditions, self._adjuster.adjustable)
        return panel(self._game, tr("Conditions"), rows, beside=[adjust])

    def _arrange(self, across: int) -> None:
        self._across = across
        # A row, a column, and how many of each it spans: for the numbers, and then for each column.
        places = {
            3: ((0, 0, 1, 2), (1, 0, 1, 1), (1, 1, 1, 1), (0, 2, 2, 1)),
            2: ((0, 0, 1, 2), (1, 0, 1, 1), (1, 1, 1, 1), (2, 0, 1, 2)),
            1: ((0, 0, 1, 1), (2, 0, 1, 1), (1, 0, 1, 1), (3, 0, 1, 1)),
        }[across]
        for part, place in zip((self._numbers, *self._columns), places, strict=True):
            self._grid.removeWidget(part)
            self._grid.addWidget(part, *place)
        for index in range(3):
            self._grid.setColumnStretch(index, int(index < across))
        self._grid.setRowStretch(1, 1)
        for pane in self._panes:
            pane.set_whole(across < 3)

    def resizeEvent(self, event: QResizeEvent) -> None:
        room = self.width() - 2 * _MARGIN + theme.px(_GUTTER)
        if (across := min(3, max(1, room // theme.px(_COLUMN + _GUTTER)))) != self._across:
            self._arrange(across)
        if (roomy := is_roomy(self)) != self._roomy:
            self._roomy = roomy
            for each in self.findChildren(QWidget):
                if isinstance(each, NumberButton | Gauge | AbilityText):
                    each.fit_window()
        least, most = map(theme.px, _RESULT_HEIGHTS)
        self.result.setFixedHeight(min(max(least, least + (self.window().height() - theme.px(720)) // 3), most))
