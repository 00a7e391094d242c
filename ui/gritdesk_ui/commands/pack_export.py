"""Choosing what of a pack to send."""

from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QListWidget, QListWidgetItem

from gritdesk.files.disk import file_name, write_whole
from gritdesk.files.pack_file import SUFFIX, write_pack
from gritdesk.library import packs
from gritdesk.library.session import Request
from gritdesk_rules.actions.perform import on
from gritdesk_rules.content.packs import all_entries, entry_title
from gritdesk_rules.model.documents import Pack
from gritdesk_rules.sharing.packs import noting_export
from gritdesk_rules.text.language import tr
from gritdesk_ui.commands.context import Context
from gritdesk_ui.printing.exporting import Exporter
from gritdesk_ui.widgets.dialog import Dialog
from gritdesk_ui.widgets.inputs.controls import button, check_box, line_edit
from gritdesk_ui.widgets.layout import captioned, row
from gritdesk_ui.widgets.text import Label


class PackExport(Dialog):
    """Of the user's own content nothing is ticked at first, since it may hold what the players should not see."""

    def __init__(self, context: Context, source: Pack) -> None:
        self._context = context
        self._source = source
        self._entries = all_entries(source, context.session.games)
        imported = packs.is_removable(source)
        document = context.document
        self._name = line_edit(tr("Pack name"), source.name if imported else tr("Our table"))
        self._list = QListWidget()
        self._list.setAccessibleName(tr("Entries"))
        for entry in self._entries:
            game = context.session.games[entry.kind.partition(".")[0]]
            QListWidgetItem(f"{entry_title(entry)} · {game.name}", self._list)
        self._tick_all(imported)
        if imported or not document:
            self._rules = source.house_rules
            text = tr("The pack's house rules")
        else:
            self._rules = packs.house_rules_of(document, context.session.scene())
            text = tr("The house rules of {name}", name=document.title)
        self._with_rules = check_box(text, bool(self._rules), name=tr("House rules"))
        self._with_rules.setEnabled(bool(self._rules))
        heading = row(
            Label(tr("Tick the entries to send."), fill=True),
            button(tr("Tick all"), lambda: self._tick_all(True), look="quiet"),
            button(tr("Tick none"), lambda: self._tick_all(False), look="quiet"),
        )
        parts = (captioned(tr("Name"), self._name), heading, (self._list, 1), self._with_rules)
        answers = ((tr("Export…"), self._export),)
        super().__init__(context.parent.window(), tr("Export a pack"), *parts, answers=answers, width=560, height=520)

    def _tick_all(self, ticked: bool) -> None:
        for place in range(self._list.count()):
            self._list.item(place).setCheckState(Qt.CheckState.Checked if ticked else Qt.CheckState.Unchecked)

    def _export(self) -> None:
        states = (self._list.item(place).checkState() for place in range(self._list.count()))
        entries = [each for each, state in zip(self._entries, states, strict=True) if state == Qt.CheckState.Checked]
        rules = self._rules if self._with_rules.isChecked() else {}
        name = self._name.text().strip()
        pack = packs.to_share(self._context.session.scene(), self._source, name, entries, rules)

        def write(path: Path) -> None:
            write_whole(path, write_pack(pack))
            if noting_export(self._source, entries) != self._source:
                note = on(self._source.id, lambda source, _: noting_export(source, entries))
                self._context.desk.run_or_refuse(Request(tr("Export a pack"), note))

        exporter = Exporter(self._context.desk, self._context.parent)
        exporter.save(tr("Export a pack"), file_name(pack.title, SUFFIX), write)
