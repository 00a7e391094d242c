"""The state track, at three sizes, and the controls that go with it."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from PySide6.QtCore import QRectF, Qt, QTimer
from PySide6.QtGui import QBrush, QPainter, QPen
from PySide6.QtWidgets import QLayout, QMenu, QWidget

from gritdesk_rules.core.documents import Character
from gritdesk_rules.core.scene import Scene
from gritdesk_rules.horror import play, poison, tables
from gritdesk_rules.horror.character import STATES, Track
from gritdesk_rules.horror.sheet import hue
from gritdesk_rules.horror.track import DEAD, cap, effect, track_of
from gritdesk_ui import theme
from gritdesk_ui.binding.binder import Binder
from gritdesk_ui.widgets.layout import column, row
from gritdesk_ui.widgets.text import Label, draw_text, set_tip
from gritdesk_ui.widgets.trackers import Box, Target

ReadTrack = Callable[[Character], Track]


def track_reader(bind: Binder[Any]) -> ReadTrack:
    return bind.once(lambda character: track_of(character, bind.scene))


@dataclass(frozen=True)
class _StateLook:
    title: str = ""
    note: str = ""
    current: bool = False
    capped: bool = False


class _StateButton(Target[_StateLook]):
    def __init__(self, name: str, tone: str, height: int) -> None:
        super().__init__(name, _StateLook(), 52, height, wide=True)
        self._tone = tone

    def draw(self, painter: QPainter, area: QRectF) -> None:
        look, frame = self.look, area.adjusted(1, 1, -1, -1)
        fill, on_fill = theme.solid(self._tone)
        painter.setPen(QPen(theme.tint(self._tone, 0.45), 1))
        painter.setBrush(fill if look.current else theme.tint(self._tone, 0.1))
        painter.drawRoundedRect(frame, 6, 6)
        if look.capped and not look.current:
            painter.setBrush(QBrush(theme.tint("muted", 0.4), Qt.BrushStyle.BDiagPattern))
            painter.drawRoundedRect(frame, 6, 6)
        ink, text = on_fill if look.current else self._tone, area.adjusted(7, 0, -3, 0)
        title = f"{'● ' * look.current}{look.title}"
        if area.height() < theme.px(40):
            draw_text(painter, text, f"{title}{' ✕' * look.capped}", "bold", ink)
            return
        note = "Above the poison's cap" if look.capped else look.note
        draw_text(painter, text.adjusted(3, 4, 0, -text.height() / 2 + 2), title, "heading", ink)
        draw_text(
            painter, text.adjusted(3, text.height() / 2, 0, -5), note, "small", on_fill if look.current else "text"
        )


def _state(bind: Binder[Any], track: ReadTrack, rung: int, height: int) -> QLayout:
    state, name = STATES[rung], STATES[rung].capitalize()

    def look(character: Character) -> _StateLook:
        now = track(character)
        title = now.place if now.rung == rung == DEAD else name
        return _StateLook(title, effect(state, bind.rules), now.rung == rung, rung < cap(now))

    def box(number: int) -> QWidget:
        def mark(character: Character, scene: Scene) -> Character:
            now = track_of(character, scene)
            return play.correct(character, scene, rung, number - ((now.rung, now.checks) == (rung, number)))

        control = Box(f"{name} check {number}", hue(state), size=min(height, 46))
        bind.painted(control, lambda character: (now := track(character)).rung == rung and now.checks >= number)
        return bind.on_click(control, "Correct the track", mark)

    button = bind.painted(_StateButton(name, hue(state), height), look)
    set_tip(button, f"{effect(state, bind.rules)}. Clicking corrects the track and costs no Grit.")
    bind.on_click(button, "Correct the track", lambda character, scene: play.correct(character, scene, rung))
    return row((button, 1), *(box(number + 1) for number in range(tables.SLOTS * (rung < DEAD))), gap=0)


def track_rows(bind: Binder[Any], track: ReadTrack, height: int) -> QLayout:
    return column(*(_state(bind, track, rung, height) for rung in range(len(STATES))), gap=height // 12 - 1)


def track_strip(bind: Binder[Any], track: ReadTrack) -> QLayout:
    return row(*((_state(bind, track, rung, 25), 5 if rung < DEAD else 3) for rung in range(len(STATES))))


def spend_buttons(bind: Binder[Any], short: bool = False, which: slice = slice(3)) -> list[QWidget]:
    """Erase, raise and prevent death, each showing its cost."""
    spends: tuple[tuple[str, str, Any, Any], ...] = (
        ("Erase a check", "Erase", tables.ERASE, play.erase_check),
        ("Raise a state", "Raise", tables.RAISE, play.raise_state),
        ("Prevent death", "Save", tables.PREVENT, play.prevent_death),
    )

    def spend(name: str, word: str, cost: Any, action: Any) -> QWidget:
        control = bind.button(name, action, look="tight" if short else "", tip=f"{name}, paying Grit from the pool.")
        bind.watch(lambda _: f"{word if short else name} · {bind.rules[cost]}", control.setText)
        return control

    return [spend(*each) for each in spends[which]]


def poison_clock(bind: Binder[Any], track: ReadTrack, otherwise: Callable[[Character], str]) -> Label:
    """Ticks only while a clock runs, so an idle window does no work."""
    label = Label(style="small", fill=True)
    timer = QTimer(label, interval=1000)

    def show() -> None:
        text = poison.poison_text(track(bind.doc), bind.desk.session.clock())
        label.setText(text or otherwise(bind.doc))
        label.set_tone("warn" if text else "muted")

    def changed(state: tuple[Track, str]) -> None:
        show()
        if state[0].weak_until is None:
            timer.stop()
        else:
            timer.start()

    timer.timeout.connect(show)
    bind.watch(lambda character: (track(character), otherwise(character)), changed)
    return label


def poison_actions(track: Track) -> list[tuple[str, Any]]:
    paused = track.weak_paused is not None
    return [
        ("Weak poison", lambda c, s: poison.poison_one(c, s, "weak")),
        ("Resume the clock" if paused else "Pause the clock", lambda c, s: poison.set_paused(c, s, not paused)),
        ("End weak poison", lambda c, s: poison.cure(c, s, "weak")),
        ("Strong poison", lambda c, s: poison.poison_one(c, s, "strong")),
        ("Antivenom", lambda c, s: poison.cure(c, s, "strong")),
    ]


def death_actions(track: Track) -> list[tuple[str, Any]]:
    """What can be done for someone at Dead, other than spending Grit."""
    if track.rung < DEAD or track.is_dying:
        return []
    if track.stage == "death saves":
        return [
            ("Survived", lambda c, s: play.record_death_saves(c, s, True)),
            ("Died", lambda c, s: play.record_death_saves(c, s, False)),
        ]
    return [
        ("Lesser resurrection", lambda c, s: play.resurrect(c, s, False)),
        ("Greater resurrection", lambda c, s: play.resurrect(c, s, True)),
    ]


def fill_track_menu(bind: Binder[Any], track: ReadTrack, menu: QMenu) -> None:
    bind.menu_items(menu, death_actions(track(bind.doc)))
    menu.addSeparator()
    bind.menu_items(menu, poison_actions(track(bind.doc)))
