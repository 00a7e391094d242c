"""What stands beside a track: spending Grit, poison, and what can be done for the dead."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from typing import Any

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QMenu, QWidget

from gritdesk_rules.actions.scene import Action
from gritdesk_rules.games.horror import tables
from gritdesk_rules.games.horror.character import Track
from gritdesk_rules.games.horror.combat import death, play, poison
from gritdesk_rules.games.horror.combat.damage import Attack
from gritdesk_rules.games.horror.track import DEAD
from gritdesk_rules.model.documents import Character
from gritdesk_rules.model.ruleset import Rule
from gritdesk_rules.text.language import tr, trc
from gritdesk_ui.binding.binder import Binder, Built
from gritdesk_ui.binding.pickers import with_menu
from gritdesk_ui.games.horror.track import TrackView
from gritdesk_ui.widgets.inputs.controls import Select, button, check_box
from gritdesk_ui.widgets.layout import column
from gritdesk_ui.widgets.text import Label

SURPRISE_TIP = tr("An ambush, backstab or trap adds a 6 if any die gets through.")
Actions = list[tuple[str, Action[Any]]]


@dataclass(frozen=True)
class Spend:
    name: str
    word: str  # where there is little room
    cost: Rule[int]
    action: Action[Any]

    def button(self, bind: Binder[Any], short: bool = False) -> QWidget:
        tip = tr("Paid with Grit from the pool, at any time.")
        control = bind.on_click(button(self.name, look="tight" if short else "", tip=tip), self.name, self.action)
        bind.watch(lambda _: f"{self.word if short else self.name} · {bind.rules[self.cost]}", control.setText)
        return control


ERASE = Spend(tr("Erase a check"), tr("Erase"), tables.ERASE, play.erase_check)
RAISE = Spend(tr("Raise a state"), tr("Raise"), tables.RAISE, play.raise_state)
PREVENT = Spend(tr("Prevent death"), trc("from death", "Save"), tables.PREVENT, death.prevent_death)
SPENDS = (ERASE, RAISE, PREVENT)


class HitOptions:
    """Whether the next hit surprises or poisons. It is not stored."""

    def __init__(self, bind: Binder[Any]) -> None:
        self.surprise = check_box(tr("Surprise"), tip=SURPRISE_TIP)
        self.poison = Select(tr("Poison on the hit"), [(name, kind) for kind, name in poison.POISON_NAMES.items()], 10)
        bind.follow(self.surprise, self.poison)

    def attack(self, dice: int) -> Attack:
        return Attack(dice, self.surprise.isChecked(), self.poison.value())


class PoisonClock(Label):
    """Ticks only while a clock runs, so an idle window does no work."""

    def __init__(self, track: TrackView, otherwise: Callable[[Character], str]) -> None:
        super().__init__(style="small", fill=True)
        self._track = track
        self._otherwise = otherwise
        self._timer = QTimer(self, interval=1000)
        self._timer.timeout.connect(self._show_time)
        track.bind.watch(lambda character: (track.now(character), otherwise(character)), self._changed)

    def _show_time(self) -> None:
        bind = self._track.bind
        text = poison.poison_text(self._track.now(bind.doc), bind.desk.session.clock())
        self.setText(text or self._otherwise(bind.doc))
        self.set_tone("warn" if text else "muted")

    def _changed(self, state: tuple[Track, str]) -> None:
        self._show_time()
        if state[0].weak_until is None:
            self._timer.stop()
        else:
            self._timer.start()


def poison_actions(track: Track) -> Actions:
    """The doses, and the cures of whatever poison there is."""
    actions: Actions = [
        (poison.POISON_NAMES[kind], partial(poison.poison_one, poison=kind)) for kind in ("weak", "strong")
    ]
    if track.strong:
        actions.append((tr("Antivenom"), poison.give_antivenom))
    if track.weak:
        paused = track.weak_paused is not None
        clock = tr("Resume the clock") if paused else tr("Pause the clock")
        actions += [
            (clock, partial(poison.set_paused, paused=not paused)),
            (tr("End weak poison"), poison.end_weak_poison),
        ]
    return actions


def death_actions(track: Track) -> Actions:
    """What can be done for someone at Dead, other than spending Grit."""
    if track.rung < DEAD or track.is_dying:
        return []
    if track.stage == "death saves":
        return [
            (tr("Survived"), partial(death.record_death_saves, survived=True)),
            (tr("Died"), partial(death.record_death_saves, survived=False)),
        ]
    return [
        (tr("Lesser resurrection"), partial(death.resurrect, greater=False)),
        (tr("Greater resurrection"), partial(death.resurrect, greater=True)),
    ]


def next_steps(track: TrackView) -> QWidget:
    """For someone who is down: what can still be done for them."""

    def actions(character: Character) -> Actions:
        now = track.now(character)
        return [(PREVENT.name, PREVENT.action)] if now.is_dying else death_actions(now)

    def buttons(bind: Binder[Any], names: list[str]) -> Built:
        return column(*(bind.button(*each, look="tight") for each in actions(bind.doc)), gap=2) if names else None

    return track.bind.part(lambda character: [name for name, _ in actions(character)], buttons)


def more_button(track: TrackView) -> QWidget:
    return with_menu(button("…", look="tight", name=tr("Poison and more")), partial(_fill_more, track))


def _fill_more(track: TrackView, menu: QMenu) -> None:
    now = track.now(track.bind.doc)
    track.bind.menu_items(menu, death_actions(now))
    menu.addSeparator()
    track.bind.menu_items(menu, poison_actions(now))
