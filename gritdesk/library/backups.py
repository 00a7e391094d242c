"""A copy of the library each day, thinned with age, and the way back from a damaged one."""

import shutil
import sqlite3
from collections.abc import Iterable
from contextlib import closing, suppress
from datetime import date, datetime
from pathlib import Path

from gritdesk.files.disk import about, replacing
from gritdesk.library.database import is_damage

_DAILY_FOR, _WEEKLY_FOR, _MONTHLY_FOR = 7, 56, 365  # days; after that, one a year


def _folder(library: Path) -> Path:
    return library.parent / "backups"


def backups(library: Path) -> dict[date, Path]:
    found = {}
    for path in sorted(_folder(library).glob("library-*.sqlite3")):
        with suppress(ValueError):
            found[date.fromisoformat(path.stem.removeprefix("library-"))] = path
    return found


def worth_keeping(days: Iterable[date], today: date) -> set[date]:
    """The first of each week, month or year stays, so that a backup can grow old. So does the newest."""
    firsts: dict[object, date] = {}
    for day in (days := sorted(days)):
        age = (today - day).days
        week, month = day.isocalendar()[:2], f"{day:%Y-%m}"
        firsts.setdefault(
            day if age < _DAILY_FOR else week if age < _WEEKLY_FOR else month if age < _MONTHLY_FOR else day.year, day
        )
    return {*firsts.values(), *days[-1:]}


def _opened(path: Path, how: str) -> closing[sqlite3.Connection]:
    return closing(sqlite3.connect(f"{path.absolute().as_uri()}?{how}", uri=True))


def is_sound(path: Path, how: str = "mode=ro") -> bool:
    try:
        with _opened(path, how) as connection:
            connection.execute("SELECT count(*) FROM listing")
            return bool(connection.execute("PRAGMA quick_check(1)").fetchone()[0] == "ok")
    except UnicodeDecodeError:
        return False
    except sqlite3.Error as error:
        return not is_damage(error) and "no such table" not in str(error)


def back_up(library: Path, today: date) -> None:
    """Once a day, and never an empty library, which could only push better backups out."""
    if today in backups(library):
        return
    with _opened(library, "mode=ro") as source:
        if not source.execute("SELECT count(*) FROM listing").fetchone()[0]:
            return
        with about(_folder(library)):
            _folder(library).mkdir(exist_ok=True)
        with replacing(_folder(library) / f"library-{today}.sqlite3") as draft:
            source.execute("VACUUM INTO ?", (str(draft),))
    present = backups(library)
    for day in present.keys() - worth_keeping(present, today):
        with suppress(OSError):
            present[day].unlink()


def latest_sound(library: Path) -> tuple[date, Path] | None:
    return next((each for each in reversed(backups(library).items()) if is_sound(each[1], "immutable=1")), None)


def set_aside(library: Path) -> Path:
    """Into a folder of its own, so that nothing ever overwrites it."""
    stamp = f"damaged-{datetime.now():%Y-%m-%d-%H%M%S}"
    folder = next(path for n in range(1000) if not (path := library.with_name(f"{stamp}-{n}" if n else stamp)).exists())
    with about(folder):
        folder.mkdir()
        for ending in ("-wal", "-shm", ""):
            if (part := Path(f"{library}{ending}")).exists():
                part.rename(folder / part.name)
    return folder


def restore(backup: Path, library: Path) -> None:
    with replacing(library) as draft:
        shutil.copyfile(backup, draft)
