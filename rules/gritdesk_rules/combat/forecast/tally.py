"""The count of a forecast's fights, and the estimates that follow from it."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from enum import StrEnum
from itertools import zip_longest
from math import sqrt

from gritdesk_rules.combat.forecast.fight import Cost

_Z = 1.96  # 95% confidence


class Result(StrEnum):
    WIN = "win"
    LOSS = "loss"
    STALEMATE = "stalemate"


@dataclass(frozen=True)
class Tally:
    fights: int = 0
    wins: int = 0
    losses: int = 0
    rounds: int = 0
    costly: int = 0  # fights in which anyone went down
    falls: tuple[int, ...] = ()  # by member
    spent: Mapping[Cost, int] = field(default_factory=dict)

    @classmethod
    def of_one(
        cls, result: Result, rounds: int, fell: Sequence[bool], spent: Mapping[Cost, int] | None = None
    ) -> "Tally":
        won = result is Result.WIN
        lost = result is Result.LOSS
        return cls(1, int(won), int(lost), rounds, int(any(fell)), tuple(map(int, fell)), spent or {})

    def __add__(self, other: "Tally") -> "Tally":
        return Tally(
            self.fights + other.fights,
            self.wins + other.wins,
            self.losses + other.losses,
            self.rounds + other.rounds,
            self.costly + other.costly,
            tuple(map(sum, zip_longest(self.falls, other.falls, fillvalue=0))),
            {cost: self.spent.get(cost, 0) + other.spent.get(cost, 0) for cost in (*self.spent, *other.spent)},
        )

    @property
    def outcomes(self) -> dict[Result, float]:
        counts = (self.wins, self.losses, self.fights - self.wins - self.losses)
        return {result: count / self.fights for result, count in zip(Result, counts, strict=True)}

    @property
    def down(self) -> list[float]:
        return [each / self.fights for each in self.falls]

    @property
    def costs(self) -> dict[Cost, float]:
        """What one fight costs the whole party, on average."""
        return {cost: amount / self.fights for cost, amount in self.spent.items()}

    @property
    def anyone_down(self) -> float:
        return self.costly / self.fights

    @property
    def mean_rounds(self) -> float:
        return self.rounds / self.fights

    def interval(self, chance: float) -> tuple[float, float]:
        """Wilson's, which has some width even if every fight went one way."""
        weight = self.fights + _Z**2
        middle = (chance * self.fights + _Z**2 / 2) / weight
        half = _Z * sqrt(chance * (1 - chance) * self.fights + _Z**2 / 4) / weight
        return middle - half, middle + half

    @property
    def margin(self) -> float:
        """Half the width of its widest interval."""
        return max(high - low for low, high in map(self.interval, (*self.outcomes.values(), *self.down))) / 2
