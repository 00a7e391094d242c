"""The record of recent moves between members and the stash, so that a merge takes both ends of one or neither."""

from collections.abc import Iterable

from pydantic import Field

from gritdesk_rules.model.base import Frozen, Name

KEPT = 100


class Place(Frozen):
    holder: Name = ""  # a member's id, or nothing for the stash
    row: Name = ""  # an item's id, or the currency of the stash's money
    is_money: bool = False


class Handover(Frozen):
    """It names no item, since the party's file goes to every player."""

    time: float = Field(ge=0)
    source: Place
    target: Place


def most_recent(handovers: Iterable[Handover]) -> tuple[Handover, ...]:
    distinct: list[Handover] = []
    for each in handovers:
        if each not in distinct:
            distinct.append(each)
    return tuple(sorted(distinct, key=lambda each: each.time)[-KEPT:])
