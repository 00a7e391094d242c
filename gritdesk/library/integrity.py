"""Whether a library or backup is whole, and if not, what is damaged."""

import hashlib
import json
import sqlite3
from collections.abc import Callable
from dataclasses import dataclass, field
from pathlib import Path

from gritdesk.library import bodies, listing
from gritdesk.library.connecting import READ_ONLY, DamagedLibrary, is_damage, opened, plain_cause
from gritdesk.library.database import Reader
from gritdesk.library.opening import checked_version, integrity_faults, is_about_the_search_index
from gritdesk_rules.model.errors import Refusal
from gritdesk_rules.text.language import tr, trn


@dataclass
class Damage:
    """SQLite's own check covers pages and indexes. What is stored in them is checked against its checksums."""

    structure: bool = False
    search_index: bool = False
    entries: dict[str, str] = field(default_factory=dict)  # names by id
    versions: list[tuple[int, str]] = field(default_factory=list)  # step and id
    logs: list[int] = field(default_factory=list)
    pictures: list[str] = field(default_factory=list)

    def __bool__(self) -> bool:
        return any(vars(self).values())

    def lines(self) -> list[str]:
        lines = [tr("The pages or indexes of the file are damaged.")] if self.structure or self.search_index else []
        lines += (tr("The library's copy of {name} is damaged.", name=name) for name in self.entries.values())
        if count := len(self.versions):
            lines.append(trn("{count} earlier version is damaged.", "{count} earlier versions are damaged.", count))
        if count := len(self.logs):
            lines.append(trn("{count} log entry is damaged.", "{count} log entries are damaged.", count))
        if count := len(self.pictures):
            lines.append(trn("{count} portrait is damaged.", "{count} portraits are damaged.", count))
        return lines


def damage_in(path: Path, how: str = READ_ONLY) -> Damage:
    """Reads the whole file, so it belongs on a thread. Refuses one that is out of reach, or from a newer GritDesk."""
    try:
        with opened(path, how) as connection:
            connection.execute("BEGIN")  # one snapshot, while the window goes on writing
            version = checked_version(connection, path)
            faults = integrity_faults(connection)
            if not version or not all(map(is_about_the_search_index, faults)):
                return Damage(structure=True)
            damage = _damaged_contents(Reader(path, connection), version)
            damage.search_index |= bool(faults)
            return damage
    except DamagedLibrary:
        return Damage(structure=True)
    except (sqlite3.Error, UnicodeDecodeError) as error:
        if is_damage(error):
            return Damage(structure=True)
        raise Refusal(
            tr("The library at {path} cannot be read: {cause}.", path=path, cause=plain_cause(error))
        ) from error


def _passes(check: Callable[..., object], *values: object) -> bool:
    try:
        check(*values)
    except (bodies.DamagedBody, ValueError, TypeError):
        return False
    return True


def _holds_zeroes(library: Reader, table: str) -> bool:
    """The indexed words have no checksum, but no word holds a zero byte."""
    return bool(library.value(f"SELECT 1 FROM {table} WHERE instr(CAST(words AS BLOB), x'00') LIMIT 1"))


def _damaged_contents(library: Reader, version: int) -> Damage:
    rows = library.connection.execute
    pieces = rows("SELECT hash, data FROM pieces") if version > 1 else ()
    sound_pieces = {name for name, data in pieces if _passes(bodies.read_piece, name, data)}

    def is_whole(body: bytes) -> bool:
        try:
            return sound_pieces.issuperset(bodies.hashes_of(body))
        except bodies.DamagedBody:
            return False

    listed = rows("SELECT id, body FROM listing LEFT JOIN bodies USING (id)")
    versions = rows("SELECT step, document, other FROM changes WHERE other IS NOT NULL")
    logs = rows("SELECT id, CAST('[' || dice || ',' || log || ']' AS BLOB) FROM steps")
    pictures = rows("SELECT hash, CAST(data AS BLOB) FROM pictures")
    return Damage(
        search_index=version > 1 and any(_holds_zeroes(library, table) for table in ("note_words", "log_words")),
        entries={identity: listing.name_of(library, identity) for identity, body in listed if not is_whole(body)},
        versions=[(step, identity) for step, identity, body in versions if not is_whole(body)],
        logs=[step for step, text in logs if not _passes(json.loads, text)],
        pictures=[name for name, data in pictures if hashlib.sha256(data).hexdigest()[:32] != name],
    )
