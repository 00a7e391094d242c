"""The Journal tab: notes, a character's story, and the game nights."""

from operator import attrgetter
from typing import Any

from PySide6.QtWidgets import QLayout, QWidget

from gritdesk_rules.model.documents import Character, Party
from gritdesk_rules.text.language import tr
from gritdesk_ui.binding import fields
from gritdesk_ui.binding.binder import Binder, Built
from gritdesk_ui.binding.prose import ProseEditor
from gritdesk_ui.pages.builder.deck import Sections
from gritdesk_ui.pages.builder.story import story_step
from gritdesk_ui.widgets.layout import GAP, card, column, row
from gritdesk_ui.widgets.text import Paragraph


def journal_tab(bind: Binder[Any]) -> QWidget:
    story = [(tr("Story"), story_step)] if isinstance(bind.doc, Character) else []
    return Sections(bind, tr("Journal"), [(tr("Notes"), _notes), *story, (tr("Game nights"), _nights)])


def _notes(bind: Binder[Any]) -> QLayout:
    prompt = tr("Clues, debts, who is not to be trusted…")
    if isinstance(bind.doc, Party):
        return _party_notes(bind, prompt)
    editor = ProseEditor(bind, tr("Notes"), lambda document: document.notes, fields.assign("notes"), prompt)
    return column((card(tr("Notes"), (editor, 1)), 1))


def _party_notes(bind: Binder[Party], prompt: str) -> QLayout:
    def notes(title: str, field: str, readers: str, prompt: str) -> QWidget:
        editor = ProseEditor(bind, title, attrgetter(field), fields.assign(field), prompt)
        editor.setAccessibleDescription(readers)
        return card(title, Paragraph(readers, tone="muted"), (editor, 1))

    private = notes(tr("Private notes"), "notes", tr("Only you see these. No party file or sheet has them."), prompt)
    shared = notes(
        tr("Shared notes"),
        "shared_notes",
        tr("The players get these, in the party's file and on its sheet."),
        tr("What the party knows, owns and has promised…"),
    )
    return row((private, 1), (shared, 1), gap=GAP)


def _nights(bind: Binder[Any]) -> Built:
    from gritdesk_ui.pages.journal import JournalPage  # it loads the printing of recaps

    return JournalPage(bind)
