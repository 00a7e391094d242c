"""Files that come in by menu, drop or command line, and share codes that are pasted."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

from PySide6.QtCore import QObject
from PySide6.QtWidgets import QApplication, QWidget

from gritdesk.files import archive, opening, pictures, share_code
from gritdesk.files.bundle import Bundle
from gritdesk.files.returned import Returned, open_returned
from gritdesk.library import packs, review
from gritdesk.library.review import Review
from gritdesk.library.session import Request
from gritdesk_rules.compare.merge import OtherKind
from gritdesk_rules.content.packs import changes_between, clashes
from gritdesk_rules.model.documents import Character, Pack
from gritdesk_rules.model.errors import Refusal
from gritdesk_rules.text.language import tr
from gritdesk_rules.text.words import listed
from gritdesk_ui.commands.context import Context
from gritdesk_ui.commands.pack_update import PackUpdate
from gritdesk_ui.commands.portraits import portrait_request
from gritdesk_ui.commands.review_dialog import ReviewDialog, news_of
from gritdesk_ui.widgets.dialog import Answer, Dialog
from gritdesk_ui.widgets.file_dialogs import ask_to_open
from gritdesk_ui.widgets.text import Paragraph

_MOST_LINES = 6


def ask_for_files(context: Context) -> None:
    kinds = tr("GritDesk files ({patterns})", patterns="*.grit *.toml *.pdf *.zip *.txt")
    ask_to_open(context.parent, tr("Import"), kinds, partial(bring_in, context))


def bring_in(context: Context, paths: list[Path]) -> None:
    Importer(context, paths).go_on()


def paste_code(context: Context) -> None:
    Importer(context, [QApplication.clipboard().text()]).go_on()


class Importer(QObject):
    """Takes the files in turn, pausing at any that needs a decision. A bad one does not stop the rest."""

    def __init__(self, context: Context, sources: Sequence[Path | str]) -> None:
        """A source is a file, or text with share codes in it."""
        super().__init__(context.desk)
        self._context = context
        self._desk = context.desk
        self._session = context.session
        self._waiting: list[Callable[[], None]] = [partial(self._take, each) for each in sources]
        self._waiting.append(self._conclude)
        self._review = Review(context.session)
        self._refused: list[str] = []
        self._news: list[str] = []
        self._asking = False
        self._is_pasted = any(isinstance(each, str) for each in sources)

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

    def _take(self, source: Path | str) -> None:
        if isinstance(source, str):
            self._take_codes(source, tr("The share code"))
        else:
            self._take_file(source)

    def _take_codes(self, text: str, source: str) -> None:
        self._waiting[:0] = [partial(self._take_code, each, source) for each in share_code.read_codes(text)]

    def _take_code(self, held: Bundle | share_code.SharedRow, source: str) -> None:
        if isinstance(held, Bundle):
            self._take_returned(Returned(source, held))
        elif isinstance(receiver := self._context.document, Character):
            self._take_returned(review.row_offered(held, receiver, self._session.scene(), source))
        else:
            raise Refusal(tr("open the character who should get {thing}, and paste again", thing=held.row.shown_name))

    def _take_file(self, path: Path) -> None:
        if path.suffix.lower() in pictures.SUFFIXES:
            self._take_portrait(path)
        elif path.suffix.lower() == archive.SUFFIX:
            self._take_returned(review.open_archive(path))
        elif opening.is_pack(path):
            self._take_pack(opening.open_pack(path, self._session.scene().installed_packs()))
        else:
            found = open_returned(path, self._session.scene())
            self._waiting[:0] = [partial(self._take_returned, each) for each in found]

    def _take_portrait(self, path: Path) -> None:
        if not self._context.identity:
            raise Refusal(tr("{path}: open a character first, to use this picture as a portrait", path=path))
        self._desk.run_or_refuse(portrait_request(self._context.identity, path))

    def _take_returned(self, returned: Returned) -> None:
        try:
            self._review.add(returned)
        except OtherKind as refusal:
            self._ask(str(refusal), (tr("Keep both"), partial(self._keep_both, returned)))

    def _keep_both(self, returned: Returned) -> None:
        self._run(review.as_a_copy(self._session, returned))

    def _conclude(self) -> None:
        """One review for all the files, if any of them differs from the library."""
        files = self._review.files
        if any(each.differences for each in files):
            self._wait_for(ReviewDialog(self._parent(), self._desk, self._review))
        elif files:
            self._store_without_asking()

    def _store_without_asking(self) -> None:
        files = self._review.files
        try:
            self._run(self._review.request(()))
        except Refusal as refusal:
            raise Refusal(f"{listed(dict.fromkeys(each.returned.source for each in files))}: {refusal}") from refusal
        if any(each.adds_something and not each.is_archive for each in files):
            done = tr("Imported. You now edit the library's copy; the file stays as it is.")
            self._news.insert(0, tr("Imported from the share code.") if self._is_pasted else done)
        for each in files:
            self._news += (*filter(None, [news_of(each)]), *each.returned.skipped)

    def _run(self, request: Request) -> None:
        self._desk.run_or_refuse(request)
        if request.subject:
            self._desk.reveal_wanted.emit(request.subject, "")

    def _take_pack(self, pack: Pack) -> None:
        session = self._session
        old = next((each for each in packs.installed(session) if each.id == pack.id), None)
        if not old:
            self._desk.run_or_refuse(packs.install(session, pack))
            if session.scene().latest(pack).enabled:
                text = tr("The pack {pack} is on. Switch it off under File, Packs.", pack=pack.title)
            else:
                text = tr(
                    "The pack {pack} is in the library. Choose it for a character or party under House rules.",
                    pack=pack.title,
                )
            self._news.append(text)
            found = (each for each in clashes(session.scene().packs(pack), session.games) if pack.title in each)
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
