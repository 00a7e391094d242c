"""The manual and the games' rules, with a search through all their pages."""

from pathlib import Path

from PySide6.QtCore import Qt, QUrl
from PySide6.QtGui import QKeyEvent, QKeySequence, QTextCursor, QTextDocument
from PySide6.QtWidgets import QTextEdit, QWidget

from gritdesk.language import language_in_use
from gritdesk.manual import in_language, manual_pages, rules_page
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
    Manual(context.parent.window()).show()


def show_rules(context: Context) -> None:
    """Those of the open character's game, or else of the first."""
    document = context.document
    game = document.game if isinstance(document, Character) else next(iter(context.session.games))
    Manual(context.parent.window(), rules_page(game, language_in_use())).show()


class Manual(Dialog):
    def __init__(self, parent: QWidget, first: Path | None = None) -> None:
        self._all = {page.path: page for page in manual_pages(language_in_use())}
        self._pages = Select(tr("Manual page"), [(page.title, path) for path, page in self._all.items()], letters=28)
        self._path = first or self._pages.value()
        self._left: list[tuple[Path, int]] = []  # each page that was left, and how far it was scrolled
        self._back = button("←", self._go_back, look="tight", name=tr("Back to the last page"))
        self._back.setShortcut(QKeySequence(QKeySequence.StandardKey.Back))
        self._search = line_edit(tr("Search the manual"), placeholder=tr("Search"))
        self._count = Label(style="small", tone="muted")
        self._view = ManualView()
        self._found: list[QTextCursor] = []
        self._place = 0
        previous = button("↑", lambda: self._go_to_match(-1), look="tight", name=tr("Previous match"))
        following = button("↓", lambda: self._go_to_match(1), look="tight", name=tr("Next match"))
        top = row(self._back, self._pages, (self._search, 1), self._count, previous, following)
        super().__init__(parent, tr("Manual"), top, (self._view, 1), width=900, height=660)
        self._pages.on_choice(self._turn_to)
        self._view.anchorClicked.connect(self._follow)
        self._search.textChanged.connect(self._search_all)
        self._show_page(self._path)
        self._search.setFocus()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if self._search.hasFocus() and event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self._go_to_match(-1 if event.modifiers() & Qt.KeyboardModifier.ShiftModifier else 1)
        else:
            super().keyPressEvent(event)

    def _show_page(self, path: Path) -> None:
        self._path = path
        self._pages.set_value(path)
        self._back.setEnabled(bool(self._left))
        self._view.show_page(self._all[path])
        self._mark_matches()

    def _turn_to(self, path: Path) -> None:
        self._left.append((self._path, self._view.verticalScrollBar().value()))
        self._show_page(path)

    def _follow(self, link: QUrl) -> None:
        target = self._path.parent / link.path() if link.path() else self._path
        self._turn_to(in_language(target, language_in_use()))
        self._view.go_to_heading(link.fragment())
        announce(self._view, self._all[self._path].title)

    def _go_back(self) -> None:
        path, scrolled = self._left.pop()
        self._show_page(path)
        self._view.verticalScrollBar().setValue(scrolled)
        self._view.setFocus()

    def _pages_with_matches(self) -> list[Path]:
        text = self._search.text().strip().casefold()
        return [path for path, page in self._all.items() if text and text in page.words]

    def _search_all(self) -> None:
        """The page that is open comes first, and then the others."""
        self._mark_matches()
        if not self._found and (having := self._pages_with_matches()):
            self._turn_to(having[0])

    def _go_to_match(self, change: int) -> None:
        """Past a page's last match comes the next page that has one."""
        others = [path for path in self._pages_with_matches() if path != self._path]
        if 0 <= self._place + change < len(self._found) or not others:
            self._step(change)
            return
        order = list(self._all)
        here = order.index(self._path)
        self._turn_to(min(others, key=lambda path: (order.index(path) - here) * change % len(order)))
        if change < 0:
            self._step(change)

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
