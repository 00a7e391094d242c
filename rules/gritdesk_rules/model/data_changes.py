"""What differs between two versions of plain data, in a form that can be applied to a third."""

from collections.abc import Iterable, Iterator
from copy import deepcopy
from typing import Any

from pydantic import Field

from gritdesk_rules.model.base import Frozen

# A key of a table, a place in a list, or, in a list of its own, the id or name of a row.
PathStep = str | int | tuple[str]


class DataChange(Frozen):
    path: tuple[PathStep, ...] = Field(min_length=1, max_length=20)
    value: Any = None  # None removes what is there


def _row_key(row: object) -> str:
    return str(row.get("id") or row.get("name") or "") if isinstance(row, dict) else ""


def _parts(data: Any) -> dict[PathStep, Any] | None:
    """The parts that can change apart from each other, or None for a value that changes as a whole."""
    if isinstance(data, dict):
        return dict(data)
    if not isinstance(data, list) or not all(isinstance(each, dict) for each in data):
        return None
    if all(map(_row_key, data)):
        return {(_row_key(each),): each for each in data}
    return dict(enumerate(data))


def changes_between(before: Any, after: Any, path: tuple[PathStep, ...] = ()) -> Iterator[DataChange]:
    if before == after:
        return
    is_new_row = before is None and bool(path) and isinstance(path[-1], tuple)
    old = {} if before is None else _parts(before)
    new = _parts(after)
    if old is None or new is None or is_new_row:
        yield DataChange(path=path, value=after)
        return
    for step in {**old, **new}:
        yield from changes_between(old.get(step), new.get(step), (*path, step))


def _place(container: Any, step: PathStep) -> Any:
    """Where the step leads in the container, which is given room for it. Raises ValueError if they do not fit."""
    if isinstance(container, dict) and isinstance(step, str):
        container.setdefault(step, None)
        return step
    if isinstance(container, list) and isinstance(step, int) and 0 <= step < 100:
        container.extend({} for _ in range(step + 1 - len(container)))
        return step
    if isinstance(container, list) and isinstance(step, tuple):
        keys = [_row_key(each) for each in container]
        if step[0] not in keys:
            container.append(None)
        return keys.index(step[0]) if step[0] in keys else len(keys)
    raise ValueError(step)


def with_changes(data: dict[str, Any], changes: Iterable[DataChange]) -> dict[str, Any]:
    """Raises ValueError for a change that has no place in this data."""
    data = deepcopy(data)
    for change in changes:
        container: Any = data
        for step, following in zip(change.path, change.path[1:], strict=False):
            place = _place(container, step)
            if container[place] is None:
                container[place] = {} if isinstance(following, str) else []
            container = container[place]
        place = _place(container, change.path[-1])
        if change.value is not None:
            container[place] = deepcopy(change.value)
        elif isinstance(change.path[-1], int):
            container[place] = {}  # the later ones keep their places
        else:
            del container[place]
    return data
