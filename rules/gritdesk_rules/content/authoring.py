"""Keeping, renaming and deleting the entries that a user writes, so that no name is left pointing at nothing."""

from collections.abc import Collection, Iterable, Iterator, Sequence

from gritdesk_rules.actions.scene import Scene
from gritdesk_rules.content.drafts import WrittenEntry
from gritdesk_rules.content.entries import STARTER, Content, K, merged, named
from gritdesk_rules.content.pack_entries import OWN_PACK, pack_entries, with_entries
from gritdesk_rules.content.pack_updates import D, carried_entries, with_entry_renamed
from gritdesk_rules.content.packs import noting_needs
from gritdesk_rules.content.references import check_references, references, with_renamed
from gritdesk_rules.content.renames import with_renames
from gritdesk_rules.model.documents import Character, Pack
from gritdesk_rules.model.errors import Refusal
from gritdesk_rules.text.language import shown, tr
from gritdesk_rules.text.words import folded, listed

_MOST_NAMED = 6


def models_of(kind: str, scene: Scene) -> tuple[type[Content], ...]:
    """All the kinds of content of the game that this kind belongs to."""
    return scene.games[kind.partition(".")[0]].content_types


def pack_to_write(scene: Scene, identity: str) -> Pack:
    """The pack for the user's own content is made when it is first written to."""
    return OWN_PACK if identity == OWN_PACK.id and not scene.find(identity) else scene.get(identity, Pack)


def keep_entries(
    scene: Scene, pack_id: str, written: Sequence[WrittenEntry], characters: Iterable[str] = ()
) -> list[Content]:
    """Puts them into the pack, and gives the copies to carry. A new name follows into the packs and `characters`."""
    pack = pack_to_write(scene, pack_id)
    if pack.id == OWN_PACK.id:
        pack = pack.but(enabled=True)
    scene.subject = scene.subject or pack
    _refuse_twins(written)
    renamed = [
        each for each in written if each.is_renamed and named(pack_entries(pack, type(each.entry)), each.replacing)
    ]
    for each in written:
        pack = _with_entry(pack, each)
    scene.put(pack)
    for each in renamed:
        _follow_rename(scene, pack, each, characters)
    pack = scene.get(pack_id, Pack)
    kept = [named(pack_entries(pack, type(each.entry)), each.entry.name) or each.entry for each in written]

    def catalog(model: type[K]) -> tuple[K, ...]:
        return merged(scene.catalog(model), pack_entries(pack, model))

    for entry in kept:
        try:
            check_references(entry, catalog, models_of(entry.kind, scene))
        except Refusal as refusal:
            raise Refusal(f"{shown(entry.noun)} '{entry.name}': {refusal}") from None
    scene.put(noting_needs(pack, kept, scene.content_packs(), scene.games))
    return kept


def _refuse_twins(written: Iterable[WrittenEntry]) -> None:
    seen: dict[tuple[str, str], Content] = {}
    for each in written:
        if seen.setdefault((each.entry.kind, folded(each.entry.name)), each.entry) != each.entry:
            raise Refusal(tr("Two different entries are called {name}. Rename one.", name=each.entry.name))


def _with_entry(pack: Pack, written: WrittenEntry) -> Pack:
    """It takes the place of the one that it replaces, and never of another."""
    entry = written.entry
    entries = pack_entries(pack, type(entry))
    old = named(entries, written.replacing) if written.replacing else None
    twin = named(entries, entry.name)
    if twin and twin is not old and twin != entry.but(pack=twin.pack):
        text = tr(
            "{pack} already has an entry called {name}. Give this one another name.",
            pack=shown(pack.name),
            name=twin.name,
        )
        raise Refusal(text)
    in_place = [entry if each is old else each for each in entries]
    pack = with_entries(pack, type(entry), merged(in_place, [entry]))
    return with_renames(pack, entry.kind, {old.name: entry.name}) if old else pack


def _users_packs(scene: Scene) -> list[Pack]:
    """Switched on or off."""
    found = map(scene.find, sorted({*scene.world.pack_ids(), *scene.changed}))
    return [each for each in found if isinstance(each, Pack) and not each.binned and each.name != STARTER]


def _follow_rename(scene: Scene, source: Pack, written: WrittenEntry, characters: Iterable[str]) -> None:
    kind = written.entry.kind
    for pack in _users_packs(scene):
        if pack.id != source.id and named(pack_entries(pack, type(written.entry)), written.replacing):
            continue  # it means its own entry of that name
        for model in models_of(kind, scene):
            entries = pack_entries(pack, model)
            followed = tuple(with_renamed(each, kind, written.replacing, written.entry.name) for each in entries)
            if followed != entries:
                pack = scene.put(with_entries(pack, model, followed))
    for character in _characters(scene, characters, kind):
        if (after := with_entry_renamed(character, scene, source, written)) != character:
            scene.put(after)


def with_new_names(character: D, scene: Scene, pack_id: str, written: Iterable[WrittenEntry]) -> D:
    """For the character whose own action keeps the entries, and who is therefore not among `characters`."""
    pack = scene.get(pack_id, Pack)
    for each in written:
        if each.is_renamed:
            character = with_entry_renamed(character, scene, pack, each)
    return character


def _characters(scene: Scene, identities: Iterable[str], kind: str) -> Iterator[Character]:
    """Those whom the game of this kind of entry reaches."""
    game = kind.partition(".")[0]
    for found in map(scene.find, identities):
        if isinstance(found, Character) and any(each.id == game for each in scene.games_of(found)):
            yield found


def _names(user: Content, entry: Content) -> bool:
    return any(kind == entry.kind and folded(name) == folded(entry.name) for kind, name in references(user))


def users_of(scene: Scene, entry: Content, characters: Iterable[str]) -> list[str]:
    """The entries that name it, and the characters to whom it is promised and who have no copy of it yet."""
    models = models_of(entry.kind, scene)
    entries = (each for pack in _users_packs(scene) for model in models for each in pack_entries(pack, model))
    users = [f"{each.shown_name} ({shown(each.noun)})" for each in entries if each != entry and _names(each, entry)]
    for character in _characters(scene, characters, entry.kind):
        carried = carried_entries(character, scene)
        has_copy = named((each for each in carried if each.kind == entry.kind), entry.name)
        if not character.binned and not has_copy and any(_names(each, entry) for each in carried):
            users.append(character.title)
    return users


def delete_entry(scene: Scene, pack_id: str, entry: Content, characters: Collection[str] = ()) -> None:
    """Characters keep their copies. It is refused while something would be left naming nothing."""
    pack = scene.get(pack_id, Pack)
    scene.subject = pack
    users = users_of(scene, entry, characters)
    others = (each for each in pack_entries(pack, type(entry)) if each.name != entry.name)
    scene.put(with_entries(pack, type(entry), others))
    if users and not named(scene.catalog(type(entry)), entry.name):
        shown_users = listed(users) if len(users) <= _MOST_NAMED else ", ".join((*users[:_MOST_NAMED], "…"))
        raise Refusal(tr("{name} is used by {users}. Take it out there first.", name=entry.name, users=shown_users))


def free_name(entry: Content, taken: Iterable[Content]) -> str:
    """For a copy of the entry."""
    names = {folded(each.name) for each in taken}
    number = 2
    while folded(name := f"{entry.shown_name[:190]} {number}") in names:
        number += 1
    return name
