"""Words for a difference that lies inside a row or an entry, from the titles of the models' fields."""

from collections.abc import Iterator, Mapping
from typing import Any

from gritdesk_rules.actions.scene import Games
from gritdesk_rules.compare.fields import name_or_value
from gritdesk_rules.content.packs import content_types
from gritdesk_rules.model.base import Frozen
from gritdesk_rules.model.documents import Document
from gritdesk_rules.text.language import shown, tr


def field_titles(document: Document, field: str, games: Games) -> dict[str, str]:
    """Of all that the field holds. The outermost model wins where two have a field of one name."""
    models = [*_models_in(getattr(document, field, None)), *content_types(games)]
    return {
        name: shown(info.title) for each in reversed(models) for name, info in each.model_fields.items() if info.title
    }


def _models_in(value: object) -> Iterator[type[Frozen]]:
    if isinstance(value, Frozen):
        yield type(value)
        value = tuple(vars(value).values())
    if isinstance(value, tuple):
        for each in value:
            yield from _models_in(each)


def inner_texts(ours: Any, theirs: Any, titles: Mapping[str, str]) -> tuple[str, str]:
    """For two values that have the same name or summary: the fields in which they differ."""
    found = [
        (title, name_or_value(mine), name_or_value(other))
        for name, mine, other in _unequal_leaves("", ours, theirs)
        if (title := titles.get(name))
    ]
    if not found:
        return "", tr("changed in its details")
    return "; ".join(f"{title}: {mine}" for title, mine, _ in found), "; ".join(
        f"{title}: {other}" for title, _, other in found
    )


def _unequal_leaves(name: str, ours: Any, theirs: Any) -> Iterator[tuple[str, Any, Any]]:
    if ours == theirs:
        return
    if isinstance(ours, dict) and isinstance(theirs, dict):
        for key in {**ours, **theirs}:
            yield from _unequal_leaves(key, ours.get(key), theirs.get(key))
    elif isinstance(ours, list) and isinstance(theirs, list) and len(ours) == len(theirs):
        for mine, other in zip(ours, theirs, strict=True):
            yield from _unequal_leaves(name, mine, other)
    else:
        yield name, ours, theirs
