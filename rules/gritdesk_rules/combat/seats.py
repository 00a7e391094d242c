"""What is stored of a running encounter: its seats, in turn order."""

from enum import Enum, auto
from functools import partial
from typing import Annotated, Any, ClassVar, Generic, Self, TypeVar

from pydantic import Field, ValidatorFunctionWrapHandler, WrapValidator, model_validator

from gritdesk_rules.content.entries import Content
from gritdesk_rules.model.base import Frozen, Many, Name, Prose, by_identity
from gritdesk_rules.model.documents import Addon
from gritdesk_rules.model.errors import Refusal
from gritdesk_rules.text.language import tr

MAX_SEATS = 60
MAX_CONDITIONS = 12


class Standing(Enum):
    """A seat's part in the present round."""

    WAITING = auto()
    ACTING = auto()
    DONE = auto()
    OUT = auto()


class Seat(Frozen):
    """A member, whose seat has their id; a player on paper; or an opponent."""

    id: str
    name: Name = ""  # of those who are not members
    hostile: bool = False
    paper: bool = False
    done: bool = False  # has had this round's turn
    stats: Content | None = None  # each game narrows this to its own kind of opponent
    conditions: Many[Name] = Field(default=(), max_length=MAX_CONDITIONS)  # free text, with no rule behind it
    gm_notes: Prose = ""

    @model_validator(mode="after")
    def _has_its_numbers(self) -> Self:
        if self.lacks_numbers:
            raise ValueError(tr("{name} has no stats", name=self.name))
        return self

    @property
    def lacks_numbers(self) -> bool:
        return self.hostile and not self.stats

    @property
    def is_member(self) -> bool:
        return not (self.hostile or self.paper)


S = TypeVar("S", bound=Seat)


def _written(seat: Seat) -> dict[str, Any]:
    return by_identity("seat", seat, partial(seat.model_dump, mode="json"))


def _read_once(data: object, validate: ValidatorFunctionWrapHandler) -> object:
    """A seat that an action left alone keeps its data, and so is not validated again when the party is read back."""

    def read() -> Seat:
        seat: Seat = validate(data)
        if seat.model_dump(mode="json") == data:
            by_identity("seat", seat, lambda: data)  # what `_written` then gives
        return seat

    return by_identity("seat data", data, read) if isinstance(data, dict) else validate(data)


class Encounter(Addon, Generic[S]):
    """Each game subclasses this with its own seats, which stand in turn order."""

    seat_model: ClassVar[type[Seat]]

    seats: Many[Annotated[S, WrapValidator(_read_once)]] = Field(default=(), max_length=MAX_SEATS)
    active: str = ""
    numbered: int = Field(default=0, ge=0)  # seats that have been given an id
    plan: str = ""  # the prepared encounter that this is a run of
    arrived: Many[str] = ()  # the groups of that plan that have been seated

    @model_validator(mode="after")
    def _each_seat_once(self) -> Self:
        if len({each.id for each in self.seats}) < len(self.seats):
            raise ValueError(tr("two seats have the same id"))
        if self.active and not self.find(self.active):
            raise ValueError(tr("it is the turn of '{seat}', who has no seat", seat=self.active[:40]))
        return self

    def find(self, identity: str) -> S | None:
        for seat in self.seats:
            if seat.id == identity:
                return seat
        return None

    def seat(self, identity: str, missing: str = "") -> S:
        if not (found := self.find(identity)):
            raise Refusal(missing or tr("Pick someone first."))
        return found

    def as_data(self) -> dict[str, Any]:
        """Only the seats that changed are written out again, since one attack stores the encounter many times."""
        seats = [_written(each) for each in self.seats]
        return {**self.model_dump(mode="json", exclude={"seats"}), "seats": seats}


class RealDice(Addon):
    """On a party, by the id of a member or seat. Whoever is not listed follows the switch beside the tabs."""

    key = "campaign.dice"

    chosen: dict[str, bool] = Field(default_factory=dict)
