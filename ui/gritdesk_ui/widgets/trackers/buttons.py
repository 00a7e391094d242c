"""Painted targets. Each is a real button, so it has a name, a tooltip and a place in the tab order."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Generic, NamedTuple, TypeVar

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QMouseEvent, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QAbstractButton, QButtonGroup, QSizePolicy

from gritdesk_rules.text.language import tr
from gritdesk_ui import theme
from gritdesk_ui.widgets.cached_painting import draw_cached
from gritdesk_ui.widgets.die_shapes import die_outline, draw_cross, label_area, round_pen
from gritdesk_ui.widgets.game_colours import Painting
from gritdesk_ui.widgets.text import CENTRE, RIGHT, draw_text, set_spoken_value, text_width

L = TypeVar("L")


class State(NamedTuple):
    """What a target paints, for a screen reader."""

    value: str = ""
    checked: bool | None = None  # None for a plain button
    one_of_several: bool = False


class Target(QAbstractButton, Generic[L]):
    """Draws its `look`, and repaints when that changes."""

    groups_with_its_like = True  # see accessibility.tab_order

    def __init__(self, name: str, look: L, width: int, height: int, *, wide: bool = False) -> None:
        super().__init__()
        self.look = look
        self._pressed = False
        self.setMinimumWidth(theme.px(width))
        self.setFixedHeight(theme.px(height))
        self.setAccessibleName(name)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        if wide:
            self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)
        else:
            self.setMaximumWidth(theme.px(width))

    def set_look(self, look: L) -> None:
        self.look = look
        self._tell(self.state())
        self.update()

    def state(self) -> State:
        return _state_of(self.look) if isinstance(self.look, Look) else State()

    def _tell(self, state: State) -> None:
        set_spoken_value(self, state.value)
        if state.checked is not None and not self.isCheckable():
            self.setCheckable(True)
            if state.one_of_several:
                # This makes it a radio button. In a group of its own, Qt leaves it to the look which one is on.
                self.setAutoExclusive(True)
                group = QButtonGroup(self)
                group.setExclusive(False)
                group.addButton(self)
        self.setChecked(bool(state.checked))

    def nextCheckState(self) -> None:
        """The state follows the look, and not the click."""

    def mousePressEvent(self, event: QMouseEvent) -> None:
        """Qt's own would repaint it on the way down and up, though it looks no different."""
        self._pressed = event.button() == Qt.MouseButton.LeftButton

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        """It is never down, so there is nothing to follow."""

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        if event.button() == Qt.MouseButton.LeftButton and self._pressed:
            self._pressed = False
            if self.rect().contains(event.position().toPoint()):
                self.click_at(event.position())

    def click_at(self, place: QPointF) -> None:
        self.clicked.emit()

    def paintEvent(self, event: QPaintEvent) -> None:
        with Painting(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            area = QRectF(self.rect())
            self.draw(painter, area)
            if self.hasFocus() or (self.underMouse() and self.isEnabled()):
                ring = ("text", 2) if self.hasFocus() else ("accent", 1)
                painter.setPen(QPen(theme.colour(ring[0]), ring[1]))
                painter.setBrush(Qt.BrushStyle.NoBrush)
                painter.drawRoundedRect(area.adjusted(1, 1, -1, -1), 6, 6)

    def draw(self, painter: QPainter, area: QRectF) -> None:
        raise NotImplementedError


def show_looks(controls: Sequence[Target[L]], looks: Sequence[L]) -> None:
    """Only those that differ are repainted."""
    for control, look in zip(controls, looks, strict=False):
        if control.look != look:
            control.set_look(look)


def draw_frame(painter: QPainter, area: QRectF, chosen: bool, tone: str = "accent", plain: str = "raised") -> None:
    edge = theme.colour(tone if chosen else "line")
    fill = theme.tint(tone, 0.11) if chosen else theme.colour(plain)

    def draw(on: QPainter) -> None:
        on.setPen(QPen(edge, 1.5 if chosen else 1))
        on.setBrush(fill)
        on.drawRoundedRect(QRectF(1, 1, area.width() - 2, area.height() - 2), 6, 6)

    draw_cached(painter, area, ("frame", edge.rgba(), fill.rgba()), draw)


class Box(Target[bool]):
    """A check box or pip. Marked, it is filled and crossed."""

    def __init__(self, name: str, tone: str = "bad", text: str = "", size: int = 30, mark: str = "") -> None:
        super().__init__(name, False, size, size)
        self._tone = tone
        self._text = text
        self._mark = mark
        self.setCheckable(True)

    def state(self) -> State:
        return State(checked=self.look)

    def draw(self, painter: QPainter, area: QRectF) -> None:
        square = area.adjusted(2.5, 2.5, -2.5, -2.5)
        painter.setPen(QPen(theme.colour(self._tone if self.look or not self._text else "edge"), 1.3))
        fill, ink = theme.solid(self._tone)
        painter.setBrush(fill if self.look else theme.colour("field"))
        radius = square.width() / 2 if self._text else 4
        painter.drawRoundedRect(square, radius, radius)
        if self.look and self._mark:
            draw_text(painter, square, self._mark, "bold", ink, CENTRE)
        elif self.look:
            draw_cross(painter, square, theme.colour(ink), 2.2, 0.31)
        elif self._text:
            draw_text(painter, square, self._text, "bold", "muted", CENTRE)


@dataclass(frozen=True)
class DieLook:
    sides: int  # 0 is broken
    state: str = "plain"  # current, plain, spent or absent


class DieButton(Target[DieLook]):
    def __init__(self, name: str, sides: int, size: int = 34) -> None:
        super().__init__(name, DieLook(sides), size, size)

    def state(self) -> State:
        value = tr("worn away") if self.look.state == "spent" else ""
        return State(value, self.look.state == "current", one_of_several=True)

    def draw(self, painter: QPainter, area: QRectF) -> None:
        sides = self.look.sides
        state = self.look.state
        square = area.adjusted(3, 3, -3, -3)
        fill = ("accent" if sides else "bad") if state == "current" else "field"
        ink = {"current": "on_accent", "plain": "text"}.get(state, "faint")
        pen = round_pen(theme.colour({"current": fill, "plain": "edge"}.get(state, "line")), 1.4)
        painter.setPen(pen)
        painter.setBrush(Qt.BrushStyle.NoBrush if state == "absent" else theme.colour(fill))
        painter.drawPath(die_outline(sides, square))
        if not sides:
            draw_cross(painter, square, theme.colour(ink), 1.8, 0.34)
        else:
            style: theme.Style = "tag" if area.width() < theme.px(40) else "bold"
            draw_text(painter, label_area(sides, square), str(sides), style, ink, CENTRE)
        if state == "spent":
            painter.setPen(round_pen(theme.colour("bad"), 1.4))
            painter.drawLine(square.bottomLeft(), square.topRight())


@dataclass(frozen=True)
class Look:
    """A name, a remark and a value."""

    title: str = ""
    note: str = ""
    value: str = ""
    chosen: bool = False
    tone: str = "text"


def _state_of(look: Look) -> State:
    return State(", ".join(filter(None, (look.title, look.value, look.note))), look.chosen or None)


class RowButton(Target[Look]):
    """One of a list to choose from: title and note on the left, value on the right."""

    def __init__(self, name: str, height: int = 27) -> None:
        super().__init__(name, Look(name), 120, height, wide=True)

    def state(self) -> State:
        return State(", ".join(filter(None, (self.look.note, self.look.value))), self.look.chosen, one_of_several=True)

    def draw(self, painter: QPainter, area: QRectF) -> None:
        look = self.look
        draw_frame(painter, area, look.chosen)
        text = area.adjusted(8, 0, -8, 0)
        draw_text(painter, text, look.value, "bold", look.tone, RIGHT)
        text.setRight(text.right() - text_width(look.value, "bold") - 4)
        style: theme.Style = "bold" if look.chosen else "body"
        draw_text(
            painter, text, look.title, style, "accent" if look.chosen else "text" if self.isEnabled() else "muted"
        )
        text.setLeft(text.left() + text_width(look.title, style) + 6)
        if text.width() > theme.px(28):
            draw_text(painter, text, look.note, "small", "muted")


class TileButton(Target[Look]):
    """A big value under its title."""

    def __init__(self, name: str, height: int = 62, width: int = 50) -> None:
        super().__init__(name, Look(name), width, height, wide=True)

    def draw(self, painter: QPainter, area: QRectF) -> None:
        look = self.look
        draw_frame(painter, area, look.chosen)
        inner = area.adjusted(3, 3, -3, -3)
        line = theme.px(16)
        top = line if look.title else 0
        bottom = line if look.note else 0
        middle = inner.adjusted(0, top, 0, -bottom)
        roomy = middle.height() >= theme.px(21) and text_width(look.value, "number") <= middle.width()
        heading = QRectF(inner.left(), inner.top(), inner.width(), top)
        draw_text(painter, heading, look.title, "tag", "accent" if look.chosen else "muted", CENTRE)
        draw_text(
            painter,
            middle,
            look.value,
            "number" if roomy else "bold",
            look.tone if self.isEnabled() else "faint",
            CENTRE,
        )
        draw_text(
            painter, QRectF(inner.left(), middle.bottom(), inner.width(), bottom), look.note, "small", "muted", CENTRE
        )
