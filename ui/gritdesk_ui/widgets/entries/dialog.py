"""Writing or pasting entries of one kind, from the place where they are wanted."""

from collections.abc import Callable

from PySide6.QtWidgets import QWidget

from gritdesk_rules.content.drafts import EntryDraft, WrittenEntry
from gritdesk_rules.content.entries import Content
from gritdesk_rules.model.errors import Refusal
from gritdesk_rules.text.language import shown, tr
from gritdesk_ui.widgets.accessibility.speech import announce
from gritdesk_ui.widgets.entries.editor import EntryEditor, saved_text
from gritdesk_ui.widgets.entries.paste_dialog import PasteDialog
from gritdesk_ui.widgets.form_dialog import TypingDialog
from gritdesk_ui.widgets.inputs.controls import button
from gritdesk_ui.widgets.inputs.entry_editors import EntrySource
from gritdesk_ui.widgets.layout import row
from gritdesk_ui.widgets.text import Label


class EntryDialog(TypingDialog):
    """`source` is asked again after each save. `save` may refuse."""

    def __init__(
        self,
        parent: QWidget,
        title: str,
        model: type[Content],
        old: Content | None,
        source: Callable[[], EntrySource],
        save: Callable[[list[WrittenEntry]], object],
    ) -> None:
        self._model = model
        self._source = source
        self._save = save
        self._editor = EntryEditor()
        self._saved = Label("", "body", "good", fill=True)
        paste = button(tr("Paste from the book…"), self._paste)
        another = button(tr("Save and add another"), self._save_and_go_on)
        tools = None if old else row(paste, (self._saved, 1), another)
        answers = ((tr("Save"), lambda: save(self._editor.written())),)
        super().__init__(parent.window(), title, tools, (self._editor, 1), answers=answers, width=980, height=660)
        self.is_changed = self._editor.is_changed
        self._editor.show_drafts([EntryDraft.of(old) if old else EntryDraft(model)], source())
        self._editor.focus_form()

    def _paste(self) -> None:
        kinds = [(shown(self._model.noun), self._model)]
        PasteDialog(self, kinds, self._model, lambda _: self._source(), self._review).open()

    def _review(self, drafts: list[EntryDraft]) -> None:
        """What was typed before stays, above what was pasted."""
        typed = self._editor.drafts() if self._editor.is_changed() else []
        self._editor.show_drafts([*typed, *drafts], self._source(), is_typed=True)

    def _save_and_go_on(self) -> None:
        try:
            written = self._editor.written()
            self._save(written)
        except Refusal as refusal:
            self.refuse(str(refusal))
            return
        self.reason.setText("")
        self._saved.setText(saved_text(written))
        announce(self._saved, self._saved.text())
        self._editor.show_drafts([EntryDraft(self._model)], self._source())
        self._editor.focus_form()
