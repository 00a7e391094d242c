"""What an action reports: the lines of the roll log."""

from typing import Literal

from gritdesk_rules.core.model import Frozen

Tone = Literal["plain", "good", "bad", "warn", "muted"]


class Face(Frozen):
    """A rolled die, with a word or sign for what it did."""

    sides: int
    value: int
    mark: str = ""
    tone: Tone = "plain"


class Line(Frozen):
    text: str
    faces: tuple[Face, ...] = ()
    tone: Tone = "plain"

    @property
    def is_result(self) -> bool:
        """The other lines are working."""
        return self.tone in ("good", "bad", "warn")


class Entry(Frozen):
    title: str
    lines: tuple[Line, ...] = ()

    def results_only(self) -> "Entry":
        """Without the dice and the working, which would give an opponent's numbers away."""
        return self.but(lines=tuple(line.but(faces=()) for line in self.lines if line.is_result))
