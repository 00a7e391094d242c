"""Which packs reach a character or a party: those that are on for everyone, and those chosen for them."""

from collections.abc import Collection, Iterable
from typing import TypeVar

from gritdesk_rules.content.pack_entries import OWN_PACK
from gritdesk_rules.model.base import Many, Name
from gritdesk_rules.model.documents import Addon, Document, Pack
from gritdesk_rules.text.words import folded

D = TypeVar("D", bound=Document)


class ChosenPacks(Addon):
    """By name, so that a sheet can show them where the pack is missing. On a pack: those whose entries it names."""

    key = "packs"

    names: Many[Name] = ()


def chosen_names(document: Document) -> tuple[str, ...]:
    return document.addon(ChosenPacks).names if ChosenPacks.key in document.addons else ()


def has_chosen(document: Document, pack_name: str) -> bool:
    return folded(pack_name) in map(folded, chosen_names(document))


def with_chosen(document: D, names: Iterable[str]) -> D:
    if unique := tuple({folded(name): name for name in names}.values()):
        return document.with_addon(ChosenPacks(names=unique))
    return document.but(addons={key: data for key, data in document.addons.items() if key != ChosenPacks.key})


def packs_reaching(installed: Iterable[Pack], names: Iterable[str]) -> list[Pack]:
    """In the order in which they apply: a chosen pack wins over one for everyone, and the user's own over both."""
    chosen = {folded(name) for name in names}
    found = (each for each in installed if each.enabled or folded(each.name) in chosen)
    return sorted(found, key=lambda each: (each.id == OWN_PACK.id, folded(each.name) in chosen))


def with_needed(packs: list[Pack], installed: Collection[Pack]) -> list[Pack]:
    """Before them come the packs whose entries they name, so that no name points at nothing."""
    while True:
        present = {each.id for each in packs}
        needed = {folded(name) for each in packs for name in chosen_names(each)}
        if not (missing := [each for each in installed if each.id not in present and folded(each.name) in needed]):
            return packs
        packs = [*missing, *packs]
