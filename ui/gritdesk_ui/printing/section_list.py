"""The list of a sheet's sections under Front and Back, where each is ticked to print and dragged to move."""

from dataclasses import replace

from PySide6.QtCore import QSize, Qt, Signal
from PySide6.QtGui import QDropEvent, QKeyEvent
from PySide6.QtWidgets import QAbstractItemView, QListWidget, QListWidgetItem

from gritdesk_rules.sheet.arrangement import Movable
from gritdesk_rules.text.language import tr, trc
from gritdesk_ui import theme
from gritdesk_ui.widgets.accessibility.speech import announce

_KEY = Qt.ItemDataRole.UserRole
_SIDES = (trc("of a sheet", "Front"), trc("of a sheet", "Back"))


class SectionList(QListWidget):
    reordered = Signal(object)  # the movables, in their new order
    ticked = Signal(str, bool)

    def __init__(self) -> None:
        super().__init__()
        self._movables: dict[str, Movable] = {}
        self.setAccessibleName(tr("Sections"))
        self.setAccessibleDescription(tr("Space prints a section or leaves it out. Alt+Up and Alt+Down move it."))
        self.setDragDropMode(QAbstractItemView.DragDropMode.InternalMove)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setStyleSheet("QListView::item { padding: 1px; }")
        self.setMinimumHeight(theme.px(90))
        self.itemChanged.connect(self._tell_of_tick)

    def sizeHint(self) -> QSize:
        """It takes whatever room the other choices leave."""
        return QSize(theme.px(200), self.minimumHeight())

    def show_movables(self, movables: list[Movable]) -> None:
        current = self.currentItem().data(_KEY) if self.currentItem() else ""
        self._movables = {each.key: each for each in movables}
        rows: list[Movable | str] = []
        for on_back, side in enumerate(_SIDES):
            rows += (side, *(each for each in movables if each.on_back == on_back))
        self.blockSignals(True)
        # The items are reused, since this may be the answer to a click on one of them.
        while self.count() > len(rows):
            self.takeItem(self.count() - 1)
        for place, each in enumerate(rows):
            _fill(self.item(place) or QListWidgetItem(self), each)
            if isinstance(each, Movable) and each.key == current:
                self.setCurrentRow(place)
        self.blockSignals(False)

    def move_current(self, step: int) -> None:
        """Past the heading Back, it changes sides."""
        place = self.currentRow()
        if not self.currentItem() or not self.currentItem().data(_KEY) or not 0 < place + step < self.count():
            return
        self.insertItem(place + step, item := self.takeItem(place))
        self.setCurrentItem(item)
        self._tell_of_order()
        moved = self._movables[self.currentItem().data(_KEY)]
        number = [each for each in self._movables.values() if each.on_back == moved.on_back].index(moved) + 1
        announce(
            self,
            tr("{section}: {side}, place {number}", section=moved.title, side=_SIDES[moved.on_back], number=number),
        )

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.modifiers() & Qt.KeyboardModifier.AltModifier and event.key() in (Qt.Key.Key_Up, Qt.Key.Key_Down):
            self.move_current(-1 if event.key() == Qt.Key.Key_Up else 1)
        else:
            super().keyPressEvent(event)

    def dropEvent(self, event: QDropEvent) -> None:
        super().dropEvent(event)
        self._tell_of_order()

    def _tell_of_order(self) -> None:
        headings = 0
        movables = []
        for place in range(self.count()):
            if key := self.item(place).data(_KEY):
                movables.append(replace(self._movables[key], on_back=headings > 1))
            else:
                headings += 1
        self.reordered.emit(movables)

    def _tell_of_tick(self, item: QListWidgetItem) -> None:
        self.ticked.emit(item.data(_KEY), item.checkState() == Qt.CheckState.Checked)


def _fill(item: QListWidgetItem, row: Movable | str) -> None:
    flags = Qt.ItemFlag
    if isinstance(row, str):
        item.setText(row)
        item.setData(_KEY, "")
        item.setData(Qt.ItemDataRole.CheckStateRole, None)
        item.setFlags(flags.ItemIsEnabled)
    else:
        item.setText(row.title)
        item.setData(_KEY, row.key)
        item.setCheckState(Qt.CheckState.Unchecked if row.hidden else Qt.CheckState.Checked)
        item.setFlags(
            flags.ItemIsEnabled | flags.ItemIsSelectable | flags.ItemIsUserCheckable | flags.ItemIsDragEnabled
        )
    item.setFont(theme.font("bold" if isinstance(row, str) else "body"))
