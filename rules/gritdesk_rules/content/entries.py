"""Things to pick from: techniques, folks, classes, gear. A character carries a copy of each that it uses."""

from collections.abc import Iterable
from typing import ClassVar, Protocol, TypeVar

from pydantic import Field

from gritdesk_rules.model.base import Frozen, Name, Prose
from gritdesk_rules.model.errors import Refusal
from gritdesk_rules.text.language import shown, term, tr
from gritdesk_rules.text.words import did_you_mean, folded, match

RULEBOOK = term("Rulebook")
STARTER = term("GritDesk starter")
SAMPLE = term("GritDesk sample")  # no pack: what only a sample character has
_TRANSLATED = (RULEBOOK, STARTER, SAMPLE)


class Content(Frozen):
    """Field titles and descriptions are shown to users: the editor for their own content is made from them."""

    kind: ClassVar[str]  # "game.plural", as in "dicepool.techniques"
    noun: ClassVar[str]
    grants_kind: ClassVar[str] = ""  # the kind of entry that its choices can grant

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

    def check_against(self, catalog: "Catalog") -> None:
        """Refuses what its fields' types cannot, such as two names that do not go together."""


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


def own_first(entries: Iterable[K]) -> list[K]:
    """The user's entries, then the rulebook's, then GritDesk's starter ones, each in the order given."""
    return sorted(entries, key=lambda each: (each.pack in _TRANSLATED, each.pack == STARTER))


def merged(*groups: Iterable[K]) -> tuple[K, ...]:
    """One entry for each name; a later one takes the place of an earlier one."""
    return tuple({folded(entry.name): entry for group in groups for entry in group}.values())
