"""Adds steps from elsewhere to the history: an archive's logs and earlier versions, and a file's declined values."""

import json
from collections.abc import Iterator, Mapping, Sequence
from functools import cached_property

from gritdesk.files.archive import Archive, PastStep
from gritdesk.files.text import SIZE_LIMIT
from gritdesk.library import bodies, history
from gritdesk.library.database import Reader, Statement
from gritdesk.library.store import Store
from gritdesk_rules.model.documents import Document
from gritdesk_rules.model.errors import Refusal
from gritdesk_rules.text.language import tr


class ForeignPast:
    def __init__(self, store: Store) -> None:
        self._store = store
        self._steps: list[PastStep] = []  # oldest first
        self._pieces: dict[bytes, bytes] = {}

    @cached_property
    def _known(self) -> set[tuple[float, str]]:
        return _known_steps(self._store.database)

    def add_archive(self, archive: Archive, copies: Mapping[str, str]) -> None:
        """Steps that are here already are skipped. `copies` has the new id of each document that is kept as a copy."""
        for step in archive.steps:
            if (step.time, step.label) not in self._known:
                logged = tuple(copies.get(each, each) for each in step.logged)
                versions = {copies.get(each, each): body for each, body in step.versions.items()}
                self._steps.append(step.but(logged=logged, versions=versions))
        # Only now, since two steps of one archive may have the same time and label.
        self._known.update((step.time, step.label) for step in archive.steps)
        self._pieces |= archive.pieces

    def add_version(self, document: Document, source: str, time: float) -> None:
        packed = self._store.packed(document)
        if not history.has_version(self._store.database, document.id, packed.body):
            versions = {document.id: packed.body}
            self._steps.append(PastStep(label=source, time=time, subject=history.FROM_A_FILE).but(versions=versions))
            self._pieces |= packed.new_pieces

    def storing(self) -> Iterator[Statement]:
        number = min(0, self._store.database.value("SELECT min(id) FROM steps") or 0)
        for past in reversed(self._steps):
            number -= 1
            log = json.dumps([each.model_dump(mode="json", exclude_defaults=True) for each in past.log])
            step = history.Step(number, past.label, past.time, past.subject, json.dumps(past.dice), log)
            yield from history.inserting(step, past.versions, set(past.logged))
        if self._steps:
            yield from (("REPLACE INTO pieces VALUES (?, ?)", piece) for piece in self._pieces.items())


def _known_steps(library: Reader) -> set[tuple[float, str]]:
    return set(library.rows("SELECT time, label FROM steps"))


def count_new_steps(library: Reader, steps: Sequence[PastStep]) -> int:
    known = _known_steps(library)
    return sum((each.time, each.label) not in known for each in steps)


def check_versions(archive: Archive) -> None:
    try:
        for name, stored in archive.pieces.items():
            bodies.read_piece(name, stored)
        for body in (body for step in archive.steps for body in step.versions.values()):
            if not archive.pieces.keys() >= set(bodies.hashes_of(body, SIZE_LIMIT)):
                raise bodies.DamagedBody
    except bodies.DamagedBody:
        raise Refusal(tr("the earlier versions in the archive are damaged")) from None
