"""The builder's steps in a row, each saying how it stands."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import partial
from typing import Literal

from PySide6.QtCore import QRectF, Qt, Signal
from PySide6.QtGui import QPainter, QPen
from PySide6.QtWidgets import QWidget

from gritdesk_rules.text.language import tr
from gritdesk_ui import theme
from gritdesk_ui.widgets.cards.painting import draw_tick, faded
from gritdesk_ui.widgets.emblem import game_colour
from gritdesk_ui.widgets.layout import row
from gritdesk_ui.widgets.text import CENTRE, draw_text, text_width
from gritdesk_ui.widgets.trackers.buttons import State, Target


@dataclass(frozen=True)
class Progress:
    state: Literal["open", "done", "broken"] = "open"
    note: str = ""
    current: bool = False


class StepButton(Target[Progress]):
    def __init__(self, title: str, number: int, game: str) -> None:
        super().__init__(tr("Step: {title}", title=title), Progress(), 36, 44, wide=True)
        self._title = title
        self._number = number
        self._game = game

    def state(self) -> State:
        return State(self.look.note, self.look.current, one_of_several=True)

    def draw(self, painter: QPainter, area: QRectF) -> None:
        ink = game_colour(self._game)
        painter.setPen(QPen(ink, 2) if self.look.current else QPen(theme.colour("line"), 1))
        painter.setBrush(faded(ink, 0.12) if self.look.current else theme.colour("card"))
        painter.drawRoundedRect(area.adjusted(1, 1, -1, -1), 8, 8)
        inner = area.adjusted(theme.px(7), theme.px(5), -3, -theme.px(5))
        title = inner.adjusted(0, 0, 0, -inner.height() / 2)
        note = inner.adjusted(0, inner.height() / 2, 0, 0)
        # Where the title needs the whole width, the badge moves down beside the note.
        roomy = text_width(self._title, "bold") + theme.px(28) <= inner.width()
        side, middle = (theme.px(22), inner.center().y()) if roomy else (theme.px(16), note.center().y())
        self._draw_badge(painter, QRectF(inner.left(), middle - side / 2, side, side))
        note.setLeft(inner.left() + side * 1.25)
        if roomy:
            title.setLeft(note.left())
        draw_text(painter, title, self._title, "bold")
        draw_text(painter, note, self.look.note, "small", "bad" if self.look.state == "broken" else "muted")

    def _draw_badge(self, painter: QPainter, badge: QRectF) -> None:
        if self.look.state == "done":
            draw_tick(painter, badge, game_colour(self._game))
            return
        broken = self.look.state == "broken"
        painter.setPen(Qt.PenStyle.NoPen if broken else QPen(theme.colour("edge"), 1.3))
        painter.setBrush(theme.colour("bad" if broken else "card"))
        painter.drawEllipse(badge)
        draw_text(painter, badge, "!" if broken else str(self._number), "tag", "card" if broken else "text", CENTRE)


class StepRail(QWidget):
    chosen = Signal(str)  # a step's key

    def __init__(self, titles: Mapping[str, str], game: str) -> None:
        super().__init__()
        self.buttons = {key: StepButton(title, n, game) for n, (key, title) in enumerate(titles.items(), start=1)}
        for key, each in self.buttons.items():
            each.clicked.connect(partial(self._choose, key))
        self.setLayout(row(*self.buttons.values(), gap=4))

    def _choose(self, key: str) -> None:
        self.chosen.emit(key)
