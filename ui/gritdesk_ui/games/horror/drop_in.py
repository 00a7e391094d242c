"""What the track adds to a character of another game, and to every game's encounter."""

from functools import partial
from typing import Any

from PySide6.QtWidgets import QLayout, QWidget

from gritdesk_rules.games.horror import tables
from gritdesk_rules.games.horror.character import Track, entries_on, has_track
from gritdesk_rules.games.horror.combat import damage, play
from gritdesk_rules.games.horror.combat.events import HIT_NAMES
from gritdesk_rules.games.horror.content import Calling
from gritdesk_rules.games.horror.pool import tracked
from gritdesk_rules.games.horror.track import effect, ignored_by
from gritdesk_rules.model.documents import Character, Party
from gritdesk_rules.text.language import shown, tr
from gritdesk_ui.binding import fields, pickers
from gritdesk_ui.binding.binder import Binder, Built
from gritdesk_ui.games.horror import controls, pool
from gritdesk_ui.games.horror.alerts import alerts
from gritdesk_ui.games.horror.track import TrackView
from gritdesk_ui.pages.builder.entry_choices import entry_choices
from gritdesk_ui.pages.game_parts import DropInPages
from gritdesk_ui.widgets.inputs.controls import button
from gritdesk_ui.widgets.layout import Surface, column, row
from gritdesk_ui.widgets.text import Label


def _switch(bind: Binder[Character]) -> QLayout:
    tip = tr("Hits go to the survival-horror track in place of this game's own points. Switching it off loses nothing.")
    switch = fields.switch(bind, tr("Horror track"), has_track, play.switch, tip=tip)
    return column(switch, bind.part(has_track, _class_picker), gap=2)


def _class_picker(bind: Binder[Any], is_on: bool) -> Built:
    if not is_on:
        return None
    picker = pickers.one_of(bind, Calling, lambda character: character.addon(Track).calling, play.set_calling)
    ignores = bind.paragraph(lambda character: f"{ignored_by(character, bind.scene).working}.")
    return column(picker, ignores, entry_choices(bind, entries_on), gap=2)


def _strip(bind: Binder[Character]) -> QLayout:
    """The track and the pool, on a host's sheet."""
    track = TrackView(bind)
    hits = row(*((_hit_button(bind, dice), 1) for dice in tables.SEVERITIES), controls.more_button(track), gap=3)
    spends = ((each.button(bind, short=True), 1) for each in (controls.ERASE, controls.RAISE))
    clock = controls.PoisonClock(track, lambda character: effect(track.now(character).state, bind.rules))
    return column(
        track.strip(clock),
        hits,
        alerts(bind),
        controls.next_steps(track),
        row(Label(tr("Pool"), "bold"), (pool.PoolRow(bind).layout, 1)),
        row(*spends, pool.maximum_field(bind), gap=3),
        gap=2,
    )


def _hit_button(bind: Binder[Character], dice: int) -> QWidget:
    control = button(shown(tables.SEVERITIES[dice]), look="tight", name=HIT_NAMES[dice])
    return bind.on_click(control, HIT_NAMES[dice], partial(damage.hit, attack=damage.Attack(dice)))


def _encounter(bind: Binder[Party]) -> QWidget:
    return bind.part(lambda party: bool(tracked(party, bind.scene)), _shared_pool)


def _shared_pool(bind: Binder[Party], anyone_has_track: bool) -> Built:
    if not anyone_has_track:
        return None
    pools = Surface(row((pool.party_pools(bind), 1), pool.lock_switch(bind), gap=8), margins=(10, 2, 10, 2))
    return column(alerts(bind, with_saves=True), pools, gap=4)


DROP_IN = DropInPages(tab=tr("Horror track"), switch=_switch, strip=_strip, encounter=_encounter)
