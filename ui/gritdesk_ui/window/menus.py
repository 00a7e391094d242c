"""The menu bar and its shortcuts."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtGui import QAction, QActionGroup, QCursor, QKeySequence
from PySide6.QtWidgets import QMenu

from gritdesk.library import history
from gritdesk_ui import preferences
from gritdesk_ui.widgets.focus import finish_typing
from gritdesk_ui.widgets.text import no_mnemonic
from gritdesk_ui.window.appearance import TEXT_SIZES, THEMES, chosen_text_size, chosen_theme

if TYPE_CHECKING:
    from gritdesk_ui.window.main_window import MainWindow


class Menus:
    def __init__(self, window: "MainWindow") -> None:
        self._window = window
        self._needing_document: list[QAction] = []
        self.actions: list[QAction] = []
        bar = window.menuBar()
        self._file_menu(bar.addMenu("&File"))
        self._edit_menu(bar.addMenu("&Edit"))
        self._view_menu(bar.addMenu("&View"))
        self._help_menu(bar.addMenu("&Help"))
        self.show_state(document_open=False)

    def show_state(self, document_open: bool) -> None:
        database = self._window.database
        for action, verb, step in (
            (self.undo, "&Undo", history.next_undo(database)),
            (self.redo, "&Redo", history.next_redo(database)),
        ):
            action.setText(f"{verb} {no_mnemonic(step.label)}" if step else verb)
        for action in self._needing_document:
            action.setEnabled(document_open)

    def _add(self, menu: QMenu, text: str, act: Callable[[], object], *keys: str, document: bool = False) -> QAction:
        action = menu.addAction(text)
        action.setShortcuts([QKeySequence(each) for each in keys])
        action.setData(text.replace("&", "").rstrip("…"))
        action.triggered.connect(lambda: finish_typing())
        action.triggered.connect(lambda: act())
        self.actions.append(action)
        if document:
            self._needing_document.append(action)
        return action

    def _file_menu(self, menu: QMenu) -> None:
        window, add = self._window, self._add
        new = QMenu(window)
        add(new, "New &character…", lambda: window.workspace.commands.new_character(), "Ctrl+N")
        add(new, "New &party", lambda: window.workspace.commands.new_party(), "Ctrl+Shift+N")
        add(new, "Add the &samples", lambda: window.workspace.commands.add_samples())
        menu.addActions(new.actions())
        corner = window.library.new_button
        corner.clicked.connect(lambda: new.popup(corner.mapToGlobal(corner.rect().bottomLeft())))
        menu.addSeparator()
        add(menu, "&Import…", lambda: window.workspace.importer.ask_for_files(), "Ctrl+O")
        export = add(menu, "&Export as .grit…", lambda: window.workspace.commands.export(), "Ctrl+E", document=True)
        add(menu, "Export the &log as Markdown…", lambda: window.workspace.commands.export_log(), document=True)
        add(menu, "Export the &whole library…", lambda: window.workspace.commands.export_library())
        menu.addSeparator()
        add(menu, "Pac&ks…", lambda: window.workspace.commands.packs(), "Ctrl+K")
        menu.addSeparator()
        add(menu, "&Blank sheet…", lambda: window.workspace.commands.blank_sheet())
        add(menu, "&Print…", lambda: window.workspace.show_tab("Print"), "Ctrl+P", document=True)
        menu.addSeparator()
        add(menu, "&Quit", window.close, "Ctrl+Q").setMenuRole(QAction.MenuRole.QuitRole)
        self._export = export

    def _edit_menu(self, menu: QMenu) -> None:
        window, add = self._window, self._add
        self.undo = add(menu, "&Undo", lambda: window.workspace.desk.undo(), "Ctrl+Z")
        self.redo = add(menu, "&Redo", lambda: window.workspace.desk.redo(), "Ctrl+Shift+Z", "Ctrl+Y")
        menu.addSeparator()
        add(menu, "&Find in the library", window.library.start_search, "Ctrl+F")
        menu.addSeparator()
        on_document = [
            add(menu, "Re&name", lambda: window.workspace.commands.rename(), "F2", document=True),
            add(menu, "&Duplicate", lambda: window.workspace.commands.duplicate(), "Ctrl+D", document=True),
            add(
                menu, "Earlier &versions…", lambda: window.workspace.commands.versions(), "Ctrl+Shift+H", document=True
            ),
            add(menu, "Move to the &bin", lambda: window.workspace.commands.delete(), document=True),
        ]
        context = QMenu(window)
        context.addActions([*on_document, self._export])
        window.library.view.customContextMenuRequested.connect(lambda: context.popup(QCursor.pos()))

    def _view_menu(self, menu: QMenu) -> None:
        window, add = self._window, self._add

        def show_tab(index: int) -> None:
            window.workspace.show_tab(index)

        tabs = menu.addMenu("Ta&b")
        for index in range(7):
            action = add(tabs, f"Tab &{index + 1}", partial(show_tab, index), f"Ctrl+{index + 1}", document=True)
            action.setData("")  # the list of shortcuts has one line for them all
        add(menu, "Show or hide the l&ibrary", lambda: window.library.setHidden(window.library.isVisible()), "Ctrl+B")
        add(menu, "Show or fold the &log", lambda: window.workspace.log.toggle(), "Ctrl+L")
        add(menu, "&Free roll", lambda: window.workspace.log.focus_roller(), "Ctrl+R", document=True)
        add(menu, "Switch between app &dice and my dice", lambda: window.workspace.log.switch_dice(), "Ctrl+T")
        menu.addSeparator()
        self._choices(menu.addMenu("&Theme"), "theme", THEMES, chosen_theme())
        self._choices(menu.addMenu("Text &size"), "text_size", TEXT_SIZES, chosen_text_size())

    def _choices(self, menu: QMenu, key: str, options: Mapping[str, str], chosen: str) -> None:
        def choose(value: str) -> None:
            preferences.write(key, value)
            self._window.restyle()

        group = QActionGroup(menu)
        for value, text in options.items():
            action = group.addAction(self._add(menu, text, partial(choose, value)))
            action.setCheckable(True)
            action.setChecked(value == chosen)

    def _help_menu(self, menu: QMenu) -> None:
        window, add = self._window, self._add
        add(menu, "Rules &manual", lambda: window.workspace.help.manual(), "F1")
        add(menu, "&Keyboard shortcuts", lambda: window.workspace.help.shortcuts(self.actions), "Ctrl+/")
        add(menu, "&About GritDesk", lambda: window.workspace.help.about()).setMenuRole(QAction.MenuRole.AboutRole)
