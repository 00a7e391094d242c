"""Exact distributions, and how a game offers them to the command line and to charts."""

from collections import defaultdict
from collections.abc import Callable, Hashable, Mapping
from dataclasses import dataclass
from typing import Any, TypeVar

from gritdesk_rules.actions.log import Tone
from gritdesk_rules.sheet.blocks import Hue

T = TypeVar("T", bound=Hashable)
U = TypeVar("U", bound=Hashable)
R = TypeVar("R", bound=Hashable)


def die(sides: int) -> dict[int, float]:
    return dict.fromkeys(range(1, sides + 1), 1 / sides)


def mapped(chances: Mapping[T, float], rule: Callable[[T], R]) -> dict[R, float]:
    """The chance of each result of a rule function. Play calls the same function on what was rolled."""
    results: dict[R, float] = defaultdict(float)
    for value, chance in chances.items():
        results[rule(value)] += chance
    return dict(results)


def combined(first: Mapping[T, float], second: Mapping[U, float], rule: Callable[[T, U], R]) -> dict[R, float]:
    results: dict[R, float] = defaultdict(float)
    for one, one_chance in first.items():
        for other, other_chance in second.items():
            results[rule(one, other)] += one_chance * other_chance
    return dict(results)


def chance_that(chances: Mapping[T, float], holds: Callable[[T], bool]) -> float:
    return min(1.0, float(sum(chance for value, chance in chances.items() if holds(value))))


@dataclass(frozen=True)
class Chance:
    """One slice of an odds bar."""

    label: str
    probability: float
    tone: Tone | Hue = "plain"
    detail: str = ""


@dataclass(frozen=True)
class Flag:
    """An option of `gritdesk odds GAME`. Left out, a switch is False and any other its `default`."""

    name: str
    help: str
    read: Callable[[str], object] | None = None  # None for a switch; raises ValueError or Refusal
    required: bool = False
    default: object = None


@dataclass(frozen=True)
class OddsCommand:
    flags: tuple[Flag, ...]
    outcomes: Callable[[Mapping[str, Any]], dict[str, float]]  # gets the flags by name


def whole(low: int, high: int) -> Callable[[str], int]:
    def read(text: str) -> int:
        digits = text.strip().replace("−", "-")
        if len(digits) > 12 or not digits.lstrip("+-").isdecimal() or not low <= int(digits) <= high:
            raise ValueError(f"'{text}' is not a whole number from {low:,} to {high:,}")
        return int(digits)

    return read
