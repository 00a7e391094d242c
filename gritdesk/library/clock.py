"""Noticing that the computer's clock was set back, so that nothing timed by it lasts longer than it should."""

import time
from collections.abc import Callable

from gritdesk.library.database import Reader, Statement

_TOLERANCE = 2  # seconds; clocks are corrected by less all the time


class ClockWatch:
    """The library stores the last time that it saw, which also covers a change made while GritDesk was closed."""

    def __init__(self, library: Reader, steady_clock: Callable[[], float] = time.monotonic) -> None:
        self._library = library
        self._steady_clock = steady_clock
        self._noted = (0.0, 0.0)  # the time that this program last stored, and the steady clock's then

    def set_back_by(self, now: float) -> float:
        """In seconds, or 0."""
        expected: float = self._library.value("SELECT seen FROM clock") or 0
        noted, steady = self._noted
        if noted and expected == noted:
            expected += self._steady_clock() - steady
        return expected - now if expected - now > _TOLERANCE else 0

    def noting(self, now: float) -> Statement:
        self._noted = (now, self._steady_clock())
        return "UPDATE clock SET seen = ?", (now,)
