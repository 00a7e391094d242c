"""Keeping work safe while the window is open: failed writes, backups, and a damaged library."""

import sqlite3
from concurrent.futures import Future, ThreadPoolExecutor
from datetime import date
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, QTimer

from gritdesk.library import backups
from gritdesk.library.database import DamagedLibrary
from gritdesk_rules.core.errors import Refusal
from gritdesk_ui.widgets.dialog import Dialog
from gritdesk_ui.widgets.text import Paragraph
from gritdesk_ui.window.notices import Banner

if TYPE_CHECKING:
    from gritdesk_ui.window.workspace import Workspace

RETRY_EVERY = 3000  # milliseconds
_BACKGROUND = ThreadPoolExecutor(max_workers=1)


def _check_and_back_up(library: Path, today: date) -> None:
    if not backups.is_sound(library):
        raise DamagedLibrary(f"The library at {library} is damaged.")
    try:
        backups.back_up(library, today)
    except sqlite3.Error as error:
        raise Refusal(str(error)) from error


class Safety(QObject):
    def __init__(self, workspace: "Workspace") -> None:
        super().__init__(workspace)
        self._workspace, self._database = workspace, workspace.desk.session.database
        self.banner = Banner(dismissable=False)
        self.giving_up = False
        self._checked: date | None = None
        self._retry = QTimer(self, interval=RETRY_EVERY)
        self._retry.timeout.connect(self.retry)
        self._poll = QTimer(self, interval=100)
        self._poll.timeout.connect(self._collect)

    def look(self) -> None:
        """At the start, and after every change."""
        if trouble := self._database.trouble:
            text = (
                f"Your changes are not being stored, because {trouble}. "
                "They are safe in this window, and are stored as soon as they can be."
            )
            self.banner.say(text, "bad", ("Export the library…", self._workspace.commands.export_library))
            self._retry.start()
        elif self._checked != date.today() and not self._poll.isActive():
            self._checked = date.today()
            self.backup: Future[None] = _BACKGROUND.submit(_check_and_back_up, self._database.path, self._checked)
            self._poll.start()

    def retry(self) -> None:
        if self._database.retry():
            self._retry.stop()
            self.banner.hide()
            self._workspace.desk.told.emit("Everything is stored again.", "good")

    def _collect(self) -> None:
        if not self.backup.done():
            return
        self._poll.stop()
        try:
            self.backup.result()
        except DamagedLibrary as damage:
            self._workspace.main.damaged.emit(str(damage))
        except Refusal as refusal:
            self._workspace.banner.say(f"Today's backup could not be made: {refusal}", "warn")

    def may_close(self) -> bool:
        if self.giving_up or not self._database.unstored or self._database.retry():
            return True

        def quit_anyway() -> None:
            self.giving_up = True
            QTimer.singleShot(0, self._workspace.main.close)

        text = f"Some changes are not stored, because {self._database.trouble}. Export them, or they are lost."
        answers = (
            ("Quit and lose them", quit_anyway),
            ("Export the library…", self._workspace.commands.export_library),
        )
        Dialog(self._workspace.main, "Not stored yet", Paragraph(text, "body", "text"), answers=answers).open()
        return False
