"""Keeping work safe while the library is open: failed writes, checkpoints, backups, and damage."""

import time
from contextlib import suppress
from datetime import date

from PySide6.QtCore import QFileSystemWatcher, QObject, QTimer, Signal

from gritdesk.library import backups, search
from gritdesk.library.database import DamagedLibrary
from gritdesk.library.session import Session
from gritdesk_rules.model.errors import Refusal
from gritdesk_rules.text.language import tr
from gritdesk_ui.tasks import Report, Task

RETRY_EVERY = 3000  # milliseconds
IDLE_AFTER = 1500
BACKUP_EVERY = 600  # seconds, while there is work
_CHORE_EVERY = 30  # milliseconds
_CHORE_SIZE = 12  # rows: a click waits for no more than one small batch
_OUTSIDE_AFTER = 300  # milliseconds


class Safekeeping(QObject):
    trouble_changed = Signal()  # see `Database.trouble`
    noticed = Signal(str, str)  # a message and its tone
    damaged = Signal(str)
    relisted = Signal()  # the listing's summaries were written again, in this language
    backed_up = Signal(str)  # why it failed, or nothing

    def __init__(self, session: Session, parent: QObject) -> None:
        super().__init__(parent)
        self._session = session
        self._database = session.database
        self._started = False
        self._found_damage = False
        self._unsaved_work = False
        self._next_backup = 0.0
        self._complaint = ""
        self._backup = Task(self)
        self._retry = QTimer(self, interval=RETRY_EVERY)
        self._retry.timeout.connect(self.retry)
        self._idle = QTimer(self, singleShot=True)
        self._idle.timeout.connect(self.tidy)
        self._outside = QTimer(self, singleShot=True, interval=_OUTSIDE_AFTER)
        self._outside.timeout.connect(session.look_for_outside_changes)
        self._watcher = QFileSystemWatcher(self)
        self._watcher.fileChanged.connect(self._file_changed)
        self._database.damage_listeners.append(self._note_damage)

    def start(self) -> None:
        """Every start checks the whole library, whether or not a backup is due."""
        self._started = True
        self._watch()
        self._show_trouble()
        self._idle.start(IDLE_AFTER)
        if not self._database.trouble:
            self._backup.start(self._check, self._checked, self._backup_failed)

    def look(self) -> None:
        """After every change."""
        self._unsaved_work = True
        self._show_trouble()
        if self._started:
            self._idle.start(IDLE_AFTER)

    def retry(self) -> None:
        if self._database.retry():
            self._retry.stop()
            self.trouble_changed.emit()
            self._watch()
            self._session.look_for_outside_changes()

    def tidy(self) -> None:
        """What waits for a pause in the work, one small chore at a time."""
        if self._session.store.relist(_CHORE_SIZE):
            self.relisted.emit()
        elif not search.catch_up(self._database, _CHORE_SIZE):
            self._database.checkpoint()
            self._back_up_when_due()
            return
        self._idle.start(_CHORE_EVERY)

    def back_up_now(self) -> None:
        if self._database.trouble:
            self.backed_up.emit(tr("The backup could not be made: {cause}.", cause=self._database.trouble))
            return
        self._backup.stop_and_wait()
        self._unsaved_work = False
        self._next_backup = time.monotonic() + BACKUP_EVERY
        self._backup.start(self._back_up, self._backup_made, self._backup_failed)

    def close(self) -> None:
        """The session's last work reaches a backup too."""
        for timer in (self._retry, self._idle, self._outside):
            timer.stop()
        self._watcher.blockSignals(True)
        self._backup.stop_and_wait()
        if self._unsaved_work and not self._found_damage and self._database.retry():
            with suppress(Refusal):  # no window is left to say so in, and the next start tries again
                self._database.checkpoint()
                backups.back_up(self._database.path, date.today())

    def _show_trouble(self) -> None:
        if self._database.trouble:
            self._retry.start()
            self.trouble_changed.emit()

    def _watch(self) -> None:
        """Another program's write shows in the log at once, and in the file when it checkpoints."""
        self._watcher.addPaths([str(self._database.path), f"{self._database.path}-wal"])

    def _file_changed(self) -> None:
        if not self._outside.isActive():
            self._outside.start()

    def _back_up_when_due(self) -> None:
        if not self._unsaved_work or self._database.trouble:
            return
        if (wait := self._next_backup - time.monotonic()) > 0 or self._backup.running:
            self._idle.start(max(IDLE_AFTER, round(wait * 1000)))
        else:
            self.back_up_now()

    def _check(self, _: Report) -> None:
        backups.back_up(self._database.path, date.today(), only_if_missing=True)

    def _back_up(self, _: Report) -> None:
        backups.back_up(self._database.path, date.today())

    def _checked(self, _: None) -> None:
        self.backed_up.emit("")

    def _backup_made(self, _: None) -> None:
        if self._complaint:
            self.noticed.emit(tr("Backups are being made again."), "good")
        self._complaint = ""
        self.backed_up.emit("")

    def _backup_failed(self, refusal: Refusal) -> None:
        if isinstance(refusal, DamagedLibrary):
            self._found_damage = True
            self.damaged.emit(str(refusal))
            return
        self.backed_up.emit(str(refusal))
        if str(refusal) != self._complaint:
            self._complaint = str(refusal)
            self.noticed.emit(tr("A backup failed. {cause}", cause=refusal), "warn")

    def _note_damage(self, _: str) -> None:
        self._found_damage = True
