"""Browsing a document's earlier versions, and restoring all or part of one."""

from PySide6.QtWidgets import QListWidget, QPlainTextEdit

from gritdesk.library import arrivals, history, managing
from gritdesk.render.terminal import sheet_text
from gritdesk_rules.compare.merge import Comparison
from gritdesk_rules.model.documents import Document
from gritdesk_rules.model.errors import Refusal
from gritdesk_rules.sheet.assembly import sheet_of
from gritdesk_rules.text.language import tr
from gritdesk_ui.commands.context import Context
from gritdesk_ui.widgets.dates import moment_text
from gritdesk_ui.widgets.dialog import Dialog
from gritdesk_ui.widgets.differences import DifferenceList
from gritdesk_ui.widgets.layout import column, row
from gritdesk_ui.widgets.text import Paragraph, set_shown


def show_versions(context: Context) -> None:
    Versions(context).open()


def _occasion(step: history.Step) -> str:
    if step.subject == history.FROM_A_FILE:
        return tr("As in the file {name}", name=step.label)
    return tr("Before: {action}", action=step.label.rpartition(" (")[0] or step.label)


class Versions(Dialog):
    def __init__(self, context: Context) -> None:
        self._context = context
        self._steps = history.changing_steps(context.session.database, context.identity)
        self._comparison: Comparison | None = None  # none if the present copy is damaged
        self._versions = QListWidget()
        self._versions.setAccessibleName(tr("Versions"))
        self._versions.setUniformItemSizes(True)
        for step in self._steps:
            self._versions.addItem(f"{moment_text(step.time)}\n{_occasion(step)}")
        self._differences = DifferenceList(tr("Now"), tr("Then"))
        self._same = Paragraph(style="body")
        self._sheet = QPlainTextEdit(readOnly=True, tabChangesFocus=True)
        self._sheet.setAccessibleName(tr("The sheet as it was"))
        hint = Paragraph(
            tr("Untick what should stay as it is now. Restoring can be undone, and leaves the party alone.")
        )
        body = row((self._versions, 1), (column(self._same, (self._differences, 3), (self._sheet, 2)), 3))
        answers = ((tr("Restore"), self._restore),)
        super().__init__(
            context.parent.window(), tr("Earlier versions"), hint, (body, 1), answers=answers, width=940, height=580
        )
        self._versions.setCurrentRow(0)
        self._versions.currentRowChanged.connect(self._show_version)
        self._show_version()

    def _chosen(self) -> Document:
        if (place := self._versions.currentRow()) < 0:
            raise Refusal(tr("There are no earlier versions yet."))
        return managing.version_before(self._context.session, self._context.identity, self._steps[place].id)

    def _show_version(self) -> None:
        scene = self._context.session.scene()
        now = self._context.document
        self._comparison = None
        try:
            then = self._chosen()
            if now and type(now) is type(then):
                self._comparison = Comparison(now, then, scene)
            self._sheet.setPlainText(sheet_text(sheet_of(scene.put(then), scene)))
        except Refusal as refusal:
            self._sheet.setPlainText(str(refusal))
        compared = [(now.title, self._comparison)] if now and self._comparison else []
        self._differences.show_comparisons(compared, cautious=False)
        differs = bool(self._comparison and self._comparison.differences)
        set_shown(self._differences, differs)
        self._same.setText(tr("It was the same as it is now.") if self._comparison and not differs else "")

    def _restore(self) -> None:
        version = self._chosen()
        if comparison := self._comparison:
            if comparison.differences and not self._differences.ticked():
                raise Refusal(tr("Nothing is ticked."))
            version = arrivals.taking(comparison, self._differences.ticked())
        self._context.desk.run_or_refuse(managing.restore_version(version))
        self._context.desk.open_wanted.emit(version.id)
