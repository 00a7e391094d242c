"""Archetypes, starting kits and story fields."""

from collections.abc import Iterable
from typing import Annotated

from pydantic import Field

from gritdesk_rules.build import archetypes, story
from gritdesk_rules.content.effects import Names
from gritdesk_rules.content.entries import RULEBOOK, Catalog, named
from gritdesk_rules.content.gear import GearEntry
from gritdesk_rules.content.references import Reference
from gritdesk_rules.games.scores.content import Armor, Gear, Weapon
from gritdesk_rules.games.scores.notation import Score
from gritdesk_rules.model.base import Many, Name
from gritdesk_rules.text.language import shown, term, tr


class Kit(archetypes.Kit):
    kind = "scores.kits"

    weapons: Annotated[Names, Reference("scores.weapons")] = Field((), title=tr("Weapons"))
    armor: Annotated[Name, Reference("scores.armor")] = Field("", title=tr("Armor"))
    gear: Annotated[Names, Reference("scores.gear")] = Field((), title=tr("Gear"))

    @property
    def arms(self) -> tuple[str, ...]:
        return tuple(shown(name) for name in (*self.weapons, self.armor, *self.gear) if name)

    def gear_entries(self, catalog: Catalog) -> Iterable[GearEntry]:
        weapons = (named(catalog(Weapon), name) for name in self.weapons)
        gear = (named(catalog(Gear), name) for name in self.gear)
        return [each for each in (*weapons, named(catalog(Armor), self.armor), *gear) if each]


class Archetype(archetypes.Archetype):
    kind = "scores.archetypes"

    kit: Annotated[Name, Reference("scores.kits")] = Field("", title=tr("Starting kit"))
    classes: Annotated[Names, Reference("scores.classes")] = Field(
        (), title=tr("Classes"), description=tr("One is drawn. Left empty, any will do.")
    )
    species: Annotated[Names, Reference("scores.species")] = Field((), title=tr("Species"))
    best: Many[Score] = Field((), title=tr("Best scores"), description=tr("They get the largest dice, in this order."))
    trained: bool = Field(False, title=tr("Trained in combat"))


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
