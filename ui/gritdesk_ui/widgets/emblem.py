"""A game's emblem and colour in the window. The library panel paints them before the rules are loaded."""

from functools import lru_cache

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPixmap
from PySide6.QtWidgets import QWidget

from gritdesk_ui import theme
from gritdesk_ui.widgets.game_theme import draw_svg, emblem_file, livery


def game_colour(game: str) -> QColor:
    """Strong enough for text in the theme that is on."""
    return QColor(livery(game)["dark" if theme.colour("window").lightness() < 128 else "light"])


def emblem_pixmap(game: str, size: int, ratio: float = 1) -> QPixmap:
    """In the game's colour. `ratio` is the widget's devicePixelRatioF()."""
    return _pixmap(game, size, ratio, game_colour(game).name())


@lru_cache(maxsize=64)
def _pixmap(game: str, size: int, ratio: float, ink: str) -> QPixmap:
    pixmap = QPixmap(round(size * ratio), round(size * ratio))
    pixmap.setDevicePixelRatio(ratio)
    pixmap.fill(Qt.GlobalColor.transparent)
    with QPainter(pixmap) as painter:
        draw_svg(painter, emblem_file(game), QRectF(0, 0, size, size), QColor(ink))
    return pixmap


class Emblem(QWidget):
    """An ornament: put the game's name beside it."""

    def __init__(self, game: str = "", size: int = 32) -> None:
        super().__init__()
        self._game = game
        self.setFixedSize(theme.px(size), theme.px(size))

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.drawPixmap(0, 0, emblem_pixmap(self._game, self.width(), self.devicePixelRatioF()))
