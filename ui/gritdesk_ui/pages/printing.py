"""The Print tab: the choices, the ways to get the sheet out, and a preview."""

from typing import Any

from PySide6.QtWidgets import QWidget

from gritdesk.render.job import PrintJob
from gritdesk_rules.model.documents import Character, Document, Party
from gritdesk_rules.text.language import tr
from gritdesk_ui import theme
from gritdesk_ui.binding.binder import Binder
from gritdesk_ui.printing.arranging import ArrangementPanel
from gritdesk_ui.printing.choices import PrintChoices
from gritdesk_ui.printing.exporting import Exporter
from gritdesk_ui.printing.preview import Preview
from gritdesk_ui.widgets.inputs.controls import button
from gritdesk_ui.widgets.layout import GAP, STRETCH, Part, Surface, column, grid, row
from gritdesk_ui.widgets.text import Paragraph


class PrintPage(QWidget):
    def __init__(self, bind: Binder[Any]) -> None:
        super().__init__()
        self._bind = bind
        self._exporter = Exporter(bind.desk, self)
        self._arranging = ArrangementPanel(bind) if isinstance(bind.doc, Character) else None
        self._chosen = PrintChoices(party=isinstance(bind.doc, Party), arranging=self._arranging)
        self.preview = Preview(arranges=bool(self._arranging))
        if self._arranging:
            self.preview.pages.dropped.connect(self._arranging.move_beside)
            self.preview.pages.menu_wanted.connect(self._arranging.offer_menu)
        self._warning = Paragraph("", "small", "warn")
        printing = button(tr("Print…"), self._print)
        actions = [
            button(tr("Save PDF…"), self._save_pdf, look="primary"),
            printing,
            button(tr("Save PNG…"), self._save_png),
            button(tr("Copy Markdown"), self._copy),
        ]
        choices: list[Part] = (
            [(self._chosen, 1), self._warning] if self._arranging else [self._chosen, self._warning, STRETCH]
        )
        panel = Surface(column(grid(actions, 2), *choices, gap=10))
        panel.setMaximumWidth(max(theme.px(290), panel.minimumSizeHint().width()))
        self.setLayout(row((panel, 2), (self.preview, 3), gap=GAP))
        self.setFocusProxy(printing)
        self._chosen.changed.connect(self._follow_choices)
        self.preview.drawn.connect(self._show_warnings)
        self._made_with: object = None
        bind.watch(self._job_of, self._show)

    def _job_of(self, document: Document) -> PrintJob:
        self._made_with = (self._chosen.members_too(), self._chosen.contents())
        return self._exporter.job(document.id, *self._made_with)

    def _show(self, job: PrintJob) -> None:
        self._job = job
        if self._arranging:
            self._arranging.show_job(job)
        self.preview.show_job(job, self._chosen.options())

    def _follow_choices(self) -> None:
        if self._made_with == (self._chosen.members_too(), self._chosen.contents()):
            self._show(self._job)
        else:
            self._bind.refresh()

    def _show_warnings(self) -> None:
        warnings = [*self._job.warnings, *(self.preview.spread.warnings if self.preview.spread else ())]
        self._warning.setText(" ".join(tr("Warning: {warning}.", warning=each) for each in warnings))

    def _save_pdf(self) -> None:
        self._exporter.save_pages(self._job, self._chosen.options(), ".pdf")

    def _save_png(self) -> None:
        self._exporter.save_pages(self._job, self._chosen.options(), ".png")

    def _print(self) -> None:
        self._exporter.print_pages(self._job, self._chosen.options())

    def _copy(self) -> None:
        self._exporter.copy_markdown(self._job)


def print_page(bind: Binder[Any]) -> QWidget:
    return PrintPage(bind)
