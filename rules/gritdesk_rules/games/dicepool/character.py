"""What is stored of a character: the choices made, and how the fight stands."""

from typing import Self

from pydantic import Field, model_validator

from gritdesk_rules.content.choices import Chooser
from gritdesk_rules.content.entries import named
from gritdesk_rules.games.dicepool.attributes import CHARISMA, STANDARD, Attribute, Pair
from gritdesk_rules.games.dicepool.content import (
    Accessory,
    Folk,
    Gear,
    GearDie,
    GearKind,
    Setting,
    Specialization,
    Technique,
    WornDie,
)
from gritdesk_rules.games.dicepool.tables import MAX_LEVEL
from gritdesk_rules.model.base import Frozen, Many, Name
from gritdesk_rules.text.language import shown, tr

MAX_EXHAUSTION = 99
MAX_OPPONENT_POOL = 40


class LevelChoices(Frozen):
    points: Many[Attribute] = ()  # one entry for each point
    technique: Name = ""  # learned, or raised by one rank


_NO_CHOICES = LevelChoices.model_construct()


class Gift(Frozen):
    """An origin or gift, tied to an Essence attribute."""

    name: Name = Field(min_length=1, title=tr("Name"))
    attribute: Attribute = Field(CHARISMA, title=tr("Attribute"))


class Equipment(Frozen):
    name: Name = Field(min_length=1)
    type: GearKind = "weapon"
    die: GearDie = 6
    worn_to: WornDie = 6
    equipped: bool = False
    entry: Gear | None = None  # what it was made from, if that has a pack, a description or effects

    @property
    def shown_name(self) -> str:
        return self.entry.shown_name if self.entry else shown(self.name)

    @model_validator(mode="after")
    def _within_its_die(self) -> Self:
        if entry := self.entry:  # which a pack's update may have replaced
            worn_to = entry.die if self.worn_to == self.die else min(self.worn_to, entry.die)
            self.__dict__.update(name=entry.name, type=entry.type, die=entry.die, worn_to=worn_to)
        if self.worn_to > self.die:
            raise ValueError(
                tr("{name} is a d{die} and cannot stand at d{worn}", name=self.name, die=self.die, worn=self.worn_to)
            )
        return self


class Foe(Frozen):
    """The opponent given on the spot."""

    name: Name = ""
    pool: int = Field(default=4, ge=1, le=MAX_OPPONENT_POOL)
    exhaustion: int = Field(default=0, ge=0, le=MAX_EXHAUSTION)
    weapon: WornDie = 0
    armor: WornDie = 0

    @property
    def title(self) -> str:
        return shown(self.name) or tr("Opponent")

    @property
    def is_unconscious(self) -> bool:
        return self.exhaustion >= self.pool

    @property
    def key(self) -> str:
        """What a token is held against."""
        return self.name or "Opponent"


class DicepoolCharacter(Chooser):
    level: int = Field(default=0, ge=0, le=MAX_LEVEL)
    setting: Setting | None = None
    folk: Folk | None = None
    # From level 0 on. Entries above `level` wait there, so lowering the level loses nothing.
    history: Many[LevelChoices] = Field(default=(), max_length=MAX_LEVEL + 1)
    techniques: Many[Technique] = ()  # a copy of each that the history names
    plan: Technique | None = None  # the one whose next rank the player is saving for
    specializations: Many[Specialization] = ()
    gifts: Many[Gift] = ()
    permitted: Many[Pair] = ()  # by the GM

    gear: Many[Equipment] = ()
    accessories: Many[Accessory] = ()
    exhaustion: int = Field(default=0, ge=0, le=MAX_EXHAUSTION)
    spared: bool = False  # the best pool has shrunk to the exhaustion or below it, which alone knocks nobody out
    approach: Pair | None = None
    technique: Name = ""  # the one in use, where several cover the approach
    insurance_used: bool = False
    tokens: Many[Name] = ()  # whom this character holds a token against: see `combat.tokens`
    marked_by: Many[Name] = ()  # opponents who hold one against this character
    foe: Foe = Field(default_factory=Foe)

    @model_validator(mode="after")
    def _carries_its_techniques(self) -> Self:
        for choices in self.history:
            if choices.technique and not named(self.techniques, choices.technique):
                raise ValueError(
                    tr("the history picks '{name}', which is not among the techniques", name=choices.technique)
                )
        return self

    @property
    def essences(self) -> tuple[str, ...]:
        return (CHARISMA, *(self.setting.essences if self.setting else ()))

    @property
    def attributes(self) -> tuple[str, ...]:
        return (*STANDARD, *self.essences[1:])

    def choices_at(self, level: int) -> LevelChoices:
        return self.history[level] if level < len(self.history) else _NO_CHOICES

    def with_choices(self, level: int, choices: LevelChoices) -> Self:
        levels = range(max(level + 1, len(self.history)))
        return self.but(history=tuple(choices if each == level else self.choices_at(each) for each in levels))

    def equipped(self, kind: str) -> int | None:
        """The index of the weapon or armor in use."""
        return next((i for i, item in enumerate(self.gear) if item.equipped and item.type == kind), None)

    def in_use(self, kind: str) -> Equipment | None:
        index = self.equipped(kind)
        return None if index is None else self.gear[index]

    def die_of(self, kind: str) -> int:
        return item.worn_to if (item := self.in_use(kind)) else 0
