"""The Odds tab: success by die, difficulty and boost."""

from typing import Any

from PySide6.QtWidgets import QLayout, QWidget

from gritdesk_rules.scores import rolling, tables
from gritdesk_rules.scores.notation import LADDER
from gritdesk_rules.scores.rolling import Throw
from gritdesk_ui.binding.binder import Binder
from gritdesk_ui.games.scores.situation import boost_picker
from gritdesk_ui.widgets.charts import ChanceTable, Grid
from gritdesk_ui.widgets.inputs import Segmented, Stepper
from gritdesk_ui.widgets.layout import GAP, STRETCH, Surface, card, column, row
from gritdesk_ui.widgets.text import Label


def odds_page(bind: Binder[Any]) -> QLayout:
    edge = Segmented([("Plain", 0), ("Advantage", 1), ("Disadvantage", -1)])
    bonus = Stepper("Flat bonus", 0, -20, 20, signed=True)
    difficulty = Segmented([(name, name) for name in tables.DIFFICULTIES], look="tight")
    boost = boost_picker(bind)
    difficulty.set_value("Standard")
    bind.follow(edge, bonus, difficulty)

    def table(name: str, columns: Any) -> QWidget:
        def read(_: object) -> Grid:
            found: list[tuple[str, int, int]] = columns()

            def chance(size: int, need: int, added: int) -> float:
                return rolling.chance_to_meet(
                    Throw("", size, (("", bonus.value()),), edge.value(), boosts=(added, added)), need
                )

            rows = tuple((f"d{size}", tuple(chance(size, need, added) for _, need, added in found)) for size in LADDER)
            return Grid(tuple(title for title, _, _ in found), rows)

        chart = ChanceTable(name)
        bind.watch(read, chart.show_grid)
        return chart

    def by_boost() -> list[tuple[str, int, int]]:
        need = bind.rules[tables.DIFFICULTIES[difficulty.value()]]
        return [(f"Boost +{n}" if n else "No boost", need, n) for n in rolling.boost_steps(bind.rules)]

    def by_difficulty() -> list[tuple[str, int, int]]:
        added = rolling.boost_steps(bind.rules)[boost.value()]
        return [(f"{name} {bind.rules[rule]}+", bind.rules[rule], added) for name, rule in tables.DIFFICULTIES.items()]

    return column(
        Surface(row(edge, STRETCH, Label("Flat bonus", "small", "muted"), bonus)),
        card("Success by boost", table("By boost", by_boost), beside=[STRETCH, difficulty], gap=0),
        card("Success by difficulty", table("By difficulty", by_difficulty), beside=[STRETCH, boost], gap=0),
        gap=GAP,
    )
