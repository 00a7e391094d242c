"""The one way to do slow work away from the window's thread."""

import time
from collections.abc import Callable
from functools import cache
from threading import Thread
from typing import Any, TypeVar

from PySide6.QtCore import QObject, Qt, Signal
from shiboken6 import isValid

from gritdesk_rules.model.errors import Refusal

T = TypeVar("T")
Report = Callable[[Any], None]
_REPORT_EVERY = 0.03  # seconds


class _Cancelled(Exception):
    pass


class _Run:
    """All that the thread touches."""

    def __init__(self, work: Callable[[Report], object]) -> None:
        self.work: Callable[[Report], object] | None = work
        self.cancelled = False
        self.result: object = None
        self.error: Exception | None = None
        self.thread = Thread(target=self._perform)
        self._reported = 0.0

    def _perform(self) -> None:
        try:
            self.result = self.work(self._report) if self.work else None
        except _Cancelled:
            pass
        except Exception as error:  # raised again on the window's thread
            self.error = error
        if isValid(_relay()):
            _relay().ended.emit(self)

    def _report(self, progress: object) -> None:
        if self.cancelled or not isValid(_relay()):
            raise _Cancelled
        if time.monotonic() - self._reported >= _REPORT_EVERY:
            self._reported = time.monotonic()
            _relay().reported.emit(self, progress)


class _Relay(QObject):
    """Outlives every task, so that a thread never holds or signals an object that may be deleted."""

    reported = Signal(object, object)
    ended = Signal(object)

    def __init__(self) -> None:
        super().__init__()
        self.tasks: dict[_Run, Task] = {}
        self.reported.connect(self._pass_on_report, Qt.ConnectionType.QueuedConnection)
        self.ended.connect(self._pass_on_end, Qt.ConnectionType.QueuedConnection)

    def _pass_on_report(self, run: _Run, progress: object) -> None:
        if not isValid(task := self.tasks[run]):
            run.cancelled = True
        elif not run.cancelled:
            task.progressed.emit(progress)

    def _pass_on_end(self, run: _Run) -> None:
        task = self.tasks.pop(run)
        run.work = None  # whatever the work holds is freed here, and not on its thread
        if isValid(task) and not run.cancelled:
            task.finish(run)


@cache
def _relay() -> _Relay:
    return _Relay()


class Task(QObject):
    """Runs one piece of work at a time, and ends with its parent.

    The work must touch no widget and no Session. It is handed a function to call now and then with its progress, which
    arrives as `progressed`. That call is also where cancelled work stops.
    """

    progressed = Signal(object)

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._run: _Run | None = None

    @property
    def running(self) -> bool:
        return self._run is not None

    def start(
        self,
        work: Callable[[Report], T],
        done: Callable[[T], object],
        refused: Callable[[Refusal], object] | None = None,
    ) -> None:
        """Takes the place of any work that is running. `done` and `refused` are called on the window's thread."""
        self.cancel()
        self._done: Callable[[Any], object] = done
        self._refused = refused
        self._run = _Run(work)
        _relay().tasks[self._run] = self
        self._run.thread.start()

    def cancel(self) -> None:
        if self._run:
            self._run.cancelled = True
            self._run = None

    def stop_and_wait(self) -> None:
        """For work on something that is about to be closed."""
        run = self._run
        self.cancel()
        if run:
            run.thread.join()

    def finish(self, run: _Run) -> None:
        self._run = None
        if isinstance(run.error, Refusal) and self._refused:
            self._refused(run.error)
        elif run.error:
            raise run.error
        else:
            self._done(run.result)


def any_running() -> bool:
    return bool(_relay().tasks)


def cancel_all() -> None:
    """On quitting, since Python waits for every thread."""
    for run in _relay().tasks:
        run.cancelled = True
