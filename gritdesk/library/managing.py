"""Making, copying, importing and restoring the things in the library. Each gives a request to run."""

from collections.abc import Iterable
from functools import partial
from random import Random
from typing import Any, Literal
from uuid import uuid4

from gritdesk.files.archive import Archive
from gritdesk.files.bundle import Bundle, as_exported
from gritdesk.library import archiving, history
from gritdesk.library.session import Request, Session
from gritdesk.library.store import StoredWorld
from gritdesk_rules.actions.party import leave_party
from gritdesk_rules.actions.scene import Games, Scene
from gritdesk_rules.build.archetypes import generate
from gritdesk_rules.content.entries import merged
from gritdesk_rules.content.pack_entries import OWN_PACK, pack_entries, with_entries
from gritdesk_rules.content.packs import content_types
from gritdesk_rules.games.interface import Game
from gritdesk_rules.model.base import NAME_LIMIT
from gritdesk_rules.model.documents import Character, Document, Pack, Party
from gritdesk_rules.model.errors import Refusal
from gritdesk_rules.sharing.copies import with_private
from gritdesk_rules.text.language import tr

Standing = Literal["new", "same", "different"]


def new_id() -> str:
    return str(uuid4())


def create(game: Game[Any], name: str, level: int, random: Random | None = None) -> Request:
    """With `random`, every choice is made by chance."""
    blank = game.create(new_id(), name, level)
    return Request(
        tr("Random character") if random else tr("New character"),
        lambda scene: scene.put(generate(blank, scene, random) if random else blank),
        blank.id,
    )


def add(label: str, document: Document) -> Request:
    return Request(label, lambda scene: scene.put(document), document.id)


def all_samples(games: Games) -> list[Document]:
    return [sample for game in games.values() for sample in game.samples()]


def add_samples(games: Games) -> Request:
    """Samples that are already there stay as the user left them."""
    samples = all_samples(games)

    def change(scene: Scene) -> None:
        missing = [each for each in samples if not (stored := scene.find(each.id)) or stored.binned]
        if not missing:
            raise Refusal(tr("All the samples are in the library already."))
        _put_all(scene, [(scene.find(each.id) or each).but(binned=False) for each in missing])

    return Request(tr("Add samples"), change, samples[0].id)


def _put_all(scene: Scene, documents: Iterable[Document]) -> None:
    """A party takes its members from any other, since a character is in one at most."""
    for document in sorted(documents, key=lambda each: isinstance(each, Party)):
        if isinstance(document, Party) and not document.binned:
            for member in scene.members(document):
                if (other := scene.party_of(member)) and other.id != document.id:
                    leave_party(member, scene)
                if member.retired:
                    scene.put(member.but(retired=False))
        elif isinstance(document, Character) and (document.retired or document.binned) and scene.party_of(document):
            leave_party(document, scene)
        scene.put(document)


def _with_new_ids(documents: Iterable[Document]) -> list[Document]:
    """Copies that point at each other, wherever in them an id is kept."""
    originals = list(documents)
    ids = {each.id: new_id() for each in originals}
    copies = []
    for each in originals:
        text = each.model_dump_json()
        for old, new in ids.items():
            text = text.replace(f'"{old}"', f'"{new}"')
        copies.append(type(each).model_validate_json(text))
    main = copies[0]
    room = NAME_LIMIT - len(tr("{name} (copy)", name=""))
    return [main.but(name=tr("{name} (copy)", name=main.title[:room]), binned=False), *copies[1:]]


def duplicate(scene: Scene, identity: str) -> Request:
    """A party is copied with its members; a member's copy is in no party."""
    original = scene.get(identity, Document)
    members = scene.members(original) if isinstance(original, Party) else ()
    copies = _with_new_ids([original, *members])
    return Request(tr("Duplicate"), partial(_put_all, documents=copies), copies[0].id)


def standing(bundle: Bundle, scene: Scene) -> Standing:
    """How a file compares with what the library has."""
    stored = [(with_private(each, found), found) for each in bundle.documents if (found := scene.find(each.id))]
    with_party = isinstance(bundle.main, Party)
    for each, found in stored:
        if found.portrait != each.portrait and _shared_portrait(found, scene) == each.portrait:
            found = found.but(portrait=each.portrait)
        if _compared(as_exported(found, scene, with_party)) != _compared(as_exported(each, scene, with_party)):
            return "different"
    whole = len(stored) == len(bundle.documents) and not any(found.binned for _, found in stored)
    return "same" if whole else "new"


def _shared_portrait(document: Document, scene: Scene) -> str:
    """The hash that its portrait has in a file, which differs for one that GritDesk 0.1 stored."""
    picture = scene.world.picture(document.portrait) if isinstance(scene.world, StoredWorld) else None
    return picture.for_sharing().hash if picture else document.portrait


def _compared(document: Document) -> object:
    return type(document), document.model_dump(mode="json")


