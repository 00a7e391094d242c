"""Send to players: a file for each member, with that character, the party's shared notes and the packs they need."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import count
from pathlib import Path

from gritdesk.files.bundle import Bundle
from gritdesk.files.disk import about, file_name, write_whole
from gritdesk.files.grit import SUFFIX, write_grit
from gritdesk.files.pack_file import bundled_packs
from gritdesk.library import sending
from gritdesk.library.session import Session
from gritdesk_rules.actions.scene import Scene
from gritdesk_rules.combat.referee import referee_of
from gritdesk_rules.content.chosen_packs import chosen_names, has_chosen, with_chosen, with_needed
from gritdesk_rules.content.entries import Content
from gritdesk_rules.content.pack_entries import OWN_PACK
from gritdesk_rules.model.base import Frozen
from gritdesk_rules.model.documents import Character, Pack, Party
from gritdesk_rules.model.errors import Refusal
from gritdesk_rules.sharing.copies import for_players
from gritdesk_rules.text.language import tr


def handouts(session: Session, identity: str) -> list[Bundle]:
    """Each is the party with one member. The others are recorded as left out, so none is taken to have left."""
    scene = session.scene()
    whole = sending.outgoing(session.store, identity)
    party = whole.main
    members = [each for each in whole.documents if isinstance(each, Character) and not scene.latest(each).binned]
    if not (isinstance(party, Party) and members):
        raise Refusal(tr("The party has no members yet."))
    found = []
    for member in members:
        table = Party(
            id=party.id,
            name=party.name,
            shared_notes=party.shared_notes,
            house_rules=party.house_rules,
            carried_rules=party.carried_rules,
            members=(member.id,),
        )
        table = with_chosen(table, chosen_names(party))
        packs = tuple(_packs_for(member, scene))
        origins = {each.id: whole.origin_of(each) for each in (table, member)} | sending.origins_of(
            session.store, packs
        )
        found.append(replace(whole, documents=(table, member), packs=packs, origins=origins))
    return found


def _packs_for(member: Character, scene: Scene) -> Iterator[Pack]:
    """Those that the character uses, without the opponents and what is for other games. The GM's own content stays."""
    games = scene.games_of(member)
    kinds = {each.kind for game in games for each in game.content_types if each is not referee_of(game).opponent}
    rules = {rule.key for game in games for rule in game.rules}
    addons = tuple(member.addon(each) for game in games for each in game.addon_types)
    used = set(_sources((member, *addons)))
    choosers = (member, scene.group_of(member))

    def is_needed(pack: Pack) -> bool:
        is_chosen = any(has_chosen(each, pack.name) for each in choosers)
        return is_chosen or pack.name in used or (pack.enabled and bool(rules & pack.house_rules.keys()))

    installed = [each for each in scene.installed_packs() if each.id not in (OWN_PACK.id, *bundled_packs())]
    for pack in with_needed(list(filter(is_needed, installed)), installed):
        content = {kind: entries for kind, entries in pack.content.items() if kind in kinds}
        house_rules = {key: value for key, value in pack.house_rules.items() if key in rules}
        yield for_players(pack).but(content=content, house_rules=house_rules)


def _sources(value: object) -> Iterator[str]:
    if isinstance(value, Content):
        yield value.pack
    if isinstance(value, Frozen):
        value = tuple(vars(value).values())
    if isinstance(value, tuple):
        for each in value:
            yield from _sources(each)


def send_to_players(session: Session, identity: str, place: Path, day: str) -> tuple[Path, list[Bundle]]:
    """Into a new folder in `place`, so that no file which a player has sent back is written over."""
    bundles = handouts(session, identity)
    contents = [write_grit(each) for each in bundles]
    folder = _unused(place, f"{bundles[0].main.title} {day}", "")
    with about(folder):
        folder.mkdir()
    sending.remember(session, bundles)
    for bundle, content in zip(bundles, contents, strict=True):
        write_whole(_unused(folder, bundle.documents[1].title, SUFFIX), content)
    return folder, bundles


def _unused(folder: Path, title: str, suffix: str) -> Path:
    stem = file_name(title, "")
    names = (f"{stem} {number}{suffix}" if number > 1 else stem + suffix for number in count(1))
    return next(path for name in names if not (path := folder / name).exists())
