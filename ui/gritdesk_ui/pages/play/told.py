"""What the GM says and what the player declares, for the next roll or for the one that was just made."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Any

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QWidget

from gritdesk import preferences
from gritdesk.library.session import Request
from gritdesk_rules.actions.scene import Action, Scene
from gritdesk_rules.model.errors import Refusal
from gritdesk_rules.text.language import tr
from gritdesk_rules.text.words import numeral
from gritdesk_ui.binding.binder import Binder
from gritdesk_ui.pages.play.parts import Field
from gritdesk_ui.widgets.reason_bubble import show_reason

_UNFOLDED = "known_opponents"  # a preference: the ids of the characters whose opponent is unfolded
_MOST_REMEMBERED = 40


@dataclass
class _Attempt:
    """An action, with what it was told. It keeps those values however often it is run again."""

    label: str
    action: Action[Any]
    values: dict[str, Any]
    opponent: bool
    read: set[str] = field(default_factory=set)
    request: Request | None = None


class Told(QObject):
    """A game reads it inside its actions and its chances. A key that nobody has filled in gives its usual value."""

    used = Signal(set)  # the keys that a finished action has read, and whose fields are now empty again

    def __init__(self, bind: Binder[Any]) -> None:
        super().__init__()
        self._bind = bind
        self._fields: dict[str, Field] = {}
        self._values: dict[str, Any] = {}
        self._opponent = bind.doc.id in preferences.read(_UNFOLDED).split()
        self._running: _Attempt | None = None
        self._started: _Attempt | None = None
        self._finished: _Attempt | None = None
        bind.desk.finished.connect(self._note_finished)

    # For a game

    @property
    def opponent(self) -> bool:
        """Whether rolls go against the known opponent."""
        return self._running.opponent if self._running else self._opponent

    def number(self, key: str) -> int | None:
        """An action is refused if the field holds something else. For a chance, that counts as nothing."""
        try:
            return self._as_number(key, self.text(key))
        except Refusal:
            if self._running:
                raise
            return None

    def text(self, key: str) -> str:
        return str(self._value(key) or "").strip()

    def switch(self, key: str) -> bool:
        return bool(self._value(key))

    def choice(self, key: str) -> Any:
        value = self._value(key)
        return self.choices(key)[0][1] if value is None else value

    def do(self, label: str, action: Action[Any], control: QWidget | None = None) -> bool:
        attempt = _Attempt(label, action, dict(self._values), self._opponent)
        return self._bind.desk.run(self._request(attempt), control)

    # For the sheet

    def declare(self, fields: Iterable[Field]) -> None:
        self._fields = {each.key: each for each in fields}

    def choices(self, key: str) -> list[tuple[str, Any]]:
        offered = self._fields[key].choices
        return list(offered() if callable(offered) else offered)

    def set_value(self, key: str, value: Any) -> None:
        self._values[key] = value
        self._show_chances()

    def set_opponent(self, unfolded: bool) -> None:
        self._opponent = unfolded
        identity = self._bind.doc.id
        others = [each for each in preferences.read(_UNFOLDED).split() if each != identity]
        remembered = [identity, *others] if unfolded else others
        preferences.write(_UNFOLDED, " ".join(remembered[:_MOST_REMEMBERED]))
        self._show_chances()

    def awaited(self) -> set[str]:
        """The keys that the last roll can still be told."""
        last = self._finished
        if not last or not last.request or not self._bind.desk.can_run_again(last.request):
            return set()
        return {key for key in last.read if key in self._fields and self._fields[key].after}

    def lacks(self, key: str) -> bool:
        """Whether the last roll still waits for this."""
        return key in self.awaited() and self._finished is not None and key not in self._finished.values

    def tell_last_roll(self, control: QWidget) -> None:
        """Runs it again, with the same dice and what has been filled in since."""
        news = {key: self._values[key] for key in self.awaited() if self._values.get(key) not in (None, "")}
        if not news or not (last := self._finished):
            if not self._do_alone(control) and any(self._values.values()):
                self._bind.desk.told.emit(tr("That counts for your next roll."), "muted")
            return
        attempt = _Attempt(last.label, last.action, last.values | news, last.opponent)
        try:
            self._bind.desk.run_again(self._request(attempt))
        except Refusal as refusal:
            show_reason(control, str(refusal))

    def _do_alone(self, control: QWidget) -> bool:
        """Not if more has been typed, since that describes a roll which is still to come."""
        typed = [self._fields[key] for key, value in self._values.items() if isinstance(value, str) and value.strip()]
        typed = [each for each in typed if not each.choices]
        if len(typed) != 1 or not (only := typed[0]).alone or not self.text(only.key).isdecimal():
            return False
        try:
            amount = self._as_number(only.key, self.text(only.key))
        except Refusal as refusal:
            show_reason(control, str(refusal))
            return True
        if amount and self.do(f"{only.label} {amount}", only.alone(amount), control):
            del self._values[only.key]
            self.used.emit({only.key})
        return bool(amount)

    def _show_chances(self) -> None:
        """Unlike `Binder.refresh`, it leaves the last roll's offers standing, since that roll has its own values."""
        self._bind.update(self._bind.desk.session.scene())

    def _value(self, key: str) -> Any:
        if not self._running:
            return self._values.get(key)
        self._running.read.add(key)
        return self._running.values.get(key)

    def _as_number(self, key: str, text: str) -> int | None:
        if not text:
            return None
        declared = self._fields[key]
        digits = re.sub("[−–]", "-", "".join(text.split()))
        if re.fullmatch("[-+]?[0-9]{1,9}", digits) and declared.low <= int(digits) <= declared.high:
            return int(digits)
        raise Refusal(
            tr(
                "{field} must be a whole number from {low} to {high}, not '{text}'.",
                field=declared.label,
                low=numeral(declared.low),
                high=numeral(declared.high),
                text=text,
            )
        )

    def _request(self, attempt: _Attempt) -> Request:
        def action(character: Any, scene: Scene) -> Any:
            self._running = attempt
            try:
                return attempt.action(character, scene)
            finally:
                self._running = None

        attempt.request = self._bind.request(attempt.label, action)
        self._started = attempt
        return attempt.request

    def _note_finished(self, request: Request) -> None:
        if not (attempt := self._started) or request is not attempt.request:
            return
        self._started = None
        self._finished = attempt
        spent = {key for key in attempt.read if key in self._values and self._values[key] == attempt.values.get(key)}
        for key in spent:
            del self._values[key]
        self.used.emit(spent)
        if spent:
            self._show_chances()
