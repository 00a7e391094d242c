"""What the main window and a sheet's own window share: the menus, a workspace, and files dropped on it."""

from collections.abc import Callable
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import Signal
from PySide6.QtGui import QDragEnterEvent, QDropEvent
from PySide6.QtWidgets import QMainWindow

from gritdesk.language import catalogue_of, language_in_use, languages
from gritdesk_rules.text.language import shown, term, tr
from gritdesk_ui import theme
from gritdesk_ui.binding.open_library import OpenLibrary
from gritdesk_ui.commands.paste_key import PasteKey
from gritdesk_ui.commands.table import Command
from gritdesk_ui.widgets.accessibility.tab_order import finish_typing, move_focus
from gritdesk_ui.widgets.layout import holder, row
from gritdesk_ui.window.appearance import chosen_language
from gritdesk_ui.window.menus import Menus

if TYPE_CHECKING:
    from gritdesk_ui.window.workspace import Workspace


class DeskWindow(QMainWindow):
    """All that needs pydantic or the games is in the workspace, which is made when it is first used."""

    window_wanted = Signal(str)  # for the document with this id
    stepped = Signal(list)  # see `ActionRunner.stepped`

    def __init__(self, open_library: OpenLibrary) -> None:
        super().__init__()
        theme.dress(self)
        self.open_library = open_library
        self.own_commands: dict[Command, Callable[[], object]] = {Command.CLOSE_WINDOW: self.close}
        self._row = row(gap=0)
        self._central = holder(self._row)
        self.setCentralWidget(self._central)
        self.menus = Menus(self, open_library.database)
        self.menus.triggered.connect(self.run)
        self.menus.tab_wanted.connect(self._show_tab)
        self.menus.language_changed.connect(self._explain_language)
        self.setWindowTitle("GritDesk")
        self.setAcceptDrops(True)
        PasteKey(self).code_pasted.connect(self._paste_code)

    @cached_property
    def workspace(self) -> "Workspace":
        from gritdesk_ui.window.workspace import Workspace

        self.finish_building()
        workspace = Workspace(self.open_library, self._central)
        self.take_in(workspace)
        return workspace

    @property
    def loaded(self) -> bool:
        return "workspace" in vars(self)

    def finish_building(self) -> None:
        """All that the first paint can do without."""
        from gritdesk_ui.widgets.accessibility.qt_interfaces import install_roles

        install_roles()
        self.menus.fill()

    def take_in(self, workspace: "Workspace") -> None:
        workspace.state_changed.connect(self._show_state)
        workspace.command_wanted.connect(self.run)
        workspace.desk.window_wanted.connect(self.window_wanted)
        workspace.desk.stepped.connect(self.stepped)
        self._row.addWidget(workspace, 1)
        workspace.show()

    def run(self, command: str, identity: str = "") -> None:
        """On the open document, unless another is named."""
        finish_typing()
        if own := self.own_commands.get(Command(command)):
            own()
        else:
            self.workspace.run(Command(command), identity)

    def restyle(self) -> None:
        theme.dress(self)
        if self.loaded:
            self.workspace.rebuild()

    def come_forward(self) -> None:
        if self.isMinimized():
            self.showNormal()
        self.raise_()
        self.activateWindow()

    def _explain_language(self) -> None:
        """Said in the new language, too, for someone who cannot read the present one."""
        text = term(
            "The language changes when GritDesk is next started. Translations from English are model-translated."
        )
        chosen = chosen_language()
        wordings = (shown(text), catalogue_of(chosen if chosen in languages() else language_in_use()).gettext(text))
        self.workspace.banner.say("\n".join(dict.fromkeys(wordings)))

    def _paste_code(self) -> None:
        self.run(Command.PASTE_CODE)

    def _show_tab(self, index: int) -> None:
        self.workspace.show_tab(index)

    def _show_state(self) -> None:
        document = self.workspace.document
        self.menus.show_state(document, *self.workspace.next_steps)
        title = tr("{name} – GritDesk", name=document.title) if document else "GritDesk"
        self.setWindowTitle(title.replace("[*]", "[*][*]"))

    def focusNextPrevChild(self, forward: bool) -> bool:
        return move_focus(self._central, forward)

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        if any(url.isLocalFile() for url in event.mimeData().urls()):
            event.acceptProposedAction()

    def dropEvent(self, event: QDropEvent) -> None:
        self.workspace.bring_in([Path(url.toLocalFile()) for url in event.mimeData().urls() if url.isLocalFile()])
