"""Making, copying and restoring the things in the library. Each gives a request to run."""

from collections.abc import Iterable, Mapping
from functools import partial
from random import Random
from typing import Any
from uuid import uuid4

from gritdesk.files.bundle import Bundle
from gritdesk.library import history
from gritdesk.library.session import Request, Session
from gritdesk.library.store import StoredWorld
from gritdesk_rules.actions.party import leave_party
from gritdesk_rules.actions.scene import Games, Scene
from gritdesk_rules.build.archetypes import generate
from gritdesk_rules.games.interface import Game
from gritdesk_rules.model.base import NAME_LIMIT
from gritdesk_rules.model.documents import Character, Document, Party
from gritdesk_rules.model.errors import Refusal
from gritdesk_rules.text.language import tr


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
        put_all(scene, [(scene.find(each.id) or each).but(binned=False) for each in missing])

    return Request(tr("Add samples"), change, samples[0].id)


def put_all(scene: Scene, documents: Iterable[Document]) -> None:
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


def with_ids_replaced(document: Document, new_ids: Mapping[str, str]) -> Document:
    """Wherever in it an id is kept, so that copies point at each other."""
    text = document.model_dump_json()
    for old, new in new_ids.items():
        text = text.replace(f'"{old}"', f'"{new}"')
    return type(document).model_validate_json(text)


def named_as_a_copy(document: Document) -> Document:
    room = NAME_LIMIT - len(tr("{name} (copy)", name=""))
    return document.but(name=tr("{name} (copy)", name=document.title[:room]))


def duplicate(scene: Scene, identity: str) -> Request:
    """A party is copied with its members; a member's copy is in no party."""
    original = scene.get(identity, Document)
    members = scene.members(original) if isinstance(original, Party) else ()
    new_ids = {each.id: new_id() for each in (original, *members)}
    copies = [with_ids_replaced(each, new_ids) for each in (original, *members)]
    copies[0] = named_as_a_copy(copies[0]).but(binned=False)
    return Request(tr("Duplicate"), partial(put_all, documents=copies), copies[0].id)


def restore_all(backup: Bundle) -> Request:
    """Everything in a backup goes back to how it was. What has been made since stays."""
    change = partial(put_all, documents=backup.documents)
    return Request(tr("Restore from a backup"), change, pictures=tuple(backup.pictures.values()))


def restore_one(backup: StoredWorld, identity: str) -> Request:
    """A character, or a party with its members, taken out of the bin."""
    if (main := backup.load(identity)) is None:
        raise Refusal(tr("That is not in this backup."))
    members = filter(None, map(backup.find, main.members)) if isinstance(main, Party) else ()
    documents = [each.but(binned=False) for each in (main, *members)]
    pictures = tuple(filter(None, (backup.picture(each.portrait) for each in documents)))
    return Request(tr("Restore from a backup"), partial(put_all, documents=documents), identity, pictures=pictures)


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
        put_all(scene, [restored])

    return Request(tr("Restore version"), change, version.id)
