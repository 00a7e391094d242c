"""Money, and the player's own trackers."""

from functools import partial
from typing import Any

from PySide6.QtWidgets import QLayout, QMenu

from gritdesk_rules.actions import gear, trackers
from gritdesk_rules.actions.scene import Scene
from gritdesk_rules.model.documents import Character, Tracker
from gritdesk_rules.text.language import shown, tr
from gritdesk_rules.text.words import numeral
from gritdesk_ui import theme
from gritdesk_ui.binding import fields
from gritdesk_ui.binding.binder import Binder, Built
from gritdesk_ui.binding.pickers import with_menu
from gritdesk_ui.widgets.form_dialog import edit_model
from gritdesk_ui.widgets.inputs.controls import button
from gritdesk_ui.widgets.layout import STRETCH, column, row
from gritdesk_ui.widgets.text import RIGHT, Label, Paragraph, no_mnemonic, set_tip
from gritdesk_ui.widgets.trackers.pool_bar import PoolBar


def purse(bind: Binder[Any]) -> QLayout:
    amount = fields.checked_text(bind, tr("Money"), lambda c: numeral(c.money), gear.type_money, limit=20)
    amount.setAlignment(RIGHT)
    amount.setFixedWidth(theme.px(66))
    amount.setProperty("look", "tight")
    set_tip(amount, tr("Type the new amount, or a change such as −7 or +20."))
    usual = shown(bind.scene.game(bind.doc).currency)
    currency = fields.text(bind, tr("Currency"), lambda c: c.currency, fields.assign("currency"), usual)
    currency.setProperty("look", "title")
    currency.setFixedWidth(theme.px(76))
    set_tip(currency, tr("Type another name for the money."))
    return row(amount, currency, gap=2)


def own_trackers(bind: Binder[Any]) -> QLayout:
    counted = OwnTrackers(bind)
    empty = bind.shown(Paragraph(counted.add_button.accessibleDescription()), lambda character: not character.trackers)
    return column(empty, counted.rows, row(counted.add_button, STRETCH), gap=2)


class OwnTrackers:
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
