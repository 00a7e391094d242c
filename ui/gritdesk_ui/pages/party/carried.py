"""What a member carries or the stash holds, as a list to drag from and drop on."""

import json
from dataclasses import dataclass
from functools import partial

from PySide6.QtCore import QMimeData, QPoint, QSize, Qt
from PySide6.QtGui import QDrag, QDragEnterEvent, QDropEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QLayout, QListWidget, QListWidgetItem, QMenu, QSizePolicy, QWidget

from gritdesk_rules.actions.scene import Action
from gritdesk_rules.model.documents import Party
from gritdesk_rules.model.rows import Item
from gritdesk_rules.party import stash
from gritdesk_rules.text.language import shown, tr
from gritdesk_ui import theme
from gritdesk_ui.binding.binder import Binder
from gritdesk_ui.widgets.inputs.controls import line_edit
from gritdesk_ui.widgets.layout import STRETCH, Surface, column, row
from gritdesk_ui.widgets.text import Label, as_tip, draw_text, text_width

_FORMAT = "application/x-gritdesk-carried"
_LINE_HEIGHT = 21
_HOW = tr("Drag it to a member or the stash, or press Enter.")


@dataclass(frozen=True)
class _Line:
    is_money: bool
    key: str  # the currency, or the row's id
    text: str
    note: str = ""


def _line_of(item: Item) -> _Line:
    return _Line(False, item.id, stash.item_text(item, item.quantity), shown(item.note))


def _move(source: str, is_money: bool, key: str, target: str) -> Action[Party]:
    move = stash.move_money if is_money else stash.move_item
    return lambda party, scene: move(party, scene, source, key, target)


class CarriedList(QListWidget):
    def __init__(self, bind: Binder[Party], holder: str, name: str, hint: str = "") -> None:
        super().__init__()
        self._bind = bind
        self._holder = holder
        self._hint = hint  # while it is empty
        self._lines: list[_Line] = []
        self.setAccessibleName(name)
        self.setFont(theme.font("small"))
        self.setStyleSheet("QListWidget { padding: 1px; } QListWidget::item { padding: 0 3px; }")
        self.setDragEnabled(True)
        self.setTabKeyNavigation(False)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Expanding)
        self.setContextMenuPolicy(Qt.ContextMenuPolicy.CustomContextMenu)
        self.customContextMenuRequested.connect(self._pop_up)
        self.itemActivated.connect(lambda item: self._pop_up(self.visualItemRect(item).bottomLeft()))
        bind.watch(self._read, self._show)

    def sizeHint(self) -> QSize:
        return self.minimumSizeHint()

    def minimumSizeHint(self) -> QSize:
        return QSize(theme.px(60), theme.px(_LINE_HEIGHT) * (3 if self._holder else 1) + 6)

    def _read(self, party: Party) -> list[_Line]:
        scene = self._bind.scene
        money = stash.money_of(party, scene, self._holder)
        purse = [_Line(True, name, stash.money_text(amount, name)) for name, amount in money.items()]
        return [*purse, *map(_line_of, stash.items_of(party, scene, self._holder))]

    def _show(self, lines: list[_Line]) -> None:
        place = self.currentRow()
        self._lines = lines
        self.clear()
        for line in lines:
            item = QListWidgetItem(line.text, self)
            item.setFont(theme.font("bold" if line.is_money else "small"))
            item.setToolTip(as_tip("\n".join(filter(None, (line.text, line.note, _HOW)))))
            width = 0 if self._holder else text_width(line.text, "bold") + theme.px(18)
            item.setSizeHint(QSize(width, theme.px(_LINE_HEIGHT)))
        if self.hasFocus():
            self.setCurrentRow(min(place, len(lines) - 1))

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        if not self._lines:
            with QPainter(self.viewport()) as painter:
                draw_text(painter, self.viewport().rect().adjusted(5, 0, 0, 0).toRectF(), self._hint, "small", "muted")

    def dragged(self) -> QMimeData:
        line = self._lines[self.currentRow()]
        data = QMimeData()
        data.setData(_FORMAT, json.dumps([self._holder, line.is_money, line.key]).encode())
        return data

    def startDrag(self, actions: Qt.DropAction) -> None:
        """Qt's own would remove the row itself. Here the action does that, once the drag is over."""
        drag = QDrag(self)
        drag.setMimeData(self.dragged())
        drag.setPixmap(self.viewport().grab(self.visualItemRect(self.currentItem())))
        drag.exec(Qt.DropAction.MoveAction)

    def _pop_up(self, place: QPoint) -> None:
        if self.currentRow() < 0:
            return
        line = self._lines[self.currentRow()]
        move = partial(_move, self._holder, line.is_money, line.key)
        others = (each for each in self._bind.scene.members(self._bind.doc) if each.id != self._holder)
        moves = [(tr("Give to {name}", name=each.title), move(each.id)) for each in others]
        if self._holder:
            moves.append((tr("Put in the stash"), move(stash.STASH)))
        elif line.is_money:
            moves.append((tr("Spend…"), partial(stash.spend_money, name=line.key)))
        else:
            moves.append((tr("Throw away"), partial(stash.discard_item, identity=line.key)))
        menu = QMenu(self.window())
        menu.setToolTipsVisible(True)
        menu.aboutToHide.connect(menu.deleteLater)
        self._bind.menu_items(menu, moves)
        menu.popup(self.viewport().mapToGlobal(place))


class DropCard(Surface):
    """The whole card of a holder takes what is dropped on it."""

    def __init__(self, bind: Binder[Party], holder: str, layout: QLayout) -> None:
        super().__init__(layout, margins=(6, 4, 6, 5))
        self._party = bind
        self._holder = holder
        self.setAcceptDrops(True)

    def _offered(self, event: QDropEvent) -> Action[Party] | None:
        if not event.mimeData().hasFormat(_FORMAT):
            return None
        source, is_money, key = json.loads(bytes(event.mimeData().data(_FORMAT).data()))
        return _move(source, is_money, key, self._holder) if source != self._holder else None

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        if self._offered(event):
            self.set_edge("accent")
            event.acceptProposedAction()

    def dragLeaveEvent(self, event: object) -> None:
        self.set_edge("line")

    def dropEvent(self, event: QDropEvent) -> None:
        self.set_edge("line")
        if action := self._offered(event):
            event.acceptProposedAction()
            self._party.do(tr("Hand over"), action, self)


def stash_card(bind: Binder[Party]) -> QWidget:
    things = CarriedList(bind, stash.STASH, tr("In the stash"), tr("Drag here what belongs to everyone."))
    things.setFlow(QListWidget.Flow.LeftToRight)
    things.setWrapping(True)
    things.setResizeMode(QListWidget.ResizeMode.Adjust)
    new = line_edit(tr("Add to the stash"), placeholder=tr("Add loot or money"))
    new.setFixedWidth(theme.px(150))

    def add() -> None:
        if bind.do(tr("Add to the stash"), partial(stash.add_loot, text=new.text()), new):
            new.setText("")

    new.returnPressed.connect(add)
    card = DropCard(
        bind, stash.STASH, row(column(Label(tr("Stash"), "heading"), new, STRETCH, gap=2), (things, 1), gap=8)
    )
    card.setAccessibleName(tr("Stash"))
    return card
