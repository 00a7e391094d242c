"""Bringing a character's copies of content up to date with their packs."""

from collections.abc import Callable, Mapping
from typing import Any, TypeVar

from gritdesk_rules.actions.scene import Scene
from gritdesk_rules.content.drafts import WrittenEntry
from gritdesk_rules.content.entries import Content
from gritdesk_rules.content.packs import differences
from gritdesk_rules.content.references import with_renamed
from gritdesk_rules.content.renames import present_version
from gritdesk_rules.model.base import Frozen
from gritdesk_rules.model.documents import Character, Document, Pack
from gritdesk_rules.model.rows import Row
from gritdesk_rules.text.words import folded

D = TypeVar("D", bound=Document)
Replacer = Callable[[Any], Any]  # from a copy of an entry to the one that takes its place
_OWN_WORDS = Character.model_fields.keys() - {"kit", "details"}  # never a reference to an entry


def _with_copies_replaced(document: D, scene: Scene, replace: Replacer) -> D:
    def within(value: Any) -> Any:
        if isinstance(value, Content):
            return replace(value)
        if isinstance(value, Row) and value.entry:
            newer = replace(value.entry)
            return value if newer is value.entry else value.with_entry(newer)
        if isinstance(value, Frozen):
            inner = {name: each for name, each in vars(value).items() if isinstance(each, Frozen | tuple)}
            return value.but(**{name: within(each) for name, each in inner.items()}) if inner else value
        return tuple(map(within, value)) if isinstance(value, tuple) else value

    result: D = within(document)
    for model in (each for game in scene.games.values() for each in game.addon_types if each.key in result.addons):
        if (addon := within(result.addon(model))) != result.addon(model):
            result = result.with_addon(addon)
    return result


def _relinked(value: Any, new_names: Mapping[str, str]) -> Any:
    """A game also points at an entry by its name: the level at which it was learned, the option picked."""
    if isinstance(value, str):
        for old, new in new_names.items():
            # The key of a choice has the entry's name between slashes.
            value = new if value == old else value.replace(f"/{folded(old)}/", f"/{folded(new)}/")
        return value
    if isinstance(value, dict):
        return {_relinked(key, new_names): _relinked(each, new_names) for key, each in value.items()}
    if isinstance(value, Frozen) and not isinstance(value, Content):
        skipped = _OWN_WORDS if isinstance(value, Document) else ()
        return value.but(**{key: _relinked(each, new_names) for key, each in vars(value).items() if key not in skipped})
    return tuple(_relinked(each, new_names) for each in value) if isinstance(value, tuple) else value


def carried_entries(character: Character, scene: Scene) -> list[Content]:
    found: list[Content] = []

    def note(copy: Content) -> Content:
        found.append(copy)
        return copy

    _with_copies_replaced(character, scene, note)
    return found


def updated(character: D, scene: Scene, only: Pack | None = None) -> tuple[D, list[str]]:
    """The character with the packs' present versions of what it carries, and what that changes."""
    packs = {pack.name: pack for pack in ([only] if only else scene.installed_packs())}
    changes: list[str] = []
    new_names: dict[str, str] = {}

    def newest(copy: Content) -> Content:
        newer = present_version(packs[copy.pack], copy) if copy.pack in packs else None
        if not newer or newer == copy or not (found := differences(copy, newer)):
            return copy
        changes.extend(found)
        if newer.name != copy.name:
            new_names[copy.name] = newer.name
        return newer

    character = _with_copies_replaced(character, scene, newest)
    if new_names:
        character = _relinked(character, new_names)
    return character, list(dict.fromkeys(changes))


def with_entry_renamed(character: D, scene: Scene, pack: Pack, written: WrittenEntry) -> D:
    """Only names change, in the character's copies from that pack. Every number stays as it is."""
    kind = written.entry.kind
    old = written.replacing
    new = written.entry.name

    def renamed(copy: Content) -> Content:
        if copy.pack != pack.name:
            return copy
        after = with_renamed(copy, kind, old, new)
        if copy.kind == kind and folded(copy.name) == folded(old):
            after = after.but(name=new)
        return copy if after == copy else after

    after = _with_copies_replaced(character, scene, renamed)
    return character if after == character else _relinked(after, {old: new})
