"""One window for each library. A later launch leaves its files in a folder that the first one watches."""

import json
import os
import sys
import time
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from PySide6.QtCore import QFileSystemWatcher, QLockFile

_ANY_PROCESS = -1


def _let_the_first_come_forward() -> None:
    """Windows lets a program raise its window only by leave of the one that the user has just started."""
    if sys.platform == "win32":
        import ctypes

        ctypes.windll.user32.AllowSetForegroundWindow(_ANY_PROCESS)


class Instance:
    def __init__(self, home: Path) -> None:
        self._inbox = home / "inbox"
        with suppress(OSError):
            self._inbox.mkdir(parents=True, exist_ok=True)
        self._lock = QLockFile(str(home / "window.lock"))
        self._lock.setStaleLockTime(0)  # stale only once its process is gone
        # On a full disk Qt gives up on a lock left by a crash. It never removes one that is still held.
        if self._locked_out():
            self._lock.removeStaleLockFile()
        # In a folder that cannot be written there is no lock to take, and nothing to guard.
        self.is_first = not (self._locked_out() and os.access(home, os.W_OK))

    def _locked_out(self) -> bool:
        held = self._lock.isLocked() or self._lock.tryLock(0)
        return not held and self._lock.error() == QLockFile.LockError.LockFailedError

    def hand_over(self, files: list[Path]) -> None:
        _let_the_first_come_forward()
        draft = self._inbox / f"{time.time_ns()}-{os.getpid()}.part"
        draft.write_text(json.dumps([str(each.absolute()) for each in files]), "utf-8")
        draft.rename(draft.with_suffix(".json"))

    def listen(self, received: Callable[[list[Path]], None]) -> None:
        def collect() -> None:
            for letter in sorted(self._inbox.glob("*.json")):
                try:
                    files = [Path(each) for each in json.loads(letter.read_text("utf-8"))]
                    letter.unlink()
                except (OSError, ValueError, TypeError):
                    continue
                received(files)

        self._watcher = QFileSystemWatcher([str(self._inbox)] if self._inbox.is_dir() else [])
        self._watcher.directoryChanged.connect(collect)
        collect()

    def release(self) -> None:
        self._lock.unlock()
