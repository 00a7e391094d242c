"""From a file to a connection in the present format. Nothing is written to a newer, foreign or damaged file."""

import os
import sqlite3
import time
from contextlib import suppress
from pathlib import Path

from gritdesk.library import migrations
from gritdesk.library.connecting import READ_ONLY, UNCHANGING, DamagedLibrary, damaged, opened
from gritdesk.library.home import backup_files, backup_folder
from gritdesk_rules.model.errors import Refusal
from gritdesk_rules.text.language import tr

_JOURNAL_MODE_AT = 18  # in the header of an SQLite file
_WITHOUT_WAL = b"\1"


def checked_version(connection: sqlite3.Connection, path: Path) -> int:
    (owner,) = connection.execute("PRAGMA application_id").fetchone()
    (tables,) = connection.execute("SELECT count(*) FROM sqlite_master").fetchone()
    if tables and owner != migrations.APPLICATION_ID:
        raise DamagedLibrary(tr("{path} is not a GritDesk library.", path=path))
    version = migrations.version_of(connection)
    if version > len(migrations.STEPS):
        raise Refusal(tr("The library at {path} was made by a newer GritDesk. Update GritDesk to open it.", path=path))
    if bool(tables) != (version > 0):
        raise damaged(path)
    return version


def integrity_faults(connection: sqlite3.Connection) -> list[str]:
    """SQLite 3.44.0 to 3.45.0 writes in order to check a search index, and reports a fault where it may not."""
    faults = [fault for (fault,) in connection.execute("PRAGMA integrity_check(20)") if fault != "ok"]
    return [each for each in faults if not (each.startswith("unable to validate") and "readonly" in each)]


def is_about_the_search_index(fault: str) -> bool:
    return "fts5" in fault.lower()


def refuse_if_lost(path: Path) -> None:
    """With backups beside it, a missing or empty library is no first start."""
    if not path.exists():
        if backup_files(path):
            raise DamagedLibrary(tr("The library at {path} is missing.", path=path))
    elif not path.stat().st_size and backup_files(path):
        raise DamagedLibrary(tr("The library at {path} is damaged: the file is empty.", path=path))


def has_stale_log(path: Path) -> bool:
    """A backup has no write-ahead log. One beside it is from the library that the backup was copied over, by hand."""
    log = Path(f"{path}-wal")
    if not (log.exists() and log.stat().st_size):
        return False
    with path.open("rb") as file:
        return file.read(_JOURNAL_MODE_AT + 1)[_JOURNAL_MODE_AT:] == _WITHOUT_WAL


def set_stale_log_aside(path: Path) -> None:
    if has_stale_log(path):
        Path(f"{path}-wal").replace(f"{path}-wal.stale")
        Path(f"{path}-shm").unlink(missing_ok=True)


def connect(path: Path, patience: float) -> sqlite3.Connection:
    path.parent.mkdir(parents=True, exist_ok=True)
    # SQLite would open it, and leave read-only files beside it that block writing even once it is mended.
    if path.exists() and not os.access(path, os.W_OK):
        raise PermissionError(path)
    connection = sqlite3.connect(path, isolation_level=None, timeout=patience)
    try:
        version = checked_version(connection, path)
        if 0 < version < len(migrations.STEPS):
            _keep_old_format(connection, path, version)
        # Only macOS has the last two, and there a plain fsync stops at the drive's cache.
        for setting in ("synchronous = FULL", "fullfsync = ON", "checkpoint_fullfsync = ON"):
            connection.execute(f"PRAGMA {setting}")
        if version < len(migrations.STEPS):
            migrations.migrate(connection)
        connection.execute("PRAGMA journal_mode = WAL")
    except BaseException:
        connection.close()
        raise
    return connection


def _keep_old_format(connection: sqlite3.Connection, path: Path, version: int) -> None:
    """A migration starts only from a sound library, and only once a copy of it is safe."""
    from gritdesk.files.disk import drafting

    if not all(map(is_about_the_search_index, integrity_faults(connection))):  # that index is made again
        raise damaged(path)
    backup_folder(path).mkdir(exist_ok=True)
    with drafting(
        backup_folder(path) / f"library-{time.strftime('%Y-%m-%d-%H%M%S')}-format-{version}.sqlite3"
    ) as draft:
        connection.execute("VACUUM INTO ?", (str(draft),))


def in_memory(source: sqlite3.Connection) -> sqlite3.Connection:
    memory = sqlite3.connect(":memory:", isolation_level=None)
    source.backup(memory)
    return memory


def read_only_copy(path: Path) -> sqlite3.Connection:
    """Writes nothing. To read a WAL database SQLite makes files beside it, unless it believes itself alone."""
    if path.exists():
        without_locks = f"{READ_ONLY}&vfs={'win32' if os.name == 'nt' else 'unix'}-none"
        with opened(path, without_locks if Path(f"{path}-wal").exists() else UNCHANGING) as source:
            source.execute("PRAGMA locking_mode = EXCLUSIVE")
            memory = in_memory(source)
    else:
        memory = sqlite3.connect(":memory:", isolation_level=None)
    checked_version(memory, path)
    migrations.migrate(memory)
    return memory


def checkpoint(connection: sqlite3.Connection) -> None:
    """Moves the write-ahead log into the file and empties it. It waits for no reader: the next one catches up."""
    (patience,) = connection.execute("PRAGMA busy_timeout").fetchone()
    connection.execute("PRAGMA busy_timeout = 0")
    with suppress(sqlite3.OperationalError):
        connection.execute("PRAGMA wal_checkpoint(TRUNCATE)")
    connection.execute(f"PRAGMA busy_timeout = {patience}")
