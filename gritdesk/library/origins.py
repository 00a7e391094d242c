"""The versions that the library has sent or received: for each document, the history of its cells.

A row that an import wrote names its step, and counts only while that step is not undone.
"""

from contextlib import suppress
from uuid import UUID

from gritdesk.files.bundle import with_rules_in_force
from gritdesk.files.pack_file import bundled_packs
from gritdesk.library import bodies, history
from gritdesk.library.database import Reader, Statement
from gritdesk.library.store import DamagedEntry, StoredWorld
from gritdesk_rules.actions.scene import Scene
from gritdesk_rules.compare.layout import cells_of
from gritdesk_rules.compare.origin import Cells, History
from gritdesk_rules.model.documents import Document

_DERIVED_ID = 5  # the version of a UUID that follows from a name
_IN_FORCE = (
    "SELECT number, step, history FROM origins LEFT JOIN steps ON steps.id = step"
    " WHERE document = ? AND (step IS NULL OR undone = 0) ORDER BY number DESC LIMIT 1"
)


def _in_force(library: Reader, identity: str) -> tuple[int, int | None, str]:
    return next(iter(library.rows(_IN_FORCE, identity)), (0, 0, ""))


def history_of(store: StoredWorld, document: Document, cells: Cells) -> History:
    """Up to the `document` as it is now, which carries the rules in force and has these `cells`."""
    recorded = History.parse(_in_force(store.library, document.id)[2]) or _beginning(store, document, cells)
    return recorded.advanced(cells, occasion=[sorted(cells.values()), history.last_changed(store.library, document.id)])


def _beginning(store: StoredWorld, document: Document, cells: Cells) -> History:
    """Others may have it as it first was: a sample, whose id is the same everywhere, or an import by 0.2.0."""
    first: Document = bundled_packs().get(document.id, document)
    body = history.first_body(store.library, document.id) if first is document else None
    with suppress(DamagedEntry, bodies.DamagedBody):
        if body and (UUID(document.id).version == _DERIVED_ID or _predates_origins(store.library, body)):
            first = with_rules_in_force(store.decode(document.id, body), Scene(store, store.games))
    return History.beginning_with(cells if first is document else cells_of(first, store.games))


def _predates_origins(library: Reader, body: bytes) -> bool:
    """Such a body names only its kind on its first line, and no version."""
    return b" " not in bodies.unpack(library, body).partition(b"\n")[0]


def recording(library: Reader, identity: str, known: History, with_step: bool = False) -> list[Statement]:
    """`with_step` ties it to the step that is stored in the same write."""
    number, step, before = _in_force(library, identity)
    text = known.written()
    if text == before:
        return []
    if with_step:
        last = "(SELECT max(id) FROM steps WHERE undone = 0)"
        return [(f"INSERT INTO origins (document, step, history) VALUES (?, {last}, ?)", (identity, text))]
    outdated = [("DELETE FROM origins WHERE number = ?", (number,))] if step is None else []
    return [*outdated, ("INSERT INTO origins (document, history) VALUES (?, ?)", (identity, text))]
