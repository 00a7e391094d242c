"""What there is to pick: classes, talents and spells, gear, conditions, kits, archetypes and opponents."""

from collections.abc import Iterator
from typing import Annotated, Literal

from pydantic import BeforeValidator, Field, field_validator

from gritdesk_rules.build import archetypes, story
from gritdesk_rules.combat.roles import Role
from gritdesk_rules.content.effects import EVERY_CHECK, Effect, EffectSource, Names, Targets, as_list
from gritdesk_rules.content.entries import RULEBOOK, Catalog, Content, named
from gritdesk_rules.content.gear import GearEntry
from gritdesk_rules.content.references import Reference
from gritdesk_rules.dice.expression import DiceText
from gritdesk_rules.games.storygame import tables
from gritdesk_rules.model.base import Frozen, Many, Name, die_reader, spelled
from gritdesk_rules.model.errors import Refusal
from gritdesk_rules.text.language import shown, term, tr
from gritdesk_rules.text.words import folded

PlotDie = Annotated[int, BeforeValidator(die_reader(tables.PLOT_DICE))]
Ability = Annotated[str, spelled(*tables.ABILITIES)]
Abilities = Annotated[Many[Ability], BeforeValidator(as_list)]
Lasts = Literal["", "until ended", "next roll", "this round", "this fight", "this night"]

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


def _grit_sentence(bonus: int) -> str:
    if bonus < 0:
        return tr("You start each game night with {count} Grit less.", count=-bonus)
    return tr("You start each game night with {count} Grit more.", count=bonus)


TARGETS = Targets(
    numbers=(*tables.ABILITIES, DEF, *tables.SAVES, EVERY_SAVE, tables.PLOT_ARMOR, ATTACK, DAMAGE, EVERY_CHECK, GRIT),
    checks=(MELEE, RANGED, SPELL, *_CHECKS),
    other_names={"defense": DEF, "attacks": ATTACK, "grit": GRIT, "plot_armor": tables.PLOT_ARMOR},
    has_advantage=False,
    wording={GRIT: _grit_sentence},
    take_dice=(DEF, *tables.SAVES, EVERY_SAVE, ATTACK, DAMAGE, EVERY_CHECK, MELEE, RANGED, SPELL, *_CHECKS),
)


class StorygameEntry(EffectSource):
    """Anything that changes a character of this game."""

    targets = TARGETS
    grants_kind = "storygame.talents"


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


class Condition(StorygameEntry):
    kind = "storygame.conditions"
    noun = term("condition")
    asks_choices = False


class Talent(StorygameEntry):
    kind = "storygame.talents"
    noun = term("talent or spell")

    type: Annotated[Literal["talent", "spell"], spelled(term("talent"), SPELL)] = Field("talent", title=tr("Type"))
    level: int = Field(1, ge=1, le=tables.MAX_LEVEL, title=tr("From level"))
    uses: int = Field(0, ge=0, le=9, title=tr("Uses a game night"), description=tr("0 is no limit."))
    cost: int = Field(0, ge=0, le=9, title=tr("Grit that it costs"))
    check: Annotated[str, spelled("", *tables.ABILITIES, *tables.SAVES)] = Field(
        "", title=tr("Works on a check of"), description=tr("With damage, this takes the place of the attack roll.")
    )
    damage: DiceText = Field("", title=tr("Damage"), description=tr("With damage, it is an attack."))
    tags: Names = Field((), title=tr("Tags"))
    lasts: Annotated[
        Lasts,
        spelled("", term("until ended"), term("next roll"), term("this round"), term("this fight"), term("this night")),
    ] = Field("", title=tr("Using it starts a condition that lasts"))
    gives: Annotated[Many[Effect], BeforeValidator(as_list)] = Field((), title=tr("What that condition changes"))
    party: bool = Field(False, title=tr("The whole party gets that condition"))
    does: Annotated[
        Literal["", "mend", "provoke", "lull"], spelled("", term("mend"), term("provoke"), term("lull"))
    ] = Field(
        "",
        title=tr("What else it does"),
        description=tr("Mend halves a wound or wakes someone. Provoke draws a foe's attack. Lull sends foes to sleep."),
    )
    item: Name = Field("", title=tr("An item that it produces"))
    classes: Annotated[Names, Reference(Calling.kind)] = Field((), title=tr("Only for these classes"))

    @property
    def is_passive(self) -> bool:
        """Its effects always hold, and there is nothing to use."""
        used = (self.uses, self.cost, self.check, self.damage, self.lasts, self.does, self.item)
        return bool(self.effects or self.choices) and not any(used)

    @property
    def condition(self) -> Condition:
        effects = tuple(each.tidied(TARGETS) for each in self.gives)
        return Condition(name=self.name, description=self.description, pack=self.pack).but(effects=effects)

    def check_against(self, catalog: Catalog) -> None:
        super().check_against(catalog)
        self.condition.check_against(catalog)
        if (self.gives or self.party) and not self.lasts:
            raise Refusal(tr("lasts: say how long its condition lasts"))
        if self.damage and (self.lasts or self.does or self.item):
            raise Refusal(tr("one with damage is an attack, so it takes no 'lasts', 'does' or 'item'"))


