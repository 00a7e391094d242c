"""The copy of a document or a log that other people get, and putting the private parts back when one returns."""

from collections.abc import Iterable, Iterator
from functools import cache
from typing import Any, TypeVar

from gritdesk_rules.actions.log import LogEntry
from gritdesk_rules.model.base import Frozen
from gritdesk_rules.model.documents import Addon, Document
from gritdesk_rules.sharing.allowlist import ADDONS, FIELDS

D = TypeVar("D", bound=Document)
F = TypeVar("F", bound=Frozen)

# GritDesk 0.2.0 wrote the name of a prepared encounter after these titles, and libraries still hold such entries.
_OLD_OPENINGS = ("An encounter begins", "Eine Begegnung beginnt")


@cache
def withheld_fields(model: type[Frozen]) -> tuple[str, ...]:
    listed = next(each for each in model.__mro__ if each in FIELDS)
    return tuple(name for name in listed.model_fields if name not in FIELDS[listed].shared)


def _default(model: Frozen, name: str) -> Any:
    return type(model).model_fields[name].get_default(call_default_factory=True)


def _only_shared(model: F) -> F:
    return model.but(**{name: _default(model, name) for name in withheld_fields(type(model))})


def addon_types(base: type[Addon] = Addon) -> Iterator[type[Addon]]:
    """Those of the modules that are loaded. Reading a document loads the games whose addons it has."""
    for each in base.__subclasses__():
        if hasattr(each, "key"):
            yield each
        yield from addon_types(each)


def withheld_addons(document: Document) -> set[str]:
    """An addon that this version does not know came in somebody's file, and travels on like any unknown key."""
    unlisted = document.addons.keys() - ADDONS.shared
    return unlisted & (ADDONS.private | {each.key for each in addon_types()}) if unlisted else set()


def for_players(document: D) -> D:
    withheld = withheld_addons(document)
    return _only_shared(document).but(
        addons={key: data for key, data in document.addons.items() if key not in withheld}
    )


def with_private(incoming: D, stored: Document | None) -> D:
    """A file that comes back must not wipe or replace what is private in the library.

    A file of 0.2.0 may hold a party's notes and its running fight. They are taken only where the library has none.
    """
    if not stored or stored.kind != incoming.kind:
        return incoming
    names = (name for name in withheld_fields(type(stored)) if getattr(stored, name) != _default(stored, name))
    kept = {name: getattr(stored, name) for name in names}
    private = withheld_addons(stored)
    # They refer to each other by ids, so the library's are never mixed with the file's.
    addons = for_players(incoming).addons if private else incoming.addons
    return incoming.but(**kept, addons=addons | {key: stored.addons[key] for key in sorted(private)})


def log_for_players(entries: Iterable[LogEntry]) -> Iterator[LogEntry]:
    for entry in entries:
        opening = entry.title.partition(": ")[0]
        lines = tuple(_only_shared(each) for each in entry.lines if not each.private)
        yield _only_shared(entry).but(title=opening if opening in _OLD_OPENINGS else entry.title, lines=lines)
