"""Things to pick from: techniques, folks, classes, gear. A character carries a copy of each that it uses."""

from collections.abc import Iterable
from typing import ClassVar, Protocol, TypeVar

from pydantic import Field

from gritdesk_rules.model.base import Frozen, Name, Prose, by_identity, parse
from gritdesk_rules.model.documents import Pack
from gritdesk_rules.model.errors import Refusal
from gritdesk_rules.text.language import shown, term, tr
from gritdesk_rules.text.words import did_you_mean, folded, match

RULEBOOK = term("Rulebook")
STARTER = term("GritDesk starter")
SAMPLE = term("GritDesk sample")  # no pack: what only a sample character has
_TRANSLATED = (RULEBOOK, STARTER, SAMPLE)
OWN_PACK = Pack(id="6f776e00-0000-4000-8000-000000000000", name=term("My content"), order=1_000_000)


class Content(Frozen):
    """Field titles and descriptions are shown to users: the editor for their own content is made from them."""

    kind: ClassVar[str]  # "game.plural", as in "dicepool.techniques"
    noun: ClassVar[str]

    name: Name = Field(min_length=1, title=term("Name"))
    description: Prose = Field(default="", title=term("Description"))
    pack: Name = ""  # where the copy came from

    @property
    def shown_name(self) -> str:
        """Only GritDesk's own content is translated."""
        return shown(self.name) if self.pack in _TRANSLATED else self.name

    @property
    def shown_description(self) -> str:
        return shown(self.description) if self.pack in _TRANSLATED else self.description

    def check_names(self, catalog: "Catalog") -> None:
        """Refuse any name in this entry that points at nothing."""


K = TypeVar("K", bound=Content)


class Catalog(Protocol):
    def __call__(self, model: type[K]) -> tuple[K, ...]: ...


def unknown_name(noun: str, name: str, known: Iterable[str]) -> Refusal:
    """`noun` is a `term`."""
    return Refusal(tr("no {kind} '{name}'", kind=shown(noun), name=name[:60]) + did_you_mean(name, known))


def require_known(names: Iterable[str], known: Iterable[str], noun: str) -> None:
    known = list(known)
    for name in names:
        if match(name, known) is None:
            raise unknown_name(noun, name, known)


def named(entries: Iterable[K], name: str) -> K | None:
    wanted = folded(name)
    return next((entry for entry in entries if folded(entry.name) == wanted), None)


def merged(*groups: Iterable[K]) -> tuple[K, ...]:
    """One entry for each name; a later one takes the place of an earlier one."""
    return tuple({folded(entry.name): entry for group in groups for entry in group}.values())


def pack_entries(pack: Pack, model: type[K]) -> tuple[K, ...]:
    stored = pack.content.get(model.kind, ())
    return by_identity(
        (model, pack.name), stored, lambda: tuple(parse(model, {**d, "pack": pack.name}) for d in stored)
    )


def with_entries(pack: Pack, model: type[K], entries: Iterable[K]) -> Pack:
    data = tuple(entry.model_dump(mode="json", exclude={"pack"}) for entry in entries)
    return pack.but(content={**pack.content, model.kind: data})
