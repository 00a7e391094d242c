"""The library as a list. It reads only summary columns, so it works before pydantic and the games load."""

import unicodedata
from typing import NamedTuple

from gritdesk.library.database import Database

# Letters with a stroke have no decomposition, but people search for them without it.
_PLAIN_LETTERS = str.maketrans("łøđħı", "lodhi")
KIND_ORDER = {"party": 0, "character": 1}


class Row(NamedTuple):
    id: str
    kind: str
    name: str
    summary: str
    portrait: str


def searchable(text: str) -> str:
    letters = unicodedata.normalize("NFKD", text.casefold())
    return "".join(each for each in letters if not unicodedata.combining(each)).translate(_PLAIN_LETTERS)


def find_rows(
    database: Database, search: str = "", *, binned: bool = False, kind: str = "", limit: int = -1, offset: int = 0
) -> list[Row]:
    """Those that hold every word of the search, parties first, then by name. Packs are listed only by kind."""
    words = searchable(search).split()[:20]
    found = database.rows(
        "SELECT id, kind, name, summary, portrait FROM listing INDEXED BY listing_order"
        f" WHERE binned = ? AND kind {'=' if kind else '!='} ?{' AND instr(search, ?)' * len(words)}"
        " ORDER BY sort LIMIT ? OFFSET ?",
        binned,
        kind or "pack",
        *words,
        limit,
        offset,
    )
    return [Row(*row) for row in found]


def name_of(database: Database, identity: str) -> str:
    return str(database.value("SELECT name FROM listing WHERE id = ?", identity) or "")


def thumbnail(database: Database, portrait: str) -> bytes:
    return bytes(database.value("SELECT thumbnail FROM pictures WHERE hash = ?", portrait) or b"")
