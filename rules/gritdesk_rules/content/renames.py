"""What a pack's entries used to be called, so that a character's copy still finds its original."""

from collections.abc import Iterable, Mapping

from pydantic import Field

from gritdesk_rules.content.entries import Content, K, named
from gritdesk_rules.content.pack_entries import pack_entries
from gritdesk_rules.model.documents import Addon, Pack
from gritdesk_rules.text.words import folded

_ALIKE = 0.5  # the share of what two entries set that must agree, for one to be taken for the other renamed


class Renames(Addon):
    key = "renames"

    by_kind: dict[str, dict[str, str]] = Field(default_factory=dict)  # from an old name, folded, to the present one


def former_names(pack: Pack, entry: Content) -> list[str]:
    renames = pack.addon(Renames).by_kind.get(entry.kind, {})
    return [old for old, new in renames.items() if folded(new) == folded(entry.name)]


def with_renames(pack: Pack, kind: str, renames: Mapping[str, str]) -> Pack:
    """Older names follow along, so that a copy from any earlier version is found."""
    if not (latest := {folded(old): new for old, new in renames.items() if folded(old) != folded(new)}):
        return pack
    known = pack.addon(Renames).by_kind
    followed = {old: latest.get(folded(new), new) for old, new in known.get(kind, {}).items()}
    return pack.with_addon(Renames(by_kind={**known, kind: followed | latest}))


def present_version(pack: Pack, copy: K) -> K | None:
    entries = pack_entries(pack, type(copy))
    renamed = pack.addon(Renames).by_kind.get(copy.kind, {}).get(folded(copy.name), "")
    return named(entries, copy.name) or named(entries, renamed)


def noting_renames(old: Pack, new: Pack, models: Iterable[type[Content]]) -> Pack:
    """The new version, knowing the old one's names: as it states them, or where one entry is plainly another."""
    stated = new.addon(Renames).by_kind
    new = new.but(addons=old.addons)
    for model in models:
        before = pack_entries(old, model)
        after = pack_entries(new, model)
        renames = dict(stated.get(model.kind, {}))
        gone = [each for each in before if not named(after, each.name) and folded(each.name) not in renames]
        come = [each for each in after if not named(before, each.name) and each.name not in renames.values()]
        for entry in gone:
            if (heir := _most_like(entry, come)) and _most_like(heir, gone) is entry:
                renames[entry.name] = heir.name
        new = with_renames(new, model.kind, renames)
    return new


def _most_like(entry: K, others: list[K]) -> K | None:
    """Nothing is guessed between two that are equally like it."""
    scores = [_likeness(entry, each) for each in others]
    best = max(scores, default=0)
    return others[scores.index(best)] if best > _ALIKE and scores.count(best) == 1 else None


def _likeness(one: Content, other: Content) -> float:
    ours = vars(one)
    theirs = vars(other)
    fields = type(one).model_fields
    defaults = {key: field.get_default(call_default_factory=True) for key, field in fields.items()}
    set_in_either = [key for key in fields.keys() - {"name", "pack"} if not ours[key] == theirs[key] == defaults[key]]
    if not set_in_either:
        return 1
    agreeing = sum(ours[key] == theirs[key] for key in set_in_either) / len(set_in_either)
    return max(agreeing, 0.9) if one.description and one.description == other.description else agreeing
