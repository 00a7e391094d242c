"""The column on the right: the free roller and the log."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QMoveEvent

from gritdesk import preferences
from gritdesk.library import history
from gritdesk.library.session import log_entries
from gritdesk_rules.actions.log import MILESTONES, LogEntry
from gritdesk_rules.text.assumed import footnote
from gritdesk_rules.text.language import tr
from gritdesk_ui import theme
from gritdesk_ui.binding.action_runner import ActionRunner
from gritdesk_ui.widgets.inputs.controls import button
from gritdesk_ui.widgets.layout import STRETCH, Panel, column, holder, row, scrolling
from gritdesk_ui.widgets.log_view import DiceStrip, LogView
from gritdesk_ui.widgets.text import Label, set_shown, set_tip
from gritdesk_ui.widgets.trackers.buttons import DieButton
from gritdesk_ui.window.free_roller import FloatingRoller, FreeRoller

_SHOWN_STEPS = 30
_CRAMPED_BELOW = 1040
_ROOMY_FROM = 1600  # the width of the sheet and the log together


def _rolls_and_notes(step: history.Step) -> list[LogEntry]:
    return [each for each in log_entries(step) if each.event not in MILESTONES]


class LogPanel(Panel):
    def __init__(self, desk: ActionRunner) -> None:
        self._desk = desk
        self._identity = ""
        self._entries: dict[history.Step, list[LogEntry]] = {}
        self._last_read = ("", 0)  # whose steps those are, and how many were asked for
        self._folded = preferences.read("log") == "folded"
        self._cramped = False
        self._roomy = False
        self._giving_way = False
        self._room = 0
        self._page_needs = 0
        self._page_shows_dice = False
        self._seen: LogEntry | None = None  # the newest entry when this page was opened
        hint = tr("Rolls appear here, step by step. Make one on the Play tab, or type dice above.")
        self.view = LogView(tr("Roll log"), hint)
        self.latest = DiceStrip()  # for the workspace to place: the newest dice, while the log is folded
        self._roller = FreeRoller(desk)
        self._area = scrolling(self.view)
        self._area.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.view.moved.connect(self._area.verticalScrollBar().setValue)
        fold = button("»", self.toggle, look="quiet", name=tr("Fold the log"), tip=tr("Fold the log away"))
        top = row(Label(tr("Log"), "heading", fill=True), fold, gap=2)
        self._footnote = Label("", "small", "muted", fill=True)  # it keeps its line, so that no roll resizes the log
        self._content = holder(column(top, self._roller, (self._area, 1), self._footnote))
        unfold = button("«", self.toggle, look="quiet", name=tr("Show the log"), tip=tr("Show the log"))
        die = DieButton(tr("Roll any dice"), 20, 32)
        set_tip(die, tr("Roll any dice"))
        die.clicked.connect(self._toggle_roller)
        self._floating: FloatingRoller | None = None
        self._unfold = holder(column(unfold, die, STRETCH))
        super().__init__(row(self._content, self._unfold, gap=0), "side", (6, 7, 6, 9))

    def follow(self, identity: str) -> None:
        self._identity = identity
        self._roller.identity = identity
        self._close_roller()
        set_shown(self, bool(identity))
        self.refresh()
        self._forget_latest()

    def entries(self, most_steps: int = _SHOWN_STEPS) -> list[LogEntry]:
        """Newest first, beginning with those of an action that waits for an answer."""
        pending = self._desk.pending
        known = list(self._entries) if self._last_read == (self._identity, most_steps) else []
        self._last_read = self._identity, most_steps
        steps = history.logged_steps_again(self._desk.session.database, self._identity, most_steps, known)
        self._entries = {step: self._entries.get(step) or _rolls_and_notes(step) for step in steps}
        return [*(pending.entries if pending else ()), *(each for step in steps for each in self._entries[step])]

    def refresh(self) -> None:
        """While it is folded, only the last dice are in view, and beside a sheet not even those."""
        if self._folded and self._page_shows_dice:
            return
        entries = self.entries(1 if self._folded else _SHOWN_STEPS)
        if list(map(id, entries)) != list(map(id, self.view.entries)):
            self.view.show_entries(entries)
            self._footnote.setText(footnote() if self.view.has_assumed else "")
            self._area.verticalScrollBar().setValue(0)
        self._show_latest()

    def suit(self, room: int) -> None:
        """In a narrow window the sheet comes first, until the user opens the log."""
        self._room = room
        self._roomy = room >= theme.px(_ROOMY_FROM)
        self._give_way_if_needed()
        if (cramped := room < theme.px(_CRAMPED_BELOW)) != self._cramped:
            self._cramped = cramped
            self._fold_as_suits()
        self._fit()

    def give_way(self, page_needs: int, page_shows_dice: bool) -> None:
        """To a page that needs this width."""
        self._page_needs = page_needs
        self._page_shows_dice = page_shows_dice
        self._give_way_if_needed()
        self.refresh()
        self._forget_latest()

    def _give_way_if_needed(self) -> None:
        giving_way = self._room - self._open_width() < self._page_needs
        if giving_way != self._giving_way:
            self._giving_way = giving_way
            self._fold_as_suits()
            self._forget_latest()

    def toggle(self) -> None:
        self._folded = not self._folded
        if not self._giving_way:
            preferences.write("log", "folded" if self._folded else "open")
        self._fit()

    def focus_roller(self) -> None:
        if not self._folded:
            self._roller.take_focus()
            return
        self._floating = self._floating or FloatingRoller(self._desk, self)
        self._floating.roller.identity = self._identity
        self._floating.show()
        self._floating.raise_()
        self._floating.roller.take_focus()

    def _toggle_roller(self) -> None:
        if self._floating and self._floating.isVisible():
            self._floating.hide()
        else:
            self.focus_roller()

    def _close_roller(self) -> None:
        if self._floating:
            self._floating.hide()

    def moveEvent(self, event: QMoveEvent) -> None:
        if self._floating:
            self._floating.place()

    def switch_dice(self) -> None:
        self._desk.library.use_typed_dice(not self._desk.typed_dice)
        self._desk.told.emit(tr("Rolls ask for your dice.") if self._desk.typed_dice else tr("The app rolls."), "muted")

    def _fold_as_suits(self) -> None:
        self._folded = self._cramped or self._giving_way or preferences.read("log") == "folded"

    def _forget_latest(self) -> None:
        self._seen = next(iter(self.view.entries), None)
        self._fit()

    def _fit(self) -> None:
        if self._content.isHidden() and not self._folded:
            self._close_roller()
            self.refresh()
        self._content.setVisible(not self._folded)
        self._unfold.setVisible(self._folded)
        self.setFixedWidth(theme.px(44) if self._folded else self._open_width())
        self._show_latest()

    def _show_latest(self) -> None:
        newest = self._newest_entries() if self._folded and not self._page_shows_dice else []
        self.latest.show_entries([] if any(each is self._seen for each in newest) else newest)

    def _open_width(self) -> int:
        return theme.px(340 if self._roomy else 268)

    def _newest_entries(self) -> list[LogEntry]:
        if self._desk.pending:
            return list(self._desk.pending.entries)
        return next(iter(self._entries.values()), [])
