"""Techniques as a map: a row for each, whose pair's sum runs along a track toward the three ranks."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from PySide6.QtCore import QAbstractListModel, QModelIndex, QPersistentModelIndex, QPointF, QRectF, QSize, Qt, Signal
from PySide6.QtGui import QColor, QPainter, QPen
from PySide6.QtWidgets import QFrame, QListView, QStyledItemDelegate, QStyleOptionViewItem

from gritdesk_rules.text.language import tr
from gritdesk_ui import theme
from gritdesk_ui.widgets.cards.painting import draw_tick, faded
from gritdesk_ui.widgets.die_shapes import round_pen
from gritdesk_ui.widgets.emblem import game_colour
from gritdesk_ui.widgets.text import CENTRE, RIGHT, as_tip, draw_text, text_width

Index = QModelIndex | QPersistentModelIndex
_ROOT = QModelIndex()
_ROW = 37
_HEADING = 28
_NODE = 19
_STATUS = 84
_NAME_SHARE = 0.38
_NODES_AT = (0.4, 0.68, 0.96)  # along the track


@dataclass(frozen=True)
class Row:
    """A technique, or, without a key, the heading of a group."""

    title: str
    note: str = ""
    key: str = ""
    rank: int = 0
    progress: float = 0  # of the pair's sum: 1 is enough for rank 1, and 3 for rank 3
    next_is_open: bool = False
    status: str = ""
    tone: str = "muted"
    spoken: str = ""
    columns: tuple[str, ...] = ()  # of a heading: the pool that each rank needs


class _Rows(QAbstractListModel):
    def __init__(self, view: QListView) -> None:
        super().__init__(view)
        self.rows: Sequence[Row] = ()

    def rowCount(self, parent: Index = _ROOT) -> int:
        return 0 if parent.isValid() else len(self.rows)

    def flags(self, index: Index) -> Qt.ItemFlag:
        if index.isValid() and self.rows[index.row()].key:
            return Qt.ItemFlag.ItemIsEnabled | Qt.ItemFlag.ItemIsSelectable
        return Qt.ItemFlag.NoItemFlags

    def data(self, index: Index, role: int = Qt.ItemDataRole.DisplayRole) -> Any:
        row = self.rows[index.row()]
        if role == Qt.ItemDataRole.DisplayRole:
            return row.title
        if role == Qt.ItemDataRole.AccessibleDescriptionRole:
            return row.spoken
        return as_tip(row.spoken) if role == Qt.ItemDataRole.ToolTipRole else None


class TechniqueMap(QListView):
    chosen = Signal(str)

    def __init__(self, game: str) -> None:
        super().__init__()
        self.game = game
        self._rows = _Rows(self)
        self._showing = False
        self.setAccessibleName(tr("Techniques"))
        self.setModel(self._rows)
        self.setItemDelegate(_RowPainter(self))
        self.setProperty("look", "bare")
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setVerticalScrollMode(QListView.ScrollMode.ScrollPerPixel)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setResizeMode(QListView.ResizeMode.Adjust)
        self.setMinimumSize(theme.px(300), theme.px(160))
        self.viewport().setCursor(Qt.CursorShape.PointingHandCursor)

    @property
    def rows(self) -> Sequence[Row]:
        return self._rows.rows

    def show_rows(self, rows: Sequence[Row]) -> None:
        self._rows.beginResetModel()
        self._rows.rows = rows
        self._rows.endResetModel()

    def mark(self, key: str) -> None:
        place = next((at for at, row in enumerate(self.rows) if key and row.key == key), -1)
        self._showing = True
        self.setCurrentIndex(self._rows.index(place))
        self._showing = False

    def currentChanged(self, current: Index, previous: Index) -> None:
        super().currentChanged(current, previous)
        if current.isValid() and not self._showing:
            self.chosen.emit(self.rows[current.row()].key)


def _track(area: QRectF) -> QRectF:
    return area.adjusted(area.width() * _NAME_SHARE, 0, -theme.px(_STATUS + _NODE // 2), 0)


def _along(track: QRectF, progress: float) -> QPointF:
    stops = (0, *_NODES_AT, _NODES_AT[-1])
    whole = min(int(progress), len(_NODES_AT))
    share = stops[whole] + (stops[whole + 1] - stops[whole]) * (progress - whole)
    return QPointF(track.left() + track.width() * share, track.center().y())


class _RowPainter(QStyledItemDelegate):
    def __init__(self, view: TechniqueMap) -> None:
        super().__init__(view)
        self._view = view

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        return QSize(100, theme.px(_ROW if self._view.rows[index.row()].key else _HEADING))

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        row = self._view.rows[index.row()]
        area = QRectF(option.rect).adjusted(1, 1, -3, -1)
        painter.save()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        if row.key:
            self._draw_technique(painter, area, row, index.row() == self._view.currentIndex().row())
        else:
            _draw_heading(painter, area.adjusted(0, theme.px(6), 0, 0), row)
        painter.restore()

    def _draw_technique(self, painter: QPainter, area: QRectF, row: Row, current: bool) -> None:
        ink = game_colour(self._view.game)
        edge = theme.colour("text") if self._view.hasFocus() else ink
        painter.setPen(QPen(edge, 1.5) if current else QPen(theme.colour("line"), 1))
        painter.setBrush(faded(ink, 0.09) if current else theme.colour("card"))
        painter.drawRoundedRect(area, 6, 6)
        words = QRectF(area.left() + 8, area.top() + 2, area.width() * _NAME_SHARE - 12, area.height() / 2 - 1)
        draw_text(painter, words, row.title, "bold")
        draw_text(painter, words.translated(0, words.height() - 1), row.note, "small", "muted")
        _draw_track(painter, _track(area), row, ink)
        status = area.adjusted(area.width() - theme.px(_STATUS), 0, -8, 0)
        draw_text(painter, status, row.status, "tag", row.tone, RIGHT)


def _draw_heading(painter: QPainter, area: QRectF, row: Row) -> None:
    track = _track(area)
    words = area.adjusted(4, 0, 0, 0)
    if row.columns:
        words.setRight(_along(track, 1).x() - theme.px(16))
    draw_text(painter, words, row.title, "bold", row.tone)
    draw_text(painter, words.adjusted(text_width(row.title, "bold") + 6, 0, 0, 0), row.note, "small", "muted")
    for rank, text in enumerate(row.columns, start=1):
        label = QRectF(_along(track, rank).x() - theme.px(20), area.top(), theme.px(40), area.height())
        draw_text(painter, label, text, "tag", "muted", CENTRE)


def _draw_track(painter: QPainter, track: QRectF, row: Row, ink: QColor) -> None:
    for progress, colour in ((len(_NODES_AT), theme.colour("line")), (row.progress, ink)):
        painter.setPen(round_pen(colour, theme.px(4)))
        painter.drawLine(_along(track, 0), _along(track, progress))
    for rank in range(1, len(_NODES_AT) + 1):
        node = QRectF(0, 0, theme.px(_NODE), theme.px(_NODE))
        node.moveCenter(_along(track, rank))
        if rank <= row.rank:
            draw_tick(painter, node, ink)
            continue
        is_open = rank == row.rank + 1 and row.next_is_open
        painter.setPen(QPen(theme.colour("good"), 2.2) if is_open else QPen(theme.colour("edge"), 1))
        painter.setBrush(theme.colour("card"))
        painter.drawEllipse(node)
        draw_text(painter, node, str(rank), "tag", "good" if is_open else "muted", CENTRE)
