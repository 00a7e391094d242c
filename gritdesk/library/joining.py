"""Joining two histories: another program stored steps while a failing disk kept this one working in memory.

Both gave their steps the same numbers, and storing a step removes all from its number on. So the other program's are
taken out first, and put back before those that were made in memory.
"""

import sqlite3
from collections.abc import Collection, Iterator
from contextlib import contextmanager

StepKey = tuple[int, float]  # its id and time, since the id of an undone step is given out again
_STEP_COLUMNS = {"steps": "id", "changes": "step", "logged": "step", "origins": "step"}
_ASIDE = 1 << 40  # above any step's id


def step_keys(connection: sqlite3.Connection) -> set[StepKey]:
    return set(connection.execute("SELECT id, time FROM steps WHERE id > 0"))


@contextmanager
def keeping_outside_steps(disk: sqlite3.Connection, shared: Collection[StepKey]) -> Iterator[None]:
    """Store inside it what was done in memory, all in one transaction. Both sides began with the `shared` steps."""
    if not (theirs := sorted(identity for identity, _ in step_keys(disk).difference(shared))):
        yield
        return
    their_bodies = disk.execute(
        "SELECT id, body FROM bodies WHERE id IN (SELECT document FROM changes WHERE step >= ?)", theirs[:1]
    ).fetchall()
    _move(disk, theirs[0], _ASIDE, by=-_ASIDE)
    yield
    ours = (identity for identity, _ in step_keys(disk).difference(shared))
    (after_done,) = disk.execute("SELECT coalesce(max(id), 0) + 1 FROM steps WHERE id > 0 AND NOT undone").fetchone()
    place = min([after_done, *ours])
    # Where both changed a document, theirs becomes the earlier version of ours.
    for identity, body in their_bodies:
        disk.execute(
            "UPDATE changes SET other = ?1 WHERE document = ?2 AND step = ("
            " SELECT min(step) FROM changes JOIN steps ON id = step WHERE document = ?2 AND step >= ?3 AND NOT undone)",
            (body, identity, place),
        )
    _move(disk, place, _ASIDE, by=_ASIDE)  # in two moves, so that no two steps ever have the same id
    _move(disk, _ASIDE, 2 * _ASIDE, by=theirs[-1] - theirs[0] + 1 - _ASIDE)
    _move(disk, -_ASIDE, -_ASIDE // 2, by=_ASIDE + place - theirs[0])
    disk.execute("DELETE FROM log_words WHERE rowid >= ?", (min(place, theirs[0]),))


def _move(disk: sqlite3.Connection, first: int, last: int, by: int) -> None:
    for table, column in _STEP_COLUMNS.items():
        disk.execute(f"UPDATE {table} SET {column} = {column} + ? WHERE {column} BETWEEN ? AND ?", (by, first, last))
