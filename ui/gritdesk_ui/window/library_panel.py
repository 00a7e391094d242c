"""The list on the left. It needs neither pydantic nor the games, so it is usable first."""

import time
from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QPoint, QSize, Signal
from PySide6.QtGui import QActionGroup, QIcon
from PySide6.QtWidgets import QMenu, QPushButton

from gritdesk import preferences
from gritdesk.library import listing
from gritdesk.library.database import Database
from gritdesk.library.listing import LibrarySection, Order, View
from gritdesk_resources import FOLDER
from gritdesk_rules.text.language import tr
from gritdesk_ui import theme
from gritdesk_ui.widgets.emblem import emblem_pixmap
from gritdesk_ui.widgets.inputs.controls import button, line_edit
from gritdesk_ui.widgets.layout import STRETCH, Panel, column, row
from gritdesk_ui.widgets.text import Label, Paragraph, no_mnemonic, set_spoken_value
from gritdesk_ui.window.library_list import LibraryList

_WIDTH = 216
_ORDER = "library_order"  # a preference
_ORDERS = {Order.NAME: tr("By name"), Order.OPENED: tr("Last opened")}
_TITLES = {LibrarySection.IN_PLAY: tr("Library"), LibrarySection.RETIRED: tr("Retired"), LibrarySection.BIN: tr("Bin")}
_WHEN_EMPTY = {
    LibrarySection.IN_PLAY: tr("Nobody is here yet. Click New, or drop a .grit file."),
    LibrarySection.RETIRED: tr("Nobody has retired. To keep a character out of the way, choose Edit › Retire."),
    LibrarySection.BIN: tr("The bin is empty."),
}


