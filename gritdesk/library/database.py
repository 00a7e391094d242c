"""The SQLite file. When the disk will not take a write, work goes on in memory until it does."""

import os
import sqlite3
from collections.abc import Iterable, Sequence
from contextlib import closing
from pathlib import Path
from typing import Any

from gritdesk_rules.core.errors import Refusal

VERSION = 1
APPLICATION_ID = 0x47726974  # "Grit"
_OUT_OF_REACH = (sqlite3.SQLITE_BUSY, sqlite3.SQLITE_CANTOPEN, sqlite3.SQLITE_IOERR, sqlite3.SQLITE_FULL)
Statement = tuple[str, Sequence[object]]

_SCHEMA = f"""
BEGIN;
CREATE TABLE listing (
    id TEXT PRIMARY KEY, kind TEXT NOT NULL, name TEXT NOT NULL, summary TEXT NOT NULL, portrait TEXT NOT NULL,
    binned INTEGER NOT NULL, sort TEXT NOT NULL, search TEXT NOT NULL, deadline REAL
);
CREATE INDEX listing_order ON listing (binned, sort);
CREATE INDEX listing_kind ON listing (kind);
CREATE INDEX listing_deadline ON listing (deadline) WHERE deadline IS NOT NULL;
CREATE TABLE bodies (id TEXT PRIMARY KEY, body BLOB NOT NULL);
CREATE TABLE members (party TEXT NOT NULL, member TEXT NOT NULL, PRIMARY KEY (member, party));
CREATE INDEX members_party ON members (party);
CREATE TABLE pictures (hash TEXT PRIMARY KEY, thumbnail BLOB NOT NULL, data BLOB NOT NULL);
CREATE TABLE steps (
    id INTEGER PRIMARY KEY, label TEXT NOT NULL, time REAL NOT NULL, undone INTEGER NOT NULL,
    subject TEXT NOT NULL, dice TEXT NOT NULL, log TEXT NOT NULL
);
CREATE INDEX steps_undone ON steps (undone, id);
CREATE TABLE changes (step INTEGER NOT NULL, document TEXT NOT NULL, other BLOB, PRIMARY KEY (step, document));
CREATE INDEX changes_document ON changes (document, step);
CREATE TABLE logged (document TEXT NOT NULL, step INTEGER NOT NULL, PRIMARY KEY (document, step));
CREATE INDEX logged_step ON logged (step);
PRAGMA application_id = {APPLICATION_ID};
PRAGMA user_version = {VERSION};
COMMIT;
"""


class DamagedLibrary(Refusal):
    """The file is not a sound library. It has not been changed."""


def _code(error: Exception) -> int:
    return getattr(error, "sqlite_errorcode", 0) & 0xFF


def is_damage(error: sqlite3.Error) -> bool:
    return _code(error) in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB) or "decode" in str(error)


def _prepare(connection: sqlite3.Connection, path: Path) -> None:
    """Reads before it writes, so that a newer or foreign file stays untouched."""
    (version,) = connection.execute("PRAGMA user_version").fetchone()
    (owner,) = connection.execute("PRAGMA application_id").fetchone()
    (tables,) = connection.execute("SELECT count(*) FROM sqlite_master").fetchone()
    if tables and owner != APPLICATION_ID:
        raise DamagedLibrary(f"{path} is not a GritDesk library.")
    if version > VERSION:
        raise Refusal(f"The library at {path} was made by a newer GritDesk. Update GritDesk to open it.")
    connection.execute("PRAGMA journal_mode = WAL")
    connection.execute("PRAGMA synchronous = FULL")
    if not tables:
        connection.executescript(_SCHEMA)


def _connect(path: Path) -> sqlite3.Connection:
    path.parent.mkdir(parents=True, exist_ok=True)
    # SQLite would open it, and leave read-only files beside it that block writing even once it is mended.
    if path.exists() and not os.access(path, os.W_OK):
        raise PermissionError(f"{path} is read-only")
    connection = sqlite3.connect(path, isolation_level=None, timeout=1)
    try:
        _prepare(connection, path)
    except BaseException:
        connection.close()
        raise
    return connection


