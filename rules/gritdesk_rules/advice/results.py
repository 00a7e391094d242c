"""How well builds do, and which differences between them are more than chance."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import sqrt

from gritdesk_rules.text.words import percent

_Z = 1.96  # 95% confidence
_ROUNDING = 1e-9


@dataclass(frozen=True)
class Result:
    chance: float
    fights: int = 0  # 0 where the chance is exact
    successes: int = 0  # a bit for each fight. Fights with the same number had the same seed.

    def is_clearly_above(self, other: "Result") -> bool:
        """By McNemar's test, which counts only the fights that the two ended differently."""
        if not self.fights:
            return self.chance > other.chance + _ROUNDING
        only_mine = (self.successes & ~other.successes).bit_count()
        only_theirs = (other.successes & ~self.successes).bit_count()
        return only_mine - only_theirs - 1 > _Z * sqrt(only_mine + only_theirs)

    def differs_from(self, other: "Result") -> bool:
        return self.is_clearly_above(other) or other.is_clearly_above(self)

    @property
    def text(self) -> str:
        """An estimate has no decimals, and is never certain."""
        if not self.fights:
            return percent(self.chance)
        whole = round(100 * self.chance)
        return "<1%" if whole < 1 else ">99%" if whole > 99 else f"{whole}%"


def ranks(results: Sequence[Result]) -> list[int]:
    """From 1. A result has a better rank than another only if it is clearly above it."""
    order = sorted(range(len(results)), key=lambda place: -results[place].chance)
    found = [0] * len(results)
    rank = 1
    for position, place in enumerate(order):
        above = order[:position]
        below = order[position:]
        if above and all(results[high].is_clearly_above(results[low]) for high in reversed(above) for low in below):
            rank += 1
        found[place] = rank
    return found
