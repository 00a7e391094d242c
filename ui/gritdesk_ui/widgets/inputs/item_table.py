"""An inventory as a table. It shows items and asks for changes; it makes none itself."""

from typing import Any

from PySide6.QtCore import QAbstractTableModel, QModelIndex, QPersistentModelIndex, QRectF, QSize, Qt, Signal
from PySide6.QtGui import QKeyEvent, QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import (
    QFrame,
    QHeaderView,
    QLineEdit,
    QStyledItemDelegate,
    QStyleOptionViewItem,
    QTableView,
    QWidget,
)

from gritdesk_rules.model.base import NAME_LIMIT, PROSE_LIMIT
from gritdesk_rules.model.documents import Item
from gritdesk_rules.text.language import shown, tr
from gritdesk_ui import theme
from gritdesk_ui.widgets.die_shapes import draw_cross
from gritdesk_ui.widgets.text import CENTRE, LEFT, as_tip, draw_text

Index = QModelIndex | QPersistentModelIndex
Role = Qt.ItemDataRole
_ROOT = QModelIndex()
NAME, LESS, QUANTITY, MORE, NOTE, REMOVE = range(6)
_FIELDS = {NAME: "name", QUANTITY: "quantity", NOTE: "note"}
_HEADERS = (tr("Item"), tr("One less"), tr("Quantity"), tr("One more"), tr("Note"), tr("Remove"))
_WIDTHS = {LESS: 22, QUANTITY: 40, MORE: 22, REMOVE: 24}


class ItemModel(QAbstractTableModel):
    edited = Signal(int, str, str)  # the row, the field and what was typed

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.items: tuple[Item, ...] = ()

    def set_items(self, items: tuple[Item, ...]) -> None:
        """Rows come and go at the end, so the view keeps its place."""
        old = len(self.items)
        new = len(items)
        if new > old:
            self.beginInsertRows(_ROOT, old, new - 1)
            self.items = items
            self.endInsertRows()
        elif new < old:
            self.beginRemoveRows(_ROOT, new, old - 1)
            self.items = items
            self.endRemoveRows()
        self.items = items
        if items:
            self.dataChanged.emit(self.index(0, NAME), self.index(new - 1, REMOVE))

    def rowCount(self, parent: Index = _ROOT) -> int:
        return 0 if parent.isValid() else len(self.items)

    def columnCount(self, parent: Index = _ROOT) -> int:
        return len(_HEADERS)

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = Role.DisplayRole) -> Any:
        return _HEADERS[section] if role == Role.DisplayRole and orientation == Qt.Orientation.Horizontal else None

    def flags(self, index: Index) -> Qt.ItemFlag:
        usable = Qt.ItemFlag.ItemIsEnabled | Qt.ItemFlag.ItemIsSelectable
        return usable | Qt.ItemFlag.ItemIsEditable if index.column() in _FIELDS else usable

    def data(self, index: Index, role: int = Role.DisplayRole) -> Any:
        if role not in (Role.DisplayRole, Role.EditRole, Role.ToolTipRole):
            return None
        item = self.items[index.row()]
        column = index.column()
        name = shown(item.name)
        text = shown(str(getattr(item, _FIELDS[column]))) if column in _FIELDS else f"{_HEADERS[column]}: {name}"
        return as_tip(text) if role == Role.ToolTipRole else text

    def setData(self, index: Index, value: Any, role: int = Role.EditRole) -> bool:
        if value != self.data(index):
            self.edited.emit(index.row(), _FIELDS[index.column()], value)
        return True


class ItemTable(QTableView):
    """One tab stop: the arrows move, typing edits, Space presses, and Delete removes."""

    removed = Signal(int)

    def __init__(self, name: str) -> None:
        super().__init__()
        self.item_model = ItemModel(self)
        self.setAccessibleName(name)
        self.setModel(self.item_model)
        self.setItemDelegate(_CellPainter(self))
        self.setStyleSheet("QTableView { background: transparent; }")
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setShowGrid(False)
        self.setTabKeyNavigation(False)
        self.setSelectionMode(QTableView.SelectionMode.NoSelection)
        self.setEditTriggers(QTableView.EditTrigger.EditKeyPressed | QTableView.EditTrigger.AnyKeyPressed)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setMinimumHeight(theme.px(50))
        self.verticalHeader().hide()
        self.verticalHeader().setDefaultSectionSize(theme.px(25))
        header = self.horizontalHeader()
        header.hide()
        header.setMinimumSectionSize(theme.px(20))
        header.setSectionResizeMode(QHeaderView.ResizeMode.Stretch)
        for column, width in _WIDTHS.items():
            header.setSectionResizeMode(column, QHeaderView.ResizeMode.Fixed)
            header.resizeSection(column, theme.px(width))
        header.setSectionResizeMode(NOTE, QHeaderView.ResizeMode.Fixed)
        self.clicked.connect(self._press)

    def sizeHint(self) -> QSize:
        return QSize(theme.px(240), self.minimumHeight())

    def resizeEvent(self, event: QResizeEvent) -> None:
        """Names come first where there is little room."""
        free = self.viewport().width() - theme.px(sum(_WIDTHS.values()))
        self.setColumnWidth(NOTE, max(free // 3, free - theme.px(200)))
        super().resizeEvent(event)

    def _press(self, index: QModelIndex) -> None:
        if index.column() == REMOVE:
            self.removed.emit(index.row())
        elif index.column() in (LESS, MORE):
            self.item_model.edited.emit(index.row(), "quantity", "-1" if index.column() == LESS else "+1")
        else:
            self.edit(index)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        index = self.currentIndex()
        if not index.isValid() or self.state() == QTableView.State.EditingState:
            super().keyPressEvent(event)
        elif event.key() == Qt.Key.Key_Delete:
            self.removed.emit(index.row())
        elif event.key() in (Qt.Key.Key_Space, Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self._press(index)
        else:
            super().keyPressEvent(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        if not self.item_model.items:
            with QPainter(self.viewport()) as painter:
                line = QRectF(2, 0, self.width(), theme.px(25))
                draw_text(painter, line, tr("Nothing is carried yet."), "body", "muted")


class _CellPainter(QStyledItemDelegate):
    def __init__(self, table: ItemTable) -> None:
        super().__init__(table)
        self._table = table

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        item = self._table.item_model.items[index.row()]
        area = QRectF(option.rect)
        column = index.column()
        if index.row() % 2 == 0:
            painter.fillRect(area, theme.colour("raised"))
        text = area.adjusted(5, 0, -2, 0)
        if column == NAME:
            draw_text(painter, text, shown(item.name), "body", "text" if item.quantity else "muted", LEFT)
        elif column == QUANTITY:
            draw_text(painter, area, str(item.quantity), "bold", "text", CENTRE)
        elif column == NOTE:
            draw_text(painter, text, shown(item.note)[:NAME_LIMIT], "small", "muted")
        elif column == REMOVE:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            draw_cross(painter, area, theme.colour("muted"), 1.3, 0.36)
        else:
            draw_text(painter, area, "−" if column == LESS else "+", "bold", "accent", CENTRE)
        if self._table.hasFocus() and index == self._table.currentIndex():
            painter.setPen(theme.colour("text"))
            painter.drawRect(area.adjusted(0.5, 0.5, -1, -1))

    def createEditor(self, parent: QWidget, option: QStyleOptionViewItem, index: Index) -> QWidget:
        editor = QLineEdit(parent)
        editor.setAccessibleName(_HEADERS[index.column()])
        editor.setMaxLength(PROSE_LIMIT if index.column() == NOTE else NAME_LIMIT)
        editor.setProperty("look", "step")
        return editor
