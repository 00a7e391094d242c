"""The ways on from a damaged library. Each makes its new library whole before it moves the old one aside."""

import shutil
import sqlite3
import tempfile
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from dataclasses import dataclass
from datetime import datetime
from pathlib import Path

from gritdesk.files.disk import about, replacing
from gritdesk.library import backups, bodies, listing, migrations
from gritdesk.library.connecting import UNCHANGING, plain_cause
from gritdesk.library.database import Reader
from gritdesk.library.integrity import Damage, damage_in
from gritdesk_rules.model.errors import Refusal
from gritdesk_rules.text.language import tr, trn

_ENDINGS = ("-wal", "-shm", "-journal", "")


def restore(backup: Path, library: Path) -> None:
    with _replacing_library(library) as draft:
        shutil.copyfile(backup, draft)


def start_empty(library: Path) -> None:
    with _replacing_library(library) as draft, closing(sqlite3.connect(draft, isolation_level=None)) as connection:
        migrations.migrate(connection)


@contextmanager
def _replacing_library(library: Path) -> Iterator[Path]:
    with replacing(library) as draft:
        try:
            yield draft
        except sqlite3.Error as error:
            raise Refusal(plain_cause(error)) from error
        backups.keep_todays(library)
        _set_aside(library)


def _set_aside(library: Path) -> None:
    """Into a folder of its own, so that nothing ever overwrites it. If one part cannot move, none does."""
    parts = [part for ending in _ENDINGS if (part := Path(f"{library}{ending}")).exists()]
    if not parts:
        return
    stamp = f"damaged-{datetime.now():%Y-%m-%d-%H%M%S}"
    folder = next(path for n in range(1000) if not (path := library.with_name(f"{stamp}-{n}" if n else stamp)).exists())
    folder.mkdir()
    try:
        for part in parts:
            part.rename(folder / part.name)
    except OSError:
        for moved in folder.iterdir():
            moved.rename(library.with_name(moved.name))
        folder.rmdir()
        raise


@dataclass(frozen=True)
class Repair:
    """A mended copy of the library, in a folder to clean up."""

    library: Path
    path: Path
    losses: list[str]  # sentences
    folder: tempfile.TemporaryDirectory[str]

    def apply(self) -> None:
        restore(self.path, self.library)


def repaired(library: Path) -> Repair | None:
    """Keeps all that is sound, and so is newer than any backup. None if the tables themselves are damaged."""
    try:
        folder = tempfile.TemporaryDirectory(prefix=".gritdesk-repair-", dir=library.parent)
    except OSError:
        return None
    with suppress(Refusal, sqlite3.Error, UnicodeDecodeError), about(library):
        work = Path(folder.name, "work")
        mended = Path(folder.name, "mended")
        shutil.copyfile(library, work)
        with suppress(FileNotFoundError):
            shutil.copyfile(f"{library}-wal", f"{work}-wal")
        with closing(sqlite3.connect(work, isolation_level=None)) as connection:
            losses = _mend(Reader(work, connection), library)
            connection.execute("VACUUM INTO ?", (str(mended),))
        work.unlink()
        if backups.is_sound(mended, UNCHANGING):
            return Repair(library, mended, losses, folder)
    folder.cleanup()
    return None


def _mend(copy: Reader, library: Path) -> list[str]:
    copy.rows("REINDEX")
    if (damage := damage_in(copy.path)).structure:
        raise Refusal(tr("The pages or indexes of the file are damaged."))
    migrations.migrate(copy.connection)
    for table in ("note_words", "log_words"):
        copy.rows(f"INSERT INTO {table} ({table}) VALUES ('rebuild')")  # or a damaged one could not be emptied
        copy.rows(f"DELETE FROM {table}")
    copy.rows("UPDATE indexed SET stale = 1, checksum = NULL")
    copy.connection.executemany("DELETE FROM changes WHERE step = ? AND document = ?", damage.versions)
    copy.connection.executemany("UPDATE steps SET log = '[]', dice = '[]' WHERE id = ?", zip(damage.logs))
    copy.connection.executemany("DELETE FROM pictures WHERE hash = ?", zip(damage.pictures))
    backup = next(backups.sound_backups(library), None) if damage.entries or damage.pictures else None
    losses = [_mend_entry(copy, identity, backup) for identity in damage.entries]
    lost_pictures = [name for name in damage.pictures if not _take_picture(copy, name, backup)]
    return losses + _left_out(Damage(versions=damage.versions, logs=damage.logs, pictures=lost_pictures))


def _mend_entry(copy: Reader, identity: str, backup: backups.Backup | None) -> str:
    """From its latest sound version, or else from the backup."""
    name = listing.name_of(copy, identity)
    copy.rows("UPDATE listing SET language = '' WHERE id = ?", identity)  # so that its row is written again
    versions = "SELECT other FROM changes JOIN steps ON id = step WHERE document = ? AND other NOT NULL AND NOT undone"
    if body := copy.value(f"{versions} ORDER BY step DESC LIMIT 1", identity):
        copy.rows("REPLACE INTO bodies VALUES (?, ?)", identity, body)
        return tr("{name} goes back to the latest earlier version.", name=name)
    if backup:
        with backups.reading(backup.path) as source:
            if body := source.value("SELECT body FROM bodies WHERE id = ?", identity):
                for piece in bodies.hashes_of(body):
                    copy.rows("REPLACE INTO pieces VALUES (?, ?)", piece, bodies.stored_piece(source, piece))
                copy.rows("REPLACE INTO bodies VALUES (?, ?)", identity, body)
                return tr("{name} comes from the latest sound backup.", name=name)
    for table, column in (("listing", "id"), ("bodies", "id"), ("members", "party"), ("members", "member")):
        copy.rows(f"DELETE FROM {table} WHERE {column} = ?", identity)
    return tr("{name} has no earlier version or backup, and is left out.", name=name)


def _take_picture(copy: Reader, name: str, backup: backups.Backup | None) -> bool:
    if not backup:
        return False
    with backups.reading(backup.path) as source:
        rows = source.rows("SELECT hash, thumbnail, data FROM pictures WHERE hash = ?", name)
    copy.connection.executemany("INSERT INTO pictures VALUES (?, ?, ?)", rows)
    return bool(rows)


def _left_out(damage: Damage) -> list[str]:
    lines = []
    if count := len(damage.versions) + len(damage.logs):
        lines.append(
            trn(
                "{count} damaged step of the history is left out.",
                "{count} damaged steps of the history are left out.",
                count,
            )
        )
    if count := len(damage.pictures):
        lines.append(trn("{count} damaged portrait is left out.", "{count} damaged portraits are left out.", count))
    return lines
