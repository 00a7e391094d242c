"""The Odds tab: defense by armor and Attack Rating."""

from typing import Any

from PySide6.QtWidgets import QLayout

from gritdesk_rules.games.storygame import stats, tables
from gritdesk_rules.games.storygame.build import building
from gritdesk_rules.games.storygame.character import StorygameCharacter
from gritdesk_rules.games.storygame.combat import play
from gritdesk_rules.games.storygame.combat.d20 import Test
from gritdesk_rules.model.documents import Document
from gritdesk_rules.text.language import shown, tr
from gritdesk_ui.binding.binder import Binder
from gritdesk_ui.widgets.charts.chances import Bars, ChanceTable, Grid, StackedBars
from gritdesk_ui.widgets.inputs.controls import Stepper, check_box
from gritdesk_ui.widgets.layout import GAP, STRETCH, Part, card, column
from gritdesk_ui.widgets.text import Label

_RATINGS = range(8, 25, 2)


def _subject(document: Document) -> StorygameCharacter:
    """The character with all their effects, or for a party someone plain."""
    return (
        document if isinstance(document, StorygameCharacter) else StorygameCharacter(id=document.id, game="storygame")
    )


def _sort(who: StorygameCharacter) -> str:
    return who.armor.counts_as if who.armor else tables.UNARMORED


class _Odds:
    def __init__(self, bind: Binder[Any]) -> None:
        self._bind = bind
        self._shield = check_box(tr("Shield"), bool(_subject(bind.doc).shield))
        self._dexterity = Stepper(tr("Dexterity"), stats.rolled(_subject(bind.doc), tables.DEXTERITY), 1, 30)
        self._rating = Stepper(tr("Attack Rating"), 14, 1, 60)
        bind.follow(self._shield, self._dexterity, self._rating)
        self._wearers = bind.once(self._in_each_armor)
        table = ChanceTable(tr("Defense by armor"))
        bars = StackedBars(tr("Outcomes by armor"))
        bind.watch(self._by_rating, table.show_grid)
        bind.watch(self._outcomes, bars.show_bars)
        build: list[Part] = [STRETCH, self._shield, Label(tr("Dexterity"), "small", "muted"), self._dexterity]
        against: list[Part] = [STRETCH, Label(tr("Attack Rating"), "small", "muted"), self._rating]
        self.layout = column(
            card(tr("Chance to defend"), table, beside=build, gap=0),
            card(tr("Every outcome"), bars, beside=against, gap=0),
            gap=GAP,
        )

    def _in_each_armor(self, document: Document) -> list[StorygameCharacter]:
        abilities = {tables.DEXTERITY: self._dexterity.value()}
        scene = self._bind.scene
        standing = _subject(document).but(ability_scores=abilities, fate="", addons={})
        standing = building.set_shield(standing, scene, self._shield.isChecked())
        return [
            standing if _sort(standing) == armor else building.wear(standing, scene, armor) for armor in tables.ARMOR
        ]

    def _test(self, wearer: StorygameCharacter, rating: int) -> Test:
        return play.defense_test(wearer, self._bind.scene, play.Foe(rating))

    def _by_rating(self, document: Document) -> Grid:
        rows = tuple(
            (shown(_sort(wearer)), tuple(self._test(wearer, rating).chance for rating in _RATINGS))
            for wearer in self._wearers(document)
        )
        marked = list(tables.ARMOR).index(_sort(document)) if isinstance(document, StorygameCharacter) else -1
        return Grid(tuple(tr("AR {rating}", rating=each) for each in _RATINGS), rows, marked)

    def _outcomes(self, document: Document) -> Bars:
        rating = self._rating.value()
        return [(shown(_sort(wearer)), self._test(wearer, rating).chances()) for wearer in self._wearers(document)]


def odds_page(bind: Binder[Any]) -> QLayout:
    return _Odds(bind).layout
