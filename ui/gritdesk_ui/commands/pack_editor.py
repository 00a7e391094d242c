"""Writing a whole pack: a list of its entries, and the form of the one that is picked."""

from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QListWidget, QListWidgetItem, QMenu

from gritdesk.library.session import Request
from gritdesk_rules.content import authoring
from gritdesk_rules.content.drafts import EntryDraft
from gritdesk_rules.content.entries import Content
from gritdesk_rules.content.packs import all_entries
from gritdesk_rules.model.documents import Character, Pack
from gritdesk_rules.model.errors import Refusal
from gritdesk_rules.text.language import shown, tr
from gritdesk_rules.text.words import folded
from gritdesk_ui import theme
from gritdesk_ui.binding.pickers import entry_source, with_menu
from gritdesk_ui.commands.context import Context
from gritdesk_ui.games import pages_of
from gritdesk_ui.widgets.accessibility.speech import announce
from gritdesk_ui.widgets.dialog import Dialog
from gritdesk_ui.widgets.entries.editor import EntryEditor, saved_text
from gritdesk_ui.widgets.entries.paste_dialog import PasteDialog
from gritdesk_ui.widgets.inputs.controls import button, line_edit
from gritdesk_ui.widgets.inputs.entry_editors import EntrySource
from gritdesk_ui.widgets.inputs.form import capitalized
from gritdesk_ui.widgets.layout import column, holder, row
from gritdesk_ui.widgets.text import Label, no_mnemonic

_LIST_WIDTH = 220


