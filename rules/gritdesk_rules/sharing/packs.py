"""A pack as other people get it, and the record of what was sent.

It tells them only those former names of its entries that they may have seen.
"""

from collections.abc import Iterable

from pydantic import Field

from gritdesk_rules.content.entries import Content
from gritdesk_rules.content.renames import Renames
from gritdesk_rules.model.base import Frozen, Many, Name
from gritdesk_rules.model.documents import Addon, Pack, RuleValue
from gritdesk_rules.sharing.copies import for_players
from gritdesk_rules.text.words import folded

_MOST_EXPORTS = 20


class SharedNames(Addon):
    """The names that the pack's entries have had in a file, whether it was exported or imported."""

    key = "shared_names"

    by_kind: dict[str, tuple[str, ...]] = Field(default_factory=dict)  # folded


class Export(Frozen):
    name: Name
    entries: dict[str, tuple[str, ...]] = Field(default_factory=dict)  # their names then, folded, by kind
    rules: dict[str, RuleValue] = Field(default_factory=dict)


class Exports(Addon):
    """What was last exported from the pack under each name, the latest first."""

    key = "exports"

    made: Many[Export] = ()


def pack_for_players(pack: Pack) -> Pack:
    shared = {kind: set(names) for kind, names in pack.addon(SharedNames).by_kind.items()}
    renames = {
        kind: {old: new for old, new in names.items() if old in shared.get(kind, ())}
        for kind, names in pack.addon(Renames).by_kind.items()
    }
    return for_players(pack).with_addon(Renames(by_kind=renames))


def _names_by_kind(entries: Iterable[Content]) -> dict[str, tuple[str, ...]]:
    names: dict[str, list[str]] = {}
    for entry in entries:
        names.setdefault(entry.kind, []).append(folded(entry.name))
    return {kind: tuple(each) for kind, each in names.items()}


def _noting_shared(pack: Pack, names: dict[str, tuple[str, ...]]) -> Pack:
    shared = dict(pack.addon(SharedNames).by_kind)
    for kind, more in names.items():
        shared[kind] = tuple(sorted({*shared.get(kind, ()), *more}))
    return pack.with_addon(SharedNames(by_kind=shared)) if shared else pack


def noting_import(pack: Pack, file: Pack, entries: Iterable[Content]) -> Pack:
    """`file` is the pack as it was read, and `entries` are its entries."""
    former = {kind: tuple(names) for kind, names in file.addon(Renames).by_kind.items()}
    return _noting_shared(_noting_shared(pack, former), _names_by_kind(entries))


def noting_export(pack: Pack, name: str, entries: Iterable[Content], rules: dict[str, RuleValue]) -> Pack:
    export = Export(name=name, entries=_names_by_kind(entries), rules=rules)
    others = (each for each in pack.addon(Exports).made if folded(each.name) != folded(name))
    pack = pack.with_addon(Exports(made=(export, *others)[:_MOST_EXPORTS]))
    return _noting_shared(pack, export.entries)


def held_by(export: Export, pack: Pack, entries: Iterable[Content]) -> list[bool]:
    """For each of the pack's entries, whether it was in the export, if under a former name."""
    entries = list(entries)
    present = {(each.kind, folded(each.name)) for each in entries}
    renames = pack.addon(Renames).by_kind
    held = set()
    for kind, names in export.entries.items():
        for name in names:
            renamed = folded(renames.get(kind, {}).get(name, ""))
            # A new entry may have taken the old name of one that was sent, and it has not been sent itself.
            held.add((kind, renamed if (kind, renamed) in present else name))
    return [(each.kind, folded(each.name)) in held for each in entries]
