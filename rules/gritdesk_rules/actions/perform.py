"""The one way in which an action runs: documents in, changed documents and log entries out."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from gritdesk_rules.actions.log import LogEntry
from gritdesk_rules.actions.scene import Action, Scene
from gritdesk_rules.combat.referee import running_referee
from gritdesk_rules.dice.questions import NeedInput
from gritdesk_rules.model.documents import Document, Party
from gritdesk_rules.model.errors import Refusal
from gritdesk_rules.model.validation import read_back

Change = Callable[[Scene], object]


@dataclass(frozen=True)
class Outcome:
    changed: tuple[Document, ...]
    entries: tuple[LogEntry, ...]


def on(identity: str, action: Action[Any]) -> Change:
    """An action aimed at one document. It returns that document, and puts only others: see `Scene.staged`."""

    def change(scene: Scene) -> None:
        before = scene.get(identity, Document)
        scene.subject = before
        after = action(before, scene)
        if after is not before:
            if scene.latest(before) is not before:
                raise RuntimeError(f"The action both put and returned {before.title}, so a change would be lost.")
            scene.put(after)

    return change


def perform(change: Change, scene: Scene) -> Outcome:
    """Raises Refusal or NeedInput. What it returns has been read back, so it is sure to open again."""
    change(scene)
    for game in scene.games.values():
        game.settle(scene)
    for group in scene.changed_groups():
        if isinstance(group, Party):
            _reseat(group, scene)
    checked = (read_back(each, scene.world.find(each.id), scene.games) for each in scene.changed.values())
    changed = tuple(document for document in checked if document != scene.world.find(document.id))
    return Outcome(changed, tuple(scene.entries))


def _reseat(party: Party, scene: Scene) -> None:
    referee = running_referee(party, scene)
    if referee and (reseated := referee.reseat(party, scene)) is not party:
        scene.put(reseated)


def why_not(change: Change, scene: Scene) -> str:
    """Why a change would be refused, or nothing. Actions check before they roll, so no dice are needed."""
    try:
        change(scene)
    except Refusal as refusal:
        return str(refusal)
    except NeedInput:
        pass
    return ""
