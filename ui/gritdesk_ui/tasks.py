"""Slow work that must not hold up the window: on a thread, or in short steps between its events."""

import time
from collections.abc import Callable, Generator
from functools import cache
from threading import Thread
from typing import Any, TypeVar
from weakref import WeakSet

from PySide6.QtCore import QObject, Qt, QTimer, Signal
from shiboken6 import isValid

from gritdesk_rules.model.errors import Refusal

T = TypeVar("T")
Report = Callable[[Any], None]
_REPORT_EVERY = 0.03  # seconds
_REPORT_STEPS_EVERY = 0.1  # seconds; showing it takes time from the work
_SLICE = 0.003  # seconds of steps between two events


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


class Steps(QObject):
    """As `Task`, for pure Python that can yield every few milliseconds. It runs on the window's thread.

    On another thread such work would hold the interpreter's lock, and every call into Qt would wait for it.
    """

    progressed = Signal(object)

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._steps: Generator[Any, None, Any] | None = None
        self._reported = 0.0
        self._timer = QTimer(self, interval=0)
        self._timer.timeout.connect(self._advance)
        _all_steps.add(self)

    @property
    def running(self) -> bool:
        return self._steps is not None

    def start(
        self, steps: Generator[Any, None, T], done: Callable[[T], object], refused: Callable[[Refusal], object]
    ) -> None:
        """What `steps` yields arrives now and then as `progressed`, and what it returns goes to `done`."""
        self._steps = steps
        self._done: Callable[[Any], object] = done
        self._refused = refused
        self._timer.start()

    def cancel(self) -> None:
        self._steps = None
        self._timer.stop()

    def _advance(self) -> None:
        if not (steps := self._steps):
            return
        self.cancel()  # so that a step which fails is not tried again
        end = time.perf_counter() + _SLICE
        try:
            progress = next(steps)
            while time.perf_counter() < end:
                progress = next(steps)
        except StopIteration as ended:
            self._done(ended.value)
        except Refusal as refusal:
            self._refused(refusal)
        else:
            self._steps = steps
            self._timer.start()
            if time.monotonic() - self._reported >= _REPORT_STEPS_EVERY:
                self._reported = time.monotonic()
                self.progressed.emit(progress)


_all_steps: WeakSet[Steps] = WeakSet()


def any_running() -> bool:
    return bool(_relay().tasks) or any(each.running and isValid(each) for each in _all_steps)


def cancel_all() -> None:
    """On quitting, since Python waits for every thread."""
    for run in _relay().tasks:
        run.cancelled = True
