"""A pack as other people get it. It tells them only those former names of its entries that they may have seen."""

from collections.abc import Iterable

from pydantic import Field

from gritdesk_rules.content.entries import Content
from gritdesk_rules.content.pack_entries import OWN_PACK
from gritdesk_rules.content.renames import Renames
from gritdesk_rules.model.documents import Addon, Pack
from gritdesk_rules.sharing.copies import for_players
from gritdesk_rules.text.words import folded


class SharedNames(Addon):
    """On the user's own pack: the names under which its entries have been exported."""

    key = "shared_names"

    by_kind: dict[str, tuple[str, ...]] = Field(default_factory=dict)  # folded


def pack_for_players(pack: Pack) -> Pack:
    """Every former name in an imported pack has been in a file already."""
    renames = pack.addon(Renames).by_kind
    if pack.id == OWN_PACK.id:
        shared = pack.addon(SharedNames).by_kind
        renames = {
            kind: {old: new for old, new in names.items() if old in shared.get(kind, ())}
            for kind, names in renames.items()
        }
    return for_players(pack).with_addon(Renames(by_kind=renames))


def noting_export(pack: Pack, entries: Iterable[Content]) -> Pack:
    if pack.id != OWN_PACK.id:
        return pack
    shared = dict(pack.addon(SharedNames).by_kind)
    for entry in entries:
        shared[entry.kind] = tuple(sorted({*shared.get(entry.kind, ()), folded(entry.name)}))
    return pack.with_addon(SharedNames(by_kind=shared)) if shared else pack
