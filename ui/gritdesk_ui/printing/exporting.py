"""Getting things out of the window: files, the clipboard and the printer."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QApplication, QProgressDialog, QWidget

from gritdesk.files.bundle import Bundle
from gritdesk.files.disk import file_name, write_whole
from gritdesk.files.grit import SUFFIX, write_grit
from gritdesk.library import history, sending
from gritdesk.library.session import log_entries
from gritdesk.render.job import EVERYTHING, Contents, PrintJob, PrintOptions, print_job
from gritdesk.render.markdown import log_markdown, sheet_markdown
from gritdesk_rules.model.documents import Document
from gritdesk_rules.model.errors import Refusal
from gritdesk_rules.text.language import tr
from gritdesk_ui.binding.action_runner import ActionRunner
from gritdesk_ui.printing import output
from gritdesk_ui.printing.layouts import Page, Progress, paginated
from gritdesk_ui.widgets.dialog import Dialog
from gritdesk_ui.widgets.file_dialogs import ask_to_save
from gritdesk_ui.widgets.text import Paragraph

PROGRESS_DELAY = 400  # milliseconds before a slow export shows its progress


class Cancelled(Exception):
    pass


class Exporter:
    def __init__(self, desk: ActionRunner, parent: QWidget) -> None:
        self._desk = desk
        self._parent = parent

    def bundle(self, identity: str) -> Bundle:
        return sending.outgoing(self._desk.session.store, identity)

    def job(self, identity: str, members_too: bool = True, contents: Contents = EVERYTHING) -> PrintJob:
        return print_job([(self.bundle(identity), self._desk.session.scene())], members_too, contents)

    def save(self, title: str, name: str, write: Callable[[Path], list[str] | None]) -> None:
        """Ask where, write there, and say how it went. `write` may return warnings."""

        def chosen(path: Path) -> None:
            with self._reporting(tr("Not saved")):
                self._tell(tr("Saved {path}.", path=path), write(path) or ())

        ask_to_save(self._parent, title, name, chosen)

    def save_grit(self, identity: str) -> None:
        bundle = self.bundle(identity)

        def write(path: Path) -> list[str]:
            write_whole(path, write_grit(bundle))
            sending.remember(self._desk.session, [bundle])
            return bundle.warnings

        self.save(tr("Export"), file_name(bundle.main.title, SUFFIX), write)

    def save_log(self, identity: str) -> None:
        title = self._desk.session.scene().get(identity, Document).title
        steps = reversed(history.logged_steps(self._desk.session.database, identity))
        text = log_markdown(title, (entry for step in steps for entry in log_entries(step)))
        self.save(
            tr("Export the log"),
            file_name(tr("{name} log", name=title), ".md"),
            lambda path: write_whole(path, text.encode()),
        )

    def save_pages(self, job: PrintJob, options: PrintOptions, suffix: str) -> None:
        def write(path: Path) -> list[str]:
            with self._progress() as progress:
                warnings = output.save_pages(job, options, path, progress)
            if suffix == ".pdf":
                sending.remember(self._desk.session, job.attached)
            return [*job.warnings, *warnings]

        self.save(tr("Save the sheet"), file_name(job.sheets[0].title or tr("Blank sheet"), suffix), write)

    def copy_markdown(self, job: PrintJob) -> None:
        QApplication.clipboard().setText("\n".join(map(sheet_markdown, job.sheets)))
        self._tell(tr("The sheet is on the clipboard, as Markdown."), job.warnings)

    def print_pages(self, job: PrintJob, options: PrintOptions) -> None:
        from gritdesk_ui.printing import printer  # loads the system's printing

        if printer.is_available():
            printer.ask(self._parent.window(), job, options, partial(self._send, job, options))
            return
        why = Paragraph(tr("This computer has no printer set up. You can save a PDF, and print it elsewhere."), "body")
        answer = (tr("Save PDF…"), partial(self.save_pages, job, options, ".pdf"))
        Dialog(self._parent.window(), tr("No printer"), why, answers=(answer,)).open()

    def _send(self, job: PrintJob, options: PrintOptions, send: Callable[[list[Page], Progress], None]) -> None:
        with self._reporting(tr("Not printed")), self._progress() as progress:
            pages = paginated(job, options)
            send(pages, progress)
            self._tell(tr("Sent to the printer."), [*job.warnings, *output.glyph_warnings(pages)])

    def _tell(self, done: str, warnings: Iterable[str]) -> None:
        sentences = [tr("Warning: {warning}.", warning=each) for each in warnings]
        self._desk.told.emit(" ".join((done, *sentences)), "warn" if sentences else "good")

    @contextmanager
    def _reporting(self, failure: str) -> Iterator[None]:
        try:
            yield
        except Cancelled:
            self._desk.told.emit(tr("Cancelled. Nothing was written."), "muted")
        except Refusal as refusal:
            Dialog(self._parent.window(), failure, Paragraph(str(refusal), "body", "bad")).open()

    @contextmanager
    def _progress(self) -> Iterator[Progress]:
        dialog = QProgressDialog(tr("Drawing the pages…"), tr("Cancel"), 0, 1000, self._parent.window())
        dialog.setWindowModality(Qt.WindowModality.WindowModal)
        dialog.setMinimumDuration(PROGRESS_DELAY)
        try:
            yield partial(_advance, dialog)
        finally:
            dialog.reset()
            dialog.deleteLater()


def _advance(dialog: QProgressDialog, share: float) -> None:
    dialog.setValue(int(1000 * share))
    if dialog.wasCanceled():
        raise Cancelled
