"""The rows of the library panel: their model, their painting, and the keys that fold a party."""

from collections.abc import Sequence
from typing import Any

from PySide6.QtCore import (
    QAbstractListModel,
    QModelIndex,
    QPersistentModelIndex,
    QPoint,
    QPointF,
    QRectF,
    QSize,
    Qt,
    Signal,
)
from PySide6.QtGui import QFocusEvent, QKeyEvent, QMouseEvent, QPainter, QPixmap, QPixmapCache
from PySide6.QtWidgets import QAbstractItemView, QFrame, QListView, QStyledItemDelegate, QStyleOptionViewItem

from gritdesk.library import listing
from gritdesk.library.database import Database
from gritdesk.library.listing import Found, Row, View
from gritdesk_rules.model.cropping import FROM_THE_TOP, Frame
from gritdesk_rules.text.language import tr
from gritdesk_ui import theme
from gritdesk_ui.widgets.die_shapes import round_pen
from gritdesk_ui.widgets.emblem import emblem_pixmap, game_colour
from gritdesk_ui.widgets.portrait import draw_portrait
from gritdesk_ui.widgets.text import as_tip, draw_text

Index = QModelIndex | QPersistentModelIndex
_ROOT = QModelIndex()
_BATCH = 60  # rows are read as the list scrolls, so its length does not slow the start
_HEIGHT = 48
_INDENT = 12
_FOLD_WIDTH = 24
_EMBLEM = 14


def _thumbnail(database: Database, portrait: str) -> QPixmap | None:
    if not portrait:
        return None
    picture = QPixmap()
    if not QPixmapCache.find(portrait, picture):
        picture.loadFromData(listing.thumbnail(database, portrait))
        QPixmapCache.insert(portrait, picture)
    return picture


def _frame(row: Row) -> Frame:
    if not row.frame:
        return FROM_THE_TOP
    x, y, zoom = map(float, row.frame.split())
    return x, y, zoom


def _second_line(row: Row) -> str:
    if row.found is not Found.BY_NAME:
        return tr("Found in the notes") if row.found is Found.IN_NOTES else tr("Found in the journal")
    return tr("Retired · {summary}", summary=row.summary) if row.retired else row.summary


class LibraryModel(QAbstractListModel):
    def __init__(self, database: Database, parent: QListView) -> None:
        super().__init__(parent)
        self.database = database
        self.rows: list[Row] = []
        self.wanted = View()
        self._asked = 0

    def reload(self, count: int = _BATCH) -> bool:
        """True if the rows are others, or in another order."""
        count = max(count, _BATCH)
        rows = listing.view_rows(self.database, self.wanted, count)
        self._asked = count
        if rows == self.rows:
            return False
        if [each.id for each in rows] == [each.id for each in self.rows]:
            old = self.rows
            self.rows = rows
            for index in (index for index, each in enumerate(rows) if each != old[index]):
                self.dataChanged.emit(self.index(index), self.index(index))
            return False
        self.beginResetModel()
        self.rows = rows
        self.endResetModel()
        return True

    def can_fold(self, row: Row) -> bool:
        return (
            row.kind == "party"
            and self.wanted.place is listing.LibrarySection.IN_PLAY
            and not self.wanted.search.strip()
        )

    def rowCount(self, parent: Index = _ROOT) -> int:
        return 0 if parent.isValid() else len(self.rows)

    def data(self, index: Index, role: int = Qt.ItemDataRole.DisplayRole) -> Any:
        if role == Qt.ItemDataRole.DisplayRole:
            return self.rows[index.row()].name
        if role == Qt.ItemDataRole.ToolTipRole:
            return as_tip(f"{self.rows[index.row()].name}\n{self.rows[index.row()].summary}")
        return self._spoken(self.rows[index.row()]) if role == Qt.ItemDataRole.AccessibleDescriptionRole else None

    def _spoken(self, row: Row) -> str:
        line = _second_line(row)
        if row.party:
            return tr("{summary}. In {party}.", summary=line, party=listing.name_of(self.database, row.party))
        if not self.can_fold(row):
            return line
        if row.folded:
            return tr("{summary}. Folded: the right arrow shows its members.", summary=line)
        return tr("{summary}. Open: the left arrow folds it.", summary=line)

    def canFetchMore(self, parent: Index) -> bool:
        return len(self.rows) == self._asked

    def fetchMore(self, parent: Index) -> None:
        start = len(self.rows)
        known = {each.id for each in self.rows}
        rows = listing.view_rows(self.database, self.wanted, 2 * start)
        # Not by position: opening one may have moved it since the others were read.
        more = [each for each in rows if each.id not in known]
        self._asked = start + len(more) if len(rows) == 2 * start else -1
        if more:
            self.beginInsertRows(_ROOT, start, start + len(more) - 1)
            self.rows += more
            self.endInsertRows()


