"""Documents and pictures in the database, as the world that actions read."""

import json
from collections import OrderedDict
from collections.abc import Iterable, Iterator
from typing import Any

from gritdesk.files.bundle import Bundle, bundle_of
from gritdesk.files.disk import MEGABYTE
from gritdesk.files.grit import MEMBER_LIMIT
from gritdesk.files.migrations import VERSION, upgraded
from gritdesk.files.pack_file import bundled_packs
from gritdesk.files.pictures import Picture
from gritdesk.files.text import SIZE_LIMIT
from gritdesk.language import language_in_use
from gritdesk.library import bodies, listing, search
from gritdesk.library.database import Database, Reader, Statement
from gritdesk_rules.actions.scene import Cache, Games, Scene
from gritdesk_rules.model.documents import Character, Document, Pack, Party
from gritdesk_rules.model.errors import Refusal
from gritdesk_rules.model.validation import read_document
from gritdesk_rules.sheet.assembly import summary
from gritdesk_rules.text.language import tr

_CACHED_DOCUMENTS = 32
# The other columns are the library panel's own, and a change to the document leaves them alone.
_LISTED = (
    "kind",
    "name",
    "summary",
    "portrait",
    "frame",
    "binned",
    "sort",
    "search",
    "deadline",
    "game",
    "retired",
    "language",
)
_LISTING = (
    f"INSERT INTO listing (id, {', '.join(_LISTED)}) VALUES (?{', ?' * len(_LISTED)})"
    f" ON CONFLICT (id) DO UPDATE SET {', '.join(f'{each} = excluded.{each}' for each in _LISTED)}"
    # Most changes leave the row as it is, and writing it would also write five indexes.
    f" WHERE ({', '.join(_LISTED)}) IS NOT ({', '.join(f'excluded.{each}' for each in _LISTED)})"
)
_BODY = "INSERT INTO bodies VALUES (?, ?) ON CONFLICT (id) DO UPDATE SET body = excluded.body"


class DamagedEntry(Refusal):
    """One document cannot be read. The others can."""


def _as_shipped(document: Document) -> Document:
    """Of a bundled pack the library keeps only the switch, so that a new GritDesk brings its new content."""
    shipped = bundled_packs().get(document.id)
    return shipped.but(enabled=document.enabled) if shipped and isinstance(document, Pack) else document


def _text_of(document: Document) -> bytes:
    return f"{document.kind} {VERSION}\n{document.model_dump_json()}".encode()


def _read_text(text: bytes) -> tuple[str, dict[str, Any]]:
    """The kind and the upgraded data. Formats 1 and 2 wrote no version, and either is safely read as 1."""
    heading, data = text.decode().split("\n", 1)
    kind, _, written = heading.partition(" ")
    version = int(written or 1)
    if not 1 <= version <= VERSION:
        raise bodies.DamagedBody
    return kind, upgraded(kind, json.loads(data), version)


def _keeps_relations(old: Document | None, new: Document) -> bool:
    """Whether the change leaves alone who is in which party, and which packs there are."""
    if isinstance(old, Party) and isinstance(new, Party):
        return (old.members, old.binned) == (new.members, new.binned)
    return isinstance(old, Character) and isinstance(new, Character)


def _listing_members(party: str, members: tuple[str, ...]) -> list[Statement]:
    """They write nothing while the members are the same."""
    places = ", ".join("?" * len(members))
    return [
        (f"DELETE FROM members WHERE party = ? AND member NOT IN ({places})", (party, *members)),
        *(("INSERT OR IGNORE INTO members VALUES (?, ?)", (party, member)) for member in members),
    ]


