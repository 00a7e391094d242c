"""The chances of a roll, as a bar with every slice named beneath it."""

from collections.abc import Sequence

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from gritdesk_rules.core.odds import Chance
from gritdesk_rules.core.words import percent
from gritdesk_ui import theme
from gritdesk_ui.widgets.text import RIGHT, draw_text, set_tip, text_width


def slice_colour(tone: str, repeat: int = 0) -> QColor:
    """Neighbours of one tone get different strengths."""
    name = {"plain": "accent", "muted": "faint"}.get(tone, tone)
    return theme.tint(name, (1, 0.72, 0.5, 0.34)[repeat % 4])


def gathered(chances: Sequence[Chance], most: int) -> list[Chance]:
    """The least likely are named together when there is no room for all."""
    possible = [each for each in chances if each.probability > 0]
    if len(possible) <= most:
        return possible
    likely = sorted(possible, key=lambda each: -each.probability)[: most - 1]
    rest = sum(each.probability for each in possible if each not in likely)
    return [*(each for each in possible if each in likely), Chance("Others", rest, "muted")]


class OddsBar(QWidget):
    """Shows chances, or the reason why there is no roll to make. Its height never changes."""

    def __init__(self, name: str = "Chances", rows: int = 1, across: int = 3) -> None:
        super().__init__()
        self.chances: Sequence[Chance] = ()
        self.reason = ""
        self._rows, self._across = rows, across
        self.setAccessibleName(name)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)

    def show_chances(self, chances: Sequence[Chance] | str) -> None:
        self.chances, self.reason = ((), chances) if isinstance(chances, str) else (chances, "")
        lines = (f"{each.label}: {percent(each.probability)}" for each in self.chances if each.probability > 0)
        set_tip(self, self.reason or "\n".join(lines))
        self.update()

    def sizeHint(self) -> QSize:
        return QSize(theme.px(160), theme.px(16 + 17 * self._rows))

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            if self.reason:
                painter.setFont(theme.font("small"))
                painter.setPen(theme.colour("warn"))
                painter.drawText(self.rect(), Qt.AlignmentFlag.AlignVCenter | Qt.TextFlag.TextWordWrap, self.reason)
                return
            shown = gathered(self.chances, self._rows * self._across)
            left = 0.0
            for index, chance in enumerate(shown):
                fill = slice_colour(chance.tone, sum(each.tone == chance.tone for each in shown[:index]))
                width = self.width() * chance.probability
                painter.setPen(Qt.PenStyle.NoPen)
                painter.setBrush(fill)
                painter.drawRoundedRect(QRectF(left, 1, max(1.0, width - 1.5), theme.px(11)), 2.5, 2.5)
                left += width
                self._draw_key(painter, index, min(len(shown), self._across), chance)

    def _draw_key(self, painter: QPainter, index: int, across: int, chance: Chance) -> None:
        line, width = theme.px(17), self.width() / across
        cell = QRectF(index % across * width, theme.px(16) + index // across * line, width - 8, line)
        painter.drawRoundedRect(QRectF(cell.left(), cell.center().y() - 4, 8, 8), 2, 2)
        cell.setLeft(cell.left() + 12)
        figure = percent(chance.probability)
        cell.setWidth(min(cell.width(), text_width(chance.label, "small") + text_width(figure, "tag") + 4))
        draw_text(painter, cell, figure, "tag", "text", RIGHT)
        draw_text(painter, cell.adjusted(0, 0, -text_width(figure, "tag") - 1, 0), chance.label, "small", "muted")
