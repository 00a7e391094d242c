"""What there is to pick: classes, gear, kits, archetypes and opponents."""

from collections.abc import Iterable
from typing import Annotated, Literal, get_args

from pydantic import Field

from gritdesk_rules.build import archetypes, story
from gritdesk_rules.combat.roles import Role
from gritdesk_rules.content.effects import EVERY_CHECK, EffectSource, Names, Targets
from gritdesk_rules.content.entries import RULEBOOK, Catalog, Content, named
from gritdesk_rules.content.gear import GearEntry
from gritdesk_rules.content.references import Reference
from gritdesk_rules.dice.expression import DiceText
from gritdesk_rules.games.horror import tables
from gritdesk_rules.model.base import Frozen, Many, Name, spelled
from gritdesk_rules.text.language import shown, term, tr, trn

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
SCORES = D20_NUMBERS[:6]
ATTACK_NUMBERS = ("Attack", "Fight")  # the first that a character has is rolled to hit
IGNORED = term("faces ignored")
GIVEN = term("Grit given")
DAMAGE = term("damage")
# How the host game rolls one of its numbers. With none given, it follows from the name and the way it is written.
Method = Literal["", "modifier", "d20", "2d6", "under d20", "under d100", "not rolled"]


def _numbers_of_packs(catalog: Catalog) -> Iterable[str]:
    """A pack declares more of a host's numbers by giving them to an archetype."""
    return (number.name for each in catalog(Archetype) for number in each.numbers)


def _ignored_text(bonus: int) -> str:
    if bonus < 0:
        return trn(
            "You ignore {count} face fewer of a damage die.", "You ignore {count} faces fewer of a damage die.", -bonus
        )
    return trn("You ignore {count} more face of a damage die.", "You ignore {count} more faces of a damage die.", bonus)


def _given_text(bonus: int) -> str:
    if bonus < 0:
        return tr("You give {amount} less Grit to the pool.", amount=-bonus)
    return tr("You give {amount} more Grit to the pool.", amount=bonus)


TARGETS = Targets(
    wording={IGNORED: _ignored_text, GIVEN: _given_text},
    numbers=(IGNORED, GIVEN, DAMAGE, EVERY_CHECK, *D20_NUMBERS, *PERCENTILE_NUMBERS),
    take_dice=(DAMAGE, EVERY_CHECK, *D20_NUMBERS, *PERCENTILE_NUMBERS),
    from_packs=_numbers_of_packs,
    other_names={"ignore": IGNORED, "ignores": IGNORED, "grit": GIVEN, "AC": "Armor class"},
    has_advantage=False,
)


class HostNumber(Frozen):
    """One of the host game's own numbers. The value is text, since hosts write "+3", "45%" and "d8"."""

    name: Name = Field(min_length=1, title=tr("Name"))
    value: Name = Field("", title=tr("Value"))
    roll: Annotated[Method, spelled(*get_args(Method))] = Field("", title=tr("Rolled as"))


class HorrorEntry(EffectSource):
    """Anything that changes a survivor."""

    targets = TARGETS


class Calling(HorrorEntry):
    kind = "horror.classes"
    noun = term("class")

    ignores: int = Field(
        1, ge=0, le=tables.MOST_IGNORED, title=tr("Ignores dice up to"), description=tr("A 6 is never ignored.")
    )


class Gear(HorrorEntry, GearEntry):
    kind = "horror.gear"
    noun = term("piece of gear")

    damage: DiceText = Field("", title=tr("Damage"), description=tr("With damage, it is a weapon."))


class Condition(HorrorEntry):
    kind = "horror.conditions"
    noun = term("condition")
    asks_choices = False


class Kit(archetypes.Kit):
    kind = "horror.kits"

    gear: Annotated[Names, Reference(Gear.kind)] = Field((), title=tr("Weapons and gear"))

    @property
    def arms(self) -> tuple[str, ...]:
        return tuple(map(shown, self.gear))

    def gear_entries(self, catalog: Catalog) -> Iterable[Gear]:
        return filter(None, (named(catalog(Gear), name) for name in self.gear))


class Archetype(archetypes.Archetype):
    kind = "horror.archetypes"

    kit: Annotated[Name, Reference(Kit.kind)] = Field("", title=tr("Starting kit"))
    calling: Annotated[Name, Reference(Calling.kind)] = Field("", title=tr("Class"))
    numbers: Many[HostNumber] = Field((), max_length=MAX_NUMBERS, title=tr("The host game's numbers"))


class Detail(story.Detail):
    kind = "horror.details"


class Opponent(Content):
    kind = "horror.opponents"
    noun = term("opponent")

    level: int = Field(1, ge=0, le=tables.MAX_LEVEL, title=tr("For parties of level"))
    role: Role = Field("standard", title=tr("Role"))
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
