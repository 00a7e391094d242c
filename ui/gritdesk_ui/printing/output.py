"""Pages to a PDF, to pictures or to a printer."""

import json
import sys
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from PySide6.QtCore import QBuffer, QIODevice, QMarginsF, QSizeF, Qt
from PySide6.QtGui import QGuiApplication, QImage, QPagedPaintDevice, QPageLayout, QPageSize, QPainter, QPdfWriter

from gritdesk.files.disk import file_name, write_whole
from gritdesk.files.grit import SUFFIX, write_grit
from gritdesk.language import language_in_use
from gritdesk.render.job import PrintJob, PrintOptions, sheet_prefix
from gritdesk_rules.model.errors import Refusal
from gritdesk_rules.sheet.omissions import Omitted
from gritdesk_rules.text.language import tr
from gritdesk_ui.printing.layouts import Page, Progress, no_progress, paginated
from gritdesk_ui.printing.painting import paint_page
from gritdesk_ui.printing.pdf.form import add_form
from gritdesk_ui.printing.pdf.update import Update, attach, text
from gritdesk_ui.printing.typesetting import missing_glyphs

PDF_RESOLUTION = 720
PNG_RESOLUTION = 150
PNG_PAGE_LIMIT = 18  # keeps the picture within the height that image programs accept
_GLYPHS_NAMED = 8


def page_layout(size: QSizeF) -> QPageLayout:
    if size.width() > size.height():
        return QPageLayout(QPageSize(size.transposed().toSize()), QPageLayout.Orientation.Landscape, QMarginsF())
    return QPageLayout(QPageSize(size.toSize()), QPageLayout.Orientation.Portrait, QMarginsF())


def glyph_warnings(pages: Sequence[Page]) -> list[str]:
    lines = (text for page in pages for leaf in page.leaves for text in leaf.drawing.texts())
    if not (missing := sorted(missing_glyphs("".join(lines)))):
        return []
    named = [f"{each} (U+{ord(each):04X})" for each in missing[:_GLYPHS_NAMED]]
    letters = ", ".join([*named, "…"] if missing[_GLYPHS_NAMED:] else named)
    return [tr("no font on this computer has {letters}; a box prints in its place", letters=letters)]


def paint_pages(
    device: QPagedPaintDevice, pages: Sequence[Page], progress: Progress = no_progress, values: bool = True
) -> None:
    painter = QPainter()
    if not painter.begin(device):
        raise Refusal(tr("The printer could not be started."))
    try:
        for index, page in enumerate(pages):
            progress(index / len(pages))
            if index:
                device.newPage()
            # A printer may hold other paper than the pages were laid out for.
            scale = min(device.width() / page.size.width(), device.height() / page.size.height())
            paint_page(painter, page, scale, values)
    finally:
        painter.end()


def _description(job: PrintJob, options: PrintOptions) -> dict[str, Any]:
    """Says whose each field is, for reading the form back."""
    sheets = [
        {"prefix": sheet_prefix(index), "id": each.document, "game": each.design, "kind": each.kind}
        for index, each in enumerate(job.sheets)
    ]
    contents = job.contents
    return {"sheets": sheets, "without": sorted(contents.without), "fresh": contents.fresh, "form": options.is_form}


def _omissions(job: PrintJob, identity: str) -> dict[str, Any]:
    omitted = next((each.omitted[identity] for each in job.attached if identity in each.omitted), Omitted())
    return {"without": sorted(omitted.without), "fresh": omitted.fresh}


def _attachments(job: PrintJob) -> dict[str, bytes]:
    files = {}
    for number, bundle in enumerate(job.attached, start=1):
        title = f"{number:03} {bundle.main.title}" if len(job.attached) > 1 else bundle.main.title
        files[file_name(title, SUFFIX)] = write_grit(bundle)
    return files


def pdf_of(job: PrintJob, options: PrintOptions, pages: Sequence[Page] = (), progress: Progress = no_progress) -> bytes:
    pages = pages or paginated(job, options)
    buffer = QBuffer()
    buffer.open(QIODevice.OpenModeFlag.WriteOnly)
    writer = QPdfWriter(buffer)
    writer.setTitle(job.sheets[0].title or job.sheets[0].game)
    writer.setCreator("GritDesk")
    writer.setResolution(PDF_RESOLUTION)
    writer.setPageLayout(page_layout(pages[0].size))
    paint_pages(writer, pages, progress, values=not options.is_form)
    update = Update(bytes(buffer.data().data()))
    about = _description(job, options)
    update.extend(update.info, f"/GritDesk {text(json.dumps(about))}")
    update.extend(update.catalog, f"/Lang {text(language_in_use())}")
    update.extend(update.catalog, "/ViewerPreferences <</DisplayDocTitle true>>")
    if options.is_form:
        add_form(update, pages, {each["prefix"]: each | _omissions(job, each["id"]) for each in about["sheets"]})
    if options.attach and job.attached:
        attach(update, _attachments(job))
    return update.written()


def picture_of(pages: Sequence[Page], scale: float, progress: Progress = no_progress) -> QImage:
    """One under the other."""
    size = (pages[0].size * scale).toSize()
    image = QImage(size.width(), size.height() * len(pages), QImage.Format.Format_RGB32)
    image.fill(Qt.GlobalColor.white)
    with QPainter(image) as painter:
        for index, page in enumerate(pages):
            progress(index / len(pages))
            paint_page(painter, page, scale)
            painter.translate(0, size.height())
    return image


def png_of(pages: Sequence[Page], progress: Progress = no_progress) -> bytes:
    if len(pages) > PNG_PAGE_LIMIT:
        message = tr(
            "A PNG holds {most} pages at most, and this is {count}. Save a PDF.", most=PNG_PAGE_LIMIT, count=len(pages)
        )
        raise Refusal(message)
    buffer = QBuffer()
    buffer.open(QIODevice.OpenModeFlag.WriteOnly)
    image = picture_of(pages, PNG_RESOLUTION / 72, progress)
    image.save(buffer, "PNG")  # type: ignore[call-overload]  # the stubs ask for bytes, which fail
    return bytes(buffer.data().data())


def save_pages(job: PrintJob, options: PrintOptions, path: Path, progress: Progress = no_progress) -> list[str]:
    """A PNG or a PDF, by the suffix. Returns warnings."""

    def drawing(share: float) -> None:
        progress(0.5 + share / 2)

    pages = paginated(job, options, lambda share: progress(share / 2))
    write_whole(path, png_of(pages, drawing) if path.suffix.lower() == ".png" else pdf_of(job, options, pages, drawing))
    return glyph_warnings(pages)


def save_without_display(job: PrintJob, options: PrintOptions, path: Path) -> list[str]:
    if not QGuiApplication.instance():
        # Only Linux needs telling: elsewhere the native platform has no display to find, and knows the fonts.
        QGuiApplication(["gritdesk", *(["-platform", "offscreen"] if sys.platform == "linux" else [])])
    return save_pages(job, options, path)
