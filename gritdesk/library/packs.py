"""Packs in the library. Each function that changes something gives a request to run."""

from collections.abc import Collection, Iterable

from gritdesk.files.pack_file import bundled_packs, check_name, pack_id, read_pack, write_pack
from gritdesk.library.session import Request, Session
from gritdesk_rules.actions.perform import on
from gritdesk_rules.actions.scene import Scene
from gritdesk_rules.content.chosen_packs import chosen_names, has_chosen, with_chosen
from gritdesk_rules.content.entries import Content
from gritdesk_rules.content.pack_entries import OWN_PACK, with_entries
from gritdesk_rules.content.pack_updates import updated
from gritdesk_rules.content.packs import all_entries, choose_pack, content_types, noting_needs, remove_pack
from gritdesk_rules.content.renames import noting_renames
from gritdesk_rules.model.documents import Character, Document, Pack, Party, RuleValue
from gritdesk_rules.model.errors import Refusal
from gritdesk_rules.sharing.packs import noting_export, noting_import, pack_for_players
from gritdesk_rules.text.language import tr
from gritdesk_rules.text.words import folded


def installed(session: Session) -> list[Pack]:
    """On or off, in the order in which they apply."""
    found = map(session.store.find, session.store.pack_ids())
    return sorted(
        (each for each in found if isinstance(each, Pack) and not each.binned), key=lambda p: (p.order, p.name)
    )


def is_removable(pack: Pack) -> bool:
    return pack.id not in (*bundled_packs(), OWN_PACK.id)


def as_installed(session: Session, pack: Pack) -> Pack:
    """A new pack goes last, so it wins any clash. A new version keeps its place, and learns the old one's names."""
    others = {each.id: each for each in installed(session) if each.id != pack.id}
    entries = all_entries(pack, session.games)
    old = session.store.find(pack.id)
    if isinstance(old, Pack) and not old.binned:
        placed = noting_renames(old, pack, content_types(session.games)).but(order=old.order, enabled=old.enabled)
    else:
        placed = pack.but(order=_next_order(others.values()))
    placed = noting_needs(with_chosen(placed, ()), entries, others.values(), session.games)
    if not isinstance(old, Pack) or old.binned:
        placed = placed.but(enabled=pack.enabled and _suits_everyone(placed, others.values()))
    return noting_import(placed, pack, entries)


def _next_order(others: Iterable[Pack]) -> int:
    return max((each.order for each in others if is_removable(each)), default=0) + 1


def _suits_everyone(pack: Pack, others: Iterable[Pack]) -> bool:
    """More to pick from changes nobody's numbers. Rules do, so they reach only those for whom they are chosen."""
    return not pack.house_rules and all(each.enabled for each in others if has_chosen(pack, each.name))


def create(session: Session, name: str) -> Request:
    """An empty pack, to write in."""
    check_name(name)
    others = installed(session)
    if any(folded(each.name) == folded(name) for each in others):
        raise Refusal(tr("There is a pack called {name} already.", name=name))
    pack = Pack(id=pack_id(name), name=name, order=_next_order(others))
    return Request(tr("Add pack"), lambda scene: scene.put(pack))


def install(session: Session, pack: Pack, updating: Collection[str] = ()) -> Request:
    """`updating` are the characters who take its new content in the same step."""
    label = tr("Update pack") if pack.id in (each.id for each in installed(session)) else tr("Add pack")
    pack = as_installed(session, pack)
    return Request(label, lambda scene: _update_all(scene, scene.put(pack), updating))


def outdated(session: Session, pack: Pack) -> dict[str, list[str]]:
    """What this version of the pack would change, by the id of each character who carries an older copy."""
    scene = session.scene()
    characters = filter(None, map(session.store.find, session.store.ids_of_kind(Character.kind)))
    return {each.id: changes for each in characters if not each.binned and (changes := updated(each, scene, pack)[1])}


def update_characters(pack: Pack, identities: Collection[str]) -> Request:
    return Request(tr("Update from packs"), lambda scene: _update_all(scene, pack, identities))


def _update_all(scene: Scene, pack: Pack, identities: Iterable[str]) -> None:
    for identity in identities:
        scene.put(updated(scene.get(identity, Character), scene, pack)[0])


def switch(pack: Pack, enabled: bool) -> Request:
    label = tr("Switch pack on") if enabled else tr("Switch pack off")
    return Request(label, on(pack.id, lambda each, _: each.but(enabled=enabled)))


def choose(pack: Pack, identities: Iterable[str], chosen: bool) -> Request:
    def change(scene: Scene) -> None:
        for identity in identities:
            scene.put(choose_pack(scene.get(identity, Document), scene, pack.name, chosen))

    return Request(tr("Choose packs"), change)


def choosers(session: Session) -> dict[str, list[Document]]:
    """The characters and parties for whom each pack is chosen, by its folded name."""
    found: dict[str, list[Document]] = {}
    for document in filter(None, map(session.store.find, _characters_and_parties(session))):
        for name in () if document.binned else chosen_names(document):
            found.setdefault(folded(name), []).append(document)
    return found


def take_house_rules(pack: Pack, identity: str) -> Request:
    """A character's or party's own rules move into the pack, which is then chosen for them and not for everyone."""

    def change(scene: Scene) -> None:
        document = scene.get(identity, Document)
        if pack.enabled and pack.house_rules:
            raise Refusal(tr("{pack} is on for everyone, so that would change everyone's rules.", pack=pack.title))
        scene.put(pack.but(house_rules=pack.house_rules | document.house_rules, enabled=False))
        scene.put(choose_pack(document.but(house_rules={}), scene, pack.name, chosen=True))

    return Request(tr("Move house rules into a pack"), change)


def note_export(source: Pack, name: str, entries: Collection[Content], rules: dict[str, RuleValue]) -> Request:
    def change(scene: Scene) -> None:
        scene.put(noting_export(scene.latest(source), name, entries, rules))

    return Request(tr("Export a pack"), change)


def _characters_and_parties(session: Session) -> list[str]:
    return [each for kind in (Character.kind, Party.kind) for each in session.store.ids_of_kind(kind)]


def remove(session: Session, pack: Pack) -> Request:
    users = _characters_and_parties(session)
    return Request(tr("Remove pack"), on(pack.id, lambda each, scene: remove_pack(each, scene, users)))


def house_rules_of(document: Document, scene: Scene) -> dict[str, RuleValue]:
    party = scene.party_of(document)
    layers = (document, party) if party else (document,)
    return {key: value for each in layers for key, value in (each.carried_rules | each.house_rules).items()}


def to_share(scene: Scene, source: Pack, name: str, entries: Collection[Content], rules: dict[str, RuleValue]) -> Pack:
    """Some entries of a pack, with house rules. It is refused if it could not be read again."""
    check_name(name)
    if not rules and not entries:
        raise Refusal(tr("That pack would be empty. Tick what it should hold."))
    shared = pack_for_players(source)
    pack = Pack(id=pack_id(name), name=name, notes=shared.notes, house_rules=rules, addons=shared.addons)
    for model in dict.fromkeys(map(type, entries)):
        pack = with_entries(pack, model, (each for each in entries if type(each) is model))
    try:
        return read_pack(write_pack(pack), name, [each for each in scene.installed_packs() if each.id != source.id])
    except Refusal as refusal:
        raise Refusal(tr("One entry needs another that is not ticked: {cause}", cause=refusal)) from refusal
