"""The Journal tab: notes, a character's story, and the game nights."""

from typing import Any

from PySide6.QtWidgets import QLayout, QWidget

from gritdesk_rules.model.documents import Character
from gritdesk_rules.text.language import tr
from gritdesk_ui.binding import fields
from gritdesk_ui.binding.binder import Binder, Built
from gritdesk_ui.binding.prose import ProseEditor
from gritdesk_ui.pages.builder.deck import Sections
from gritdesk_ui.pages.builder.story import story_step
from gritdesk_ui.widgets.layout import card, column


def journal_tab(bind: Binder[Any]) -> QWidget:
    story = [(tr("Story"), story_step)] if isinstance(bind.doc, Character) else []
    return Sections(bind, tr("Journal"), [(tr("Notes"), _notes), *story, (tr("Game nights"), _nights)])


def _notes(bind: Binder[Any]) -> QLayout:
    prompt = tr("Clues, debts, who is not to be trusted…")
    editor = ProseEditor(bind, tr("Notes"), lambda document: document.notes, fields.assign("notes"), prompt)
    return column((card(tr("Notes"), (editor, 1)), 1))


def _nights(bind: Binder[Any]) -> Built:
    from gritdesk_ui.pages.journal import JournalPage  # it loads the printing of recaps

    return JournalPage(bind)
