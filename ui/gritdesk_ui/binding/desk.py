"""Runs requests for the window, pausing whenever an action needs real dice or a decision."""

from dataclasses import dataclass

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QWidget
from shiboken6 import isValid

from gritdesk.library.session import Request, Session
from gritdesk_rules.core.dice import Dice, NeedInput, Question, Roll
from gritdesk_rules.core.errors import Refusal
from gritdesk_rules.core.log import Entry
from gritdesk_ui.widgets.bubble import show_reason


@dataclass(frozen=True)
class Pending:
    """A request that waits for an answer. Nothing of it is stored yet."""

    request: Request
    dice: Dice
    question: Question
    entries: tuple[Entry, ...]


class Desk(QObject):
    changed = Signal(set)  # the ids of what changed
    pending_changed = Signal()
    told = Signal(str, str)  # a message and its tone
    open_wanted = Signal(str)

    def __init__(self, session: Session) -> None:
        super().__init__()
        self.session = session
        self.typed_dice = False
        self.pending: Pending | None = None
        session.listeners.append(self.changed.emit)

    def run(self, request: Request, control: QWidget | None = None) -> bool:
        """A refusal is shown at the control, if there is one."""
        try:
            self.run_or_refuse(request)
        except Refusal as refusal:
            if control and isValid(control) and control.isVisible():
                show_reason(control, str(refusal))
            else:
                self.told.emit(str(refusal), "bad")
            return False
        return True

    def run_or_refuse(self, request: Request) -> None:
        self.cancel()
        self._attempt(request, self.session.dice(self.typed_dice))

    def answer(self, values: tuple[int, ...]) -> None:
        if pending := self.pending:
            dice = self.session.dice(self.typed_dice)
            dice.answers = [*pending.dice.answers, values]
            self._set_pending(None)
            try:
                self._attempt(pending.request, dice)
            except Refusal as refusal:
                self.told.emit(str(refusal), "bad")

    def roll_for_me(self) -> None:
        if self.pending and isinstance(roll := self.pending.question, Roll):
            self.answer(Dice(random=self.session.random).answer(roll))

    def cancel(self) -> None:
        """Dice that have fallen are kept for the next try, as after an undo."""
        if self.pending:
            self.session.kept_dice = self.pending.dice.rolled or self.session.kept_dice
            self._set_pending(None)

    def undo(self) -> None:
        if self.pending:
            self.cancel()
        else:
            self._step(undo=True)

    def redo(self) -> None:
        self.cancel()
        self._step(undo=False)

    def _step(self, undo: bool) -> None:
        try:
            step = self.session.undo() if undo else self.session.redo()
        except Refusal as refusal:
            self.told.emit(str(refusal), "muted")
        else:
            self.told.emit(f"{'Undone' if undo else 'Redone'}: {step.label}", "muted")

    def _attempt(self, request: Request, dice: Dice) -> None:
        scene = self.session.scene(dice)
        try:
            outcome = self.session.run(request, scene)
        except NeedInput as need:
            self._set_pending(Pending(request, dice, need.question, tuple(scene.entries)))
            return
        results = [line.text for entry in outcome.entries for line in entry.lines if line.is_result]
        if outcome.changed or outcome.entries:
            self.told.emit(" ".join(results) or request.label, "text" if results else "muted")

    def _set_pending(self, pending: Pending | None) -> None:
        self.pending = pending
        self.pending_changed.emit()
