"""A grid of cards to pick from. Only those in view cost anything."""

from collections.abc import Callable, Sequence
from math import ceil
from typing import Any

from PySide6.QtCore import QAbstractListModel, QModelIndex, QPersistentModelIndex, QRectF, QSize, Qt, QTimer, Signal
from PySide6.QtGui import QKeyEvent, QMouseEvent, QPainter, QPaintEvent, QRegion, QResizeEvent, QShowEvent
from PySide6.QtWidgets import QAbstractItemView, QFrame, QListView, QStyledItemDelegate, QStyleOptionViewItem

from gritdesk_rules.text.words import folded
from gritdesk_ui import theme
from gritdesk_ui.widgets.cards.painting import Card, Remark, card_height, draw_card
from gritdesk_ui.widgets.emblem import game_colour
from gritdesk_ui.widgets.text import as_tip

Index = QModelIndex | QPersistentModelIndex
Role = Qt.ItemDataRole
_ROOT = QModelIndex()
_NARROWEST_CARD = 225
_MOST_SPARE = 32
_SCROLL_BAR = 12
_MEASURED = 40  # the height of all cards follows the first so many
_REMARK_DELAY = 60  # milliseconds after a change, so that the click itself never waits for remarks
_FIRST_REMARK_DELAY = 10


class CardModel(QAbstractListModel):
    def __init__(self, remark_on: Callable[[Card], Remark], view: QListView) -> None:
        super().__init__(view)
        self.cards: Sequence[Card] = ()
        self.remark_on = remark_on

    def set_cards(self, cards: Sequence[Card]) -> None:
        if [each.key for each in cards] == [each.key for each in self.cards]:
            changed = [row for row, each in enumerate(cards) if each != self.cards[row]]
            self.cards = cards
            for row in changed:
                self.dataChanged.emit(self.index(row), self.index(row))
        else:
            self.beginResetModel()
            self.cards = cards
            self.endResetModel()

    def rowCount(self, parent: Index = _ROOT) -> int:
        return 0 if parent.isValid() else len(self.cards)

    def flags(self, index: Index) -> Qt.ItemFlag:
        return Qt.ItemFlag.ItemIsEnabled | Qt.ItemFlag.ItemIsSelectable | Qt.ItemFlag.ItemIsUserCheckable

    def data(self, index: Index, role: int = Role.DisplayRole) -> Any:
        card = self.cards[index.row()]
        if role == Role.DisplayRole:
            return card.title
        if role == Role.CheckStateRole:
            return Qt.CheckState.Checked if card.chosen else Qt.CheckState.Unchecked
        if role in (Role.ToolTipRole, Role.AccessibleDescriptionRole):
            parts = (" · ".join(card.facts), card.motto, card.text, card.corner, self.remark_on(card).text)
            text = "\n".join(filter(None, parts))
            return as_tip(f"{card.title}\n{text}") if role == Role.ToolTipRole else text
        return None


