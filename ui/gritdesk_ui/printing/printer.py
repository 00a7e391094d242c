"""The system's print dialog, and what it asks for."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtPrintSupport import QPrintDialog, QPrinter, QPrinterInfo
from PySide6.QtWidgets import QDialog, QWidget

from gritdesk.render.job import PrintJob, PrintOptions
from gritdesk_rules.model.errors import Refusal
from gritdesk_rules.text.language import trn
from gritdesk_ui.printing.layouts import Page, Progress, no_progress, page_size
from gritdesk_ui.printing.output import page_layout, paint_pages

Send = Callable[[list[Page], Progress], None]


def is_available() -> bool:
    return bool(QPrinterInfo.availablePrinterNames())


def ask(window: QWidget, job: PrintJob, options: PrintOptions, accepted: Callable[[Send], None]) -> None:
    printer = QPrinter(QPrinter.PrinterMode.HighResolution)
    layout = page_layout(page_size(options))
    printer.setPageSize(layout.pageSize())
    printer.setPageOrientation(layout.orientation())
    printer.setFullPage(True)
    printer.setDocName(job.sheets[0].title or job.sheets[0].game)
    dialog = QPrintDialog(printer, window)
    dialog.finished.connect(dialog.deleteLater)  # not on close, since showing progress would delete it while in use
    dialog.accepted.connect(lambda: accepted(partial(send, printer)))
    QDialog.open(dialog)


def send(printer: QPrinter, pages: Sequence[Page], progress: Progress = no_progress) -> None:
    """Qt leaves the range and the order to the program, and the copies too where the driver makes none."""
    ranges = printer.pageRanges()
    wanted = [page for number, page in enumerate(pages, start=1) if ranges.isEmpty() or ranges.contains(number)]
    if not wanted:
        raise Refusal(trn("There is only {count} page.", "There are only {count} pages.", len(pages)))
    if printer.pageOrder() == QPrinter.PageOrder.LastPageFirst:
        wanted.reverse()
    copies = range(1 if printer.supportsMultipleCopies() else printer.copyCount())
    if printer.collateCopies():
        paint_pages(printer, [page for _ in copies for page in wanted], progress)
    else:
        paint_pages(printer, [page for page in wanted for _ in copies], progress)
