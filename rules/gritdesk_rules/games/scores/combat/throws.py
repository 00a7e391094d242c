"""A roll of one score's die, whoever makes it: how it is read, and its exact chances."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import product
from math import prod
from operator import attrgetter
from typing import NamedTuple

from gritdesk_rules.dice.odds import chance_that, mapped
from gritdesk_rules.games.scores.targets import INITIATE
from gritdesk_rules.text.language import tr
from gritdesk_rules.text.words import signed


class Result(NamedTuple):
    total: int
    sound: bool  # False for a natural 1


@dataclass(frozen=True)
class Throw:
    name: str
    die: int
    terms: tuple[tuple[str, int], ...] = ()
    edge: int = 0  # 1 for advantage, -1 for disadvantage
    why_edge: str = ""
    boosts: tuple[int, int] = (0, 0)  # of the first die, and of the second if there is one
    given: int | None = None  # a total that was rolled away from the app
    key: str = "rival"  # as `Scene.roll` takes it
    belongs_to: tuple[str, ...] = ()  # the targets whose effects reach it
    check: str = ""

    @property
    def cost(self) -> int:
        return sum(self.boosts) if self.edge else self.boosts[0]

    @property
    def text(self) -> str:
        terms = "".join(f" {signed(amount)} {name}" for name, amount in self.terms if amount)
        edge = {1: f", {tr('advantage')}", -1: f", {tr('disadvantage')}", 0: ""}[self.edge]
        why = f" ({self.why_edge})" if self.why_edge else ""
        return f"d{self.die}{terms}{edge}{why}"

    def results(self, faces: Sequence[int]) -> list[Result]:
        flat = sum(amount for _, amount in self.terms)
        return [Result(face + flat + boost, face != 1) for face, boost in zip(faces, self.boosts, strict=False)]

    def counting(self, faces: Sequence[int]) -> Result:
        """A natural 1 is worse than any other total, except on initiative, which cannot fail."""
        rank = attrgetter("total", "sound") if self.check == INITIATE else attrgetter("sound", "total")
        return (min if self.edge < 0 else max)(self.results(faces), key=rank)


def _bare(throw: Throw) -> Throw:
    """Only what decides its chances, so that they are worked out once for all throws like it."""
    flat = sum(amount for _, amount in throw.terms)
    return Throw("", throw.die, (("", flat),), throw.edge, boosts=throw.boosts, given=throw.given)


def chances(throw: Throw) -> dict[Result, float]:
    return _chances(_bare(throw))


@lru_cache(maxsize=1024)
def _chances(throw: Throw) -> dict[Result, float]:
    if throw.given is not None:
        return {Result(throw.given, throw.given != 1): 1.0}
    count = 2 if throw.edge else 1
    return mapped(dict.fromkeys(product(range(1, throw.die + 1), repeat=count), throw.die**-count), throw.counting)


def meets(result: Result, need: int) -> bool:
    return result.sound and result.total >= need


def initiator_wins(initiator: Result, other: Result) -> bool:
    return initiator.sound and (not other.sound or initiator.total >= other.total)


def beats(own: Result, other: Result, index: int, initiating: bool) -> bool:
    """In a contest that someone else began, the first rival is taken to be the one who began it."""
    if initiating:
        return initiator_wins(own, other)
    return not initiator_wins(other, own) and (index == 0 or own.sound)


def chance_to_meet(throw: Throw, need: int) -> float:
    return chance_that(chances(throw), lambda result: meets(result, need))


def chance_to_beat(throw: Throw, rivals: Sequence[Throw], initiating: bool = True) -> float:
    theirs = [chances(rival) for rival in rivals]
    return sum(
        chance
        * prod(
            sum(p for other, p in each.items() if beats(own, other, at, initiating)) for at, each in enumerate(theirs)
        )
        for own, chance in chances(throw).items()
    )


def chance_to_hit(swing: Throw, dodge: Throw, tries: int) -> float:
    """The one swing must beat each of so many tries at dodging."""
    return _chance_to_hit(_bare(swing), _bare(dodge), tries)


@lru_cache(maxsize=1024)
def _chance_to_hit(swing: Throw, dodge: Throw, tries: int) -> float:
    dodges = _chances(dodge)
    return sum(
        chance * sum(p for other, p in dodges.items() if initiator_wins(own, other)) ** tries
        for own, chance in _chances(swing).items()
    )
