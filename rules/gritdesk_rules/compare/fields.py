"""A document as the things that a player would name: HEA, a weapon, the notes. Two versions are compared by these."""

from collections import Counter
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from typing import Any

from gritdesk_rules.actions.scene import Scene
from gritdesk_rules.combat.plans import Plans
from gritdesk_rules.content.packs import value_text
from gritdesk_rules.model.documents import Document
from gritdesk_rules.text.language import shown, tr
from gritdesk_rules.text.words import folded

Data = dict[str, Any]  # a document as JSON, with each addon's fields at the top as "ADDON/FIELD"


@dataclass(frozen=True)
class Part:
    """One aspect, or one row of it, in one version."""

    label: str
    value: Any
    text: str


@dataclass(frozen=True)
class Aspect:
    """Stored fields that make sense only together. By default its text is that of the first."""

    label: str
    fields: tuple[str, ...]
    text: Callable[[Any, Scene], object] | None = None  # of the document
    is_amount: bool = False  # equal amounts are the same, though one is stored as "full" and one as a number

    def parts(self, data: Data, document: Document, scene: Scene) -> dict[str, Part]:
        text = str(self.text(document, scene)) if self.text else name_or_value(data.get(self.fields[0]))
        return {"": Part(self.label, [data.get(each) for each in self.fields], text)}

    def store(self, data: Data, values: Mapping[str, Any]) -> None:
        data.update(zip(self.fields, values[""], strict=True))


@dataclass(frozen=True)
class Rows:
    """A list, whose rows are told apart by their names, or a table of names and values."""

    label: str
    field: str
    row_text: Callable[[Any], str] = lambda row: ""  # of the row as it is stored, apart from its name
    row_name: Callable[[Any, Scene], str] | None = None  # of a row that is only text, or of a key
    is_table: bool = False
    warns: bool = False  # a new row deserves the reader's attention

    @property
    def fields(self) -> tuple[str, ...]:
        return (self.field,)

    def parts(self, data: Data, document: Document, scene: Scene) -> dict[str, Part]:
        stored = data.get(self.field) or ()
        parts = {}
        seen = Counter[str]()
        rows: Iterable[tuple[str, Any]] = dict(stored).items() if self.is_table else ((_name(x), x) for x in stored)
        for name, row in rows:
            seen[folded(name)] += 1
            key = name if self.is_table else f"{folded(name)}\n{seen[folded(name)]}"
            title = self.row_name(name, scene) if self.row_name else shown(name)
            parts[key] = Part(f"{self.label}: {title}", row, self.row_text(row) or tr("yes"))
        return parts

    def store(self, data: Data, values: Mapping[str, Any]) -> None:
        data[self.field] = dict(values) if self.is_table else list(values.values())


Aspects = tuple[Aspect | Rows, ...]


def _name(row: Any) -> str:
    """A row without a name of its own, such as an affliction, goes by that of the entry in it."""
    if not isinstance(row, dict):
        return str(row)
    holders = (each for each in (row, *row.values()) if isinstance(each, dict))
    return next((str(each["name"]) for each in holders if "name" in each), "")


def name_or_value(value: Any) -> str:
    if isinstance(value, bool):
        return tr("yes") if value else tr("no")
    return shown(value["name"]) if isinstance(value, dict) and "name" in value else value_text(value)


def joined(*pieces: object) -> str:
    return ", ".join(str(each) for each in pieces if each)


def _rule_label(key: str, scene: Scene) -> str:
    return next((rule.label for game in scene.games.values() for rule in game.rules if rule.key == key), key)


def _member_name(identity: str, scene: Scene) -> str:
    return member.title if (member := scene.find(identity)) else tr("someone new")


def _tracker_text(tracker: Data) -> str:
    return f"{tracker['value']}/{tracker['maximum']}" if tracker["maximum"] else str(tracker["value"])


def _portrait_text(document: Document, _: Scene) -> str:
    return tr("a picture") if document.portrait else tr("none")


OF_DOCUMENTS: Aspects = (
    Aspect(tr("Name"), ("name",)),
    Aspect(tr("Portrait"), ("portrait", "framing"), _portrait_text),
    Aspect(tr("Notes"), ("notes",)),
    Aspect(tr("The GM's notes"), ("gm_notes",)),
    Rows(tr("House rule"), "house_rules", value_text, _rule_label, is_table=True, warns=True),
    Rows(tr("A pack's rule"), "carried_rules", value_text, _rule_label, is_table=True, warns=True),
)
OF_CHARACTERS: Aspects = (
    Aspect(tr("Level"), ("level",)),
    Aspect(tr("Retired"), ("retired",)),
    Aspect(tr("Player"), ("player",)),
    Aspect(tr("Pronouns"), ("pronouns",)),
    Aspect(tr("Appearance"), ("appearance",)),
    Aspect(tr("Background"), ("background",)),
    Aspect(tr("Goals"), ("goals",)),
    Aspect(tr("Bonds"), ("bonds",)),
    Rows(tr("Story"), "details", str, is_table=True),
    Aspect(tr("Starting kit"), ("kit",)),
    Aspect(tr("Money"), ("money",)),
    Aspect(tr("Currency"), ("currency",)),
    Rows(tr("Inventory"), "inventory", lambda item: joined(f"× {item['quantity']}", item["note"])),
    Rows(tr("Tracker"), "trackers", _tracker_text),
    Rows(tr("Choice"), "picks", shown, lambda key, _: key.split("/")[1:2][0] if "/" in key else key, is_table=True),
    Rows(tr("Waiver"), "waived", warns=True),
)
OF_PARTIES: Aspects = (
    Rows(tr("Member"), "members", row_name=_member_name),
    Aspect(tr("Round"), ("round",)),
    Aspect(tr("Prepared encounters"), (Plans.key,), lambda party, scene: tr("as they stand")),
)
