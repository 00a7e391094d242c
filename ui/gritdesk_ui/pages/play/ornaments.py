"""The headings, frames and type of a game's printed sheet, drawn in the window."""

from collections.abc import Callable, Iterable
from functools import lru_cache

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QFont, QPainter, QPaintEvent
from PySide6.QtWidgets import QLayout, QSizePolicy, QWidget

from gritdesk_rules.sheet.blocks import Section
from gritdesk_ui import theme
from gritdesk_ui.fonts import heading_font
from gritdesk_ui.printing.drawing import Drawing, Strip
from gritdesk_ui.printing.motifs import motif_of
from gritdesk_ui.printing.motifs.plain import Motif
from gritdesk_ui.printing.painting import paint_drawing
from gritdesk_ui.widgets.accessibility.roles import Speaking, Spoken
from gritdesk_ui.widgets.cached_painting import draw_cached
from gritdesk_ui.widgets.game_colours import game_colours
from gritdesk_ui.widgets.layout import Part, column, holder, row
from gritdesk_ui.widgets.text import line_width

_PIXELS_A_POINT = 1.2
_SMALLEST_TYPE = 11
_WIDE = 1000  # points; room for any title on one line
_ROOMY_FROM = 880  # the height of the window
_ORNAMENTED_EDGE = 7  # pixels; further in, a frame is only its fill
_ORNAMENTED_CORNER = 16
Ornament = Callable[[Motif, Drawing, QRectF], None]


@lru_cache(maxsize=8)
def _motif(game: str) -> Motif:
    return motif_of(game)


def _scale() -> float:
    return theme.px(1000 * _PIXELS_A_POINT) / 1000


def is_roomy(widget: QWidget) -> bool:
    """Whether its window is tall enough for larger numbers, and for their working."""
    return widget.window().height() >= theme.px(_ROOMY_FROM)


def _section(centrepiece: bool) -> Section:
    return Section("", (), centrepiece=centrepiece)


@lru_cache(maxsize=64)
def game_font(game: str, pixels: int) -> QFont:
    motif = _motif(game)
    return heading_font(motif.face, round(motif.type(pixels).size))


def fitting_font(game: str, text: str, pixels: int, width: float) -> QFont:
    """The game's heading type, as large as asked for if the text then fits."""
    while pixels > _SMALLEST_TYPE and line_width(text, game_font(game, pixels)) > width:
        pixels -= 1 + pixels // 16
    return game_font(game, pixels)


def draw_ornament(painter: QPainter, game: str, area: QRectF, ornament: Ornament) -> None:
    scale = _scale()
    drawing = Drawing()
    ornament(_motif(game), drawing, QRectF(area.topLeft() / scale, area.size() / scale))
    painter.save()
    painter.scale(scale, scale)
    paint_drawing(painter, drawing, game_colours(game))
    painter.restore()


def draw_plate(painter: QPainter, game: str, area: QRectF) -> None:
    def draw(on: QPainter) -> None:
        inside = QRectF(1, 1, area.width() - 2, area.height() - 2)
        draw_ornament(on, game, inside, lambda motif, drawing, place: motif.plate(drawing, place))

    draw_cached(painter, area, ("plate", game), draw)


class Heading(Speaking):
    def __init__(self, game: str, title: str, centrepiece: bool = False) -> None:
        super().__init__()
        self._game = game
        self._title = title
        self._centrepiece = centrepiece
        self.setAccessibleName(title)
        self.setFixedHeight(round(self._strip(_WIDE).height * _scale()) + 1)
        self.setMinimumWidth(min(line_width(title.upper(), game_font(game, theme.px(11))), theme.px(150)) + 34)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)

    def text(self) -> str:
        return self._title

    def spoken(self) -> Spoken:
        return Spoken("Heading")

    def _strip(self, width: float) -> Strip:
        return _motif(self._game).heading(self._title, width, _section(self._centrepiece))

    def _draw(self, painter: QPainter) -> None:
        painter.translate(1, 1)
        painter.scale(_scale(), _scale())
        paint_drawing(painter, self._strip((self.width() - 2) / _scale()), game_colours(self._game))

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            draw_cached(
                painter, QRectF(self.rect()), ("heading", self._game, self._title, self._centrepiece), self._draw
            )


class Framed(QWidget):
    """An ornament behind a layout."""

    def __init__(self, game: str, layout: QLayout, ornament: Ornament, fill: str) -> None:
        super().__init__()
        self._game = game
        self._ornament = ornament
        self._fill = fill
        self.setLayout(layout)

    def paintEvent(self, event: QPaintEvent) -> None:
        edge = theme.px(_ORNAMENTED_EDGE)
        corner = theme.px(_ORNAMENTED_CORNER)
        insides = (
            self.rect().adjusted(edge, corner, -edge, -corner),
            self.rect().adjusted(corner, edge, -corner, -edge),
        )
        with QPainter(self) as painter:
            if not any(each.contains(event.rect()) for each in insides):
                draw_ornament(painter, self._game, QRectF(self.rect()).adjusted(1, 1, -1, -1), self._ornament)
            elif self._fill:
                painter.fillRect(event.rect(), game_colours(self._game)[self._fill])


def plate(game: str, layout: QLayout) -> Framed:
    layout.setContentsMargins(theme.px(14), theme.px(6), theme.px(12), theme.px(8))
    return Framed(game, layout, lambda motif, drawing, area: motif.plate(drawing, area), "wash")


def panel(
    game: str, title: str, *parts: Part, beside: Iterable[Part] = (), centrepiece: bool = False, gap: int = 3
) -> QWidget:
    """A section of the sheet. `beside` shares the line of the title."""
    section = _section(centrepiece)
    padding = round(_motif(game).padding(section) * _scale())
    heading = Heading(game, title, centrepiece)
    controls = row(*beside, gap=2)
    controls.setContentsMargins(0, padding // 2, padding, 0)
    top = row((heading, 1), controls if controls.count() else None, gap=8)
    if padding:
        top.setAlignment(heading, Qt.AlignmentFlag.AlignTop)
    body = column(*parts, gap=gap)
    body.setContentsMargins(padding, 0, padding, padding)
    whole = column(top, (body, 1), gap=3)
    fill = "wash" if centrepiece else ""
    # A motif leaves room for its frame wherever it draws one.
    made = (
        Framed(game, whole, lambda motif, to, area: motif.frame(to, area, section), fill) if padding else holder(whole)
    )
    if centrepiece:
        made.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Maximum)
    return made
