"""What a pack's entries used to be called, so that a character's copy still finds its original."""

import json
from collections.abc import Iterable, Mapping

from pydantic import Field

from gritdesk_rules.content.entries import Content, K
from gritdesk_rules.content.pack_entries import pack_entries
from gritdesk_rules.model.base import by_identity
from gritdesk_rules.model.documents import Addon, Pack
from gritdesk_rules.text.words import folded

_ALIKE = 0.5  # the share of what two entries set that must agree, for one to be taken for the other renamed
_COMMON = 30  # a value that more entries than this have points at none of them
_Traits = frozenset[tuple[str, str]]  # the fields that an entry sets, with their values


class Renames(Addon):
    key = "renames"

    by_kind: dict[str, dict[str, str]] = Field(default_factory=dict)  # from an old name, folded, to the present one


def former_names(pack: Pack, kind: str) -> dict[str, list[str]]:
    """By the present name, folded."""
    found: dict[str, list[str]] = {}
    for old, new in pack.addon(Renames).by_kind.get(kind, {}).items():
        found.setdefault(folded(new), []).append(old)
    return found


def with_renames(pack: Pack, kind: str, renames: Mapping[str, str]) -> Pack:
    """Older names follow along, so that a copy from any earlier version is found."""
    if not (latest := {folded(old): new for old, new in renames.items() if folded(old) != folded(new)}):
        return pack
    known = pack.addon(Renames).by_kind
    followed = {old: latest.get(folded(new), new) for old, new in known.get(kind, {}).items()}
    return pack.with_addon(Renames(by_kind={**known, kind: followed | latest}))


def present_version(pack: Pack, copy: K) -> K | None:
    entries = pack_entries(pack, type(copy))
    by_name = by_identity("entries by name", entries, lambda: {folded(each.name): each for each in entries})
    renamed = pack.addon(Renames).by_kind.get(copy.kind, {}).get(folded(copy.name), "")
    return by_name.get(folded(copy.name)) or by_name.get(folded(renamed))


def noting_renames(old: Pack, new: Pack, models: Iterable[type[Content]]) -> Pack:
    """The new version, knowing the old one's names: as it states them, or where one entry is plainly another."""
    stated = new.addon(Renames).by_kind
    new = new.but(addons=old.addons)
    for model in models:
        before = {folded(each.name): each for each in pack_entries(old, model)}
        after = {folded(each.name): each for each in pack_entries(new, model)}
        renames = dict(stated.get(model.kind, {}))
        stated_heirs = set(map(folded, renames.values()))
        gone = _Lookalikes(each for name, each in before.items() if name not in after and name not in renames)
        come = _Lookalikes(each for name, each in after.items() if name not in before and name not in stated_heirs)
        for name, traits in gone.traits.items():
            if (heir := come.most_like(traits)) and gone.most_like(come.traits[heir]) == name:
                renames[name] = heir
        new = with_renames(new, model.kind, renames)
    return new


class _Lookalikes:
    """Entries of one kind, indexed by what they set, so that finding the one most like another reads only a few."""

    def __init__(self, entries: Iterable[Content]) -> None:
        self.traits = {each.name: _traits(each) for each in entries}
        self._identical: dict[_Traits, list[str]] = {}
        self._sharing: dict[tuple[str, str], list[str]] = {}
        for name, traits in self.traits.items():
            self._identical.setdefault(traits, []).append(name)
            for trait in traits:
                self._sharing.setdefault(trait, []).append(name)

    def most_like(self, traits: _Traits) -> str:
        """Its name. Nothing is guessed between two that are equally like it."""
        if identical := self._identical.get(traits):
            return identical[0] if len(identical) == 1 else ""
        sharing = (self._sharing.get(each, ()) for each in traits)
        candidates = {name for names in sharing if len(names) <= _COMMON for name in names}
        scores = {name: _likeness(traits, self.traits[name]) for name in candidates}
        best = max(scores.values(), default=0)
        leaders = [name for name, score in scores.items() if score == best]
        return leaders[0] if best > _ALIKE and len(leaders) == 1 else ""


def _traits(entry: Content) -> _Traits:
    fields = entry.model_dump(exclude={"name", "pack"}, exclude_defaults=True)
    return frozenset((key, json.dumps(value, sort_keys=True)) for key, value in fields.items())


def _likeness(one: _Traits, other: _Traits) -> float:
    shared = one & other
    agreeing = len(shared) / len({key for key, _ in one | other})
    return max(agreeing, 0.9) if any(key == "description" for key, _ in shared) else agreeing
