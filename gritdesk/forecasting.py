"""Forecasts on worker processes, so that the window never waits for a fight.

A worker is this program run as `gritdesk forecast --worker`. Bundling `multiprocessing` would slow every start.
"""

import os
import pickle
import subprocess
import sys
from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import dataclass, replace
from enum import Enum, auto
from typing import IO, Any, Self, cast

from gritdesk_rules.combat.forecast.simulation import Matchup, play_fights
from gritdesk_rules.combat.forecast.tally import Tally
from gritdesk_rules.combat.plans import MAX_OPPONENTS
from gritdesk_rules.combat.seats import MAX_SEATS
from gritdesk_rules.games.registry import games
from gritdesk_rules.model.errors import Refusal
from gritdesk_rules.text.language import tr

_CORES = os.cpu_count() or 1
WORKERS = min(4, _CORES)
WORKERS_BESIDE_A_WINDOW = max(1, min(4, _CORES - 1))  # with no core free, one click in ten stutters
SIZING_FIGHTS = 200
_BATCH = 5  # fights; small, so that a figure comes early and a cancelled forecast ends soon


class Risk(Enum):
    ANYONE_DOWN = auto()
    NO_WIN = auto()

    def of(self, tally: Tally) -> float:
        return tally.anyone_down if self is Risk.ANYONE_DOWN else 1 - tally.wins / tally.fights


@dataclass(frozen=True)
class Sizing:
    """The most of one kind of opponent that keeps to a risk. If even one is too many, the figures are for one."""

    count: int
    risk: float
    too_many: bool = False


class Workers:
    """A context in which forecasts can be made. Leaving it ends the processes, whatever they are doing."""

    def __init__(self, count: int = WORKERS) -> None:
        self._count = count
        self._processes: list[subprocess.Popen[bytes]] = []

    def __enter__(self) -> Self:
        try:
            for _ in range(self._count):
                self._processes.append(_start_worker())
        except OSError as error:
            self.__exit__()
            raise Refusal(tr("The forecast could not be started: {reason}", reason=error.strerror)) from None
        return self

    def __exit__(self, *_: object) -> None:
        for process in self._processes:
            with suppress(OSError), process:
                process.kill()

    def forecast(self, matchup: Matchup, fights: int, seed: str) -> Iterator[Tally]:
        """The tally so far, each time that it grows. Read it to the end before asking for another."""
        batches = [range(first, min(first + _BATCH, fights)) for first in range(0, fights, _BATCH)]
        tally = Tally()
        try:
            for place, process in enumerate(self._processes):
                _send((matchup, seed, batches[place :: self._count]), cast(IO[bytes], process.stdin))
            for number in range(len(batches)):
                played = pickle.load(cast(IO[bytes], self._processes[number % self._count].stdout))
                if isinstance(played, Refusal):
                    raise played
                tally += played
                yield tally
        except (OSError, EOFError):
            raise Refusal(tr("The forecast stopped, because a worker process ended.")) from None

    def size(self, matchup: Matchup, group: str, risk: Risk, most: float, trying: Callable[[int], object]) -> Sizing:
        """More opponents never lower the risk, so the count is doubled and then bisected. `trying` may raise."""
        others = matchup.plan.size - matchup.plan.group(group).count
        room = min(MAX_OPPONENTS, MAX_SEATS - len(matchup.members)) - others
        safe = 0
        unsafe = room + 1
        risks = {}
        while unsafe - safe > 1:
            count = (safe + unsafe) // 2 if unsafe <= room else min(max(1, 2 * safe), room)
            trial = replace(matchup, plan=matchup.plan.with_group(group, count=count))
            for tally in self.forecast(trial, SIZING_FIGHTS, "sizing"):
                trying(count)
                risks[count] = risk.of(tally)
            safe, unsafe = (count, unsafe) if risks[count] <= most else (safe, count)
        return Sizing(safe, risks[safe]) if safe else Sizing(1, risks[1], too_many=True)


def _start_worker() -> subprocess.Popen[bytes]:
    program = [sys.executable] if getattr(sys, "frozen", False) else [sys.executable, "-P", "-m", "gritdesk"]
    flags = 0
    if sys.platform == "win32":
        flags = subprocess.CREATE_NO_WINDOW | subprocess.BELOW_NORMAL_PRIORITY_CLASS
    return subprocess.Popen(
        [*program, "forecast", "--worker"],
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        stderr=subprocess.DEVNULL if sys.platform == "win32" else None,  # the windowed program has none to hand on
        env={**os.environ, "PYINSTALLER_RESET_ENVIRONMENT": "1"},  # so that a frozen worker finds its own libraries
        creationflags=flags,
        # Ctrl+C is for the parent, which ends its workers. In a session of their own, Linux would ignore their `nice`.
        process_group=0,
    )


def _send(message: Any, pipe: IO[bytes]) -> None:
    pickle.dump(message, pipe)
    pipe.flush()


def serve() -> None:
    """A worker's life. It ends when the parent closes either pipe."""
    if sys.platform != "win32":
        os.nice(10)  # clicks come first
    with suppress(EOFError, OSError), open(0, "rb", closefd=False) as jobs, open(1, "wb", closefd=False) as tallies:
        while True:
            matchup, seed, batches = pickle.load(jobs)
            for numbers in batches:
                try:
                    _send(play_fights(matchup, games(), seed, numbers), tallies)
                except Refusal as refusal:
                    _send(refusal, tallies)
