"""The one gear list: weapons, armor and all else, looted or bought by typing."""

from collections.abc import Callable
from functools import partial
from typing import Any

from PySide6.QtCore import QPoint
from PySide6.QtWidgets import QApplication, QMenu, QWidget

from gritdesk_rules.actions import gear, loot
from gritdesk_rules.actions.scene import Scene
from gritdesk_rules.build.story import currency_of
from gritdesk_rules.content.gear import GearEntry
from gritdesk_rules.model.documents import Character
from gritdesk_rules.model.errors import Refusal
from gritdesk_rules.model.rows import Item, row_with
from gritdesk_rules.text.language import shown, tr
from gritdesk_ui.binding.binder import Binder
from gritdesk_ui.widgets.form_dialog import Options, edit_model
from gritdesk_ui.widgets.inputs.completing import CompletingField
from gritdesk_ui.widgets.inputs.controls import button
from gritdesk_ui.widgets.inputs.item_table import ItemLine, ItemTable
from gritdesk_ui.widgets.layout import column, row
from gritdesk_ui.widgets.menus import pop_up_menu
from gritdesk_ui.widgets.text import no_mnemonic, set_shown, set_tip


class GearList(QWidget):
    """`spare` stands beside the field while nothing is typed."""

    def __init__(
        self,
        bind: Binder[Character],
        facts: Callable[[Any], str] = lambda entry: entry.effects_text(),
        options: Callable[[], Options] = dict,
        spare: QWidget | None = None,
    ) -> None:
        super().__init__()
        self._bind = bind
        self._facts = facts
        self._options = options
        self._spare = spare
        self._just_added = ""  # the id of a piece that could not be equipped at once
        self._table = ItemTable(tr("Inventory"))
        self._table.item_model.edited.connect(self._edit)
        self._table.removed.connect(self._remove)
        self._table.equip_wanted.connect(self._equip)
        self._table.menu_wanted.connect(self._show_menu)
        self._new = CompletingField(tr("New item"), tr("Add gear, loot or money"), self._offered)
        set_tip(self._new, tr("Type a weapon's name, any item, or an amount of money or of what a tracker counts."))
        self._new.returnPressed.connect(self._take)
        self._new.textChanged.connect(self._show_buttons)
        self._add = button(tr("Take"), self._take, look="tight", name=tr("Add item"))
        self._buy = button("", self._pay, look="tight", name=tr("Buy item"))
        self._wield = button(tr("Equip it"), lambda: self._equip(self._just_added, True), look="small")
        self.setLayout(
            column((self._table, 1), row((self._new, 1), self._add, self._buy, self._wield, spare, gap=3), gap=4)
        )
        bind.watch(lambda character: (character.inventory, bind.rules.overrides), self._show_items)

    def _show_items(self, _: object) -> None:
        gear_first = sorted(self._bind.doc.inventory, key=lambda each: not each.entry)
        self._table.show_items([self._line(each) for each in gear_first])
        self._show_buttons()

    def _line(self, item: Item) -> ItemLine:
        facts = self._facts_of(item.entry) if isinstance(item.entry, GearEntry) else ""
        equipped = item.equipped if item.entry else None
        return ItemLine(item.id, item.shown_name, item.quantity, shown(item.note), facts, equipped)

    def _facts_of(self, entry: GearEntry) -> str:
        details = (f"{shown(label)}: {text}" for label, text in entry.details.items())
        return " · ".join(filter(None, (self._facts(entry), *details))) or entry.shown_description

    def _price_text(self, price: int) -> str:
        return f"{price} {currency_of(self._bind.doc, self._bind.scene)}" if price else ""

    def _offered(self) -> list[tuple[str, str]]:
        entries = gear.gear_offered(self._bind.doc, self._bind.scene)
        return [
            (each.shown_name, " · ".join(filter(None, (self._price_text(each.price), self._facts(each)))))
            for each in entries
        ]

    def _typed_price(self) -> int:
        try:
            typed = loot.read_loot(self._bind.doc, self._bind.scene, self._new.text())
        except Refusal:
            return 0
        return typed.entry.price * typed.quantity if typed.entry else 0

    def _show_buttons(self) -> None:
        typing = bool(self._new.text().strip())
        price = self._typed_price() if typing else 0
        stowed = next((each for each in self._bind.doc.inventory if each.id == self._just_added), None)
        waiting = stowed is not None and not stowed.equipped and not typing
        self._buy.setText(tr("Buy for {price}", price=price))
        set_tip(self._buy, self._price_text(price))
        self._wield.setAccessibleName(tr("Equip {item}", item=stowed.shown_name if stowed else ""))
        set_shown(self._add, typing)
        set_shown(self._buy, bool(price))
        set_shown(self._wield, waiting)
        if self._spare:
            set_shown(self._spare, not typing and not waiting)

    def _take(self) -> None:
        self._bring_in(tr("Add item"), loot.take_loot)

    def _pay(self) -> None:
        self._bring_in(tr("Buy item"), loot.buy_loot)

    def _bring_in(self, label: str, action: Callable[..., Character]) -> None:
        count = len(self._bind.doc.inventory)
        if not self._bind.do(label, partial(action, text=self._new.text()), self._new):
            return
        if added := self._bind.doc.inventory[count:]:
            self._just_added = added[-1].id if added[-1].entry else ""
            self._table.scroll_to(added[-1].id)
        self._new.finish()

    def _equip(self, identity: str, equipped: bool) -> None:
        name = row_with(self._bind.doc.inventory, identity).shown_name
        label = tr("Equip {item}", item=name) if equipped else tr("Stow {item}", item=name)
        self._just_added = ""
        self._bind.do(label, partial(gear.set_equipped, identity=identity, equipped=equipped), self._table)

    def _edit(self, identity: str, field: str, text: str) -> None:
        action = partial(gear.edit_item, identity=identity, field=field, text=text)
        self._bind.do(tr("Change item"), action, self._table)

    def _remove(self, identity: str) -> None:
        self._bind.do(tr("Remove item"), partial(gear.remove_item, identity=identity), self._table)

    def _show_menu(self, identity: str, place: QPoint) -> None:
        pop_up_menu(self._table, partial(self._fill_menu, row_with(self._bind.doc.inventory, identity)), place)

    def _fill_menu(self, item: Item, menu: QMenu) -> None:
        if isinstance(item.entry, GearEntry):
            menu.addAction(
                tr("Stow") if item.equipped else tr("Equip"), partial(self._equip, item.id, not item.equipped)
            )
            menu.addAction(tr("Edit…"), partial(self._edit_entry, item, item.entry))
        menu.addAction(tr("Write a note"), lambda: self._table.start_editing(item.id, note=True))
        menu.addAction(tr("Rename"), lambda: self._table.start_editing(item.id, note=False))
        for model in () if item.entry else item.entry_types:
            if issubclass(model, GearEntry):
                text = tr("Give it rules: {kind}…", kind=shown(model.noun))
                blank = model.model_construct(name=item.shown_name)
                menu.addAction(no_mnemonic(text), partial(self._edit_entry, item, blank))
        menu.addAction(tr("Copy as a code"), partial(self._copy_code, item))
        menu.addSeparator()
        menu.addAction(tr("Remove"), partial(self._remove, item.id))

    def _copy_code(self, item: Item) -> None:
        from gritdesk.files.share_code import code_of_row

        QApplication.clipboard().setText(code_of_row(self._bind.doc, item))
        self._bind.desk.told.emit(tr("The code is on the clipboard."), "good")

    def _edit_entry(self, item: Item, entry: GearEntry) -> None:
        """It changes this piece alone, which is the player's own from then on."""
        bind = self._bind
        title = tr("Edit: {kind}", kind=shown(entry.noun))
        own = entry.but(name=entry.shown_name, description=entry.shown_description, pack="") if item.entry else entry

        def change(edited: GearEntry, character: Character, scene: Scene) -> Character:
            character = gear.change_entry(character, scene, item.id, edited)
            slot_taken = edited.slot and any(each.equipped and each.slot == edited.slot for each in character.inventory)
            return character if item.entry or slot_taken else gear.set_equipped(character, scene, item.id, True)

        def save(edited: GearEntry) -> None:
            bind.do_or_refuse(title, partial(change, edited))

        book = bind.scene.game(bind.doc).book
        edit_model(self, title, type(entry), own, save, self._options(), lambda data: book.respell(data, bind.rules))
