"""The Play tab of a survivor, which is also the Track tab of another game's character."""

from functools import partial
from typing import Any

from PySide6.QtWidgets import QLayout, QWidget

from gritdesk_rules.actions.scene import Scene
from gritdesk_rules.dice.odds import Chance
from gritdesk_rules.games.horror import tables
from gritdesk_rules.games.horror.combat import damage, odds
from gritdesk_rules.games.horror.combat.events import HIT_NAMES
from gritdesk_rules.games.horror.track import ignored_by
from gritdesk_rules.model.documents import Character
from gritdesk_rules.text.language import shown, tr
from gritdesk_ui import theme
from gritdesk_ui.binding.binder import Binder, Built
from gritdesk_ui.games.horror import controls, pool
from gritdesk_ui.games.horror.alerts import alerts
from gritdesk_ui.games.horror.host import host_card
from gritdesk_ui.games.horror.track import TrackView
from gritdesk_ui.pages.play.belongings import belongings
from gritdesk_ui.pages.play.clock import end_round_button, night_buttons
from gritdesk_ui.widgets.columns import TwoColumns
from gritdesk_ui.widgets.layout import GAP, STRETCH, Part, card, column, grid, row
from gritdesk_ui.widgets.text import RIGHT
from gritdesk_ui.widgets.usual import Usual, usual

_ALL_THE_ROOM = 100


class TrackPage:
    def __init__(self, bind: Binder[Any]) -> None:
        self._bind = bind
        self._track = TrackView(bind)
        self._options = controls.HitOptions(bind)

    def layout(self, under_state: Part, under_grit: Part) -> QLayout:
        columns = TwoColumns([self._state(), under_state], [self._hits(), self._grit(), under_grit])
        return column(alerts(self._bind), (columns, 1), gap=GAP)

    def _state(self) -> QWidget:
        clock = controls.PoisonClock(self._track, lambda _: "")
        place = self._bind.label(lambda character: self._track.now(character).place, "bold", align=RIGHT)
        return card(
            tr("State"),
            self._track.rows(42),
            self._bind.part(self._action_names, self._action_buttons),
            row(usual(Usual.NEXT_TURN, end_round_button(self._bind)), *night_buttons(self._bind), gap=4),
            beside=[(clock, 2), (place, 1)],
            gap=4,
        )

    def _actions(self, character: Character) -> controls.Actions:
        now = self._track.now(character)
        return controls.death_actions(now) + controls.poison_actions(now)

    def _action_names(self, character: Character) -> list[str]:
        return [name for name, _ in self._actions(character)]

    def _action_buttons(self, bind: Binder[Any], _: object) -> Built:
        return grid((bind.button(name, action) for name, action in self._actions(bind.doc)), 2, gap=4)

    def _hits(self) -> QWidget:
        ignores = self._bind.label(lambda character: ignored_by(character, self._bind.scene).working, "small", "muted")
        options: list[Part] = [STRETCH, self._options.surprise, self._options.poison]
        return card(tr("Take a hit"), *map(self._hit_row, tables.SEVERITIES), ignores, beside=options, gap=4)

    def _hit_row(self, dice: int) -> QLayout:
        severity = shown(tables.SEVERITIES[dice])
        text = f"{severity} {dice}d6"
        name = HIT_NAMES[dice]
        control = self._bind.button(text, partial(self._hit, dice), look="primary", name=name)
        control.setFixedWidth(theme.px(100))
        bar = self._bind.odds(partial(self._chances, dice), tr("{roll} chances", roll=severity), rows=2)
        return row(usual(Usual.TAKE_DAMAGE, control), (bar, 1), gap=10)

    def _hit(self, dice: int, character: Character, scene: Scene) -> Character:
        return damage.hit(character, scene, self._options.attack(dice))

    def _chances(self, dice: int, character: Character) -> list[Chance]:
        return odds.state_chances(character, self._bind.scene, self._options.attack(dice))

    def _grit(self) -> QWidget:
        points = pool.PoolRow(self._bind)
        usual(Usual.REST, points.heal)
        return card(
            tr("Grit"),
            points.layout,
            row(*(each.button(self._bind) for each in controls.SPENDS), gap=4),
            self._bind.paragraph(lambda _: pool.maximum_text(self._bind)),
            beside=[STRETCH, pool.lock_switch(self._bind)],
            gap=4,
        )


def play_page(bind: Binder[Any]) -> QLayout:
    return TrackPage(bind).layout((belongings(bind), _ALL_THE_ROOM), host_card(bind))
