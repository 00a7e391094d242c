"""The JSON of `gritdesk show`. Public: keys may be added, never changed or removed."""

from typing import Any

from gritdesk_rules.core.documents import Character, Document, Party
from gritdesk_rules.core.scene import Scene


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
        facts |= scene.game(document).facts(document, scene)
    elif isinstance(document, Party):
        facts["members"] = [facts_of(member, scene) for member in scene.members(document)]
    return facts
