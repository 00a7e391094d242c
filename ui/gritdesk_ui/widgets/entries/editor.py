"""The form of one entry, or of several that were pasted, beside a preview of their cards."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QApplication, QWidget

from gritdesk_rules.content.drafts import EntryDraft, WrittenEntry, finished
from gritdesk_rules.content.entries import Content
from gritdesk_rules.content.summary import entry_facts
from gritdesk_rules.model.errors import Refusal
from gritdesk_rules.text.language import shown, tr, trn
from gritdesk_ui import theme
from gritdesk_ui.widgets.cards.grid import CardGrid
from gritdesk_ui.widgets.cards.painting import Card
from gritdesk_ui.widgets.form_dialog import differs
from gritdesk_ui.widgets.inputs.editors import ListEditor, focus_first_field
from gritdesk_ui.widgets.inputs.entry_editors import EntrySource, InlineEntry
from gritdesk_ui.widgets.inputs.form import Form
from gritdesk_ui.widgets.layout import STRETCH, column, holder, row, scrolling
from gritdesk_ui.widgets.text import Label, Paragraph

_PREVIEW_WIDTH = 270
_PREVIEW_EVERY = 250  # milliseconds; a form has too many kinds of control to listen to each
_LONGEST_FACT = 30  # characters; a longer one is written out under the description


def entry_card(entry: Content, facts: Sequence[str], chosen: bool = False, corner: str = "") -> Card:
    brief = tuple(each for each in facts if each and len(each) <= _LONGEST_FACT)
    sentences = (f"{each[:1].upper()}{each[1:].rstrip('.')}." for each in facts if each and each not in brief)
    text = "\n".join(filter(None, (entry.shown_description, " ".join(sentences))))
    return Card(entry.name, entry.shown_name, brief, text, chosen, corner)


def saved_text(written: Sequence[WrittenEntry]) -> str:
    if len(written) == 1:
        return tr("{name} is saved.", name=written[0].entry.name)
    return trn("{count} entry is saved.", "{count} entries are saved.", len(written))


class EntryEditor(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self._source: EntrySource | None = None
        self._read: list[EntryDraft] | None = None  # as it was when the preview was last drawn
        self._as_opened: list[EntryDraft] = []
        self._editor: Form | ListEditor | None = None
        self._draft: EntryDraft | None = None
        self._area = scrolling(QWidget())
        self.cards = CardGrid(tr("Preview"), "")
        self._fault = Paragraph(tone="warn")
        preview = holder(column(Label(tr("Preview"), "small", "muted"), self._fault, (self.cards, 1), gap=1))
        preview.setFixedWidth(theme.px(_PREVIEW_WIDTH))
        self.setLayout(row((self._area, 1), preview, gap=10))
        timer = QTimer(self)
        timer.timeout.connect(self.show_preview)
        timer.start(_PREVIEW_EVERY)
        QApplication.instance().focusChanged.connect(self._scroll_to)  # type: ignore[union-attr]

    def show_drafts(self, drafts: Sequence[EntryDraft], source: EntrySource, is_typed: bool = False) -> None:
        """`is_typed` says that they are the user's work already, as pasted ones are."""
        self._source = source
        self._draft = drafts[0]
        self.cards.game = drafts[0].model.kind.partition(".")[0]
        if len(drafts) == 1:
            self._editor = Form.of(drafts[0], source)
        else:
            self._editor = ListEditor(tr("Entries"), partial(self._line, drafts[0].model, source), drafts)
        if old := self._area.takeWidget():
            old.deleteLater()
        body = holder(column(self._editor.view, STRETCH))
        body.setContentsMargins(0, 0, theme.px(6), 0)
        self._area.setWidget(body)
        self._as_opened = [] if is_typed else self.drafts()
        self._read = None
        self.show_preview()

    def _line(self, model: type[Content], source: EntrySource, draft: EntryDraft | None) -> InlineEntry:
        return InlineEntry(draft or EntryDraft(model), lambda each: Form.of(each, source), is_new=True)

    def focus_form(self) -> None:
        if body := self._area.widget():
            focus_first_field(body)

    def drafts(self) -> list[EntryDraft]:
        if isinstance(self._editor, Form) and self._draft:
            return [replace(self._draft, data=self._editor.read())]
        return self._editor.read() if isinstance(self._editor, ListEditor) else []

    def is_changed(self) -> bool:
        return differs(self.drafts, self._as_opened)

    def written(self) -> list[WrittenEntry]:
        """The inner entries before those that hold them. Refuses with the first fault."""
        respell = self._source.respell if self._source else dict
        found = []
        drafts = self.drafts()
        for draft in drafts:
            try:
                found += finished(draft, respell)
            except Refusal as refusal:
                raise Refusal(f"{draft.name}: {refusal}") if draft.name and len(drafts) > 1 else refusal from None
        return found

    def show_preview(self) -> None:
        """While the form has a fault, the last good cards stay."""
        try:
            if (drafts := self.drafts()) == self._read:
                return
            self._read = drafts
            entries = [each.entry for each in self.written()]
        except Refusal as refusal:
            is_blank = not self.is_changed()
            self._fault.setText(tr("Its card shows here as you type.") if is_blank else str(refusal))
            self._fault.set_tone("muted" if is_blank else "warn")
            if is_blank:
                self.cards.set_cards([])
            return
        outer = [each for each in entries if self._draft and isinstance(each, self._draft.model)]
        inner = [each for each in entries if each not in outer]
        cards = [entry_card(each, entry_facts(each), corner=shown(each.noun)) for each in (*outer, *inner)]
        self._fault.setText("")
        self.cards.set_cards([replace(card, key=str(place)) for place, card in enumerate(cards)])

    def _scroll_to(self, _before: QWidget | None, focused: QWidget | None) -> None:
        """Once a new line has been laid out."""
        if focused and self._area.isAncestorOf(focused):
            QTimer.singleShot(0, focused, lambda: self._area.ensureWidgetVisible(focused, 0, theme.px(30)))
