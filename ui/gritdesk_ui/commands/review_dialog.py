"""One review of all the files that came back changed."""

from collections.abc import Sequence

from PySide6.QtWidgets import QPlainTextEdit, QWidget

from gritdesk.files.archive import Archive
from gritdesk.library.importing import ReviewedFile
from gritdesk.library.review import Review
from gritdesk.library.session import Request
from gritdesk_rules.text.language import tr
from gritdesk_rules.text.words import listed
from gritdesk_ui.binding.action_runner import ActionRunner
from gritdesk_ui.widgets.dialog import Dialog
from gritdesk_ui.widgets.differences import DifferenceList
from gritdesk_ui.widgets.text import Paragraph

_MOST_SKIPPED = 5  # more than these scroll
_MOST_NAMED = 12


def _skipped(lines: list[str]) -> QWidget:
    if len(lines) <= _MOST_SKIPPED:
        return Paragraph("\n".join(lines), "body", "warn")
    box = QPlainTextEdit("\n".join(lines), readOnly=True, tabChangesFocus=True)
    box.setAccessibleName(tr("Marks that were not taken"))
    box.setMaximumHeight((_MOST_SKIPPED + 1) * box.fontMetrics().lineSpacing())
    return box


def news_of(file: ReviewedFile) -> str:
    """What there is to say of a file in which nothing needs a decision."""
    returned = file.returned
    name = returned.bundle.main.title
    if not file.adds_something:
        if file.is_older:
            return tr("{file} is older than the library's copy, so it changes nothing.", file=returned.source)
        if file.is_archive:
            return tr("All that {file} holds is already in the library.", file=returned.source)
        return tr("{name} is already in the library.", name=name)
    if isinstance(returned.bundle, Archive):
        if returned.bundle.campaign:
            return tr(
                "The campaign {name} is in the library, with the GM's private notes.", name=returned.bundle.campaign
            )
        return tr("The archive's characters, parties and packs are in the library.")
    if returned.is_blank:
        return tr("{name} is new, made from what is written on the sheet.", name=name)
    return tr("{name} came in with the marks made on the PDF.", name=name) if returned.exported else ""


def _remarks(files: Sequence[ReviewedFile]) -> str:
    lines = [news_of(each) for each in files if not (each.differences or each.adds_something)]
    if newcomers := list(dict.fromkeys(each.title for file in files for each in file.newcomers)):
        if len(newcomers) > _MOST_NAMED:
            newcomers[_MOST_NAMED - 1 :] = [tr("{count} more", count=len(newcomers) - _MOST_NAMED + 1)]
        lines.append(tr("New to the library: {names}.", names=listed(newcomers)))
    if any(each.new_steps for each in files):
        lines.append(tr("The archive's journals and earlier versions are added."))
    return " ".join(dict.fromkeys(lines))


class ReviewDialog(Dialog):
    def __init__(self, parent: QWidget, desk: ActionRunner, review: Review) -> None:
        self._desk = desk
        self._review = review
        files = review.files
        self._list = DifferenceList(tr("In the library"), tr("In the file"))
        self._list.show_comparisons(
            [(f"{each.ours.title} · {file.returned.source}", each) for file in files for each in file.comparisons]
        )
        intro = tr(
            "Tick what to take over. What you leave stays as it is in the library, and the file's value is kept under"
            " Earlier versions. It is all one step to undo."
        )
        remarks = _remarks(files)
        super().__init__(
            parent,
            tr("What has changed"),
            Paragraph(intro, "body", "text"),
            (self._list, 1),
            Paragraph(remarks, "body") if remarks else None,
            _skipped([line for file in files for line in file.returned.skipped]),
            answers=((tr("Keep both"), self._keep_both), (tr("Apply"), self._apply)),
            width=920,
            height=540,
        )

    def _apply(self) -> None:
        self._run(self._review.request(self._list.ticked()))

    def _keep_both(self) -> None:
        self._run(self._review.keeping_both())

    def _run(self, request: Request) -> None:
        self._desk.run_or_refuse(request)
        if request.subject:
            self._desk.reveal_wanted.emit(request.subject, "")
