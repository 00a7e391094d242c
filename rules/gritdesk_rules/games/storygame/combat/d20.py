"""The one roll of the game: how it is read, and its chances."""

from abc import ABC, abstractmethod
from collections.abc import Mapping
from dataclasses import dataclass
from enum import StrEnum
from functools import lru_cache
from typing import Any, ClassVar

from gritdesk_rules.actions.log import Tone
from gritdesk_rules.dice.expression import total_chances
from gritdesk_rules.dice.odds import Chance, Flag, OddsCommand, combined, die, whole
from gritdesk_rules.games.storygame.roll_stats import BonusDice, Term
from gritdesk_rules.model.errors import Refusal
from gritdesk_rules.text.language import tr


class Outcome(StrEnum):
    """The values are the keys of `gritdesk odds`."""

    CRITICAL_SUCCESS = "critical success"
    SUCCESS = "success"
    FAILURE = "failure"
    CRITICAL_FAILURE = "critical failure"
    OPEN = "open"  # the GM has not said what the roll must reach


SUCCESSES = (Outcome.SUCCESS, Outcome.CRITICAL_SUCCESS)
FAILURES = (Outcome.FAILURE, Outcome.CRITICAL_FAILURE)
NAMES = {
    Outcome.CRITICAL_SUCCESS: tr("Critical success"),
    Outcome.SUCCESS: tr("Success"),
    Outcome.FAILURE: tr("Failure"),
    Outcome.CRITICAL_FAILURE: tr("Critical failure"),
}
TONES: dict[Outcome, Tone] = {
    Outcome.CRITICAL_SUCCESS: "plain",
    Outcome.SUCCESS: "good",
    Outcome.FAILURE: "warn",
    Outcome.CRITICAL_FAILURE: "bad",
    Outcome.OPEN: "plain",
}


@dataclass(slots=True)
class Test(ABC):
    possible: ClassVar[tuple[Outcome, ...]]

    value: int  # the sum of the terms
    terms: tuple[Term, ...] = ()
    dice: BonusDice = ()
    certain: bool = False  # during a Flare

    @abstractmethod
    def outcome(self, face: int, extra: int = 0) -> Outcome:
        """`extra` is what the bonus dice gave."""

    def outcomes(self) -> dict[Outcome, float]:
        extras = {0: 1.0}
        for _, each in self.dice:
            extras = combined(extras, total_chances(each) or {0: 1.0}, int.__add__)
        rolled = {Outcome.SUCCESS: 1.0} if self.certain else combined(die(20), extras, self.outcome)
        return {**dict.fromkeys(self.possible, 0.0), **rolled}

    def chances(self) -> list[Chance]:
        return [Chance(NAMES[each], chance, TONES[each]) for each, chance in self.outcomes().items()]

    @property
    def chance(self) -> float:
        return sum(chance for each, chance in self.outcomes().items() if each in SUCCESSES)

    @abstractmethod
    def estimate(self) -> float:
        """Its chance with every bonus die at its mean, which is quick enough for a forecast's tactics."""

    def _mean_value(self) -> int:
        return self.value + round(sum(each.average for _, each in self.dice)) if self.dice else self.value


@dataclass(slots=True)
class RollOver(Test):
    """Attacks and defense: the d20 and the value must reach the rating."""

    possible = (Outcome.CRITICAL_SUCCESS, Outcome.SUCCESS, Outcome.FAILURE, Outcome.CRITICAL_FAILURE)

    rating: int | None = None
    is_attack: bool = False

    def outcome(self, face: int, extra: int = 0) -> Outcome:
        if face == 1:
            return Outcome.CRITICAL_FAILURE
        if face == 20:
            return Outcome.CRITICAL_SUCCESS
        if self.rating is None:
            return Outcome.OPEN
        return Outcome.SUCCESS if face + self.value + extra >= self.rating else Outcome.FAILURE

    def estimate(self) -> float:
        return 1.0 if self.certain else _chance_over(self._mean_value(), self.rating)


@dataclass(slots=True)
class RollUnder(Test):
    """Saves and checks: the d20 must stay at or under the value."""

    possible = (Outcome.SUCCESS, Outcome.FAILURE, Outcome.CRITICAL_FAILURE)

    def outcome(self, face: int, extra: int = 0) -> Outcome:
        if face == 20:
            return Outcome.CRITICAL_FAILURE
        return Outcome.SUCCESS if face <= self.value + extra else Outcome.FAILURE

    def estimate(self) -> float:
        return _chance_under(self._mean_value())


@lru_cache(maxsize=4096)
def _chance_over(value: int, rating: int | None) -> float:
    return RollOver(value, rating=rating).chance


@lru_cache(maxsize=256)
def _chance_under(value: int) -> float:
    return RollUnder(value).chance


def _command(flags: Mapping[str, Any]) -> dict[str, float]:
    given = [flags[name] is not None for name in ("defense", "need", "save")]
    if given not in ([True, True, False], [False, False, True]):
        raise Refusal(tr("give either --defense with --need, or --save"))
    test = RollUnder(flags["save"]) if given[2] else RollOver(flags["defense"], rating=flags["need"])
    return {each.value: chance for each, chance in test.outcomes().items()}


COMMAND = OddsCommand(
    (
        Flag("defense", tr("the Defense Bonus"), whole(-99, 99)),
        Flag("need", tr("the Attack Rating"), whole(-99, 99)),
        Flag("save", tr("the saving throw to roll at or under"), whole(-99, 99)),
    ),
    _command,
)
