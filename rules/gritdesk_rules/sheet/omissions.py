"""What the user changes about a document for printing only: parts left out, and a fresh start."""

from collections.abc import Collection
from enum import StrEnum
from typing import Any, TypeVar, cast

from gritdesk_rules.actions.scene import Scene
from gritdesk_rules.build.story import STORY
from gritdesk_rules.model.documents import Character, Document, Framing

D = TypeVar("D", bound=Document)


class Part(StrEnum):
    """What can be left out. The rest is needed to play, or to open the attached file."""

    PORTRAIT = "portrait"
    STORY = "story"
    INVENTORY = "inventory"
    TRACKERS = "trackers"
    NOTES = "notes"
    RULES = "rules"


_EMPTY: dict[str, dict[str, Any]] = {
    Part.PORTRAIT: {"portrait": "", "framing": Framing()},
    Part.STORY: {**{each.key: "" for each in STORY}, "details": {}},
    Part.INVENTORY: {"inventory": ()},
    Part.TRACKERS: {"trackers": ()},
    Part.NOTES: {"notes": ""},
}


def left_out(document: D, without: Collection[str]) -> D:
    """House rules stay when the rules page goes, since the character's numbers follow from them."""
    fields = type(document).model_fields
    changes = {name: value for part in without for name, value in _EMPTY.get(part, {}).items() if name in fields}
    return document.but(**changes) if changes else document


def freshened(document: D, scene: Scene) -> D:
    rested: Document = document
    for game in scene.games.values():
        rested = game.fresh(rested, scene)
    if isinstance(rested, Character):
        rested = rested.but(trackers=tuple(e.but(value=e.maximum) if e.refill else e for e in rested.trackers))
    return cast(D, rested)
