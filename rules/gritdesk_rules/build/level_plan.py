"""Levels that are laid out ahead. A plan holds only the choices, so it follows the character as they change."""

from dataclasses import dataclass
from typing import Any, Generic, cast
from uuid import NAMESPACE_OID, uuid5

from gritdesk_rules.actions.scene import Scene
from gritdesk_rules.build.levels import level_up
from gritdesk_rules.games.interface import C
from gritdesk_rules.model.base import NAME_LIMIT
from gritdesk_rules.model.data_changes import changes_between, with_changes
from gritdesk_rules.model.documents import Character, PlannedLevel
from gritdesk_rules.model.errors import Refusal
from gritdesk_rules.model.validation import read_document
from gritdesk_rules.text.language import tr


@dataclass(frozen=True)
class FutureLevel(Generic[C]):
    character: C
    is_planned: bool = False
    fault: str = ""  # why the planned choices no longer work


def _data(character: Character) -> dict[str, Any]:
    return character.model_dump(mode="json", exclude_defaults=True, exclude={"level_plan"}, warnings=False)


def _problem_texts(character: Character, scene: Scene) -> dict[str, str]:
    return {each.key: each.text for each in scene.problems(character) if each.counts}


def planned_level(character: Character, level: int) -> PlannedLevel | None:
    return next((each for each in character.level_plan if each.level == level), None)


def take_planned_choices(character: C, scene: Scene) -> C:
    """For a character who has just reached a level. Refused if the choices no longer fit."""
    if not (planned := planned_level(character, character.level)):
        return character
    try:
        data = with_changes(_data(character), planned.changes)
        # Only a damaged plan changes these, which would make another character of this one, or never end.
        data |= {"id": character.id, "game": character.game, "level": character.level}
        after = cast(C, read_document(character.kind, {**data, "level_plan": character.level_plan}, scene.games))
    except (ValueError, Refusal):
        raise Refusal(tr("Its choices no longer fit this character.")) from None
    open_anyway = _problem_texts(character.but(level=character.level - 1), scene).keys() | set(planned.left_open)
    if faults := [text for key, text in _problem_texts(after, scene).items() if key not in open_anyway]:
        raise Refusal(" ".join(faults))
    return after


def future_levels(character: C, scene: Scene, up_to: int) -> list[FutureLevel[C]]:
    """From the next level on. A level whose plan is broken has its choices left open."""
    trial = scene.about(character)
    found = []
    while character.level < up_to:
        character = level_up(character, trial)
        is_planned = planned_level(character, character.level) is not None
        try:
            character = take_planned_choices(character, trial)
            found.append(FutureLevel(character, is_planned))
        except Refusal as refusal:
            found.append(FutureLevel(character, is_planned, str(refusal)))
    return found


def at_level(character: C, scene: Scene, level: int) -> C:
    """As planned for a later level. For an earlier one, what the higher levels gave is set aside."""
    if level <= character.level:
        return character.but(level=level)
    return future_levels(character, scene, level)[-1].character


def broken_levels(character: Character, scene: Scene) -> list[int]:
    last = max((each.level for each in character.level_plan), default=0)
    last = min(last, scene.game(character).levels[-1])
    return [each.character.level for each in future_levels(character, scene, last) if each.fault]


def plan_level(character: C, scene: Scene, reached: C, chosen: C) -> C:
    """Keeps the choices that made `chosen` of `reached`, who had just reached a later level."""
    changes = tuple(changes_between(_data(reached), _data(chosen)))
    planned = PlannedLevel(level=chosen.level, changes=changes, left_open=tuple(_problem_texts(chosen, scene)))
    others = clear_level(character, scene, chosen.level).level_plan
    return character.but(level_plan=tuple(sorted((*others, planned), key=lambda each: each.level)))


def clear_level(character: C, scene: Scene, level: int) -> C:
    return character.but(level_plan=tuple(each for each in character.level_plan if each.level != level))


def copy_at_level(character: C, scene: Scene, level: int) -> C:
    """A character of its own, so that importing a PDF of it never changes the real one's level."""
    name = tr("{name} at level {level}", name=character.title[: NAME_LIMIT - 30], level=level)
    identity = str(uuid5(NAMESPACE_OID, f"{character.id} at level {level}"))
    copy = at_level(character, scene, level)
    return copy.but(id=identity, name=name, level_plan=(), house_rules=dict(scene.rules(character).overrides))
