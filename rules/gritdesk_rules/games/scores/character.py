"""What is stored of a character: the choices made, and how they are doing."""

from typing import Annotated, Literal, Self

from pydantic import Field, model_validator

from gritdesk_rules.content.choices import Chooser
from gritdesk_rules.games.scores.book_conditions import QUICKSCATTER
from gritdesk_rules.games.scores.content import Armor, Calling, Condition, Gear, Power, Species, Weapon
from gritdesk_rules.games.scores.notation import Die, Score
from gritdesk_rules.games.scores.tables import MAX_LEVEL
from gritdesk_rules.games.scores.targets import NamedCheck
from gritdesk_rules.model.base import Frozen, Many, Name, spelled
from gritdesk_rules.model.documents import MAX_CONDITIONS
from gritdesk_rules.model.rows import AbilityRow, ConditionRow, Item, entries_in
from gritdesk_rules.text.language import tr, trn

MAX_X = 99
MAX_POINTS = 9999
DAY = 24
Points = Annotated[int, Field(ge=0, le=MAX_POINTS)]
Cover = Annotated[Literal["none", "simple", "deep"], spelled("none", "simple", "deep")]


class ScoresItem(Item):
    entry_types = (Weapon, Armor, Gear)


class PowerRow(AbilityRow):
    entry_types = (Power,)

    chosen: bool = Field(default=False, title=tr("Granted by a choice"))  # it counts only while that choice stands


class ScoresCondition(ConditionRow):
    entry_types = (Condition,)

    x: int = Field(default=1, ge=1, le=MAX_X, title="X")
    round: int = Field(default=1, ge=1, title=tr("Round"))
    repeating: Points = Field(default=0, title=tr("Damage of the hit that comes again"))
    grown: Points = Field(default=0, title=tr("Damage that it has grown by"))
    from_power: bool = Field(default=False, title=tr("From a power"))

    @property
    def condition(self) -> Condition | None:
        return self.entry if isinstance(self.entry, Condition) else None

    @property
    def timed_by_game(self) -> bool:
        return self.lasts in ("rounds", "hours")

    def repeated(self, again: Self) -> Self:
        both = super().repeated(again)
        return both.but(count=1, x=min(self.x + again.x, MAX_X) if self.on else again.x) if self.condition else both

    @property
    def label(self) -> str:
        """With its X, or with the time that is left."""
        name = self.shown_name
        if self.lasts == "rounds":
            return trn("{condition}, {count} round", "{condition}, {count} rounds", self.left, condition=name)
        if self.lasts == "hours":
            return trn("{condition}, {count} hour", "{condition}, {count} hours", self.left, condition=name)
        condition = self.condition
        has_x = condition and (condition.damage != "none" or condition.name == QUICKSCATTER.name)
        return f"{name} {self.x}" if has_x else name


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


class KnownOpponent(Frozen):
    """The numbers that a player has learned of whoever they face, as they typed them."""

    com: Name = "d6"
    mov: Name = "d6"
    dr: int = Field(default=0, ge=0, le=99)
    damage: Name = "d6"
    tags: Name = ""
    rivals: Name = ""  # in a contest
    answering: bool = False  # a rival began it, and so wins a tie


class ScoresCharacter(Chooser):
    state_fields = Chooser.state_fields | {
        *("conditions", "hea", "grt", "hea_of", "grt_of", "slain", "scars", "groggy", "unaided_wounds", "numbed"),
        *("weary", "sleepless", "awake", "rest_in", "reflex", "cover", "stance", "initiative", "opponent", "addons"),
    }

    level: int = Field(default=1, ge=1, le=MAX_LEVEL)
    array: Many[Die] = Field(default=(12, 10, 8, 6, 6), min_length=5, max_length=5)
    assigned: dict[Score, Annotated[int, Field(ge=0, le=4)]] = Field(default_factory=dict)  # places in the array
    calling: Calling | None = Field(default=None, title=tr("Class"))
    species: Species | None = Field(default=None, title=tr("Species"))
    hea_shares: dict[int, Annotated[int, Field(ge=0, le=99)]] = Field(default_factory=dict)  # by level; the rest is GRT
    inventory: Many[ScoresItem] = ()
    abilities: Many[PowerRow] = ()
    # Copies of the conditions and checks, not the book's, that their weapons and powers name.
    tagged: Many[Condition] = Field(default=(), title=tr("A weapon's condition"))
    named_checks: Many[NamedCheck] = Field(default=(), title=tr("Check"))
    trained: bool = Field(default=False, title=tr("Trained in combat"))
    fixed_pool: FixedPool | None = None

    hea: Points | None = None  # None is the maximum, whatever that becomes
    grt: Points | None = None
    # The maximum when each was stored. If it has changed since, the points lost stay as they were.
    hea_of: int | None = None
    grt_of: int | None = None
    slain: bool = Field(default=False, title=tr("Slain"))
    scars: Points = Field(default=0, title=tr("Scars"))
    groggy: Many[Score] = Field(default=(), title=tr("Groggy"))
    unaided_wounds: Points = Field(default=0, title=tr("Wounds that aid can still treat"))
    conditions: Many[ScoresCondition] = Field(default=(), max_length=MAX_CONDITIONS)
    numbed: int = Field(default=0, ge=0, le=9, title=tr("MOV dice lost to Zanjpestle"))
    weary: Many[Score] = ()  # a die lost for each sleepless day
    sleepless: int = Field(default=0, ge=0)
    awake: int = Field(default=0, ge=0, lt=DAY, title=tr("Hours awake"))  # towards the next sleepless day
    rest_in: int = Field(default=0, ge=0, le=DAY, title=tr("Hours until the next rest"))
    # In steps. None asks each time.
    reflex: int | None = Field(default=None, ge=0, le=3, title=tr("Boost on dodges and resists"))
    cover: Cover = Field(default="none", title=tr("Cover"))
    stance: Stance = Field(default_factory=Stance, title=tr("This round"))
    initiative: int | None = Field(default=None, title=tr("Initiative"))
    opponent: KnownOpponent = Field(default_factory=KnownOpponent, title=tr("Known opponent"))

    @model_validator(mode="after")
    def _each_die_once(self) -> Self:
        if len(set(self.assigned.values())) < len(self.assigned):
            raise ValueError(tr("two scores have the same die of the array"))
        return self

    @property
    def weapons(self) -> tuple[Weapon, ...]:
        """Those that are equipped."""
        return entries_in(self.equipped_items, Weapon)

    @property
    def armor(self) -> Armor | None:
        return next(iter(entries_in(self.equipped_items, Armor)), None)

    @property
    def gear(self) -> tuple[Gear, ...]:
        return entries_in(self.equipped_items, Gear)