class StoredWorld:
    """The documents of a library or a backup, of any format, to read."""

    def __init__(self, library: Reader, games: Games) -> None:
        self.library = library
        self.games = games
        self._absent: set[str] = set()
        self._cache: OrderedDict[str, Document] = OrderedDict()
        self._room = _CACHED_DOCUMENTS
        self._parties: dict[str, str | None] = {}
        self._packs: list[str] | None = None
        self.pack_cache: Cache = {}  # for scenes to share

    def body(self, identity: str) -> bytes | None:
        found: bytes | None = self.library.value("SELECT body FROM bodies WHERE id = ?", identity)
        return found

    def name_of(self, identity: str) -> str:
        return listing.name_of(self.library, identity) or identity

    def decode(self, identity: str, body: bytes) -> Document:
        try:
            kind, data = _read_text(bodies.unpack(self.library, body))
            document = read_document(kind, {**data, "id": identity}, self.games)
        except (bodies.DamagedBody, ValueError, TypeError, RecursionError, Refusal) as error:
            raise DamagedEntry(tr("The library's copy of {name} is damaged.", name=self.name_of(identity))) from error
        return _as_shipped(document)

    def load(self, identity: str) -> Document | None:
        if identity not in self._cache and identity not in self._absent:
            if (body := self.body(identity)) is not None:
                self._remember(self.decode(identity, body))
            elif listing.name_of(self.library, identity):
                raise self.library.damage()  # it is listed, so an index has lost it
            else:
                self._absent.add(identity)
        return self._cache.get(identity) or bundled_packs().get(identity)

    def find(self, identity: str) -> Document | None:
        """As `load`, but a damaged entry is absent, so that it cannot stop its party or the other packs."""
        if document := self._cache.get(identity):
            self._cache.move_to_end(identity)
            return document
        try:
            return self.load(identity)
        except DamagedEntry:
            return None

    def party_id_of(self, identity: str) -> str | None:
        if identity not in self._parties:
            self._parties[identity] = listing.party_of(self.library, identity)
        return self._parties[identity]

    def pack_ids(self) -> list[str]:
        if self._packs is None:
            self._packs = list({*self.ids_of_kind(Pack.kind), *bundled_packs()})
        return self._packs

    def ids_of_kind(self, kind: str) -> list[str]:
        return [row[0] for row in self.library.rows("SELECT id FROM listing WHERE kind = ?", kind)]

    def picture(self, portrait: str) -> Picture | None:
        found = self.library.rows("SELECT data, thumbnail FROM pictures WHERE hash = ?", portrait)
        return Picture(*found[0]) if found else None

    def bundle(self, identity: str) -> Bundle:
        """A character or party to export. Its `warnings` name any member who is too damaged to go with it."""
        if (document := self.load(identity)) is None:
            raise Refusal(tr("That is no longer in the library."))
        members = document.members if isinstance(document, Party) else ()
        left_out = tuple(self.name_of(each) for each in members if not self.find(each))
        return bundle_of(document, Scene(self, self.games), self.picture, left_out)

    def forget(self) -> set[str]:
        """After another program has written. Gives the ids that had been read, any of which may have changed."""
        known = {*self._cache, *self._absent}
        self._cache.clear()
        self._forget_relations()
        return known

    def _forget_relations(self) -> None:
        self._parties.clear()
        self._absent.clear()
        self._packs = None
        self.pack_cache = {}

    def _remember(self, document: Document) -> None:
        self._cache[document.id] = document
        if isinstance(document, Party):  # or each click on a large one would read all its members again
            self._room = max(self._room, len(document.members) + _CACHED_DOCUMENTS)
        if len(self._cache) > self._room:
            self._cache.popitem(last=False)


