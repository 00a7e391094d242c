"""The Odds tab: defense by armor and Attack Rating."""

from typing import Any

from PySide6.QtWidgets import QLayout

from gritdesk_rules.storygame import derived, play, tables
from gritdesk_rules.storygame.character import Protagonist
from gritdesk_rules.storygame.d20 import Test
from gritdesk_ui.binding.binder import Binder
from gritdesk_ui.widgets.charts import ChanceTable, Grid, StackedBars
from gritdesk_ui.widgets.inputs import Stepper, check_box
from gritdesk_ui.widgets.layout import GAP, STRETCH, card, column
from gritdesk_ui.widgets.text import Label

_RATINGS = range(8, 25, 2)


def odds_page(bind: Binder[Any]) -> QLayout:
    own = bind.doc if isinstance(bind.doc, Protagonist) else Protagonist(id=bind.doc.id, game="storygame")
    shield = check_box("Shield", own.shield)
    dexterity, rating = (
        Stepper("Dexterity", derived.ability(own, "Dexterity"), 1, 30),
        Stepper("Attack Rating", 14, 1, 60),
    )
    bind.follow(shield, dexterity, rating)

    def test(armor: str, against: int) -> Test:
        wearer = own.but(
            armor=armor, shield=shield.isChecked(), abilities={"Dexterity": dexterity.value()}, fate="", addons={}
        )
        return play.defense_test(wearer, bind.scene, play.Foe(against))

    def by_rating(document: object) -> Grid:
        rows = tuple((armor, tuple(test(armor, each).chance for each in _RATINGS)) for armor in tables.ARMOR)
        marked = list(tables.ARMOR).index(document.armor) if isinstance(document, Protagonist) else -1
        return Grid(tuple(f"AR {each}" for each in _RATINGS), rows, marked)

    table, bars = ChanceTable("Defense by armor"), StackedBars("Outcomes by armor")
    bind.watch(by_rating, table.show_grid)
    bind.watch(lambda _: [(armor, test(armor, rating.value()).chances()) for armor in tables.ARMOR], bars.show_bars)
    return column(
        card(
            "Chance to defend", table, beside=[STRETCH, shield, Label("Dexterity", "small", "muted"), dexterity], gap=0
        ),
        card("Every outcome", bars, beside=[STRETCH, Label("Attack Rating", "small", "muted"), rating], gap=0),
        gap=GAP,
    )
