"""Browsing the backups, restoring from one, and choosing a second folder for them."""

from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QListWidget, QPlainTextEdit, QPushButton

from gritdesk.library import archiving, backups, home, listing, managing
from gritdesk.library.backups import Backup
from gritdesk.library.search import searchable
from gritdesk.library.store import StoredWorld
from gritdesk.render.terminal import sheet_text
from gritdesk_rules.actions.scene import Scene
from gritdesk_rules.model.documents import Document
from gritdesk_rules.model.errors import Refusal
from gritdesk_rules.sheet.assembly import sheet_of
from gritdesk_rules.text.language import tr
from gritdesk_rules.text.words import listed
from gritdesk_ui.commands.context import Context
from gritdesk_ui.widgets.dates import moment_text
from gritdesk_ui.widgets.dialog import Dialog
from gritdesk_ui.widgets.file_dialogs import ask_for_folder
from gritdesk_ui.widgets.inputs.controls import button, line_edit
from gritdesk_ui.widgets.layout import STRETCH, Surface, captioned, column, row
from gritdesk_ui.widgets.text import Paragraph, set_shown


def show_backups(context: Context) -> None:
    BackupsDialog(context).open()


def _list(name: str) -> QListWidget:
    made = QListWidget()
    made.setAccessibleName(name)
    made.setUniformItemSizes(True)
    made.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
    return made


