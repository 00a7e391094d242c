"""The menu bar and the other menus, made from the table of commands."""

from collections.abc import Mapping
from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, QPoint, Signal
from PySide6.QtGui import QAction, QActionGroup, QKeySequence
from PySide6.QtWidgets import QMainWindow, QMenu

from gritdesk import preferences
from gritdesk.library import history
from gritdesk.library.database import Database
from gritdesk_rules.text.language import tr
from gritdesk_ui.commands import table
from gritdesk_ui.commands.table import COMMANDS, Command, Menu
from gritdesk_ui.widgets.text import as_tip, no_mnemonic
from gritdesk_ui.window.appearance import (
    TEXT_SIZES,
    THEMES,
    chosen_language,
    chosen_text_size,
    chosen_theme,
    language_options,
)

if TYPE_CHECKING:
    from gritdesk_rules.model.documents import Document

MOST_TABS = 9
_LANGUAGE = "language"


class Menus(QObject):
    triggered = Signal(str, str)  # a command, and its document's id if that is not the open one
    tab_wanted = Signal(int)
    appearance_changed = Signal()
    language_changed = Signal()

    def __init__(self, window: QMainWindow, database: Database) -> None:
        super().__init__(window)
        self._window = window
        self._database = database
        self.by_command: dict[Command, QAction] = {}
        self.choices: list[QAction] = []
        self._reasons: dict[Command, str] = {}
        self._standing: object = ()
        titles = (tr("&File"), tr("&Edit"), tr("&Play"), tr("&View"), tr("&Help"))
        self._menus = [window.menuBar().addMenu(title) for title in titles]

    def fill(self) -> None:
        """The bar is painted with its titles alone, so that the library need not wait for the rest."""
        if self.by_command:
            return
        file, edit, play, view, help = self._menus
        self._fill_menu(file, table.FILE_MENU)
        self._fill_menu(edit, table.EDIT_MENU)
        self._fill_menu(play, table.PLAY_MENU)
        self._fill_menu(view, table.VIEW_MENU)
        self._fill_menu(help, table.HELP_MENU)
        self._add_view_options(view)
        self.undo = self.by_command[Command.UNDO]
        self.redo = self.by_command[Command.REDO]
        self.by_command[Command.QUIT].setMenuRole(QAction.MenuRole.QuitRole)
        self.by_command[Command.ABOUT].setMenuRole(QAction.MenuRole.AboutRole)
        self.show_state(None, history.next_undo(self._database), history.next_redo(self._database))

    @property
    def actions(self) -> list[QAction]:
        return [*self.by_command.values(), *self.choices]

    def show_state(self, document: "Document | None", undo: history.Step | None, redo: history.Step | None) -> None:
        self.undo.setText(tr("&Undo {step}", step=no_mnemonic(undo.label)) if undo else COMMANDS[Command.UNDO].label)
        self.redo.setText(tr("&Redo {step}", step=no_mnemonic(redo.label)) if redo else COMMANDS[Command.REDO].label)
        # A command's reason follows from these alone. `getattr` is slow on a model that lacks the field.
        standing = document and (document.kind, document.binned, vars(document).get("retired"))
        if standing == self._standing:
            return
        self._standing = standing
        for command, action in self.by_command.items():
            if (reason := COMMANDS[command].why_not(document)) != self._reasons.get(command, ""):
                self._reasons[command] = reason
                action.setEnabled(not reason)
                action.setToolTip(as_tip(reason))

    def pop_up(self, groups: Menu, place: QPoint, document: "Document | None" = None) -> None:
        """With only those commands that can act on the document."""
        menu = QMenu(self._window)
        menu.aboutToHide.connect(menu.deleteLater)
        for group in groups:
            menu.addSeparator()
            for command in (each for each in group if not COMMANDS[each].why_not(document)):
                menu.addAction(
                    COMMANDS[command].label, partial(self._trigger, command, document.id if document else "")
                )
        menu.popup(place)

    def _trigger(self, command: Command, identity: str = "") -> None:
        self.triggered.emit(command, identity)

    def _fill_menu(self, menu: QMenu, groups: Menu) -> None:
        menu.setToolTipsVisible(True)
        for group in groups:
            menu.addSeparator()
            for command in group:
                action = self.by_command[command] = menu.addAction(COMMANDS[command].label)
                action.setShortcuts([QKeySequence(each) for each in COMMANDS[command].shortcuts])
                action.setData(command.value)
        menu.triggered.connect(self._run)

    def _run(self, action: QAction) -> None:
        if action.data() in COMMANDS:
            self._trigger(action.data())

    def _add_view_options(self, menu: QMenu) -> None:
        self._tabs = menu.addMenu(tr("Ta&b"))
        for number in range(1, MOST_TABS + 1):
            self._tabs.addAction(tr("Tab &{number}", number=number)).setShortcut(QKeySequence(f"Ctrl+{number}"))
        self._tabs.triggered.connect(self._choose_tab)
        menu.addSeparator()
        self._add_choices(menu.addMenu(tr("&Theme")), "theme", THEMES, chosen_theme())
        self._add_choices(menu.addMenu(tr("Text &size")), "text_size", TEXT_SIZES, chosen_text_size())
        self._add_choices(menu.addMenu(tr("Lan&guage")), _LANGUAGE, language_options(), chosen_language())

    def _choose_tab(self, action: QAction) -> None:
        self.tab_wanted.emit(self._tabs.actions().index(action))

    def _add_choices(self, menu: QMenu, preference: str, options: Mapping[str, str], chosen: str) -> None:
        group = QActionGroup(menu)
        group.setObjectName(preference)
        group.triggered.connect(self._choose)
        for value, text in options.items():
            action = group.addAction(menu.addAction(text))
            action.setCheckable(True)
            action.setChecked(value == chosen)
            action.setData(value)
            self.choices.append(action)

    def _choose(self, action: QAction) -> None:
        preference = action.actionGroup().objectName()
        preferences.write(preference, action.data())
        if preference == _LANGUAGE:
            self.language_changed.emit()
        else:
            self.appearance_changed.emit()
