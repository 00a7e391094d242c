"""The library's packs: switching, removing, exporting, and the user's own content."""

from dataclasses import replace
from functools import partial

from PySide6.QtWidgets import QLayout, QMenu, QWidget

from gritdesk.library import listing, packs
from gritdesk.library.session import Request
from gritdesk_rules.actions.common import keep_own_content
from gritdesk_rules.content.entries import Content
from gritdesk_rules.content.pack_entries import OWN_PACK
from gritdesk_rules.content.packs import all_entries, clashes
from gritdesk_rules.model.documents import Pack
from gritdesk_rules.text.language import shown, tr, trn
from gritdesk_ui import theme
from gritdesk_ui.binding.pickers import with_menu
from gritdesk_ui.commands.context import Context
from gritdesk_ui.commands.importing import ask_for_files
from gritdesk_ui.commands.pack_export import PackExport
from gritdesk_ui.commands.pack_update import offer_to_update_characters
from gritdesk_ui.games import pages_of
from gritdesk_ui.widgets.dialog import Dialog
from gritdesk_ui.widgets.form_dialog import edit_model
from gritdesk_ui.widgets.inputs.controls import button, check_box
from gritdesk_ui.widgets.layout import STRETCH, Surface, column, holder, row, scrolling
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
            with_menu(button(tr("Write content…"), name=tr("Write content")), self._fill_kinds),
            button(tr("Export mine as a pack…"), self._export_mine),
            STRETCH,
        )
        hint = tr(
            "A character keeps a copy of what it uses, so switching off or removing a pack takes no content from it."
        )
        parts = (Paragraph(hint), (self._area, 1), actions)
        super().__init__(context.parent.window(), tr("Packs"), *parts, width=700, height=520)
        self._desk.changed.connect(self._show)
        self._show()

    def _show(self, *_: object) -> None:
        session = self._session
        clashing = list(clashes(session.scene().packs(), session.games))[:_MOST_CLASHES]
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
        enabled = check_box(title, pack.enabled)
        enabled.setFont(theme.font("heading"))
        enabled.clicked.connect(lambda: self._desk.run(packs.switch(pack, not pack.enabled)))
        sizes = (
            trn("{count} entry", "{count} entries", len(entries)),
            trn("{count} rule", "{count} rules", len(pack.house_rules)),
        )
        heading = row(
            enabled,
            Label(" · ".join(sizes), "small", "muted", fill=True),
            with_menu(
                button(tr("More…"), look="quiet", name=tr("More for {pack}", pack=title)),
                partial(self._fill_more, pack),
            ),
        )
        own = map(self._own_entry, entries) if pack.id == OWN_PACK.id else ()
        return Surface(column(heading, Paragraph(pack.notes if imported else shown(pack.notes)), *own, gap=1))

    def _fill_more(self, pack: Pack, menu: QMenu) -> None:
        menu.addAction(tr("Update its characters…"), partial(self._update_characters, pack))
        menu.addAction(tr("Export…"), partial(self._export, pack))
        if packs.is_removable(pack):
            menu.addAction(tr("Remove"), partial(self._remove, pack))

    def _own_entry(self, entry: Content) -> QLayout:
        game = self._session.games[entry.kind.partition(".")[0]]
        edit = partial(self._write, type(entry), entry)
        delete = partial(self._desk.run, packs.forget(entry))
        return row(
            Label(entry.name, "bold"),
            Label(f"{shown(entry.noun)} · {game.name}", "small", "muted", fill=True),
            button(tr("Edit"), edit, look="quiet", name=tr("Edit {name}", name=entry.name)),
            button(tr("Delete"), delete, look="quiet", name=tr("Delete {name}", name=entry.name)),
        )

    def _fill_kinds(self, menu: QMenu) -> None:
        for game in self._session.games.values():
            kinds = menu.addMenu(no_mnemonic(game.name))
            for model in game.content_types:
                noun = shown(model.noun)
                kinds.addAction(f"{noun[:1].upper()}{noun[1:]}…", partial(self._write, model, None))

    def _write(self, model: type[Content], old: Content | None) -> None:
        title = tr("Edit {name}", name=old.name) if old else tr("Write your own: {kind}", kind=shown(model.noun))
        options = pages_of(model.kind.partition(".")[0]).options(self._session.scene())
        edit_model(self, title, model, old, partial(self._keep, title, old.name if old else ""), options)

    def _keep(self, label: str, replacing: str, entry: Content) -> None:
        self._desk.run_or_refuse(Request(label, lambda scene: keep_own_content(scene, entry, replacing)))

    def _update_characters(self, pack: Pack) -> None:
        self.reason.setText("")
        if not offer_to_update_characters(self, self._desk, pack):
            self.refuse(tr("Everyone who uses {pack} is up to date.", pack=pack.title))

    def _remove(self, pack: Pack) -> None:
        self._desk.run(packs.remove(self._session, pack))

    def _export_mine(self) -> None:
        own = self._session.store.find(OWN_PACK.id)
        self._export(own if isinstance(own, Pack) else OWN_PACK)

    def _export(self, pack: Pack) -> None:
        PackExport(self._context, pack).open()