class _RowPainter(QStyledItemDelegate):
    def __init__(self, view: "LibraryList") -> None:
        super().__init__(view)
        self._view = view
        self._model = view.rows

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        return QSize(100, theme.px(_HEIGHT))

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        row = self._model.rows[index.row()]
        area = QRectF(option.rect).adjusted(0.5, 1.5, -0.5, -1.5)
        painter.save()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        if row.party:
            painter.fillRect(QRectF(area.left() + 4.5, option.rect.top(), 2, option.rect.height()), theme.colour("rim"))
            area.setLeft(area.left() + theme.px(_INDENT))
        # The view is asked and not `option.state`, because PySide is slow to load QStyle.
        if index.row() == self._view.currentIndex().row():
            painter.setPen(theme.colour("accent" if self._view.hasFocus() else "line"))
            painter.setBrush(theme.colour("card"))
            painter.drawRoundedRect(area, 8, 8)
        side = theme.px(36)
        square = QRectF(area.left() + 4.5, area.center().y() - side / 2, side, side)
        self._paint_face(painter, square, row)
        text = area.adjusted(side + 12, 4, -4, -4)
        name = text.adjusted(0, 0, 0, -text.height() / 2)
        line = text.adjusted(0, text.height() / 2, 0, 0)
        if self._model.can_fold(row):
            line.setRight(area.right() - theme.px(_FOLD_WIDTH))
            self._paint_fold(painter, QPointF(area.right() - theme.px(_FOLD_WIDTH) / 2, line.center().y()), row.folded)
        if row.game:
            size = theme.px(_EMBLEM)
            emblem = emblem_pixmap(row.game, size, self._view.devicePixelRatioF())
            painter.drawPixmap(QPoint(round(line.left()), round(line.center().y() - size / 2)), emblem)
            line.setLeft(line.left() + size + 3)
        draw_text(painter, name, row.name, "bold")
        draw_text(painter, line, _second_line(row), "small", "muted" if row.found is Found.BY_NAME else "accent")
        painter.restore()

    def _paint_face(self, painter: QPainter, square: QRectF, row: Row) -> None:
        if row.kind == "party" and not row.portrait:
            emblem = emblem_pixmap("", round(square.width()) - 4, self._view.devicePixelRatioF())
            painter.drawPixmap(square.topLeft().toPoint() + QPoint(2, 2), emblem)
            return
        draw_portrait(painter, square, _thumbnail(self._model.database, row.portrait), row.name, row.id, _frame(row))
        painter.setPen(round_pen(game_colour(row.game), 2))
        painter.setBrush(Qt.BrushStyle.NoBrush)
        painter.drawRoundedRect(square, square.width() / 6, square.width() / 6)

    def _paint_fold(self, painter: QPainter, centre: QPointF, folded: bool) -> None:
        corners = ((-2, -4), (2, 0), (-2, 4)) if folded else ((-4, -2), (0, 2), (4, -2))
        painter.setPen(round_pen(theme.colour("muted"), 1.8))
        painter.drawPolyline([centre + QPointF(theme.px(x), theme.px(y)) for x, y in corners])


class LibraryList(QListView):
    """A list and not a tree, since one flat query fills it and it has only two levels."""

    delete_pressed = Signal()
    fold_wanted = Signal(str, bool)

    def __init__(self, database: Database) -> None:
        super().__init__()
        self.rows = LibraryModel(database, self)
        self.setAccessibleName(tr("Library"))
        self.setModel(self.rows)
        self.setItemDelegate(_RowPainter(self))
        self.setUniformItemSizes(True)
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setProperty("look", "bare")
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setContextMenuPolicy(Qt.ContextMenuPolicy.CustomContextMenu)

    def row_at(self, index: Index) -> Row | None:
        return self.rows.rows[index.row()] if index.isValid() else None

    def dataChanged(self, first: Index, last: Index, roles: Sequence[int] = ()) -> None:
        """QListView would lay out and paint all its rows again, though their size is fixed."""
        QAbstractItemView.dataChanged(self, first, last, roles)

    def focusInEvent(self, event: QFocusEvent) -> None:
        self._show_focus()

    def focusOutEvent(self, event: QFocusEvent) -> None:
        self._show_focus()

    def _show_focus(self) -> None:
        """QListView would paint all its rows again, for each question that takes the keyboard."""
        self.viewport().update(self.visualRect(self.currentIndex()))

    def select(self, identity: str) -> None:
        place = next((number for number, each in enumerate(self.rows.rows) if each.id == identity), -1)
        self.setCurrentIndex(self.rows.index(place))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key = event.key()
        row = self.row_at(self.currentIndex())
        if key == Qt.Key.Key_Delete:
            self.delete_pressed.emit()
        elif row and key in (Qt.Key.Key_Left, Qt.Key.Key_Right) and self.rows.can_fold(row):
            self.fold_wanted.emit(row.id, key == Qt.Key.Key_Left)
        elif row and key == Qt.Key.Key_Left and row.party:
            self.select(row.party)
        else:
            super().keyPressEvent(event)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        """Neither a right click, which asks for a row's menu, nor a click on a party's arrow opens the row."""
        if event.button() == Qt.MouseButton.RightButton:
            return
        if party := self._arrow_under(event):
            self.fold_wanted.emit(party.id, not party.folded)
        else:
            super().mousePressEvent(event)

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        self.mousePressEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        """Dragging would open every row that it crosses."""

    def _arrow_under(self, event: QMouseEvent) -> Row | None:
        row = self.row_at(self.indexAt(event.position().toPoint()))
        at_the_edge = event.position().x() >= self.viewport().width() - theme.px(_FOLD_WIDTH + 4)
        return row if row and at_the_edge and self.rows.can_fold(row) else None
