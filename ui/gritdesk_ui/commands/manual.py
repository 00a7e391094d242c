"""The rules manual, with a search through all its pages."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent, QTextCursor, QTextDocument
from PySide6.QtWidgets import QTextEdit

from gritdesk.language import language_in_use
from gritdesk_resources import manual_page
from gritdesk_rules.model.documents import Character
from gritdesk_rules.text.language import tr
from gritdesk_ui import theme
from gritdesk_ui.commands.context import Context
from gritdesk_ui.widgets.accessibility.speech import announce
from gritdesk_ui.widgets.dialog import Dialog
from gritdesk_ui.widgets.inputs.controls import Select, button, line_edit
from gritdesk_ui.widgets.layout import row
from gritdesk_ui.widgets.manual_view import ManualView
from gritdesk_ui.widgets.text import Label

_MOST_MARKED = 500


def show_manual(context: Context) -> None:
    Manual(context).show()


class Manual(Dialog):
    def __init__(self, context: Context) -> None:
        games = context.session.games
        self._texts = {game: manual_page(game, language_in_use()) for game in games}
        self._pages = Select(tr("Manual page"), [(game.name, game.id) for game in games.values()], letters=22)
        if isinstance(document := context.document, Character):
            self._pages.set_value(document.game)
        self._search = line_edit(tr("Search the manual"), placeholder=tr("Search"))
        self._count = Label(style="small", tone="muted")
        self._view = ManualView()
        self._found: list[QTextCursor] = []
        self._place = 0
        previous = button("↑", lambda: self._step(-1), look="tight", name=tr("Previous match"))
        following = button("↓", lambda: self._step(1), look="tight", name=tr("Next match"))
        top = row(self._pages, (self._search, 1), self._count, previous, following)
        super().__init__(context.parent.window(), tr("Rules manual"), top, (self._view, 1), width=780, height=660)
        self._pages.on_choice(self._show_page)
        self._search.textChanged.connect(self._search_all)
        self._show_page(self._pages.value())
        self._search.setFocus()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if self._search.hasFocus() and event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self._step(-1 if event.modifiers() & Qt.KeyboardModifier.ShiftModifier else 1)
        else:
            super().keyPressEvent(event)

    def _show_page(self, game: str) -> None:
        self._pages.set_value(game)
        self._view.show_page(self._texts[game])
        self._mark_matches()

    def _search_all(self, text: str) -> None:
        """The page that is open comes first, and then the other games'."""
        self._mark_matches()
        having = [game for game, page in self._texts.items() if text.strip().casefold() in page.casefold()]
        if text.strip() and not self._found and having:
            self._show_page(having[0])

    def _mark_matches(self) -> None:
        document = self._view.document()
        text = self._search.text().strip()
        self._found = []
        match = QTextCursor(document)
        while len(self._found) < _MOST_MARKED:
            if (match := document.find(text, match, QTextDocument.FindFlag(0))).isNull():
                break
            self._found.append(match)
        self._view.setExtraSelections([_marking(each) for each in self._found])
        self._place = 0
        self._count.setText(tr("Not found") if text else "")
        self._step(0)

    def _step(self, change: int) -> None:
        if self._found:
            self._place = (self._place + change) % len(self._found)
            self._view.setTextCursor(self._found[self._place])
            self._count.setText(tr("{place} of {count}", place=self._place + 1, count=len(self._found)))
            announce(self._search, f"{self._count.text()}: {self._found[self._place].block().text()}")


def _marking(match: QTextCursor) -> QTextEdit.ExtraSelection:
    marking = QTextEdit.ExtraSelection()
    marking.cursor = match
    marking.format.setBackground(theme.tint("yellow", 0.4))
    return marking
