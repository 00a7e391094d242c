"""Keeps the two ends of a move together when a party's file is merged.

Each document is merged on its own. If one end of a move clashes and the other is taken, the thing is lost or doubled.
"""

from collections.abc import Iterator, Sequence

from gritdesk.library.arrivals import Arrival
from gritdesk_rules.compare.common_fields import STASHED_ITEMS, STASHED_MONEY
from gritdesk_rules.compare.fields import WHOLE
from gritdesk_rules.compare.layout import place_key
from gritdesk_rules.model.documents import Party
from gritdesk_rules.party.handovers import Place
from gritdesk_rules.party.stash import Stash

_End = tuple[Arrival, frozenset[str]]  # a holder, and the cells that say how much of the thing it has


def hold_back_broken_moves(arrivals: Sequence[Arrival]) -> None:
    """Where the library has changed one end of a move that it does not know of, every end is a clash."""
    for ends in _tied_together(arrivals):
        if any(arrival.both_changed(cells) for arrival, cells in ends):
            for arrival, cells in ends:
                arrival.hold_back(cells)


def _tied_together(arrivals: Sequence[Arrival]) -> list[set[_End]]:
    """A thing that was passed on ties three or more ends."""
    groups: list[set[_End]] = []
    for ends in _new_moves(arrivals):
        joined = ends.union(*(each for each in groups if each & ends))
        groups = [*(each for each in groups if not each & ends), joined]
    return groups


def _new_moves(arrivals: Sequence[Arrival]) -> Iterator[set[_End]]:
    by_id = {each.document.id: each for each in arrivals}
    for party in arrivals:
        if not (isinstance(party.document, Party) and party.ours):
            continue
        known = party.ours.document.addon(Stash).handovers
        for move in party.document.addon(Stash).handovers:
            if move not in known:
                holders = (
                    (by_id.get(each.holder) if each.holder else party, each) for each in (move.source, move.target)
                )
                yield {(holder, _cells_of(place)) for holder, place in holders if holder}


def _cells_of(place: Place) -> frozenset[str]:
    if place.is_money:
        return frozenset(
            {place_key("money", "", WHOLE) if place.holder else place_key(STASHED_MONEY, place.row, WHOLE)}
        )
    field = "inventory" if place.holder else STASHED_ITEMS
    return frozenset(place_key(field, f"{place.row}\n1", part) for part in (WHOLE, "quantity"))
