"""What an action reports: the lines of the roll log."""

from enum import StrEnum, auto
from typing import Literal

from gritdesk_rules.model.base import Frozen

Tone = Literal["plain", "good", "bad", "warn", "muted"]


class Event(StrEnum):
    """What an entry means to the journal, whatever language it was written in."""

    NONE = ""
    NOTE = auto()
    NIGHT_STARTS = auto()
    FIGHT = auto()
    FALL = auto()
    LEVEL = auto()
    ITEM = auto()
    DEATH = auto()
    REPLACEMENT = auto()
    POISON = auto()
    SPLIT = auto()
    TITLE = auto()  # of the game night


# For the recap, in its order, and not shown among the rolls.
MILESTONES = (
    Event.FIGHT,
    Event.SPLIT,
    Event.POISON,
    Event.FALL,
    Event.DEATH,
    Event.REPLACEMENT,
    Event.LEVEL,
    Event.ITEM,
)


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
    private: bool = False  # for the GM only, so left out of an exported log

    @property
    def is_result(self) -> bool:
        """The other lines are working."""
        return self.tone in ("good", "bad", "warn")


class LogEntry(Frozen):
    title: str
    lines: tuple[Line, ...] = ()
    event: Event = Event.NONE
    about: str = ""  # the id of the document that a milestone is about
    headline: str = ""  # the result in a few words, which the sheet shows large
    tone: Tone = "plain"  # of the headline
