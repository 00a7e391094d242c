"""Charts of chances. Every figure is written on the chart, so colour only helps."""

from collections.abc import Sequence
from dataclasses import dataclass

from PySide6.QtCore import QEvent, QRectF, QSize, Qt
from PySide6.QtGui import QHelpEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QToolTip

from gritdesk_rules.dice.odds import Chance
from gritdesk_rules.text.words import percent
from gritdesk_ui import theme
from gritdesk_ui.widgets.accessibility.roles import Speaking, Spoken
from gritdesk_ui.widgets.charts.odds_bar import chances_text
from gritdesk_ui.widgets.text import CENTRE, RIGHT, as_tip, draw_text, text_width

Bars = Sequence[tuple[str, Sequence[Chance]]]


class _Chart(Speaking):
    """A heading line, then rows of one height."""

    def __init__(self, name: str) -> None:
        super().__init__()
        self._count = 0
        self.setAccessibleName(name)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)

    def _changed(self, descriptions: list[str]) -> None:
        self._count = len(descriptions)
        self.setAccessibleDescription("\n".join(descriptions))
        self.updateGeometry()
        self.update()

    def spoken(self) -> Spoken:
        return Spoken("Chart", value=self.accessibleDescription())

    def _line(self, index: int) -> QRectF:
        return QRectF(0, (index + 1) * theme.px(26), self.width(), theme.px(24))

    def sizeHint(self) -> QSize:
        return QSize(theme.px(300), (self._count + 1) * theme.px(26))

    def _label_width(self, labels: Sequence[str]) -> float:
        return min(self.width() / 3, max((text_width(each, "bold") for each in labels), default=0) + 10)


class StackedBars(_Chart):
    """Rows that each add up to 100%, under one key."""

    bars: Bars = ()

    def show_bars(self, bars: Bars) -> None:
        self.bars = bars
        self._changed([f"{label}: {', '.join(chances_text(chances).splitlines())}" for label, chances in bars])

    def event(self, event: QEvent) -> bool:
        if isinstance(event, QHelpEvent) and 0 <= (index := event.pos().y() // theme.px(26) - 1) < len(self.bars):
            QToolTip.showText(event.globalPos(), as_tip(chances_text(self.bars[index][1])), self)
            return True
        return super().event(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            left = self._label_width([label for label, _ in self.bars])
            x = left
            for chance in self.bars[0][1] if self.bars else ():
                self._slice(painter, QRectF(x, theme.px(7), 11, 11), chance, "")
                width: float = text_width(chance.label, "small")
                draw_text(painter, QRectF(x + 15, 0, width, theme.px(24)), chance.label, "small")
                x += width + 28
            for index, (label, chances) in enumerate(self.bars):
                line = self._line(index)
                x = left
                draw_text(painter, QRectF(0, line.top(), left - 8, line.height()), label, "bold", "text", RIGHT)
                for chance in chances:
                    width = (self.width() - left) * chance.probability
                    area = QRectF(x, line.top(), width - 1, line.height())
                    if width > 1:
                        figure = percent(chance.probability)
                        fits = (
                            each for each in (f"{chance.label} {figure}", figure) if text_width(each, "tag") + 6 < width
                        )
                        self._slice(painter, area, chance, next(fits, ""))
                    x += width

    def _slice(self, painter: QPainter, area: QRectF, chance: Chance, text: str) -> None:
        fill, ink = theme.solid({"plain": "accent"}.get(chance.tone, chance.tone))
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(fill)
        painter.drawRoundedRect(area, 3, 3)
        draw_text(painter, area, text, "tag", ink, CENTRE)


@dataclass(frozen=True)
class Grid:
    columns: tuple[str, ...]
    rows: tuple[tuple[str, tuple[float, ...]], ...]
    marked: int = -1  # the row that is the reader's own


class ChanceTable(_Chart):
    """Each cell is filled as far as its chance."""

    grid = Grid((), ())

    def show_grid(self, grid: Grid) -> None:
        self.grid = grid
        cells = ((label, zip(grid.columns, chances, strict=True)) for label, chances in grid.rows)
        self._changed([f"{label}: {', '.join(f'{c} {percent(p)}' for c, p in row)}" for label, row in cells])

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            left = self._label_width([f"● {label}" for label, _ in self.grid.rows])
            width = (self.width() - left) / max(1, len(self.grid.columns))
            for at, title in enumerate(self.grid.columns):
                draw_text(painter, QRectF(left + at * width, 0, width, theme.px(24)), title, "tag", "muted", CENTRE)
            for index, (label, chances) in enumerate(self.grid.rows):
                line = self._line(index)
                own = index == self.grid.marked
                heading = QRectF(0, line.top(), left - 8, line.height())
                draw_text(painter, heading, f"● {label}" if own else label, "bold", "accent" if own else "text", RIGHT)
                for at, chance in enumerate(chances):
                    cell = QRectF(left + at * width, line.top(), width - 3, line.height())
                    painter.fillRect(cell, theme.colour("raised"))
                    painter.fillRect(cell.adjusted(0, 0, -cell.width() * (1 - chance), 0), theme.tint("accent", 0.34))
                    draw_text(painter, cell, percent(chance), "small", "text", CENTRE)
