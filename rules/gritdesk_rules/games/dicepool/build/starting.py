"""What a new character can start from: archetypes, kits, and the story fields that a pack adds."""

from pydantic import Field

from gritdesk_rules.actions.scene import Scene
from gritdesk_rules.build import archetypes, story
from gritdesk_rules.content.effects import Names
from gritdesk_rules.content.entries import Catalog, named, require_known
from gritdesk_rules.games.dicepool import content, gear
from gritdesk_rules.games.dicepool.attributes import Attribute
from gritdesk_rules.games.dicepool.character import DicepoolCharacter
from gritdesk_rules.games.dicepool.content import Accessory, Gear, GearDie, GearKind
from gritdesk_rules.model.base import Frozen, Many, Name, without
from gritdesk_rules.text.language import shown, tr


class Arm(Frozen):
    """A weapon or armor in a kit. Gear of the same name, type and die in a pack lends it its effects."""

    name: Name = Field(min_length=1, title=tr("Name"))
    type: GearKind = Field("weapon", title=tr("Type"))
    die: GearDie = Field(6, title=tr("Die"))


class Kit(archetypes.Kit):
    kind = "dicepool.kits"

    gear: Many[Arm] = Field((), title=tr("Weapons and armor"))
    accessories: Names = Field((), title=tr("Accessories"))

    @property
    def arms(self) -> tuple[str, ...]:
        return (*(f"{shown(each.name)} {gear.die_name(each.die)}" for each in self.gear), *map(shown, self.accessories))

    def check_names(self, catalog: Catalog) -> None:
        require_known(self.accessories, (each.name for each in catalog(Accessory)), Accessory.noun)


class Archetype(archetypes.Archetype):
    kind = "dicepool.archetypes"

    techniques: Names = Field((), title=tr("Techniques"), description=tr("The first is the one to fight with."))
    attributes: Many[Attribute] = Field((), title=tr("Attributes for spare points"))
    folks: Names = Field((), title=tr("Folks to draw from"))
    specializations: Names = Field((), title=tr("Specializations to draw from"))
    better_gear: Names = Field((), title=tr("Gear for higher levels"))
    setting: Name = Field("", title=tr("Setting"))
    gift: Name = Field("", title=tr("Origin or gift"), description=tr("In the Essence of the first technique."))

    def check_names(self, catalog: Catalog) -> None:
        content.require_attributes(self.attributes, catalog)
        wanted = (
            (content.Technique, self.techniques),
            (content.Folk, self.folks),
            (content.Specialization, self.specializations),
            (content.Setting, (self.setting,)),
            (Gear, self.better_gear),
            (Kit, (self.kit,)),
        )
        for model, names in wanted:
            require_known(filter(None, names), (each.name for each in catalog(model)), model.noun)


class Detail(story.Detail):
    kind = "dicepool.details"


def equip(hero: DicepoolCharacter, scene: Scene, kit: Kit) -> DicepoolCharacter:
    for arm in kit.gear:
        known = named(scene.catalog(Gear), arm.name)
        if not known or (known.type, known.die) != (arm.type, arm.die):
            known = Gear(name=arm.name, type=arm.type, die=arm.die)
        hero = gear.add_gear(hero, scene, known)
    for name in kit.accessories:
        if accessory := named(scene.catalog(Accessory), name):
            hero = gear.add_accessory(hero, scene, accessory)
    return hero


def unequip(hero: DicepoolCharacter, scene: Scene, kit: Kit) -> DicepoolCharacter:
    for arm in kit.gear:
        same = (
            at
            for at, item in enumerate(hero.gear)
            if (item.name.casefold(), item.die) == (arm.name.casefold(), arm.die)
        )
        if (index := next(same, None)) is not None:
            hero = hero.but(gear=without(hero.gear, index))
    for name in kit.accessories:
        if accessory := named(hero.accessories, name):
            hero = gear.remove_accessory(hero, scene, accessory)
    return hero
