"""The library's tables, as the steps that lead from an empty file to the present format.

A step that has been released is never changed. To change the format, add one to `STEPS`. It must leave the undo
history and the logs readable, and cannot use pydantic or the games, which load after the library opens. The
documents in the tables are upgraded by `gritdesk.files.migrations`.
"""

import json
import sqlite3
import zlib
from collections.abc import Callable
from contextlib import suppress
from typing import Any

APPLICATION_ID = 0x47726974  # "Grit"


def _run(connection: sqlite3.Connection, script: str) -> None:
    """`executescript` would end the transaction."""
    for statement in script.split(";"):
        connection.execute(statement)


def _to_format_1(connection: sqlite3.Connection) -> None:
    _run(
        connection,
        f"""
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
        PRAGMA application_id = {APPLICATION_ID}
        """,
    )


def _to_format_2(connection: sqlite3.Connection) -> None:
    """Adds the pieces of large bodies, the search of notes and logs, and what the library panel groups and sorts by."""
    _run(
        connection,
        """
        ALTER TABLE listing ADD game TEXT NOT NULL DEFAULT '';
        ALTER TABLE listing ADD frame TEXT NOT NULL DEFAULT '';
        ALTER TABLE listing ADD retired INTEGER NOT NULL DEFAULT 0;
        ALTER TABLE listing ADD opened REAL NOT NULL DEFAULT 0;
        ALTER TABLE listing ADD folded INTEGER NOT NULL DEFAULT 0;
        ALTER TABLE listing ADD language TEXT NOT NULL DEFAULT '';
        CREATE INDEX listing_recent ON listing (binned, opened DESC, sort);
        CREATE INDEX listing_game ON listing (game);
        CREATE TABLE pieces (hash BLOB PRIMARY KEY, data BLOB NOT NULL);
        CREATE TABLE indexed (
            number INTEGER PRIMARY KEY, id TEXT NOT NULL UNIQUE, stale INTEGER NOT NULL DEFAULT 1, checksum INTEGER
        );
        CREATE INDEX indexed_stale ON indexed (stale) WHERE stale;
        CREATE VIRTUAL TABLE note_words USING fts5(words, detail = none, columnsize = 0);
        CREATE VIRTUAL TABLE log_words USING fts5(words, detail = none, columnsize = 0);
        INSERT INTO indexed (id) SELECT id FROM listing;
        UPDATE listing SET opened = coalesce((
            SELECT time FROM steps WHERE steps.id = (SELECT max(step) FROM changes WHERE document = listing.id)
        ), 0)
        """,
    )
    for identity, body in connection.execute("SELECT id, body FROM bodies").fetchall():
        with suppress(zlib.error, ValueError, TypeError, KeyError):  # a damaged entry is named when it is opened
            kind, _, data = zlib.decompress(body).partition(b"\n")
            document = json.loads(data)
            if kind == b"character":
                connection.execute("UPDATE listing SET game = ? WHERE id = ?", (document["game"], identity))
            elif kind == b"party" and _end_turns_of_nobody(document):
                mended = zlib.compress(b"party\n" + json.dumps(document).encode())
                connection.execute("UPDATE bodies SET body = ? WHERE id = ?", (mended, identity))


def _end_turns_of_nobody(party: dict[str, Any]) -> bool:
    """Format 1 imported an encounter whose turn belonged to no seat, which would now be taken for damage."""
    encounters = (data for key, data in party["addons"].items() if key.endswith(".encounter"))
    wrong = [each for each in encounters if each["active"] not in ("", *(seat["id"] for seat in each["seats"]))]
    for each in wrong:
        each["active"] = ""
    return bool(wrong)


def _to_format_3(connection: sqlite3.Connection) -> None:
    """Adds the versions that files came from, and the last time seen. The search index is made again.

    Old bodies stay as they are, and are upgraded as they are read.
    """
    _run(
        connection,
        """
        CREATE TABLE origins (
            number INTEGER PRIMARY KEY, document TEXT NOT NULL, step INTEGER, history TEXT NOT NULL
        );
        ALTER TABLE logged ADD imported_time REAL;
        UPDATE logged SET imported_time = (SELECT time FROM steps WHERE id = step) WHERE step < 0;
        CREATE INDEX logged_imported ON logged (document, imported_time, step) WHERE step < 0;
        CREATE INDEX origins_document ON origins (document, number);
        CREATE INDEX origins_step ON origins (step);
        CREATE TABLE clock (seen REAL NOT NULL);
        INSERT INTO clock VALUES (0);
        DROP TABLE note_words;
        DROP TABLE log_words;
        CREATE VIRTUAL TABLE note_words USING fts5(words, detail = none, columnsize = 0, tokenize = ascii);
        CREATE VIRTUAL TABLE log_words USING fts5(words, detail = none, columnsize = 0, tokenize = ascii);
        UPDATE indexed SET stale = 1, checksum = NULL
        """,
    )
    # The summaries in the listing are written again, as they are after a change of language.
    connection.execute("UPDATE listing SET language = ''")


STEPS: list[Callable[[sqlite3.Connection], None]] = [_to_format_1, _to_format_2, _to_format_3]


def version_of(connection: sqlite3.Connection) -> int:
    return int(connection.execute("PRAGMA user_version").fetchone()[0])


def migrate(connection: sqlite3.Connection) -> None:
    """In one transaction, so that a kill half way leaves the old format whole."""
    connection.execute("BEGIN IMMEDIATE")
    with connection:
        for step in STEPS[version_of(connection) :]:  # read under the lock: another process may have been first
            step(connection)
        connection.execute(f"PRAGMA user_version = {len(STEPS)}")
