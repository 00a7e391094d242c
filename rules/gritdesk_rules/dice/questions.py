"""Where an action gets its dice and its answers.

An action never waits. When it needs what only a person can give, it stops with `NeedInput`; the caller
asks, and runs the action again from the start with one more answer. Actions are pure, so this is safe.
"""

import re
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from random import Random
from typing import Literal

from gritdesk_rules.model.errors import Refusal
from gritdesk_rules.text.language import tr, trn
from gritdesk_rules.text.words import numeral

MAX_DICE = 1000
NO_FACES = 0  # begins an answer whose second number is what the dice came to


@dataclass(frozen=True)
class Roll:
    """Answered with one face for each die. If it `accepts` a total or a net, also with `(NO_FACES, that number)`."""

    prompt: str
    count: int
    sides: int
    key: str = ""  # libraries of format 1 stored none
    accepts: Literal["", "total", "net"] = ""

    @property
    def results(self) -> range:
        """The totals or nets that may stand for its faces."""
        if self.accepts == "net":
            return range(-self.count, self.count + 1)
        return range(self.count, self.count * self.sides + 1) if self.accepts else range(0)

    def is_same_as(self, other: "Roll") -> bool:
        same = self.key == other.key if self.key and other.key else self.prompt == other.prompt
        return same and self.sides == other.sides

    def check(self, faces: tuple[int, ...]) -> None:
        if self.accepts and is_result(faces):
            self._check_result(faces[1])
            return
        self._check_faces(faces)

    def _check_result(self, result: int) -> None:
        if result not in self.results:
            text = tr(
                "{dice} gives {low} to {high}, not {result}.",
                dice=f"{self.count}d{self.sides}",
                low=numeral(self.results[0]),
                high=numeral(self.results[-1]),
                result=numeral(result),
            )
            raise Refusal(text)

    def _check_faces(self, faces: tuple[int, ...]) -> None:
        if len(faces) != self.count:
            raise Refusal(
                trn(
                    "This roll is {dice}, but you gave {count} die.",
                    "This roll is {dice}, but you gave {count} dice.",
                    len(faces),
                    dice=f"{self.count}d{self.sides}",
                )
            )
        for face in faces:
            if not 1 <= face <= self.sides:
                raise Refusal(tr("A d{sides} cannot show {face}.", sides=self.sides, face=face))

    def read(self, typed: str) -> tuple[int, ...]:
        """Faces as people type them: "2 4 5", "2, 4, 5", "[2+4+5]", or "245" on dice below d10. Or their result."""
        if (result := self._typed_result(typed)) is not None:
            self._check_result(result)
            return NO_FACES, result
        words = re.findall(r"[^\s,;+.\[\]()/]+", typed)
        if wrong := next((word for word in words if not re.fullmatch(r"\d{1,1000}", word)), None):
            raise Refusal(tr("'{text}' is not a face of a die. Type the numbers that you rolled.", text=wrong[:20]))
        if self.sides < 10 and self.count > 1:
            words = list("".join(words))
        faces = tuple(int(word[:20]) for word in words)
        self._check_faces(faces)
        return faces

    def _typed_result(self, typed: str) -> int | None:
        """One number is the result, unless it can only be faces. With one die, a net above 0 needs its sign."""
        found = re.fullmatch(r"(=?)([-+]?)([0-9]{1,7})", re.sub("[−–]", "-", typed.strip()))
        if not found or not self.accepts:
            return None
        equals, sign, digits = found.groups()
        number = int(sign + digits)
        if equals or sign or not number:
            return number
        if self.count == 1:
            return None
        spells_faces = self.sides < 10 and len(digits) == self.count
        return None if spells_faces and number not in self.results else number


def is_result(answer: tuple[int, ...]) -> bool:
    """Whether a roll was answered with its total or net, and no faces."""
    return len(answer) == 2 and answer[0] == NO_FACES


@dataclass(frozen=True)
class Choice:
    """Answered with the index of an option."""

    prompt: str
    options: tuple[str, ...]

    def check(self, answer: tuple[int, ...]) -> None:
        if len(answer) != 1 or not 0 <= answer[0] < len(self.options):
            raise Refusal(tr("That is not one of the options."))


class Offer(Choice):
    """A choice whose first option is to let the roll stand. The window takes that one, and shows the rest."""


@dataclass(frozen=True)
class Amount:
    """Answered with a whole number."""

    prompt: str
    low: int
    high: int
    suggested: int | None = None  # None for what only the GM knows, which must be typed

    def check(self, answer: tuple[int, ...]) -> None:
        if len(answer) != 1 or not self.low <= answer[0] <= self.high:
            raise Refusal(tr("Give a number from {low} to {high}.", low=self.low, high=self.high))


Question = Roll | Choice | Amount
Rolled = tuple[Roll, tuple[int, ...]]


class NeedInput(Exception):
    def __init__(self, question: Question) -> None:
        super().__init__(question.prompt)
        self.question = question


class Dice:
    """Gives the `answers` in order. After those it rolls with `random`, or asks if there is none.

    `kept` are the dice of an undone roll: a roll with the same key gets those faces again.
    """

    def __init__(
        self,
        answers: Iterable[int | Iterable[int]] = (),
        random: Random | None = None,
        kept: Iterable[Rolled] = (),
    ) -> None:
        self.answers = [(each,) if isinstance(each, int) else tuple(each) for each in answers]
        self.rolled: list[Rolled] = []
        self._random = random
        self._kept = list(kept)
        self.used = 0
        self.passes_offers = False  # take the first option of an offer without asking
        self.passed: dict[int, Offer] = {}  # by their place among the answers
        self.is_real: Callable[[Roll], bool] = lambda roll: False  # such a roll is asked for, even with `random`

    def answer(self, question: Question) -> tuple[int, ...]:
        kept = self._take_kept(question) if isinstance(question, Roll) else ()
        if self.used == len(self.answers):
            self.answers.append(self._roll(question, kept))
        answer = self.answers[self.used]
        question.check(answer)
        if isinstance(question, Offer) and answer == (0,):
            self.passed[self.used] = question
        self.used += 1
        if isinstance(question, Roll):
            self.rolled.append((question, answer))
        return answer

    def _take_kept(self, roll: Roll) -> tuple[int, ...]:
        for index, (earlier, faces) in enumerate(self._kept):
            if earlier.is_same_as(roll):
                del self._kept[index]
                if is_result(faces):
                    return faces if (earlier.count, earlier.accepts) == (roll.count, roll.accepts) else ()
                return faces[: roll.count]
        return ()

    def _roll(self, question: Question, kept: tuple[int, ...]) -> tuple[int, ...]:
        if isinstance(question, Roll):
            if len(kept) == question.count or is_result(kept):
                return kept
            if (random := self._random) and not self.is_real(question):
                return kept + tuple(random.randint(1, question.sides) for _ in range(question.count - len(kept)))
        if isinstance(question, Offer) and self.passes_offers:
            return (0,)
        raise NeedInput(question)
