"""What there is to pick: classes, talents and spells, weapons and gear, kits, archetypes and opponents."""

from collections.abc import Iterable
from typing import Annotated, Literal

from pydantic import BeforeValidator, Field

from gritdesk_rules.build import archetypes, story
from gritdesk_rules.content.effects import EVERY_CHECK, EffectSource, Names, Targets, as_list
from gritdesk_rules.content.entries import Catalog, Content, require_known
from gritdesk_rules.dice.expression import DiceText
from gritdesk_rules.games.storygame import tables
from gritdesk_rules.model.base import Frozen, Many, Name, die_reader, spelled
from gritdesk_rules.text.language import shown, term, tr

PlotDie = Annotated[int, BeforeValidator(die_reader(tables.PLOT_DICE))]
Ability = Annotated[str, spelled(*tables.ABILITIES)]
Abilities = Annotated[Many[Ability], BeforeValidator(as_list)]
Armor = Annotated[str, spelled(*tables.ARMOR)]

DEF = term("DEF")
ATTACK = term("attack")
DAMAGE = term("damage")
EVERY_SAVE = term("saves")
GRIT = term("Grit a night")
MELEE = term("melee")
RANGED = term("ranged")
SPELL = term("spell")
_CHECKS = (
    term("Strength checks"),
    term("Dexterity checks"),
    term("Constitution checks"),
    term("Intelligence checks"),
    term("Wisdom checks"),
    term("Charisma checks"),
)
CHECK_OF = dict(zip(tables.ABILITIES, _CHECKS, strict=True))
TARGETS = Targets(
    numbers=(*tables.ABILITIES, DEF, *tables.SAVES, EVERY_SAVE, tables.PLOT_ARMOR, ATTACK, DAMAGE, EVERY_CHECK, GRIT),
    checks=(MELEE, RANGED, SPELL, *_CHECKS),
    other_names={"defense": DEF, "attacks": ATTACK, "grit": GRIT, "plot_armor": tables.PLOT_ARMOR},
    has_advantage=False,
)


def _require(names: Iterable[str], catalog: Catalog, model: type[Content]) -> None:
    require_known(filter(None, names), (each.name for each in catalog(model)), shown(model.noun))


class StorygameEntry(EffectSource):
    """Anything that changes a character of this game."""

    targets = TARGETS

    def check_names(self, catalog: Catalog) -> None:
        self.check_effects(grantable=(each.name for each in catalog(Talent)))


class LevelRow(Frozen):
    """Holds from its level until the next row's."""

    level: int = Field(1, ge=1, le=tables.MAX_LEVEL, title=tr("Level"))
    resist: int = Field(8, ge=1, le=20, title=tr("Resist"))
    react: int = Field(8, ge=1, le=20, title=tr("React"))
    ward: int = Field(8, ge=1, le=20, title=tr("Ward"))
    plot_armor: int = Field(6, ge=1, le=999, title=tr("Plot Armor"))
    attack: int = Field(0, ge=-20, le=30, title=tr("Attack"))


class Calling(StorygameEntry):
    kind = "storygame.classes"
    noun = term("class")

    plot_die: PlotDie = Field(6, title=tr("Plot Die"))
    trigger: Name = Field("", title=tr("Its own way to regain one Plot Die"))
    abilities: Abilities = Field((), title=tr("Abilities that it needs, the chief one first"))
    levels: Many[LevelRow] = Field(
        (), title=tr("Class table"), description=tr("Without one, type the numbers on the sheet.")
    )

    def row_at(self, level: int) -> LevelRow | None:
        return max((row for row in self.levels if row.level <= level), key=lambda row: row.level, default=None)


class Talent(StorygameEntry):
    kind = "storygame.talents"
    noun = term("talent or spell")

    type: Annotated[Literal["talent", "spell"], spelled(term("talent"), SPELL)] = Field("talent", title=tr("Type"))
    level: int = Field(1, ge=1, le=tables.MAX_LEVEL, title=tr("From level"))
    uses: int = Field(0, ge=0, le=9, title=tr("Uses a game night"), description=tr("0 is no limit."))
    damage: DiceText = Field("", title=tr("Damage"), description=tr("With damage, it is an attack."))
    classes: Names = Field((), title=tr("Only for these classes"))

    def check_names(self, catalog: Catalog) -> None:
        super().check_names(catalog)
        _require(self.classes, catalog, Calling)


class Weapon(StorygameEntry):
    kind = "storygame.weapons"
    noun = term("weapon")

    damage: DiceText = Field("1d6", min_length=1, title=tr("Damage"))
    bonus: int = Field(0, ge=-20, le=30, title=tr("Bonus to its attacks"))
    reach: Annotated[Literal["melee", "ranged"], spelled(MELEE, RANGED)] = Field("melee", title=tr("Reach"))


class Gear(StorygameEntry):
    kind = "storygame.gear"
    noun = term("piece of gear")


class Kit(archetypes.Kit):
    kind = "storygame.kits"

    weapons: Names = Field((), title=tr("Weapons"))
    armor: Armor = Field(tables.UNARMORED, title=tr("Armor"))
    shield: bool = Field(False, title=tr("Shield"))
    gear: Names = Field((), title=tr("Gear"))

    @property
    def arms(self) -> tuple[str, ...]:
        names = [*self.weapons, *self.gear]
        if self.armor != tables.UNARMORED:
            names.append(self.armor)
        if self.shield:
            names.append(term("Shield"))
        return tuple(map(shown, names))

    def check_names(self, catalog: Catalog) -> None:
        _require(self.weapons, catalog, Weapon)
        _require(self.gear, catalog, Gear)


class Archetype(archetypes.Archetype):
    kind = "storygame.archetypes"

    calling: Name = Field("", title=tr("Class"))
    abilities: Abilities = Field((), title=tr("Best abilities, the best first"))
    talents: Names = Field((), title=tr("Talents and spells, in the order learned"))

    def check_names(self, catalog: Catalog) -> None:
        _require([self.calling], catalog, Calling)
        _require([self.kit], catalog, Kit)
        _require(self.talents, catalog, Talent)


class Detail(story.Detail):
    kind = "storygame.details"


class Opponent(Content):
    kind = "storygame.opponents"
    noun = term("opponent")

    level: int = Field(1, ge=1, le=tables.MAX_LEVEL, title=tr("For parties of level"))
    rating: int = Field(12, ge=1, le=60, title=tr("Attack Rating"))
    plot_armor: int = Field(6, ge=1, le=9999, title=tr("Plot Armor"))
    damage: DiceText = Field("1d6", min_length=1, title=tr("Damage"))
    save: Annotated[Literal["", "Resist", "React", "Ward"], spelled("", *tables.SAVES)] = Field(
        "", title=tr("Its special attack calls for")
    )
    magical: bool = Field(False, title=tr("That attack is magical"))
    reduced: bool = Field(False, title=tr("A save only reduces it"))
    save_damage: DiceText = Field("", title=tr("Damage of that attack"))
