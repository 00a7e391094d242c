"""The band in a character's header, as on their printed sheet: the emblem, the level and the game."""

from PySide6.QtCore import QRectF, QSize
from PySide6.QtGui import QPaintEvent
from PySide6.QtWidgets import QSizePolicy

from gritdesk_ui import theme
from gritdesk_ui.pages.play.ornaments import draw_ornament, fitting_font, game_font
from gritdesk_ui.printing.drawing import Drawing
from gritdesk_ui.printing.motifs.plain import Motif
from gritdesk_ui.widgets.game_colours import Painting
from gritdesk_ui.widgets.text import CENTRE, Label, draw_line, line_width

_TYPE = 14
_HEIGHT = 28
_AROUND_THE_TEXT = 58


def _band(motif: Motif, drawing: Drawing, area: QRectF) -> None:
    drawing.shape(motif.banner(area), "accent", 0.8, "band")
    motif.emblem(drawing, area.left() + area.height() * 0.95, area.center().y(), area.height() * 0.8, "on_band")


class GameBanner(Label):
    def __init__(self, game: str) -> None:
        self._game = game
        super().__init__()
        self.setSizePolicy(QSizePolicy.Policy.Maximum, QSizePolicy.Policy.Fixed)

    def setText(self, text: str) -> None:
        super().setText(text)
        self.updateGeometry()  # its type is not the one that a label measures

    def sizeHint(self) -> QSize:
        width = line_width(self.text(), game_font(self._game, theme.px(_TYPE))) + theme.px(_AROUND_THE_TEXT)
        return QSize(width, theme.px(_HEIGHT))

    def paintEvent(self, event: QPaintEvent) -> None:
        with Painting(self) as painter:
            area = QRectF(self.rect()).adjusted(1, 1, -1, -1)
            draw_ornament(painter, self._game, area, _band)
            words = area.adjusted(theme.px(40), 0, -theme.px(12), 0)
            font = fitting_font(self._game, self.text(), theme.px(_TYPE), words.width())
            draw_line(painter, words, self.text(), font, "on_band", CENTRE)
