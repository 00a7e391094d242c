"""The library as a list. It reads only summary columns, so it works before pydantic and the games load."""

from enum import Enum, StrEnum
from typing import NamedTuple

from gritdesk.library.database import Database, Reader
from gritdesk.library.search import catch_up, match_query
from gritdesk.library.search import searchable as searchable

KIND_ORDER = {"party": 0, "character": 1}
_SHORTEST_TEXT_SEARCH = 3  # fewer letters start some word in nearly everyone's notes


class LibrarySection(Enum):
    """Each value is the condition that picks its rows."""

    IN_PLAY = "binned = 0 AND NOT retired"
    RETIRED = "binned = 0 AND retired"
    BIN = "binned = 1"


class Order(StrEnum):
    NAME = "name"
    OPENED = "opened"


class Found(Enum):
    """Where a search found its words."""

    BY_NAME = 0
    IN_NOTES = 1
    IN_LOG = 2


class View(NamedTuple):
    """What the library panel is asked to show."""

    search: str = ""
    place: LibrarySection = LibrarySection.IN_PLAY
    game: str = ""
    order: Order = Order.NAME


class Row(NamedTuple):
    id: str
    kind: str
    name: str
    summary: str
    portrait: str
    frame: str  # of the portrait: x, y and zoom, with spaces between, or nothing
    game: str
    retired: bool
    folded: bool
    party: str = ""  # the party that it stands under
    found: Found = Found.BY_NAME


_COLUMNS = "listing.id, kind, name, summary, portrait, frame, game, retired, folded"
_SORTING = {Order.NAME: ("listing_order", "sort"), Order.OPENED: ("listing_recent", "opened DESC, sort")}
_IN_NO_PARTY = "NOT EXISTS (SELECT 1 FROM members WHERE member = listing.id)"
_OF_GAME = """(game = ? OR kind = 'party' AND EXISTS (
    SELECT 1 FROM members CROSS JOIN listing AS each ON each.id = member WHERE party = listing.id AND each.game = ?))"""
_IN_TEXT = {
    Found.IN_NOTES: "SELECT id FROM indexed WHERE number IN (SELECT rowid FROM note_words(?))",
    Found.IN_LOG: "SELECT document FROM logged JOIN steps ON steps.id = step"
    " WHERE step IN (SELECT rowid FROM log_words(?)) AND NOT undone",
}


def _select(database: Database, view: View, where: str, values: list[str], limit: int) -> list[Row]:
    index, order = _SORTING[view.order]
    if view.game:
        where = f"{where} AND {_OF_GAME}"
        values = [*values, view.game, view.game]
    # A search reaches the retired too, since they are the ones whom people forget.
    place = "binned = 0" if view.place is LibrarySection.IN_PLAY and view.search.strip() else view.place.value
    sql = f"SELECT {_COLUMNS} FROM listing INDEXED BY {index} WHERE {place} AND kind != 'pack' AND {where}"
    return [Row(*row) for row in database.rows(f"{sql} ORDER BY {order} LIMIT ?", *values, limit)]


def _members(database: Database, view: View, party: str) -> list[Row]:
    sql = f"SELECT {_COLUMNS}, party FROM members CROSS JOIN listing ON listing.id = member"
    where = "WHERE party = ? AND NOT binned AND ? IN ('', game)"
    return [Row(*row) for row in database.rows(f"{sql} {where} ORDER BY {_SORTING[view.order][1]}", party, view.game)]


def _holding(search: str) -> tuple[str, list[str]]:
    words = searchable(search).split()[:20]
    return " AND ".join(["1", *("instr(search, ?)" for _ in words)]), words


def view_rows(database: Database, view: View, limit: int) -> list[Row]:
    """The first `limit` rows, with each party's members under it."""
    if view.search.strip():
        return _search_rows(database, view, limit)
    rows: list[Row] = []
    for row in _select(database, view, _IN_NO_PARTY if view.place is LibrarySection.IN_PLAY else "1", [], limit):
        rows.append(row)
        if row.kind == "party" and not row.folded:
            rows += _members(database, view, row.id)
        if len(rows) >= limit:
            break
    return rows[:limit]


def _search_rows(database: Database, view: View, limit: int) -> list[Row]:
    """Those found by name come first, a party with its members; then those found by their notes, then by their log."""
    named = _select(database, view, *_holding(view.search), limit)
    rows: dict[str, Row] = {}
    for party in (each for each in named if each.kind == "party"):
        rows[party.id] = party._replace(folded=False)
        rows |= {each.id: each for each in _members(database, view, party.id)}
    rows |= {each.id: each for each in named if each.id not in rows}
    if len(rows) < limit and len(view.search.strip()) >= _SHORTEST_TEXT_SEARCH and (query := match_query(view.search)):
        catch_up(database)
        for found, holders in _IN_TEXT.items():
            more = _select(database, view, f"id IN ({holders})", [query], limit)
            rows |= {each.id: each._replace(found=found) for each in more if each.id not in rows}
    return list(rows.values())[:limit]


def find_rows(
    database: Database, search: str = "", *, binned: bool = False, kind: str = "", limit: int = -1
) -> list[Row]:
    """A flat list to pick from, by name, without the retired. Packs are listed only by kind."""
    holding, words = _holding(search)
    section = LibrarySection.BIN if binned else LibrarySection.IN_PLAY
    where = f"{section.value} AND kind {'=' if kind else '!='} ? AND {holding}"
    sql = f"SELECT {_COLUMNS} FROM listing INDEXED BY listing_order WHERE {where} ORDER BY sort LIMIT ?"
    return [Row(*row) for row in database.rows(sql, kind or "pack", *words, limit)]


def all_rows(library: Reader, binned: bool) -> list[Row]:
    """Characters and parties, the retired too, of a library or a backup of any format."""
    columns = (
        _COLUMNS if library.value("PRAGMA user_version") > 1 else "id, kind, name, summary, portrait, '', '', 0, 0"
    )
    sql = f"SELECT {columns} FROM listing WHERE binned = ? AND kind != 'pack' ORDER BY sort"
    return [Row(*row) for row in library.rows(sql, binned)]


def mark_opened(database: Database, identity: str, time: float) -> None:
    """Its party is marked too, so that the group sorts by whoever in it was opened last."""
    sql = "UPDATE listing SET opened = ? WHERE id IN (SELECT ? UNION SELECT party FROM members WHERE member = ?)"
    database.write_if_possible([(sql, (time, identity, identity))])


def fold(database: Database, party: str, folded: bool) -> None:
    database.write_if_possible([("UPDATE listing SET folded = ? WHERE id = ?", (folded, party))])


def party_of(library: Reader, identity: str) -> str | None:
    found: str | None = library.value("SELECT party FROM members WHERE member = ?", identity)
    return found


def name_of(library: Reader, identity: str) -> str:
    return str(library.value("SELECT name FROM listing WHERE id = ?", identity) or "")


def thumbnail(library: Reader, portrait: str) -> bytes:
    return bytes(library.value("SELECT thumbnail FROM pictures WHERE hash = ?", portrait) or b"")
