"""The library, or one campaign, on its way into an archive. All that can be read goes, and the rest is named."""

import json
from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator
from contextlib import suppress
from dataclasses import replace

from gritdesk.files.archive import Archive, PastStep
from gritdesk.files.bundle import Bundle
from gritdesk.files.origin import Origin
from gritdesk.files.pack_file import bundled_packs
from gritdesk.files.pictures import Picture
from gritdesk.library import bodies, history, sending
from gritdesk.library.connecting import DamagedLibrary
from gritdesk.library.database import Reader
from gritdesk.library.store import StoredWorld
from gritdesk_rules.actions.log import LogEntry
from gritdesk_rules.actions.scene import Scene
from gritdesk_rules.model.documents import Character, Document, Pack, Party
from gritdesk_rules.text.language import tr, trn

_KIND_ORDER = (Character.kind, Party.kind, Pack.kind)


def everything_in(store: StoredWorld) -> Bundle:
    """The bin and the packs too. It reads the table itself, since a damaged index would hide some of them."""
    return _readable(store, [identity for (identity,) in store.library.rows("SELECT id FROM listing NOT INDEXED")])


def whole_library(store: StoredWorld) -> Archive:
    """All portraits go with it, since an earlier version may have had any of them."""
    library = everything_in(store)
    with suppress(DamagedLibrary):
        names = [name for (name,) in store.library.rows("SELECT hash FROM pictures")]
        library = replace(library, pictures={**_sound_pictures(store, names), **library.pictures})
    return _with_its_past(library, store, None)


def selection(store: StoredWorld, chosen: Iterable[Document]) -> Archive:
    """With all that is private, their journals, a party's members, and the packs that reach them."""
    scene = Scene(store, store.games)
    chosen = list(chosen)
    groups = ((each.id, *(each.members if isinstance(each, Party) else ())) for each in chosen)
    identities = dict.fromkeys(identity for group in groups for identity in group)
    used = (pack.id for each in chosen for pack in scene.about(each).content_packs())
    packs = [each for each in dict.fromkeys(used) if each not in bundled_packs()]
    return _with_its_past(_readable(store, [*identities, *packs]), store, identities)


def campaign(store: StoredWorld, party: Party) -> Archive:
    """Marked as the GM's own."""
    return replace(selection(store, [party]), campaign=party.title)


def _readable(store: StoredWorld, identities: Iterable[str]) -> Bundle:
    documents: list[Document] = []
    left_out = []
    for identity in identities:
        document = None
        with suppress(DamagedLibrary):
            document = store.find(identity)
        if document:
            documents.append(document)
        else:
            left_out.append(store.name_of(identity))
    documents.sort(key=lambda each: _KIND_ORDER.index(each.kind))
    found = Bundle(tuple(documents), _sound_pictures(store, {each.portrait for each in documents}), tuple(left_out))
    pictured = tuple(each if each.portrait in found.pictures else each.but(portrait="") for each in documents)
    return replace(found, documents=pictured, damage=sending.lost_portraits(found))


def _sound_pictures(store: StoredWorld, names: Iterable[str]) -> dict[str, Picture]:
    found = {}
    for name in names:
        with suppress(DamagedLibrary, TypeError):
            if (picture := store.picture(name)) and picture.hash == name:
                found[name] = picture
    return found


def _with_its_past(library: Bundle, store: StoredWorld, only: Collection[str] | None) -> Archive:
    past = _Past(store.library, only)
    origins = {}
    steps: tuple[PastStep, ...] = ()
    damage = list(library.damage)
    try:
        origins = _origins(library, store)
        steps = tuple(past.steps())
    except DamagedLibrary:
        damage.append(tr("the logs and earlier versions are damaged in the library, and are left out"))
    if past.damaged:
        damage.append(
            trn(
                "{count} log entry or earlier version is damaged in the library, and is left out",
                "{count} log entries or earlier versions are damaged in the library, and are left out",
                past.damaged,
            )
        )
    return Archive(
        library.documents,
        library.pictures,
        library.left_out,
        origins=origins,
        damage=tuple(damage),
        steps=steps,
        pieces=past.pieces,
    )


def _origins(library: Bundle, store: StoredWorld) -> dict[str, Origin]:
    """The documents are as stored, and need not be read again, unless one has lost its portrait."""
    if library.damage:
        return sending.origins_of(store, library.documents)
    scene = Scene(store, store.games)
    return {each.id: sending.origin_of(store, each, scene) for each in library.documents}


class _Past:
    """Reads the history, of `only` some documents or else of all."""

    def __init__(self, library: Reader, only: Collection[str] | None) -> None:
        self._library = library
        self._only = only
        self.pieces: dict[bytes, bytes] = {}  # those that the versions use
        self.damaged = 0

    def steps(self) -> Iterator[PastStep]:
        """Oldest first."""
        logged: dict[int, list[str]] = defaultdict(list)
        versions: dict[int, dict[str, bytes]] = defaultdict(dict)
        for identity, step in self._library.rows("SELECT document, step FROM logged NOT INDEXED"):
            if self._is_wanted(identity):
                logged[step].append(identity)
        for step, identity, body in self._library.rows(
            "SELECT step, document, other FROM changes WHERE other NOT NULL"
        ):
            if self._is_wanted(identity) and self._take_pieces(body):
                versions[step][identity] = body
        for step in history.done_steps(self._library):
            past = PastStep(label=step.label, time=step.time, subject=step.subject, versions=versions[step.id])
            if logged[step.id] or self._only is None:
                past = self._with_log(past.but(logged=tuple(logged[step.id])), step)
            if past.log or past.versions:
                yield past

    def _is_wanted(self, identity: str) -> bool:
        return self._only is None or identity in self._only

    def _take_pieces(self, body: bytes) -> bool:
        try:
            used = {
                name: bodies.stored_piece(self._library, name)
                for name in bodies.hashes_of(body)
                if name not in self.pieces
            }
            for name, stored in used.items():
                bodies.read_piece(name, stored)
        except bodies.DamagedBody:
            self.damaged += 1
            return False
        self.pieces |= used
        return True

    def _with_log(self, past: PastStep, step: history.Step) -> PastStep:
        try:
            log = tuple(map(LogEntry.model_validate, json.loads(step.log)))
            return past.but(log=log, dice=tuple(json.loads(step.dice or "[]")))
        except (ValueError, TypeError):
            self.damaged += 1
            return past
