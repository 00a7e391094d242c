"""Estimated chances as bars, each with a whisker for its margin."""

from collections.abc import Sequence
from dataclasses import dataclass

from PySide6.QtCore import QLineF, QRectF, Qt
from PySide6.QtGui import QPainter, QPaintEvent, QPen

from gritdesk_ui import theme
from gritdesk_ui.widgets.accessibility.roles import Speaking, Spoken
from gritdesk_ui.widgets.charts.odds_bar import slice_colour
from gritdesk_ui.widgets.text import RIGHT, draw_text, set_tip, text_width


@dataclass(frozen=True)
class Estimate:
    label: str
    figure: str = "…"
    chance: float = 0
    interval: tuple[float, float] | None = None
    tone: str = "plain"


class Estimates(Speaking):
    def __init__(self, name: str, large: bool = False) -> None:
        super().__init__()
        self.estimates: Sequence[Estimate] = ()
        self._line = theme.px(25 if large else 19)
        self._large = large
        self.setAccessibleName(name)
        self.setMinimumWidth(theme.px(200))

    def show_estimates(self, estimates: Sequence[Estimate]) -> None:
        self.estimates = estimates
        self.setFixedHeight(self._line * len(estimates))
        set_tip(self, "\n".join(f"{each.label}: {each.figure}" for each in estimates))
        self.update()

    def spoken(self) -> Spoken:
        return Spoken("Chart", value=self.accessibleDescription())

    def paintEvent(self, event: QPaintEvent) -> None:
        label_width = self.width() * 0.38
        figure_width = text_width(">99%", "number") + 6
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            for index, each in enumerate(self.estimates):
                line = QRectF(0, index * self._line, self.width(), self._line)
                draw_text(painter, QRectF(0, line.top(), label_width - 4, line.height()), each.label)
                draw_text(painter, line, each.figure, "number" if self._large else "bold", "text", RIGHT)
                _draw_bar(painter, line.adjusted(label_width, 5, -figure_width, -5), each)


def _draw_bar(painter: QPainter, bar: QRectF, estimate: Estimate) -> None:
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(theme.tint("faint", 0.2))
    painter.drawRoundedRect(bar, 3, 3)
    painter.setBrush(slice_colour(estimate.tone, 1))
    painter.drawRoundedRect(QRectF(bar.left(), bar.top(), bar.width() * estimate.chance, bar.height()), 3, 3)
    if estimate.interval:
        low, high = (bar.left() + bar.width() * each for each in estimate.interval)
        middle = bar.center().y()
        painter.setPen(QPen(theme.colour("text"), 1.2))
        painter.drawLines(
            [QLineF(low, middle, high, middle), *(QLineF(x, middle - 3, x, middle + 3) for x in (low, high))]
        )
