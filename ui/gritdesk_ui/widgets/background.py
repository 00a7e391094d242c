"""Slow work on another thread, with its progress and a way to cancel it."""

from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from dataclasses import dataclass
from typing import Any, TypeVar

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QProgressBar, QWidget

from gritdesk_ui import theme
from gritdesk_ui.widgets.inputs import button
from gritdesk_ui.widgets.layout import STRETCH, row

T = TypeVar("T")
_POOL = ThreadPoolExecutor(max_workers=1)


class _Cancelled(Exception):
    pass


@dataclass
class _Job:
    """All that the thread touches. It holds no Qt object."""

    share: float = 0
    cancelled: bool = False

    def progress(self, share: float) -> None:
        if self.cancelled:
            raise _Cancelled
        self.share = share


class Background(QWidget):
    def __init__(self, name: str) -> None:
        super().__init__()
        self._bar = QProgressBar(maximum=100, textVisible=False)
        self._bar.setAccessibleName(f"{name} progress")
        self._cancel = button("Cancel", self.cancel, look="quiet", name=f"Cancel the {name.lower()}")
        self._again = button("Work it out", lambda: self.start(*self._task), look="quiet")
        self.setLayout(row(STRETCH, (self._bar, 1), self._cancel, self._again))
        self.setMinimumHeight(theme.px(27))
        self._jobs: list[_Job] = []
        self._timer = QTimer(self, interval=15)
        self._timer.timeout.connect(self._poll)
        jobs = self._jobs
        self.destroyed.connect(lambda: _stop(jobs))

    def start(self, work: Callable[[Callable[[float], None]], T], show: Callable[[T], None]) -> None:
        """Takes the place of any work that is running."""
        _stop(self._jobs)
        self._jobs.append(_Job())
        self._task: tuple[Any, Callable[[Any], None]] = (work, show)
        self._future: Future[Any] = _POOL.submit(work, self._jobs[0].progress)
        self._show_state(running=True)

    def cancel(self) -> None:
        _stop(self._jobs)
        self._show_state(running=False, cancelled=True)

    def _poll(self) -> None:
        self._bar.setValue(round(100 * self._jobs[0].share))
        if self._future.done():
            self._show_state(running=False)
            self._task[1](self._future.result())

    def _show_state(self, running: bool, cancelled: bool = False) -> None:
        self._bar.setVisible(running)
        self._cancel.setVisible(running)
        self._again.setVisible(cancelled)
        if running:
            self._timer.start()
        else:
            self._timer.stop()


def _stop(jobs: list[_Job]) -> None:
    while jobs:
        jobs.pop().cancelled = True
