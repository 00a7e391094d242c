"""From format 1 to 2. A library of format 2 holds bodies of both, so this changes nothing in format 2's own data."""

from typing import Any

from gritdesk.files.migrations.plain import Data
from gritdesk_rules.model.spelling import respelled_keys

_FORMER_FIELDS = {"bonuses", "advantage", "disadvantage", "over_maximum", "grt", "hea", "hour", "rested"}


def upgrade(kind: str, data: Data) -> Data:
    upgraded: Data = _with_former_fields_respelled(data)
    return upgraded


def _with_former_fields_respelled(data: Any) -> Any:
    if isinstance(data, list):
        return [_with_former_fields_respelled(each) for each in data]
    if not isinstance(data, dict):
        return data
    if any(key.lower() == "name" for key in data):  # a character or an entry, and no table of the user's own words
        data = respelled_keys(data, _FORMER_FIELDS)
    return {key: _with_former_fields_respelled(value) for key, value in data.items()}
