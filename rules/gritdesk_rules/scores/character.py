"""What is stored of a character: the choices made, and how they are doing."""

from typing import Annotated, Literal, Self

from pydantic import Field, model_validator

from gritdesk_rules.core.documents import Character
from gritdesk_rules.core.model import Frozen, Many, Name, spelled
from gritdesk_rules.scores.content import Armor, Calling, Condition, Power, Species, Weapon
from gritdesk_rules.scores.notation import Die, Score
from gritdesk_rules.scores.tables import MAX_LEVEL

MAX_POINTS = 9999
Points = Annotated[int, Field(ge=0, le=MAX_POINTS)]
Cover = Annotated[Literal["none", "simple", "deep"], spelled("none", "simple", "deep")]


class Affliction(Frozen):
    condition: Condition
    x: int = Field(default=1, ge=1, le=99)
    hit: Points = 0  # the damage of the hit that caused it
    round: int = Field(default=1, ge=1)
    left: int = Field(default=0, ge=0)  # rounds or hours


class Stance(Frozen):
    """What ends with the round."""

    parrying: bool = False
    parry_bonus: int = Field(default=0, ge=0)
    running: bool = False
    acted: bool = False  # the standard action of this round is spent, in an encounter


class FixedPool(Frozen):
    """An opponent's pool, which no formula gives."""

    hea: Points
    grt: Points


class Adventurer(Character):
    level: int = Field(default=1, ge=1, le=MAX_LEVEL)
    array: Many[Die] = Field(default=(12, 10, 8, 6, 6), min_length=5, max_length=5)
    assigned: dict[Score, Annotated[int, Field(ge=0, le=4)]] = Field(default_factory=dict)  # places in the array
    calling: Calling | None = None
    species: Species | None = None
    hea_shares: dict[int, Annotated[int, Field(ge=0, le=99)]] = Field(default_factory=dict)  # by level; the rest is GRT
    powers: Many[Power] = ()
    weapons: Many[Weapon] = ()
    tagged: Many[Condition] = ()  # a copy of each condition, not the book's, that the weapons name
    armor: Armor | None = None
    trained: bool = False
    money: int = Field(default=0, ge=-999_999, le=9_999_999)
    fixed_pool: FixedPool | None = None

    hea: Points | None = None  # None is the maximum, whatever that becomes
    grt: Points | None = None
    slain: bool = False
    scars: Points = 0
    groggy: Many[Score] = ()
    unaided_wounds: Points = 0
    afflictions: Many[Affliction] = ()
    numbed: int = Field(default=0, ge=0, le=9)  # MOV dice lost to zanjpestle
    weary: Many[Score] = ()  # a die lost for each sleepless day
    sleepless: int = Field(default=0, ge=0)
    hour: int = Field(default=0, ge=0, le=23)
    rested: bool = False  # in this game day
    primed: Many[Name] = ()  # checks whose next roll has advantage from a power
    cover: Cover = "none"
    stance: Stance = Field(default_factory=Stance)
    initiative: int | None = None

    @model_validator(mode="after")
    def _each_die_once(self) -> Self:
        if len(set(self.assigned.values())) < len(self.assigned):
            raise ValueError("two scores have the same die of the array")
        return self

    def has(self, condition: Condition) -> bool:
        return any(each.condition.name == condition.name for each in self.afflictions)
