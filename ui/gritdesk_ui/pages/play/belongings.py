"""Money, the player's own trackers and the inventory, for the Play, Build and Notes tabs."""

from functools import partial
from typing import Any

from PySide6.QtWidgets import QLayout, QMenu, QSizePolicy, QWidget

from gritdesk_rules.actions import common, trackers
from gritdesk_rules.actions.scene import Scene
from gritdesk_rules.model.documents import Character, Tracker
from gritdesk_rules.text.language import shown, tr
from gritdesk_rules.text.words import numeral
from gritdesk_ui import theme
from gritdesk_ui.binding import fields
from gritdesk_ui.binding.binder import Binder, Built
from gritdesk_ui.binding.pickers import with_menu
from gritdesk_ui.widgets.form_dialog import edit_model
from gritdesk_ui.widgets.inputs.controls import button, line_edit
from gritdesk_ui.widgets.inputs.item_table import ItemTable
from gritdesk_ui.widgets.layout import STRETCH, card, column, row
from gritdesk_ui.widgets.text import RIGHT, Label, Paragraph, no_mnemonic, set_tip
from gritdesk_ui.widgets.trackers.pool_bar import PoolBar


def belongings(bind: Binder[Any]) -> QWidget:
    """All three in one card, which takes whatever height is left."""
    counted = _OwnTrackers(bind)
    carried = _Inventory(bind, counted.add_button)
    whole = card(tr("Belongings"), counted.rows, (carried, 1), beside=[STRETCH, purse(bind)], gap=4)
    whole.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Expanding)
    return whole


def purse(bind: Binder[Any]) -> QLayout:
    amount = fields.checked_text(bind, tr("Money"), lambda c: numeral(c.money), common.type_money, limit=20)
    amount.setAlignment(RIGHT)
    amount.setFixedWidth(theme.px(72))
    set_tip(amount, tr("Type the new amount, or a change such as −7 or +20."))
    usual = shown(bind.scene.game(bind.doc).currency)
    currency = fields.text(bind, tr("Currency"), lambda c: c.currency, fields.assign("currency"), usual)
    currency.setProperty("look", "title")
    currency.setFixedWidth(theme.px(92))
    set_tip(currency, tr("Type another name for the money."))
    return row(amount, currency, gap=2)


def inventory(bind: Binder[Any]) -> QWidget:
    return _Inventory(bind)


def own_trackers(bind: Binder[Any]) -> QLayout:
    counted = _OwnTrackers(bind)
    empty = bind.shown(Paragraph(counted.add_button.accessibleDescription()), lambda character: not character.trackers)
    return column(empty, counted.rows, row(counted.add_button, STRETCH), gap=2)


class _Inventory(QWidget):
    def __init__(self, bind: Binder[Character], beside_adding: QWidget | None = None) -> None:
        super().__init__()
        self._bind = bind
        self._table = ItemTable(tr("Inventory"))
        self._table.item_model.edited.connect(self._edit)
        self._table.removed.connect(self._remove)
        bind.watch(lambda character: character.inventory, self._table.item_model.set_items)
        self._new = line_edit(tr("New item"), placeholder=tr("Add an item: 3 torches"))
        self._new.returnPressed.connect(self._add)
        add = button(tr("Add"), self._add, look="tight", name=tr("Add item"))
        self.setLayout(column((self._table, 1), row((self._new, 1), add, beside_adding, gap=4), gap=4))

    def _add(self) -> None:
        if self._bind.do(tr("Add item"), partial(common.type_item, text=self._new.text()), self._new):
            self._new.clear()
            self._table.scrollToBottom()

    def _edit(self, index: int, field: str, text: str) -> None:
        self._bind.do(tr("Change item"), partial(common.edit_item, index=index, field=field, text=text), self._table)

    def _remove(self, index: int) -> None:
        self._bind.do(tr("Remove item"), partial(common.remove_item, index=index), self._table)


class _OwnTrackers:
    def __init__(self, bind: Binder[Character]) -> None:
        self._bind = bind
        self.rows = bind.part(lambda c: [(each.name, each.style, each.maximum) for each in c.trackers], self._lines)
        tip = tr("Count anything: arrows, torches, XP, spell slots.")
        self.add_button = button(
            tr("+ Tracker"), partial(self._edit, None), look="quiet", name=tr("Add tracker"), tip=tip
        )

    def _lines(self, bind: Binder[Character], _: object) -> Built:
        lines = [self._line(bind, index, each) for index, each in enumerate(bind.doc.trackers)]
        return column(*lines, gap=1) if lines else None

    def _line(self, bind: Binder[Character], index: int, tracker: Tracker) -> QLayout:
        def value(character: Character) -> int:
            return character.trackers[index].value

        def store(character: Character, scene: Scene, number: int) -> Character:
            return trackers.set_tracker(character, scene, number, index)

        name = shown(tracker.name)
        title = button(name, look="quiet", name=tr("Tracker: {name}", name=name))
        title.setText(no_mnemonic(name, 16))
        title.setMinimumWidth(theme.px(84))
        title.setStyleSheet("text-align: left")
        with_menu(title, partial(self._fill_menu, index))
        if tracker.style == "counter":
            limit = Label(f"/{tracker.maximum}", "bold", "muted") if tracker.maximum else None
            return row(title, STRETCH, fields.number(bind, name, value, store, 0, tracker.limit), limit)
        boxes = PoolBar(name, boxes=True)
        bind.painted(boxes, lambda character: (value(character), tracker.maximum))
        boxes.edited.connect(lambda number: bind.do(name, partial(store, number=number), boxes))
        return row(title, (boxes, 1))

    def _fill_menu(self, index: int, menu: QMenu) -> None:
        menu.addAction(tr("Edit…"), partial(self._edit, index))
        self._bind.menu_items(menu, [(tr("Remove tracker"), partial(trackers.remove_tracker, index=index))])

    def _edit(self, index: int | None) -> None:
        bind = self._bind
        title = tr("New tracker") if index is None else tr("Edit tracker")

        def save(tracker: Tracker) -> None:
            if index is None:
                bind.do_or_refuse(title, partial(trackers.add_tracker, tracker=tracker))
            else:
                bind.do_or_refuse(title, partial(trackers.change_tracker, tracker=tracker, index=index))

        rests = bind.scene.game(bind.doc).rests
        options = {
            "style": [(tr("Boxes"), "boxes"), (tr("A counter"), "counter")],
            "refill": [(tr("Nothing"), ""), *((label, rest) for rest, label in rests.items())],
        }
        start = Tracker.model_construct(name="", value=5, maximum=5) if index is None else bind.doc.trackers[index]
        edit_model(self.rows, title, Tracker, start, save, options)
