"""The player's own trackers."""

from gritdesk_rules.actions.conditions import after_rest
from gritdesk_rules.actions.scene import Scene
from gritdesk_rules.games.interface import C
from gritdesk_rules.model.base import replaced, without
from gritdesk_rules.model.documents import MAX_TRACKERS, Rest, Tracker
from gritdesk_rules.model.errors import Refusal
from gritdesk_rules.text.language import shown, tr


def add_tracker(character: C, scene: Scene, tracker: Tracker) -> C:
    if len(character.trackers) >= MAX_TRACKERS:
        raise Refusal(tr("A character can have {most} trackers at most.", most=MAX_TRACKERS))
    return character.but(trackers=(*character.trackers, tracker))


def change_tracker(character: C, scene: Scene, tracker: Tracker, index: int) -> C:
    return character.but(trackers=replaced(character.trackers, index, tracker))


def remove_tracker(character: C, scene: Scene, index: int) -> C:
    return character.but(trackers=without(character.trackers, index))


def set_tracker(character: C, scene: Scene, value: int, index: int) -> C:
    """A value past either end stops there."""
    tracker = character.trackers[index]
    return change_tracker(character, scene, tracker.but(value=min(max(value, 0), tracker.limit)), index)


def _is_due(tracker: Tracker, rest: Rest) -> bool:
    return tracker.refill in ("short", rest) and tracker.value < tracker.maximum


def needs_refill(character: C, rest: Rest) -> bool:
    """So that a rest is not refused as needless while it would refill or end something."""
    ends_condition = any(each.lasts == "until a rest" for each in character.conditions)
    return ends_condition or any(_is_due(each, rest) for each in character.trackers)


def refill(character: C, scene: Scene, rest: Rest = "long") -> C:
    """For a game's rest to call, after `scene.report`. A long rest also refills what a short one does."""
    character = after_rest(character, scene)
    for index, tracker in enumerate(character.trackers):
        if _is_due(tracker, rest):
            scene.say(tr("{tracker}: back to {maximum}.", tracker=shown(tracker.name), maximum=tracker.maximum))
            character = set_tracker(character, scene, tracker.maximum, index)
    return character
