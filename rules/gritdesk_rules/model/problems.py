"""What is still to choose, or breaks a rule."""

from dataclasses import dataclass
from enum import StrEnum
from typing import Literal


class Step(StrEnum):
    """The steps of the builder, in order."""

    WHO = "who"
    NUMBERS = "numbers"
    ABILITIES = "abilities"
    GEAR = "gear"
    STORY = "story"
    REVIEW = "review"


@dataclass(frozen=True)
class Problem:
    key: str  # stable, because a waiver stores it
    text: str
    kind: Literal["illegal", "unfinished", "optional"]
    waived: bool = False
    step: Step = Step.WHO  # where it is mended

    @property
    def counts(self) -> bool:
        """Whether it keeps the character from being legal."""
        return self.kind != "optional" and not self.waived
