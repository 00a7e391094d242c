"""The window. All that needs pydantic or the games is in the workspace, which loads after the first paint."""

import os
from contextlib import suppress
from functools import cached_property
from pathlib import Path
from threading import Thread
from typing import TYPE_CHECKING

from PySide6.QtCore import QByteArray, QSize, Qt, QTimer, Signal
from PySide6.QtGui import QCloseEvent, QDragEnterEvent, QDropEvent, QGuiApplication, QPaintEvent
from PySide6.QtWidgets import QMainWindow

from gritdesk.library.database import Database
from gritdesk_ui import preferences, theme
from gritdesk_ui.garbage import spare_what_is_loaded
from gritdesk_ui.widgets.focus import finish_typing, move_focus
from gritdesk_ui.widgets.layout import holder, row, screen_room
from gritdesk_ui.window.appearance import apply_appearance
from gritdesk_ui.window.library_panel import LibraryPanel
from gritdesk_ui.window.menus import Menus
from gritdesk_ui.window.welcome import welcome_view

if TYPE_CHECKING:
    from gritdesk_ui.window.workspace import Workspace


def _load_the_rules() -> None:
    """On a thread, while the library is already in use. It touches no Qt object."""
    from gritdesk.files.pack_file import bundled_packs
    from gritdesk.library.managing import all_samples
    from gritdesk_rules.registry import games

    bundled_packs()
    all_samples(games())  # building them makes pydantic build the models that a first click needs


class MainWindow(QMainWindow):
    damaged = Signal(str)
    _rules_loaded = Signal()

    def __init__(self, database: Database) -> None:
        super().__init__()
        theme.dress(self)
        self.database = database
        self._loader: Thread | None = None
        self.library = LibraryPanel(database)
        self.welcome = welcome_view(
            lambda: self.workspace.commands.new_character(),
            lambda: self.workspace.commands.add_samples(),
            lambda: self.workspace.importer.ask_for_files(),
        )
        self._row = row(self.library, (self.welcome, 1), gap=0)
        self._central = holder(self._row)
        self.setCentralWidget(self._central)
        self.menus = Menus(self)
        self.setWindowTitle("GritDesk")
        self.setAcceptDrops(True)
        self.resize(QSize(1280, 720).boundedTo(screen_room(self)))
        self.restoreGeometry(QByteArray.fromHex(preferences.read("geometry").encode()))
        self.library.chosen.connect(lambda identity: self.workspace.open(identity))
        self.library.view.delete_pressed.connect(lambda: self.workspace.commands.delete())
        QGuiApplication.styleHints().colorSchemeChanged.connect(self.restyle)

    @cached_property
    def workspace(self) -> "Workspace":
        from gritdesk_ui.window.workspace import Workspace

        self._row.removeWidget(self.welcome)
        workspace = Workspace(self)
        self._row.addWidget(workspace, 1)
        workspace.show()
        return workspace

    @property
    def loaded(self) -> bool:
        return "workspace" in vars(self)

    def start_when_painted(self, files: list[Path]) -> None:
        def load() -> None:
            try:
                _load_the_rules()
            finally:
                with suppress(RuntimeError):  # the window is gone already
                    self._rules_loaded.emit()

        self._files = files
        self._rules_loaded.connect(self._start_with_files)
        self._loader = Thread(target=load)

    def paintEvent(self, event: QPaintEvent) -> None:
        if self._loader:
            loader, self._loader = self._loader, None
            if os.environ.get("GRITDESK_TRACE_START"):  # for the start benchmark
                QTimer.singleShot(0, lambda: print("usable", flush=True))
            QTimer.singleShot(0, loader.start)

    def _start_with_files(self) -> None:
        self.start(self._files)
        spare_what_is_loaded()

    def receive(self, files: list[Path]) -> None:
        """From a later launch."""
        self.setWindowState(self.windowState() & ~Qt.WindowState.WindowMinimized)
        self.raise_()
        self.activateWindow()
        self.workspace.importer.bring_in(files)

    def start(self, files: list[Path]) -> None:
        """Open the files, or else what was open last time."""
        workspace = self.workspace
        if not workspace.identity:
            workspace.open(preferences.read("open"), preferences.read("tab"))
        workspace.importer.bring_in(files)

    def restyle(self) -> None:
        size = theme.px(100)
        apply_appearance()
        theme.dress(self)
        if size != theme.px(100):
            self.library.setFixedWidth(theme.px(216))
            self.library.view.doItemsLayout()
            self.workspace.rebuild()

    def focusNextPrevChild(self, forward: bool) -> bool:
        return move_focus(self._central, forward)

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        if any(url.isLocalFile() for url in event.mimeData().urls()):
            event.acceptProposedAction()

    def dropEvent(self, event: QDropEvent) -> None:
        self.workspace.importer.bring_in(
            [Path(url.toLocalFile()) for url in event.mimeData().urls() if url.isLocalFile()]
        )

    def closeEvent(self, event: QCloseEvent) -> None:
        finish_typing()
        preferences.write("geometry", bytes(self.saveGeometry().toHex().data()).decode())
        if self.loaded:
            self.workspace.remember()
            event.setAccepted(self.workspace.safety.may_close())
