"""The library's packs: switching, removing, exporting, and the user's own content."""

from dataclasses import replace
from functools import partial

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QLayout, QMenu, QWidget

from gritdesk.files.pack_file import pack_id
from gritdesk.library import listing, packs
from gritdesk.library.session import Request
from gritdesk_rules.content.chosen_packs import has_chosen
from gritdesk_rules.content.pack_entries import OWN_PACK
from gritdesk_rules.content.packs import all_entries, clashes
from gritdesk_rules.model.documents import Document, Pack
from gritdesk_rules.model.errors import Refusal
from gritdesk_rules.text.language import shown, tr, trn
from gritdesk_ui.binding.pickers import with_menu
from gritdesk_ui.commands.context import Context
from gritdesk_ui.commands.importing import ask_for_files
from gritdesk_ui.commands.pack_editor import PackEditor
from gritdesk_ui.commands.pack_export import PackExport
from gritdesk_ui.commands.pack_update import offer_to_update_characters
from gritdesk_ui.widgets.dialog import Dialog
from gritdesk_ui.widgets.inputs.controls import button, check_box, line_edit
from gritdesk_ui.widgets.layout import STRETCH, Surface, captioned, column, holder, row, scrolling
from gritdesk_ui.widgets.text import Label, Paragraph, no_mnemonic

_MOST_CLASHES = 30


def show_packs(context: Context) -> None:
    PacksDialog(context).open()


class PacksDialog(Dialog):
    def __init__(self, context: Context) -> None:
        self._desk = context.desk
        self._session = context.session
        self._area = scrolling(QWidget())
        self._context = replace(context, parent=self._area)
        actions = row(
            button(tr("Import a pack…"), partial(ask_for_files, self._context)),
            button(tr("New pack…"), self._ask_for_a_name),
            button(tr("Write content…"), partial(self._write, OWN_PACK)),
            button(tr("Export mine as a pack…"), self._export_mine),
            STRETCH,
        )
        hint = tr(
            "A pack is for everyone, or only for the characters and parties that choose it under House rules. "
            "A character keeps a copy of what it uses, so removing a pack takes nothing from it."
        )
        parts = (Paragraph(hint), (self._area, 1), actions)
        super().__init__(context.parent.window(), tr("Packs"), *parts, width=760, height=520)
        self._desk.changed.connect(self._show)
        self._show()

    def _show(self, *_: object) -> None:
        session = self._session
        clashing = list(clashes(session.scene().packs(self._open_document()), session.games))[:_MOST_CLASHES]
        notes = [Paragraph(tr("Clash: {clash}", clash=each), tone="warn") for each in clashing]
        for identity in (each for each in session.store.pack_ids() if not session.store.find(each)):
            name = listing.name_of(session.database, identity)
            notes.append(Paragraph(tr("{pack} is damaged, and is not in use. Import it again.", pack=name), tone="bad"))
        if old := self._area.takeWidget():
            old.deleteLater()
        self._area.setWidget(holder(column(*map(self._card, packs.installed(session)), *notes, STRETCH)))

    def _card(self, pack: Pack) -> QWidget:
        entries = all_entries(pack, self._session.games)
        imported = packs.is_removable(pack)
        title = pack.title if imported else shown(pack.title)
        sizes = (
            trn("{count} entry", "{count} entries", len(entries)),
            trn("{count} rule", "{count} rules", len(pack.house_rules)),
        )
        edit = button(tr("Edit"), partial(self._write, pack), look="quiet", name=tr("Edit {name}", name=title))
        heading = row(
            Label(title, "heading"),
            Label(" · ".join(sizes), "small", "muted", fill=True),
            edit if imported or pack.id == OWN_PACK.id else None,
            with_menu(
                button(tr("More…"), look="quiet", name=tr("More for {pack}", pack=title)),
                partial(self._fill_more, pack),
            ),
        )
        notes = Paragraph(pack.notes if imported else shown(pack.notes))
        return Surface(column(heading, notes, self._users(pack, title), gap=1))

    def _users(self, pack: Pack, title: str) -> QLayout:
        everyone = check_box(tr("For everyone"), pack.enabled, name=tr("{pack} for everyone", pack=title))
        everyone.clicked.connect(lambda: self._run(packs.switch(pack, not pack.enabled)))
        if pack.enabled or not (document := self._open_document()):
            return row(everyone, STRETCH)
        chosen = has_chosen(document, pack.name)
        name = tr("{pack} for {name}", pack=title, name=document.title)
        this_one = check_box(no_mnemonic(tr("For {name}", name=document.title)), chosen, name=name)
        this_one.clicked.connect(lambda: self._run(packs.choose(pack, [document.id], not chosen)))
        return row(everyone, this_one, STRETCH, gap=16)

    def _open_document(self) -> Document | None:
        return self._session.store.find(self._context.identity)

    def _run(self, request: Request) -> None:
        self.reason.setText("")
        try:
            self._desk.run_or_refuse(request)
        except Refusal as refusal:
            self.refuse(str(refusal))

    def _ask_for_a_name(self) -> None:
        name = line_edit(tr("Pack name"), placeholder=tr("Such as the title of the book"))

        def create() -> None:
            self._desk.run_or_refuse(packs.create(self._session, name.text().strip()))
            identity = pack_id(name.text())
            QTimer.singleShot(0, self, lambda: PackEditor(self._context, identity).open())

        Dialog(self, tr("New pack"), captioned(tr("Name"), name), answers=((tr("Create"), create),)).open()
        name.setFocus()

    def _fill_more(self, pack: Pack, menu: QMenu) -> None:
        menu.addAction(tr("Update its characters…"), partial(self._update_characters, pack))
        menu.addAction(tr("Export…"), partial(self._export, pack))
        if packs.is_removable(pack):
            if (document := self._open_document()) and document.house_rules:
                text = no_mnemonic(tr("Move the house rules of {name} here", name=document.title))
                menu.addAction(text, lambda: self._run(packs.take_house_rules(pack, document.id)))
            menu.addAction(tr("Remove"), partial(self._remove, pack))

    def _write(self, pack: Pack) -> None:
        PackEditor(self._context, pack.id).open()

    def _update_characters(self, pack: Pack) -> None:
        self.reason.setText("")
        if not offer_to_update_characters(self, self._desk, pack):
            self.refuse(tr("Everyone who uses {pack} is up to date.", pack=pack.title))

    def _remove(self, pack: Pack) -> None:
        self._run(packs.remove(self._session, pack))

    def _export_mine(self) -> None:
        own = self._session.store.find(OWN_PACK.id)
        self._export(own if isinstance(own, Pack) else OWN_PACK)

    def _export(self, pack: Pack) -> None:
        PackExport(self._context, pack).open()