class BackupsDialog(Dialog):
    """Restoring is a step like any other, so it keeps the history and can be undone."""

    def __init__(self, context: Context) -> None:
        self._context = context
        self._library = context.session.database.path
        self._safekeeping = context.desk.library.safekeeping
        self._backups: list[Backup] = []
        self._rows: list[listing.Row] = []
        self._days = _list(tr("Backups"))
        self._entries = _list(tr("In this backup"))
        self._search = line_edit(tr("Search this backup"), placeholder=tr("Search"))
        self._preview = QPlainTextEdit(readOnly=True, tabChangesFocus=True)
        self._preview.setAccessibleName(tr("The sheet as it was"))
        self._standing = Paragraph(style="body", tone="text")
        self._folder = Paragraph(style="body", tone="text")
        self._stop = button(tr("Stop copying"), self._stop_copying, look="quiet")
        choose = button(tr("Choose a second folder…"), self._ask_for_folder)
        now = button(tr("Back up now"), self._safekeeping.back_up_now)
        browser = row(
            (captioned(tr("Backups"), column((self._days, 1), row(now, STRETCH))), 3),
            (captioned(tr("In this backup"), column(self._search, (self._entries, 1))), 3),
            (captioned(tr("The sheet as it was"), column((self._preview, 1), self._standing)), 5),
            gap=10,
        )
        super().__init__(
            context.parent.window(),
            tr("Backups"),
            Surface(row((self._folder, 1), self._stop, choose)),
            (browser, 1),
            Paragraph(tr("Restoring can be undone. Whatever you have made since the backup stays.")),
            answers=((tr("Restore everything"), self._restore_all), (tr("Restore this one"), self._restore_one)),
            width=920,
            height=600,
        )
        for each in self.findChildren(QPushButton):
            each.setDefault(False)  # Enter in the search must not restore anything
        self._days.currentRowChanged.connect(self._show_entries)
        self._search.textChanged.connect(self._show_entries)
        self._entries.currentRowChanged.connect(self._show_sheet)
        self._safekeeping.backed_up.connect(self._show_backups)
        self._show_backups()

    def _show_backups(self, failure: str = "") -> None:
        folder = home.second_folder(self._library)
        chosen = self._chosen()
        if folder:
            self._folder.setText(tr("Each backup is also copied to {folder}.", folder=folder))
        else:
            self._folder.setText(
                tr("The backups are on the same disk as the library. Keep copies on a stick or in a synced folder too.")
            )
        set_shown(self._stop, bool(folder))
        self._days.clear()
        self._backups = backups.backups(self._library)
        self._days.addItems([self._label(each) for each in self._backups])
        paths = [each.path for each in self._backups]
        self._days.setCurrentRow(paths.index(chosen.path) if chosen and chosen.path in paths else 0)
        if not self._backups:
            self._preview.setPlainText(tr("There is no backup yet. One is made soon after you change something."))
        if failure:
            self.refuse(failure)

    def _label(self, backup: Backup) -> str:
        if backup.of_old_format:
            place = tr("From before an update")
        elif backup.path.parent == home.backup_folder(self._library):
            place = tr("Beside the library")
        else:
            place = tr("In the second folder")
        return f"{moment_text(backup.written)}\n{place}"

    def _chosen(self) -> Backup | None:
        return self._backups[self._days.currentRow()] if self._days.currentRow() >= 0 else None

    def _path(self) -> Path:
        if not (backup := self._chosen()):
            raise Refusal(tr("Choose a backup first."))
        return backup.path

    def _row(self) -> listing.Row:
        if self._entries.currentRow() < 0:
            raise Refusal(tr("Choose a character or party first."))
        return self._rows[self._entries.currentRow()]

    def _show_entries(self) -> None:
        """It stays on the same character from one backup to the next, so that their versions can be leafed through."""
        wanted = self._row().id if self._entries.currentRow() >= 0 else self._context.identity
        self._entries.clear()
        self.reason.setText("")
        if not self._chosen():
            return
        try:
            with backups.reading(self._path()) as backup:
                rows = [*listing.all_rows(backup, binned=False), *listing.all_rows(backup, binned=True)]
        except Refusal as refusal:
            self.refuse(str(refusal))
            return
        search = searchable(self._search.text().strip())
        self._rows = [each for each in rows if search in searchable(each.name)]
        self._entries.addItems([each.name for each in self._rows])
        self._entries.setCurrentRow(next((place for place, each in enumerate(self._rows) if each.id == wanted), 0))

    def _show_sheet(self) -> None:
        text = ""
        standing = ""
        try:
            if self._entries.currentRow() >= 0:
                with backups.reading(self._path()) as backup:
                    world = StoredWorld(backup, self._context.session.games)
                    if then := world.load(self._row().id):
                        text = sheet_text(sheet_of(then, Scene(world, world.games, now=self._context.session.clock())))
                        standing = self._against_the_library(then)
        except Refusal as refusal:
            text = str(refusal)
        self._preview.setPlainText(text)
        self._standing.setText(standing)

    def _against_the_library(self, then: Document) -> str:
        if not (now := self._context.session.store.find(then.id)):
            return tr("This is not in the library now.")
        return tr("The library's copy is the same.") if now == then else tr("The library's copy has changed since.")

    def _restore_one(self) -> None:
        with backups.reading(self._path()) as backup:
            request = managing.restore_one(StoredWorld(backup, self._context.session.games), self._row().id)
        self._context.desk.run_or_refuse(request)
        self._context.desk.reveal_wanted.emit(request.subject, "")

    def _restore_all(self) -> None:
        with backups.reading(self._path()) as backup:
            everything = archiving.everything_in(StoredWorld(backup, self._context.session.games))
        self._context.desk.run_or_refuse(managing.restore_all(everything))
        if everything.left_out:
            text = tr("Damaged in the backup, and not restored: {names}.", names=listed(everything.left_out))
            self._context.desk.announced.emit(text, "warn")

    def _ask_for_folder(self) -> None:
        ask_for_folder(self, tr("A second folder for backups"), self._use_folder)

    def _stop_copying(self) -> None:
        self._use_folder(None)

    def _use_folder(self, folder: Path | None) -> None:
        try:
            backups.set_second_folder(self._library, folder)
        except Refusal as refusal:
            self.refuse(str(refusal))
            return
        self._show_backups()
        if folder:
            self._safekeeping.back_up_now()
