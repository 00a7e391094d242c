"""What is still to choose, or breaks a rule."""

from dataclasses import dataclass
from typing import Literal


@dataclass(frozen=True)
class Problem:
    key: str  # stable, because a waiver stores it
    text: str
    kind: Literal["illegal", "unfinished", "optional"]
    waived: bool = False

    @property
    def counts(self) -> bool:
        """Whether it keeps the character from being legal."""
        return self.kind != "optional" and not self.waived
