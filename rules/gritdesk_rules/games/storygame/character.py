"""What is stored of a character."""

from typing import Annotated, Literal

from pydantic import Field

from gritdesk_rules.content.choices import Chooser
from gritdesk_rules.dice.expression import DiceText
from gritdesk_rules.games.storygame import tables
from gritdesk_rules.games.storygame.content import (
    Ability,
    Armor,
    Calling,
    Condition,
    Gear,
    PlotDie,
    StorygameEntry,
    Talent,
    Weapon,
)
from gritdesk_rules.model.base import Frozen, Many, Name, spelled
from gritdesk_rules.model.documents import MAX_CONDITIONS
from gritdesk_rules.model.rows import AbilityRow, ConditionRow, Item, entries_in
from gritdesk_rules.text.language import term, tr

Fate = Literal["", "flare", "unconscious", "dead"]
NUMBERS = (*tables.SAVES, tables.PLOT_ARMOR)


class StorygameItem(Item):
    entry_types = (Weapon, Armor, Gear)


class StorygameAbility(AbilityRow):
    entry_types = (Talent,)


class StorygameCondition(ConditionRow):
    entry_types = (Condition,)


class Wound(Frozen):
    name: Name = term("Wound")
    duration: int = Field(default=1, ge=1, le=9999, title=tr("Duration"))


class Countdown(Frozen):
    """Until the end of the character's next turn. Where nobody ends turns, the end of the next round does it."""

    turns: int = Field(default=1, ge=1)
    rounds: int = Field(default=2, ge=1)


class Guard(Countdown):
    """A Patient Guard."""

    against: Name = ""  # nobody in particular, when it was won on the sheet


class SetAside(Frozen):
    """A talent that waits for its level to be reached again."""

    level: int = Field(ge=1, le=tables.MAX_LEVEL)
    talent: Talent


class KnownOpponent(Frozen):
    """Whom the sheet rolls against, when the player knows their numbers."""

    rating: int = Field(default=12, ge=1, le=60)
    damage: DiceText = Field(default="1d6", min_length=1)


class StorygameCharacter(Chooser):
    state_fields = Chooser.state_fields | {
        "plot_armor",
        "plot_armor_of",
        "wounds",
        "grit",
        "fate",
        "flare",
        "fades",
        "guards",
        "acting",
        "readied",
        "opponent",
        "addons",
    }

    level: int = Field(default=1, ge=1, le=tables.MAX_LEVEL)
    calling: Calling | None = Field(default=None, title=tr("Class"))
    ability_scores: dict[Ability, Annotated[int, Field(ge=1, le=30)]] = Field(default_factory=dict, title=tr("Ability"))
    abilities: Many[StorygameAbility] = ()
    set_aside: Many[SetAside] = Field(default=(), title=tr("Talent set aside"))
    inventory: Many[StorygameItem] = ()
    conditions: Many[StorygameCondition] = Field(default=(), max_length=MAX_CONDITIONS)
    typed: dict[Annotated[str, spelled(*NUMBERS)], Annotated[int, Field(ge=1, le=999)]] = Field(
        default_factory=dict, title=tr("Typed number")
    )
    plot_die: PlotDie | None = None  # like `typed`, in place of the class's
    attack_bonus: int = Field(default=0, ge=-20, le=30, title=tr("Attack bonus"))  # on top of the class's
    damage: DiceText = Field(default="1d6", min_length=1, title=tr("Damage"))  # without a named weapon

    plot_armor: int | None = Field(default=None, ge=0, le=999)  # None is the maximum
    plot_armor_of: int | None = None  # the maximum when that was stored, so that the points lost stay as they were
    wounds: Many[Wound] = ()
    grit: int = Field(default=0, ge=0, title=tr("Grit"))
    fate: Annotated[Fate, spelled("", "flare", "unconscious", "dead")] = ""
    flare: Countdown | None = None
    fades: int = Field(default=0, ge=0, le=99, title=tr("Fades"))
    guards: Many[Guard] = Field(default=(), title=tr("Patient Guard"))
    acting: bool = Field(default=False, title=tr("Their turn"))  # it is their turn, in an encounter
    readied: str = Field(
        default="", max_length=300, title=tr("Attack with")
    )  # the key of the attack that they use in an encounter
    opponent: KnownOpponent = Field(default_factory=KnownOpponent)

    @property
    def talents(self) -> tuple[Talent, ...]:
        return entries_in(self.abilities, Talent)

    @property
    def weapons(self) -> tuple[Weapon, ...]:
        """Those that are equipped."""
        return entries_in(self.equipped_items, Weapon)

    @property
    def armor(self) -> Armor | None:
        return next((each for each in entries_in(self.equipped_items, Armor) if not each.is_shield), None)

    @property
    def shield(self) -> Armor | None:
        return next((each for each in entries_in(self.equipped_items, Armor) if each.is_shield), None)

    @property
    def entries(self) -> tuple[StorygameEntry, ...]:
        """All whose effects hold."""
        return (*filter(None, [self.calling]), *self.talents, *entries_in(self.equipped_items, StorygameEntry))
