"""A character's main numbers in a column, with those that have just changed marked."""

from collections.abc import Iterator, Sequence
from math import ceil

from PySide6.QtCore import QEvent, QRectF, QSize, Qt
from PySide6.QtGui import QHelpEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QLabel, QSizePolicy, QToolTip

from gritdesk_rules.build.levels import NOTHING, Shift
from gritdesk_ui import theme
from gritdesk_ui.widgets.cards.painting import faded
from gritdesk_ui.widgets.emblem import game_colour
from gritdesk_ui.widgets.text import RIGHT, as_tip, draw_text, text_width

_ROOMY_LINE = 28
_TIGHT_LINE = 19


class Figures(QLabel):
    """A label, so that a screen reader takes it for text. Each line's tooltip is its working."""

    def __init__(self, name: str, game: str, across: int = 1) -> None:
        super().__init__()
        self.game = game
        self._across = across
        self.lines: Sequence[Shift] = ()
        self.setAccessibleName(name)
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Expanding)

    def set_lines(self, lines: Sequence[Shift]) -> None:
        old = self.lines
        self.lines = lines
        self.setAccessibleDescription(", ".join(each.text for each in lines))
        if len(lines) != len(old):
            self.updateGeometry()
            self.update()
            return
        for line, before, area in zip(lines, old, self._places(), strict=True):
            if line != before:
                self.update(area.toAlignedRect())

    def sizeHint(self) -> QSize:
        return QSize(theme.px(150), theme.px(_TIGHT_LINE) * self._rows())

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint()

    def _rows(self) -> int:
        return max(1, ceil(len(self.lines) / self._across))

    def _places(self) -> Iterator[QRectF]:
        rows = self._rows()
        height = min(theme.px(_ROOMY_LINE), self.height() // rows)
        width = self.width() // self._across
        for index in range(len(self.lines)):
            column, row = divmod(index, rows)
            indent = 8 if column else 0
            yield QRectF(column * width + indent, row * height, width - indent, height)

    def event(self, event: QEvent) -> bool:
        if isinstance(event, QHelpEvent):
            for line, area in zip(self.lines, self._places(), strict=True):
                if area.contains(event.pos()):
                    QToolTip.showText(event.globalPos(), as_tip(f"{line.text}\n{line.working}".strip()), self)
            return True
        return super().event(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        region = event.region()
        with QPainter(self) as painter:
            for line, area in zip(self.lines, self._places(), strict=True):
                if region.intersects(area.toAlignedRect()):
                    self._draw_line(painter, area, line)

    def _draw_line(self, painter: QPainter, area: QRectF, line: Shift) -> None:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing, line.changed)
        if line.changed:
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(faded(game_colour(self.game), 0.17))
            painter.drawRoundedRect(area.adjusted(0, 1, 0, -1), 5, 5)
        else:
            painter.fillRect(QRectF(area.left() + 5, area.bottom() - 1, area.width() - 10, 1), theme.colour("raised"))
        area.adjust(5, 0, -5, 0)
        label_width = min(text_width(line.label), area.width() * 0.45)
        values = area.adjusted(label_width + 6, 0, 0, 0)
        after = line.after or NOTHING
        draw_text(painter, values, after, "bold", "text", RIGHT)
        used = min(text_width(after, "bold"), values.width())
        before = f"{line.before or NOTHING} → "
        if line.changed and used + text_width(before, "small") <= values.width():
            draw_text(painter, values.adjusted(0, 0, -used, 0), before, "small", "muted", RIGHT)
            used += text_width(before, "small")
        draw_text(painter, area.adjusted(0, 0, -used - 4, 0), line.label, "body", "text" if line.changed else "muted")
