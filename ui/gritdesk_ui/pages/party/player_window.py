"""A window for a second screen. It is handed only a `PlayersView`, so it can show nothing else."""

from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QCloseEvent, QGuiApplication, QKeyEvent, QKeySequence, QMouseEvent, QPixmap, QScreen
from PySide6.QtWidgets import QWidget

from gritdesk.library import history
from gritdesk.library.session import rolled_in
from gritdesk_rules.combat.players_view import players_view
from gritdesk_rules.model.documents import Party
from gritdesk_rules.text.language import tr
from gritdesk_ui.binding.open_library import OpenLibrary
from gritdesk_ui.widgets.layout import row
from gritdesk_ui.widgets.players_board import PlayersBoard

_STEPS_BACK = 12  # how far the last dice are looked for
_open: dict[str, "PlayerWindow"] = {}  # by party


class PlayerWindow(QWidget):
    def __init__(self, library: OpenLibrary, identity: str) -> None:
        super().__init__()
        self._library = library
        self.identity = identity
        self.board = PlayersBoard(self._portrait)
        self._portraits: dict[str, QPixmap] = {}
        self._soon = QTimer(self, singleShot=True, interval=20)  # after the GM's own window has painted
        self._soon.timeout.connect(self.refresh)
        self.setLayout(row(self.board))
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.setAttribute(Qt.WidgetAttribute.WA_QuitOnClose, False)  # it does not keep the app running
        self.resize(960, 540)
        library.changed.connect(self._library_changed)

    def show_to_the_table(self, gm_screen: QScreen) -> None:
        """Filling another screen than the GM's, if there is one."""
        self.refresh()
        others = [each for each in QGuiApplication.screens() if each is not gm_screen]
        if others and not self.isVisible():
            self.setGeometry(others[0].availableGeometry())
            self.showFullScreen()
        else:
            self.show()
            self.raise_()

    def refresh(self) -> None:
        scene = self._library.session.scene()
        party = scene.find(self.identity)
        if not isinstance(party, Party):
            self.close()
            return
        steps = history.logged_steps(self._library.database, self.identity, _STEPS_BACK)
        self.board.show_view(players_view(party, scene, map(rolled_in, steps)))
        self.setWindowTitle(
            tr("{name} – for the players (F11: full screen)", name=party.title).replace("[*]", "[*][*]")
        )

    def _library_changed(self) -> None:
        self._soon.start()

    def _portrait(self, name: str) -> QPixmap:
        if name not in self._portraits:
            self._portraits[name] = QPixmap()
            if name and (picture := self._library.session.store.picture(name)):
                self._portraits[name].loadFromData(picture.data)
        return self._portraits[name]

    def _toggle_full_screen(self) -> None:
        self.setWindowState(self.windowState() ^ Qt.WindowState.WindowFullScreen)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_F11 or (event.key() == Qt.Key.Key_Escape and self.isFullScreen()):
            self._toggle_full_screen()
        elif event.matches(QKeySequence.StandardKey.Close):
            self.close()

    def closeEvent(self, event: QCloseEvent) -> None:
        self._soon.stop()
        _open.pop(self.identity, None)

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        self._toggle_full_screen()


def show_player_window(library: OpenLibrary, identity: str, beside: QWidget) -> None:
    """A party has one at most."""
    if identity not in _open:
        _open[identity] = PlayerWindow(library, identity)
    _open[identity].show_to_the_table(beside.screen())
