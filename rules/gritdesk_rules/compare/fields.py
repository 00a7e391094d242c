"""The things that a player would name in a document: HEA, a weapon, the notes. Two versions are compared by these."""

from collections import Counter
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any

from gritdesk_rules.actions.scene import Scene
from gritdesk_rules.content.packs import value_text
from gritdesk_rules.model.documents import Document
from gritdesk_rules.text.language import shown, tr
from gritdesk_rules.text.words import folded

Data = dict[str, Any]  # a document as JSON, with each addon's fields at the top as "ADDON/FIELD"
WHOLE = ""  # the part of a row that stands for the row itself
_EMPTY: tuple[object, ...] = ("", [], {})


@dataclass(frozen=True, eq=False)
class Aspect:
    """Stored fields that make sense only together. By default its text is that of the first."""

    label: str
    fields: tuple[str, ...]
    text: Callable[[Any, Scene], object] | None = None  # of the document
    is_amount: bool = False  # equal amounts are the same, though one is stored as "full" and one as a number
    unset: list[Any] | None = None  # the values that count as empty

    def rows(self, data: Data) -> dict[str, Any]:
        return {"": [data.get(each) for each in self.fields]}

    def parts(self, value: Any) -> dict[str, Any]:
        return {} if value == self.unset or all(each in _EMPTY for each in value) else {WHOLE: value}

    def store(self, data: Data, rows: Mapping[str, Any]) -> None:
        data.update(zip(self.fields, rows[""], strict=True))

    def title(self, row: str, value: Any, scene: Scene) -> str:
        return self.label

    def describe(self, value: Any, document: Document, scene: Scene) -> str:
        if self.text:
            return str(self.text(document, scene))
        return name_or_value(value[0]) if value[0] != "" else ""


@dataclass(frozen=True, eq=False)
class Rows:
    """A list whose rows are told apart by their ids, or else by their names; or a table of names and values."""

    label: str
    field: str
    row_text: Callable[[Any], str] = lambda row: ""  # of the row as it is stored, apart from its name
    row_name: Callable[[Any, Scene], str] | None = None  # of a row that is only text, or of a key
    is_table: bool = False
    warns: bool = False  # a new row deserves the reader's attention
    by_field: bool = True  # two people may change different fields of one row

    @property
    def fields(self) -> tuple[str, ...]:
        return (self.field,)

    def rows(self, data: Data) -> dict[str, Any]:
        stored = data.get(self.field) or ()
        if self.is_table:
            return dict(stored)
        rows = {}
        seen = Counter[str]()
        for row in stored:
            key = self.key(row)
            seen[key] += 1
            rows[f"{key}\n{seen[key]}"] = row
        return rows

    def key(self, row: Any) -> str:
        return str(row["id"]) if isinstance(row, dict) and row.get("id") else folded(_name(row))

    def parts(self, value: Any) -> dict[str, Any]:
        if value is None:
            return {}
        if not (self.by_field and isinstance(value, dict)):
            return {WHOLE: value}
        filled = {name: each for name, each in value.items() if not (each is None or each is False or each in _EMPTY)}
        filled.pop("id", None)
        return {WHOLE: True, **filled}

    def store(self, data: Data, rows: Mapping[str, Any]) -> None:
        kept = {key: row for key, row in rows.items() if row is not None}
        data[self.field] = kept if self.is_table else list(kept.values())

    def title(self, row: str, value: Any, scene: Scene) -> str:
        return f"{self.label}: {self._shown_name(row if self.is_table else _name(value), scene)}"

    def describe(self, value: Any, document: Document, scene: Scene) -> str:
        return "" if value is None else self.row_text(value) or self._shown_name(_name(value), scene)

    def _shown_name(self, name: str, scene: Scene) -> str:
        return self.row_name(name, scene) if self.row_name else shown(name)


Aspects = tuple[Aspect | Rows, ...]


def _name(row: Any) -> str:
    """A row without a name of its own, such as an ability, goes by that of the entry in it."""
    if not isinstance(row, dict):
        return str(row)
    holders = (each for each in (row, *row.values()) if isinstance(each, dict))
    return next((str(each["name"]) for each in holders if each.get("name")), "")


def name_or_value(value: Any) -> str:
    if isinstance(value, bool):
        return tr("yes") if value else tr("no")
    return shown(value["name"]) if isinstance(value, dict) and "name" in value else value_text(value)


def joined(*pieces: object) -> str:
    return ", ".join(str(each) for each in pieces if each)
