"""Reading data that a person may have typed: keys in any case, and no true where a number belongs."""

from collections.abc import Collection, Iterator, Mapping
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass
from functools import cache
from typing import Any, Literal, get_args, get_origin

from pydantic import BaseModel

from gritdesk_rules.model.errors import Refusal
from gritdesk_rules.text.language import tr
from gritdesk_rules.text.words import folded


@dataclass
class Reading:
    respelled: int = 0  # how many tables had a key in another case


# What is stored has been read once already, so only a file pays for the checks and is refused by them.
current_reading: ContextVar[Reading | None] = ContextVar("current_reading", default=None)


@contextmanager
def reading_a_file() -> Iterator[None]:
    """Reaches every model that is parsed inside, however it is nested."""
    token = current_reading.set(Reading())
    try:
        yield
    finally:
        current_reading.reset(token)


def _as_key(written: object) -> str:
    return folded(str(written)[:100]).replace(" ", "_").replace("-", "_")


def respelled_keys(
    data: Mapping[str, Any], known: Collection[str], twins_allowed: bool | None = None
) -> dict[str, Any]:
    """Keys that are not known in any case stay as they are.

    A twin, such as "Level" beside "level" with another value, is dropped or refused. By default only a file is refused.
    """
    reading = current_reading.get()
    if twins_allowed is None:
        twins_allowed = reading is None
    spellings = {_as_key(each): each for each in known}
    found = {key: value for key, value in data.items() if key in known or _as_key(key) not in spellings}
    if reading and len(found) < len(data):
        reading.respelled += 1
    for key in [each for each in data if each not in found]:
        proper = spellings[_as_key(key)]
        if found.setdefault(proper, data[key]) != data[key] and not twins_allowed:
            raise Refusal(tr("'{key}' is given twice, with different values", key=proper))
    return found


def _leaf_types(annotation: Any) -> Iterator[object]:
    if get_origin(annotation) is Literal:
        yield from map(type, get_args(annotation))
    elif arguments := get_args(annotation):
        for each in arguments:
            yield from _leaf_types(each)
    else:
        yield annotation


@cache
def _numeric_fields(model: type[BaseModel]) -> list[str]:
    leaves = {name: list(_leaf_types(field.annotation)) for name, field in model.model_fields.items()}
    return [name for name, types in leaves.items() if (int in types or float in types) and bool not in types]


def _holds_truth(value: object) -> bool:
    if isinstance(value, dict):
        return any(map(_holds_truth, value.values()))
    return any(map(_holds_truth, value)) if isinstance(value, list | tuple) else isinstance(value, bool)


def as_meant(model: type[BaseModel], data: dict[str, Any]) -> dict[str, Any]:
    """The data of one model, before it is validated."""
    fields = model.__pydantic_fields__
    if not data.keys() <= fields.keys():
        data = respelled_keys(data, fields)
    if current_reading.get():
        for name in _numeric_fields(model):
            if _holds_truth(data.get(name)):
                raise Refusal(tr("{field}: should be a number, not true or false", field=name))
    return data