class LibraryPanel(Panel):
    chosen = Signal(str)
    delete_pressed = Signal()
    menu_wanted = Signal(str, QPoint)  # a document's id, and a place on the screen
    new_wanted = Signal(QPoint)

    def __init__(self, database: Database) -> None:
        self._database = database
        self._open = ""
        self.search = line_edit(tr("Search the library"), placeholder=tr("Search names and notes"))
        self.view = LibraryList(database)
        self.model = self.view.rows
        self._title = Label(_TITLES[LibrarySection.IN_PLAY], "heading")
        self._hint = Paragraph(style="body")
        self._new = button(tr("+ New"), self._ask_for_new, look="primary", name=tr("New"))
        # Buttons with menus, since a menu costs nothing until it opens, and the games' names load after this paints.
        self._game = _menu_button(tr("Show one game"), self._ask_for_game)
        self._order = _menu_button(tr("Sort the library"), self._ask_for_order)
        self._places = {
            LibrarySection.RETIRED: self._place_button(LibrarySection.RETIRED, tr("Characters whose story is over.")),
            LibrarySection.BIN: self._place_button(LibrarySection.BIN, tr("What you delete waits here.")),
        }
        top = column(self.search, row(self._game, STRETCH, self._order, gap=0), gap=2)
        parts = (row(self._title, STRETCH, self._new), top, self._hint, (self.view, 1))
        super().__init__(column(*parts, row(*self._places.values(), STRETCH)), "side")
        self.setFixedWidth(theme.px(_WIDTH))
        self.view.selectionModel().selectionChanged.connect(self._selected)
        self.view.delete_pressed.connect(self.delete_pressed)
        self.view.fold_wanted.connect(self._fold)
        self.view.customContextMenuRequested.connect(self._ask_for_menu)
        self.search.textChanged.connect(self._search)
        self.search.returnPressed.connect(self._open_first)
        self._show_game("", tr("All games"))
        self._show(View(order=Order.OPENED if preferences.read(_ORDER) == Order.OPENED else Order.NAME))

    def refresh(self) -> None:
        position = self.view.verticalScrollBar().value()
        if self.model.reload(len(self.model.rows) + 1):
            self.view.doItemsLayout()
            self.view.select(self._open)
            self.view.verticalScrollBar().setValue(position)
        self._explain_emptiness()

    def start_search(self) -> None:
        self.show()
        self.search.setFocus()
        self.search.selectAll()

    def mark(self, identity: str) -> None:
        """Show which one is open. In the order of last opened, it moves up at the next change, not under the mouse."""
        self._open = identity
        if identity:
            listing.mark_opened(self._database, identity, time.time())
            party = listing.party_of(self._database, identity)
            if party and any(each.id == party and each.folded for each in self.model.rows):
                self._fold(party, False)
        self.view.select(identity)

    def reveal(self) -> None:
        """Drop the filters, so that whatever is opened next is in the list."""
        self.search.clear()
        self._show_game("", tr("All games"))
        self._show(View(order=self.model.wanted.order))

    def restyle(self) -> None:
        self.setFixedWidth(theme.px(_WIDTH))
        self.view.doItemsLayout()

    def _show(self, wanted: View) -> None:
        self.model.wanted = wanted
        self._title.setText(_TITLES[wanted.place])
        self._order.setText(_ORDERS[wanted.order])
        set_spoken_value(self._order, _ORDERS[wanted.order])
        for place, each in self._places.items():
            each.setChecked(place is wanted.place)
        self.model.reload()
        self.view.select(self._open)
        self._explain_emptiness()

    def _show_game(self, game: str, name: str) -> None:
        self._game.setText(no_mnemonic(name, 11))
        set_spoken_value(self._game, name)

    def _place_button(self, place: LibrarySection, tip: str) -> QPushButton:
        made = button(_TITLES[place], partial(self._toggle_place, place), tip=tip)
        made.setCheckable(True)
        return made

    def _toggle_place(self, place: LibrarySection) -> None:
        self._show(
            self.model.wanted._replace(place=LibrarySection.IN_PLAY if place is self.model.wanted.place else place)
        )

    def _search(self, text: str) -> None:
        if text:
            self.search.setClearButtonEnabled(True)  # slow, so not before it is needed
        self._show(self.model.wanted._replace(search=text))

    def _ask_for_game(self) -> None:
        from gritdesk_rules.games.registry import games

        menu, choices = self._menu()
        for game, name in {"": tr("All games"), **{each.id: each.name for each in games().values()}}.items():
            action = choices.addAction(menu.addAction(no_mnemonic(name), partial(self._choose_game, game, name)))
            action.setIcon(QIcon(emblem_pixmap(game, theme.px(16), self.devicePixelRatioF())))
            action.setCheckable(True)
            action.setChecked(game == self.model.wanted.game)
        menu.popup(_below(self._game))

    def _choose_game(self, game: str, name: str) -> None:
        self._show_game(game, name)
        self._show(self.model.wanted._replace(game=game))

    def _ask_for_order(self) -> None:
        menu, choices = self._menu()
        for order, label in _ORDERS.items():
            action = choices.addAction(menu.addAction(label, partial(self._choose_order, order)))
            action.setCheckable(True)
            action.setChecked(order is self.model.wanted.order)
        menu.popup(_below(self._order))

    def _choose_order(self, order: Order) -> None:
        preferences.write(_ORDER, order.value)
        self._show(self.model.wanted._replace(order=order))

    def _menu(self) -> tuple[QMenu, QActionGroup]:
        menu = QMenu(self)
        menu.aboutToHide.connect(menu.deleteLater)
        return menu, QActionGroup(menu)

    def _fold(self, party: str, folded: bool) -> None:
        listing.fold(self._database, party, folded)
        self.refresh()

    def _open_first(self) -> None:
        self.view.setCurrentIndex(self.model.index(0))

    def _ask_for_new(self) -> None:
        self.new_wanted.emit(_below(self._new))

    def _ask_for_menu(self, place: QPoint) -> None:
        under = self.view.row_at(self.view.indexAt(place))
        self.menu_wanted.emit(under.id if under else self._open, self.view.viewport().mapToGlobal(place))

    def _selected(self) -> None:
        for index in self.view.selectedIndexes():
            if (identity := self.model.rows[index.row()].id) != self._open:
                self._open = identity
                self.chosen.emit(identity)

    def _explain_emptiness(self) -> None:
        wanted = self.model.wanted
        if self.model.rows:
            hint = ""
        elif wanted.search.strip():
            hint = tr("Nothing matches that search.")
        else:
            hint = tr("Nobody here plays that game.") if wanted.game else _WHEN_EMPTY[wanted.place]
        if hint != self._hint.text():
            self._hint.setText(hint)


def _menu_button(name: str, clicked: Callable[[], None]) -> QPushButton:
    made = button("", clicked, look="quiet", name=name, tip=name)
    made.setIcon(QIcon(str(FOLDER / "art" / "chevron.svg")))
    made.setIconSize(QSize(theme.px(10), theme.px(10)))
    return made


def _below(control: QPushButton) -> QPoint:
    return control.mapToGlobal(control.rect().bottomLeft())
