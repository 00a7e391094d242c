"""Where each value of a document comes from, so that two copies can tell which of them changed it.

A document is a set of cells: one for a field, one for a row, and one for each field of a row. A cell's history is a
list of stamps, oldest first, one for each value that it had when a file was sent or received. If one copy's history
holds the other's last stamp, it is the newer. If neither does, both have changed the cell. Neither library needs to
have had the common ancestor, so files may travel between any number of libraries in any order.

A stamp is a checksum of the value. A change adds a checksum of the stamp before and of the occasion, so that a value
which comes back, or which two players reach separately, is a change of its own. A cell that is empty and always was has
no history, which is also how a file leaves one out.
"""

import json
import re
from base64 import urlsafe_b64encode
from collections.abc import Collection, Mapping
from dataclasses import dataclass
from enum import Enum, auto
from hashlib import blake2s
from itertools import takewhile

Cells = Mapping[str, str]  # the checksum of each value that is not empty, by the checksum of its place
Stamps = tuple[str, ...]

_LENGTH = 6  # of a checksum, in base 64
_LINK_LENGTH = 4
_EMPTY = "-" * _LENGTH
PRIVATE = "."  # begins the key of a cell that other people do not get
_STAND_IN = "~"  # ends the stamp of a value that a file shows in place of the true one, such as full health
_UPHELD = "!"  # ends the stamp of a value that was kept against the one before it
_ENCODER = json.JSONEncoder(sort_keys=True, separators=(",", ":"))
_STAMP = rf"[\w-]{{{_LENGTH}}}(?:[\w-]{{{_LINK_LENGTH}}})?[~!]?"
_WRITTEN = re.compile(rf"(\.?[\w-]{{{_LENGTH}}}):({_STAMP}(?:,{_STAMP})*)", re.ASCII)


def checksum(value: object) -> str:
    """Part of the file format: stamps in files are compared with these."""
    text = _ENCODER.encode(value)
    return urlsafe_b64encode(blake2s(text.encode(), digest_size=6).digest()).decode()[:_LENGTH]


class Verdict(Enum):
    """On a cell whose values differ between the library and a file."""

    LEFT_OUT = auto()  # the file says nothing about it
    OLDER = auto()  # only the library changed it
    NEWER = auto()  # only the file changed it
    CLASH = auto()  # both did
    DECLINED = auto()  # the library was offered this value before, and kept its own
    UNDATED = auto()  # the file has no origin, so either may be the newer


