"""A roll of one score's die, whoever makes it: how it is read, and its exact chances."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property, lru_cache
from itertools import product
from math import prod
from operator import attrgetter
from typing import NamedTuple

from gritdesk_rules.dice.expression import Expression, read_expression, total_chances
from gritdesk_rules.dice.odds import chance_that, mapped
from gritdesk_rules.games.scores.targets import INITIATE
from gritdesk_rules.text.language import tr
from gritdesk_rules.text.words import numeral, signed

BonusDice = tuple[tuple[str, str], ...]  # each with its source, as `InForce.roll_dice` gives them
_BY_TOTAL = attrgetter("total", "sound")
_ONES_LOWEST = attrgetter("sound", "total")


def sum_of(dice: BonusDice) -> Expression | None:
    terms = [term for _, written in dice for term in read_expression(written).dice]
    return Expression(tuple(terms)) if terms else None


class Result(NamedTuple):
    total: int
    sound: bool  # False for a natural 1


class Shape(NamedTuple):
    """All that decides a throw's chances, so that they are worked out once for all throws like it."""

    die: int
    flat: int
    edge: int
    boosts: tuple[int, int]
    given: int | None
    extra: Expression | None
    can_fail: bool

    def results(self, faces: Sequence[int]) -> list[Result]:
        return [Result(face + self.flat + boost, face != 1) for face, boost in zip(faces, self.boosts, strict=False)]

    def counting(self, faces: Sequence[int]) -> Result:
        """Before any bonus dice. A natural 1 is worse than any other total, except on a roll that cannot fail."""
        return (min if self.edge < 0 else max)(self.results(faces), key=_ONES_LOWEST if self.can_fail else _BY_TOTAL)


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
    bonus_dice: BonusDice = ()

    @cached_property
    def cost(self) -> int:
        return sum(self.boosts) if self.edge else self.boosts[0]

    @cached_property
    def shape(self) -> Shape:
        flat = sum(amount for _, amount in self.terms)
        return Shape(
            self.die, flat, self.edge, self.boosts, self.given, sum_of(self.bonus_dice), self.check != INITIATE
        )

    @cached_property
    def by_face(self) -> list[Result]:
        """What each face of one die comes to, before any bonus dice. The first is for a 1."""
        return [self.shape.results([face])[0] for face in range(1, self.die + 1)]

    @cached_property
    def _boosted(self) -> dict[int, list["Throw"]]:
        return {}

    def at_each_boost(self, step: int) -> list["Throw"]:
        """Unboosted, and then with one to three steps on each of its dice."""
        if step not in self._boosted:
            self._boosted[step] = [replace(self, boosts=(times * step, times * step)) for times in range(4)]
        return self._boosted[step]

    @property
    def short_text(self) -> str:
        """As on a sheet: d8+1."""
        flat = signed(self.shape.flat) if self.shape.flat else ""
        return f"d{self.die}{''.join(dice for _, dice in self.bonus_dice).replace('-', '−')}{flat}"

    @property
    def edge_text(self) -> str:
        return {1: tr("advantage"), -1: tr("disadvantage"), 0: ""}[self.edge]

    @property
    def brief_text(self) -> str:
        """Without the sources: d8+1, advantage."""
        return ", ".join(filter(None, (self.short_text, self.edge_text)))

    @property
    def text(self) -> str:
        if self.given is not None:
            return numeral(self.given)
        terms = "".join(f" {signed(amount)} {name}" for name, amount in self.terms if amount)
        dice = "".join(f" {dice.replace('-', '−')} {name}" for name, dice in self.bonus_dice)
        edge = f", {self.edge_text}" if self.edge else ""
        why = f" ({self.why_edge})" if self.why_edge else ""
        return f"d{self.die}{terms}{dice}{edge}{why}"


def chances(throw: Throw) -> dict[Result, float]:
    return _chances(throw.shape)


@lru_cache(maxsize=1024)
def _chances(shape: Shape) -> dict[Result, float]:
    if shape.given is not None:
        return {Result(shape.given, shape.given != 1): 1.0}
    count = 2 if shape.edge else 1
    own = mapped(dict.fromkeys(product(range(1, shape.die + 1), repeat=count), shape.die**-count), shape.counting)
    if not shape.extra:
        return own
    extra = total_chances(shape.extra) or {round(shape.extra.average): 1.0}
    summed: dict[Result, float] = defaultdict(float)
    for (result, chance), (added, its_chance) in product(own.items(), extra.items()):
        summed[Result(result.total + added, result.sound)] += chance * its_chance
    return dict(summed)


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
    return _chance_to_meet(throw.shape, need)


@lru_cache(maxsize=1024)
def _chance_to_meet(shape: Shape, need: int) -> float:
    return chance_that(_chances(shape), lambda result: meets(result, need))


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
    return _chance_to_hit(swing.shape, dodge.shape, tries)


@lru_cache(maxsize=4096)
def _chance_to_hit(swing: Shape, dodge: Shape, tries: int) -> float:
    dodges = _chances(dodge)
    return sum(
        chance * sum(p for other, p in dodges.items() if initiator_wins(own, other)) ** tries
        for own, chance in _chances(swing).items()
    )
