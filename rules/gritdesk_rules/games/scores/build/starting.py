"""Archetypes, starting kits and story fields."""

from pydantic import Field

from gritdesk_rules.actions.scene import Scene
from gritdesk_rules.build import archetypes, story
from gritdesk_rules.content.effects import Names
from gritdesk_rules.content.entries import RULEBOOK, Catalog, named, require_known
from gritdesk_rules.games.scores.build import building
from gritdesk_rules.games.scores.character import ScoresCharacter
from gritdesk_rules.games.scores.content import Armor, Calling, Gear, Species, Weapon
from gritdesk_rules.games.scores.notation import Score
from gritdesk_rules.model.base import Many, Name
from gritdesk_rules.text.language import shown, term, tr


class Kit(archetypes.Kit):
    kind = "scores.kits"

    weapons: Names = Field((), title=tr("Weapons"))
    armor: Name = Field("", title=tr("Armor"))
    gear: Names = Field((), title=tr("Gear"))

    @property
    def arms(self) -> tuple[str, ...]:
        return tuple(shown(name) for name in (*self.weapons, self.armor, *self.gear) if name)

    def check_names(self, catalog: Catalog) -> None:
        require_known(self.weapons, (each.name for each in catalog(Weapon)), "weapon")
        require_known(filter(None, [self.armor]), (each.name for each in catalog(Armor)), "armor")
        require_known(self.gear, (each.name for each in catalog(Gear)), "gear")


class Archetype(archetypes.Archetype):
    kind = "scores.archetypes"

    classes: Names = Field((), title=tr("Classes"), description=tr("One is drawn. Left empty, any will do."))
    species: Names = Field((), title=tr("Species"))
    best: Many[Score] = Field((), title=tr("Best scores"), description=tr("They get the largest dice, in this order."))
    trained: bool = Field(False, title=tr("Trained in combat"))

    def check_names(self, catalog: Catalog) -> None:
        require_known(self.classes, (each.name for each in catalog(Calling)), "class")
        require_known(self.species, (each.name for each in catalog(Species)), "species")
        require_known(filter(None, [self.kit]), (each.name for each in catalog(Kit)), "starting kit")


class Detail(story.Detail):
    kind = "scores.details"


BOOK_DETAILS = tuple(
    Detail(name=name, description=prompt, pack=RULEBOOK)
    for name, prompt in (
        (term("Rank"), term("Their standing in the company")),
        (term("Place of origin"), term("The world or habitat that they come from")),
        (term("Hustle"), term("How they earn on the side")),
        (term("Presentation"), term("How they dress and carry themselves")),
        (term("Kin"), term("Who counts as family")),
        (term("Teloi"), term("The ends that they live for")),
        (term("Languages"), term("What they speak and read")),
    )
)


def equip(who: ScoresCharacter, scene: Scene, kit: Kit) -> ScoresCharacter:
    for name in kit.weapons:
        if weapon := named(scene.catalog(Weapon), name):
            who = building.add_weapon(who, scene, weapon)
    for name in kit.gear:
        if gear := named(scene.catalog(Gear), name):
            who = building.add_gear(who, scene, gear)
    return who.but(armor=named(scene.catalog(Armor), kit.armor) or who.armor)


def unequip(who: ScoresCharacter, scene: Scene, kit: Kit) -> ScoresCharacter:
    """What the player has edited stays."""
    weapons = [named(scene.catalog(Weapon), name) for name in kit.weapons]
    gear = [named(scene.catalog(Gear), name) for name in kit.gear]
    return who.but(
        weapons=tuple(each for each in who.weapons if each not in weapons),
        gear=tuple(each for each in who.gear if each not in gear),
        armor=None if who.armor == named(scene.catalog(Armor), kit.armor) else who.armor,
    )
