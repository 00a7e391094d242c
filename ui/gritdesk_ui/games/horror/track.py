"""The state track, as rows or as one strip."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import partial
from typing import Any

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QBrush, QPainter, QPen
from PySide6.QtWidgets import QLayout, QWidget

from gritdesk_rules.games.horror import tables
from gritdesk_rules.games.horror.character import STATES, Track, state_name
from gritdesk_rules.games.horror.combat import play
from gritdesk_rules.games.horror.track import DEAD, cap, effect, hue, track_of
from gritdesk_rules.model.documents import Character
from gritdesk_rules.text.language import tr
from gritdesk_ui import theme
from gritdesk_ui.binding.binder import Binder
from gritdesk_ui.widgets.layout import column, row
from gritdesk_ui.widgets.text import CENTRE, draw_text, set_tip
from gritdesk_ui.widgets.trackers.buttons import Box, State, Target, show_looks

_TWO_LINES = 40  # the height from which a state has room to say what it does
_LARGEST_BOX = 46
_STRIP_HEIGHT = 28
_NARROW = 80  # the width below which a state has room for its name alone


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

    def state(self) -> State:
        return State(self.look.note, self.look.current, one_of_several=True)

    def draw(self, painter: QPainter, area: QRectF) -> None:
        look = self.look
        frame = area.adjusted(1, 1, -1, -1)
        fill, on_fill = theme.solid(self._tone)
        painter.setPen(QPen(theme.tint(self._tone, 0.45), 1))
        painter.setBrush(fill if look.current else theme.tint(self._tone, 0.1))
        painter.drawRoundedRect(frame, 6, 6)
        if look.capped and not look.current:
            painter.setBrush(QBrush(theme.tint("muted", 0.4), Qt.BrushStyle.BDiagPattern))
            painter.drawRoundedRect(frame, 6, 6)
        ink = on_fill if look.current else self._tone
        text = area.adjusted(7, 0, -3, 0)
        title = f"● {look.title}" if look.current else look.title
        if area.width() < theme.px(_NARROW):
            draw_text(painter, area, look.title, "bold" if look.current else "small", ink, CENTRE)
            if look.current:
                painter.fillRect(QRectF(frame.left() + 8, frame.bottom() - 4, frame.width() - 16, 2), theme.colour(ink))
            return
        if area.height() < theme.px(_TWO_LINES):
            draw_text(painter, text, f"{title} ✕" if look.capped else title, "bold", ink)
            return
        half = text.height() / 2
        draw_text(painter, text.adjusted(3, 4, 0, 2 - half), title, "heading", ink)
        draw_text(painter, text.adjusted(3, half, 0, -5), look.note, "small", on_fill if look.current else "text")


class TrackView:
    """One character's track. `now` reads it once for each refresh, for whatever stands beside it too."""

    def __init__(self, bind: Binder[Any]) -> None:
        self.bind = bind
        self.now = bind.once(self._read)
        self._looks = bind.per_build(self._read_looks, self.now)

    def rows(self, height: int) -> QLayout:
        rungs = range(len(STATES))
        boxes = self.boxes(rungs, height)
        lines = (row((state, 1), *boxes[rung], gap=0) for rung, state in enumerate(self._states(height)))
        return column(*lines, gap=height // 12 - 1)

    def strip(self, beside: QWidget) -> QLayout:
        """The states in one line, and under them the boxes of the present one."""
        states = row(*((each, 1) for each in self._states(_STRIP_HEIGHT)), gap=1)
        boxes = self.bind.part(lambda character: self.now(character).rung, _present_boxes)
        return column(states, row(boxes, (beside, 1)), gap=2)

    def boxes(self, rungs: Iterable[int], size: int) -> dict[int, list[Box]]:
        numbers = range(1, tables.SLOTS + 1)
        boxes = {rung: [self._box(rung, number, size) for number in numbers if rung < DEAD] for rung in rungs}

        def show(now: Track) -> None:
            for rung, line in boxes.items():
                show_looks(line, [now.rung == rung and now.checks >= number for number in numbers])

        self.bind.watch(self.now, show)
        return boxes

    def _read(self, character: Character) -> Track:
        return track_of(character, self.bind.scene)

    def _states(self, height: int) -> list[_StateButton]:
        buttons = [self._button(rung, height) for rung in range(len(STATES))]
        self.bind.watch(self._looks, partial(show_looks, buttons))
        return buttons

    def _button(self, rung: int, height: int) -> _StateButton:
        state = STATES[rung]
        control = _StateButton(state_name(state), hue(state), height)
        set_tip(control, f"{effect(state, self.bind.rules)}. {tr('Clicking corrects the track and costs no Grit.')}")
        return self.bind.on_click(control, tr("Correct the track"), partial(play.correct, rung=rung))

    def _read_looks(self, character: Character) -> list[_StateLook]:
        return [self._look(rung, character) for rung in range(len(STATES))]

    def _look(self, rung: int, character: Character) -> _StateLook:
        now = self.now(character)
        state = STATES[rung]
        title = now.place if now.rung == rung == DEAD else state_name(state)
        capped = rung < cap(now)
        note = tr("Above the poison's cap") if capped else effect(state, self.bind.rules)
        return _StateLook(title, note, now.rung == rung, capped)

    def _box(self, rung: int, number: int, height: int) -> Box:
        name = tr("{state} check {number}", state=state_name(STATES[rung]), number=number)
        box = Box(name, hue(STATES[rung]), size=min(height, _LARGEST_BOX))
        return self.bind.on_click(box, tr("Correct the track"), partial(play.toggle_check, rung=rung, number=number))


def _present_boxes(bind: Binder[Any], rung: int) -> QLayout:
    return row(*TrackView(bind).boxes([rung], _STRIP_HEIGHT + 5)[rung], gap=0)
