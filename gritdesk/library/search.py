"""The full-text index of notes and logs.

A change only marks its document. The index catches up before a search and when the window is idle, so that a click
does not pay for it. Like the listing, it needs neither pydantic nor the games.
"""

import json
import re
import unicodedata
import zlib
from collections.abc import Collection, Iterator
from contextlib import suppress
from itertools import chain

from gritdesk.library import bodies
from gritdesk.library.database import Database, Statement

# Letters with a stroke have no decomposition, but people search for them without it.
_PLAIN_LETTERS = str.maketrans("łøđħı", "lodhi")
# What users write themselves. All text under these keys is indexed, at any depth.
_PROSE = {
    "notes",
    "shared_notes",
    "gm_notes",
    "note",
    "player",
    "appearance",
    "background",
    "goals",
    "bonds",
    "details",
}
_LOG_TEXT = {"title", "text"}


def searchable(text: str) -> str:
    letters = unicodedata.normalize("NFKD", text.casefold())
    if letters.isascii():
        return letters
    marks = dict.fromkeys(ord(each) for each in set(letters) if unicodedata.combining(each))
    return letters.translate({**marks, **_PLAIN_LETTERS})


def _words(text: str) -> list[str]:
    """Cut here, so that no character of a search is syntax. FTS5's ascii tokenizer never cuts these words again."""
    return re.findall(r"[^\W_]+", searchable(text))


def match_query(search: str) -> str:
    """Finds text with a word that starts with each word of the search."""
    return " ".join(f'"{word}"*' for word in _words(search)[:20])


def marking(identity: str) -> Statement:
    return "INSERT INTO indexed (id) VALUES (?) ON CONFLICT (id) DO UPDATE SET stale = 1 WHERE NOT stale", (identity,)


def _texts(data: object, keys: Collection[str], wanted: bool = False) -> Iterator[str]:
    if isinstance(data, dict):
        for key, value in data.items():
            yield from _texts(value, keys, wanted or key in keys)
    elif isinstance(data, list):
        for value in data:
            yield from _texts(value, keys, wanted)
    elif wanted and isinstance(data, str):
        yield data


def _index_entry(text: str) -> str:
    return " ".join(dict.fromkeys(_words(text)))


def _indexing_notes(database: Database, limit: int) -> Iterator[Statement]:
    stale = "SELECT number, checksum, body FROM indexed LEFT JOIN bodies USING (id) WHERE stale LIMIT ?"
    for number, indexed_checksum, body in database.rows(stale, limit):
        prose = ""
        with suppress(bodies.DamagedBody, ValueError):  # also one that has been removed
            prose = " ".join(_texts(json.loads(bodies.unpack(database, body).partition(b"\n")[2]), _PROSE))
        if (checksum := zlib.crc32(prose.encode(errors="replace"))) != indexed_checksum:
            yield "REPLACE INTO note_words (rowid, words) VALUES (?, ?)", (number, _index_entry(prose))
        yield "UPDATE indexed SET stale = 0, checksum = ? WHERE number = ?", (checksum, number)


def _indexing_logs(database: Database, limit: int) -> Iterator[Statement]:
    """Steps are indexed outwards from 0: this library's count up, and those that came in an archive count down."""
    for beyond, order, reverse in ((">", "ASC", "DESC"), ("<", "DESC", "ASC")):
        edge = (
            database.value(f"SELECT rowid FROM log_words WHERE rowid {beyond} 0 ORDER BY rowid {reverse} LIMIT 1") or 0
        )
        sql = f"SELECT id, log FROM steps WHERE id {beyond} ? AND log != '[]' ORDER BY id {order} LIMIT ?"
        for step, log in database.rows(sql, edge, limit):
            text = ""
            with suppress(ValueError):
                text = " ".join(_texts(json.loads(log), _LOG_TEXT))
            yield "REPLACE INTO log_words (rowid, words) VALUES (?, ?)", (step, _index_entry(text))


def catch_up(database: Database, limit: int = -1) -> bool:
    """Indexes up to `limit` documents and steps. True if it did any, and so there may be more."""
    if not any(_indexing_logs(database, 1)) and not database.value("SELECT 1 FROM indexed WHERE stale LIMIT 1"):
        return False
    return database.write_if_possible(chain(_indexing_notes(database, limit), _indexing_logs(database, limit)))
