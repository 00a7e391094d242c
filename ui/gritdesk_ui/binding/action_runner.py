"""Runs one window's requests, pausing whenever an action needs real dice or a decision."""

from dataclasses import dataclass

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QWidget
from shiboken6 import isValid

from gritdesk.library.session import Request
from gritdesk_rules.actions.log import LogEntry
from gritdesk_rules.combat.throwers import dice_choices, thrower
from gritdesk_rules.dice.questions import Dice, NeedInput, Offer, Question, Roll, Rolled
from gritdesk_rules.model.errors import Refusal
from gritdesk_rules.text.language import tr
from gritdesk_ui.binding.open_library import OpenLibrary
from gritdesk_ui.widgets.reason_bubble import show_reason


@dataclass(frozen=True)
class Pending:
    """A request that waits for an answer. Nothing of it is stored yet."""

    request: Request
    dice: Dice
    question: Question
    entries: tuple[LogEntry, ...]
    typed: frozenset[int] = frozenset()  # the places among the answers of those that a person gave

    @property
    def fallen(self) -> list[Rolled]:
        """What the app rolled. Typed faces may be slips, and are not worth keeping."""
        typed = [self.dice.answers[place] for place in self.typed]
        return [(roll, faces) for roll, faces in self.dice.rolled if not any(faces is each for each in typed)]


class ActionRunner(QObject):
    changed = Signal(set)  # the ids of what changed, in any window
    pending_changed = Signal()
    offers_changed = Signal()
    told = Signal(str, str)  # a message for the status line, and its tone
    announced = Signal(str, str)  # one for the banner, which stays until it is dismissed or outdated
    stepped = Signal(list)  # the ids of what an undo or redo changed, the best one to show first
    # What a page or command asks of its window, each with a document's id.
    open_wanted = Signal(str)
    reveal_wanted = Signal(str, str)  # with a tab, and in view in the library's list
    window_wanted = Signal(str)
    rename_wanted = Signal(str)
    close_wanted = Signal(str)

    def __init__(self, library: OpenLibrary, parent: QObject) -> None:
        super().__init__(parent)
        self.library = library
        self.session = library.session
        self.pending: Pending | None = None
        self._last_changed: set[str] = set()
        self._offering: tuple[Request, Dice] | None = None  # the last step, while its offers stand
        library.changed.connect(self._library_changed)

    @property
    def typed_dice(self) -> bool:
        return self.library.typed_dice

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
        self._attempt(request, self._dice(request), frozenset())

    def answer(self, values: tuple[int, ...]) -> None:
        if pending := self.pending:
            self._go_on(pending, values, pending.typed | {len(pending.dice.answers)})

    def roll_for_me(self) -> None:
        if (pending := self.pending) and isinstance(pending.question, Roll):
            self._go_on(pending, Dice(random=self.session.random).answer(pending.question), pending.typed)

    def cancel(self) -> None:
        """Dice that the app has rolled are kept for the next try, as after an undo."""
        if pending := self.pending:
            if pending.fallen:
                self.session.kept_dice[pending.request.subject] = pending.fallen
            self._set_pending(None)

    @property
    def offers(self) -> dict[int, Offer]:
        return self._offering[1].passed if self._offering else {}

    def take_offer(self, place: int, option: int) -> None:
        """Undoes the step and runs it again, with the same dice and this answer."""
        if not self._offering:
            return
        request, dice = self._offering
        earlier = Pending(request, Dice(dice.answers[:place]), dice.passed[place], ())
        self.session.undo()
        self._go_on(earlier, (option,), frozenset())

    def withdraw_offers(self) -> None:
        """Also whenever the page's inputs change, since the action would read them again."""
        if self._offering:
            self._offering = None
            self.offers_changed.emit()

    def forget_dice(self, identity: str) -> None:
        self.session.kept_dice.pop(identity, None)
        self.library.dice_changed.emit()

    def undo(self) -> None:
        if self.pending:
            self.cancel()
        else:
            self._step(undo=True)

    def redo(self) -> None:
        self.cancel()
        self._step(undo=False)

    def _dice(self, request: Request) -> Dice:
        dice = self.session.dice(subject=request.subject)
        scene = self.session.scene()
        chosen = dice_choices(scene.find(request.subject), scene)
        dice.is_real = lambda roll: chosen.get(thrower(roll), self.typed_dice)
        dice.passes_offers = True
        return dice

    def _go_on(self, pending: Pending, values: tuple[int, ...], typed: frozenset[int]) -> None:
        dice = self._dice(pending.request)
        dice.answers = [*pending.dice.answers, values]
        self._set_pending(None)
        try:
            self._attempt(pending.request, dice, typed)
        except Refusal as refusal:
            self.told.emit(str(refusal), "bad")

    def _step(self, undo: bool) -> None:
        try:
            step = self.session.undo() if undo else self.session.redo()
        except Refusal as refusal:
            self.told.emit(str(refusal), "muted")
            return
        if step.subject:
            self.stepped.emit([step.subject, *self._last_changed])
        self.told.emit(
            tr("Undone: {step}", step=step.label) if undo else tr("Redone: {step}", step=step.label), "muted"
        )

    def _attempt(self, request: Request, dice: Dice, typed: frozenset[int]) -> None:
        scene = self.session.scene(dice)
        try:
            outcome = self.session.run(request, scene)
        except NeedInput as need:
            self._set_pending(Pending(request, dice, need.question, tuple(scene.entries), typed))
            return
        results = [line.text for entry in outcome.entries for line in entry.lines if line.is_result]
        if outcome.changed or outcome.entries:
            self.told.emit(" ".join(results) or request.label, "text" if results else "muted")
            if dice.passed:
                self._offering = request, dice
                self.offers_changed.emit()

    def _library_changed(self, identities: set[str]) -> None:
        """A change from another window may alter the very roll that is being asked for."""
        self._last_changed = identities
        self.withdraw_offers()
        if self.pending and self.pending.request.subject in identities:
            self.cancel()
        self.changed.emit(identities)

    def _set_pending(self, pending: Pending | None) -> None:
        self.withdraw_offers()
        self.pending = pending
        self.pending_changed.emit()
