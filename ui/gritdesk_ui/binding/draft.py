"""Changes that are tried out in a dialog, and then stored as one step or not at all."""

from PySide6.QtCore import QObject

from gritdesk.library.session import Request, Session
from gritdesk_rules.actions.perform import Change, Outcome, perform
from gritdesk_rules.actions.scene import Scene
from gritdesk_rules.dice.questions import Dice
from gritdesk_rules.model.documents import Document
from gritdesk_ui.binding.action_runner import ActionRunner


class Draft(Session):
    """Reads the library and never writes to it. Its changes must roll no dice, since they are run again when kept."""

    def __init__(self, session: Session) -> None:
        super().__init__(session.database, session.clock)
        self.store = session.store
        self._changes: list[Change] = []
        self._changed: tuple[Document, ...] = ()

    def scene(self, dice: Dice | None = None) -> Scene:
        scene = super().scene(dice)
        for document in self._changed:
            scene.put(document)
        return scene

    def run(self, request: Request, scene: Scene | None = None) -> Outcome:
        outcome = perform(request.change, scene or self.scene())
        self._changes.append(request.change)
        self._changed = outcome.changed
        for listener in self.listeners:
            listener({each.id for each in outcome.changed})
        return outcome

    def replay(self, scene: Scene) -> None:
        """All that was tried, as one change to the real library."""
        for change in self._changes:
            change(scene)


class DraftDesk(ActionRunner):
    """For a Binder whose controls are to change a draft."""

    def __init__(self, real: ActionRunner, parent: QObject) -> None:
        super().__init__(real.library, parent)
        self.session = self.draft = Draft(real.session)
        self.draft.listeners.append(self.changed.emit)
