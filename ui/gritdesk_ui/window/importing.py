"""Files that come in by menu, drop or command line."""

from pathlib import Path
from typing import TYPE_CHECKING

from gritdesk.files.bundle import Bundle
from gritdesk.files.opening import open_file
from gritdesk.files.pictures import SUFFIXES
from gritdesk.library import managing
from gritdesk_rules.core.errors import Refusal
from gritdesk_ui.widgets.dialog import Dialog
from gritdesk_ui.widgets.file_dialogs import ask_to_open
from gritdesk_ui.widgets.text import Paragraph
from gritdesk_ui.window.header import portrait_request

if TYPE_CHECKING:
    from gritdesk_ui.window.workspace import Workspace


class Importer:
    def __init__(self, workspace: "Workspace") -> None:
        self._workspace = workspace
        self._desk = workspace.desk
        self._waiting: list[Path] = []
        self._refused: list[str] = []
        self._news: list[str] = []
        self._asking = False

    def ask_for_files(self) -> None:
        ask_to_open(self._workspace, "Import", "GritDesk files (*.grit *.toml *.pdf)", self.bring_in)

    def bring_in(self, paths: list[Path]) -> None:
        """One after another, pausing at each that needs a decision. A bad file does not stop the rest."""
        self._waiting += paths
        while self._waiting and not self._asking:
            path = self._waiting.pop(0)
            try:
                self._take(path)
            except Refusal as refusal:
                self._refused.append(f"Not imported: {refusal}")
        if not self._asking and (lines := [*self._refused, *dict.fromkeys(self._news)]):
            more = [f"… and {len(lines) - 6} more."] if lines[6:] else []
            self._workspace.banner.say("\n".join(lines[:6] + more), "bad" if self._refused else "text")
            self._refused, self._news = [], []

    def _take(self, path: Path) -> None:
        if path.suffix.lower() in SUFFIXES:
            if not self._workspace.identity:
                raise Refusal(f"{path}: open a character first, to use this picture as a portrait")
            return self._desk.run_or_refuse(portrait_request(self._workspace.identity, path))
        bundle = open_file(path)
        standing = managing.standing(bundle, self._desk.session.scene())
        if standing == "different":
            return self._ask(path, bundle)
        if standing == "new":
            return self._store(bundle, keep_both=False)
        self._news.append(f"{bundle.main.title} is already in the library.")
        return self._workspace.commands.reveal(bundle.main.id)

    def _store(self, bundle: Bundle, keep_both: bool) -> None:
        request = managing.bring_in(bundle, self._desk.session.scene(), keep_both)
        self._desk.run_or_refuse(request)
        self._workspace.commands.reveal(request.subject)
        self._news.append("Imported. You now edit the library's copy; the file stays as it is.")

    def _ask(self, path: Path, bundle: Bundle) -> None:
        text = (
            f"The library has a different version of {bundle.main.title} than {path.name}. Replacing it can be undone."
        )
        answers = (("Keep both", lambda: self._store(bundle, True)), ("Replace", lambda: self._store(bundle, False)))
        dialog = Dialog(
            self._workspace.window(), "Already in the library", Paragraph(text, "body", "text"), answers=answers
        )
        dialog.finished.connect(self._go_on)
        self._asking = True
        dialog.open()

    def _go_on(self) -> None:
        self._asking = False
        self.bring_in([])
