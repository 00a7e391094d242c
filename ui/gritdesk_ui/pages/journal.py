"""The log by game night, with notes, a search and a recap."""

from typing import Any

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QListWidget, QWidget

from gritdesk.files.disk import file_name, write_whole
from gritdesk.library import history
from gritdesk.library.journal import NOTE_LIMIT, Night, add_note, nights_of
from gritdesk.render.job import PrintJob, PrintOptions
from gritdesk.render.markdown import sheet_markdown
from gritdesk.render.recap import HEADINGS, QUIET_NIGHT, recap_sheet, rolls_text
from gritdesk_rules.actions.log import LogEntry
from gritdesk_rules.sheet.blocks import Sheet
from gritdesk_rules.text.language import tr, trn
from gritdesk_ui import theme
from gritdesk_ui.binding.binder import Binder, Built
from gritdesk_ui.printing.choices import PrintChoices
from gritdesk_ui.printing.exporting import Exporter
from gritdesk_ui.widgets.dates import day_text, moment_text
from gritdesk_ui.widgets.inputs.controls import button, line_edit
from gritdesk_ui.widgets.layout import GAP, STRETCH, Panel, Surface, card, column, grid, holder, row, scrolling
from gritdesk_ui.widgets.log_view import LogView
from gritdesk_ui.widgets.text import Label, Paragraph, set_shown

_AT_A_TIME = 100  # entries


class JournalPage(QWidget):
    def __init__(self, bind: Binder[Any]) -> None:
        super().__init__()
        self._bind = bind
        self._nights: list[Night] = []
        self._listed: list[Night] = []  # those that the search leaves
        self._most_shown = _AT_A_TIME
        self._search = line_edit(tr("Search the journal"), placeholder=tr("Search"))
        self._search.textChanged.connect(self._list_nights)
        self._list = QListWidget()
        self._list.setAccessibleName(tr("Game nights"))
        self._list.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self._list.currentRowChanged.connect(self._choose_night)
        self._hint = Paragraph(style="body")
        nights = card(tr("Game nights"), self._search, self._hint, (self._list, 1))
        nights.setMaximumWidth(theme.px(230))
        self._note = line_edit(tr("Journal note"), placeholder=tr("What just happened?"), limit=NOTE_LIMIT)
        self._note.returnPressed.connect(self._add_note)
        self.view = LogView(tr("The night's log"))
        self._earlier = button(tr("Show earlier entries"), self._show_more, look="quiet")
        area = scrolling(holder(column((self.view, 1), self._earlier)))
        area.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.view.moved.connect(area.verticalScrollBar().setValue)
        writing = row((self._note, 1), button(tr("Add a note"), self._add_note))
        log = Surface(column(writing, (area, 1)), "side", "side")
        bind.watch(self._newest_step, self._reload)
        recap = Surface(column(bind.part(self._night_shown, self._recap)))
        self.setLayout(row((nights, 2), (log, 4), (recap, 3), gap=GAP))
        self._list.currentRowChanged.connect(self._refresh_later, Qt.ConnectionType.QueuedConnection)

    @property
    def _night(self) -> Night | None:
        return self._listed[self._list.currentRow()] if self._list.currentRow() >= 0 else None

    def _night_shown(self, _: object) -> Night | None:
        return self._night

    def _newest_step(self, _: object) -> list[history.Step]:
        return history.logged_steps(self._bind.desk.session.database, self._bind.doc.id, 1)

    def _reload(self, _: object) -> None:
        self._nights = nights_of(self._bind.desk.session.database, self._bind.doc.id)
        self._list_nights()

    def _list_nights(self) -> None:
        search = self._search.text().strip()
        self._list.clear()
        self._listed = [each for each in self._nights if not search or each.matching(search)]
        for night in self._listed:
            found = (
                trn("{count} match", "{count} matches", len(night.matching(search))) if search else rolls_text(night)
            )
            self._list.addItem("\n".join(filter(None, (night.title, moment_text(night.began), found))))
        self._list.setCurrentRow(0)
        if not self._nights:
            self._hint.setText(tr("Nothing has happened yet. Roll some dice, or write the first note."))
        else:
            self._hint.setText("" if self._listed else tr("Nothing matches that search."))
        self._show_entries()

    def _choose_night(self) -> None:
        self._most_shown = _AT_A_TIME
        self._show_entries()

    def _refresh_later(self) -> None:
        """Not at once, since the list also changes in the middle of a refresh."""
        self._bind.refresh()

    def _show_more(self) -> None:
        self._most_shown += _AT_A_TIME
        self._show_entries()

    def _show_entries(self) -> None:
        entries: list[LogEntry] = []
        if night := self._night:
            entries = night.matching(search) if (search := self._search.text().strip()) else night.entries
        self.view.show_entries(entries[::-1][: self._most_shown])
        set_shown(self._earlier, len(entries) > self._most_shown)

    def _add_note(self) -> None:
        if self._bind.desk.run(add_note(self._bind.doc.id, self._note.text()), self._note):
            self._note.setText("")
            self._search.clear()

    def _recap(self, _: Binder[Any], night: Night | None) -> Built:
        if not night:
            hint = tr("A night's fights, falls, levels, items and notes are summed up here.")
            return column(Label(tr("Recap"), "heading"), Paragraph(hint, "body"), STRETCH)
        told = [
            column(Label(HEADINGS[event], "tag", "accent"), Paragraph("\n".join(lines), "body", "text"), gap=1)
            for event, lines in night.recap.items()
        ]
        body = column(*told, None if told else Paragraph(QUIET_NIGHT, "body"), STRETCH, gap=10)
        ways_out = (
            button(tr("Save PDF…"), self._save_pdf, name=tr("Save the recap as a PDF")),
            button(tr("Print…"), self._print, name=tr("Print the recap")),
            button(tr("Markdown…"), self._save_markdown, name=tr("Save the recap as Markdown")),
        )
        heading = Paragraph(night.title or day_text(night.began), "heading", "text")
        day = Paragraph(day_text(night.began)) if night.title else None
        area = scrolling(Panel(body, "card", (0, 0, 0, 0)))
        return column(heading, day, (area, 1), grid(ways_out, 2))

    def _sheet(self) -> Sheet:
        assert self._night
        return recap_sheet(self._bind.doc, self._night, day_text(self._night.began))

    def _save_pdf(self) -> None:
        Exporter(self._bind.desk, self).save_pages(PrintJob((self._sheet(),)), self._plain_pages(), ".pdf")

    def _print(self) -> None:
        Exporter(self._bind.desk, self).print_pages(PrintJob((self._sheet(),)), self._plain_pages())

    def _plain_pages(self) -> PrintOptions:
        return PrintOptions(paper=PrintChoices().options().paper, attach=False)

    def _save_markdown(self) -> None:
        sheet = self._sheet()
        name = file_name(f"{sheet.title}, {sheet.game}", ".md")
        Exporter(self._bind.desk, self).save(
            tr("Save the recap"), name, lambda path: write_whole(path, sheet_markdown(sheet).encode())
        )
