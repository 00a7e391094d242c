"""The very pages that are saved, drawn on another thread, a few at a time."""

from dataclasses import dataclass
from functools import partial

from PySide6.QtCore import QSize, QSizeF, QTimer, Signal
from PySide6.QtGui import QImage, QResizeEvent, QTransform
from PySide6.QtWidgets import QWidget

from gritdesk.render.job import PrintJob, PrintOptions
from gritdesk_rules.text.language import tr
from gritdesk_ui import theme
from gritdesk_ui.fonts import load_heading
from gritdesk_ui.printing.drawing import Region
from gritdesk_ui.printing.layouts import Page, page_size, paginated
from gritdesk_ui.printing.motifs import motif_of
from gritdesk_ui.printing.output import glyph_warnings, picture_of
from gritdesk_ui.printing.page_view import PAGE_GAP, PageView
from gritdesk_ui.tasks import Report, Task
from gritdesk_ui.widgets.inputs.controls import button, check_box
from gritdesk_ui.widgets.layout import column, row, scrolling
from gritdesk_ui.widgets.text import Label

_WIDEST = 980
_SETTLE = 40  # milliseconds after a change, so that a run of changes is drawn once


@dataclass(frozen=True)
class Spread:
    pictures: list[QImage]
    first: int
    total: int
    warnings: list[str]
    regions: list[list[Region]]  # of each page that is shown


def _draw(job: PrintJob, options: PrintOptions, first: int, count: int, scale: float, report: Report) -> Spread:
    pages = paginated(job, options, report)
    first = min(first, len(pages) - 1) // count * count
    shown = pages[first : first + count]
    pictures = [picture_of([page], scale, report) for page in shown]
    return Spread(pictures, first, len(pages), glyph_warnings(pages), [_regions(each) for each in shown])


def _regions(page: Page) -> list[Region]:
    """Of the first sheet, in shares of the page."""
    shrink = QTransform.fromScale(1 / page.size.width(), 1 / page.size.height())
    items = (each for leaf in page.leaves if not leaf.prefix for each in leaf.drawing.walk(leaf.transform * shrink))
    return [Region(item.key, at.mapRect(item.area)) for item, at in items if isinstance(item, Region) and item.key]


class Preview(QWidget):
    drawn = Signal()

    def __init__(self, arranges: bool = False) -> None:
        super().__init__()
        self._arranges = arranges
        self.spread: Spread | None = None
        self._wanted: tuple[PrintJob, PrintOptions] | None = None
        self._first = 0
        self._count = 1
        self._task = Task(self)
        self._timer = QTimer(self, singleShot=True, interval=_SETTLE)
        self._timer.timeout.connect(self._start)
        self.pages = PageView()
        self._place = Label(tr("Drawing the pages…"), tone="muted", fill=True)
        self._scroll = scrolling(self.pages)
        self._scroll.setAccessibleName(tr("Print preview"))
        self._earlier = button("‹", partial(self._turn, -1), name=tr("Earlier pages"), tip=tr("Earlier pages"))
        self._later = button("›", partial(self._turn, 1), name=tr("Later pages"), tip=tr("Later pages"))
        self._zoom = check_box(tr("Zoom in"))
        self._zoom.toggled.connect(self._start)
        bar = row(self._earlier, self._later, (self._place, 1), self._zoom)
        self.setLayout(column(bar, (self._scroll, 1)))

    def show_job(self, job: PrintJob, options: PrintOptions) -> None:
        if self._wanted and self._wanted[1].layout != options.layout:
            self._first = 0
        self._wanted = (job, options)
        if self.isVisible():  # else showing it brings a resize
            self._start()

    def _turn(self, way: int) -> None:
        self._first = max(0, self._first + way * self._count)
        self._start()

    def _fit(self, page: QSizeF) -> tuple[int, float]:
        """How many pages to show side by side, and at what scale."""
        room = QSizeF(max(100, self._scroll.width() - 4), max(100, self._scroll.height() - 4))
        if self._zoom.isChecked():
            return 1, min(room.width() - 16, theme.px(_WIDEST), 2 * page.width()) / page.width()
        tallest = room.height() / page.height()
        count = max(1, round(room.width() / (page.width() * tallest + PAGE_GAP)))
        return count, min(tallest, ((room.width() + PAGE_GAP) / count - PAGE_GAP) / page.width())

    def _start(self) -> None:
        if not self._wanted:
            return
        self._timer.stop()
        job, options = self._wanted
        for design in {each.design for each in job.sheets}:
            load_heading(motif_of(design).face)  # a font is added on the window's thread
        self._count, scale = self._fit(page_size(options))
        work = partial(_draw, job, options, self._first, self._count, max(0.1, scale) * self.devicePixelRatioF())
        self._task.start(work, self._show)

    def _show(self, spread: Spread) -> None:
        self.spread = spread
        self._first = spread.first
        for each in spread.pictures:
            each.setDevicePixelRatio(self.devicePixelRatioF())
        self.pages.show_pictures(spread.pictures, spread.regions if self._arranges else ())
        first = spread.first + 1
        last = spread.first + len(spread.pictures)
        if first == last:
            self._place.setText(tr("Page {page} of {pages}", page=first, pages=spread.total))
        else:
            self._place.setText(tr("Pages {first} to {last} of {pages}", first=first, last=last, pages=spread.total))
        self._earlier.setEnabled(first > 1)
        self._later.setEnabled(last < spread.total)
        self.drawn.emit()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._timer.start()

    def sizeHint(self) -> QSize:
        return QSize(400, 360)
