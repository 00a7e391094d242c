"""What is stored of a character: the choices made, and how they are doing."""

from typing import Annotated, Any, Literal, Self

from pydantic import Field, model_validator

from gritdesk_rules.content.choices import Chooser
from gritdesk_rules.content.effects import Effect
from gritdesk_rules.games.scores.content import Armor, Calling, Condition, Gear, Power, PowerSpan, Species, Weapon
from gritdesk_rules.games.scores.notation import Die, Score
from gritdesk_rules.games.scores.tables import MAX_LEVEL
from gritdesk_rules.model.base import Frozen, Many, Name, spelled
from gritdesk_rules.text.language import tr

MAX_POINTS = 9999
DAY = 24
Points = Annotated[int, Field(ge=0, le=MAX_POINTS)]
Cover = Annotated[Literal["none", "simple", "deep"], spelled("none", "simple", "deep")]


class Affliction(Frozen):
    condition: Condition
    x: int = Field(default=1, ge=1, le=99)
    hit: Points = 0  # what of the hit that caused it comes again each round
    round: int = Field(default=1, ge=1)
    left: int = Field(default=0, ge=0)  # rounds or hours


class Primed(Frozen):
    """A change from a power that was used, for as long as it lasts."""

    source: Name = ""
    effect: Effect
    lasts: PowerSpan = "next roll"

    @model_validator(mode="before")
    @classmethod
    def _of_format_1(cls, data: Any) -> Any:
        """It stored only the name of a check that had advantage."""
        return {"effect": {"to": data, "edge": "advantage"}} if isinstance(data, str) else data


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


class ScoresCharacter(Chooser):
    level: int = Field(default=1, ge=1, le=MAX_LEVEL)
    array: Many[Die] = Field(default=(12, 10, 8, 6, 6), min_length=5, max_length=5)
    assigned: dict[Score, Annotated[int, Field(ge=0, le=4)]] = Field(default_factory=dict)  # places in the array
    calling: Calling | None = None
    species: Species | None = None
    hea_shares: dict[int, Annotated[int, Field(ge=0, le=99)]] = Field(default_factory=dict)  # by level; the rest is GRT
    powers: Many[Power] = ()
    chosen_powers: Many[Power] = ()  # a copy of each that a choice has granted
    weapons: Many[Weapon] = ()
    tagged: Many[Condition] = ()  # a copy of each condition, not the book's, that the weapons name
    armor: Armor | None = None
    gear: Many[Gear] = ()
    trained: bool = False
    fixed_pool: FixedPool | None = None

    hea: Points | None = None  # None is the maximum, whatever that becomes
    grt: Points | None = None
    # The maximum when each was stored. If it has changed since, the points lost stay as they were.
    hea_of: int | None = None
    grt_of: int | None = None
    slain: bool = False
    scars: Points = 0
    groggy: Many[Score] = ()
    unaided_wounds: Points = 0
    afflictions: Many[Affliction] = ()
    numbed: int = Field(default=0, ge=0, le=9)  # MOV dice lost to zanjpestle
    weary: Many[Score] = ()  # a die lost for each sleepless day
    sleepless: int = Field(default=0, ge=0)
    awake: int = Field(default=0, ge=0, lt=DAY)  # hours towards the next sleepless day
    rest_in: int = Field(default=0, ge=0, le=DAY)  # hours until a rest gives pool again
    primed: Many[Primed] = ()
    reflex: int | None = Field(default=None, ge=0, le=3)  # the step of boost on dodges and resists; None asks
    cover: Cover = "none"
    stance: Stance = Field(default_factory=Stance)
    initiative: int | None = None

    @model_validator(mode="before")
    @classmethod
    def _of_format_1(cls, data: Any) -> Any:
        """It kept the hour of the day, and allowed the next rest after midnight."""
        if not isinstance(data, dict) or "rest_in" in data or not isinstance(hour := data.get("hour"), int):
            return data
        return {**data, "rest_in": DAY - hour} if data.get("rested") else {**data, "awake": hour}

    @model_validator(mode="after")
    def _each_die_once(self) -> Self:
        if len(set(self.assigned.values())) < len(self.assigned):
            raise ValueError(tr("two scores have the same die of the array"))
        return self

    def has(self, condition: Condition) -> bool:
        return any(each.condition.name == condition.name for each in self.afflictions)
