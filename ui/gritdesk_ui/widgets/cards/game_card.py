"""A game to choose: its emblem, its name, and how it plays."""

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter, QPen

from gritdesk_ui import theme
from gritdesk_ui.widgets.cards.painting import draw_lines, draw_tick, faded
from gritdesk_ui.widgets.emblem import emblem_pixmap, game_colour
from gritdesk_ui.widgets.text import set_tip, wrapped
from gritdesk_ui.widgets.trackers.buttons import State, Target


class GameCard(Target[bool]):
    """Its look says whether it is the one chosen."""

    def __init__(self, game: str, name: str, pitch: str) -> None:
        super().__init__(name, False, 120, 116, wide=True)
        self._game = game
        self._pitch = pitch
        set_tip(self, pitch)

    def state(self) -> State:
        return State(checked=self.look, one_of_several=True)

    def draw(self, painter: QPainter, area: QRectF) -> None:
        ink = game_colour(self._game)
        chosen = self.look
        painter.setPen(QPen(ink, 2.5) if chosen else QPen(theme.colour("line"), 1))
        painter.setBrush(faded(ink, 0.14 if chosen else 0))
        painter.drawRoundedRect(area.adjusted(1.5, 1.5, -1.5, -1.5), 9, 9)
        inner = area.adjusted(theme.px(10), theme.px(9), -theme.px(8), -theme.px(6))
        side = theme.px(38)
        painter.drawPixmap(inner.topLeft(), emblem_pixmap(self._game, side, self.devicePixelRatioF()))
        title = QRectF(inner.topLeft() + QPointF(side + 7, 0), inner.topRight() + QPointF(0, side))
        name, height = wrapped(self.accessibleName(), theme.font("heading"), int(title.width()))
        painter.setPen(theme.colour("text"))
        name.draw(painter, QPointF(title.left(), title.center().y() - height / 2))
        draw_lines(painter, inner.adjusted(0, side + 3, 0, 0), self._pitch, "small", "text" if chosen else "muted")
        if chosen:
            mark = theme.px(16)
            draw_tick(painter, QRectF(area.right() - mark - 7, area.bottom() - mark - 7, mark, mark), ink)
