"""The library's packs: switching, removing, exporting, and the user's own content."""

from dataclasses import replace
from functools import partial

from PySide6.QtWidgets import QMenu, QWidget

from gritdesk.library import listing, packs
from gritdesk_rules.content.pack_entries import OWN_PACK
from gritdesk_rules.content.packs import all_entries, clashes
from gritdesk_rules.model.documents import Pack
from gritdesk_rules.text.language import shown, tr, trn
from gritdesk_ui import theme
from gritdesk_ui.binding.pickers import with_menu
from gritdesk_ui.commands.context import Context
from gritdesk_ui.commands.importing import ask_for_files
from gritdesk_ui.commands.pack_editor import PackEditor
from gritdesk_ui.commands.pack_export import PackExport
from gritdesk_ui.commands.pack_update import offer_to_update_characters
from gritdesk_ui.widgets.dialog import Dialog
from gritdesk_ui.widgets.inputs.controls import button, check_box
from gritdesk_ui.widgets.layout import STRETCH, Surface, column, holder, row, scrolling
from gritdesk_ui.widgets.text import Label, Paragraph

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
            button(tr("Write content…"), partial(self._write, OWN_PACK)),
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
        edit = button(tr("Edit"), partial(self._write, pack), look="quiet", name=tr("Edit {name}", name=title))
        heading = row(
            enabled,
            Label(" · ".join(sizes), "small", "muted", fill=True),
            edit if imported or pack.id == OWN_PACK.id else None,
            with_menu(
                button(tr("More…"), look="quiet", name=tr("More for {pack}", pack=title)),
                partial(self._fill_more, pack),
            ),
        )
        return Surface(column(heading, Paragraph(pack.notes if imported else shown(pack.notes)), gap=1))

    def _fill_more(self, pack: Pack, menu: QMenu) -> None:
        menu.addAction(tr("Update its characters…"), partial(self._update_characters, pack))
        menu.addAction(tr("Export…"), partial(self._export, pack))
        if packs.is_removable(pack):
            menu.addAction(tr("Remove"), partial(self._remove, pack))

    def _write(self, pack: Pack) -> None:
        PackEditor(self._context, pack.id).open()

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