class CardGrid(QListView):
    """One tab stop: the arrows move, and Space or Enter picks."""

    picked = Signal(str)  # a card's key

    def __init__(self, name: str, game: str, remark_on: Callable[[Card], Remark] | None = None) -> None:
        super().__init__()
        self.game = game
        self.cell = QSize(theme.px(_NARROWEST_CARD), theme.px(100))
        self.card_model = CardModel(remark_on or (lambda card: Remark()), self)
        self._remark_lines = 1 if remark_on else 0
        self._all: Sequence[Card] = ()
        self._words: list[str] = []
        self._remarks: dict[str, Remark] = {}
        self._second_click = False
        self.to_paint = QRegion()
        self._outdated: list[str] = []
        self._remark_timer = QTimer(self, singleShot=True)
        self._remark_timer.timeout.connect(self._renew_a_remark)
        self.setAccessibleName(name)
        self.setModel(self.card_model)
        self.setItemDelegate(_CardPainter(self))
        self.setProperty("look", "bare")
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setFlow(QListView.Flow.LeftToRight)
        self.setWrapping(True)
        self.setUniformItemSizes(True)
        self.setResizeMode(QListView.ResizeMode.Adjust)
        self.setVerticalScrollMode(QListView.ScrollMode.ScrollPerPixel)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setMinimumHeight(theme.px(110))
        self.viewport().setAttribute(Qt.WidgetAttribute.WA_Hover)
        self.viewport().setCursor(Qt.CursorShape.PointingHandCursor)

    def set_cards(self, cards: Sequence[Card]) -> None:
        self._all = cards
        self._show_matches()

    def search(self, text: str) -> None:
        self._words = folded(text).split()
        self._show_matches()

    def current_card(self) -> Card | None:
        row = self.currentIndex().row()
        return self.card_model.cards[row] if row >= 0 else None

    def remark(self, card: Card) -> Remark:
        """The last one worked out. Painting never waits for a new one, which has to try an action out."""
        if card.key not in self._remarks:
            self._remarks[card.key] = Remark()
            self._outdated.append(card.key)
            if not self._remark_timer.isActive():
                self._remark_timer.start(_FIRST_REMARK_DELAY)
        return Remark() if card.chosen and card.key in self._outdated else self._remarks[card.key]

    def outdate_remarks(self) -> None:
        if not self.isVisible():
            self._remarks = {}
        self._outdated = list(self._remarks)
        if self._outdated:
            self._remark_timer.start(_REMARK_DELAY)

    def _renew_a_remark(self) -> None:
        """One at a time, so that a click is never far behind."""
        if not self._outdated:
            return
        key = self._outdated.pop(0)
        old = self._remarks.pop(key)
        for row, card in enumerate(self.card_model.cards):
            # One that is out of view is forgotten, until its card is painted again.
            if card.key == key and self._is_in_view(row):
                self._remarks[key] = self.card_model.remark_on(card)
                if card.chosen or self._remarks[key] != old:
                    self.update(self.card_model.index(row))
        self._remark_timer.start(1)

    def _is_in_view(self, row: int) -> bool:
        return self.isVisible() and self.visualRect(self.card_model.index(row)).intersects(self.viewport().rect())

    def _matches(self, card: Card) -> bool:
        text = " ".join((card.title, card.corner, *card.facts, card.motto, card.text)).casefold()
        return all(word in text for word in self._words)

    def _show_matches(self) -> None:
        self.card_model.set_cards([each for each in self._all if self._matches(each)] if self._words else self._all)
        self._fit_cells()

    def _fit_cells(self) -> None:
        room = self.width() - _SCROLL_BAR - 1
        across = max(1, room // theme.px(_NARROWEST_CARD))
        width = room // across
        rows = max(1, ceil(len(self._all) / across))
        heights = (card_height(each, width, self._remark_lines) for each in self._all[:_MEASURED])
        needed = max(heights, default=0)
        # Spare height goes to the cards, where a warning may need more lines.
        cell = QSize(width, min(max(needed, (self.height() - 2) // rows), needed + theme.px(_MOST_SPARE)))
        if cell != self.gridSize():
            self.cell = cell
            self.setGridSize(cell)
            self.verticalScrollBar().setSingleStep(cell.height() // 4)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit_cells()
        super().resizeEvent(event)

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        QTimer.singleShot(0, self, self._scroll_to_chosen)  # once the page has given the grid its size

    def _scroll_to_chosen(self) -> None:
        chosen = [row for row, card in enumerate(self.card_model.cards) if card.chosen]
        if chosen and not self.verticalScrollBar().value():
            self.scrollTo(self.card_model.index(chosen[0]))

    def dataChanged(self, first: Index, last: Index, roles: Sequence[int] = ()) -> None:
        """QListView would lay out and paint all its cards again, though their size is fixed."""
        QAbstractItemView.dataChanged(self, first, last, roles)

    def paintEvent(self, event: QPaintEvent) -> None:
        """Qt hands over every card in the rectangle around those that changed."""
        self.to_paint = event.region()
        super().paintEvent(event)

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        """The second click must not give up what the first one took."""
        self._second_click = True

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        index = self.indexAt(event.position().toPoint())
        repeated = self._second_click
        self._second_click = False
        super().mouseReleaseEvent(event)
        if (
            event.button() == Qt.MouseButton.LeftButton
            and index.isValid()
            and index == self.currentIndex()
            and not repeated
        ):
            self.picked.emit(self.card_model.cards[index.row()].key)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Space, Qt.Key.Key_Return, Qt.Key.Key_Enter) and (card := self.current_card()):
            self.picked.emit(card.key)
        else:
            super().keyPressEvent(event)


class _CardPainter(QStyledItemDelegate):
    def __init__(self, grid: CardGrid) -> None:
        super().__init__(grid)
        self._grid = grid

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        return self._grid.cell

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        grid = self._grid
        ring = None
        if not grid.to_paint.intersects(option.rect):
            return
        card = grid.card_model.cards[index.row()]
        ink = game_colour(grid.game)
        viewport = grid.viewport()
        # The view is asked and not `option.state`, because PySide is slow to load QStyle.
        if grid.hasFocus() and index.row() == grid.currentIndex().row():
            ring = theme.colour("text")
        elif viewport.underMouse() and option.rect.contains(viewport.mapFromGlobal(viewport.cursor().pos())):
            ring = ink
        painter.save()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        draw_card(painter, QRectF(option.rect), card, grid.remark(card), ink, ring)
        painter.restore()

    def editorEvent(self, *_: Any) -> bool:
        """The grid takes clicks on the whole card; there is no check box to hit."""
        return False
