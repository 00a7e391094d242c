"""The tabs of a character or party."""

from enum import StrEnum


class Tab(StrEnum):
    """The preferences store the values."""

    BUILD = "Build"
    PLAY = "Play"
    PARTY = "Party"
    PREPARE = "Prepare"
    ENCOUNTER = "Encounter"
    ODDS = "Odds"
    JOURNAL = "Journal"
    RULES = "Rules"
    PRINT = "Print"


FURTHER_AWAY = (Tab.ODDS, Tab.RULES)  # in a menu beside the others
