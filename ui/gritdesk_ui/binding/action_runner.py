"""Runs one window's requests, pausing whenever an action needs real dice or a decision."""

import re
from dataclasses import dataclass, replace

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QWidget
from shiboken6 import isValid

from gritdesk.library import history
from gritdesk.library.session import Request
from gritdesk_rules.actions.log import LogEntry
from gritdesk_rules.combat.throwers import dice_choices, thrower
from gritdesk_rules.dice.questions import Dice, NeedInput, Offer, Question, Roll, Rolled
from gritdesk_rules.model.errors import Refusal
from gritdesk_rules.text.language import tr
from gritdesk_ui.binding.open_library import OpenLibrary
from gritdesk_ui.binding.repeated_dice import Decision, RepeatingDice
from gritdesk_ui.widgets.reason_bubble import show_reason


@dataclass(frozen=True)
class _Finished:
    request: Request
    step: history.Step | None
    decisions: tuple[Decision, ...]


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


def _result_text(entry: LogEntry) -> str:
    """With its headline, unless the lines give the same numbers."""
    lines = " ".join(line.text for line in entry.lines if line.is_result)
    repeated = lines and set(re.findall(r"\d+", entry.headline)) <= set(re.findall(r"\d+", lines))
    return lines if repeated or not entry.headline else f"{entry.headline}. {lines}".strip()


class ActionRunner(QObject):
    changed = Signal(set)  # the ids of what changed, in any window
    pending_changed = Signal()
    offers_changed = Signal()
    finished = Signal(object)  # a request that has been stored
    told = Signal(str, str)  # a message for the status line, and its tone
    announced = Signal(str, str)  # one for the banner, which stays until it is dismissed or outdated
    stepped = Signal(list)  # the ids of what an undo or redo changed, the best one to show first
    # What a page or command asks of its window, each with a document's id.
    open_wanted = Signal(str)
    reveal_wanted = Signal(str, str)  # with a tab, and in view in the library's list
    window_wanted = Signal(str)
    rename_wanted = Signal(str)
    close_wanted = Signal(str)
    sending_wanted = Signal(str)  # of a party's files to its players

    def __init__(self, library: OpenLibrary, parent: QObject) -> None:
        super().__init__(parent)
        self.library = library
        self.session = library.session
        self.pending: Pending | None = None
        self.dropped: Pending | None = None  # what was cancelled, for as long as it can be resumed
        self._finished: _Finished | None = None
        self._replaced: _Finished | None = None  # undone, while the request that takes its place is under way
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

    def can_run_again(self, request: Request) -> bool:
        """Whether it is the last step."""
        last = self._finished
        if self.pending or not last or last.request is not request:
            return False
        return last.step == history.next_undo(self.session.database)

    def run_again(self, request: Request) -> None:
        """In place of the last step, with its dice and decisions. If it is refused or cancelled, that step stands."""
        self._undo_to_replace()
        self._attempt(request, self._dice(request), frozenset())

    def answer(self, values: tuple[int, ...]) -> None:
        if pending := self.pending:
            self._go_on(pending, values, pending.typed | {len(pending.dice.answers)})

    def roll_for_me(self) -> None:
        if (pending := self.pending) and isinstance(pending.question, Roll):
            self._go_on(pending, Dice(random=self.session.random).answer(pending.question), pending.typed)

    def cancel(self) -> None:
        """Dice that the app has rolled are kept for the next try, as after an undo."""
        if not (pending := self.pending):
            return
        if self._replaced:
            self._set_pending(None)
            self._restore_replaced()
            self.told.emit(tr("The roll stands as it was."), "warn")
            return
        if pending.fallen:
            self.session.kept_dice[pending.request.subject] = pending.fallen
        self._set_pending(None, dropped=pending)
        self.told.emit(tr("Not finished, so nothing of it counts: {step}", step=pending.request.label), "warn")

    def resume(self) -> None:
        """Asks again what was cancelled."""
        if dropped := self.dropped:
            self._set_pending(dropped)

    @property
    def offers(self) -> dict[int, Offer]:
        return self._offering[1].passed if self._offering else {}

    def take_offer(self, place: int, option: int) -> None:
        """Undoes the step and runs it again, with the same dice and this answer."""
        if not self._offering:
            return
        request, dice = self._offering
        earlier = Pending(request, Dice(dice.answers[:place]), dice.passed[place], ())
        self._undo_to_replace()
        if self._replaced:
            self._replaced = replace(self._replaced, decisions=())  # what follows the offer is asked afresh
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

    def _undo_to_replace(self) -> None:
        self.session.undo()
        self._replaced = self._finished

    def _restore_replaced(self) -> None:
        replaced = self._replaced
        self._replaced = None
        if replaced and replaced.step == history.next_redo(self.session.database):
            self.session.redo()

    def _dice(self, request: Request) -> RepeatingDice:
        kept = self.session.kept_dice.get(request.subject, ())
        dice = RepeatingDice(self.session.random, kept, self._replaced.decisions if self._replaced else ())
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

    def _attempt(self, request: Request, dice: RepeatingDice, typed: frozenset[int]) -> None:
        scene = self.session.scene(dice)
        try:
            outcome = self.session.run(request, scene)
        except NeedInput as need:
            self._set_pending(Pending(request, dice, need.question, tuple(scene.entries), typed))
            return
        except Refusal:
            self._restore_replaced()
            raise
        self._replaced = None
        if outcome.changed or outcome.entries:
            self._finished = _Finished(request, history.next_undo(self.session.database), tuple(dice.decisions))
            self.finished.emit(request)
            said = " ".join(filter(None, map(_result_text, outcome.entries)))
            self.told.emit(said or request.label, "text" if said else "muted")
            if dice.passed:
                self._offering = request, dice
                self.offers_changed.emit()

    def _library_changed(self, identities: set[str]) -> None:
        """A change from another window may alter the very roll that is being asked for."""
        self._last_changed = identities
        self.withdraw_offers()
        if self.pending and self.pending.request.subject in identities:
            self.cancel()
        if self.dropped:
            self._set_pending(None)
        self.changed.emit(identities)

    def _set_pending(self, pending: Pending | None, dropped: Pending | None = None) -> None:
        self.withdraw_offers()
        self.dropped = dropped
        self.pending = pending
        self.pending_changed.emit()
