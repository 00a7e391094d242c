"""All that a command is handed."""

from dataclasses import dataclass

from PySide6.QtWidgets import QWidget

from gritdesk.library.session import Request, Session
from gritdesk_rules.model.documents import Document
from gritdesk_ui.binding.action_runner import ActionRunner


@dataclass(frozen=True)
class Context:
    desk: ActionRunner
    parent: QWidget  # for dialogs
    identity: str  # of the document to act on, if there is one

    @property
    def session(self) -> Session:
        return self.desk.session

    @property
    def document(self) -> Document | None:
        return self.session.store.find(self.identity)

    def create(self, request: Request, tab: str = "") -> None:
        """Run a request that adds something, and open it."""
        if self.desk.run(request):
            self.desk.reveal_wanted.emit(request.subject, tab)
