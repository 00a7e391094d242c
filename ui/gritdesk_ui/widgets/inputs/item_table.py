"""A gear list as a table. It shows items and asks for changes; it makes none itself."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from PySide6.QtCore import (
    QAbstractTableModel,
    QModelIndex,
    QPersistentModelIndex,
    QPoint,
    QPointF,
    QRectF,
    QSize,
    Qt,
    Signal,
)
from PySide6.QtGui import QContextMenuEvent, QKeyEvent, QPainter, QPaintEvent, QPen, QPolygonF, QResizeEvent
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
from gritdesk_rules.text.language import tr
from gritdesk_ui import theme
from gritdesk_ui.widgets.die_shapes import round_pen
from gritdesk_ui.widgets.game_colours import Painting, wearing
from gritdesk_ui.widgets.text import CENTRE, as_tip, draw_text, text_width, wrapped

Index = QModelIndex | QPersistentModelIndex
Role = Qt.ItemDataRole
_ROOT = QModelIndex()
EQUIP, NAME, LESS, QUANTITY, MORE, MENU = range(6)
_HEADERS = (tr("Equipped"), tr("Item"), tr("One less"), tr("Quantity"), tr("One more"), tr("More"))
_WIDTHS = {EQUIP: 24, LESS: 20, QUANTITY: 36, MORE: 20, MENU: 22}
_LINE = 25
_LONGEST_REMARK = 300  # letters; the tooltip has the rest


class ItemLine(NamedTuple):
    id: str
    name: str
    quantity: int
    note: str
    facts: str
    equipped: bool | None  # None for what cannot be equipped

    @property
    def remark(self) -> str:
        text = " · ".join(filter(None, (self.facts, self.note[: _LONGEST_REMARK + 1])))
        return text if len(self.note) <= _LONGEST_REMARK else f"{text}…"


class ItemModel(QAbstractTableModel):
    edited = Signal(str, str, str)  # the item's id, the field and what was typed

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.items: Sequence[ItemLine] = ()
        self.editing_note = False  # in the cell of the name

    def set_items(self, items: Sequence[ItemLine]) -> None:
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
            self.dataChanged.emit(self.index(0, EQUIP), self.index(new - 1, MENU))

    def rowCount(self, parent: Index = _ROOT) -> int:
        return 0 if parent.isValid() else len(self.items)

    def columnCount(self, parent: Index = _ROOT) -> int:
        return len(_HEADERS)

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = Role.DisplayRole) -> Any:
        return _HEADERS[section] if role == Role.DisplayRole and orientation == Qt.Orientation.Horizontal else None

    def flags(self, index: Index) -> Qt.ItemFlag:
        usable = Qt.ItemFlag.ItemIsEnabled | Qt.ItemFlag.ItemIsSelectable
        return usable | Qt.ItemFlag.ItemIsEditable if index.column() in (NAME, QUANTITY) else usable

    def field_of(self, index: Index) -> str:
        return "quantity" if index.column() == QUANTITY else "note" if self.editing_note else "name"

    def data(self, index: Index, role: int = Role.DisplayRole) -> Any:
        if role == Role.EditRole:
            return str(getattr(self.items[index.row()], self.field_of(index)))
        if role == Role.DisplayRole:
            return _cell_text(self.items[index.row()], index.column())
        return as_tip(_cell_text(self.items[index.row()], index.column())) if role == Role.ToolTipRole else None

    def setData(self, index: Index, value: Any, role: int = Role.EditRole) -> bool:
        if value != self.data(index, Role.EditRole):
            self.edited.emit(self.items[index.row()].id, self.field_of(index), value)
        return True


def _cell_text(item: ItemLine, column: int) -> str:
    if column == NAME:
        return "\n".join(filter(None, (item.name, item.facts, item.note)))
    if column == QUANTITY:
        return str(item.quantity)
    if column != EQUIP:
        return f"{_HEADERS[column]}: {item.name}"
    if item.equipped is None:
        return ""
    return tr("{item} is equipped", item=item.name) if item.equipped else tr("{item} is stowed", item=item.name)


class ItemTable(QTableView):
    """One tab stop: the arrows move, typing edits, Space presses, and Delete removes."""

    removed = Signal(str)  # each with the item's id
    equip_wanted = Signal(str, bool)
    menu_wanted = Signal(str, QPoint)  # and a place on the screen

    def __init__(self, name: str) -> None:
        super().__init__()
        self.item_model = ItemModel(self)
        self.setAccessibleName(name)
        self.setModel(self.item_model)
        self.setItemDelegate(_CellPainter(self))
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setProperty("look", "bare")
        self.setShowGrid(False)
        self.setTabKeyNavigation(False)
        self.setSelectionMode(QTableView.SelectionMode.NoSelection)
        self.setEditTriggers(QTableView.EditTrigger.EditKeyPressed | QTableView.EditTrigger.AnyKeyPressed)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setVerticalScrollMode(QTableView.ScrollMode.ScrollPerPixel)
        self.setMinimumHeight(theme.px(4 * _LINE))
        self.verticalHeader().hide()
        self.verticalHeader().setDefaultSectionSize(theme.px(_LINE))
        header = self.horizontalHeader()
        header.hide()
        header.setMinimumSectionSize(theme.px(20))
        header.setSectionResizeMode(QHeaderView.ResizeMode.Stretch)
        for column, width in _WIDTHS.items():
            header.setSectionResizeMode(column, QHeaderView.ResizeMode.Fixed)
            header.resizeSection(column, theme.px(width))
        self.clicked.connect(self._press)

    def show_items(self, items: Sequence[ItemLine]) -> None:
        if items == self.item_model.items:
            return
        as_fitted = self.item_model.items
        name_width = self.columnWidth(NAME)
        self.item_model.set_items(items)
        widest = text_width(str(max((each.quantity for each in items), default=0)), "bold")
        self.setColumnWidth(QUANTITY, max(widest + 4, theme.px(_WIDTHS[QUANTITY])))
        self._fit_rows(as_fitted if self.columnWidth(NAME) == name_width else ())

    def _name_cell(self, identity: str) -> QModelIndex:
        row = next(place for place, each in enumerate(self.item_model.items) if each.id == identity)
        return self.item_model.index(row, NAME)

    def scroll_to(self, identity: str) -> None:
        self.scrollTo(self._name_cell(identity))

    def start_editing(self, identity: str, *, note: bool) -> None:
        self.setCurrentIndex(self._name_cell(identity))
        self.item_model.editing_note = note
        self.edit(self.currentIndex())

    def remark_is_beside(self, item: ItemLine) -> bool:
        return text_width(item.name, "bold") + text_width(item.remark, "note") + 8 <= self.columnWidth(NAME)

    def remark_width(self) -> int:
        """Under the name, it runs on beneath the other cells."""
        return self.viewport().width() - self.columnWidth(EQUIP) - 6

    def _fit_rows(self, as_fitted: Sequence[ItemLine] = ()) -> None:
        """Measuring text is slow, so a row that is still as in `as_fitted` keeps its height."""
        before = self.verticalHeader().length()
        for row, item in enumerate(self.item_model.items):
            if row < len(as_fitted) and item == as_fitted[row]:
                continue
            height = theme.px(_LINE)
            if item.remark and not self.remark_is_beside(item):
                height += wrapped(item.remark, theme.font("note"), self.remark_width())[1] - 3
            if height != self.rowHeight(row):
                self.setRowHeight(row, height)
        if self.verticalHeader().length() != before or not self.isVisible():
            self.updateGeometry()

    def sizeHint(self) -> QSize:
        return QSize(theme.px(240), min(self.verticalHeader().length(), theme.px(10 * _LINE)))

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        if event.size().width() != event.oldSize().width():
            self._fit_rows()

    def _press(self, index: QModelIndex) -> None:
        item = self.item_model.items[index.row()]
        if index.column() == MENU:
            self.menu_wanted.emit(item.id, self.viewport().mapToGlobal(self.visualRect(index).bottomLeft()))
        elif index.column() in (LESS, MORE):
            self.item_model.edited.emit(item.id, "quantity", "-1" if index.column() == LESS else "+1")
        elif index.column() != EQUIP:
            self.edit(index)
        elif item.equipped is not None:
            self.equip_wanted.emit(item.id, not item.equipped)

    def contextMenuEvent(self, event: QContextMenuEvent) -> None:
        by_mouse = event.reason() == QContextMenuEvent.Reason.Mouse
        if (index := self.indexAt(event.pos()) if by_mouse else self.currentIndex()).isValid():
            self.menu_wanted.emit(self.item_model.items[index.row()].id, event.globalPos())

    def keyPressEvent(self, event: QKeyEvent) -> None:
        index = self.currentIndex()
        if not index.isValid() or self.state() == QTableView.State.EditingState:
            super().keyPressEvent(event)
        elif event.key() == Qt.Key.Key_Delete:
            self.removed.emit(self.item_model.items[index.row()].id)
        elif event.key() in (Qt.Key.Key_Space, Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self._press(index)
        else:
            super().keyPressEvent(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        with wearing(self):
            super().paintEvent(event)
        with Painting(self.viewport()) as painter:
            # The empty room is ruled, as on paper.
            filled = self.verticalHeader().length()
            for bottom in range(filled + theme.px(_LINE), self.viewport().height(), theme.px(_LINE)):
                painter.fillRect(0, bottom - 1, self.width(), 1, theme.colour("raised"))
            if not self.item_model.items:
                line = QRectF(2, 0, self.width(), theme.px(_LINE))
                draw_text(painter, line, tr("Nothing is carried yet."), "small", "muted")


class _CellPainter(QStyledItemDelegate):
    def __init__(self, table: ItemTable) -> None:
        super().__init__(table)
        self._table = table

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        item = self._table.item_model.items[index.row()]
        area = QRectF(option.rect)
        painter.fillRect(QRectF(area.left(), area.bottom() - 1, area.width(), 1), theme.colour("line"))
        line = QRectF(area.left(), area.top(), area.width(), theme.px(_LINE))
        column = index.column()
        if column == EQUIP:
            _draw_equipped(painter, line, item.equipped)
        elif column == NAME:
            self._draw_name(painter, line.adjusted(2, 0, 0, 0), item)
        elif column == QUANTITY:
            draw_text(painter, line, str(item.quantity), "bold", "text", CENTRE)
        else:
            draw_text(painter, line, {LESS: "−", MORE: "+", MENU: "…"}[column], "bold", "accent", CENTRE)
        if self._table.hasFocus() and index == self._table.currentIndex():
            painter.setPen(theme.colour("text"))
            painter.setBrush(Qt.BrushStyle.NoBrush)
            painter.drawRect(line.adjusted(0.5, 0.5, -1, -1))

    def _draw_name(self, painter: QPainter, line: QRectF, item: ItemLine) -> None:
        style: theme.Style = "bold" if item.equipped else "body"
        draw_text(painter, line, item.name, style, "text" if item.quantity else "muted")
        if self._table.remark_is_beside(item):
            draw_text(painter, line.adjusted(text_width(item.name, style) + 4, 0, 0, 0), item.remark, "note", "muted")
        elif item.remark:
            painter.setPen(theme.colour("muted"))
            lines = wrapped(item.remark, theme.font("note"), self._table.remark_width())[0]
            lines.draw(painter, QPointF(line.left(), line.bottom() - 5))

    def createEditor(self, parent: QWidget, option: QStyleOptionViewItem, index: Index) -> QWidget:
        is_note = self._table.item_model.field_of(index) == "note"
        editor = QLineEdit(parent)
        editor.setAccessibleName(tr("Note") if is_note else _HEADERS[index.column()])
        editor.setPlaceholderText(editor.accessibleName())
        editor.setMaxLength(PROSE_LIMIT if is_note else NAME_LIMIT)
        editor.setProperty("look", "step")
        return editor

    def destroyEditor(self, editor: QWidget, index: Index) -> None:
        self._table.item_model.editing_note = False
        super().destroyEditor(editor, index)


def _draw_equipped(painter: QPainter, line: QRectF, equipped: bool | None) -> None:
    if equipped is None:
        return
    radius = theme.px(7)
    centre = line.center()
    painter.save()
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.setPen(QPen(theme.colour("accent" if equipped else "edge"), 1.3))
    painter.setBrush(theme.colour("accent" if equipped else "field"))
    painter.drawEllipse(centre, radius, radius)
    if equipped:
        painter.setPen(round_pen(theme.colour("on_accent"), 1.7))
        tick = (QPointF(-0.45, 0.05), QPointF(-0.1, 0.4), QPointF(0.45, -0.35))
        painter.drawPolyline(QPolygonF([centre + each * radius for each in tick]))
    painter.restore()
