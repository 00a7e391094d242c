"""The Odds tab: where a run of hits leaves each class."""

from typing import Any

from PySide6.QtWidgets import QLayout

from gritdesk_rules.core.content import merged, named
from gritdesk_rules.core.odds import Chance
from gritdesk_rules.horror import odds, tables
from gritdesk_rules.horror.character import STATES, Calling, Track
from gritdesk_rules.horror.sheet import hue
from gritdesk_rules.horror.track import DEAD, ignore_range
from gritdesk_ui.binding.binder import Binder
from gritdesk_ui.widgets.charts import Bars, ChanceTable, Grid, StackedBars
from gritdesk_ui.widgets.inputs import Segmented, Select, check_box, named_options
from gritdesk_ui.widgets.layout import GAP, STRETCH, card, column
from gritdesk_ui.widgets.text import Paragraph

_HITS = 10


def odds_page(bind: Binder[Any]) -> QLayout:
    own = bind.doc.addon(Track).calling
    callings = merged(bind.scene.catalog(Calling), filter(None, [own]))
    calling, surprise = (
        Select("Class", named_options(each.name for each in callings), letters=11),
        check_box("Surprise"),
    )
    calling.set_value(own.name if own else "Ranger")
    severity = Segmented([(name, dice) for dice, name in tables.SEVERITIES.items()])
    bind.follow(calling, severity, surprise)

    def run(ignore: int) -> list[list[float]]:
        return odds.after_hits(_HITS, severity.value(), ignore, surprise.isChecked())

    def ignores(each: Calling | None) -> int:
        return ignore_range(Track(calling=each), bind.rules).value

    def states(_: object) -> Bars:
        return [
            (
                f"Hit {n}",
                [Chance(state.capitalize(), chance, hue(state)) for state, chance in zip(STATES, row, strict=True)],
            )
            for n, row in enumerate(run(ignores(named(callings, calling.value()))), start=1)
        ]

    def deaths(_: object) -> Grid:
        tops = sorted({ignores(each) for each in callings}, reverse=True)
        names = {top: ", ".join(each.name for each in callings if ignores(each) == top) for top in tops}
        rows = tuple((names[top], tuple(row[DEAD] for row in run(top))) for top in tops)
        return Grid(
            tuple(f"Hit {n + 1}" for n in range(_HITS)), rows, tops.index(ignores(named(callings, calling.value())))
        )

    bars, table = StackedBars("State after each hit"), ChanceTable("Death by class")
    bind.watch(states, bars.show_bars)
    bind.watch(deaths, table.show_grid)
    note = Paragraph("From Green 0/3, with no Grit spent in between.")
    return column(
        card("State after each hit", bars, note, beside=[STRETCH, calling, severity, surprise], gap=2),
        card("Chance of being Dead, by class", table, gap=0),
        gap=GAP,
    )
