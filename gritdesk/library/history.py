"""The one undo stack, which is also the roll log and each document's earlier versions.

A step keeps, for each document that it changed, the body that is not in the library now: the old one while
the step is done, the new one while it is undone. Undo and redo are therefore the same swap.
Steps that came in an archive have ids below 0. They are in the log and the versions, but undo does not reach them.
"""

from collections.abc import Iterable, Mapping
from heapq import merge
from itertools import islice
from typing import NamedTuple

from gritdesk.library.database import Reader, Statement


class Step(NamedTuple):
    id: int
    label: str
    time: float
    subject: str
    dice: str
    log: str


FROM_A_FILE = "file"  # the subject of a step that holds a file's version, which the library did not take
_STEP = "SELECT steps.id, label, time, subject, dice, log FROM steps"


def _first(database: Reader, where: str) -> Step | None:
    return next((Step(*row) for row in database.rows(f"{_STEP} WHERE {where} LIMIT 1")), None)


def next_undo(database: Reader) -> Step | None:
    return _first(database, "undone = 0 AND id > 0 ORDER BY id DESC")


def next_redo(database: Reader) -> Step | None:
    return _first(database, "undone = 1 ORDER BY id")


def other_bodies(database: Reader, step: int) -> dict[str, bytes | None]:
    return dict(database.rows("SELECT document, other FROM changes WHERE step = ?", step))


def recording(step: Step, old_bodies: Mapping[str, bytes | None], log_for: Iterable[str]) -> list[Statement]:
    """A new step ends the chance to redo."""
    return [
        ("DELETE FROM changes WHERE step >= ?", (step.id,)),
        ("DELETE FROM logged WHERE step >= ?", (step.id,)),
        ("DELETE FROM origins WHERE step >= ?", (step.id,)),
        ("DELETE FROM steps WHERE id >= ?", (step.id,)),
        ("DELETE FROM log_words WHERE rowid >= ?", (step.id,)),
        *inserting(step, old_bodies, log_for),
    ]


def inserting(step: Step, old_bodies: Mapping[str, bytes | None], log_for: Iterable[str]) -> list[Statement]:
    logging = "INSERT INTO logged (document, step, imported_time) VALUES (?, ?, ?)"
    return [
        ("INSERT INTO steps (id, label, time, subject, dice, log, undone) VALUES (?, ?, ?, ?, ?, ?, 0)", step),
        *(("INSERT INTO changes VALUES (?, ?, ?)", (step.id, each, body)) for each, body in old_bodies.items()),
        *((logging, (each, step.id, step.time if step.id < 0 else None)) for each in log_for),
    ]


def swapping(step: int, bodies: Mapping[str, bytes | None]) -> list[Statement]:
    update = "UPDATE changes SET other = ? WHERE step = ? AND document = ?"
    return [
        ("UPDATE steps SET undone = 1 - undone WHERE id = ?", (step,)),
        *((update, (body, step, each)) for each, body in bodies.items()),
    ]


def _newest_first(
    database: Reader, query: str, number: str, *values: object, limit: int = -1, time: str = "time"
) -> list[Step]:
    """The library's own steps keep their order, whatever the clock did. Those from archives go between by time."""
    own = database.rows(f"{query} AND {number} > 0 ORDER BY {number} DESC LIMIT ?", *values, limit)
    others = database.rows(f"{query} AND {number} < 0 ORDER BY {time} DESC, {number} DESC LIMIT ?", *values, limit)
    if not others:
        return list(map(Step._make, own))
    steps = merge(map(Step._make, own), map(Step._make, others), key=lambda step: step.time, reverse=True)
    return list(islice(steps, limit) if limit >= 0 else steps)


def done_steps(database: Reader) -> list[Step]:
    """Oldest first."""
    return _newest_first(database, f"{_STEP} WHERE undone = 0", "id")[::-1]


def version_counts(database: Reader) -> dict[str, int]:
    sql = "SELECT document, count(*) FROM changes JOIN steps ON id = step WHERE NOT undone AND other IS NOT NULL"
    return dict(database.rows(f"{sql} GROUP BY document"))


def logged_steps(database: Reader, identity: str, limit: int = -1) -> list[Step]:
    """Newest first."""
    query = f"{_STEP} JOIN logged ON logged.step = steps.id WHERE document = ? AND +undone = 0"
    return _newest_first(database, query, "logged.step", identity, limit=limit, time="imported_time")


def logged_steps_again(database: Reader, identity: str, limit: int, known: list[Step]) -> list[Step]:
    """As `logged_steps`, given what that gave before. A click adds one step at most, so the rest is seldom read."""
    # Only steps from an archive can come in between older ones.
    if known and not database.value("SELECT 1 FROM logged WHERE document = ? AND step < 0 LIMIT 1", identity):
        newest = logged_steps(database, identity, 2)
        if newest[:1] == known[:1]:
            return known
        if newest[1:] == known[:1]:
            return [*newest[:1], *known][:limit]
    return logged_steps(database, identity, limit)


_CHANGING = "JOIN changes ON changes.step = steps.id WHERE document = ? AND +undone = 0 AND other IS NOT NULL"


def changing_steps(database: Reader, identity: str, limit: int = -1) -> list[Step]:
    """The steps before which the document had an earlier version, newest first."""
    return _newest_first(database, f"{_STEP} {_CHANGING}", "changes.step", identity, limit=limit)


def first_body(database: Reader, identity: str) -> bytes | None:
    """As it came into this library, if it has changed since."""
    query = f"SELECT other FROM steps {_CHANGING} AND changes.step > 0 ORDER BY changes.step LIMIT 1"
    body: bytes | None = database.value(query, identity)
    return body


def last_changed(database: Reader, identity: str) -> float | None:
    query = f"SELECT time FROM steps {_CHANGING} ORDER BY changes.step DESC LIMIT 1"
    time: float | None = database.value(query, identity)
    return time


def has_version(database: Reader, identity: str, body: bytes) -> bool:
    return bool(database.value(f"SELECT 1 FROM steps {_CHANGING} AND other = ? LIMIT 1", identity, body))
