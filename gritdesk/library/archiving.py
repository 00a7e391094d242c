"""A library's logs and earlier versions, on their way into an archive and out of one."""

import json
from collections import defaultdict
from collections.abc import Iterator
from contextlib import suppress

from gritdesk.files.archive import Archive, PastStep
from gritdesk.files.bundle import Bundle
from gritdesk.files.text import SIZE_LIMIT
from gritdesk.library import bodies, history
from gritdesk.library.database import Reader, Statement
from gritdesk.library.store import StoredWorld
from gritdesk_rules.actions.log import LogEntry
from gritdesk_rules.model.errors import Refusal
from gritdesk_rules.text.language import tr


def with_its_past(library: Bundle, store: StoredWorld) -> Archive:
    """All portraits go with it, since an earlier version may have had any of them."""
    portraits = (store.picture(name) for (name,) in store.library.rows("SELECT hash FROM pictures"))
    pieces: dict[bytes, bytes] = {}
    steps = tuple(_past(store.library, pieces))
    return Archive(library.documents, {each.hash: each for each in portraits if each}, library.left_out, steps, pieces)


def _past(library: Reader, pieces: dict[bytes, bytes]) -> Iterator[PastStep]:
    """Oldest first, filling `pieces` with those that the versions use. A damaged version or log is passed over."""
    logged: dict[int, list[str]] = defaultdict(list)
    versions: dict[int, dict[str, bytes]] = defaultdict(dict)
    for identity, step in library.rows("SELECT document, step FROM logged"):
        logged[step].append(identity)
    for step, identity, body in library.rows("SELECT step, document, other FROM changes WHERE other IS NOT NULL"):
        with suppress(bodies.DamagedBody):
            used = {name: bodies.stored_piece(library, name) for name in bodies.hashes_of(body) if name not in pieces}
            if all(bodies.read_piece(name, stored) for name, stored in used.items()):
                pieces |= used
                versions[step][identity] = body
    for step in history.done_steps(library):
        log: tuple[LogEntry, ...] = ()
        with suppress(ValueError, TypeError):
            log = tuple(map(LogEntry.model_validate, json.loads(step.log)))
        if log or versions[step.id]:
            yield PastStep(
                label=step.label,
                time=step.time,
                subject=step.subject,
                log=log,
                logged=tuple(logged[step.id]),
                versions=versions[step.id],
            )


def _check(archive: Archive) -> None:
    try:
        for name, stored in archive.pieces.items():
            bodies.read_piece(name, stored)
        for body in (body for step in archive.steps for body in step.versions.values()):
            if not archive.pieces.keys() >= set(bodies.hashes_of(body, SIZE_LIMIT)):
                raise bodies.DamagedBody
    except bodies.DamagedBody:
        raise Refusal(tr("the earlier versions in the archive are damaged")) from None


def keeping_past(archive: Archive, library: Reader) -> Iterator[Statement]:
    """Its past goes before this library's own. Steps that are here already are skipped."""
    _check(archive)
    known = set(library.rows("SELECT time, label FROM steps"))
    number = min(0, library.value("SELECT min(id) FROM steps") or 0)
    for past in reversed(archive.steps):
        if (past.time, past.label) not in known:
            number -= 1
            log = json.dumps([each.model_dump(mode="json", exclude_defaults=True) for each in past.log])
            step = history.Step(number, past.label, past.time, past.subject, "[]", log)
            yield from history.inserting(step, past.versions, set(past.logged))
    yield from (("REPLACE INTO pieces VALUES (?, ?)", piece) for piece in archive.pieces.items())
