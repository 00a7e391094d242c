"""The chances of a roll, as a bar with every slice named beneath it."""

from collections.abc import Sequence

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent
from PySide6.QtWidgets import QSizePolicy

from gritdesk_rules.dice.odds import Chance
from gritdesk_rules.text.language import tr
from gritdesk_rules.text.words import percent
from gritdesk_ui import theme
from gritdesk_ui.widgets.accessibility.roles import Speaking, Spoken
from gritdesk_ui.widgets.text import RIGHT, draw_text, set_tip, text_width


def slice_colour(tone: str, repeat: int = 0) -> QColor:
    """Neighbours of one tone get different strengths."""
    name = {"plain": "accent", "muted": "faint"}.get(tone, tone)
    return theme.tint(name, (1, 0.72, 0.5, 0.34)[repeat % 4])


def chances_text(chances: Sequence[Chance]) -> str:
    possible = (each for each in chances if each.probability > 0)
    return "\n".join(map(_chance_text, possible))


def _chance_text(chance: Chance) -> str:
    text = f"{chance.label}: {percent(chance.probability)}"
    return f"{text} ({chance.detail})" if chance.detail else text


def gathered(chances: Sequence[Chance], most: int) -> list[Chance]:
    """The least likely are named together when there is no room for all."""
    possible = [each for each in chances if each.probability > 0]
    if len(possible) <= most:
        return possible
    # The last slice is the worst case, such as death, and is always named.
    likely = [*sorted(possible[:-1], key=lambda each: -each.probability)[: most - 2], possible[-1]]
    rest = sum(each.probability for each in possible if each not in likely)
    return [*(each for each in possible if each in likely), Chance(tr("Others"), rest, "muted")]


class OddsBar(Speaking):
    """Shows chances, or the reason why there is no roll to make. Its height never changes."""

    def __init__(self, name: str = "", rows: int = 1, across: int = 3) -> None:
        super().__init__()
        self.chances: Sequence[Chance] = ()
        self.reason = ""
        self._rows = rows
        self._across = across
        self.setAccessibleName(name or tr("Chances"))
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)  # so that the chances can be heard before the roll

    def show_chances(self, chances: Sequence[Chance] | str) -> None:
        self.chances, self.reason = ((), chances) if isinstance(chances, str) else (chances, "")
        set_tip(self, self.reason or chances_text(self.chances))
        self.update()

    def spoken(self) -> Spoken:
        return Spoken("Chart", value=self.accessibleDescription())

    def sizeHint(self) -> QSize:
        return QSize(theme.px(160), theme.px(16 + 17 * self._rows))

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            if self.hasFocus():
                painter.fillRect(self.rect(), theme.colour("accent_soft"))
            if self.reason:
                painter.setFont(theme.font("small"))
                painter.setPen(theme.colour("warn"))
                painter.drawText(self.rect(), Qt.AlignmentFlag.AlignVCenter | Qt.TextFlag.TextWordWrap, self.reason)
                return
            shown = gathered(self.chances, self._rows * self._across)
            figures = [percent(each.probability) for each in shown]
            cells = self._key_cells([each.label for each in shown], figures)
            self._draw_slices(painter, shown, cells)
            for chance, figure, cell in zip(shown, figures, cells, strict=True):
                draw_text(painter, cell, figure, "tag", "text", RIGHT)
                draw_text(painter, cell.adjusted(11, 0, -text_width(figure, "tag"), 0), chance.label, "small", "muted")

    def _draw_slices(self, painter: QPainter, shown: Sequence[Chance], cells: Sequence[QRectF]) -> None:
        """Each with the swatch of its key."""
        tones = [each.tone for each in shown]
        height = theme.px(11)
        left = 0.0
        painter.setPen(Qt.PenStyle.NoPen)
        for index, (chance, cell) in enumerate(zip(shown, cells, strict=True)):
            width = self.width() * chance.probability
            painter.setBrush(slice_colour(chance.tone, tones[:index].count(chance.tone)))
            painter.drawRoundedRect(QRectF(left, 1, max(1.0, width - 1.5), height), 2.5, 2.5)
            painter.drawRoundedRect(QRectF(cell.left(), cell.center().y() - 4, 8, 8), 2, 2)
            left += width

    def _key_cells(self, labels: Sequence[str], figures: Sequence[str]) -> list[QRectF]:
        """In columns, each as wide as its widest key and an even share of what is over."""
        keys = zip(labels, figures, strict=True)
        wanted = [12 + text_width(label, "small") + text_width(figure, "tag") for label, figure in keys]
        across = min(len(wanted), self._across)
        line = theme.px(17)
        while across > 1 and (across - 1) * self._rows >= len(wanted) and _span(wanted, across) > self.width():
            across -= 1
        widths = [max(wanted[index::across]) for index in range(across)]
        spare = (self.width() - sum(widths)) / max(1, across)
        return [
            QRectF(
                sum(widths[: index % across]) + spare * (index % across),
                theme.px(16) + index // across * line,
                min(width, widths[index % across] + spare - 2),
                line,
            )
            for index, width in enumerate(wanted)
        ]


def _span(widths: Sequence[int], across: int) -> int:
    return sum(max(widths[index::across]) + 4 for index in range(across))
