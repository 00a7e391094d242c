"""The seats of a running encounter, in turn order. They can be dragged, or moved with Alt and an arrow key."""

from functools import partial

from PySide6.QtCore import QPoint, QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QKeySequence, QMouseEvent, QPainter, QShortcut
from PySide6.QtWidgets import QApplication, QLayout, QWidget

from gritdesk_rules.combat.display import Gauge
from gritdesk_rules.combat.seats import Standing
from gritdesk_rules.model.documents import Party
from gritdesk_rules.text.language import tr
from gritdesk_ui import theme
from gritdesk_ui.binding.binder import Binder
from gritdesk_ui.binding.spotlight import Spotlight
from gritdesk_ui.pages.encounter.seat_looks import SeatLook, SeatLooks
from gritdesk_ui.pages.game_parts import EncounterPages
from gritdesk_ui.widgets.accessibility.tab_order import as_group
from gritdesk_ui.widgets.inputs.controls import button
from gritdesk_ui.widgets.layout import Surface, column, row
from gritdesk_ui.widgets.side_mark import draw_side
from gritdesk_ui.widgets.text import CENTRE, RIGHT, draw_text, set_tip, text_width
from gritdesk_ui.widgets.trackers.buttons import State, Target, draw_frame, show_looks

_KEY_STEPS = {"Alt+Up": -1, "Alt+Down": 1}
_ROOMY_UP_TO = 9  # seats; more get lower rows, so that twelve fit a small screen
_BARS_SHARE = 0.3  # of the row's width, at least
_WIDEST_BAR = 120


def _draw_bar(painter: QPainter, bar: QRectF, gauge: Gauge) -> None:
    share = min(max(gauge.value / gauge.maximum, 0), 1) if gauge.maximum else 0
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(theme.tint("faint", 0.2))
    painter.drawRoundedRect(bar, 3, 3)
    painter.setBrush(theme.tint(gauge.tone, 0.45))
    painter.drawRoundedRect(QRectF(bar.left(), bar.top(), bar.width() * share, bar.height()), 3, 3)
    amount = gauge.text or f"{gauge.value}/{gauge.maximum}"
    named = f"{gauge.label} {amount}"
    draw_text(painter, bar, named if text_width(named, "small") < bar.width() - 4 else amount, "small", "text", CENTRE)


class _SeatButton(Target[SeatLook]):
    dragged = Signal(int)  # to this height in the list
    dropped = Signal(int)

    def __init__(self, name: str, height: int) -> None:
        super().__init__(tr("Seat of {name}", name=name), SeatLook(), 150, height, wide=True)
        self._pressed_at = QPoint()
        self._dragging = False
        theme.fill_background(self, "window")

    def set_look(self, look: SeatLook) -> None:
        super().set_look(look)
        set_tip(self, tr("{status}\nDrag it, or press Alt+Up or Alt+Down, to change the order.", status=look.note))

    def state(self) -> State:
        return State(self.look.mark, self.look.targeted, one_of_several=True)

    def draw(self, painter: QPainter, area: QRectF) -> None:
        look = self.look
        acting = look.standing is Standing.ACTING
        out = look.standing is Standing.OUT
        draw_frame(painter, area, acting or look.targeted, "accent" if acting else "bad", "card")
        draw_side(painter, QPointF(11, area.center().y()), 4, look.hostile, out)
        text = area.adjusted(20, 3, -8, -3)
        half = area.height() / 2 - 3
        top = text.adjusted(0, 0, 0, -half)
        draw_text(painter, top, look.mark, "tag", "text" if acting or look.targeted else "muted", RIGHT)
        top.setRight(top.right() - text_width(look.mark, "tag"))
        draw_text(painter, top, look.name, "bold", "muted" if out else "text")
        below = text.adjusted(0, half, 0, 0)
        room = max(below.width() * _BARS_SHARE, below.width() - text_width(look.beside_bars, "small") - 4)
        width = min(room / max(1, len(look.gauges)), theme.px(_WIDEST_BAR))
        for gauge in look.gauges:
            _draw_bar(painter, QRectF(below.left(), below.top() + 1, width - 4, below.height() - 2), gauge)
            below.setLeft(below.left() + width)
        draw_text(painter, below, look.beside_bars, "small", "muted")

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._pressed_at = event.position().toPoint()
        self._dragging = False
        super().mousePressEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        place = event.position().toPoint()
        far = abs(place.y() - self._pressed_at.y()) >= QApplication.startDragDistance()
        if event.buttons() & Qt.MouseButton.LeftButton and (self._dragging or far):
            self._dragging = True
            self.setDown(False)
            self.dragged.emit(self.y() + place.y())

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        if self._dragging:
            self._dragging = False
            self.dropped.emit(self.y() + event.position().toPoint().y())
        else:
            super().mouseReleaseEvent(event)


class SeatList(QWidget):
    """Built for one order of seats, given by id and name."""

    def __init__(
        self, bind: Binder[Party], light: Spotlight, pages: EncounterPages, seats: tuple[tuple[str, str], ...]
    ) -> None:
        super().__init__()
        self._bind = bind
        self._light = light
        self._referee = light.referee
        self._height = 42 if len(seats) <= _ROOMY_UP_TO else 34
        self._buttons: dict[str, _SeatButton] = {}
        self.setLayout(column(*(self._line(*each) for each in seats), gap=2 if len(seats) <= _ROOMY_UP_TO else 0))
        bind.watch(SeatLooks(bind, light, pages, dict(seats)).read, partial(show_looks, list(self._buttons.values())))
        self._drop_line = Surface(column(), "accent", "accent", radius=0)
        self._drop_line.setParent(self)
        self._drop_line.hide()
        as_group(self)
        for keys, step in _KEY_STEPS.items():
            shortcut = QShortcut(QKeySequence(keys), self, partial(self._move_the_focused, step))
            shortcut.setContext(Qt.ShortcutContext.WidgetWithChildrenShortcut)

    def _line(self, identity: str, name: str) -> QLayout:
        control = self._buttons[identity] = _SeatButton(name, self._height)
        control.clicked.connect(partial(self._light.pick, identity))
        control.dragged.connect(self._show_drop)
        control.dropped.connect(partial(self._drop, identity))
        tip = tr("End the present turn, and give them the next.")
        go = button(tr("Go"), look="tight", name=tr("Turn of {name}", name=name), tip=tip)
        self._bind.on_click(go, tr("Pass the turn"), partial(self._referee.give_turn, identity=identity))
        return row((control, 1), go, gap=2)

    def _gap_at(self, height: int) -> int:
        """0 is above the first seat."""
        return sum(each.geometry().center().y() < height for each in self._buttons.values())

    def _show_drop(self, height: int) -> None:
        edges = [*(each.y() for each in self._buttons.values()), self.height() - 2]
        self._drop_line.setGeometry(0, max(0, edges[self._gap_at(height)] - 1), self.width(), 3)
        self._drop_line.show()

    def _drop(self, identity: str, height: int) -> None:
        self._drop_line.hide()
        place = list(self._buttons).index(identity)
        gap = self._gap_at(height)
        if step := (gap - 1 if gap > place else gap) - place:
            self._move(identity, step)

    def _move_the_focused(self, step: int) -> None:
        if identity := next((key for key, each in self._buttons.items() if each.hasFocus()), ""):
            self._move(identity, step)

    def _move(self, identity: str, step: int) -> None:
        move = partial(self._referee.move, identity=identity, step=step)
        self._bind.do(tr("Change the order"), move, self._buttons[identity])
