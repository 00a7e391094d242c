"""What the user changes about a document for printing only: parts left out, and a fresh start."""

from collections.abc import Collection
from dataclasses import dataclass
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


@dataclass(frozen=True)
class Omitted:
    """What the user had changed in an exported document, so that it is not taken for a change when it comes back."""

    without: frozenset[str] = frozenset()
    fresh: bool = False


_EMPTY: dict[str, dict[str, Any]] = {
    Part.PORTRAIT: {"portrait": "", "framing": Framing()},
    Part.STORY: {**{each.key: "" for each in STORY}, "details": {}},
    Part.TRACKERS: {"trackers": ()},
    Part.NOTES: {"notes": "", "shared_notes": ""},
}


def left_out(document: D, without: Collection[str]) -> D:
    """House rules, weapons and armor always stay, since the character's numbers follow from them."""
    fields = type(document).model_fields
    changes = {name: value for part in without for name, value in _EMPTY.get(part, {}).items() if name in fields}
    for part, _, name in (each.partition(".") for each in without):  # one section of the story, as "story.goals"
        if part == Part.STORY and (name := name.partition(".")[0]) in _EMPTY[Part.STORY] and name in fields:
            changes[name] = _EMPTY[Part.STORY][name]
    if Part.INVENTORY in without and isinstance(document, Character):
        changes["inventory"] = tuple(each.but(note="") for each in document.inventory if each.entry)
    return document.but(**changes) if changes else document


def freshened(document: D, scene: Scene) -> D:
    rested: Document = document
    for game in scene.games.values():
        rested = game.fresh(rested, scene)
    if isinstance(rested, Character):
        rested = rested.but(trackers=tuple(e.but(value=e.maximum) if e.refill else e for e in rested.trackers))
    return cast(D, rested)


def trimmed(document: D, omitted: Omitted, scene: Scene) -> D:
    return left_out(freshened(document, scene) if omitted.fresh else document, omitted.without)
