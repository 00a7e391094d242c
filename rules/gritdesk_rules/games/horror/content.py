"""What there is to pick: classes, gear, kits, archetypes and opponents."""

from typing import Annotated, Literal

from pydantic import Field

from gritdesk_rules.build import archetypes, story
from gritdesk_rules.content.effects import EffectSource, Names, Targets
from gritdesk_rules.content.entries import RULEBOOK, Catalog, Content, require_known
from gritdesk_rules.dice.expression import DiceText
from gritdesk_rules.games.horror import tables
from gritdesk_rules.model.base import Frozen, Many, Name, spelled
from gritdesk_rules.text.language import shown, term, tr

Poison = Literal["", "weak", "strong"]
ATTACK_DICE = {term("light"): 1, term("heavy"): 2, term("brutal"): 3}
MAX_NUMBERS = 40

D20_NUMBERS = (
    term("Strength"),
    term("Dexterity"),
    term("Constitution"),
    term("Intelligence"),
    term("Wisdom"),
    term("Charisma"),
    term("Armor class"),
    term("Attack"),
)
PERCENTILE_NUMBERS = (term("Fight"), term("Dodge"), term("Notice"), term("Sneak"), term("Lore"), term("Nerve"))
IGNORED = term("faces ignored")
GIVEN = term("Grit given")
DAMAGE = term("damage")
TARGETS = Targets(
    numbers=(IGNORED, GIVEN, DAMAGE, *D20_NUMBERS, *PERCENTILE_NUMBERS),
    other_names={"ignore": IGNORED, "ignores": IGNORED, "grit": GIVEN, "AC": "Armor class"},
    has_advantage=False,
)


class HostNumber(Frozen):
    """One of the host game's own numbers. The value is text, since hosts write "+3", "45%" and "d8"."""

    name: Name = Field(min_length=1, title=tr("Name"))
    value: Name = Field("", title=tr("Value"))


class HorrorEntry(EffectSource):
    """Anything that changes a survivor. A pack declares more of a host's numbers by giving them to an archetype."""

    targets = TARGETS

    def check_names(self, catalog: Catalog) -> None:
        self.check_effects(number.name for each in catalog(Archetype) for number in each.numbers)


class Calling(HorrorEntry):
    kind = "horror.classes"
    noun = term("class")

    ignores: int = Field(
        1, ge=0, le=tables.MOST_IGNORED, title=tr("Ignores dice up to"), description=tr("A 6 is never ignored.")
    )


class Gear(HorrorEntry):
    kind = "horror.gear"
    noun = term("piece of gear")

    damage: DiceText = Field("", title=tr("Damage"), description=tr("With damage, it is a weapon."))


class Kit(archetypes.Kit):
    kind = "horror.kits"

    gear: Names = Field((), title=tr("Weapons and gear"))

    @property
    def arms(self) -> tuple[str, ...]:
        return tuple(map(shown, self.gear))

    def check_names(self, catalog: Catalog) -> None:
        require_known(self.gear, (each.name for each in catalog(Gear)), shown(Gear.noun))


class Archetype(archetypes.Archetype):
    kind = "horror.archetypes"

    calling: Name = Field("", title=tr("Class"))
    numbers: Many[HostNumber] = Field((), max_length=MAX_NUMBERS, title=tr("The host game's numbers"))

    def check_names(self, catalog: Catalog) -> None:
        for name, model in ((self.calling, Calling), (self.kit, Kit)):
            require_known(filter(None, [name]), (each.name for each in catalog(model)), shown(model.noun))


class Detail(story.Detail):
    kind = "horror.details"


class Opponent(Content):
    kind = "horror.opponents"
    noun = term("opponent")

    level: int = Field(1, ge=0, le=tables.MAX_LEVEL, title=tr("For parties of level"))
    hit_points: int = Field(10, ge=1, le=9999, title=tr("Hit points"))
    attack: Annotated[Literal["light", "heavy", "brutal"], spelled(*ATTACK_DICE)] = Field("light", title=tr("Attack"))
    poison: Annotated[Poison, spelled("", term("weak"), term("strong"))] = Field("", title=tr("Poison"))
    surprise: bool = Field(False, title=tr("Its first attack surprises"))


_DESCRIPTIONS = {
    "Barbarian": term("Walks through what would fell anyone else. Go in first, and leave the Grit to the others."),
    "Fighter": term("Trained to take a blow on the shield. Holds the door while the rest think of something."),
    "Paladin": term("Armored in steel and conviction. Steady, though not beyond harm."),
    "Ranger": term("Weathered and watchful. The class to choose when none of the others fits."),
    "Monk": term("Rolls with the glancing blows, and feels all the rest."),
    "Wizard": term("Every scratch counts. Stay behind someone sturdy, and carry the potions."),
    "Bard": term("Keeps everyone's nerve up, and bruises like a peach."),
    "Civilian": term("An ordinary person on the worst night of their life."),
}
BOOK_CLASSES = tuple(
    Calling(name=name, description=_DESCRIPTIONS[name], ignores=rule.default, pack=RULEBOOK)
    for name, rule in tables.IGNORES.items()
)
