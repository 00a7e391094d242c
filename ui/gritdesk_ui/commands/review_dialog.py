"""One review of all the files that came back changed."""

from collections.abc import Sequence

from PySide6.QtWidgets import QPlainTextEdit, QWidget

from gritdesk.library import review
from gritdesk.library.review import Review
from gritdesk.library.session import Request
from gritdesk_rules.model.errors import Refusal
from gritdesk_rules.text.language import tr
from gritdesk_rules.text.words import listed
from gritdesk_ui.binding.action_runner import ActionRunner
from gritdesk_ui.widgets.dialog import Dialog
from gritdesk_ui.widgets.differences import DifferenceList
from gritdesk_ui.widgets.text import Paragraph

_MOST_SKIPPED = 5  # more than these scroll


def _skipped(lines: list[str]) -> QWidget:
    if len(lines) <= _MOST_SKIPPED:
        return Paragraph("\n".join(lines), "body", "warn")
    box = QPlainTextEdit("\n".join(lines), readOnly=True, tabChangesFocus=True)
    box.setAccessibleName(tr("Marks that were not taken"))
    box.setMaximumHeight((_MOST_SKIPPED + 1) * box.fontMetrics().lineSpacing())
    return box


class ReviewDialog(Dialog):
    def __init__(self, parent: QWidget, desk: ActionRunner, reviews: Sequence[Review]) -> None:
        self._desk = desk
        self._reviews = reviews
        self._list = DifferenceList(tr("In the library"), tr("In the file"))
        self._list.show_comparisons(
            [(f"{each.ours.title} · {one.returned.source}", each) for one in reviews for each in one.comparisons]
        )
        intro = tr("Tick what to take over. The rest stays as it is in the library, and it is all one step to undo.")
        newcomers = [each.title for one in reviews for each in one.newcomers]
        skipped = [line for one in reviews for line in one.returned.skipped]
        super().__init__(
            parent,
            tr("What has changed"),
            Paragraph(intro, "body", "text"),
            (self._list, 1),
            Paragraph(tr("New to the library: {names}.", names=listed(newcomers)), "body") if newcomers else None,
            _skipped(skipped),
            answers=((tr("Keep both"), self._keep_both), (tr("Apply"), self._apply)),
            width=880,
            height=540,
        )

    def _apply(self) -> None:
        if not self._list.ticked() and not any(each.newcomers for each in self._reviews):
            raise Refusal(tr("Nothing is ticked."))
        self._run(review.apply(self._reviews, self._list.ticked()))

    def _keep_both(self) -> None:
        self._run(review.keep_both(self._reviews, self._desk.session.scene()))

    def _run(self, request: Request) -> None:
        self._desk.run_or_refuse(request)
        self._desk.reveal_wanted.emit(request.subject, "")
