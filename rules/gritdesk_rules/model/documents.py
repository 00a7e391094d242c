"""What the library stores: characters, parties and packs."""

from functools import lru_cache
from typing import Annotated, Any, ClassVar, Literal, Self, TypeVar
from uuid import UUID

from pydantic import AfterValidator, BeforeValidator, Field, field_validator, model_validator

from gritdesk_rules.model.base import LIST_LIMIT, Frozen, Many, Name, Prose, by_identity, parse, spelled
from gritdesk_rules.model.cropping import Frame, cropped
from gritdesk_rules.model.data_changes import DataChange
from gritdesk_rules.model.rows import MAX_QUANTITY, AbilityRow, ConditionRow, Item, Row, with_ids
from gritdesk_rules.text.language import tr
from gritdesk_rules.text.words import folded

MIN_MONEY = -999_999
MAX_MONEY = 9_999_999
MAX_BOXES = 30
MAX_TRACKERS = 40
MAX_CONDITIONS = 200
MAX_ZOOM = 5


@lru_cache(maxsize=256)
def _tidy_uuid(text: str) -> str:
    """Remembered, since each change to a party reads the ids of all its members again."""
    return str(UUID(text))


def _uuid(value: object) -> str:
    try:
        return _tidy_uuid(str(value).strip())
    except ValueError:
        raise ValueError(tr("should be a UUID")) from None


def _rule_value(value: object) -> object:
    """Left to the union, 1.0 would be read as true."""
    if isinstance(value, float) and value.is_integer():
        return int(value)
    if not isinstance(value, bool | int | str):
        raise ValueError(tr("should be a whole number, text, true or false"))
    return value


Id = Annotated[str, BeforeValidator(_uuid)]
RuleValue = bool | int | str
_RuleValues = dict[str, Annotated[RuleValue, BeforeValidator(_rule_value)]]


class Addon(Frozen):
    """State that one game keeps on a document of any game, such as the horror track or a party's pool.

    Every field needs a default: a document that lacks the addon reads as the default.
    """

    key: ClassVar[str]
    # As `Character.state_fields`, for a character of the addon's own game. To any other game all of it is build.
    state_fields: ClassVar[frozenset[str]] = frozenset()

    def as_data(self) -> dict[str, Any]:
        return self.model_dump(mode="json")


A = TypeVar("A", bound=Addon)


_NO_DATA: dict[str, Any] = {}


class Framing(Frozen):
    """Which part of a portrait shows. 0 is the left or top end of the room that there is to move in, 1 the other."""

    x: float = Field(default=0.5, ge=0, le=1)
    y: float = Field(default=0, ge=0, le=1)
    zoom: float = Field(default=1, ge=1, le=MAX_ZOOM)

    @property
    def frame(self) -> Frame:
        return self.x, self.y, self.zoom

    def crop(self, width: float, height: float, aspect: float = 1) -> tuple[float, float, float, float]:
        return cropped(width, height, self.frame, aspect)


class Arrangement(Frozen):
    """How the owner wants the sheet printed. Sections are named by their keys, and unknown keys are ignored."""

    front: Many[Name] = ()  # in order; a section in neither list stays where the design puts it
    back: Many[Name] = ()
    hidden: Many[Name] = ()
    portrait: Literal["", "small", "large", "none"] = ""  # by default small, and none without a picture


class Document(Frozen):
    kind: ClassVar[str]
    unnamed: ClassVar[str]

    id: Id
    name: Name = ""
    notes: Prose = ""
    gm_notes: Prose = ""  # never in a player's file or sheet
    portrait: str = ""  # the hash of a picture that the library holds
    framing: Framing = Field(default_factory=Framing)
    binned: bool = False
    house_rules: _RuleValues = Field(default_factory=dict)
    # Values from packs that this library lacks, or no longer has. Any pack that is on overrides them.
    carried_rules: _RuleValues = Field(default_factory=dict)
    addons: dict[str, dict[str, Any]] = Field(default_factory=dict)

    @property
    def title(self) -> str:
        return self.name or self.unnamed

    def addon(self, model: type[A]) -> A:
        data = self.addons.get(model.key, _NO_DATA)
        return by_identity(model, data, lambda: parse(model, data))

    def with_addon(self, addon: Addon) -> Self:
        data = addon.as_data()
        by_identity(type(addon), data, lambda: addon)  # so the next read need not parse it
        return self.but(addons={**self.addons, addon.key: data})


