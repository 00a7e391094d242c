"""What there is to pick in this game. The rulebook has only conditions; the rest is a pack's or the user's."""

from typing import Annotated, Literal

from pydantic import Field

from gritdesk_rules.core.content import RULEBOOK, Catalog, Content, require_known
from gritdesk_rules.core.expression import DiceText
from gritdesk_rules.core.model import Frozen, Many, Name, spelled
from gritdesk_rules.scores.notation import Formula, Score
from gritdesk_rules.scores.tables import CHECKS, RANGES

Range = Annotated[Literal["close", "near", "far", "beyond"], spelled(*RANGES)]
Bonuses = dict[Score, Annotated[int, Field(ge=-20, le=20)]]
PowerType = Annotated[
    Literal["standard", "free", "timed", "permanent", "passive"],
    spelled("standard", "free", "timed", "permanent", "passive"),
]


class Origin(Content):
    bonuses: Bonuses = Field(default_factory=dict, title="Flat score bonuses")
    hea: int = Field(0, ge=-99, le=99, title="HEA bonus")
    grt: int = Field(0, ge=-99, le=99, title="GRT bonus")
    powers: Many[Name] = Field((), title="Powers that come with it")

    def check_names(self, catalog: Catalog) -> None:
        require_known(self.powers, (each.name for each in catalog(Power)), "power")


class Species(Origin):
    kind = "scores.species"
    noun = "species"


class Calling(Origin):
    kind = "scores.classes"
    noun = "class"

    formula: Formula = Field("", title="GRT formula", description="Such as MOV + REA. Left empty, it is REA + WIL.")


class Power(Content):
    kind = "scores.powers"
    noun = "power"

    type: PowerType = "standard"
    cost: int = Field(0, ge=0, le=99, title="GRT cost")
    advantage: Name = Field(
        "", title="Advantage on", description="Always if passive or permanent; else on the next roll."
    )
    time: Name = Field("", title="Time taken, if timed")
    heals: DiceText = Field("", title="HEA it restores", description="A number or dice, such as d8+2.")
    energizes: DiceText = Field("", title="GRT it restores")
    over_maximum: bool = Field(False, title="It can pass the maximum")
    bonuses: Bonuses = Field(default_factory=dict, title="Flat score bonuses, if permanent")

    def check_names(self, catalog: Catalog) -> None:
        require_known(filter(None, [self.advantage]), (name for each in CHECKS.values() for name in each), "check")

    @property
    def always_on(self) -> bool:
        return self.type in ("permanent", "passive")


class Condition(Content):
    """X is the number that comes with it, as in Bleed 2."""

    kind = "scores.conditions"
    noun = "condition"

    damage: Annotated[Literal["none", "steady", "growing"], spelled("none", "steady", "growing")] = Field(
        "none", title="X damage a round"
    )
    lasts: Annotated[Literal["until treated", "rounds", "hours"], spelled("until treated", "rounds", "hours")] = Field(
        "until treated", title="Lasts (X of them)"
    )
    disadvantage: bool = Field(False, title="Disadvantage on checks")
    helpless: bool = Field(False, title="No actions or dodges")
    first_aid: bool = Field(False, title="Give aid ends it")
    treatment: Name = ""


class Tag(Frozen):
    condition: Name = Field(min_length=1)
    x: int = Field(1, ge=1, le=99, title="X")


def require_conditions(tags: tuple[Tag, ...], catalog: Catalog) -> None:
    require_known((tag.condition for tag in tags), (each.name for each in catalog(Condition)), "condition")


class Weapon(Content):
    kind = "scores.weapons"
    noun = "weapon"

    damage: DiceText = Field("1d6", min_length=1)
    range: Range = "close"
    tags: Many[Tag] = Field((), title="Condition tags")

    def check_names(self, catalog: Catalog) -> None:
        require_conditions(self.tags, catalog)


class Armor(Content):
    kind = "scores.armor"
    noun = "armor"

    dr: int = Field(1, ge=0, le=99, title="DR")


def _book(name: str, description: str, treatment: str, **effects: object) -> Condition:
    return Condition.model_validate(
        {"name": name, "description": description, "treatment": treatment, "pack": RULEBOOK, **effects}
    )


BLEED = _book("Bleed", "X damage now and every round.", "A round spent on the wound", damage="steady", first_aid=True)
BURN = _book("Burn", "Grows by X every round.", "A standard action to put it out", damage="growing", first_aid=True)
FATIGUE = _book("Fatigue", "Disadvantage for X hours.", "Time", lasts="hours", disadvantage=True)
STUN = _book("Stun", "On a d6 of X or less, helpless for X rounds.", "Time", lasts="rounds", helpless=True)
BOOMSLANG = _book("Boomslang", "Resist to take X damage in place of Xd6.", "Healing")
QUICKSCATTER = _book("Quickscatter", "Resist, or lose d12 maximum GRT.", "A specialist")
ZANJPESTLE = _book(
    "Zanjpestle", "For X rounds: resist, or be stunned and lose a MOV die.", "An antidote", lasts="rounds"
)
GRAPPLED = _book("Grappled", "Cannot run or seek cover.", "Breaking free")
RESTRAINED = _book("Restrained", "Cannot act or dodge.", "Being freed", helpless=True)
KNOCKED_OUT = _book("Knocked out", "Cannot act or dodge.", "Being woken", helpless=True, first_aid=True)
BOOK_CONDITIONS = (BLEED, BURN, FATIGUE, STUN, BOOMSLANG, QUICKSCATTER, ZANJPESTLE, GRAPPLED, RESTRAINED, KNOCKED_OUT)
