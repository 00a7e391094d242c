"""Characters and parties on their way out of the library, and remembering the versions that were sent."""

from collections.abc import Iterable
from dataclasses import replace

from gritdesk.files.bundle import Bundle, with_rules_in_force
from gritdesk.files.origin import Origin
from gritdesk.library import origins
from gritdesk.library.session import Session
from gritdesk.library.store import StoredWorld
from gritdesk_rules.actions.scene import Scene
from gritdesk_rules.compare.layout import cells_of
from gritdesk_rules.model.documents import Document
from gritdesk_rules.text.language import tr


def origins_of(store: StoredWorld, documents: Iterable[Document]) -> dict[str, Origin]:
    """Of the library's own copies of them, whatever has been left out of these."""
    scene = Scene(store, store.games)
    return {each.id: Origin(origin_of(store, scene.latest(each), scene).recorded) for each in documents}


def origin_of(store: StoredWorld, stored: Document, scene: Scene) -> Origin:
    """It holds the whole document, with what is private, so it is for archives only."""
    own = with_rules_in_force(stored, scene)
    cells = cells_of(own, store.games)
    return Origin(origins.history_of(store, own, cells), known=(own, cells))


def lost_portraits(bundle: Bundle) -> tuple[str, ...]:
    lost = (each for each in bundle.documents if each.portrait and each.portrait not in bundle.pictures)
    return tuple(
        tr("the portrait of {name} is damaged in the library, and is left out", name=each.title) for each in lost
    )


def outgoing(store: StoredWorld, identity: str) -> Bundle:
    """What other people may get of a character or party. Once it is in a file, call `remember`."""
    bundle = store.bundle(identity)
    return replace(bundle, origins=origins_of(store, bundle.documents), damage=lost_portraits(bundle))


def remember(session: Session, bundles: Iterable[Bundle]) -> None:
    """If the library cannot be written, what comes back shows more clashes, and nothing is lost."""
    database = session.database
    sent = {identity: origin.recorded for bundle in bundles for identity, origin in bundle.origins.items()}
    statements = [
        each for identity, known in sent.items() if known for each in origins.recording(database, identity, known)
    ]
    if statements:
        database.write_if_possible(statements)