class Weapon(StorygameEntry, GearEntry):
    kind = "storygame.weapons"
    noun = term("weapon")

    damage: DiceText = Field("1d6", min_length=1, title=tr("Damage"))
    bonus: int = Field(0, ge=-20, le=30, title=tr("Bonus to its attacks"))
    reach: Annotated[Literal["melee", "ranged"], spelled(MELEE, RANGED)] = Field("melee", title=tr("Reach"))


class Armor(StorygameEntry, GearEntry):
    """Its DEF is a rule, so that a table can change it for all armor of that sort."""

    kind = "storygame.armor"
    noun = term("armor")

    counts_as: Annotated[str, spelled(*tables.PROTECTION)] = Field(tables.UNARMORED, title=tr("Protects as"))

    @property
    def is_shield(self) -> bool:
        return self.counts_as == tables.SHIELD_NAME

    @property
    def slot(self) -> str:
        return "shield" if self.is_shield else "armor"


class Gear(StorygameEntry, GearEntry):
    kind = "storygame.gear"
    noun = term("piece of gear")


BOOK_ARMOR = tuple(
    Armor(name=name, counts_as=name, price=price, pack=RULEBOOK) for name, price in tables.ARMOR_PRICES.items()
)


class Kit(archetypes.Kit):
    kind = "storygame.kits"

    weapons: Annotated[Names, Reference(Weapon.kind)] = Field((), title=tr("Weapons"))
    armor: Annotated[Name, Reference(Armor.kind)] = Field("", title=tr("Armor"))
    shield: bool = Field(False, title=tr("Shield"))
    gear: Annotated[Names, Reference(Gear.kind)] = Field((), title=tr("Gear"))

    @field_validator("armor")
    @classmethod
    def _unarmored_is_no_entry(cls, name: str) -> str:
        return "" if folded(name) == folded(tables.UNARMORED) else name

    @property
    def _protection(self) -> list[str]:
        return list(filter(None, (self.armor, tables.SHIELD_NAME if self.shield else "")))

    @property
    def arms(self) -> tuple[str, ...]:
        return tuple(map(shown, (*self.weapons, *self.gear, *self._protection)))

    def gear_entries(self, catalog: Catalog) -> Iterator[GearEntry]:
        yield from filter(None, (named(catalog(Weapon), name) for name in self.weapons))
        yield from filter(None, (named(catalog(Armor), name) for name in self._protection))
        yield from filter(None, (named(catalog(Gear), name) for name in self.gear))


class Archetype(archetypes.Archetype):
    kind = "storygame.archetypes"

    kit: Annotated[Name, Reference(Kit.kind)] = Field("", title=tr("Starting kit"))
    calling: Annotated[Name, Reference(Calling.kind)] = Field("", title=tr("Class"))
    abilities: Abilities = Field((), title=tr("Best abilities, the best first"))
    talents: Annotated[Names, Reference(Talent.kind)] = Field((), title=tr("Talents and spells, in the order learned"))


class Detail(story.Detail):
    kind = "storygame.details"


class Opponent(Content):
    kind = "storygame.opponents"
    noun = term("opponent")

    level: int = Field(1, ge=1, le=tables.MAX_LEVEL, title=tr("For parties of level"))
    role: Role = Field("standard", title=tr("Role"))
    rating: int = Field(12, ge=1, le=60, title=tr("Attack Rating"))
    plot_armor: int = Field(6, ge=1, le=9999, title=tr("Plot Armor"))
    damage: DiceText = Field("1d6", min_length=1, title=tr("Damage"))
    save: Annotated[Literal["", "Resist", "React", "Ward"], spelled("", *tables.SAVES)] = Field(
        "", title=tr("Its special attack calls for")
    )
    magical: bool = Field(False, title=tr("That attack is magical"))
    reduced: bool = Field(False, title=tr("A save only reduces it"))
    save_damage: DiceText = Field("", title=tr("Damage of that attack"))