@dataclass(frozen=True)
class History:
    stamps: Mapping[str, Stamps]

    @classmethod
    def beginning_with(cls, cells: Cells) -> "History":
        return cls({key: (value,) for key, value in cells.items()})

    @classmethod
    def parse(cls, text: object) -> "History | None":
        """None if it is not as `written` gives it."""
        if not isinstance(text, str):
            return None
        found = [each for each in map(_WRITTEN.fullmatch, text.split()) if each]
        if not found or len(found) < len(text.split()):
            return None
        return cls({each[1]: tuple(each[2].split(",")) for each in found})

    def written(self) -> str:
        return " ".join(f"{key}:{','.join(stamps)}" for key, stamps in sorted(self.stamps.items()))

    def of(self, key: str) -> Stamps:
        return self.stamps.get(key, ())

    def advanced(self, cells: Cells, occasion: object = "", only: Collection[str] | None = None) -> "History":
        """With a new stamp for each cell whose value has changed since its last."""
        stamps = dict(self.stamps)
        for key in {*stamps, *cells} if only is None else only:
            value = cells.get(key, _EMPTY)
            if value != _last_value(self.of(key)):
                stamps[key] = (*self.of(key), _next_stamp(self.of(key), value, occasion))
        return History(stamps)

    def without(self, keys: Collection[str]) -> "History":
        return History({key: own for key, own in self.stamps.items() if key not in keys})

    def for_file(self, shown: Cells, depth: int) -> "History":
        """For a file that has the `shown` values, which may be emptied or freshened, with `depth` stamps a cell."""
        stamps = {}
        for key in {*self.stamps, *shown}:
            own = self.of(key)[-depth:]
            value = shown.get(key, _EMPTY)
            if value == _last_value(own):
                stamps[key] = own
            elif value != _EMPTY:
                stamps[key] = (*own, value + _STAND_IN)
        return History(stamps)

    def for_players(self) -> "History":
        """Not even the checksum of a secret that has since been deleted."""
        return self.without({key for key in self.stamps if key.startswith(PRIVATE)})

    def of_changes(self) -> "History":
        """Without the cells that have never changed, whose stamps follow from their values."""
        return History({key: own for key, own in self.stamps.items() if len(own) > 1 or len(own[0]) > _LENGTH})

    def has_seen(self, other: "History", key: str) -> bool:
        """Whether the other's present value is in this history. Two libraries may have reached it separately."""
        theirs = other.of(key)
        present = takewhile(lambda each: each.startswith(_last_value(theirs)), reversed(theirs))
        # A first stamp is only the value, so it matches any stamp of that value.
        return any(own.startswith(stamp) for stamp in present for own in self.of(key))

    def agrees_by_chance(self, file: "History", key: str) -> bool:
        """Whether both have the same value, which the file reached by a change that this history lacks."""
        ours = self.of(key)
        theirs = file.of(key)
        if not ours or _says_nothing(theirs) or _last_value(ours) != _last_value(theirs):
            return False
        return theirs[-1] not in ours and ours[-1] not in theirs

    def verdict(self, file: "History", key: str) -> Verdict:
        ours = self.of(key)
        theirs = file.of(key)
        if _says_nothing(theirs):
            return Verdict.LEFT_OUT
        if not ours:
            return Verdict.NEWER
        if _says_nothing(ours):
            return Verdict.OLDER if theirs[-1] in ours[:-2] else Verdict.NEWER
        is_older = self.has_seen(file, key)
        is_newer = file.has_seen(self, key)
        if is_older == is_newer:
            return Verdict.CLASH
        if is_newer:
            return Verdict.NEWER
        return Verdict.DECLINED if ours[-1].endswith(_UPHELD) and ours[-2:-1] == theirs[-1:] else Verdict.OLDER

    def joined(self, file: "History", result: Cells, declined: Collection[str]) -> "History":
        """After an import that gave the `result`.

        Our value of a `declined` cell now counts as the newer. Any other that was not taken will be offered again.
        """
        stamps = dict(self.stamps)
        for key, theirs in file.stamps.items():
            if _says_nothing(theirs):
                continue
            ours = self.of(key)
            value = result.get(key, _EMPTY)
            verdict = self.verdict(file, key)
            if verdict in (Verdict.OLDER, Verdict.DECLINED):
                stamps[key] = _after(theirs, ours)
            elif value == _last_value(theirs) == _last_value(ours) and verdict == Verdict.CLASH:
                stamps[key] = _after(_after(ours, theirs), (ours[-1], theirs[-1]))
            elif value == _last_value(theirs):
                stamps[key] = _after(ours, theirs)
            elif key in declined:
                both = _after(ours, theirs)
                stamps[key] = (*both, _next_stamp(both, value, ours) + _UPHELD)
        return History(stamps)


def _says_nothing(stamps: Stamps) -> bool:
    return not stamps or stamps[-1].endswith(_STAND_IN)


def _last_value(stamps: Stamps) -> str:
    return stamps[-1][:_LENGTH] if stamps else _EMPTY


def _next_stamp(stamps: Stamps, value: str, occasion: object) -> str:
    return value + checksum([stamps[-1:], occasion])[:_LINK_LENGTH]


def _after(earlier: Stamps, later: Stamps) -> Stamps:
    known = set(later)
    return (*(each for each in earlier if each not in known and not each.endswith(_STAND_IN)), *later)


def changed_cells(before: Cells, after: Cells) -> set[str]:
    return {key for key in {*before, *after} if before.get(key) != after.get(key)}
