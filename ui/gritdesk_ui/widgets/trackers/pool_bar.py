"""A pool of points, drawn as a bar or as boxes. It can be clicked, typed over, or changed by "−7"."""

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QFocusEvent, QKeyEvent, QPainter, QPainterPath, QPen
from PySide6.QtWidgets import QLineEdit

from gritdesk_rules.model.amounts import typed_amount
from gritdesk_rules.model.errors import Refusal
from gritdesk_rules.text.language import tr
from gritdesk_ui import theme
from gritdesk_ui.widgets.reason_bubble import show_reason
from gritdesk_ui.widgets.text import CENTRE, RIGHT, draw_text, text_width
from gritdesk_ui.widgets.trackers.buttons import State, Target

_NARROWEST_CELL = 6  # pixels; notches closer than this only shimmer
_LARGEST = 999_999_999  # what a Qt signal can carry; the rules have their own limits
_STEPS = {Qt.Key.Key_Left: -1, Qt.Key.Key_Down: -1, Qt.Key.Key_Right: 1, Qt.Key.Key_Up: 1}


class PoolBar(Target[tuple[int, int]]):
    """Its look is the points and their maximum."""

    edited = Signal(int)
    groups_with_its_like = False  # the arrow keys change its value

    def __init__(self, name: str, tone: str = "accent", height: int = 28, *, boxes: bool = False) -> None:
        super().__init__(name, (0, 1), 120, height, wide=True)
        self._tone = tone
        self._boxes = boxes
        self.setProperty("takes_arrows", True)
        self._field: _AmountField | None = None

    def state(self) -> State:
        return State(tr("{points} of {maximum}", points=self.look[0], maximum=self.look[1]))

    def _cells(self) -> int:
        return max(1, *self.look)

    def number_area(self) -> QRectF:
        width = text_width("00/00" if self._boxes else "000/00", "number")
        return QRectF(self.width() - width, 0, width, self.height())

    def _bar(self) -> QRectF:
        bar = QRectF(2, 4, self.number_area().left() - 4, self.height() - 8)
        if self._boxes:
            bar.setWidth(min(bar.width(), (bar.height() + 3) * self._cells()))
        return bar

    def draw(self, painter: QPainter, area: QRectF) -> None:
        points, maximum = self.look
        if self._boxes:
            self._draw_boxes(painter)
        else:
            self._draw_bar(painter)
        limit = f"/{maximum}"
        draw_text(painter, area.adjusted(0, 4, -4, 0), limit, "bold", "muted", RIGHT)
        number = area.adjusted(0, 0, -text_width(limit, "bold") - 4, 0)
        draw_text(painter, number, str(points), "number", self._tone, RIGHT)
        # A dotted line under the number says that it can be typed over.
        painter.setPen(QPen(theme.colour("edge"), 1, Qt.PenStyle.DotLine))
        bottom = area.bottom() - 2.5
        painter.drawLine(QLineF(number.right() - text_width(str(points), "number"), bottom, number.right(), bottom))

    def _draw_boxes(self, painter: QPainter) -> None:
        bar = self._bar()
        cell = bar.width() / self._cells()
        gap = min(3, cell / 4)
        for index in range(self._cells()):
            filled = index < self.look[0]
            painter.setPen(QPen(theme.colour(self._tone if filled else "edge"), 1))
            painter.setBrush(theme.colour(self._tone if filled else "field"))
            painter.drawRoundedRect(QRectF(bar.left() + cell * index, bar.top(), cell - gap, bar.height()), 3, 3)

    def _draw_bar(self, painter: QPainter) -> None:
        (points, maximum) = self.look
        bar = self._bar()
        cell = bar.width() / self._cells()
        outline = QPainterPath()
        outline.addRoundedRect(bar, 5, 5)
        painter.save()
        painter.setClipPath(outline)
        painter.fillRect(bar, theme.tint(self._tone, 0.16))
        painter.fillRect(QRectF(bar.left(), bar.top(), cell * points, bar.height()), theme.colour(self._tone))
        if points > maximum:
            painter.fillRect(bar.adjusted(cell * maximum, 0, 0, 0), theme.colour("warn"))
        painter.setPen(QPen(theme.colour("card"), 1))
        left = bar.left()
        top = bar.top()
        bottom = bar.bottom()
        notches = range(1, self._cells() if cell >= _NARROWEST_CELL else 0)
        painter.drawLines([QLineF(x := round(left + cell * index) + 0.5, top, x, bottom) for index in notches])
        painter.restore()

    def click_at(self, place: QPointF) -> None:
        bar = self._bar()
        if bar.adjusted(-2, -4, 0, 4).contains(place):
            share = max(0.0, place.x() - bar.left()) / bar.width()
            cell = min(int(share * self._cells()) + 1, self._cells())
            # The last filled cell empties, as a check box would.
            self.edited.emit(cell - 1 if cell == self.look[0] else cell)
        elif self.number_area().contains(place):
            self.start_typing()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if step := _STEPS.get(Qt.Key(event.key())):
            self.edited.emit(max(0, self.look[0] + step))
        elif event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter, Qt.Key.Key_Space, Qt.Key.Key_F2):
            self.start_typing()
        elif event.text().isdigit() or event.text() in ("+", "-", "−"):
            self.start_typing(event.text())
        else:
            super().keyPressEvent(event)

    def start_typing(self, first_key: str = "") -> None:
        if not self._field:
            self._field = _AmountField(self)
            self._field.typed.connect(self._take)
        self._field.setGeometry(self.number_area().toRect())
        self._field.begin(first_key or str(self.look[0]), selected=not first_key)

    def _take(self, text: str) -> None:
        try:
            amount = min(max(typed_amount(text, self.look[0]), 0), _LARGEST)
        except Refusal as refusal:
            show_reason(self, str(refusal))
            return
        if amount != self.look[0]:
            self.edited.emit(amount)


class _AmountField(QLineEdit):
    """Lies over the number while it is typed. Escape drops what was typed."""

    typed = Signal(str)

    def __init__(self, bar: PoolBar) -> None:
        super().__init__(bar)
        self._bar = bar
        self._open = False
        self.setAccessibleName(tr("{name}: a new value, or a change such as −7", name=bar.accessibleName()))
        self.setAlignment(CENTRE)
        self.setMaxLength(20)
        self.editingFinished.connect(self._finish)

    def begin(self, text: str, selected: bool) -> None:
        self._open = True
        self.setText(text)
        self.show()
        self.setFocus()
        if selected:
            self.selectAll()

    def _close(self) -> None:
        self._open = False
        if self.hasFocus():
            self._bar.setFocus()
        self.hide()

    def _finish(self) -> None:
        if self._open:
            self._close()
            if self.text().strip() not in ("", "−"):
                self.typed.emit(self.text())

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape:
            self._close()
        elif self.text() == "−" and event.text() in ("-", "−", "+", "="):
            self.setText(event.text())  # the Take damage shortcut has typed the sign already
        else:
            super().keyPressEvent(event)
        event.accept()  # or Enter would reach the bar, and start typing again

    def focusOutEvent(self, event: QFocusEvent) -> None:
        super().focusOutEvent(event)
        if event.reason() != Qt.FocusReason.PopupFocusReason:
            self._finish()
