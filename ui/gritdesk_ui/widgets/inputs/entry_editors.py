"""Editors for fields that name other entries: pick one that there is, or write it in place."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field, replace
from typing import Any

from gritdesk_rules.content.drafts import Data, EntryDraft
from gritdesk_rules.content.entries import STARTER, Catalog, Content, named, own_first
from gritdesk_rules.text.language import shown, tr
from gritdesk_rules.text.words import folded
from gritdesk_ui.widgets.inputs.controls import button
from gritdesk_ui.widgets.inputs.editors import (
    Control,
    Editor,
    ListEditor,
    Offered,
    Options,
    focus_first_field,
    select_keeping,
)
from gritdesk_ui.widgets.layout import Surface, column, holder, row
from gritdesk_ui.widgets.text import Label, Paragraph, no_mnemonic, set_shown, set_spoken_value


@dataclass(frozen=True)
class EntrySource:
    """What a form needs to know of the game and the pack that it writes for."""

    catalog: Catalog
    models: Sequence[type[Content]]
    pack: str  # its name; its entries can be edited in place
    options: Options = field(default_factory=dict)
    respell: Callable[[Data], Data] = dict  # takes the table's own names for scores

    def model(self, kind: str) -> type[Content] | None:
        return next((each for each in self.models if each.kind == kind), None)

    def offered(self, model: type[Content]) -> Offered:
        by_name = sorted(self.catalog(model), key=lambda each: folded(each.shown_name))
        return [(_labelled(each), each.name) for each in own_first(by_name)]


def _labelled(entry: Content) -> str:
    return f"{entry.shown_name} · {shown(STARTER)}" if entry.pack == STARTER else entry.shown_name


def understood_text(phrases: Iterable[str]) -> str:
    words = " · ".join(dict.fromkeys(phrases))
    return tr("Read from the text: {words}", words=words) if words else ""


class InlineEntry:
    """One line with an entry's name, which unfolds into its whole form."""

    def __init__(self, draft: EntryDraft, make_form: Callable[[EntryDraft], Editor], is_new: bool) -> None:
        self._draft = draft
        self._make_form = make_form
        self._is_new = is_new
        self._form: Editor | None = None
        self._as_opened: Data = {}
        self._title = Label(draft.name or shown(draft.model.noun), "bold", fill=True)
        self._toggle = button("", self._unfold_or_fold, look="quiet", name=tr("Edit {name}", name=self._title.text()))
        self._summary = Paragraph(understood_text(x for each in draft.understood.values() for x in each), tone="good")
        self._body = holder(column())
        self.view = Surface(column(row(self._title, self._toggle), self._summary, self._body, gap=2), fill="raised")
        self._show(unfolded=not draft.name)

    def _unfold_or_fold(self) -> None:
        self._show(not self._unfolded)
        if self._unfolded:
            focus_first_field(self._body)

    def _show(self, unfolded: bool) -> None:
        self._unfolded = unfolded
        if unfolded and not self._form:
            self._form = self._make_form(self._draft)
            self._as_opened = self._form.read()
            self._body.layout().addWidget(holder(column(self._form.view)))  # type: ignore[union-attr]
        set_shown(self._body, unfolded)
        set_shown(self._summary, not unfolded and bool(self._summary.text()))
        self._toggle.setText(no_mnemonic(tr("Fold") if unfolded else tr("Edit")))
        set_spoken_value(self._toggle, tr("unfolded") if unfolded else tr("folded"))

    def read(self) -> EntryDraft | str:
        """Only its name, where it is in the pack and was left as it is."""
        data = self._form.read() if self._form else None
        if data is None or data == self._as_opened:
            return self._draft.replacing if not self._is_new else self._draft if self._draft.name else ""
        draft = replace(self._draft, data=data)
        self._title.setText(draft.name or shown(draft.model.noun))
        return draft


def reference_list(
    title: str,
    model: type[Content],
    source: EntrySource,
    make_form: Callable[[EntryDraft], Editor],
    values: Sequence[Any],
) -> Editor:
    """Each value is an entry's name, or the draft of a new one."""

    def line(value: Any) -> Editor:
        if isinstance(value, EntryDraft):
            return InlineEntry(value, make_form, is_new=True)
        entry = named(source.catalog(model), value or "")
        if entry and entry.pack == source.pack:
            return InlineEntry(EntryDraft.of(entry), make_form, is_new=False)
        select = select_keeping(title, [(tr("Choose…"), ""), *source.offered(model)], value)
        return Control(select, select.value)

    write = button(tr("+ Write one"), look="quiet", name=tr("Write a new entry for {list}", list=title))
    editor = ListEditor(title, line, values, tr("+ Pick one"), write)
    write.clicked.connect(lambda: editor.add(EntryDraft(model)))
    return editor
