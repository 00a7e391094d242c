"""From a document as any GritDesk wrote it, in a .grit file or an archive, to one of today.

Most changes need no step here: a new field has a default, and a model goes on reading its old fields, which also keeps
the earlier versions in a library readable. A step is for what only a file's version can tell. Files are never changed.
"""

from collections.abc import Callable
from typing import Any

from gritdesk_rules.games.registry import games
from gritdesk_rules.model.documents import Document
from gritdesk_rules.model.spelling import reading_a_file, respelled_keys
from gritdesk_rules.model.validation import read_document

Data = dict[str, Any]
# Fields of format 1 that the models still read, though they no longer declare them.
_FORMER_FIELDS = {"bonuses", "advantage", "disadvantage", "over_maximum", "grt", "hea", "hour", "rested"}


def _with_former_fields_respelled(data: Any) -> Any:
    if isinstance(data, list):
        return [_with_former_fields_respelled(each) for each in data]
    if not isinstance(data, dict):
        return data
    if any(key.lower() == "name" for key in data):  # a character or an entry, and no table of the user's own words
        data = respelled_keys(data, _FORMER_FIELDS)
    return {key: _with_former_fields_respelled(value) for key, value in data.items()}


def _to_format_2(kind: str, data: Data) -> Data:
    """Format 1 kept "Level" as an unknown key, and wrote it out again beside the "level" that it played with."""
    with reading_a_file(twins_allowed=True):
        return read_document(kind, _with_former_fields_respelled(data), games()).model_dump(mode="json")


STEPS: list[Callable[[str, Data], Data]] = [_to_format_2]
VERSION = len(STEPS) + 1


def read_upgraded(kind: str, data: Data, version: int) -> Document:
    for step in STEPS[version - 1 :]:
        data = step(kind, data)
    with reading_a_file():
        return read_document(kind, data, games())
