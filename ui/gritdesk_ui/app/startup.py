"""From the command line to an open window."""

import sys
from pathlib import Path
from types import TracebackType

from PySide6.QtCore import QEvent, QObject, Qt, Signal
from PySide6.QtGui import QFileOpenEvent, QIcon, QPixmapCache
from PySide6.QtWidgets import QApplication

from gritdesk.library.database import DamagedLibrary, Database
from gritdesk.library.home import database_path, home_folder
from gritdesk_resources import FOLDER
from gritdesk_rules.model.errors import Refusal
from gritdesk_rules.text.language import tr
from gritdesk_ui import tasks
from gritdesk_ui.app.ending import delete_windows, end_cleanly
from gritdesk_ui.app.single_instance import Instance
from gritdesk_ui.binding.open_library import OpenLibrary
from gritdesk_ui.garbage import collect_between_events, spare_what_is_loaded
from gritdesk_ui.widgets.accessibility.tab_order import ArrowKeys, finish_typing
from gritdesk_ui.window.appearance import apply_appearance
from gritdesk_ui.window.main_window import MainWindow

_PICTURE_KILOBYTES = 2048  # the portraits that a tall window lists, and the ornaments of a sheet


def prepare(application: QApplication) -> None:
    collect_between_events()
    application.setApplicationName("GritDesk")
    application.setDesktopFileName("gritdesk")
    application.setWindowIcon(QIcon(str(FOLDER / "art" / "gritdesk.svg")))
    QPixmapCache.setCacheLimit(round(_PICTURE_KILOBYTES * application.devicePixelRatio() ** 2))
    apply_appearance()
    ArrowKeys(application)


def report_crash(kind: type[BaseException], error: BaseException, trace: TracebackType | None) -> None:
    if issubclass(kind, KeyboardInterrupt):
        return QApplication.quit()
    if issubclass(kind, DamagedLibrary):  # the library has told the launcher, which starts the recovery
        return None
    from gritdesk_ui.app.crash import report

    return report(kind, error, trace)


class Launcher(QObject):
    """Owns the one open library. It opens it in a window, and again after a recovery."""

    damage_met = Signal(str)

    def __init__(self, files: list[Path]) -> None:
        super().__init__()
        # Queued, so that the window is not taken down under the click that met the damage.
        self.damage_met.connect(self._recover_window, Qt.ConnectionType.QueuedConnection)
        self.window: MainWindow | None = None
        self.status = 0
        self._files = files
        self._library = database_path(home_folder())

    def launch(self) -> None:
        database = None
        try:
            self.window = MainWindow(library := OpenLibrary(database := Database(self._library)))
        except Refusal as refusal:
            if database:
                database.close()
            return self._refuse(refusal)
        database.damage_listeners.append(self.damage_met.emit)
        library.damaged.connect(self.damage_met)
        library.loaded.connect(self._start)
        self.window.first_painted.connect(library.load_in_background)
        self.window.show()
        return None

    def receive(self, files: list[Path]) -> None:
        if self.window:
            self.window.receive(files)
        else:
            self._files += files

    def make_safe(self) -> None:
        """For when the process may be ended at any moment: all is stored, and in the one file."""
        if self.window:
            finish_typing()
            if self.window.loaded:
                self.window.workspace.remember()
            self.window.open_library.database.retry()
            self.window.open_library.database.checkpoint()

    def close(self) -> None:
        if self.window:
            self.window.close_sheet_windows()
            self.window.hide()
            self.window.deleteLater()
            self.window.open_library.close()
            self.window = None

    def _start(self) -> None:
        files = self._files
        self._files = []
        if self.window:
            self.window.start(files)
        spare_what_is_loaded()

    def _refuse(self, refusal: Refusal) -> None:
        from gritdesk_ui.app.recovery import refusal_dialog

        print(f"gritdesk: {refusal}", file=sys.stderr)
        if isinstance(refusal, DamagedLibrary):
            self._recover(str(refusal))
        else:
            self.status = 2
            self.dialog = refusal_dialog(str(refusal))
            self.dialog.open()

    def _recover_window(self, damage: str) -> None:
        """Several reads may have met it."""
        if self.window:
            self.close()
            self._recover(damage)

    def _recover(self, damage: str) -> None:
        from gritdesk_ui.app.recovery import recovery_dialog

        self.dialog = recovery_dialog(self._library, damage)
        self.dialog.accepted.connect(self.launch)
        self.dialog.open()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if isinstance(event, QFileOpenEvent):
            self.receive([Path(event.file())])
        return False


def run_app(names: list[str]) -> int:
    files = [Path(each) for each in names]
    instance = Instance(home_folder())
    if not instance.is_first:
        try:
            instance.hand_over(files)
        except OSError as error:
            text = tr("GritDesk is running, but the files could not be handed to it: {cause}", cause=error)
            print(f"gritdesk: {text}", file=sys.stderr)
            return 2
        return 0
    application = QApplication([sys.argv[0], "-style", "fusion"])  # `setStyle` would make PySide load QStyle
    sys.excepthook = report_crash
    prepare(application)
    launcher = Launcher(files)
    if sys.platform == "darwin":  # where a double-clicked file arrives as an event
        application.installEventFilter(launcher)
    end_cleanly(application, launcher.make_safe)
    launcher.launch()
    spare_what_is_loaded()  # or the first paint would wait for a collection
    instance.listen(launcher.receive)
    application.exec()
    tasks.cancel_all()
    launcher.close()
    instance.release()
    delete_windows(application)
    return launcher.status
