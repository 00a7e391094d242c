"""The window with the library's list, from which the others open."""

import os
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QByteArray, QPoint, QSize, QTimer, Signal
from PySide6.QtGui import QCloseEvent, QGuiApplication, QPaintEvent
from PySide6.QtWidgets import QApplication

from gritdesk import preferences
from gritdesk_rules.text.language import tr
from gritdesk_ui.binding.open_library import OpenLibrary
from gritdesk_ui.commands.table import DOCUMENT_MENU, NEW_MENU, Command
from gritdesk_ui.widgets.accessibility.tab_order import finish_typing
from gritdesk_ui.widgets.layout import screen_room
from gritdesk_ui.window.appearance import apply_appearance
from gritdesk_ui.window.desk_window import DeskWindow
from gritdesk_ui.window.library_panel import LibraryPanel
from gritdesk_ui.window.sheet_window import SheetWindow
from gritdesk_ui.window.welcome import Welcome

if TYPE_CHECKING:
    from gritdesk_ui.window.workspace import Workspace


class MainWindow(DeskWindow):
    first_painted = Signal()

    def __init__(self, open_library: OpenLibrary) -> None:
        super().__init__(open_library)
        self.sheet_windows: list[SheetWindow] = []
        self._painted = False
        self._giving_up = False
        self._last_listed: dict[str, object] = {}  # by id, as it was at its last change
        self.library = LibraryPanel(open_library.database)
        self.library.chosen.connect(self._open)
        self.library.delete_pressed.connect(self._move_to_bin)
        self.library.menu_wanted.connect(self._pop_up_for_document)
        self.library.new_wanted.connect(self._pop_up_new)
        self.welcome = Welcome()
        self.welcome.command_wanted.connect(self.run)
        self._row.addWidget(self.library)
        self._row.addWidget(self.welcome, 1)
        self._serve(self)
        self.resize(QSize(1280, 720).boundedTo(screen_room(self)))
        self.restoreGeometry(QByteArray.fromHex(preferences.read("geometry").encode()))
        open_library.changed.connect(self._refresh_library)
        open_library.relisted.connect(self.library.refresh)
        open_library.noticed.connect(self._notice)
        QGuiApplication.styleHints().colorSchemeChanged.connect(self._restyle_all)

    def start(self, files: list[Path]) -> None:
        """Open the files, or else what was open last time."""
        if not self.workspace.identity:
            self.workspace.open(preferences.read("open"), preferences.read("tab"))
        self.open_library.start_watching()
        self.workspace.bring_in(files)

    def receive(self, files: list[Path]) -> None:
        """From a later launch."""
        self.come_forward()
        self.workspace.bring_in(files)

    def take_in(self, workspace: "Workspace") -> None:
        self._row.removeWidget(self.welcome)
        workspace.show_while_empty(self.welcome)
        workspace.document_shown.connect(self.library.mark)
        workspace.revealing.connect(self.library.reveal)
        super().take_in(workspace)

    def close_sheet_windows(self) -> None:
        for window in list(self.sheet_windows):
            window.close()

    def restyle(self) -> None:
        super().restyle()
        self.library.restyle()

    def _serve(self, window: DeskWindow) -> None:
        """What any window leaves to this one."""
        window.own_commands |= {
            Command.QUIT: self.close,
            Command.FIND: self._start_search,
            Command.TOGGLE_LIBRARY: self._toggle_library,
        }
        window.window_wanted.connect(self._open_in_new_window)
        window.stepped.connect(self._bring_into_sight)
        window.menus.appearance_changed.connect(self._restyle_all)

    def _open(self, identity: str) -> None:
        self._last_listed = {}  # in the order of last opened, it moves up at the next change
        self.workspace.open(identity)

    def _open_in_new_window(self, identity: str) -> None:
        window = next((each for each in self.sheet_windows if each.workspace.identity == identity), None)
        if not window:
            window = SheetWindow(self.open_library, identity)
            window.closed.connect(self._forget)
            self._serve(window)
            self.sheet_windows.append(window)
            window.show()
        window.come_forward()

    def _forget(self, window: SheetWindow) -> None:
        self.sheet_windows.remove(window)

    def _bring_into_sight(self, identities: list[str]) -> None:
        """Nothing is undone or redone out of sight."""
        windows = [each for each in (self, *self.sheet_windows) if each.loaded and not each.isMinimized()]
        if not any(window.workspace.shows_any(identities) for window in windows):
            self.workspace.open(identities[0])
            self.come_forward()

    def _move_to_bin(self) -> None:
        self.menus.by_command[Command.MOVE_TO_BIN].trigger()

    def _pop_up_new(self, place: QPoint) -> None:
        self.menus.pop_up(NEW_MENU, place)

    def _pop_up_for_document(self, identity: str, place: QPoint) -> None:
        if document := self.open_library.session.store.find(identity):
            self.menus.pop_up(DOCUMENT_MENU, place, document)

    def _refresh_library(self, identities: set[str]) -> None:
        """A blow or a roll changes nothing that the list shows, unless it is showing the results of a search."""
        listed = {each: self.open_library.session.store.listed(each) for each in identities}
        if self.library.search.text() or any(self._last_listed.get(key) != each for key, each in listed.items()):
            self.library.refresh()
        self._last_listed = {} if "" in identities else self._last_listed | listed

    def _start_search(self) -> None:
        self.come_forward()
        self.library.start_search()

    def _toggle_library(self) -> None:
        self.library.setHidden(self.library.isVisible())

    def _notice(self, text: str, tone: str) -> None:
        self.workspace.banner.say(text, tone)
        QApplication.alert(self)

    def _restyle_all(self) -> None:
        apply_appearance()
        for window in (self, *self.sheet_windows):
            window.restyle()

    def paintEvent(self, event: QPaintEvent) -> None:
        if not self._painted:
            self._painted = True
            QTimer.singleShot(0, self, self._tell_painted)

    def _tell_painted(self) -> None:
        if os.environ.get("GRITDESK_TRACE_START"):  # for the start benchmark
            print("usable", flush=True)
        self.finish_building()
        self.first_painted.emit()

    def closeEvent(self, event: QCloseEvent) -> None:
        finish_typing()
        preferences.write("geometry", bytes(self.saveGeometry().toHex().data()).decode())
        if self.loaded:
            self.workspace.remember()
        database = self.open_library.database
        if self._giving_up or not database.unstored or database.retry():
            self.close_sheet_windows()
        else:
            event.ignore()
            self._ask_before_losing(database.trouble)

    def _ask_before_losing(self, trouble: str) -> None:
        from gritdesk_ui.widgets.dialog import Dialog
        from gritdesk_ui.widgets.text import Paragraph

        text = tr("Some changes are not stored, because {trouble}. Export them, or they are lost.", trouble=trouble)
        export = self.menus.by_command[Command.EXPORT_LIBRARY].trigger
        answers = ((tr("Quit and lose them"), self._give_up), (tr("Export the library…"), export))
        Dialog(self, tr("Not stored yet"), Paragraph(text, "body", "text"), answers=answers).open()

    def _give_up(self) -> None:
        self._giving_up = True
        QTimer.singleShot(0, self, self.close)
