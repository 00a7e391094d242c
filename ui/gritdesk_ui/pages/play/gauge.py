"""Points out of a maximum, in the dial, shield or tag of the game's printed sheet."""

from collections.abc import Callable
from functools import partial
from typing import Any

from PySide6.QtCore import QLineF, QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QPainter, QPen

from gritdesk_rules.text.language import tr
from gritdesk_rules.text.words import numeral
from gritdesk_ui import theme
from gritdesk_ui.binding.binder import Binder
from gritdesk_ui.binding.fields import Setter
from gritdesk_ui.pages.play.ornaments import draw_ornament, fitting_font, is_roomy
from gritdesk_ui.widgets.cached_painting import draw_cached
from gritdesk_ui.widgets.text import CENTRE, draw_line, draw_text, line_width
from gritdesk_ui.widgets.trackers.pool_bar import PoolBar

_ROOMY_GROWTH = 1.35
_LOW_SHARE = 4  # at a quarter or less, the number turns red


class Gauge(PoolBar):
    """A click anywhere on it types over the number."""

    def __init__(self, game: str, name: str, size: int) -> None:
        super().__init__(name, height=size)
        self._game = game
        self._size = size
        self.setMinimumWidth(theme.px(size))

    def fit_window(self) -> None:
        self.setFixedHeight(theme.px(self._size * (_ROOMY_GROWTH if is_roomy(self) else 1)))

    def sizeHint(self) -> QSize:
        return QSize(self.height(), self.height())

    def _square(self) -> QRectF:
        side = min(self.width(), self.height()) - 8
        return QRectF((self.width() - side) / 2, (self.height() - side) / 2, side, side)

    def _band(self, top: float, height: float, width: float = 0.56) -> QRectF:
        square = self._square()
        side = square.width()
        return QRectF(square.center().x() - side * width / 2, square.top() + side * top, side * width, side * height)

    def number_area(self) -> QRectF:
        return self._band(0.35, 0.3)

    def click_at(self, place: QPointF) -> None:
        self.start_typing()

    def _draw_dial(self, painter: QPainter, points: int, maximum: int) -> None:
        square = self._square()

        def draw_face(on: QPainter) -> None:
            draw_ornament(on, self._game, square, lambda motif, to, place: motif.gauge(to, place, maximum))

        draw_cached(painter, QRectF(self.rect()), ("gauge", self._game, maximum), draw_face)
        if maximum:
            draw_ornament(
                painter, self._game, square, lambda motif, to, place: motif.needle(to, place, points, maximum)
            )

    def draw(self, painter: QPainter, area: QRectF) -> None:
        points, maximum = self.look
        game = self._game
        self._draw_dial(painter, points, maximum)
        name = self.accessibleName()
        title = self._band(0.2, 0.16)
        draw_line(
            painter, title, name, fitting_font(game, name, round(title.height() * 0.7), title.width()), "accent", CENTRE
        )
        number = self.number_area()
        text = numeral(points)
        font = fitting_font(game, text, round(number.height() * 0.95), number.width())
        draw_line(painter, number, text, font, "bad" if points * _LOW_SHARE <= maximum else "text", CENTRE)
        # A dotted line under the number says that it can be typed over.
        half = line_width(text, font) / 2
        painter.setPen(QPen(theme.colour("edge"), 1, Qt.PenStyle.DotLine))
        middle = number.center().x()
        painter.drawLine(QLineF(middle - half, number.bottom(), middle + half, number.bottom()))
        draw_text(painter, self._band(0.66, 0.15), tr("of {maximum}", maximum=maximum), "bold", "muted", CENTRE)


def gauge(
    bind: Binder[Any], name: str, read: Callable[[Any], tuple[int, int]], store: Setter[Any, int], size: int = 128
) -> Gauge:
    control = Gauge(bind.doc.game, name, size)
    bind.painted(control, read)

    def set_points(points: int, character: Any, scene: Any) -> Any:
        return store(character, scene, points)

    control.edited.connect(lambda points: bind.do(name, partial(set_points, points), control))
    return control