class PackEditor(Dialog):
    """Leaving an entry saves it, whichever way one leaves. One that cannot be saved stays open, with the reason."""

    def __init__(self, context: Context, pack_id: str) -> None:
        self._desk = context.desk
        self._session = context.session
        self._pack_id = pack_id
        self._entries: list[Content] = []  # those in the list
        self._open: Content | None = None  # the one in the form, unless that is new
        self._model = self._likely_kind(context)
        self._editor = EntryEditor()
        self._heading = Label("", "heading")
        self._saved = Label("", "body", "good", fill=True)
        self._search = line_edit(tr("Search the pack"), placeholder=tr("Search"))
        self._search.setClearButtonEnabled(True)
        self._search.textChanged.connect(self._fill_list)
        self._list = QListWidget()
        self._list.setAccessibleName(tr("Entries"))
        self._list.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self._list.currentRowChanged.connect(self._picked)
        self._copy_button = button(tr("Copy"), self._copy, look="quiet", name=tr("Copy this entry"))
        self._delete_button = button(tr("Delete"), self._delete, look="quiet", name=tr("Delete this entry"))
        new = with_menu(button(tr("New…"), name=tr("New entry")), self._fill_kinds)
        paste = button(tr("Paste from the book…"), self._paste)
        side = holder(column(new, paste, self._search, (self._list, 1), row(self._copy_button, self._delete_button)))
        side.setFixedWidth(theme.px(_LIST_WIDTH))
        save = button(tr("Save"), self._save_and_stay, look="primary")
        tools = row(
            self._heading,
            (self._saved, 1),
            button(tr("Discard changes"), self._discard, look="quiet"),
            button(tr("Save and add another"), lambda: self._begin(self._model)),
            save,
            gap=8,
        )
        body = row(side, (column(tools, (self._editor, 1)), 1), gap=14)
        super().__init__(context.parent.window(), shown(self._pack.title), (body, 1), width=1200, height=680)
        save.setDefault(True)
        self._show(None)
        self._editor.focus_form()

    @property
    def _pack(self) -> Pack:
        return authoring.pack_to_write(self._session.scene(), self._pack_id)

    def _likely_kind(self, context: Context) -> type[Content]:
        """That of the pack's last entry, or else the first of the open character's game."""
        games = context.session.games
        if entries := all_entries(self._pack, games):
            return type(entries[-1])
        document = context.document
        game = games[document.game] if isinstance(document, Character) else next(iter(games.values()))
        return game.content_types[0]

    def _source(self, model: type[Content]) -> EntrySource:
        scene = self._session.scene().about(self._pack)
        options = pages_of(model.kind.partition(".")[0]).options(scene)
        return entry_source(scene, self._pack, model, options, scene.rules(self._pack))

    def _characters(self) -> list[str]:
        return list(self._session.store.ids_of_kind(Character.kind))

    # The list

    def _fill_list(self) -> None:
        words = folded(self._search.text()).split()

        def matches(entry: Content) -> bool:
            text = f"{entry.name} {shown(entry.noun)} {entry.description}".casefold()
            return all(word in text for word in words)

        found = filter(matches, all_entries(self._pack, self._session.games))
        self._entries = sorted(found, key=lambda each: (each.kind, folded(each.name)))
        self._list.blockSignals(True)
        self._list.clear()
        for entry in self._entries:
            item = QListWidgetItem(f"{entry.name} · {shown(entry.noun)}", self._list)
            if self._open and (entry.kind, entry.name) == (self._open.kind, self._open.name):
                self._list.setCurrentItem(item)
        self._list.blockSignals(False)

    def _picked(self, place: int) -> None:
        if place < 0:
            return
        wanted = self._entries[place]
        if not self._save():
            self._fill_list()
            return
        entries = all_entries(self._pack, self._session.games)  # saving may have changed or renamed it
        self._show(next((each for each in entries if (each.kind, each.name) == (wanted.kind, wanted.name)), None))

    def _fill_kinds(self, menu: QMenu) -> None:
        for game in self._session.games.values():
            kinds = menu.addMenu(no_mnemonic(game.name))
            for model in game.content_types:
                kinds.addAction(capitalized(shown(model.noun)), partial(self._begin, model))

    # The form

    def _show(self, entry: Content | None, drafts: list[EntryDraft] | None = None) -> None:
        """An entry of the pack, drafts that are not kept yet, or else an empty form."""
        self._open = entry
        if drafts:
            self._saved.setText("")  # it would seem to speak of these
        self._model = type(entry) if entry else drafts[0].model if drafts else self._model
        game = self._session.games[self._model.kind.partition(".")[0]]
        self._heading.setText(f"{capitalized(shown(self._model.noun))} · {game.name}")
        start = EntryDraft.of(entry) if entry else EntryDraft(self._model)
        self._editor.show_drafts(drafts or [start], self._source(self._model), is_typed=bool(drafts))
        self._copy_button.setEnabled(entry is not None)
        self._delete_button.setEnabled(entry is not None)
        self._fill_list()

    def _save(self) -> bool:
        self.reason.setText("")
        if not self._editor.is_changed():
            return True
        try:
            written = self._editor.written()
            if not written:
                return True
            keep = partial(
                authoring.keep_entries, pack_id=self._pack_id, written=written, characters=self._characters()
            )
            self._desk.run_or_refuse(Request(tr("Write {name}", name=written[-1].entry.name), keep))
        except Refusal as refusal:
            self.refuse(str(refusal))
            return False
        last = written[-1].entry
        self._say(saved_text(written))
        entries = all_entries(self._pack, self._session.games)
        self._show(next(each for each in entries if (each.kind, each.name) == (last.kind, last.name)))
        return True

    def _say(self, text: str) -> None:
        self._saved.setText(text)
        announce(self._saved, text)

    def _save_and_stay(self) -> None:
        if self._save():
            self._editor.focus_form()

    def _begin(self, model: type[Content]) -> None:
        if self._save():
            self._model = model
            self._show(None)
            self._editor.focus_form()

    def _discard(self) -> None:
        self.reason.setText("")
        self._show(self._open)

    def _paste(self) -> None:
        if not self._save():
            return
        kinds = [
            (f"{game.name}: {shown(model.noun)}", model)
            for game in self._session.games.values()
            for model in game.content_types
        ]
        PasteDialog(self, kinds, self._model, self._source, partial(self._show, None)).open()

    def _copy(self) -> None:
        if self._save() and self._open:
            name = authoring.free_name(self._open, all_entries(self._pack, self._session.games))
            self._show(None, [EntryDraft(self._model, {**EntryDraft.of(self._open).data, "name": name})])
            self._editor.focus_form()

    def _delete(self) -> None:
        if not (entry := self._open):
            return
        delete = partial(authoring.delete_entry, pack_id=self._pack_id, entry=entry, characters=self._characters())
        try:
            self._desk.run_or_refuse(Request(tr("Delete {name}", name=entry.name), delete))
        except Refusal as refusal:
            self.refuse(str(refusal))
            return
        self.reason.setText("")
        self._say(tr("Deleted: {name}", name=entry.name))
        self._show(None)

    def reject(self) -> None:
        if self._save():
            super().reject()
