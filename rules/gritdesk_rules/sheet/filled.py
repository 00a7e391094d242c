"""A field of a sheet that has been filled in."""

from collections.abc import Mapping
from dataclasses import dataclass

TICKED = "Yes"


@dataclass(frozen=True)
class Field:
    label: str  # its tooltip
    was: str  # as exported. A box is TICKED or empty, and a choice is its option.
    now: str
    is_marked: bool
    is_tick: bool = False


Fields = Mapping[str, Field]
