"""What is stored. The track and the pool are addons, so that a character of any game can have them."""

from typing import Annotated, Literal, Self

from pydantic import Field, model_validator

from gritdesk_rules.content.choices import Chooser, in_force
from gritdesk_rules.content.effects import InForce
from gritdesk_rules.games.horror import tables
from gritdesk_rules.games.horror.content import MAX_NUMBERS, Calling, Gear, HorrorEntry, HostNumber
from gritdesk_rules.model.base import Frozen, Many, Name, spelled
from gritdesk_rules.model.documents import Addon, Character, Id
from gritdesk_rules.text.language import tr

State = Literal["green", "yellow", "orange", "red", "dead"]
STATES: tuple[State, ...] = ("green", "yellow", "orange", "red", "dead")
Stage = Literal["dying", "death saves", "dead"]
MAX_GEAR = 60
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


class HorrorCharacter(Chooser):
    level: int = Field(default=1, ge=0, le=tables.MAX_LEVEL)
    host: Name = ""  # the game that they are played in
    numbers: Many[HostNumber] = Field(default=(), max_length=MAX_NUMBERS)
    gear: Many[Gear] = Field(default=(), max_length=MAX_GEAR)

    @property
    def weapons(self) -> tuple[Gear, ...]:
        return tuple(each for each in self.gear if each.damage)


class Track(Addon):
    key = "horror.track"

    on: bool = False  # for a character of another game; a horror character always has it
    calling: Calling | None = None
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
    """The track's class, and a survivor's gear."""
    gear = character.gear if isinstance(character, HorrorCharacter) else ()
    return (*filter(None, [character.addon(Track).calling]), *gear)


def effects_on(character: Character) -> InForce:
    entries = [each for each in entries_on(character) if each.effects or each.choices]
    return in_force(character, entries) if entries and isinstance(character, Chooser) else InForce()


class Share(Frozen):
    """A pool, and those who can spend it."""

    members: Many[Id] = ()
    points: int = Field(default=0, ge=0, le=100_000)
    ceiling: int = Field(default=0, ge=0, le=100_000)


class Grit(Addon):
    """On a party, or on a character who is in none."""

    key = "horror.grit"

    points: int | None = Field(default=None, ge=0)  # None is a full pool that nobody has drawn on
    shares: Many[Share] = ()  # in place of `points`, during a forced split
    maximum_at_split: int = Field(default=0, ge=0)
    apart: Many[Many[Id]] = ()  # a voluntary split
    locked: bool = False
    smoking: bool = False  # "Smoke 'em if you got 'em" has been called
