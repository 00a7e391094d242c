"""What the track adds to a character of another game, and to every game's encounter."""

from functools import partial
from typing import Any

from PySide6.QtWidgets import QLayout, QWidget

from gritdesk_rules.games.horror import tables
from gritdesk_rules.games.horror.character import Track, entries_on, has_track
from gritdesk_rules.games.horror.combat import damage, odds, play
from gritdesk_rules.games.horror.combat.events import HIT_NAMES
from gritdesk_rules.games.horror.content import Calling
from gritdesk_rules.games.horror.pool import tracked
from gritdesk_rules.games.horror.track import DEAD, effect
from gritdesk_rules.model.documents import Character, Party
from gritdesk_rules.text.language import shown, tr
from gritdesk_rules.text.words import percent
from gritdesk_ui.binding import fields, pickers
from gritdesk_ui.binding.binder import Binder, Built
from gritdesk_ui.games.horror import controls, pool
from gritdesk_ui.games.horror.alerts import alerts
from gritdesk_ui.games.horror.play import TrackPage
from gritdesk_ui.games.horror.track import TrackView
from gritdesk_ui.pages.builder.entry_choices import entry_choices
from gritdesk_ui.pages.game_parts import DropInPages
from gritdesk_ui.widgets.charts.odds_bar import chances_text
from gritdesk_ui.widgets.layout import Surface, card, column, row
from gritdesk_ui.widgets.usual import Usual, usual


def _switch(bind: Binder[Character]) -> QWidget:
    tip = tr("Hits go to the survival-horror track in place of this game's own points. Switching it off loses nothing.")
    return fields.switch(bind, tr("Horror track"), has_track, play.switch, tip=tip)


def _page(bind: Binder[Any]) -> QLayout:
    picker = pickers.one_of(bind, Calling, lambda character: character.addon(Track).calling, play.set_calling)
    return TrackPage(bind).layout(card(tr("Class"), entry_choices(bind, entries_on), beside=[(picker, 1)]), None)


class _Strip:
    """Above the host's Play tab."""

    def __init__(self, bind: Binder[Character]) -> None:
        self._bind = bind
        self._track = TrackView(bind)
        buttons = row(
            *map(self._hit_button, tables.SEVERITIES),
            (pool.PoolRow(bind).layout, 1),
            *(each.button(bind, short=True) for each in controls.SPENDS),
            controls.more_button(self._track),
            gap=3,
        )
        clock = controls.PoisonClock(self._track, self._outlook)
        strip = Surface(column(self._track.strip(), buttons, clock, gap=0), margins=(10, 2, 10, 1))
        self.layout = column(alerts(bind), strip, gap=4)

    def _hit_button(self, dice: int) -> QWidget:
        attack = damage.Attack(dice)
        control = self._bind.button(
            shown(tables.SEVERITIES[dice]),
            partial(damage.hit, attack=attack),
            look="tight",
            name=HIT_NAMES[dice],
            tip=lambda character: chances_text(odds.state_chances(character, self._bind.scene, attack)),
        )
        return usual(Usual.TAKE_DAMAGE, control)

    def _outlook(self, character: Character) -> str:
        track = self._track.now(character)
        does = effect(track.state, self._bind.rules)
        if track.rung == DEAD:
            return does
        outcomes = (odds.state_chances(character, self._bind.scene, damage.Attack(dice)) for dice in tables.SEVERITIES)
        deaths = ", ".join(percent(each[DEAD].probability) for each in outcomes)
        return f"{does} · {tr('death on a Light, Heavy, Brutal hit: {chances}', chances=deaths)}"


def _encounter(bind: Binder[Party]) -> QWidget:
    return bind.part(lambda party: bool(tracked(party, bind.scene)), _shared_pool)


def _shared_pool(bind: Binder[Party], anyone_has_track: bool) -> Built:
    if not anyone_has_track:
        return None
    pools = Surface(row((pool.party_pools(bind), 1), pool.lock_switch(bind), gap=8), margins=(10, 2, 10, 2))
    return column(alerts(bind, with_saves=True), pools, gap=4)


DROP_IN = DropInPages(tr("Track"), _switch, lambda bind: _Strip(bind).layout, _page, _encounter)
