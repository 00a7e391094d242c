"""Choosing what of a pack to send."""

from collections.abc import Iterable
from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QListWidget, QListWidgetItem

from gritdesk.files.disk import file_name, write_whole
from gritdesk.files.pack_file import SUFFIX, write_pack
from gritdesk.library import packs
from gritdesk_rules.content.packs import all_entries, entry_title
from gritdesk_rules.model.documents import Pack, RuleValue
from gritdesk_rules.sharing.packs import Export, Exports, held_by
from gritdesk_rules.text.language import tr
from gritdesk_rules.text.words import folded
from gritdesk_ui.commands.context import Context
from gritdesk_ui.printing.exporting import Exporter
from gritdesk_ui.widgets.dialog import Dialog
from gritdesk_ui.widgets.inputs.controls import Select, button, line_edit
from gritdesk_ui.widgets.layout import captioned, row
from gritdesk_ui.widgets.text import Paragraph

_Rules = dict[str, RuleValue]


class PackExport(Dialog):
    """It starts from what the last export held, since the players' update removes whatever is left out.

    The first time, nothing of the user's own content is ticked, since it may hold what the players should not see.
    """

    def __init__(self, context: Context, source: Pack) -> None:
        self._context = context
        self._source = source
        self._entries = all_entries(source, context.session.games)
        self._earlier = source.addon(Exports).made
        self._is_named = packs.is_removable(source)
        self._name = line_edit(tr("Pack name"), source.name if self._is_named else tr("Our table"))
        self._hint = Paragraph(tr("Tick the entries to send."), "body", "text")
        self._list = QListWidget()
        self._list.setAccessibleName(tr("Entries"))
        for entry in self._entries:
            game = context.session.games[entry.kind.partition(".")[0]]
            QListWidgetItem(f"{entry_title(entry)} · {game.name}", self._list)
        self._rules: Select[int] = Select(tr("House rules"))
        self._rule_sets: list[_Rules] = []
        self._tick_all(self._is_named)
        self._offer_rules(None)
        if self._earlier:
            self._name.setText(self._earlier[0].name)
            self._start_from(self._earlier[0])
        self._name.textEdited.connect(self._name_typed)
        heading = row(
            (self._hint, 1),
            button(tr("Tick all"), lambda: self._tick_all(True), look="quiet"),
            button(tr("Tick none"), lambda: self._tick_all(False), look="quiet"),
        )
        parts = (captioned(tr("Name"), self._name), heading, (self._list, 1), captioned(tr("House rules"), self._rules))
        answers = ((tr("Export…"), self._export),)
        super().__init__(context.parent.window(), tr("Export a pack"), *parts, answers=answers, width=560, height=520)

    def _name_typed(self, name: str) -> None:
        if earlier := next((each for each in self._earlier if folded(each.name) == folded(name)), None):
            self._start_from(earlier)

    def _start_from(self, earlier: Export) -> None:
        self._tick(held_by(earlier, self._source, self._entries))
        self._offer_rules(earlier)
        self._hint.setText(tr("What {pack} held last time is ticked.", pack=earlier.name))

    def _offer_rules(self, earlier: Export | None) -> None:
        """The first that is offered is the one chosen."""
        offered: list[tuple[str, _Rules]] = [(tr("The pack's house rules"), self._source.house_rules)]
        if earlier:
            offered.append((tr("The same house rules as last time"), earlier.rules))
        if not self._is_named and (document := self._context.document):
            rules = packs.house_rules_of(document, self._context.session.scene())
            offered.append((tr("The house rules of {name}", name=document.title), rules))
        offered = [(label, rules) for label, rules in offered if rules]
        had_none = earlier and not earlier.rules and not self._is_named
        offered.insert(0 if had_none else len(offered), (tr("No house rules"), {}))
        self._rule_sets = [rules for _, rules in offered]
        self._rules.set_options((label, place) for place, (label, _) in enumerate(offered))
        self._rules.set_value(0)

    def _tick(self, ticks: Iterable[bool]) -> None:
        for place, ticked in enumerate(ticks):
            self._list.item(place).setCheckState(Qt.CheckState.Checked if ticked else Qt.CheckState.Unchecked)

    def _tick_all(self, ticked: bool) -> None:
        self._tick([ticked] * len(self._entries))

    def _export(self) -> None:
        states = (self._list.item(place).checkState() for place in range(self._list.count()))
        entries = [each for each, state in zip(self._entries, states, strict=True) if state == Qt.CheckState.Checked]
        rules = self._rule_sets[self._rules.value()]
        name = self._name.text().strip()
        source = self._source
        desk = self._context.desk
        pack = packs.to_share(desk.session.scene(), source, name, entries, rules)

        def write(path: Path) -> None:
            write_whole(path, write_pack(pack))
            desk.run_or_refuse(packs.note_export(source, name, entries, rules))

        Exporter(desk, self._context.parent).save(tr("Export a pack"), file_name(pack.title, SUFFIX), write)