def bring_in(bundle: Bundle, scene: Scene, keep_both: bool = False) -> Request:
    """Replaces what has the same id, unless both are to be kept."""
    documents = _with_new_ids(bundle.documents) if keep_both else list(bundle.documents)
    _refuse_other_kinds(documents, scene)
    if not isinstance(bundle.main, Party):
        documents = [_less_what_the_party_gives(each, scene) for each in documents]
    documents = [with_private(_less_what_packs_give(each, scene), scene.find(each.id)) for each in documents]
    pictures = tuple(bundle.pictures.values())
    return Request(tr("Import"), partial(_put_all, documents=documents), documents[0].id, pictures=pictures)


def _refuse_other_kinds(documents: Iterable[Document], scene: Scene) -> None:
    if any((found := scene.find(each.id)) and found.kind != each.kind for each in documents):
        raise Refusal(tr("It has the id of something of another kind in the library. Keep both."))


def _less_what_packs_give(document: Document, scene: Scene) -> Document:
    """So that switching one of this library's packs off reaches what is imported, too."""
    given = {key: value for pack in scene.packs() for key, value in pack.house_rules.items()}
    return document.but(carried_rules={key: v for key, v in document.carried_rules.items() if given.get(key) != v})


def _less_what_the_party_gives(document: Document, scene: Scene) -> Document:
    """A member who comes home does not keep the party's house rules, which the file carried, as their own."""
    stored = scene.find(document.id)
    party = scene.party_of(document)
    if not (stored and party):
        return document
    lent = {key for key, value in party.house_rules.items() if document.house_rules.get(key) == value}
    own = {key: value for key, value in document.house_rules.items() if key not in lent}
    return document.but(house_rules=own | {key: value for key, value in stored.house_rules.items() if key in lent})


def everything_in(store: StoredWorld) -> Bundle:
    """The bin and the packs too. A damaged entry cannot be read, and is named in its `warnings`."""
    kinds = (Character.kind, Party.kind, Pack.kind)
    found = {each: store.find(each) for kind in kinds for each in store.ids_of_kind(kind)}
    documents = tuple(filter(None, found.values()))
    pictures = filter(None, map(store.picture, {each.portrait for each in documents}))
    left_out = tuple(store.name_of(identity) for identity, document in found.items() if not document)
    return Bundle(documents, {each.hash: each for each in pictures}, left_out)


def whole_library(session: Session) -> Archive:
    return archiving.with_its_past(everything_in(session.store), session.store)


def differing(library: Bundle, scene: Scene) -> int:
    stored = ((each, scene.find(each.id)) for each in library.documents)
    return sum(_compared(each) != _compared(found) for each, found in stored if found)


def merge_library(library: Bundle, replace: bool) -> Request:
    """The user's own content is joined entry by entry, since every library has it under one id."""

    def chosen(theirs: Document, scene: Scene) -> Document:
        ours = scene.find(theirs.id) or theirs
        first, second = (ours, theirs) if replace else (theirs, ours)
        if theirs.id == OWN_PACK.id and isinstance(first, Pack) and isinstance(second, Pack):
            for model in content_types(scene.games):
                if entries := merged(pack_entries(first, model), pack_entries(second, model)):
                    second = with_entries(second, model, entries)
        return second

    def change(scene: Scene) -> None:
        _refuse_other_kinds(library.documents, scene)
        _put_all(scene, [chosen(each, scene) for each in library.documents])

    past = partial(archiving.keeping_past, library) if isinstance(library, Archive) else None
    return Request(tr("Import library"), change, pictures=tuple(library.pictures.values()), also=past)


def restore_all(backup: Bundle) -> Request:
    """Everything in a backup goes back to how it was. What has been made since stays."""
    change = partial(_put_all, documents=backup.documents)
    return Request(tr("Restore from a backup"), change, pictures=tuple(backup.pictures.values()))


def restore_one(backup: StoredWorld, identity: str) -> Request:
    """A character, or a party with its members, taken out of the bin."""
    if (main := backup.load(identity)) is None:
        raise Refusal(tr("That is not in this backup."))
    members = filter(None, map(backup.find, main.members)) if isinstance(main, Party) else ()
    documents = [each.but(binned=False) for each in (main, *members)]
    pictures = tuple(filter(None, (backup.picture(each.portrait) for each in documents)))
    return Request(tr("Restore from a backup"), partial(_put_all, documents=documents), identity, pictures=pictures)


def set_retired(identity: str, retired: bool) -> Request:
    """One who retires leaves their party, and so its numbers and its encounter."""

    def change(scene: Scene) -> None:
        character = scene.get(identity, Character)
        if retired and scene.party_of(character):
            leave_party(character, scene)
        scene.put(character.but(retired=retired))

    return Request(tr("Retire") if retired else tr("Return to play"), change, identity)


def version_before(session: Session, identity: str, step: int) -> Document:
    body = history.other_bodies(session.database, step).get(identity)
    if body is None:
        raise Refusal(tr("That version is no longer in the history."))
    return session.store.decode(identity, body)


def restore_version(version: Document) -> Request:
    """Membership is kept in the party, so a character's old version leaves it alone."""

    def change(scene: Scene) -> None:
        restored = version.but(binned=False)
        if isinstance(restored, Party):
            restored = restored.but(
                members=tuple(each.id for each in scene.members(restored) if not (each.binned or each.retired))
            )
        _put_all(scene, [restored])

    return Request(tr("Restore version"), change, version.id)
