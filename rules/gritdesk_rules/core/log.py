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
    tone: Tone = "plain"  # good, bad and warn lines are results; the others are working


class Entry(Frozen):
    title: str
    lines: tuple[Line, ...] = ()
