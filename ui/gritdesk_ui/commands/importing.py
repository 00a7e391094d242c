"""Files that come in by menu, drop or command line."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from pathlib import Path

from PySide6.QtCore import QObject
from PySide6.QtWidgets import QApplication, QWidget

from gritdesk.files import archive, opening, pictures
from gritdesk.files.disk import about
from gritdesk.files.returned import Returned, open_returned
from gritdesk.library import managing, packs
from gritdesk.library.review import Review
from gritdesk_rules.content.packs import changes_between, clashes
from gritdesk_rules.model.documents import Pack
from gritdesk_rules.model.errors import Refusal
from gritdesk_rules.text.language import tr, trn
from gritdesk_ui.commands.context import Context
from gritdesk_ui.commands.pack_update import PackUpdate
from gritdesk_ui.commands.portraits import portrait_request
from gritdesk_ui.commands.review_dialog import ReviewDialog
from gritdesk_ui.widgets.dialog import Answer, Dialog
from gritdesk_ui.widgets.file_dialogs import ask_to_open
from gritdesk_ui.widgets.text import Paragraph

_MOST_LINES = 6


def ask_for_files(context: Context) -> None:
    kinds = tr("GritDesk files ({patterns})", patterns="*.grit *.toml *.pdf *.zip")
    ask_to_open(context.parent, tr("Import"), kinds, partial(bring_in, context))


def bring_in(context: Context, paths: list[Path]) -> None:
    Importer(context, paths).go_on()


class Importer(QObject):
    """Takes the files in turn, pausing at any that needs a decision. A bad one does not stop the rest."""

    def __init__(self, context: Context, paths: list[Path]) -> None:
        super().__init__(context.desk)
        self._context = context
        self._desk = context.desk
        self._session = context.session
        self._waiting: list[Callable[[], None]] = [*(partial(self._take, path) for path in paths), self._review]
        self._changed: list[Review] = []  # gathered for one review at the end
        self._refused: list[str] = []
        self._news: list[str] = []
        self._asking = False

    def go_on(self) -> None:
        self._asking = False
        while self._waiting and not self._asking:
            try:
                self._waiting.pop(0)()
            except Refusal as refusal:
                self._refused.append(tr("Not imported: {cause}", cause=refusal))
        if not self._asking:
            self._report()
            self.deleteLater()

    def _report(self) -> None:
        """With nothing to say, this still clears the banner of an earlier failure."""
        lines = [*self._refused, *dict.fromkeys(self._news)]
        if len(lines) > _MOST_LINES:
            lines[_MOST_LINES:] = [tr("… and {count} more.", count=len(lines) - _MOST_LINES)]
        self._desk.announced.emit("\n".join(lines), "bad" if self._refused else "text")

    def _take(self, path: Path) -> None:
        if path.suffix.lower() in pictures.SUFFIXES:
            self._take_portrait(path)
        elif path.suffix.lower() == archive.SUFFIX:
            self._take_library(archive.read_archive(path))
        elif opening.is_pack(path):
            self._take_pack(opening.open_pack(path, self._session.scene().packs()))
        else:
            found = open_returned(path, self._session.scene())
            self._waiting[:0] = [partial(self._take_returned, each) for each in found]

    def _take_portrait(self, path: Path) -> None:
        if not self._context.identity:
            raise Refusal(tr("{path}: open a character first, to use this picture as a portrait", path=path))
        self._desk.run_or_refuse(portrait_request(self._context.identity, path))

    def _take_returned(self, returned: Returned) -> None:
        bundle = returned.bundle
        scene = self._session.scene()
        under_review = {each for review in self._changed for each in review.identities}
        if any(each.id in under_review for each in (*bundle.documents, *(party for party, _ in returned.parties))):
            self._waiting[:0] = [self._review, partial(self._take_returned, returned)]
            return
        try:
            review = Review(returned, scene)
        except Refusal as refusal:
            self._ask(str(refusal), (tr("Keep both"), partial(self._store, returned, keep_both=True)))
            return
        if review.has_differences:
            self._changed.append(review)
        elif review.newcomers or review.is_binned:
            with about(Path(returned.source)):
                self._store(replace(returned, bundle=review.bundle_taking({})))
        else:
            self._news += [tr("{name} is already in the library.", name=bundle.main.title), *returned.skipped]
            self._desk.reveal_wanted.emit(bundle.main.id, "")

    def _store(self, returned: Returned, keep_both: bool = False) -> None:
        request = managing.bring_in(returned.bundle, self._session.scene(), keep_both)
        self._desk.run_or_refuse(request)
        self._desk.reveal_wanted.emit(request.subject, "")
        self._news.insert(0, tr("Imported. You now edit the library's copy; the file stays as it is."))
        name = returned.bundle.main.title
        if returned.is_blank:
            self._news.append(tr("{name} is new, made from what is written on the sheet.", name=name))
        elif returned.exported:
            self._news.append(tr("{name} came in with the marks made on the PDF.", name=name))
        self._news += returned.skipped

    def _review(self) -> None:
        reviews = self._changed
        self._changed = []
        if reviews:
            self._wait_for(ReviewDialog(self._parent(), self._desk, reviews))

    def _take_library(self, library: archive.Archive) -> None:
        if differing := managing.differing(library, self._session.scene()):
            text = trn(
                "The archive differs from this library in {count} entry. Replacing can be undone.",
                "The archive differs from this library in {count} entries. Replacing can be undone.",
                differing,
            )
            keep = partial(self._merge, library, False)
            take = partial(self._merge, library, True)
            self._ask(text, (tr("Keep mine"), keep), (tr("Replace"), take))
        else:
            self._merge(library, True)

    def _merge(self, library: archive.Archive, replacing: bool) -> None:
        self._desk.run_or_refuse(managing.merge_library(library, replacing))
        self._news.append(tr("The archive's characters, parties and packs are in the library."))

    def _take_pack(self, pack: Pack) -> None:
        session = self._session
        old = next((each for each in packs.installed(session) if each.id == pack.id), None)
        if not old:
            self._desk.run_or_refuse(packs.install(session, pack))
            self._news.append(tr("The pack {pack} is on. Switch it off under File, Packs.", pack=pack.title))
            found = (each for each in clashes(session.scene().packs(), session.games) if pack.title in each)
            self._news += (tr("Clash: {clash}", clash=each) for each in found)
        elif changes := list(changes_between(old, packs.as_installed(session, pack), session.games)):
            self._wait_for(PackUpdate(self._parent(), self._desk, pack, changes))
        else:
            self._news.append(tr("The pack {pack} is already in the library.", pack=pack.title))

    def _parent(self) -> QWidget:
        modal = QApplication.activeModalWidget()
        return modal if isinstance(modal, Dialog) else self._context.parent.window()

    def _ask(self, text: str, *answers: Answer) -> None:
        note = Paragraph(text, "body", "text")
        self._wait_for(Dialog(self._parent(), tr("Already in the library"), note, answers=answers))

    def _wait_for(self, dialog: Dialog) -> None:
        self._asking = True
        dialog.finished.connect(self.go_on)
        dialog.open()
