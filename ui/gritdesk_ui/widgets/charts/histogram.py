"""The chance of each total of a roll."""

from collections.abc import Mapping

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QKeyEvent, QMouseEvent, QPainter, QPaintEvent

from gritdesk_rules.text.language import tr
from gritdesk_rules.text.words import numeral, percent
from gritdesk_ui import theme
from gritdesk_ui.widgets.accessibility.roles import Speaking, Spoken
from gritdesk_ui.widgets.text import CENTRE, draw_text, set_shown


class Histogram(Speaking):
    """The mouse or the arrow keys pick the total whose chances are spelled out."""

    def __init__(self) -> None:
        super().__init__()
        self._chances: list[tuple[int, float]] = []
        self._picked = 0
        self.setAccessibleName(tr("Chance of each total"))
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setMouseTracking(True)
        self.setFixedHeight(theme.px(52))

    def show_chances(self, chances: Mapping[int, float] | None) -> None:
        self._chances = sorted((chances or {}).items())
        set_shown(self, bool(chances))
        self._pick(len(self._chances) // 2)

    def spoken(self) -> Spoken:
        return Spoken("Chart", value=self.accessibleDescription())

    def _pick(self, index: int) -> None:
        if self._chances:
            self._picked = min(max(0, index), len(self._chances) - 1)
            total, chance = self._chances[self._picked]
            at_least = sum(each for _, each in self._chances[self._picked :])
            self.setAccessibleDescription(
                tr(
                    "Exactly {total}: {chance} · or more: {more}",
                    total=numeral(total),
                    chance=percent(chance),
                    more=percent(at_least),
                )
            )
            self.update()

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        self._pick(int(event.position().x() / self.width() * len(self._chances)))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Left, Qt.Key.Key_Right):
            self._pick(self._picked + (1 if event.key() == Qt.Key.Key_Right else -1))
        else:
            super().keyPressEvent(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        if not self._chances:
            return
        with QPainter(self) as painter:
            floor = self.height() - theme.px(17)
            count = len(self._chances)
            peak = max(chance for _, chance in self._chances)
            stride = 1 + count // self.width()
            width = self.width() / count * stride
            for index in range(0, count, stride):
                height = max(1.0, floor * self._chances[index][1] / peak)
                bar = QRectF(index / stride * width, floor - height, width - (width > 3), height)
                painter.fillRect(bar, theme.colour("accent" if index >= self._picked else "faint"))
            caption = QRectF(0, floor, self.width(), theme.px(17))
            draw_text(
                painter, caption, self.accessibleDescription(), "small", "accent" if self.hasFocus() else "text", CENTRE
            )
