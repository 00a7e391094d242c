"""What is stored of a character: the choices made, and how the fight stands."""

from typing import Self

from pydantic import Field, model_validator

from gritdesk_rules.content.choices import Chooser
from gritdesk_rules.content.entries import named
from gritdesk_rules.games.dicepool.attributes import CHARISMA, STANDARD, Attribute, Pair
from gritdesk_rules.games.dicepool.content import (
    Accessory,
    Condition,
    Folk,
    Gear,
    Specialization,
    Spell,
    Technique,
    WornDie,
)
from gritdesk_rules.games.dicepool.settings import Setting
from gritdesk_rules.games.dicepool.tables import MAX_LEVEL
from gritdesk_rules.model.base import Frozen, Many, Name
from gritdesk_rules.model.documents import MAX_CONDITIONS
from gritdesk_rules.model.rows import AbilityRow, ConditionRow, Item, entries_in
from gritdesk_rules.text.language import shown, tr

MAX_EXHAUSTION = 99
MAX_OPPONENT_POOL = 40


class LevelChoices(Frozen):
    points: Many[Attribute] = ()  # one entry for each point
    technique: Name = ""  # learned, or raised by one rank


_NO_CHOICES = LevelChoices.model_construct()


class Gift(Frozen):
    """An origin or gift, tied to an Essence attribute."""

    name: Name = Field(min_length=1, title=tr("Name"))
    attribute: Attribute = Field(CHARISMA, title=tr("Attribute"))


class DicepoolItem(Item):
    entry_types = (Gear, Accessory)

    worn_to: WornDie | None = Field(default=None, title=tr("Worn to"))  # None while it is as good as new

    @property
    def full_die(self) -> int:
        return self.entry.die if isinstance(self.entry, Gear) else 0

    @property
    def die(self) -> int:
        return self.full_die if self.worn_to is None else min(self.worn_to, self.full_die)

    def at_die(self, size: int) -> Self:
        return self.but(worn_to=None if size >= self.full_die else size)


class DicepoolAbility(AbilityRow):
    entry_types = (Technique, Specialization, Spell)


class DicepoolCondition(ConditionRow):
    entry_types = (Condition, Spell)


class Stranger(Frozen):
    """An opponent who is known only by what the GM has said. None is a die that they have not told."""

    name: Name = ""
    weapon: WornDie | None = None
    armor: WornDie | None = None
    armor_is_secret: bool = False  # so it is not asked for again

    @property
    def title(self) -> str:
        return shown(self.name) or tr("Opponent")

    @property
    def key(self) -> str:
        """What a token is held against."""
        return self.name or "Opponent"


class Foe(Stranger):
    """An opponent whose numbers the player has given, so that the app rolls both sides."""

    pool: int = Field(default=0, ge=0, le=MAX_OPPONENT_POOL)  # 0 until it is given
    exhaustion: int = Field(default=0, ge=0, le=MAX_EXHAUSTION)
    weapon: WornDie = 0
    armor: WornDie = 0
    feinted: int = Field(default=0, ge=0)

    @property
    def is_unconscious(self) -> bool:
        return 0 < self.pool <= self.exhaustion


class DicepoolCharacter(Chooser):
    state_fields = Chooser.state_fields | {
        "exhaustion",
        "spared",
        "approach",
        "insurance_used",
        "aiming",
        "braced",
        "feinted",
        "tokens",
        "marked_by",
        "foe",
        "strangers",
    }

    level: int = Field(default=0, ge=0, le=MAX_LEVEL)
    setting: Setting | None = Field(default=None, title=tr("Setting"))
    folk: Folk | None = Field(default=None, title=tr("Folk"))
    # From level 0 on. Entries above `level` wait there, so lowering the level loses nothing.
    history: Many[LevelChoices] = Field(default=(), max_length=MAX_LEVEL + 1)
    abilities: Many[DicepoolAbility] = ()  # among them each technique that the history names
    plan: Technique | None = Field(default=None, title=tr("Planned technique"))  # whose next rank is saved for
    gifts: Many[Gift] = ()
    permitted: Many[Pair] = ()  # by the GM
    inventory: Many[DicepoolItem] = ()
    conditions: Many[DicepoolCondition] = Field(default=(), max_length=MAX_CONDITIONS)
    technique: Name = Field(default="", title=tr("Technique in use"))  # where several cover the approach

    exhaustion: int = Field(default=0, ge=0, le=MAX_EXHAUSTION)
    spared: bool = False  # the best pool has shrunk to the exhaustion or below it, which alone knocks nobody out
    approach: Pair | None = Field(default=None, title=tr("Approach"))
    insurance_used: bool = Field(default=False, title=tr("Rank 3's benefit is used"))
    aiming: bool = Field(default=False, title=tr("Aiming"))
    braced: bool = Field(default=False, title=tr("Braced"))
    feinted: int = Field(default=0, ge=0, title=tr("Feinted"))  # dice lost on the next roll
    tokens: Many[Name] = ()  # whom this character holds a token against: see `combat.tokens`
    marked_by: Many[Name] = ()  # opponents who hold one against this character
    foe: Foe = Field(default_factory=Foe)
    strangers: Many[Stranger] = ()  # of this fight, with the present one last

    @model_validator(mode="after")
    def _carries_its_techniques(self) -> Self:
        for choices in self.history:
            if choices.technique and not named(self.techniques, choices.technique):
                raise ValueError(
                    tr("the history picks '{name}', which is not among the techniques", name=choices.technique)
                )
        return self

    @property
    def techniques(self) -> tuple[Technique, ...]:
        return entries_in(self.abilities, Technique)

    @property
    def specializations(self) -> tuple[Specialization, ...]:
        return entries_in(self.abilities, Specialization)

    @property
    def spells(self) -> tuple[Spell, ...]:
        return entries_in(self.abilities, Spell)

    @property
    def stranger(self) -> Stranger:
        return self.strangers[-1] if self.strangers else Stranger()

    @property
    def essences(self) -> tuple[str, ...]:
        return (CHARISMA, *(self.setting.essences if self.setting else ()))

    @property
    def attributes(self) -> tuple[str, ...]:
        return (*STANDARD, *self.essences[1:])

    def choices_at(self, level: int) -> LevelChoices:
        return self.history[level] if level < len(self.history) else _NO_CHOICES

    def with_choices(self, level: int, choices: LevelChoices) -> Self:
        levels = range(max(level + 1, len(self.history)))
        return self.but(history=tuple(choices if each == level else self.choices_at(each) for each in levels))

    @property
    def arms(self) -> list[DicepoolItem]:
        """The weapons and armor, in use or not."""
        return [each for each in self.inventory if isinstance(each.entry, Gear)]

    def in_use(self, kind: str) -> DicepoolItem | None:
        return next((each for each in self.inventory if each.in_use and each.slot == kind), None)

    def die_of(self, kind: str) -> int:
        return item.die if (item := self.in_use(kind)) else 0
