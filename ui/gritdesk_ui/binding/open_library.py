"""The library while the app runs. Every window shares it, since two Sessions would lose edits through their caches."""

from contextlib import suppress
from functools import cached_property
from typing import TYPE_CHECKING

from PySide6.QtCore import QEvent, QObject, QTimer, Signal
from PySide6.QtWidgets import QApplication

from gritdesk import preferences
from gritdesk.library.database import Database
from gritdesk_rules.model.errors import Refusal
from gritdesk_rules.text.language import tr
from gritdesk_ui.garbage import forget_source
from gritdesk_ui.tasks import Report, Task

if TYPE_CHECKING:
    from gritdesk.library.session import Session
    from gritdesk_ui.binding.safekeeping import Safekeeping

_LONGEST_LOCK = 30  # seconds
_LONGEST_WAIT = 30  # seconds; a timer does not count the time that a laptop sleeps


def _load_the_rules(report: Report) -> None:
    from gritdesk.files.pack_file import bundled_packs
    from gritdesk.library.managing import all_samples
    from gritdesk_rules.games.registry import games

    for _ in games().values():  # each is imported here
        forget_source()
    bundled_packs()
    all_samples(games())  # building them makes pydantic build the models that a first click needs


class OpenLibrary(QObject):
    """Only `session` needs pydantic and the games, so a window can list the library before they are loaded."""

    changed = Signal(set)  # the ids of what changed
    dice_changed = Signal()  # whose dice are used, or which are kept
    noticed = Signal(str, str)  # a message that must not be missed, and its tone
    trouble_changed = Signal()  # see `Database.trouble`
    damaged = Signal(str)
    relisted = Signal()  # the rows of the list changed, and no document did
    loaded = Signal()

    def __init__(self, database: Database) -> None:
        super().__init__()
        self.database = database
        self.typed_dice = preferences.read("dice") == "typed"
        self._watching = False
        self._said_waiting = False
        database.keep_waiting = self._keep_waiting
        self._loading = Task(self)
        self._deadline = QTimer(self, singleShot=True)
        self._deadline.timeout.connect(self._pass_deadlines)

    @cached_property
    def session(self) -> "Session":
        from gritdesk.library.session import Session

        session = Session(self.database)
        session.listeners.append(self._after_change)
        return session

    @cached_property
    def safekeeping(self) -> "Safekeeping":
        from gritdesk_ui.binding.safekeeping import Safekeeping

        safekeeping = Safekeeping(self.session, self)
        safekeeping.trouble_changed.connect(self.trouble_changed)
        safekeeping.noticed.connect(self.noticed)
        safekeeping.damaged.connect(self.damaged)
        safekeeping.relisted.connect(self.relisted)
        return safekeeping

    def load_in_background(self) -> None:
        self._loading.start(_load_the_rules, self._tell_loaded)

    def start_watching(self) -> None:
        """Deadlines and backups begin once a window is there to hear of them."""
        if not self._watching:
            self._watching = True
            self._pass_deadlines()
            self.safekeeping.start()

    def use_typed_dice(self, typed: bool) -> None:
        self.typed_dice = typed
        preferences.write("dice", "typed" if typed else "app")
        self.dice_changed.emit()

    def close(self) -> None:
        self._loading.cancel()
        self._deadline.stop()
        if self._watching:
            self.safekeeping.close()
        self.database.close()

    def _tell_loaded(self, _: None) -> None:
        self.loaded.emit()

    def _keep_waiting(self, waited: float) -> bool:
        """No events run meanwhile, so clicks and keys arrive afterwards, in their order."""
        if waited > _LONGEST_LOCK:
            self._said_waiting = False
            self.noticed.emit(tr("Another program still has the library locked. Close it, and try again."), "bad")
            return False
        if not self._said_waiting:
            self._said_waiting = True
            self.noticed.emit(tr("Waiting for another program that is writing to the library…"), "warn")
            QApplication.sendPostedEvents(None, QEvent.Type.LayoutRequest)
            for window in QApplication.topLevelWidgets():
                window.repaint()
        return True

    def _after_change(self, identities: set[str]) -> None:
        if self._said_waiting:
            self._said_waiting = False
            self.noticed.emit(tr("The other program has finished."), "good")
        self.changed.emit(identities)
        self._wait_for_deadline()
        self.safekeeping.look()

    def _pass_deadlines(self) -> None:
        with suppress(Refusal):  # the library is locked or damaged, which has been said
            if notices := [line.text for entry in self.session.pass_deadlines() for line in entry.lines]:
                self.noticed.emit(" ".join(notices), "good")
        self._wait_for_deadline()

    def _wait_for_deadline(self) -> None:
        if due := self.session.store.next_deadline():
            self._deadline.start(round(min(max(0.2, due[1] - self.session.clock()), _LONGEST_WAIT) * 1000))
        else:
            self._deadline.stop()
