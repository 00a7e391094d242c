"""The middle of a window: the open document, its prompts and messages, and the log."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtCore import QEvent, QObject, Qt, Signal
from PySide6.QtGui import QKeyEvent, QKeySequence, QResizeEvent
from PySide6.QtWidgets import QAbstractButton, QApplication, QSizePolicy, QWidget
from shiboken6 import isValid

from gritdesk import preferences
from gritdesk.library import history
from gritdesk_rules.model.documents import Document, Pack
from gritdesk_rules.model.errors import Refusal
from gritdesk_rules.model.stats_cache import forget_stats
from gritdesk_rules.text.language import tr
from gritdesk_ui import theme
from gritdesk_ui.binding.action_runner import ActionRunner
from gritdesk_ui.binding.open_library import OpenLibrary
from gritdesk_ui.commands.context import Context
from gritdesk_ui.commands.table import COMMANDS, Command
from gritdesk_ui.garbage import note_closed_page
from gritdesk_ui.widgets.accessibility.tab_order import bring_focus, finish_typing
from gritdesk_ui.widgets.layout import column, discard, finish_layout, row
from gritdesk_ui.widgets.pane import Pane
from gritdesk_ui.widgets.reason_bubble import hide_reason, show_reason
from gritdesk_ui.widgets.trackers.pool_bar import PoolBar
from gritdesk_ui.widgets.usual import Usual, controls_for
from gritdesk_ui.window.document_view import DocumentView
from gritdesk_ui.window.log_panel import LogPanel
from gritdesk_ui.window.notices import Banner, StatusLine, TroubleBanner
from gritdesk_ui.window.prompt_bar import PromptBar
from gritdesk_ui.window.veil import Veil

_PAGE_PLACE = 2  # under the two banners


class Workspace(QWidget):
    document_shown = Signal(str)  # its id, or nothing
    revealing = Signal()  # what is opened next may not be in the library's list as that is filtered
    state_changed = Signal()
    command_wanted = Signal(str)

    def __init__(self, open_library: OpenLibrary, parent: QWidget) -> None:
        super().__init__(parent)
        self.desk = desk = ActionRunner(open_library, self)
        self.view: DocumentView | None = None
        self.banner = Banner()
        self.status = StatusLine(desk)
        # In a pane, an offer that comes or goes lays out the status line alone, and not the whole window.
        self._status_pane = Pane(self.status)
        self._status_pane.set_whole(True)
        self._status_pane.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Fixed)
        self.veil = Veil(self)
        self.prompt = PromptBar(desk, self)
        self.veil.clicked.connect(self.prompt.insist)
        self.log = LogPanel(desk)
        self.next_steps: tuple[history.Step | None, history.Step | None] = (None, None)  # to undo, and to redo
        self._asking = False
        self._welcome: QWidget | None = None
        self._focus_before_prompt: QWidget | None = None
        trouble = TroubleBanner(desk, partial(self.run, Command.EXPORT_LIBRARY))
        self._middle = column(trouble, self.banner, self.log.latest, self._status_pane, gap=0)
        self._row = row((self._middle, 1), self.log, gap=0)
        self.setLayout(self._row)
        trouble.refresh()
        self._own_commands: dict[Command, Callable[[], object]] = {
            Command.UNDO: desk.undo,
            Command.REDO: desk.redo,
            Command.PALETTE: self._show_palette,
            Command.TOGGLE_LOG: self.log.toggle,
            Command.OFFERS: self.status.offers.take_focus,
            Command.FREE_ROLL: self.log.focus_roller,
            Command.SWITCH_DICE: self.log.switch_dice,
            **{Command(action): partial(self._do_usual, action) for action in Usual},
        }
        desk.changed.connect(self._changed)
        desk.pending_changed.connect(self._show_pending)
        desk.announced.connect(self.banner.say)
        desk.open_wanted.connect(self.open)
        desk.reveal_wanted.connect(self.reveal)
        desk.rename_wanted.connect(self._rename)
        desk.close_wanted.connect(self._close)
        desk.sending_wanted.connect(self._send_to_players)
        if isinstance(application := QApplication.instance(), QApplication):
            application.focusChanged.connect(self._focus_changed)
        self._show_document(None)

    @property
    def identity(self) -> str:
        return self.view.identity if self.view else ""

    @property
    def document(self) -> Document | None:
        return self.desk.session.store.find(self.identity) if self.view else None

    def context(self, identity: str = "") -> Context:
        return Context(self.desk, self, identity or self.identity)

    def run(self, command: Command, identity: str = "") -> None:
        if own := self._own_commands.get(command):
            own()
            return
        from gritdesk_ui.commands.handlers import HANDLERS  # it loads every dialog, and printing

        try:
            HANDLERS[command](self.context(identity))
        except Refusal as refusal:
            self.banner.say(str(refusal), "bad")

    def _send_to_players(self, identity: str) -> None:
        self.run(Command.SEND_TO_PLAYERS, identity)

    def bring_in(self, paths: list[Path]) -> None:
        if paths:
            from gritdesk_ui.commands.importing import bring_in

            bring_in(self.context(), paths)

    def show_while_empty(self, welcome: QWidget) -> None:
        self._welcome = welcome
        self._middle.insertWidget(_PAGE_PLACE, welcome, 1)

    def open(self, identity: str, tab: str = "") -> None:
        if identity == self.identity:
            if self.view:
                self.view.show_tab(tab)
            return
        finish_typing()
        self.desk.cancel()
        try:
            document = self.desk.session.store.load(identity)
        except Refusal as refusal:
            offer = (tr("Earlier versions…"), partial(self.run, Command.VERSIONS, identity))
            self.banner.say(str(refusal), "bad", offer)
            document = None
        self._show_document(None if isinstance(document, Pack) else document, tab)

    def reveal(self, identity: str, tab: str = "") -> None:
        self.revealing.emit()
        self.open(identity, tab)
        self.show_tab(tab)

    def show_tab(self, tab: str | int) -> None:
        """For a command, which also brings the keyboard there."""
        if self.view:
            self.view.show_tab(tab)
            self.view.take_focus()

    def shows_any(self, identities: list[str]) -> bool:
        """A party shows its members, too."""
        document = self.document
        members = self.desk.session.scene().members(document) if document else ()
        return self.identity in identities or any(each.id in identities for each in members)

    def rebuild(self) -> None:
        self.log.suit(self.width())
        self._show_document(self.document, self.view.tab if self.view else "")

    def remember(self) -> None:
        preferences.write("open", self.identity)
        preferences.write("tab", str(self.view.tab) if self.view else "")

    def _rename(self, identity: str) -> None:
        self.open(identity)
        if self.view:
            self.view.start_renaming()

    def _close(self, identity: str) -> None:
        if identity == self.identity:
            self.open("")

    def _show_palette(self) -> None:
        from gritdesk_ui.window.palette import Palette

        palette = Palette(self.context(), self.view)
        palette.command_wanted.connect(self.command_wanted)
        palette.open()

    def _do_usual(self, action: Usual) -> None:
        if self.desk.pending:
            self.prompt.insist()
        if not self.view or self.desk.pending:
            return
        if not controls_for(action, self.view):
            self.view.show_table_tab()
        controls = controls_for(action, self.view)
        usable = [each for each in controls if each.isEnabled()]
        if not controls:
            self.desk.told.emit(tr("This page has nothing for that shortcut to do."), "muted")
        elif not usable:
            show_reason(controls[0], controls[0].property("tip") or tr("That cannot be done now."))
        elif isinstance(usable[0], PoolBar) and action == Usual.TAKE_DAMAGE:
            usable[0].start_typing("−")
        elif isinstance(usable[0], QAbstractButton) and (len(controls) == 1 or action == Usual.ROLL):
            usable[0].click()
        else:
            usable[0].clearFocus()  # so that a field selects its text, even if the keyboard is there already
            bring_focus(usable[0], Qt.FocusReason.ShortcutFocusReason)

    def _show_document(self, document: Document | None, tab: str = "") -> None:
        self.desk.cancel()
        self.desk.withdraw_offers()
        if self.view:
            self._middle.removeWidget(self.view)
            discard(self.view)
            note_closed_page()
            forget_stats()
        self.view = DocumentView(self.desk, document, tab, self) if document else None
        if self._welcome:
            self._welcome.setVisible(not document)
        if self.view:
            self.view.tab_shown.connect(self._tab_shown)
            self._tab_shown(self.view.tab)
            self._middle.insertWidget(_PAGE_PLACE, self.view, 1)
            self.view.show()
        hide_reason(self.window())
        self.log.follow(self.identity)
        self._show_state()
        finish_layout()
        self.document_shown.emit(self.identity)

    def _tab_shown(self, tab: str) -> None:
        self.desk.withdraw_offers()
        if self.view:
            self.log.give_way(theme.px(self.view.offered.needs), self.view.offered.is_sheet)
        self.desk.cancel()  # its question would be about a page that is out of sight

    def _changed(self, identities: set[str]) -> None:
        hide_reason(self.window())
        document = self.document
        if self.view and not self.view.can_show(document):
            self._show_document(document, self.view.tab)
        elif self.view:
            self.view.refresh()
        if self.view:
            self.log.refresh()
        self._show_state()

    def _show_state(self) -> None:
        database = self.desk.session.database
        self.next_steps = history.next_undo(database), history.next_redo(database)
        self.status.refresh(self.identity, *self.next_steps)
        self.state_changed.emit()

    def _show_pending(self) -> None:
        """The sheet rests while it waits, so that the inputs of the roll cannot change under it."""
        if self.desk.pending:
            self._focus_before_prompt = self._focus_before_prompt or QApplication.focusWidget()
        if self.view:
            self.view.set_resting(self.desk.pending is not None)
        if self._asking and not self.desk.pending:
            self._give_focus_back()
        self._asking = self.desk.pending is not None
        self.log.refresh()
        self._place_prompt()
        self.prompt.refresh()

    def _give_focus_back(self) -> None:
        before = self._focus_before_prompt
        self._focus_before_prompt = None
        if before and isValid(before):
            before.setFocus()
        elif self.view:
            self.view.take_focus()

    def _place_prompt(self) -> None:
        self.veil.cover(self.view.page if self.view and self.desk.pending else None)
        if self.desk.pending:
            self.veil.raise_()
            self.prompt.raise_()
            self._row.activate()
            self.prompt.stand_on((self.log.latest if self.log.latest.isVisible() else self._status_pane).geometry())

    def _focus_changed(self, old: QWidget | None, new: QWidget | None) -> None:
        if new and self.isAncestorOf(new) and (new.inherits("QLineEdit") or new.inherits("QPlainTextEdit")):
            new.installEventFilter(self)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.log.suit(self.width())
        self._place_prompt()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        """A field would take these keys for itself. It keeps undo only while it holds typing that is not stored."""
        if event.type() != QEvent.Type.ShortcutOverride or not isinstance(event, QKeyEvent):
            return False
        keys = QKeySequence(event.keyCombination()).toString()
        if keys in (*COMMANDS[Command.UNDO].shortcuts, *COMMANDS[Command.REDO].shortcuts):
            return bool(watched.property("undoes_library") or not watched.property("modified"))
        return any(keys in each.shortcuts for each in COMMANDS.values())
