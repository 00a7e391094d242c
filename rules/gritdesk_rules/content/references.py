"""Fields that name something else. Checking a pack, renaming an entry and finding its users all follow from these."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from functools import cache
from typing import Any, TypeVar, get_args

from gritdesk_rules.content.entries import Catalog, Content, require_known
from gritdesk_rules.model.base import Frozen
from gritdesk_rules.text.words import folded

F = TypeVar("F", bound=Frozen)


@dataclass(frozen=True)
class Reference:
    """Annotates text, or a list of it, that names entries: `Annotated[Names, Reference("scores.powers")]`.

    With no kind, it names whatever the surrounding entry `grants`.
    """

    kind: str = ""


@dataclass(frozen=True)
class Mention:
    """Annotates a name that need not be an entry's. If it is, it follows when that entry is renamed."""

    kind: str


@dataclass(frozen=True)
class OneOf:
    """Annotates text that names something other than an entry, such as an attribute or a check."""

    noun: str  # a `term`
    known: Callable[[Catalog], Iterable[str]]
    names_in: Callable[[str], Iterable[str]] = lambda text: [text]  # for text that holds several
    joiner: str = ""  # for text of exactly two names, which a form then offers as two lists


def _markers_in(annotation: Any) -> Iterator[Reference | OneOf]:
    if isinstance(annotation, Reference | OneOf):
        yield annotation
    for each in get_args(annotation):
        yield from _markers_in(each)


@cache
def markers(model: type[Frozen]) -> dict[str, Reference | OneOf]:
    """By the name of each field that has one."""
    return {
        name: marker
        for name, field in model.model_fields.items()
        for part in (*field.metadata, field.annotation)
        for marker in _markers_in(part)
    }


def _marked_names(value: object) -> Iterator[tuple[Reference | OneOf, str]]:
    if isinstance(value, tuple):
        for each in value:
            yield from _marked_names(each)
    elif isinstance(value, Frozen):
        marked = markers(type(value))
        for field, held in vars(value).items():
            if field in marked:
                names = [held] if isinstance(held, str) else held or ()
                yield from ((marked[field], name) for name in names if name)
            else:
                yield from _marked_names(held)


def references(entry: Content) -> Iterator[tuple[str, str]]:
    """The kind and the name of each entry that this one names."""
    for marker, name in _marked_names(entry):
        if isinstance(marker, Reference):
            yield marker.kind or entry.grants_kind, name


def check_references(entry: Content, catalog: Catalog, models: Iterable[type[Content]]) -> None:
    """Refuses any name that points at nothing. `models` are the kinds of content of the entry's game."""
    by_kind = {each.kind: each for each in models}
    for kind, name in references(entry):
        model = by_kind.get(kind)
        known = (each.name for each in catalog(model)) if model else ()
        require_known([name], known, model.noun if model else "entry")
    for marker, text in _marked_names(entry):
        if isinstance(marker, OneOf):
            require_known(marker.names_in(text), marker.known(catalog), marker.noun)
    entry.check_against(catalog)


def with_renamed(entry: F, kind: str, old: str, new: str) -> F:
    """The entry, naming `new` wherever it named the entry `old` of that kind."""
    granted = entry.grants_kind if isinstance(entry, Content) else ""

    def renamed(held: Any) -> Any:
        if isinstance(held, tuple):
            return tuple(map(renamed, held))
        return new if isinstance(held, str) and folded(held) == folded(old) else held

    def within(value: Any) -> Any:
        if isinstance(value, tuple):
            return tuple(map(within, value))
        if not isinstance(value, Frozen):
            return value
        changes = {}
        for field, held in vars(value).items():
            marker = markers(type(value)).get(field)
            is_named_here = isinstance(marker, Reference) and (marker.kind or granted) == kind
            is_mentioned = Mention(kind) in type(value).model_fields[field].metadata
            changes[field] = renamed(held) if is_named_here or is_mentioned else within(held)
        return value.but(**changes)

    result: F = within(entry)
    return result
