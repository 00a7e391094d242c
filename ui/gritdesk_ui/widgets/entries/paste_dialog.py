"""Takes text from a book, and says what it finds there before anything is kept."""

from collections.abc import Callable, Iterator, Sequence
from typing import Any

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QPlainTextEdit, QWidget

from gritdesk_rules.content.drafts import EntryDraft
from gritdesk_rules.content.entries import Content
from gritdesk_rules.content.pasted.reading import read_pasted
from gritdesk_rules.model.errors import Refusal
from gritdesk_rules.text.language import shown, tr, trn
from gritdesk_ui.widgets.form_dialog import TypingDialog
from gritdesk_ui.widgets.inputs.controls import Select
from gritdesk_ui.widgets.inputs.entry_editors import EntrySource
from gritdesk_ui.widgets.layout import captioned
from gritdesk_ui.widgets.text import Paragraph

_READ_AFTER = 200  # milliseconds without a key
_MOST_NAMED = 12


def _all_drafts(value: Any) -> Iterator[EntryDraft]:
    if isinstance(value, EntryDraft):
        yield value
        yield from _all_drafts(value.data)
    elif isinstance(value, dict | list):
        for each in value.values() if isinstance(value, dict) else value:
            yield from _all_drafts(each)


class PasteDialog(TypingDialog):
    def __init__(
        self,
        parent: QWidget,
        kinds: Sequence[tuple[str, type[Content]]],
        start: type[Content],
        source_for: Callable[[type[Content]], EntrySource],
        review: Callable[[list[EntryDraft]], object],
    ) -> None:
        self._source_for = source_for
        self._kind = Select(tr("The text holds"), kinds, letters=20)
        self._kind.set_value(start)
        self._text = QPlainTextEdit()
        self._text.setAccessibleName(tr("Text from the book"))
        self._text.setTabChangesFocus(True)
        self._text.setPlaceholderText(
            tr("Paste from a PDF or a web page: one entry or many, a class with its powers, or a table.")
        )
        self._found = Paragraph(style="body", tone="good")
        self._found.reserve(2)
        kind = captioned(tr("The text holds"), self._kind) if len(kinds) > 1 else None
        answers = ((tr("Read it"), lambda: review(self._drafts())),)
        title = tr("Paste from the book")
        super().__init__(
            parent.window(), title, kind, (self._text, 1), self._found, answers=answers, width=680, height=520
        )
        self.is_changed = lambda: bool(self._text.toPlainText().strip())
        timer = QTimer(self, singleShot=True, interval=_READ_AFTER)
        timer.timeout.connect(self._say_what_is_found)
        self._text.textChanged.connect(timer.start)
        self._kind.on_choice(lambda _: self._say_what_is_found())
        self._text.setFocus()

    def _drafts(self) -> list[EntryDraft]:
        model = self._kind.value()
        source = self._source_for(model)
        return read_pasted(self._text.toPlainText(), model, source.catalog, source.models, source.respell)

    def _say_what_is_found(self) -> None:
        try:
            drafts = list(_all_drafts(self._drafts()))
        except Refusal:
            self._found.setText(" ")
            return
        names = [each.name or shown(each.model.noun) for each in drafts]
        listed = ", ".join(names if len(names) <= _MOST_NAMED else [*names[:_MOST_NAMED], "…"])
        self._found.setText(
            trn("{count} entry found: {names}", "{count} entries found: {names}", len(names), names=listed)
        )
