"""The entries of a pack, which stores them as plain data."""

from collections.abc import Iterable

from gritdesk_rules.content.entries import K
from gritdesk_rules.model.base import by_identity, parse
from gritdesk_rules.model.documents import Pack
from gritdesk_rules.text.language import term

OWN_PACK = Pack(id="6f776e00-0000-4000-8000-000000000000", name=term("My content"), order=1_000_000)


def pack_entries(pack: Pack, model: type[K]) -> tuple[K, ...]:
    stored = pack.content.get(model.kind, ())
    return by_identity(
        (model, pack.name), stored, lambda: tuple(parse(model, {**d, "pack": pack.name}) for d in stored)
    )


def with_entries(pack: Pack, model: type[K], entries: Iterable[K]) -> Pack:
    data = tuple(entry.model_dump(mode="json", exclude={"pack"}) for entry in entries)
    return pack.but(content={**pack.content, model.kind: data})
