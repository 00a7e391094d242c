"""What the `gritdesk library` commands share."""

from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from gritdesk.library import listing
from gritdesk.library.database import Database
from gritdesk.library.session import Session
from gritdesk.library.store import StoredWorld
from gritdesk_rules.model.documents import Character, Document, Party
from gritdesk_rules.model.errors import Refusal
from gritdesk_rules.text.language import tr
from gritdesk_rules.text.words import folded

PATIENCE = 10  # seconds to wait for the window, or another command, to finish a write


@contextmanager
def opened(library: Path) -> Iterator[Session]:
    with closing(Database(library, PATIENCE)) as database:
        yield Session(database)


def wanted(store: StoredWorld, written: str) -> Document:
    """The character or party with this id or name."""
    if isinstance(found := store.load(written.strip().lower()), Character | Party):
        return found
    named = [row for row in listing.all_rows(store.library, False) if folded(row.name) == folded(written)]
    if len(named) > 1:
        raise Refusal(tr("several are called '{name}'; give an id from `gritdesk library list`", name=written))
    if not (named and (found := store.load(named[0].id))):
        raise Refusal(tr("the library has nothing with the id or name '{name}'", name=written))
    return found
