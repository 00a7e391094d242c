"""The one list of what may be in a file, a sheet or a log that other people get.

Whatever is not listed as shared stays behind. The private lists change nothing at run time: they record that somebody
decided, and a test fails for a field or an addon that is in neither. The library's archives and backups, and the
printed page of a prepared encounter, are the GM's own and have everything.
"""

from dataclasses import dataclass

from gritdesk_rules.actions.log import Line, LogEntry
from gritdesk_rules.model.base import Frozen
from gritdesk_rules.model.documents import Character, Pack, Party


@dataclass(frozen=True)
class Access:
    shared: frozenset[str]
    private: frozenset[str]


def _access(shared: str, private: str = "") -> Access:
    return Access(frozenset(shared.split()), frozenset(private.split()))


# `addons` is shared only as far as ADDONS says.
_OF_ANY_DOCUMENT = "id name portrait framing binned house_rules carried_rules addons"

# The fields that a game adds to its character are what the player plays with, so they are shared.
FIELDS: dict[type[Frozen], Access] = {
    Character: _access(
        shared=f"""{_OF_ANY_DOCUMENT} notes game level retired arrangement level_plan waived
            player pronouns appearance background goals bonds details
            inventory abilities conditions kit money currency trackers""",
        private="gm_notes",
    ),
    Party: _access(shared=f"{_OF_ANY_DOCUMENT} shared_notes members round", private="notes gm_notes"),
    Pack: _access(shared=f"{_OF_ANY_DOCUMENT} notes enabled order content", private="gm_notes"),
    LogEntry: _access(shared="title headline tone lines event about"),
    Line: _access(shared="text faces tone private"),
}

# By `Addon.key`. Every game's running encounter is private, since it holds the opponents' numbers.
# `packs.py` adds back the former names that have been shared before.
ADDONS = _access(
    shared="horror.track horror.grit party.stash packs",
    private="party.night campaign.plans campaign.dice renames shared_names exports",
)
