"""What a new character can start from: archetypes, kits, and the story fields that a pack adds."""

from collections.abc import Iterator
from typing import Annotated

from pydantic import Field

from gritdesk_rules.build import archetypes, story
from gritdesk_rules.content.effects import Names
from gritdesk_rules.content.entries import Catalog, named
from gritdesk_rules.content.gear import GearEntry
from gritdesk_rules.content.references import Mention, Reference
from gritdesk_rules.games.dicepool import gear
from gritdesk_rules.games.dicepool.attributes import Attribute
from gritdesk_rules.games.dicepool.content import (
    Accessory,
    Folk,
    Gear,
    GearDie,
    GearKind,
    Specialization,
    Spell,
    Technique,
)
from gritdesk_rules.games.dicepool.settings import NAMES_ATTRIBUTES, Setting
from gritdesk_rules.model.base import Frozen, Many, Name
from gritdesk_rules.text.language import shown, tr


class Arm(Frozen):
    """A weapon or armor in a kit. Gear of the same name, type and die in a pack lends it its effects."""

    name: Annotated[Name, Mention(Gear.kind)] = Field(min_length=1, title=tr("Name"))
    type: GearKind = Field("weapon", title=tr("Type"))
    die: GearDie = Field(6, title=tr("Die"))


class Kit(archetypes.Kit):
    kind = "dicepool.kits"

    gear: Many[Arm] = Field((), title=tr("Weapons and armor"))
    accessories: Annotated[Names, Reference(Accessory.kind)] = Field((), title=tr("Accessories"))

    @property
    def arms(self) -> tuple[str, ...]:
        return (*(f"{shown(each.name)} {gear.die_name(each.die)}" for each in self.gear), *map(shown, self.accessories))

    def gear_entries(self, catalog: Catalog) -> Iterator[GearEntry]:
        for arm in self.gear:
            known = named(catalog(Gear), arm.name)
            is_same = known and (known.type, known.die) == (arm.type, arm.die)
            yield known if known and is_same else Gear(name=arm.name, type=arm.type, die=arm.die)
        yield from filter(None, (named(catalog(Accessory), name) for name in self.accessories))


class Archetype(archetypes.Archetype):
    kind = "dicepool.archetypes"

    kit: Annotated[Name, Reference(Kit.kind)] = Field("", title=tr("Starting kit"))
    techniques: Annotated[Names, Reference(Technique.kind)] = Field(
        (), title=tr("Techniques"), description=tr("The first is the one to fight with.")
    )
    attributes: Annotated[Many[Attribute], NAMES_ATTRIBUTES] = Field((), title=tr("Attributes for spare points"))
    folks: Annotated[Names, Reference(Folk.kind)] = Field((), title=tr("Folks to draw from"))
    specializations: Annotated[Names, Reference(Specialization.kind)] = Field(
        (), title=tr("Specializations to draw from")
    )
    spells: Annotated[Names, Reference(Spell.kind)] = Field((), title=tr("Spells"))
    better_gear: Annotated[Names, Reference(Gear.kind)] = Field((), title=tr("Gear for higher levels"))
    setting: Annotated[Name, Reference(Setting.kind)] = Field("", title=tr("Setting"))
    gift: Name = Field("", title=tr("Origin or gift"), description=tr("In the Essence of the first technique."))


class Detail(story.Detail):
    kind = "dicepool.details"
