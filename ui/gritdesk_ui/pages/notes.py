"""The Notes tab: free text, and a character's inventory."""

from typing import Any

from PySide6.QtWidgets import QLayout, QPlainTextEdit, QWidget

from gritdesk_rules.core import actions
from gritdesk_rules.core.documents import Character, Item
from gritdesk_rules.core.errors import Refusal
from gritdesk_rules.core.scene import Scene
from gritdesk_ui.binding import fields
from gritdesk_ui.binding.binder import Binder
from gritdesk_ui.widgets.inputs import button, line_edit
from gritdesk_ui.widgets.layout import GAP, STRETCH, card, column, row
from gritdesk_ui.widgets.text import Paragraph


def notes_page(bind: Binder[Any]) -> QLayout:
    inventory = _inventory(bind) if isinstance(bind.doc, Character) else None
    return column((card("Notes", (_editor(bind), 1)), 1), inventory, gap=GAP)


def _editor(bind: Binder[Any]) -> QWidget:
    editor = QPlainTextEdit()
    editor.setAccessibleName("Notes")
    editor.setPlaceholderText("Background, goals, debts, who is not to be trusted…")
    editor.setTabChangesFocus(True)
    editor.setUndoRedoEnabled(False)
    editor.setProperty("undoes_library", True)
    editor.setMinimumHeight(200)

    def typed() -> str:
        # `toPlainText` would turn no-break spaces into plain ones.
        return editor.document().toRawText().replace("\u2029", "\n").replace("\u2028", "\n")

    def show(notes: str) -> None:
        if notes != typed():
            editor.blockSignals(True)
            editor.setPlainText(notes)
            editor.blockSignals(False)

    bind.watch(lambda document: document.notes, show)
    editor.textChanged.connect(lambda: bind.do("Edit notes", lambda d, _: d.but(notes=typed()), editor, merge="notes"))
    return editor


def _inventory(bind: Binder[Character]) -> QWidget:
    name = line_edit("New item", placeholder="Name an item and press Enter")

    def added(character: Character, scene: Scene) -> Character:
        if not name.text().strip():
            raise Refusal("Type the item's name first.")
        return actions.add_item(character, scene, Item(name=name.text()))

    def add() -> None:
        if bind.do("Add item", added, name):
            name.clear()

    def rows(part: Binder[Character], count: int) -> QLayout | QWidget:
        return (
            column(*(_item(part, index) for index in range(count))) if count else Paragraph("Nothing is carried yet.")
        )

    name.returnPressed.connect(add)
    listing = bind.part(lambda character: len(character.inventory), rows)
    return card("Inventory", listing, row((name, 2), button("Add item", add), STRETCH))


def _item(bind: Binder[Character], index: int) -> QLayout:
    def change(field: str) -> fields.Setter[Character, Any]:
        def store(character: Character, scene: Scene, value: object) -> Character:
            if field == "name" and not str(value).strip():
                raise Refusal("An item needs a name.")
            return actions.change_item(character, scene, index, character.inventory[index].but(**{field: value}))

        return store

    title = f"Item {index + 1}"
    remove = button("Remove", look="quiet", name=f"Remove item {index + 1}")
    return row(
        (fields.checked_text(bind, title, lambda c: c.inventory[index].name, change("name")), 2),
        fields.number(bind, f"{title} quantity", lambda c: c.inventory[index].quantity, change("quantity"), 0, 999_999),
        (
            fields.checked_text(
                bind, f"{title} note", lambda c: c.inventory[index].note, change("note"), "Note", 30_000
            ),
            3,
        ),
        bind.on_click(remove, "Remove item", lambda c, scene: actions.remove_item(c, scene, index)),
    )
