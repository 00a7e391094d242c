"""A search field over a list of two-line rows, of which one is picked."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Generic, TypeVar

from PySide6.QtCore import QModelIndex, QPersistentModelIndex, QRectF, QSize, Qt, Signal
from PySide6.QtGui import QKeyEvent, QPainter
from PySide6.QtWidgets import QListWidget, QStyle, QStyledItemDelegate, QStyleOptionViewItem, QWidget

from gritdesk_rules.text.language import tr
from gritdesk_ui import theme
from gritdesk_ui.widgets.inputs.controls import line_edit
from gritdesk_ui.widgets.layout import column
from gritdesk_ui.widgets.text import draw_text
from gritdesk_ui.widgets.trackers.buttons import draw_frame

T = TypeVar("T", covariant=True)
_ARROW_STEPS = {Qt.Key.Key_Up: -1, Qt.Key.Key_Down: 1}


@dataclass(frozen=True)
class Found(Generic[T]):
    title: str
    note: str
    value: T


class _TwoLines(QStyledItemDelegate):
    def sizeHint(self, option: QStyleOptionViewItem, index: QModelIndex | QPersistentModelIndex) -> QSize:
        return QSize(theme.px(120), theme.px(42))

    def paint(
        self, painter: QPainter, option: QStyleOptionViewItem, index: QModelIndex | QPersistentModelIndex
    ) -> None:
        area = QRectF(option.rect)
        (title, _, note) = index.data().partition("\n")
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        if option.state & QStyle.StateFlag.State_Selected:
            draw_frame(painter, area, True)
        text = area.adjusted(9, 3, -6, -3)
        half = area.height() / 2 - 3
        draw_text(painter, text.adjusted(0, 0, 0, -half), title, "bold")
        draw_text(painter, text.adjusted(0, half, 0, 0), note, "small", "muted")


class Finder(QWidget, Generic[T]):
    """It is empty until `search_again`. The arrow keys move through the list from the search field too."""

    picked = Signal()
    confirmed = Signal()  # by a double click

    def __init__(self, name: str, search_name: str, search: Callable[[str], list[Found[T]]]) -> None:
        super().__init__()
        self._search = search
        self.found: list[Found[T]] = []
        self._field = line_edit(search_name, placeholder=tr("Search"))
        self._field.textChanged.connect(self.search_again)
        self._list = QListWidget()
        self._list.setAccessibleName(name)
        self._list.setItemDelegate(_TwoLines(self._list))
        self._list.setUniformItemSizes(True)
        self._list.currentRowChanged.connect(self.picked)
        self._list.doubleClicked.connect(self.confirmed)
        self.setLayout(column(self._field, (self._list, 1)))
        self.setFocusProxy(self._field)

    def value(self) -> T | None:
        return self.found[self._list.currentRow()].value if self.found else None

    def search_again(self) -> None:
        self.found = self._search(self._field.text())
        self._list.blockSignals(True)
        self._list.clear()
        self._list.addItems([f"{each.title}\n{each.note}" for each in self.found])
        self._list.setCurrentRow(0)
        self._list.blockSignals(False)
        self.picked.emit()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if step := _ARROW_STEPS.get(Qt.Key(event.key())):
            self._list.setCurrentRow(min(max(0, self._list.currentRow() + step), len(self.found) - 1))
        else:
            super().keyPressEvent(event)
