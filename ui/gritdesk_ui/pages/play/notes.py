"""The Notes tab: free text, and a character's belongings."""

from typing import Any

from PySide6.QtWidgets import QLayout

from gritdesk_rules.model.documents import Character
from gritdesk_rules.text.language import tr
from gritdesk_ui.binding import fields
from gritdesk_ui.binding.binder import Binder
from gritdesk_ui.binding.prose import ProseEditor
from gritdesk_ui.pages.play.belongings import belongings
from gritdesk_ui.widgets.layout import GAP, card, column


def notes_page(bind: Binder[Any]) -> QLayout:
    prompt = tr("Clues, debts, who is not to be trusted…")
    editor = ProseEditor(bind, tr("Notes"), lambda document: document.notes, fields.assign("notes"), prompt)
    carried = (belongings(bind), 1) if isinstance(bind.doc, Character) else None
    return column((card(tr("Notes"), (editor, 1)), 1), carried, gap=GAP)
