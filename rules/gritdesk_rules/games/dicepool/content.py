"""What there is to pick in this game, and the little of it that the rulebook has."""

from collections.abc import Iterable
from typing import Annotated, Literal

from pydantic import BeforeValidator, Field, field_validator

from gritdesk_rules.content.effects import EffectSource
from gritdesk_rules.content.entries import RULEBOOK, Catalog, Content, require_known
from gritdesk_rules.games.dicepool.attributes import STANDARD, Attribute, Pair, halves
from gritdesk_rules.games.dicepool.tables import CHAIN
from gritdesk_rules.games.dicepool.targets import ON_ROLLS, TARGETS
from gritdesk_rules.model.base import Frozen, Many, Name, Prose, die_reader, spelled
from gritdesk_rules.model.errors import Refusal
from gritdesk_rules.text.language import shown, term, tr

GearDie = Annotated[int, BeforeValidator(die_reader(CHAIN[:-1]))]
WornDie = Annotated[int, BeforeValidator(die_reader(CHAIN))]
GearKind = Annotated[Literal["weapon", "armor"], spelled("weapon", "armor")]
GEAR_KINDS: tuple[GearKind, ...] = ("weapon", "armor")


class Setting(Content):
    kind = "dicepool.settings"
    noun = term("setting")

    essences: Many[Attribute] = Field((), title=tr("Essence attributes"), max_length=8)

    @field_validator("essences")
    @classmethod
    def _new_names(cls, names: tuple[str, ...]) -> tuple[str, ...]:
        if taken := set(names) & set(STANDARD):
            raise ValueError(tr("every character already has {attribute}", attribute=shown(min(taken))))
        return tuple(dict.fromkeys(names))


def all_essences(catalog: Catalog) -> tuple[str, ...]:
    """Those that settings add."""
    return tuple(dict.fromkeys(name for each in catalog(Setting) for name in each.essences))


def require_attributes(names: Iterable[str], catalog: Catalog) -> None:
    require_known(names, (*STANDARD, *all_essences(catalog)), "attribute")


class WithEffects(EffectSource):
    targets = TARGETS

    def check_names(self, catalog: Catalog) -> None:
        self.check_effects(all_essences(catalog))
        for effect in (*self.effects, *(option for each in self.choices for option in each.options)):
            if effect.edge:
                raise Refusal(tr("this game has no advantage on rolls; add successes or dice instead"))
            if (effect.only_on or effect.except_on) and effect.to not in ON_ROLLS:
                raise Refusal(tr("{target} is no roll, so it takes no 'only' or 'except'", target=shown(effect.to)))


class Folk(WithEffects):
    kind = "dicepool.folks"
    noun = term("folk")

    bonuses: dict[Attribute, Annotated[int, Field(ge=0, le=10)]] = Field(
        default_factory=dict, title=tr("Attribute bonuses"), description=tr("They use up starting points.")
    )

    def check_names(self, catalog: Catalog) -> None:
        super().check_names(catalog)
        require_attributes(self.bonuses, catalog)


class Maneuver(Frozen):
    name: Name = Field(min_length=1, title=tr("Name"))
    cost: int = Field(default=1, ge=1, le=20, title=tr("Cost"))
    effect: Prose = Field(default="", title=tr("Effect"))


class Technique(WithEffects):
    kind = "dicepool.techniques"
    noun = term("technique")

    combat: bool = Field(True, title=tr("Combat technique"))
    pairs: Many[Pair] = Field(min_length=1, title=tr("Attribute pairs"))
    check: Name = Field(
        "", title=tr("Used for"), description=tr("Outside combat: the kind of check, such as tracking.")
    )
    needs_origin: bool = Field(False, title=tr("Needs an origin or gift"))
    maneuvers: Many[Maneuver] = Field(
        (), title=tr("Rank 2 maneuvers"), description=tr("A combat technique also has Disarm and Push back.")
    )

    def check_names(self, catalog: Catalog) -> None:
        super().check_names(catalog)
        require_attributes((name for pair in self.pairs for name in halves(pair)), catalog)


class Specialization(Content):
    kind = "dicepool.specializations"
    noun = term("specialization")

    successes: int = Field(1, ge=-9, le=9, title=tr("Bonus successes"))
    dice: int = Field(0, ge=-9, le=9, title=tr("Bonus dice"))


class Style(Content):
    kind = "dicepool.styles"
    noun = term("fighting style")

    pair: Pair = Field(title=tr("Attribute pair"))
    after_feint: Prose = Field("", title=tr("Benefit after a won Feint"))

    def check_names(self, catalog: Catalog) -> None:
        require_attributes(halves(self.pair), catalog)


class Gear(WithEffects):
    kind = "dicepool.gear"
    noun = term("weapon or armor")

    type: GearKind = Field("weapon", title=tr("Type"))
    die: GearDie = Field(6, title=tr("Die"))


class Accessory(WithEffects):
    """A shield, tool or charm. It has no die, and its effects hold while it is carried."""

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
