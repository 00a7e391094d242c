"""What is stored. The track and the pool are addons, so that a character of any game can have them."""

from typing import Annotated, Literal, Self

from pydantic import Field, model_validator

from gritdesk_rules.content.choices import Chooser, in_force
from gritdesk_rules.content.effects import InForce
from gritdesk_rules.games.horror import tables
from gritdesk_rules.games.horror.content import (
    ATTACK_NUMBERS,
    DAMAGE,
    MAX_NUMBERS,
    Calling,
    Condition,
    Gear,
    HorrorEntry,
    HostNumber,
)
from gritdesk_rules.model.base import Frozen, Many, Name, spelled
from gritdesk_rules.model.documents import MAX_CONDITIONS, Addon, Character, Id
from gritdesk_rules.model.rows import ConditionRow, Item, entries_in, rows_of
from gritdesk_rules.text.language import tr
from gritdesk_rules.text.words import folded

State = Literal["green", "yellow", "orange", "red", "dead"]
STATES: tuple[State, ...] = ("green", "yellow", "orange", "red", "dead")
Stage = Literal["dying", "death saves", "dead"]
_OF_A_BLOW = (DAMAGE, *ATTACK_NUMBERS)
MAX_POOL = 999
_LAST_DATE = 1e11


_STATE_NAMES = {
    "green": tr("Green"),
    "yellow": tr("Yellow"),
    "orange": tr("Orange"),
    "red": tr("Red"),
    "dead": tr("Dead"),
}
_STAGE_NAMES = {"dying": tr("Dying"), "death saves": tr("Death saves"), "dead": tr("Dead")}


def state_name(state: State) -> str:
    return _STATE_NAMES[state]


def place_text(rung: int, checks: int = 0, stage: Stage = "dying") -> str:
    """Such as "Yellow 1/3". Anything past Dead is Dead."""
    if rung >= STATES.index("dead"):
        return _STAGE_NAMES[stage]
    return f"{state_name(STATES[rung])} {checks}/{tables.SLOTS}"


class HorrorItem(Item):
    entry_types = (Gear,)


class HorrorCondition(ConditionRow):
    entry_types = (Condition,)


class HorrorCharacter(Chooser):
    level: int = Field(default=1, ge=0, le=tables.MAX_LEVEL)
    host: Name = Field("", title=tr("Host game"))  # the game that they are played in
    numbers: Many[HostNumber] = Field(default=(), max_length=MAX_NUMBERS)
    inventory: Many[HorrorItem] = ()
    conditions: Many[HorrorCondition] = Field(default=(), max_length=MAX_CONDITIONS)

    @property
    def gear(self) -> tuple[Gear, ...]:
        """All that is carried, equipped or not."""
        return entries_in(self.inventory, Gear)

    @property
    def weapons(self) -> list[tuple[Item, Gear]]:
        """Those that are equipped."""
        return [(row, gear) for row, gear in rows_of(self.equipped_items, Gear) if gear.damage]


class Track(Addon):
    key = "horror.track"
    state_fields = frozenset({"state", "checks", "stage", "weak_until", "weak_paused", "strong"})

    on: bool = Field(
        False, title=tr("Horror track")
    )  # for a character of another game; a horror character always has it
    calling: Calling | None = Field(None, title=tr("Class on the track"))
    state: Annotated[State, spelled(*STATES)] = "green"
    checks: int = Field(default=0, ge=0, lt=tables.SLOTS)
    stage: Annotated[Stage, spelled("dying", "death saves", "dead")] = "dying"  # counts only at Dead
    weak_until: float | None = Field(default=None, ge=0, le=_LAST_DATE)  # by the real clock
    weak_paused: float | None = Field(default=None, ge=0, le=_LAST_DATE)  # seconds left
    strong: bool = False

    @model_validator(mode="after")
    def _dead_has_no_checks(self) -> Self:
        if self.state == "dead" and self.checks:
            raise ValueError(tr("Dead has no checks"))
        return self

    @property
    def rung(self) -> int:
        """0 for Green to 4 for Dead."""
        return STATES.index(self.state)

    @property
    def weak(self) -> bool:
        return self.weak_until is not None or self.weak_paused is not None

    @property
    def is_dying(self) -> bool:
        return self.state == "dead" and self.stage == "dying"

    @property
    def place(self) -> str:
        return place_text(self.rung, self.checks, self.stage)

    def at(self, rung: int, checks: int = 0) -> Self:
        """Damage past Dead is dropped."""
        state = STATES[min(rung, len(STATES) - 1)]
        stage = self.stage if state == self.state else "dying"
        return self.but(state=state, checks=0 if state == "dead" else checks, stage=stage)


def has_track(character: Character) -> bool:
    return isinstance(character, HorrorCharacter) or bool(character.addons.get(Track.key) and character.addon(Track).on)


def entries_on(character: Character) -> tuple[HorrorEntry, ...]:
    """The track's class, and the horror gear that is equipped. Two of one thing count once."""
    gear = {folded(each.name): each for each in entries_in(character.equipped_items, Gear)}
    return (*filter(None, [character.addon(Track).calling]), *gear.values())


def effects_on(character: Character, weapon: Gear | None = None) -> InForce:
    """What a weapon does to attacks and damage counts only when it is the one used."""
    if not isinstance(character, Chooser):
        return InForce()
    entries = [each for each in entries_on(character) if each.effects or each.choices]
    if not entries and not character.conditions:
        return InForce()
    idle = {each.shown_name for each in entries if isinstance(each, Gear) and each.damage}
    idle.discard(weapon.shown_name if weapon else "")
    effects = in_force(character, entries, character.conditions).effects
    return InForce(tuple((source, each) for source, each in effects if source not in idle or each.to not in _OF_A_BLOW))


class Share(Frozen):
    """A pool, and those who can spend it."""

    members: Many[Id] = ()
    points: int = Field(default=0, ge=0, le=100_000)
    ceiling: int = Field(default=0, ge=0, le=100_000)


class Grit(Addon):
    """On a party, or on a character who is in none."""

    key = "horror.grit"
    state_fields = frozenset({"points", "locked", "smoking"})

    points: int | None = Field(default=None, ge=0)  # None is a full pool that nobody has drawn on
    maximum: int | None = Field(None, ge=1, le=MAX_POOL, title=tr("The table's maximum of Grit"))  # typed in
    shares: Many[Share] = ()  # in place of `points`, during a forced split
    maximum_at_split: int = Field(default=0, ge=0)
    apart: Many[Many[Id]] = Field((), title=tr("Apart by choice"))  # a voluntary split
    locked: bool = Field(False, title=tr("Lock Grit"))
    smoking: bool = Field(False, title=tr("Smoke 'em if you got 'em"))
