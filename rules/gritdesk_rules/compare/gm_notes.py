"""What only the GM may read: notes on a document or a seat, and the encounters that a party has prepared."""

from collections.abc import Callable, Container
from typing import Any, TypeVar

from gritdesk_rules.combat.plans import Plans
from gritdesk_rules.model.documents import Document

D = TypeVar("D", bound=Document)
Place = tuple[str, ...]
_NOTES = "gm_notes"


def _rewritten(data: Any, place: Place, rewrite: Callable[[Place, str], str], noted: Container[Place] = ()) -> Any:
    """Walks an addon's data, so that no game's notes are missed. A place is the keys and ids that lead to a note.

    The `noted` places are visited even without the key, which a file of format 1 lacks.
    """
    if isinstance(data, list | tuple):
        return [_rewritten(each, place, rewrite, noted) for each in data]
    if not isinstance(data, dict):
        return data
    place = (*place, str(data.get("id", "")))
    if place in noted:
        data = {_NOTES: "", **data}
    return {
        key: rewrite(place, value) if key == _NOTES else _rewritten(value, (*place, key), rewrite, noted)
        for key, value in data.items()
    }


def for_players(document: D) -> D:
    if Plans.key in document.addons:  # the count stays, so that no later plan gets the running one's id
        document = document.with_addon(document.addon(Plans).but(plans=()))
    return document.but(gm_notes="", addons=_rewritten(document.addons, (), lambda place, notes: ""))


def keeping_gm_notes(incoming: D, stored: Document | None) -> D:
    """A file that comes back has none of them, and must not wipe those in the library."""
    if not stored:
        return incoming
    if stored.addon(Plans).plans and not incoming.addon(Plans).plans:
        incoming = incoming.with_addon(stored.addon(Plans))
    known: dict[Place, str] = {}
    _rewritten(stored.addons, (), known.setdefault)
    addons = _rewritten(incoming.addons, (), lambda place, notes: known.get(place) or notes, known)
    return incoming.but(gm_notes=stored.gm_notes or incoming.gm_notes, addons=addons)
