"""Dice of which only the highest or lowest count, such as 4d6kh3."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from math import comb

MAX_KEPT_FROM = 100


@dataclass(frozen=True)
class KeepDrop:
    count: int
    sides: int
    keep: int
    highest: bool = True
    sign: int = 1

    def __str__(self) -> str:
        return f"{self.sign * self.count:+}d{self.sides}k{'h' if self.highest else 'l'}{self.keep}"

    def counting(self, faces: Sequence[int]) -> list[int]:
        """The places of the dice that are kept."""
        return sorted(range(len(faces)), key=faces.__getitem__, reverse=self.highest)[: self.keep]

    @property
    def average(self) -> float:
        """Of the highest dice, each face adds 1 for every kept die that reaches it. The lowest are their mirror."""
        total = 0.0
        for face in range(1, self.sides + 1):
            reach = (self.sides - face + 1) / self.sides
            total += sum(
                min(self.keep, many) * comb(self.count, many) * reach**many * (1 - reach) ** (self.count - many)
                for many in range(1, self.count + 1)
            )
        return self.sign * (total if self.highest else self.keep * (self.sides + 1) - total)

    @property
    def work(self) -> int:
        """About how many steps `ways` takes."""
        return (self.sides * self.keep) ** 2 * self.count // 8

    def ways(self) -> list[int]:
        """How many rolls give each total, from the lowest up."""
        totals = [0] * (self.keep * (self.sides - 1) + 1)
        # From the best face down: the ways in which so many dice are placed, with such a sum of those kept.
        placed_so_far = {(0, 0): 1}
        for face in reversed(range(self.sides)):
            following: dict[tuple[int, int], int] = defaultdict(int)
            for (placed, total), ways in placed_so_far.items():
                left = self.count - placed
                wanted = self.keep - placed
                for many in range(wanted):
                    following[placed + many, total + many * face] += ways * comb(left, many)
                rest = sum(comb(left, many) * face ** (left - many) for many in range(wanted, left + 1))
                totals[total + wanted * face] += ways * rest
            placed_so_far = following
        return totals if self.highest == (self.sign > 0) else totals[::-1]
