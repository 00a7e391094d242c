"""Opening SQLite files, and telling what SQLite's errors mean."""

import errno
import sqlite3
from contextlib import closing
from pathlib import Path, PurePath

from gritdesk_rules.model.errors import Refusal
from gritdesk_rules.text.language import tr

READ_ONLY = "mode=ro"
UNCHANGING = "immutable=1"  # reads without locks, and makes no file beside it


class DamagedLibrary(Refusal):
    """The file is not a sound library. It has not been changed."""


def damaged(path: Path) -> DamagedLibrary:
    return DamagedLibrary(tr("The library at {path} is damaged.", path=path))


def file_uri(path: PurePath) -> str:
    r"""SQLite refuses a URI that names a host, so the server of \\server\share goes in the path."""
    uri = path.as_uri()
    return uri if uri.startswith("file:///") else uri.replace("file://", "file:////", 1)


def opened(path: Path, how: str) -> closing[sqlite3.Connection]:
    return closing(sqlite3.connect(f"{file_uri(path.absolute())}?{how}", uri=True, isolation_level=None))


def code_of(error: Exception) -> int:
    return getattr(error, "sqlite_errorcode", 0) & 0xFF


def is_damage(error: Exception) -> bool:
    if isinstance(error, UnicodeDecodeError) or code_of(error) in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB):
        return True
    signs = ("decode", "no such table", "no such column", "no such index", "vtable constructor", "invalid fts5")
    return any(each in str(error) for each in signs)


def plain_cause(error: Exception) -> str:
    code = code_of(error)
    number = getattr(error, "errno", None)
    if code == sqlite3.SQLITE_FULL or number == errno.ENOSPC:
        return tr("the disk is full")
    if (
        code in (sqlite3.SQLITE_READONLY, sqlite3.SQLITE_CANTOPEN, sqlite3.SQLITE_PERM)
        or isinstance(error, PermissionError)
        or number == errno.EROFS
    ):
        return tr("the library or its folder is read-only")
    if code == sqlite3.SQLITE_IOERR:
        return tr("the disk is full or faulty")
    if code in (sqlite3.SQLITE_BUSY, sqlite3.SQLITE_LOCKED):
        return tr("another program has locked the library")
    return tr("the disk reports: {error}", error=getattr(error, "strerror", None) or error)
