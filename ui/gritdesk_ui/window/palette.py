"""Ctrl+K: finds any command, character, action of the open page or rule."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QAbstractButton, QHeaderView, QTreeWidget, QTreeWidgetItem, QWidget
from shiboken6 import isValid

from gritdesk.library import listing
from gritdesk_rules.text.language import tr
from gritdesk_ui import theme
from gritdesk_ui.commands.context import Context
from gritdesk_ui.commands.help import native_keys
from gritdesk_ui.commands.table import COMMANDS, Command
from gritdesk_ui.widgets.accessibility.speech import announce
from gritdesk_ui.widgets.accessibility.tab_order import bring_focus, every_control
from gritdesk_ui.widgets.dialog import Dialog
from gritdesk_ui.widgets.inputs.controls import line_edit
from gritdesk_ui.window.document_view import DocumentView

_MOST_FOUND = 40


@dataclass(frozen=True)
class Finding:
    title: str
    note: str
    act: Callable[[], object]
    reason: str = ""  # why it cannot be done now

    def rank(self, words: list[str]) -> int | None:
        """Lower is better, and None is no match."""
        title = listing.searchable(self.title)
        if not all(word in f"{title} {listing.searchable(self.note)}" for word in words):
            return None
        if self.reason:
            return 4
        if title.startswith(" ".join(words)):
            return 0
        if all(any(each.startswith(word) for each in title.split()) for word in words):
            return 1
        return 2 if all(word in title for word in words) else 3


class Palette(Dialog):
    command_wanted = Signal(str)

    def __init__(self, context: Context, view: DocumentView | None) -> None:
        self._context = context
        self._view = view
        self._search = line_edit(
            tr("Find anything"), placeholder=tr("A command, a name, a button of this page or a rule")
        )
        self._list = QTreeWidget(columnCount=2)
        self._list.setRootIsDecorated(False)
        self._list.setHeaderHidden(True)
        self._list.setAccessibleName(tr("Found"))
        self._list.header().setSectionResizeMode(QHeaderView.ResizeMode.Stretch)
        parts = (self._search, (self._list, 1))
        super().__init__(context.parent.window(), tr("Find anything"), *parts, width=620, height=470)
        self._known = [*self._page_actions(), *self._commands(), *self._rules()]
        self._found: list[Finding] = []
        self._search.textChanged.connect(self._find)
        self._list.itemClicked.connect(self._choose)
        self._find()
        self._search.setFocus()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self._choose()
        elif event.key() in (Qt.Key.Key_Up, Qt.Key.Key_Down):
            self._select(self._place() + (1 if event.key() == Qt.Key.Key_Down else -1))
        else:
            super().keyPressEvent(event)

    def _page_actions(self) -> Iterator[Finding]:
        controls = every_control(self._view) if self._view else ()
        for control in sorted(controls, key=lambda each: each.property("look") != "primary"):
            reason = "" if control.isEnabled() else control.property("tip") or tr("That cannot be done now.")
            yield Finding(control.accessibleName(), tr("On this page"), partial(_use, control), reason)

    def _commands(self) -> Iterator[Finding]:
        for command, declared in COMMANDS.items():
            if command != Command.PALETTE:
                note = native_keys(declared.shortcuts[0]) if declared.shortcuts else tr("Command")
                run = partial(self.command_wanted.emit, command)
                yield Finding(declared.title, note, run, declared.why_not(self._context.document))

    def _rules(self) -> Iterator[Finding]:
        if not (self._view and (document := self._context.document)):
            return
        for game in self._context.session.scene().games_of(document):
            for rule in game.rules:
                show = partial(self._view.show_rule, rule.key)
                yield Finding(rule.label, tr("Rule: {group}", group=rule.group), show)

    def _documents(self) -> Iterator[Finding]:
        for each in listing.find_rows(self._context.session.database, self._search.text(), limit=_MOST_FOUND):
            yield Finding(each.name, each.summary, partial(self._context.desk.reveal_wanted.emit, each.id, ""))

    def _find(self) -> None:
        words = listing.searchable(self._search.text()).split()
        ranked = [(rank, each) for each in (*self._known, *self._documents()) if (rank := each.rank(words)) is not None]
        self._found = [each for _, each in sorted(ranked, key=lambda pair: pair[0])][:_MOST_FOUND]
        self._list.clear()
        for each in self._found:
            item = QTreeWidgetItem(self._list, [each.title, each.reason or each.note])
            item.setForeground(0, theme.colour("muted" if each.reason else "text"))
            item.setForeground(1, theme.colour("muted"))
        self.reason.setText("" if self._found else tr("Nothing matches that search."))
        self._select(0)

    def _place(self) -> int:
        return self._list.currentIndex().row()

    def _select(self, place: int) -> None:
        if item := self._list.topLevelItem(place):
            self._list.setCurrentItem(item)
            announce(self._search, f"{item.text(0)}, {item.text(1)}")

    def _choose(self) -> None:
        if not self._found:
            return
        finding = self._found[self._place()]
        if finding.reason:
            self.refuse(finding.reason)
        else:
            self.accept()
            self._context.parent.activateWindow()
            finding.act()


def _use(control: QWidget) -> None:
    if isValid(control):
        bring_focus(control)
        if isinstance(control, QAbstractButton):
            control.click()
