"""What is stored of a character, and the class tables that can fill in their numbers."""

from typing import Annotated, Literal

from pydantic import BeforeValidator, Field

from gritdesk_rules.core.content import Content
from gritdesk_rules.core.documents import Character
from gritdesk_rules.core.expression import DiceText
from gritdesk_rules.core.model import Frozen, Many, Name, die_reader, spelled
from gritdesk_rules.storygame import tables

PlotDie = Annotated[int, BeforeValidator(die_reader(tables.PLOT_DICE))]
Fate = Literal["", "flare", "unconscious", "dead"]
NUMBERS = ("Resist", "React", "Ward", "Plot Armor")


class LevelRow(Frozen):
    """Holds from its level until the next row's."""

    level: int = Field(1, ge=1, le=tables.MAX_LEVEL)
    resist: int = Field(8, ge=1, le=20)
    react: int = Field(8, ge=1, le=20)
    ward: int = Field(8, ge=1, le=20)
    plot_armor: int = Field(6, ge=1, le=999, title="Plot Armor")


class Calling(Content):
    kind = "storygame.classes"
    noun = "class"

    plot_die: PlotDie = Field(6, title="Plot Die")
    trigger: Name = Field("", title="Its own way to regain one Plot Die")
    levels: Many[LevelRow] = Field((), title="Class table", description="Without one, type the numbers on the sheet.")


class Wound(Frozen):
    name: Name = "Wound"
    duration: int = Field(default=1, ge=1, le=9999)


class Countdown(Frozen):
    """Until the end of the character's next turn. Where nobody ends turns, the end of the next round does it."""

    turns: int = Field(default=1, ge=1)
    rounds: int = Field(default=2, ge=1)


class Protagonist(Character):
    level: int = Field(default=1, ge=1, le=tables.MAX_LEVEL)
    calling: Calling | None = None
    abilities: dict[Annotated[str, spelled(*tables.ABILITIES)], Annotated[int, Field(ge=1, le=30)]] = Field(
        default_factory=dict
    )
    armor: Annotated[str, spelled(*tables.ARMOR)] = "Unarmored"
    shield: bool = False
    typed: dict[Annotated[str, spelled(*NUMBERS)], Annotated[int, Field(ge=1, le=999)]] = Field(default_factory=dict)
    plot_die: PlotDie | None = None  # like `typed`, in place of the class's
    attack_bonus: int = Field(default=0, ge=-20, le=30)
    damage: DiceText = Field(default="1d6", min_length=1)

    plot_armor: int | None = Field(default=None, ge=0, le=999)  # None is the maximum
    wounds: Many[Wound] = ()
    grit: int = Field(default=0, ge=0)
    fate: Annotated[Fate, spelled("", "flare", "unconscious", "dead")] = ""
    flare: Countdown | None = None
    fades: int = Field(default=0, ge=0, le=99)
    guard: Countdown | None = None
    guard_against: Name = ""
    acting: bool = False  # it is their turn, in an encounter
