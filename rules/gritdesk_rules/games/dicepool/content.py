"""What there is to pick in this game, and the little of it that the rulebook has."""

import re
from collections.abc import Callable
from typing import Annotated, Literal

from pydantic import BeforeValidator, Field

from gritdesk_rules.content.effects import EffectSource, Names
from gritdesk_rules.content.entries import RULEBOOK, Catalog, Content
from gritdesk_rules.content.gear import GearEntry
from gritdesk_rules.games.dicepool.attributes import Attribute, read_pair
from gritdesk_rules.games.dicepool.settings import NAMES_A_PAIR, NAMES_ATTRIBUTES, KnownPair, require_one_setting
from gritdesk_rules.games.dicepool.tables import CHAIN, MAX_LEVEL
from gritdesk_rules.games.dicepool.targets import TARGETS
from gritdesk_rules.model.base import LIST_LIMIT, Frozen, Many, Name, Prose, die_reader, spelled
from gritdesk_rules.text.language import term, tr

_read_gear_die: Callable[[object], int] = die_reader(CHAIN[:-1])
GearDie = Annotated[int, BeforeValidator(_read_gear_die)]
WornDie = Annotated[int, BeforeValidator(die_reader(CHAIN))]
GearKind = Annotated[Literal["weapon", "armor"], spelled("weapon", "armor")]
GEAR_KINDS: tuple[GearKind, ...] = ("weapon", "armor")


class WithEffects(EffectSource):
    targets = TARGETS


class Folk(WithEffects):
    kind = "dicepool.folks"
    noun = term("folk")

    bonuses: Annotated[dict[Attribute, Annotated[int, Field(ge=0, le=10)]], NAMES_ATTRIBUTES] = Field(
        default_factory=dict, title=tr("Attribute bonuses"), description=tr("They use up starting points.")
    )


class Maneuver(Frozen):
    name: Name = Field(min_length=1, title=tr("Name"))
    cost: int = Field(default=1, ge=1, le=20, title=tr("Cost"))
    effect: Prose = Field(default="", title=tr("Effect"))


class Technique(WithEffects):
    kind = "dicepool.techniques"
    noun = term("technique")

    combat: bool = Field(True, title=tr("Combat technique"))
    # Not `Many`: pydantic 2.10 would lend it another list's empty default, and it must be given.
    pairs: tuple[KnownPair, ...] = Field(min_length=1, max_length=LIST_LIMIT, title=tr("Attribute pairs"))
    check: Name = Field(
        "", title=tr("Used for"), description=tr("Outside combat: the kind of check, such as tracking.")
    )
    needs_origin: bool = Field(False, title=tr("Needs an origin or gift"))
    maneuvers: Many[Maneuver] = Field(
        (), title=tr("Rank 2 maneuvers"), description=tr("A combat technique also has Disarm and Push back.")
    )

    def check_against(self, catalog: Catalog) -> None:
        super().check_against(catalog)
        require_one_setting(self.pairs, catalog)


def _spell_cost(value: object) -> object:
    """Also reads "2 exhaustion"."""
    found = re.fullmatch(r"([0-9]{1,3}) ?[^\W\d]*", value.strip()) if isinstance(value, str) else None
    return found[1] if found else value


def _spell_damage(value: object) -> str:
    text = "" if value is None else str(value).strip().removeprefix("+")
    if re.fullmatch("[0-9]{0,2}", text):
        return text
    try:
        return f"d{_read_gear_die(text)}"
    except ValueError:
        raise ValueError(tr("should be a number that is added to the hit, or a weapon's die such as d8")) from None


class Spell(WithEffects):
    """With damage it is an attack, and else with a check it is rolled. Its effects hold until the fight ends."""

    kind = "dicepool.spells"
    noun = term("spell")
    asks_choices = False

    cost: Annotated[int, BeforeValidator(_spell_cost)] = Field(1, ge=0, le=20, title=tr("Cost in exhaustion"))
    check: Annotated[str, BeforeValidator(lambda value: read_pair(value) if value else ""), NAMES_A_PAIR] = Field(
        "", title=tr("Rolled with"), description=tr("An attack with no pair of its own uses your approach.")
    )
    damage: Annotated[str, BeforeValidator(_spell_damage)] = Field(
        "",
        title=tr("Damage"),
        description=tr("For an attack: what it adds to a hit in place of a weapon, as a number or a weapon's die."),
    )
    tags: Names = Field((), title=tr("Tags"))
    uses: int = Field(0, ge=0, le=99, title=tr("Uses"), description=tr("Between two nights' rests. 0 is no limit."))
    level: int = Field(0, ge=0, le=MAX_LEVEL, title=tr("From level"))

    def check_against(self, catalog: Catalog) -> None:
        super().check_against(catalog)
        require_one_setting([self.check] if self.check else [], catalog)


class Condition(WithEffects):
    kind = "dicepool.conditions"
    noun = term("condition")
    asks_choices = False


class Specialization(WithEffects):
    kind = "dicepool.specializations"
    noun = term("specialization")
    asks_choices = False

    successes: int = Field(1, ge=-9, le=9, title=tr("Bonus successes"))
    dice: int = Field(0, ge=-9, le=9, title=tr("Bonus dice"))


class Style(Content):
    kind = "dicepool.styles"
    noun = term("fighting style")

    pair: KnownPair = Field(title=tr("Attribute pair"))
    after_feint: Prose = Field("", title=tr("Benefit after a won Feint"))

    def check_against(self, catalog: Catalog) -> None:
        require_one_setting([self.pair], catalog)


class Gear(WithEffects, GearEntry):
    kind = "dicepool.gear"
    noun = term("weapon or armor")

    type: GearKind = Field("weapon", title=tr("Type"))
    die: GearDie = Field(6, title=tr("Die"))

    @property
    def slot(self) -> str:
        return self.type


class Accessory(WithEffects, GearEntry):
    """A shield, tool or charm. It has no die, and its effects hold while it is equipped."""

    kind = "dicepool.accessories"
    noun = term("accessory")


class Difficulty(Content):
    kind = "dicepool.difficulties"
    noun = term("difficulty")

    successes: int = Field(2, ge=0, le=40, title=tr("Successes needed"))
    hardcore: int = Field(
        0, ge=0, le=40, title=tr("In hardcore mode"), description=tr("Leave it at 0 for the same number.")
    )


def _book_technique(name: str, description: str, *pairs: str, needs_origin: bool = False) -> Technique:
    return Technique(name=name, description=description, pairs=pairs, needs_origin=needs_origin, pack=RULEBOOK)


DUELING = _book_technique(
    term("Dueling"), term("Read the blade, then answer it."), "Agility + Wisdom", "Agility + Intelligence"
)
BRAWLING = _book_technique(term("Brawling"), term("Hit first, and trust your gut."), "Strength + Instinct")
DUELING_POISE = _book_technique(
    term("Dueling Poise"), term("Set the tempo by sheer bearing."), "Agility + Charisma", needs_origin=True
)
INTIMIDATION = _book_technique(term("Intimidation"), term("Win before the first blow lands."), "Strength + Charisma")
SKIRMISHER = Style(
    name=term("Skirmisher"),
    description=term("A won Feint also lets you change position."),
    pair="Strength + Agility",
    after_feint=term("may also change position"),
    pack=RULEBOOK,
)
BOOK_CONTENT = (DUELING, BRAWLING, DUELING_POISE, INTIMIDATION, SKIRMISHER)
