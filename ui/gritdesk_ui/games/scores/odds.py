"""The Odds tab: success by die, difficulty and boost."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from PySide6.QtWidgets import QLayout

from gritdesk_rules.games.scores import tables
from gritdesk_rules.games.scores.combat import rolling, throws
from gritdesk_rules.games.scores.combat.throws import Throw
from gritdesk_rules.games.scores.notation import LADDER
from gritdesk_rules.text.language import shown, tr
from gritdesk_ui.binding.binder import Binder
from gritdesk_ui.games.scores.situation import STEPS, boost_labels
from gritdesk_ui.widgets.charts.chances import ChanceTable, Grid
from gritdesk_ui.widgets.inputs.controls import Segmented, Stepper
from gritdesk_ui.widgets.layout import GAP, STRETCH, Surface, card, column, row
from gritdesk_ui.widgets.text import Label


class _Column(NamedTuple):
    title: str
    need: int
    boost: int


class _OddsPage:
    def __init__(self, bind: Binder[Any]) -> None:
        self._bind = bind
        self._edge = Segmented([(tr("Plain"), 0), (tr("Advantage"), 1), (tr("Disadvantage"), -1)])
        self._bonus = Stepper(tr("Flat bonus"), 0, -20, 20, signed=True)
        self._difficulty = Segmented([(shown(name), name) for name in tables.DIFFICULTIES], look="tight")
        self._difficulty.set_value("Standard")
        self._boost = Segmented([(str(step), step) for step in STEPS], look="tight", name=tr("Boost"))
        bind.watch(lambda _: boost_labels(bind), self._boost.set_labels)
        bind.follow(self._edge, self._bonus, self._difficulty, self._boost)
        by_boost = ChanceTable(tr("By boost"))
        by_difficulty = ChanceTable(tr("By difficulty"))
        bind.watch(self._by_boost, by_boost.show_grid)
        bind.watch(self._by_difficulty, by_difficulty.show_grid)
        self.layout = column(
            Surface(row(self._edge, STRETCH, Label(tr("Flat bonus"), "small", "muted"), self._bonus)),
            card(tr("Success by boost"), by_boost, beside=[STRETCH, self._difficulty], gap=0),
            card(tr("Success by difficulty"), by_difficulty, beside=[STRETCH, self._boost], gap=0),
            gap=GAP,
        )

    def _by_boost(self, _: object) -> Grid:
        need = self._bind.rules[tables.DIFFICULTIES[self._difficulty.value()]]
        boosts = zip(boost_labels(self._bind), rolling.boost_steps(self._bind.rules), strict=True)
        return self._grid([_Column(title, need, boost) for title, boost in boosts])

    def _by_difficulty(self, _: object) -> Grid:
        boost = rolling.boost_steps(self._bind.rules)[self._boost.value()]
        needs = ((name, self._bind.rules[rule]) for name, rule in tables.DIFFICULTIES.items())
        return self._grid([_Column(f"{shown(name)} {need}+", need, boost) for name, need in needs])

    def _grid(self, columns: Sequence[_Column]) -> Grid:
        rows = tuple((f"d{size}", tuple(self._chance(size, each) for each in columns)) for size in LADDER)
        return Grid(tuple(each.title for each in columns), rows)

    def _chance(self, size: int, heading: _Column) -> float:
        throw = Throw("", size, (("", self._bonus.value()),), self._edge.value(), boosts=(heading.boost, heading.boost))
        return throws.chance_to_meet(throw, heading.need)


def odds_page(bind: Binder[Any]) -> QLayout:
    return _OddsPage(bind).layout
