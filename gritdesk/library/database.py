"""The SQLite file. When the disk will not take a write, work goes on in memory until it does."""

import sqlite3
import time
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from typing import Any

from gritdesk.library import joining, opening
from gritdesk.library.connecting import DamagedLibrary, code_of, damaged, is_damage, plain_cause
from gritdesk_rules.model.errors import Refusal
from gritdesk_rules.text.language import tr

__all__ = ["DamagedLibrary", "Database", "Reader", "Statement"]

_OUT_OF_REACH = (sqlite3.SQLITE_BUSY, sqlite3.SQLITE_CANTOPEN, sqlite3.SQLITE_IOERR, sqlite3.SQLITE_FULL)
Statement = tuple[str, Sequence[object]]


def _commit(connection: sqlite3.Connection, statements: Iterable[Statement]) -> None:
    if not connection.in_transaction:
        connection.execute("BEGIN IMMEDIATE")
    with connection:
        for sql, values in statements:
            connection.execute(sql, values)


class Reader:
    """Reads a library or a backup."""

    def __init__(self, path: Path, connection: sqlite3.Connection) -> None:
        self.path = path
        self.connection = connection
        # Told before the refusal is raised, so that whoever catches it cannot keep recovery from starting.
        self.damage_listeners: list[Callable[[str], object]] = []

    def rows(self, sql: str, *values: object) -> list[Any]:
        try:
            return self.connection.execute(sql, values).fetchall()
        except (sqlite3.DatabaseError, UnicodeDecodeError) as error:
            self._notice_damage(error)
            raise

    def value(self, sql: str, *values: object) -> Any:
        found = self.rows(sql, *values)
        return found[0][0] if found else None

    @contextmanager
    def snapshot(self) -> Iterator[None]:
        """All that is read inside is from one moment, whatever another program writes."""
        self.connection.execute("BEGIN")
        try:
            yield
        finally:
            self.connection.rollback()

    def damage(self) -> DamagedLibrary:
        refusal = damaged(self.path)
        for listener in self.damage_listeners:
            listener(str(refusal))
        return refusal

    @contextmanager
    def _noticing_damage(self) -> Iterator[None]:
        try:
            yield
        except (sqlite3.DatabaseError, UnicodeDecodeError) as error:
            self._notice_damage(error)
            raise

    def _notice_damage(self, error: sqlite3.DatabaseError | UnicodeDecodeError) -> None:
        if is_damage(error):
            raise self.damage() from error


class Database(Reader):
    def __init__(self, path: Path, patience: float = 1) -> None:
        """`patience` is how many seconds to wait for another program's lock."""
        self.trouble = ""  # why writes are not reaching the disk
        self.unstored: list[Statement] = []
        self._shared_steps: set[joining.StepKey] = set()  # those that the disk had when work went on in memory
        self._patience = patience
        # Asked each time that the patience runs out before a write, with the seconds waited. True waits on.
        self.keep_waiting: Callable[[float], bool] = lambda _: False
        try:
            super().__init__(path, self._open(path))
            self._seen = self._data_version()
        except (OSError, sqlite3.Error, UnicodeDecodeError) as error:
            if isinstance(error, OSError) or code_of(error) in _OUT_OF_REACH:
                text = tr("The library at {path} cannot be read: {cause}.", path=path, cause=plain_cause(error))
                raise Refusal(text) from error
            raise damaged(path) from error

    def _open(self, path: Path) -> sqlite3.Connection:
        opening.refuse_if_lost(path)
        try:
            with suppress(FileNotFoundError):
                opening.set_stale_log_aside(path)
            return opening.connect(path, self._patience)
        except (OSError, sqlite3.OperationalError) as error:
            if code_of(error) == sqlite3.SQLITE_BUSY or is_damage(error):
                raise
            self.trouble = plain_cause(error)
            memory = opening.read_only_copy(path)
            self._shared_steps = joining.step_keys(memory)
            return memory

    def write(self, statements: Sequence[Statement]) -> None:
        """One transaction."""
        with self._noticing_damage():
            if not self.trouble:
                try:
                    self._take_lock()
                    _commit(self.connection, statements)
                except sqlite3.OperationalError as error:
                    self._go_on_in_memory(error)
            if self.trouble:
                _commit(self.connection, statements)
                self.unstored += statements

    def write_if_possible(self, statements: Iterable[Statement]) -> bool:
        """For what is no loss if it is not stored, such as the search index. A generator runs under the lock."""
        try:
            with self._noticing_damage():
                _commit(self.connection, statements)
        except sqlite3.OperationalError:
            return False
        return True

    @contextmanager
    def locked(self) -> Iterator[None]:
        """No other program can write between what is read inside and the one write that follows."""
        with self._noticing_damage():
            try:
                self._take_lock()
            except sqlite3.OperationalError as error:
                self._go_on_in_memory(error)
        try:
            yield
        finally:
            self.connection.rollback()

    def _take_lock(self) -> None:
        began = time.monotonic()
        while not self.connection.in_transaction:
            try:
                self.connection.execute("BEGIN IMMEDIATE")
            except sqlite3.OperationalError as error:
                if code_of(error) != sqlite3.SQLITE_BUSY:
                    raise
                if not self.keep_waiting(time.monotonic() - began):
                    raise Refusal(tr("Nothing was changed, because {cause}.", cause=plain_cause(error))) from error

    def changed_outside(self) -> bool:
        """Whether another program has written since this was last asked."""
        if self.trouble:
            return False
        before = self._seen
        self._seen = self._data_version()
        return before != self._seen

    def _data_version(self) -> int | None:
        return int(self.value("PRAGMA data_version"))

    def _go_on_in_memory(self, error: sqlite3.OperationalError) -> None:
        if is_damage(error):
            raise error
        with closing(self.connection) as disk:
            disk.rollback()  # a copy would wait for ever for its own transaction
            self.connection = opening.in_memory(disk)
        self._shared_steps = joining.step_keys(self.connection)
        self.trouble = plain_cause(error)

    def retry(self) -> bool:
        """Try again to store what the disk would not take. True once everything is stored."""
        if not self.trouble:
            return True
        disk = None
        try:
            disk = opening.connect(self.path, self._patience)
            _commit(disk, self._catching_up(disk))
        except (OSError, sqlite3.Error, Refusal) as error:
            if disk:
                disk.close()
            self.trouble = plain_cause(error)
            return False
        self.connection.close()
        self.connection = disk
        self.trouble = ""
        self.unstored = []
        self._seen = None
        return True

    def _catching_up(self, disk: sqlite3.Connection) -> Iterator[Statement]:
        """A generator, so that it reads and renumbers inside the transaction that stores the statements."""
        with joining.keeping_outside_steps(disk, self._shared_steps):
            yield from self.unstored

    def checkpoint(self) -> None:
        """After this the one file is the whole library, so that a copy of it is too."""
        with self._noticing_damage():
            opening.checkpoint(self.connection)

    def close(self) -> None:
        self.retry()
        self.connection.close()
