"""The JSON of `gritdesk show`. Public: keys may be added, never changed or removed."""

from typing import Any

from gritdesk_rules.actions.scene import Scene
from gritdesk_rules.build.story import STORY
from gritdesk_rules.model.documents import Character, Document, Party, Tracker


def facts_of(document: Document, scene: Scene) -> dict[str, Any]:
    facts: dict[str, Any] = {
        "name": document.name,
        "kind": document.kind,
        "game": None,
        "level": None,
        "id": document.id,
        "notes": document.notes,
    }
    if isinstance(document, Character):
        problems = [each.text for each in scene.problems(document) if each.counts]
        facts |= {"game": document.game, "level": document.level, "legal": not problems, "problems": problems}
        facts |= _person(document, scene) | scene.game(document).facts(document, scene)
    elif isinstance(document, Party):
        facts["shared_notes"] = document.shared_notes
        facts["members"] = [facts_of(member, scene) for member in scene.members(document)]
    return facts


def _person(character: Character, scene: Scene) -> dict[str, Any]:
    game = scene.game(character)
    return {
        **{field.key: getattr(character, field.key) for field in STORY},
        "details": character.details,
        "retired": character.retired,
        "weapons": list(game.weapons(character)),
        "inventory": [each.model_dump(include={"name", "quantity", "note"}) for each in character.plain_items],
        "money": character.money,
        "currency": character.currency or game.currency,
        "trackers": [each.model_dump(include=set(Tracker.model_fields)) for each in character.trackers],
    }