Rest = Literal["short", "long"]


class Tracker(Frozen):
    """Something of the player's own to count: arrows, torches, XP, spell slots."""

    name: Name = Field(min_length=1, title=tr("Name"))
    style: Annotated[Literal["boxes", "counter"], spelled("boxes", "counter")] = Field("boxes", title=tr("Shown as"))
    value: int = Field(0, ge=0, le=MAX_QUANTITY, title=tr("Now"))  # as boxes, how many are filled
    maximum: int = Field(0, ge=0, le=MAX_QUANTITY, title=tr("Maximum"))  # 0 is a counter with no limit
    refill: Annotated[Literal["", Rest], spelled("", "short", "long")] = Field("", title=tr("Refilled by"))

    @model_validator(mode="after")
    def _fits(self) -> Self:
        if self.style == "boxes" and not 1 <= self.maximum <= MAX_BOXES:
            raise ValueError(tr("Boxes need a maximum from 1 to {most}. Use a counter for more.", most=MAX_BOXES))
        if self.refill and not self.maximum:
            raise ValueError(tr("A tracker that a rest refills needs a maximum."))
        if self.value > self.limit:
            raise ValueError(tr("{name} cannot be more than {most}.", name=self.name, most=self.limit))
        return self

    @property
    def limit(self) -> int:
        return self.maximum or MAX_QUANTITY


class PlannedLevel(Frozen):
    """The choices for a later level, as changes to the character who has just reached it."""

    level: int = Field(ge=1, le=99)
    changes: Many[DataChange] = ()
    left_open: Many[str] = ()  # the keys of the problems that it had when it was planned


class Character(Document):
    """Each game subclasses this, fixing `game` and the range of `level`."""

    kind = "character"
    unnamed = tr("Unnamed character")
    # What a game's stats never read, so that a change to it does not compute them again. A game adds its own.
    state_fields: ClassVar[frozenset[str]] = frozenset({"notes", "gm_notes", "money", "trackers", "level_plan"})

    game: Annotated[str, AfterValidator(folded)]
    level: int = 1
    retired: bool = False

    player: Name = ""
    pronouns: Name = ""
    appearance: Prose = ""
    background: Prose = ""
    goals: Prose = ""
    bonds: Prose = ""
    details: dict[Name, Prose] = Field(default_factory=dict, max_length=LIST_LIMIT)  # by the name of a `Detail`

    inventory: Many[Item] = ()
    abilities: Many[AbilityRow] = ()
    conditions: Many[ConditionRow] = Field(default=(), max_length=MAX_CONDITIONS)
    kit: Name = ""  # the starting kit that was taken
    money: int = Field(default=0, ge=MIN_MONEY, le=MAX_MONEY)
    currency: Name = ""  # in place of the game's
    trackers: Many[Tracker] = Field(default=(), max_length=MAX_TRACKERS)
    arrangement: Arrangement | None = None  # None follows the default for the game
    level_plan: Many[PlannedLevel] = Field(default=(), max_length=99, title=tr("Planned levels"))
    waived: Many[str] = ()  # keys of the problems that the GM has waived

    @field_validator("inventory", "abilities", "conditions")
    @classmethod
    def _every_row_has_an_id(cls, rows: tuple[Row, ...]) -> tuple[Row, ...]:
        return with_ids(rows)

    @property
    def plain_items(self) -> tuple[Item, ...]:
        """What is carried, without the weapons, armor and other gear that have rules."""
        return tuple(each for each in self.inventory if not each.entry)

    @property
    def equipped_items(self) -> tuple[Item, ...]:
        return tuple(each for each in self.inventory if each.in_use)


class Party(Document):
    """The only record of who belongs to it, so restoring an old character leaves the party alone."""

    kind = "party"
    unnamed = tr("Unnamed party")

    shared_notes: Prose = ""  # for the players; a party's `notes` are the GM's own
    members: Many[Id] = ()
    round: int = Field(default=1, ge=1)


class Pack(Document):
    """House rules and content, shared by the whole library while switched on."""

    kind = "pack"
    unnamed = tr("Unnamed pack")

    enabled: bool = True
    order: int = 0
    content: dict[str, Many[dict[str, Any]]] = Field(default_factory=dict)  # by Content.kind
