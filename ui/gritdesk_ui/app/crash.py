"""An unexpected exception: logged, and shown with details to copy. What was stored is not touched by it."""

import sys
import time
from contextlib import suppress
from types import TracebackType

from PySide6.QtWidgets import QApplication, QPlainTextEdit

from gritdesk import __version__
from gritdesk.library.home import home_folder
from gritdesk_rules.model.errors import Refusal
from gritdesk_rules.text.language import tr
from gritdesk_ui.widgets.dialog import Dialog
from gritdesk_ui.widgets.inputs.controls import button
from gritdesk_ui.widgets.layout import STRETCH, row
from gritdesk_ui.widgets.text import Paragraph

TITLE = tr("Something went wrong")
_LOG_LIMIT = 1_000_000  # bytes; then the log starts again, keeping one old file


def report(kind: type[BaseException], error: BaseException, trace: TracebackType | None) -> None:
    import traceback

    heading = f"{time.strftime('%Y-%m-%d %H:%M:%S')} GritDesk {__version__} on {sys.platform}"
    details = f"{heading}\n{''.join(traceback.format_exception(kind, error, trace))}"
    log = home_folder() / "errors.log"
    with suppress(OSError):
        if log.exists() and log.stat().st_size > _LOG_LIMIT:
            log.replace(log.with_suffix(".old.log"))
        with log.open("a", encoding="utf-8", errors="backslashreplace") as file:
            file.write(f"{details}\n")
    # A fault in painting repeats for ever, so one dialog at a time.
    if any(each.windowTitle() == TITLE and each.isVisible() for each in QApplication.topLevelWidgets()):
        return
    text = QPlainTextEdit(readOnly=True, tabChangesFocus=True)
    text.setPlainText(details)
    text.setAccessibleName(tr("Details"))
    cause = str(error) if isinstance(error, Refusal) else tr("GritDesk ran into a fault of its own.")
    note = Paragraph(
        tr(
            "{cause} Your work up to that click is stored, and you can carry on. This is also in {log}.",
            cause=cause,
            log=log,
        ),
        "body",
        "text",
    )
    copy = button(tr("Copy the details"), lambda: QApplication.clipboard().setText(details))
    _dialogs[:] = [Dialog(QApplication.activeWindow(), TITLE, note, (text, 1), row(copy, STRETCH), width=640)]
    _dialogs[0].open()


_dialogs: list[Dialog] = []  # keeps one that has no parent alive