class Store(StoredWorld):
    def __init__(self, database: Database, games: Games) -> None:
        super().__init__(database, games)
        self.database = database
        self.language = language_in_use()
        self._fresh_pieces: set[bytes] = set()  # those that only the last write has used

    def next_deadline(self) -> tuple[str, float] | None:
        sql = "SELECT id, deadline FROM listing WHERE deadline IS NOT NULL ORDER BY deadline LIMIT 1"
        return next(iter(self.database.rows(sql)), None)

    def ids_with_deadlines(self) -> list[str]:
        return [identity for (identity,) in self.database.rows("SELECT id FROM listing WHERE deadline IS NOT NULL")]

    def write(
        self,
        documents: Iterable[Document],
        removed: Iterable[str] = (),
        pictures: Iterable[Picture] = (),
        also: Iterable[Statement] = (),
        *,
        limited: bool = False,
        amending: bool = False,
    ) -> None:
        """One transaction, `also` included.

        If `limited`, it refuses a document that has grown past what a file can carry. If `amending`, these documents
        take the place of those of the last write, which no step of the history holds.
        """
        documents = list(documents)
        removed = list(removed)
        statements = list(also)
        for picture in pictures:
            statements.append(
                ("REPLACE INTO pictures VALUES (?, ?, ?)", (picture.hash, picture.thumbnail, picture.data))
            )
        for identity in removed:
            for table, column in (("listing", "id"), ("bodies", "id"), ("members", "party")):
                statements.append((f"DELETE FROM {table} WHERE {column} = ?", (identity,)))
        used = set()
        fresh = set(self._fresh_pieces if amending else ())
        for document in documents:
            text = _text_of(document)
            if limited:
                self._hold_limits(document, len(text))
            packed = bodies.pack(self.database, text, self.body(document.id))
            used.update(packed.hashes)
            fresh.update(name for name in packed.new_pieces if not bodies.stored_piece(self.database, name))
            statements += self._storing(document, packed)
        statements += (("DELETE FROM pieces WHERE hash = ?", (name,)) for name in fresh - used)
        self.database.write(statements)
        self._fresh_pieces = fresh & used
        for identity in removed:
            self._cache.pop(identity, None)
        same_relations = not removed and all(_keeps_relations(self._cache.get(each.id), each) for each in documents)
        for document in documents:
            self._remember(document)
        if not same_relations:
            self._forget_relations()

    def packed(self, document: Document) -> bodies.Packed:
        """The body that it would be stored as. Nothing is written."""
        return bodies.pack(self.database, _text_of(document), self.body(document.id))

    def listed(self, identity: str) -> object:
        """All that decides a document's row in the library's list. What is not there equals nothing."""
        if not (document := self.find(identity)):
            return object()
        line = summary(document, Scene(self, self.games, pack_cache=self.pack_cache))
        retired = isinstance(document, Character) and document.retired
        standing = (document.binned, retired, document.members if isinstance(document, Party) else ())
        return type(document), document.title, line, document.portrait, document.framing, standing

    def relist(self, limit: int = -1) -> bool:
        """Rewrites up to `limit` rows whose summary is in another language. True if it did any."""
        if not self.database.value("SELECT 1 FROM listing WHERE language != ? LIMIT 1", self.language):
            return False
        return self.database.write_if_possible(self._relisting(limit))

    def _relisting(self, limit: int) -> Iterator[Statement]:
        outdated = self.database.rows("SELECT id FROM listing WHERE language != ? LIMIT ?", self.language, limit)
        for (identity,) in outdated:
            try:
                yield self._listing(self.decode(identity, self.body(identity) or b""))
            except DamagedEntry:
                yield "UPDATE listing SET language = ? WHERE id = ?", (self.language, identity)

    def _hold_limits(self, document: Document, size: int) -> None:
        """What an earlier GritDesk let grow past a limit can still be played, and trimmed."""
        if size > SIZE_LIMIT and not ((before := self.find(document.id)) and len(_text_of(before)) >= size):
            text = tr(
                "{name} would be over the limit of {limit} MB.", name=document.title, limit=SIZE_LIMIT // MEGABYTE
            )
            raise Refusal(text)
        if isinstance(document, Party) and len(document.members) > MEMBER_LIMIT:
            before = self.find(document.id)
            if not (isinstance(before, Party) and len(before.members) >= len(document.members)):
                raise Refusal(tr("A party has {limit} members at most.", limit=MEMBER_LIMIT))

    def _storing(self, document: Document, packed: bodies.Packed) -> list[Statement]:
        members = document.members if isinstance(document, Party) and not document.binned else ()
        return [
            self._listing(document),
            search.marking(document.id),
            (_BODY, (document.id, packed.body)),
            *(("REPLACE INTO pieces VALUES (?, ?)", piece) for piece in packed.new_pieces.items()),
            *_listing_members(document.id, members),
        ]

    def _listing(self, document: Document) -> Statement:
        scene = Scene(self, self.games, pack_cache=self.pack_cache)
        line = summary(document, scene)
        game = scene.game(document) if isinstance(document, Character) else None
        deadlines = [time for each in self.games.values() if (time := each.next_deadline(document)) is not None]
        row = {
            "kind": document.kind,
            "name": document.title,
            "summary": line,
            "portrait": document.portrait,
            "frame": " ".join(map(str, document.framing.frame)),
            "binned": document.binned,
            "sort": f"{listing.KIND_ORDER.get(document.kind, 9)}{search.searchable(document.title)}\t{document.id}",
            "search": search.searchable(f"{document.title} {line} {game.name if game else ''}"),
            "deadline": None if document.binned else min(deadlines, default=None),
            "game": game.id if game else "",
            "retired": isinstance(document, Character) and document.retired,
            "language": self.language,
        }
        return _LISTING, (document.id, *(row[each] for each in _LISTED))
