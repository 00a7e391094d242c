"""What there is to pick in this game. The rulebook has only conditions; the rest is a pack's or the user's."""

from collections.abc import Iterator
from typing import Annotated, Any, Literal

from pydantic import AfterValidator, Field, model_validator

from gritdesk_rules.content.effects import Effect, EffectSource, Names
from gritdesk_rules.content.gear import GearEntry
from gritdesk_rules.content.references import Reference
from gritdesk_rules.games.scores.notation import Cost, Formula, RollText
from gritdesk_rules.games.scores.tables import MAX_LEVEL, RANGES
from gritdesk_rules.games.scores.targets import (
    A_CHECK,
    ATTACK,
    DR,
    TARGETS,
    CheckText,
    read_check,
)
from gritdesk_rules.model.base import Frozen, Many, Name, spelled
from gritdesk_rules.text.language import term, tr

Range = Annotated[Literal["close", "near", "far", "beyond"], spelled(*RANGES)]
Reach = Annotated[Literal["", "near", "far", "beyond"], spelled("", *RANGES[1:])]
PowerType = Annotated[
    Literal["standard", "free", "timed", "permanent", "passive"],
    spelled(term("standard"), term("free"), term("timed"), term("permanent"), term("passive")),
]
PowerSpan = Annotated[
    Literal["next roll", "this round", "this fight", "until ended"],
    spelled(term("next roll"), term("this round"), term("this fight"), term("until ended")),
]
Toll = Annotated[Literal["none", "steady", "growing"], spelled(term("none"), term("steady"), term("growing"))]
ConditionSpan = Annotated[
    Literal["until treated", "rounds", "hours"], spelled(term("until treated"), term("rounds"), term("hours"))
]
PowerNames = Annotated[Names, Reference("scores.powers")]


class ScoresEntry(EffectSource):
    targets = TARGETS
    grants_kind = "scores.powers"


class Origin(ScoresEntry):
    powers: PowerNames = Field((), title=tr("Powers that come with it"))


class Species(Origin):
    kind = "scores.species"
    noun = term("species")


class Calling(Origin):
    kind = "scores.classes"
    noun = term("class")

    formula: Formula = Field(
        "", title=tr("GRT formula"), description=tr("Such as MOV + REA + 2. Left empty, it is REA + WIL.")
    )


class Tag(Frozen):
    condition: Annotated[Name, Reference("scores.conditions")] = Field(min_length=1, title=tr("Condition"))
    x: int = Field(1, ge=1, le=99, title="X")

    @model_validator(mode="before")
    @classmethod
    def _as_in_the_book(cls, data: Any) -> Any:
        """Reads "Bleed 2"."""
        if not isinstance(data, str):
            return data
        name, _, x = data.strip().rpartition(" ")
        return {"condition": name, "x": x} if name and x.isdecimal() else {"condition": data}


class Power(ScoresEntry):
    """In its rolls, X is what the player chose for a cost of X or 6X, and else the GRT that was burned."""

    kind = "scores.powers"
    noun = term("power")

    type: PowerType = Field("standard", title=tr("Type"))
    lasts: PowerSpan = Field("next roll", title=tr("Once used, its changes last"))
    cost: Cost = Field(
        0, title=tr("GRT cost"), description=tr("A number, dice such as d10, or X or 6X to choose each time.")
    )
    time: Name = Field("", title=tr("Time taken, if timed"))
    level: int = Field(0, ge=0, le=MAX_LEVEL, title=tr("From level"))
    uses: int = Field(0, ge=0, le=99, title=tr("Uses between rests"), description=tr("0 is no limit."))
    check: CheckText = Field(
        "", title=tr("Check"), description=tr("Such as REA, attack or 7+ resist world, which the target rolls.")
    )
    damage: RollText = Field("", title=tr("Damage"), description=tr("Such as 2d6, dREA + level or Xd6."))
    tags: Many[Tag] = Field((), title=tr("Condition tags"))
    range: Range = Field("far", title=tr("Range"))
    moves: Reach = Field("", title=tr("Moves its user as far as"))
    heals: RollText = Field("", title=tr("HEA it restores"), description=tr("Such as 4, d8+2, dREA + level or X."))
    energizes: RollText = Field("", title=tr("GRT it restores"))
    over_maximum: bool = Field(False, title=tr("It can pass the maximum"))

    @property
    def always_on(self) -> bool:
        return self.type in ("permanent", "passive")

    @property
    def restores(self) -> bool:
        return bool(self.heals or self.energizes)

    @property
    def is_attack(self) -> bool:
        """It is rolled against a dodge. With no damage of its own, it strikes with its user's best weapon."""
        return self.check == ATTACK

    @property
    def harms(self) -> bool:
        return bool(self.damage or self.tags) or self.is_attack


def _check_name(written: str) -> str:
    return read_check(written).name


class Condition(ScoresEntry):
    """X is the number that comes with it, as in Bleed 2."""

    kind = "scores.conditions"
    noun = term("condition")
    asks_choices = False

    damage: Toll = Field("none", title=tr("X damage a round"))
    lasts: ConditionSpan = Field("until treated", title=tr("Lasts (X of them)"))
    helpless: bool = Field(False, title=tr("No actions or dodges"))
    resist: Annotated[Name, AfterValidator(_check_name), A_CHECK] = Field("", title=tr("Resisted by"))
    difficulty: int = Field(6, ge=1, le=99, title=tr("Resisting needs"))
    first_aid: bool = Field(False, title=tr("An action or aid ends it"))
    treatment: Name = Field("", title=tr("Treatment"))


class Weapon(ScoresEntry, GearEntry):
    kind = "scores.weapons"
    noun = term("weapon")

    damage: RollText = Field("1d6", min_length=1, title=tr("Damage"), description=tr("Such as d8+1 or dCOM+2."))
    type: Name = Field("", title=tr("Type"), description=tr("Such as blade or energy."))
    range: Range = Field("close", title=tr("Range"))
    tags: Many[Tag] = Field((), title=tr("Condition tags"))


class Armor(ScoresEntry, GearEntry):
    kind = "scores.armor"
    noun = term("armor")

    dr: int = Field(1, ge=0, le=99, title=tr("DR"))

    @property
    def slot(self) -> str:
        return "armor"

    def all_effects(self) -> Iterator[Effect]:
        yield Effect.model_construct(to=DR, bonus=self.dr)
        yield from self.effects


class Gear(ScoresEntry, GearEntry):
    """Anything else that is carried and changes its owner."""

    kind = "scores.gear"
    noun = term("gear")
