"""The one way in which an action runs: documents in, changed documents and log entries out."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from gritdesk_rules.actions.log import LogEntry
from gritdesk_rules.actions.scene import Action, Scene
from gritdesk_rules.combat.referee import referee_of
from gritdesk_rules.dice.questions import NeedInput
from gritdesk_rules.model.base import Frozen
from gritdesk_rules.model.documents import Document, Party
from gritdesk_rules.model.errors import Refusal
from gritdesk_rules.model.validation import read_document

Change = Callable[[Scene], object]
_SHARED = (tuple, Frozen)


@dataclass(frozen=True)
class Outcome:
    changed: tuple[Document, ...]
    entries: tuple[LogEntry, ...]


def on(identity: str, action: Action[Any]) -> Change:
    """An action aimed at one document. It returns that document, and puts any other that it changes."""

    def change(scene: Scene) -> None:
        before = scene.get(identity, Document)
        scene.subject = before
        after = action(before, scene)
        if after is not before:
            _refuse_lost_put(before, scene.latest(before), after)
            scene.put(after)

    return change


class LostPut(Exception):
    """A fault in an action, not a refusal."""


def _refuse_lost_put(before: Document, put: Document, returned: Document) -> None:
    """An action that has put its document must return that copy, or one made from it: see `Scene.latest`."""
    if put is before or returned.lineage >= put.lineage:
        return
    was, now, kept = ({**vars(each), "addons": None, **each.addons} for each in (before, put, returned))
    if lost := [key for key in now if now[key] != was.get(key) and kept.get(key) == was.get(key)]:
        raise LostPut(f"The action put {before.title} and returned an older copy, without its change to {lost}.")


def perform(change: Change, scene: Scene) -> Outcome:
    """Raises Refusal or NeedInput. What it returns has been read back, so it is sure to open again."""
    change(scene)
    for game in scene.games.values():
        game.settle(scene)
        for group in scene.changed_groups():
            if isinstance(group, Party) and referee_of(game).is_running(group):
                referee_of(game).reseat(group, scene)
    checked = (
        read_document(document.kind, _to_read_back(document, scene.world.find(document.id)), scene.games)
        for document in scene.changed.values()
    )
    changed = tuple(document for document in checked if document != scene.world.find(document.id))
    return Outcome(changed, tuple(scene.entries))


def _to_read_back(document: Document, stored: Document | None) -> dict[str, Any]:
    """The parts that it shares with the stored copy have been read back before, so they stay the same objects."""
    if type(stored) is not type(document):
        return document.model_dump(warnings=False)
    before = vars(stored)
    shared: dict[str, Any] = {
        name: value for name, value in vars(document).items() if value is before[name] and isinstance(value, _SHARED)
    }
    shared["addons"] = document.addons  # plain data already
    data = document.model_dump(exclude=set(shared), warnings=False)
    for name, value in vars(document).items():
        if name in data and isinstance(value, tuple) and isinstance(before[name], tuple):
            kept = {id(each) for each in before[name]}
            rows = zip(value, data[name], strict=True)
            data[name] = tuple(row if id(row) in kept else dumped for row, dumped in rows)
    return data | shared


def why_not(change: Change, scene: Scene) -> str:
    """Why a change would be refused, or nothing. Actions check before they roll, so no dice are needed."""
    try:
        change(scene)
    except Refusal as refusal:
        return str(refusal)
    except NeedInput:
        pass
    return ""
