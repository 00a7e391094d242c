"""Rows, columns and cards on one spacing grid."""

from collections.abc import Iterable

from PySide6.QtCore import QEvent, QRectF, QSize, Qt
from PySide6.QtGui import QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import (
    QApplication,
    QBoxLayout,
    QFrame,
    QGridLayout,
    QHBoxLayout,
    QLayout,
    QScrollArea,
    QVBoxLayout,
    QWidget,
)

from gritdesk_ui import theme
from gritdesk_ui.widgets.game_colours import Painting, wear_colours
from gritdesk_ui.widgets.text import Label

GAP = 8
STRETCH = 1
Margins = tuple[int, int, int, int]
_MARGINS = (10, 7, 10, 9)
_LAYOUT_PASSES = 8
# A number is empty space that stretches; a pair is a part with its share of the room.
Part = QWidget | QLayout | int | tuple[QWidget | QLayout, int] | None


def _fill(layout: QBoxLayout, parts: Iterable[Part], gap: int) -> None:
    layout.setContentsMargins(0, 0, 0, 0)
    layout.setSpacing(gap)
    for part in parts:
        item, share = part if isinstance(part, tuple) else (part, 0)
        if isinstance(item, int):
            layout.addStretch(item)
        elif isinstance(item, QLayout):
            layout.addLayout(item, share)
        elif item is not None:
            layout.addWidget(item, share)


def row(*parts: Part, gap: int = 6) -> QHBoxLayout:
    layout = QHBoxLayout()
    _fill(layout, parts, gap)
    return layout


def column(*parts: Part, gap: int = 6) -> QVBoxLayout:
    layout = QVBoxLayout()
    _fill(layout, parts, gap)
    return layout


def grid(cells: Iterable[QWidget | QLayout | None], across: int, gap: int = 6, even: bool = True) -> QGridLayout:
    layout = QGridLayout()
    layout.setContentsMargins(0, 0, 0, 0)
    layout.setSpacing(gap)
    for index, cell in enumerate(cells):
        if isinstance(cell, QLayout):
            layout.addLayout(cell, *divmod(index, across))
        elif cell is not None:
            layout.addWidget(cell, *divmod(index, across))
    for index in range(across if even else 0):
        layout.setColumnStretch(index, 1)
    return layout


def holder(layout: QLayout, margin: int = 0) -> QWidget:
    widget = QWidget()
    layout.setContentsMargins(margin, margin, margin, margin)
    widget.setLayout(layout)
    return widget


def discard(widget: QWidget) -> None:
    """Moved out of sight first: Qt repaints the place of a deleted widget, even a hidden one."""
    widget.hide()
    widget.move(-widget.width(), 0)
    widget.deleteLater()


def finish_layout() -> None:
    """Call it after showing a page. Qt lays out one level for each pass of events, and would paint in between."""
    for _ in range(_LAYOUT_PASSES):
        QApplication.sendPostedEvents(None, QEvent.Type.LayoutRequest)


def screen_room(window: QWidget) -> QSize:
    """The largest size that stays on the screen. The title bar's height is a guess: it is not known before showing."""
    return window.screen().availableSize() - QSize(0, 32)


def captioned(caption: str, control: QWidget | QLayout) -> QVBoxLayout:
    return column(Label(caption, "small", "muted"), control, gap=1)


def scrolling(content: QWidget, parent: QWidget | None = None, game: str = "") -> QScrollArea:
    """With its parent given, the content is styled and measured only once. It wears the colours of the `game`."""
    area = QScrollArea(parent)
    if game:
        wear_colours(area, game)
    area.setFrameShape(QFrame.Shape.NoFrame)
    area.setWidgetResizable(True)
    area.setFocusPolicy(Qt.FocusPolicy.NoFocus)
    area.setWidget(content)
    return area


class Panel(QWidget):
    """A plain background for a part of the window."""

    def __init__(self, layout: QLayout, fill: str, margins: Margins = _MARGINS) -> None:
        super().__init__()
        layout.setContentsMargins(*margins)
        self.setLayout(layout)
        theme.fill_background(self, fill)


class Surface(QWidget):
    """A painted background with an edge."""

    def __init__(
        self,
        layout: QLayout,
        fill: str = "card",
        edge: str = "line",
        radius: int = 8,
        margins: Margins = _MARGINS,
    ) -> None:
        super().__init__()
        self._fill = fill
        self._edge = edge
        self._radius = radius
        layout.setContentsMargins(*margins)
        self.setLayout(layout)
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent, not radius)

    def set_edge(self, edge: str) -> None:
        self._edge = edge
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        with Painting(self) as painter:
            edge = max(1, self._radius // 2)
            if self.rect().adjusted(edge, edge, -edge, -edge).contains(event.rect()):
                painter.fillRect(event.rect(), theme.colour(self._fill))
                return
            painter.setRenderHint(QPainter.RenderHint.Antialiasing, bool(self._radius))
            if not self._radius:
                painter.fillRect(self.rect(), theme.colour(self._fill))
            painter.setPen(QPen(theme.colour(self._edge), 1))
            painter.setBrush(theme.colour(self._fill))
            painter.drawRoundedRect(QRectF(self.rect()).adjusted(0.5, 0.5, -0.5, -0.5), self._radius, self._radius)


def on_card(widget: QWidget) -> QWidget:
    """For a part of a card that changes with most clicks. It is then repainted without the page behind it."""
    theme.fill_background(widget, "card")
    return widget


def card(title: str, *parts: Part, beside: Iterable[Part] = (STRETCH,), gap: int = 6) -> Surface:
    """`beside` shares the line of the title."""
    return Surface(column(row(Label(title, "heading"), *beside), *parts, gap=gap))
