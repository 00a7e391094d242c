"""Things to pick from: techniques, folks, classes, gear. A character carries a copy of each that it uses."""

from collections.abc import Iterable
from typing import ClassVar, TypeVar

from pydantic import Field

from gritdesk_rules.core.documents import Pack
from gritdesk_rules.core.model import Frozen, Name, Prose, parse
from gritdesk_rules.core.words import folded

RULEBOOK = "Rulebook"
OWN_PACK = Pack(id="6f776e00-0000-4000-8000-000000000000", name="My content", order=1_000_000)


class Content(Frozen):
    """Field titles and descriptions are shown to users: the editor for their own content is made from them."""

    kind: ClassVar[str]  # "game.plural", as in "dicepool.techniques"
    noun: ClassVar[str]

    name: Name = Field(min_length=1)
    description: Prose = ""
    pack: Name = ""  # where the copy came from


K = TypeVar("K", bound=Content)


def named(entries: Iterable[K], name: str) -> K | None:
    wanted = folded(name)
    return next((entry for entry in entries if folded(entry.name) == wanted), None)


def merged(*groups: Iterable[K]) -> tuple[K, ...]:
    """One entry for each name; a later one takes the place of an earlier one."""
    return tuple({folded(entry.name): entry for group in groups for entry in group}.values())


def entries_of(pack: Pack, model: type[K]) -> tuple[K, ...]:
    return tuple(parse(model, {**data, "pack": pack.name}) for data in pack.content.get(model.kind, ()))


def with_entries(pack: Pack, model: type[K], entries: Iterable[K]) -> Pack:
    data = tuple(entry.model_dump(mode="json", exclude={"pack"}) for entry in entries)
    return pack.but(content={**pack.content, model.kind: data})
