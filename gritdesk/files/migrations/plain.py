"""The plain data that migrations work on."""

from typing import Any

Data = dict[str, Any]


def as_list(value: object) -> list[Any]:
    """One thing may be written without the brackets of a list."""
    if value is None or value == "":
        return []
    return list(value) if isinstance(value, list | tuple) else [value]