def _in_memory(source: sqlite3.Connection | None) -> sqlite3.Connection:
    memory = sqlite3.connect(":memory:", isolation_level=None)
    if source:
        source.backup(memory)
    return memory


def _read_only_copy(path: Path) -> sqlite3.Connection:
    """Writes nothing. To read a WAL database SQLite makes files beside it, unless it believes itself alone."""
    if not path.exists():
        memory = _in_memory(None)
    else:
        without_locks = f"mode=ro&vfs={'win32' if os.name == 'nt' else 'unix'}-none"
        how = without_locks if Path(f"{path}-wal").exists() else "immutable=1"
        with closing(sqlite3.connect(f"{path.as_uri()}?{how}", uri=True)) as source:
            source.execute("PRAGMA locking_mode = EXCLUSIVE")
            memory = _in_memory(source)
    _prepare(memory, path)
    return memory


def _commit(connection: sqlite3.Connection, statements: Iterable[Statement]) -> None:
    connection.execute("BEGIN IMMEDIATE")
    with connection:
        for sql, values in statements:
            connection.execute(sql, values)


def _plain_cause(error: Exception) -> str:
    text = str(error).lower()
    if "full" in text or "no space" in text:
        return "the disk is full"
    if any(word in text for word in ("readonly", "read-only", "permission", "unable to open")):
        return "the library or its folder is read-only"
    if _code(error) == sqlite3.SQLITE_IOERR:
        return "the disk is full or faulty"
    return "another program has locked the library" if "locked" in text else f"the disk reports: {error}"


class Database:
    def __init__(self, path: Path) -> None:
        self.path = path
        self.trouble = ""  # why writes are not reaching the disk
        self.unstored: list[Statement] = []
        try:
            # A library is never empty on disk. With backups beside it, this is no first start that was cut short.
            if path.exists() and not path.stat().st_size and any(path.with_name("backups").glob("*.sqlite3")):
                raise DamagedLibrary(f"The library at {path} is damaged: the file is empty.")
            try:
                self.connection = _connect(path)
            except (OSError, sqlite3.OperationalError) as error:
                if _code(error) == sqlite3.SQLITE_BUSY:  # another program is at work on it
                    raise
                self.connection = _read_only_copy(path)
                self.trouble = _plain_cause(error)
        except (OSError, sqlite3.Error, UnicodeDecodeError) as error:
            if isinstance(error, OSError) or _code(error) in _OUT_OF_REACH:
                raise Refusal(f"The library at {path} cannot be read: {error}") from error
            raise DamagedLibrary(f"The library at {path} is damaged: {error}") from error

    def rows(self, sql: str, *values: object) -> list[Any]:
        try:
            return self.connection.execute(sql, values).fetchall()
        except sqlite3.DatabaseError as error:
            if not is_damage(error):
                raise
            raise DamagedLibrary(f"The library at {self.path} is damaged: {error}") from error

    def value(self, sql: str, *values: object) -> Any:
        found = self.rows(sql, *values)
        return found[0][0] if found else None

    def write(self, statements: Sequence[Statement]) -> None:
        """One transaction."""
        if not self.trouble:
            try:
                return _commit(self.connection, statements)
            except sqlite3.DatabaseError as error:
                if is_damage(error):
                    raise DamagedLibrary(f"The library at {self.path} is damaged: {error}") from error
                if not isinstance(error, sqlite3.OperationalError):
                    raise
                with closing(self.connection) as disk:
                    self.connection = _in_memory(disk)
                self.trouble = _plain_cause(error)
        _commit(self.connection, statements)
        self.unstored += statements
        return None

    def retry(self) -> bool:
        """Try again to store what the disk would not take. True once everything is stored."""
        if not self.trouble:
            return True
        disk = None
        try:
            disk = _connect(self.path)
            _commit(disk, self.unstored)
        except (OSError, sqlite3.Error, Refusal) as error:
            if disk:
                disk.close()
            self.trouble = _plain_cause(error)
            return False
        self.connection.close()
        self.connection, self.trouble, self.unstored = disk, "", []
        return True

    def close(self) -> None:
        self.retry()
        self.connection.close()
