"""What there is to pick in this game, and the little of it that the rulebook has."""

from collections.abc import Iterable
from typing import Annotated, Literal

from pydantic import BeforeValidator, Field, field_validator

from gritdesk_rules.core.content import RULEBOOK, Catalog, Content, require_known
from gritdesk_rules.core.model import Frozen, Many, Name, Prose, die_reader, spelled
from gritdesk_rules.dicepool.attributes import STANDARD, Attribute, Pair, halves
from gritdesk_rules.dicepool.tables import CHAIN

GearDie = Annotated[int, BeforeValidator(die_reader(CHAIN[:-1]))]
WornDie = Annotated[int, BeforeValidator(die_reader(CHAIN))]
GearKind = Annotated[Literal["weapon", "armor"], spelled("weapon", "armor")]


class Setting(Content):
    kind = "dicepool.settings"
    noun = "setting"

    essences: Many[Attribute] = Field((), title="Essence attributes", max_length=8)

    @field_validator("essences")
    @classmethod
    def _new_names(cls, names: tuple[str, ...]) -> tuple[str, ...]:
        if taken := set(names) & set(STANDARD):
            raise ValueError(f"every character already has {min(taken)}")
        return tuple(dict.fromkeys(names))


def require_attributes(names: Iterable[str], catalog: Catalog) -> None:
    require_known(names, (*STANDARD, *(name for each in catalog(Setting) for name in each.essences)), "attribute")


class Folk(Content):
    kind = "dicepool.folks"
    noun = "folk"

    bonuses: dict[Attribute, Annotated[int, Field(ge=0, le=10)]] = Field(
        default_factory=dict, title="Attribute bonuses", description="They use up starting points."
    )

    def check_names(self, catalog: Catalog) -> None:
        require_attributes(self.bonuses, catalog)


class Maneuver(Frozen):
    name: Name = Field(min_length=1)
    cost: int = Field(default=1, ge=1, le=20)
    effect: Prose = ""


class Technique(Content):
    kind = "dicepool.techniques"
    noun = "technique"

    combat: bool = Field(True, title="Combat technique")
    pairs: Many[Pair] = Field(min_length=1, title="Attribute pairs")
    check: Name = Field("", title="Used for", description="Outside combat: the kind of check, such as tracking.")
    needs_origin: bool = Field(False, title="Needs an origin or gift")
    maneuvers: Many[Maneuver] = Field(
        (), title="Rank 2 maneuvers", description="A combat technique also has Disarm and Push back."
    )

    def check_names(self, catalog: Catalog) -> None:
        require_attributes((name for pair in self.pairs for name in halves(pair)), catalog)


class Specialization(Content):
    kind = "dicepool.specializations"
    noun = "specialization"

    successes: int = Field(1, ge=-9, le=9, title="Bonus successes")
    dice: int = Field(0, ge=-9, le=9, title="Bonus dice")


class Style(Content):
    kind = "dicepool.styles"
    noun = "fighting style"

    pair: Pair = Field(title="Attribute pair")
    after_feint: Prose = Field("", title="Benefit after a won Feint")

    def check_names(self, catalog: Catalog) -> None:
        require_attributes(halves(self.pair), catalog)


class Gear(Content):
    kind = "dicepool.gear"
    noun = "weapon or armor"

    type: GearKind = "weapon"
    die: GearDie = 6


def _book_technique(name: str, description: str, *pairs: str, needs_origin: bool = False) -> Technique:
    return Technique(name=name, description=description, pairs=pairs, needs_origin=needs_origin, pack=RULEBOOK)


DUELING = _book_technique("Dueling", "Read the blade, then answer it.", "Agility + Wisdom", "Agility + Intelligence")
BRAWLING = _book_technique("Brawling", "Hit first, and trust your gut.", "Strength + Instinct")
DUELING_POISE = _book_technique(
    "Dueling Poise", "Set the tempo by sheer bearing.", "Agility + Charisma", needs_origin=True
)
INTIMIDATION = _book_technique("Intimidation", "Win before the first blow lands.", "Strength + Charisma")
SKIRMISHER = Style(
    name="Skirmisher",
    description="A won Feint also lets you change position.",
    pair="Strength + Agility",
    after_feint="may also change position",
    pack=RULEBOOK,
)
BOOK_CONTENT = (DUELING, BRAWLING, DUELING_POISE, INTIMIDATION, SKIRMISHER)
