"""The base of all stored state, and the field types that games share."""

import re
from collections.abc import Callable, Hashable, Iterable
from typing import Annotated, Any, Self, TypeVar, get_args, get_origin

from pydantic import BaseModel, BeforeValidator, ConfigDict, Field, StringConstraints, ValidationError, model_validator

from gritdesk_rules.model.error_messages import cause_of, place_of
from gritdesk_rules.model.errors import Refusal
from gritdesk_rules.model.spelling import as_meant
from gritdesk_rules.text.language import tr
from gritdesk_rules.text.words import did_you_mean, listed, match

T = TypeVar("T")
NAME_LIMIT = 200
PROSE_LIMIT = 2_000_000
LIST_LIMIT = 2000


class Frozen(BaseModel):
    """Immutable, and keeps the fields it does not know, so that they survive a round trip."""

    model_config = ConfigDict(frozen=True, extra="allow", defer_build=True, allow_inf_nan=False)

    @model_validator(mode="before")
    @classmethod
    def _as_meant(cls, data: object) -> object:
        try:
            return as_meant(cls, data) if isinstance(data, dict) else data
        except Refusal as refusal:
            raise ValueError(str(refusal)) from None

    def but(self, **changes: Any) -> Self:
        """A changed copy. It is validated once, when the action that made it ends."""
        if unknown := changes.keys() - vars(self):
            raise TypeError(f"{type(self).__name__} has no field {listed(sorted(unknown))}")
        return self.model_copy(update=changes)


M = TypeVar("M", bound=BaseModel)


def parse(model: type[M], data: object) -> M:
    """Validate, refusing with the first fault's place and cause."""
    try:
        return model.model_validate(data)
    except ValidationError as error:
        fault = error.errors(include_url=False)[0]
        place = place_of(fault)
        cause = cause_of(fault)
        raise Refusal(f"{place}: {cause}" if place else cause) from None


_recent: dict[Hashable, tuple[object, Any]] = {}


def by_identity(key: Hashable, data: object, work_out: Callable[[], T], *more_data: object) -> T:
    """Remembers what was worked out from data that never changes, since a page asks many times for one click."""
    place = (key, id(data), *map(id, more_data)) if more_data else (key, id(data))
    if (found := _recent.get(place)) is None:
        if len(_recent) > 512:
            _recent.clear()
        found = _recent[place] = ((data, more_data), work_out())  # holding the data keeps its id from being reused
    result: T = found[1]
    return result


def _text(value: object) -> object:
    if value is None:
        return ""
    if isinstance(value, int | float) and not isinstance(value, bool):
        return str(value)
    return value.replace("\r\n", "\n").replace("\r", "\n") if isinstance(value, str) else value


def _one_line(value: object) -> object:
    text = _text(value)
    return re.sub(r"[\x00-\x1f\x7f-\x9f\u2028\u2029]+", " ", text).strip() if isinstance(text, str) else text


Prose = Annotated[str, StringConstraints(max_length=PROSE_LIMIT), BeforeValidator(_text)]
Name = Annotated[str, StringConstraints(max_length=NAME_LIMIT), BeforeValidator(_one_line)]
Many = Annotated[tuple[T, ...], Field(max_length=LIST_LIMIT), BeforeValidator(lambda v: () if v is None else v)]


def bare_type(annotation: Any) -> Any:
    """A field's type without what `Annotated` adds to it."""
    return bare_type(get_args(annotation)[0]) if get_origin(annotation) is Annotated else annotation


def spelled(*known: str) -> BeforeValidator:
    """Annotates a Literal of words so that letter case and spaces make no difference."""

    def respell(value: object) -> object:
        if not isinstance(value, str):
            return value
        if (found := match(value, known)) is None:
            text = tr("'{value}' is not {choices}", value=value[:60], choices=listed(filter(None, known), "or"))
            raise ValueError(text + did_you_mean(value, known))
        return found

    return BeforeValidator(respell)


def refusing(read: Callable[[Any], object]) -> BeforeValidator:
    """Annotates a field with a reader that raises Refusal, so that the error also names the field."""

    def validate(value: object) -> object:
        try:
            return read(value)
        except Refusal as refusal:
            raise ValueError(str(refusal)) from None

    return BeforeValidator(validate)


def die_reader(allowed: Iterable[int]) -> Callable[[object], int]:
    """Reads 8, "d8", "D8" or "W8" as 8. Where 0 is allowed it is also "none" or "broken"."""
    sizes = tuple(allowed)

    def read(value: object) -> int:
        text = str(value).strip().lower()
        found = re.fullmatch(r"(?:1?d|w)? ?([0-9]{1,3})(?:\.0)?", "0" if text in ("none", "broken") else text)
        if not found or int(found[1]) not in sizes:
            dice = listed((f"d{size}" for size in sizes if size), "or")
            raise ValueError(tr("there is no die '{value}'; use {dice}", value=value, dice=dice))
        return int(found[1])

    return read


def replaced(items: tuple[T, ...], index: int, item: T) -> tuple[T, ...]:
    return (*items[:index], item, *items[index + 1 :])


def without(items: tuple[T, ...], index: int) -> tuple[T, ...]:
    return items[:index] + items[index + 1 :]


def toggled(items: tuple[T, ...], item: T, present: bool) -> tuple[T, ...]:
    if present:
        return items if item in items else (*items, item)
    return tuple(each for each in items if each != item)
