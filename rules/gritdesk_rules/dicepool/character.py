"""What is stored of a character: the choices made, and how the fight stands."""

from typing import Self

from pydantic import Field, model_validator

from gritdesk_rules.core.content import named
from gritdesk_rules.core.documents import Character
from gritdesk_rules.core.model import Frozen, Many, Name
from gritdesk_rules.dicepool.attributes import CHARISMA, STANDARD, Attribute, Pair
from gritdesk_rules.dicepool.content import (
    Folk,
    GearDie,
    GearKind,
    Setting,
    Specialization,
    Technique,
    WornDie,
)
from gritdesk_rules.dicepool.tables import MAX_LEVEL

MAX_EXHAUSTION = 99
MAX_OPPONENT_POOL = 40


class LevelChoices(Frozen):
    points: Many[Attribute] = ()  # one entry for each point
    technique: Name = ""  # learned, or raised by one rank


class Gift(Frozen):
    """An origin or gift, tied to an Essence attribute."""

    name: Name = Field(min_length=1)
    attribute: Attribute = CHARISMA


class Equipment(Frozen):
    name: Name = Field(min_length=1)
    type: GearKind = "weapon"
    die: GearDie = 6
    worn_to: WornDie = 6
    equipped: bool = False

    @model_validator(mode="after")
    def _within_its_die(self) -> Self:
        if self.worn_to > self.die:
            raise ValueError(f"{self.name} is a d{self.die} and cannot stand at d{self.worn_to}")
        return self


class Foe(Frozen):
    """The opponent given on the spot."""

    name: Name = "Opponent"
    pool: int = Field(default=4, ge=1, le=MAX_OPPONENT_POOL)
    exhaustion: int = Field(default=0, ge=0, le=MAX_EXHAUSTION)
    weapon: WornDie = 0
    armor: WornDie = 0

    @property
    def title(self) -> str:
        return self.name or "Opponent"


class Hero(Character):
    level: int = Field(default=0, ge=0, le=MAX_LEVEL)
    setting: Setting | None = None
    folk: Folk | None = None
    # From level 0 on. Entries above `level` wait there, so lowering the level loses nothing.
    history: Many[LevelChoices] = Field(default=(), max_length=MAX_LEVEL + 1)
    techniques: Many[Technique] = ()  # a copy of each that the history names
    specializations: Many[Specialization] = ()
    gifts: Many[Gift] = ()
    permitted: Many[Pair] = ()  # by the GM

    gear: Many[Equipment] = ()
    exhaustion: int = Field(default=0, ge=0, le=MAX_EXHAUSTION)
    approach: Pair | None = None
    technique: Name = ""  # the one in use, where several cover the approach
    insurance_used: bool = False
    tokens: Many[Name] = ()  # opponents against whom this character holds a token
    marked_by: Many[Name] = ()  # opponents who hold one against this character
    foe: Foe = Field(default_factory=Foe)

    @model_validator(mode="after")
    def _carries_its_techniques(self) -> Self:
        for choices in self.history:
            if choices.technique and not named(self.techniques, choices.technique):
                raise ValueError(f"the history picks '{choices.technique}', which is not among the techniques")
        return self

    @property
    def essences(self) -> tuple[str, ...]:
        return (CHARISMA, *(self.setting.essences if self.setting else ()))

    @property
    def attributes(self) -> tuple[str, ...]:
        return (*STANDARD, *self.essences[1:])

    def choices_at(self, level: int) -> LevelChoices:
        return self.history[level] if level < len(self.history) else LevelChoices()

    def with_choices(self, level: int, choices: LevelChoices) -> Self:
        levels = range(max(level + 1, len(self.history)))
        return self.but(history=tuple(choices if each == level else self.choices_at(each) for each in levels))

    def equipped(self, kind: str) -> int | None:
        """The index of the weapon or armor in use."""
        return next((i for i, item in enumerate(self.gear) if item.equipped and item.type == kind), None)

    def die_of(self, kind: str) -> int:
        index = self.equipped(kind)
        return 0 if index is None else self.gear[index].worn_to
