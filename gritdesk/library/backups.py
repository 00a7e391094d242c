"""A copy of the library for each day of work, thinned with age, beside it and in a second folder."""

import re
import shutil
import sqlite3
import time
from collections.abc import Iterable, Iterator
from contextlib import closing, contextmanager, suppress
from datetime import date, datetime
from pathlib import Path
from typing import NamedTuple

from gritdesk.files.disk import about, remove_stale_drafts, replacing, write_whole
from gritdesk.library import home
from gritdesk.library.connecting import READ_ONLY, UNCHANGING, DamagedLibrary, damaged, opened, plain_cause
from gritdesk.library.database import Reader
from gritdesk.library.integrity import damage_in
from gritdesk.library.opening import checked_version
from gritdesk_rules.model.errors import Refusal
from gritdesk_rules.text.language import tr

_LATEST_DAYS = 7  # of work
_WEEKLY_FOR = 49  # days before those
_MONTHLY_FOR = 365  # days; after that, one a year
_NAME = re.compile(r"library-(\d{4}-\d\d-\d\d)(-\d{6})?(?P<old_format>-format-\d+)?")


class Backup(NamedTuple):
    number: int  # counts up whatever the clock says; 0 for a backup of format 1 or 2
    day: date
    written: float  # the file's time
    path: Path
    of_old_format: bool  # made before a migration, and never thinned


def backups(library: Path) -> list[Backup]:
    """The last made comes first."""
    found = []
    for path in home.backup_files(library):
        with suppress(ValueError, OSError):
            if name := _NAME.fullmatch(path.stem):
                day = date.fromisoformat(name[1])
                found.append(Backup(_number_of(path), day, path.stat().st_mtime, path, bool(name["old_format"])))
    return sorted(found, key=lambda each: (each.number, each.day, each.written), reverse=True)


def _number_of(backup: Path) -> int:
    with suppress(sqlite3.Error, UnicodeDecodeError), opened(backup, UNCHANGING) as connection:
        (number,) = connection.execute("SELECT max(number) FROM backup").fetchone()
        if isinstance(number, int):
            return number
    return 0


def _set_number(draft: Path, number: int) -> None:
    with closing(sqlite3.connect(draft, isolation_level=None)) as connection:
        connection.execute("PRAGMA journal_mode = OFF")  # a draft that fails is thrown away
        connection.execute("CREATE TABLE IF NOT EXISTS backup (number INTEGER NOT NULL)")
        connection.execute("REPLACE INTO backup (rowid, number) VALUES (1, ?)", (number,))


def worth_keeping(days: Iterable[date]) -> set[date]:
    """`days` begin with that of the last backup made.

    The latest days of work all stay. So does the first of each week, month or year, so that a backup can grow old.
    Ages count from the earliest of those latest days, so a start with a wrong clock makes no backup look old.
    """
    days = list(dict.fromkeys(days))
    latest = days[:_LATEST_DAYS]
    firsts: dict[object, date] = {}
    for day in sorted(days):
        firsts.setdefault(_period(day, age=(min(latest) - day).days), day)
    return {*latest, *firsts.values()}


def _period(day: date, age: int) -> object:
    if age < _WEEKLY_FOR:
        return day.isocalendar()[:2]
    return f"{day:%Y-%m}" if age < _MONTHLY_FOR else day.year


def is_sound(path: Path, how: str = READ_ONLY) -> bool:
    try:
        return not damage_in(path, how)
    except Refusal:
        return False


def sound_backups(library: Path) -> Iterator[Backup]:
    return (each for each in backups(library) if is_sound(each.path, UNCHANGING))


@contextmanager
def reading(backup: Path) -> Iterator[Reader]:
    try:
        with opened(backup, UNCHANGING) as connection:
            checked_version(connection, backup)
            yield Reader(backup, connection)
    except (sqlite3.Error, UnicodeDecodeError, DamagedLibrary) as error:
        raise Refusal(tr("This backup is damaged, or out of reach.")) from error


def set_second_folder(library: Path, folder: Path | None) -> None:
    if folder and folder.resolve() == home.backup_folder(library).resolve():
        raise Refusal(tr("The backups are kept there already. Choose a folder on another disk."))
    write_whole(home.second_folder_note(library), str(folder or "").encode(errors="replace"))


def back_up(library: Path, today: date, only_if_missing: bool = False) -> None:
    """Checks the library, and brings today's backup up to date in both folders. It takes long, so use a thread.

    Raises DamagedLibrary, so that damage never reaches a backup, and Refusal if a copy cannot be made.
    """
    if damage := damage_in(library):
        raise DamagedLibrary(" ".join([str(damaged(library)), *damage.lines()[:4]]))
    first = home.backup_folder(library) / f"library-{today}.sqlite3"
    folder = home.second_folder(library)
    present = backups(library)
    last_number = present[0].number if present else 0
    last_made = {each.path for each in present if last_number and each.number == last_number}
    if only_if_missing and first in last_made and (not folder or folder / first.name in last_made):
        return
    try:
        with opened(library, READ_ONLY) as source:
            # An empty library could only push better backups out.
            if not (identities := {row[0] for row in source.execute("SELECT id FROM listing")}):
                return
            with about(first.parent):
                first.parent.mkdir(exist_ok=True)
            with _renewing(first, identities, present) as draft:
                source.execute("VACUUM INTO ?", (str(draft),))
                _set_number(draft, last_number + 1)
    except sqlite3.Error as error:
        raise Refusal(tr("The backup could not be made: {cause}.", cause=plain_cause(error))) from error
    _thin(library, first.parent)
    if folder:
        # It is not made here: the place of a stick that is not plugged in would be filled on the wrong disk.
        with about(folder):
            if not folder.is_dir():
                raise Refusal(tr("the second backup folder is out of reach, so it got no copy"))
        with _renewing(folder / first.name, identities, present) as draft:
            shutil.copyfile(first, draft)
        _thin(library, folder)


@contextmanager
def _renewing(backup: Path, identities: set[str], present: list[Backup]) -> Iterator[Path]:
    """An earlier backup of the day is kept if it has anything that the library lacks, as after a fresh start.

    It is also kept if others have followed it, since the clock has then gone back to its day.
    """
    beside = [each.path for each in present if each.path.parent == backup.parent and not each.of_old_format]
    remove_stale_drafts(backup.parent)
    with replacing(backup) as draft:
        yield draft
        lacking = set()
        with suppress(Refusal), reading(backup) as earlier:
            lacking = {row[0] for row in earlier.rows("SELECT id FROM listing")} - identities
        if backup.exists() and (lacking or backup in beside[1:]):
            _keep(backup)


def _keep(backup: Path) -> None:
    seconds = backup.stat().st_mtime
    names = (f"{backup.stem}-{datetime.fromtimestamp(seconds + later):%H%M%S}" for later in range(24 * 3600))
    backup.rename(next(path for name in names if not (path := backup.with_stem(name)).exists()))


def keep_todays(library: Path) -> None:
    """Before the library is replaced, so that the next backup does not take the place of today's."""
    for backup in backups(library):
        if backup.path.stem == time.strftime("library-%Y-%m-%d"):
            with suppress(OSError):
                _keep(backup.path)


def _thin(library: Path, folder: Path) -> None:
    present = [each for each in backups(library) if each.path.parent == folder and not each.of_old_format]
    kept = worth_keeping(each.day for each in present)
    for backup in present:
        if backup.day not in kept:
            with suppress(OSError):
                backup.path.unlink()
