"""What there is to pick in this game. The rulebook has only conditions; the rest is a pack's or the user's."""

import re
from collections.abc import Iterator
from typing import Annotated, Any, Literal

from pydantic import Field, model_validator

from gritdesk_rules.content.effects import Effect, EffectSource, Names
from gritdesk_rules.content.entries import Catalog, require_known
from gritdesk_rules.games.scores.notation import SCORES, Cost, Formula, RollText
from gritdesk_rules.games.scores.tables import RANGES
from gritdesk_rules.games.scores.targets import DR, GRT, HEA, INITIATE, RESIST_WORLD, SCORE_OF, TARGETS
from gritdesk_rules.model.base import Frozen, Many, Name, spelled
from gritdesk_rules.text.language import term, tr

Range = Annotated[Literal["close", "near", "far", "beyond"], spelled(*RANGES)]
PowerType = Annotated[
    Literal["standard", "free", "timed", "permanent", "passive"],
    spelled(term("standard"), term("free"), term("timed"), term("permanent"), term("passive")),
]
PowerSpan = Annotated[
    Literal["next roll", "this round", "until ended"],
    spelled(term("next roll"), term("this round"), term("until ended")),
]
Toll = Annotated[Literal["none", "steady", "growing"], spelled(term("none"), term("steady"), term("growing"))]
ConditionSpan = Annotated[
    Literal["until treated", "rounds", "hours"], spelled(term("until treated"), term("rounds"), term("hours"))
]


class ScoresEntry(EffectSource):
    targets = TARGETS
    spellings = (
        EffectSource.spellings | {name.lower(): name for name in (*SCORES, HEA, GRT, DR)} | {"initiative": INITIATE}
    )

    def check_names(self, catalog: Catalog) -> None:
        self.check_effects(grantable=[each.name for each in catalog(Power)])


class Origin(ScoresEntry):
    powers: Names = Field((), title=tr("Powers that come with it"))

    def check_names(self, catalog: Catalog) -> None:
        super().check_names(catalog)
        require_known(self.powers, (each.name for each in catalog(Power)), "power")


class Species(Origin):
    kind = "scores.species"
    noun = term("species")


class Calling(Origin):
    kind = "scores.classes"
    noun = term("class")

    formula: Formula = Field(
        "", title=tr("GRT formula"), description=tr("Such as MOV + REA + 2. Left empty, it is REA + WIL.")
    )


class Power(ScoresEntry):
    kind = "scores.powers"
    noun = term("power")

    type: PowerType = Field("standard", title=tr("Type"))
    lasts: PowerSpan = Field("next roll", title=tr("Once used, its changes last"))
    cost: Cost = Field(0, title=tr("GRT cost"), description=tr("A number, dice such as d10, or X to choose each time."))
    time: Name = Field("", title=tr("Time taken, if timed"))
    heals: RollText = Field("", title=tr("HEA it restores"), description=tr("Such as 4, d8+2, dREA + level or X."))
    energizes: RollText = Field("", title=tr("GRT it restores"))
    over_maximum: bool = Field(False, title=tr("It can pass the maximum"))

    @model_validator(mode="before")
    @classmethod
    def _of_format_1(cls, data: Any) -> Any:
        """It stored every field, and counted the bonuses of a permanent power only."""
        stored = isinstance(data, dict) and {"advantage", "bonuses", "over_maximum", "time"} <= data.keys()
        return {**data, "bonuses": {}} if stored and data.get("type") != "permanent" else data

    @property
    def always_on(self) -> bool:
        return self.type in ("permanent", "passive")

    @property
    def restores(self) -> bool:
        return bool(self.heals or self.energizes)


class Condition(ScoresEntry):
    """X is the number that comes with it, as in Bleed 2."""

    kind = "scores.conditions"
    noun = term("condition")
    asks_choices = False
    spellings = ScoresEntry.spellings | {"resisted_by": "resist", "check": "resist", "need": "difficulty"}

    damage: Toll = Field("none", title=tr("X damage a round"))
    lasts: ConditionSpan = Field("until treated", title=tr("Lasts (X of them)"))
    helpless: bool = Field(False, title=tr("No actions or dodges"))
    resist: Name = Field("", title=tr("Resisted by"))
    difficulty: int = Field(6, ge=1, le=99, title=tr("Resisting needs"))
    first_aid: bool = Field(False, title=tr("An action or aid ends it"))
    treatment: Name = Field("", title=tr("Treatment"))

    @model_validator(mode="before")
    @classmethod
    def _resisted_as_in_the_book(cls, data: Any) -> Any:
        """Reads "7+ WIL/resist world", and `true` as a plain resist world."""
        written = next(
            (key for key in ("resist", "resisted_by", "check") if isinstance(data, dict) and key in data), ""
        )
        if not written or not isinstance(value := data[written], str | bool):
            return data
        if isinstance(value, bool):
            return {**data, written: RESIST_WORLD if value else ""}
        need = re.search(r"(\d{1,2})\+?", value[:200])
        check = TARGETS.tidy(value.replace(need[0], "").strip() if need else value)
        return {**data, written: check, **({"difficulty": need[1]} if need else {})}

    def check_names(self, catalog: Catalog) -> None:
        super().check_names(catalog)
        require_known(filter(None, [self.resist]), (*SCORES, *SCORE_OF), "check")


class Tag(Frozen):
    condition: Name = Field(min_length=1, title=tr("Condition"))
    x: int = Field(1, ge=1, le=99, title="X")

    @model_validator(mode="before")
    @classmethod
    def _as_in_the_book(cls, data: Any) -> Any:
        """Reads "Bleed 2"."""
        if not isinstance(data, str):
            return data
        name, _, x = data.strip().rpartition(" ")
        return {"condition": name, "x": x} if name and x.isdecimal() else {"condition": data}


def require_conditions(tags: tuple[Tag, ...], catalog: Catalog) -> None:
    require_known((tag.condition for tag in tags), (each.name for each in catalog(Condition)), "condition")


class Weapon(ScoresEntry):
    kind = "scores.weapons"
    noun = term("weapon")

    damage: RollText = Field("1d6", min_length=1, title=tr("Damage"), description=tr("Such as d8+1 or dCOM+2."))
    type: Name = Field("", title=tr("Type"), description=tr("Such as blade or energy."))
    range: Range = Field("close", title=tr("Range"))
    tags: Many[Tag] = Field((), title=tr("Condition tags"))

    def check_names(self, catalog: Catalog) -> None:
        super().check_names(catalog)
        require_conditions(self.tags, catalog)


class Armor(ScoresEntry):
    kind = "scores.armor"
    noun = term("armor")

    dr: int = Field(1, ge=0, le=99, title=tr("DR"))

    def all_effects(self) -> Iterator[Effect]:
        yield Effect.model_construct(to=DR, bonus=self.dr)
        yield from self.effects


class Gear(ScoresEntry):
    """Anything else that is carried and changes its owner."""

    kind = "scores.gear"
    noun = term("gear")
