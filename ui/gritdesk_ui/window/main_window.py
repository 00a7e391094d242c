"""The window. All that needs pydantic or the games is in the workspace, which loads after the first paint."""

from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QByteArray
from PySide6.QtGui import QCloseEvent, QDragEnterEvent, QDropEvent, QGuiApplication
from PySide6.QtWidgets import QMainWindow

from gritdesk.library.database import Database
from gritdesk_ui import preferences, theme
from gritdesk_ui.widgets.focus import finish_typing, move_focus
from gritdesk_ui.widgets.layout import holder, row
from gritdesk_ui.window.appearance import apply_appearance
from gritdesk_ui.window.library_panel import LibraryPanel
from gritdesk_ui.window.menus import Menus
from gritdesk_ui.window.welcome import welcome_view

if TYPE_CHECKING:
    from gritdesk_ui.window.workspace import Workspace


class MainWindow(QMainWindow):
    def __init__(self, database: Database) -> None:
        super().__init__()
        self.database = database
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
        self.resize(1280, 720)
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

    def start(self, files: list[Path]) -> None:
        """Open the files, or else what was open last time."""
        workspace = self.workspace
        if not workspace.identity:
            workspace.open(preferences.read("open"), preferences.read("tab"))
        workspace.importer.bring_in(files)

    def restyle(self) -> None:
        size = theme.px(100)
        apply_appearance()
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
