"""What is stored of a character."""

from typing import Annotated, Literal

from pydantic import Field

from gritdesk_rules.content.choices import Chooser
from gritdesk_rules.dice.expression import DiceText
from gritdesk_rules.games.storygame import tables
from gritdesk_rules.games.storygame.content import (
    Ability,
    Armor,
    Calling,
    Gear,
    PlotDie,
    StorygameEntry,
    Talent,
    Weapon,
)
from gritdesk_rules.model.base import Frozen, Many, Name, spelled
from gritdesk_rules.text.language import term

Fate = Literal["", "flare", "unconscious", "dead"]
NUMBERS = (*tables.SAVES, tables.PLOT_ARMOR)
MAX_ENTRIES = 60  # of each kind


class Wound(Frozen):
    name: Name = term("Wound")
    duration: int = Field(default=1, ge=1, le=9999)


class Countdown(Frozen):
    """Until the end of the character's next turn. Where nobody ends turns, the end of the next round does it."""

    turns: int = Field(default=1, ge=1)
    rounds: int = Field(default=2, ge=1)


class Guard(Countdown):
    """A Patient Guard."""

    against: Name = ""  # nobody in particular, when it was won on the sheet


class SetAside(Frozen):
    """A talent that waits for its level to be reached again."""

    level: int = Field(ge=1, le=tables.MAX_LEVEL)
    talent: Talent


class StorygameCharacter(Chooser):
    level: int = Field(default=1, ge=1, le=tables.MAX_LEVEL)
    calling: Calling | None = None
    ability_scores: dict[Ability, Annotated[int, Field(ge=1, le=30)]] = Field(default_factory=dict)
    talents: Many[Talent] = Field(default=(), max_length=MAX_ENTRIES)
    set_aside: Many[SetAside] = ()
    armor: Armor = tables.UNARMORED
    shield: bool = False
    weapons: Many[Weapon] = Field(default=(), max_length=MAX_ENTRIES)
    gear: Many[Gear] = Field(default=(), max_length=MAX_ENTRIES)
    typed: dict[Annotated[str, spelled(*NUMBERS)], Annotated[int, Field(ge=1, le=999)]] = Field(default_factory=dict)
    plot_die: PlotDie | None = None  # like `typed`, in place of the class's
    attack_bonus: int = Field(default=0, ge=-20, le=30)  # on top of the class's
    damage: DiceText = Field(default="1d6", min_length=1)  # without a named weapon

    plot_armor: int | None = Field(default=None, ge=0, le=999)  # None is the maximum
    plot_armor_of: int | None = None  # the maximum when that was stored, so that the points lost stay as they were
    wounds: Many[Wound] = ()
    grit: int = Field(default=0, ge=0)
    fate: Annotated[Fate, spelled("", "flare", "unconscious", "dead")] = ""
    flare: Countdown | None = None
    fades: int = Field(default=0, ge=0, le=99)
    guards: Many[Guard] = ()
    acting: bool = False  # it is their turn, in an encounter
    readied: Name = ""  # the weapon or spell that they attack with
    spent: dict[Name, Annotated[int, Field(ge=0, le=99)]] = Field(default_factory=dict)  # uses tonight, by talent

    @property
    def entries(self) -> tuple[StorygameEntry, ...]:
        return (*filter(None, [self.calling]), *self.talents, *self.weapons, *self.gear)

    def uses_left(self, talent: Talent) -> int:
        return max(0, talent.uses - self.spent.get(talent.name, 0))
