"""A table of gear, abilities or conditions, declared once for printing it and for reading it back from a form.

A column that names a field of the entry, or of the row, takes its heading, its text and its reading from that field.
"""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import Any, Literal

from gritdesk_rules.actions.conditions import duration_text
from gritdesk_rules.actions.scene import Scene
from gritdesk_rules.content.effects import EffectSource, Targets
from gritdesk_rules.model.base import Frozen
from gritdesk_rules.model.documents import Character
from gritdesk_rules.model.rows import AbilityRow, ConditionRow, Row, row_type
from gritdesk_rules.sheet.blocks import Table
from gritdesk_rules.sheet.effect_sentences import changes_text, described, effect_sentences
from gritdesk_rules.sheet.filled import Field
from gritdesk_rules.text.language import shown, tr

CellText = Callable[[Any, Scene, Any], str]  # of a character and one of their rows
CellValues = Callable[[Any, Scene, Any, Field], dict[str, Any]]  # with the marked cell: new values, by field


@dataclass(frozen=True)
class Column:
    """`key` is part of a PDF field's name, so it never changes."""

    key: str
    width: float
    header: str = ""
    text: CellText | None = None  # where it is not just the field, such as damage with the character's bonus
    values: CellValues | None = None  # the way back from that text. It may raise Refusal.
    derived: bool = False  # worked out, and never read


@dataclass(frozen=True)
class RowTable:
    """The fields KEY.ROW.COLUMN. The first column is the row's name."""

    key: str
    rows_in: Literal["inventory", "abilities", "conditions"]
    entry: type[EffectSource] | None  # the kind of entry that its rows have; None takes all rows
    columns: tuple[Column, ...]

    def rows(self, who: Character) -> list[Any]:
        return [each for each in getattr(who, self.rows_in) if not self.entry or isinstance(each.entry, self.entry)]

    def model_of(self, key: str, who: Character) -> type[Frozen] | None:
        """The entry's model or the row's, whichever has this field."""
        models = (self.entry, row_type(type(who), self.rows_in))
        return next((each for each in models if each and key in each.model_fields), None)

    def cell(self, column: Column, who: Character, scene: Scene, row: Row) -> str:
        if column.text:
            return column.text(who, scene, row)
        if column is self.columns[0]:
            return row.shown_name
        value = getattr(row.entry if self.model_of(column.key, who) is self.entry else row, column.key)
        return "" if value is None else shown(str(value))

    def block(
        self,
        who: Character,
        scene: Scene,
        fixed: Iterable[tuple[str, tuple[str, ...]]] = (),
        rows: Iterable[Row] | None = None,
        spare: int = 1,
    ) -> Table:
        """`fixed` are last lines that are no rows of the list, such as an unarmed attack."""
        printed = self.rows(who) if rows is None else list(rows)
        return Table(
            tuple(self._header(each, who) for each in self.columns),
            tuple(tuple(self.cell(column, who, scene, row) for column in self.columns) for row in printed),
            tuple(each.width for each in self.columns),
            spare,
            key=self.key,
            columns=tuple(each.key for each in self.columns),
            fixed=tuple(fixed),
            row_ids=frozenset((self.rows_in, each.id) for each in printed),
        )

    def _header(self, column: Column, who: Character) -> str:
        model = self.model_of(column.key, who)
        return column.header or shown((model.model_fields[column.key].title if model else None) or column.key)


def description(width: float, header: str, text: CellText | None = None) -> Column:
    """The entry's description, and after it sentences on its effects, which are not stored with it."""

    def values(who: Character, scene: Scene, row: Any, field: Field) -> dict[str, Any]:
        added = field.was.removeprefix(row.entry.shown_description).strip()
        return {"description": (field.now.replace(added, "", 1) if added else field.now).strip()}

    return Column("description", width, header, text or (lambda who, scene, row: described(row.entry, who)), values)


def uses_text(who: Character, scene: Scene, row: AbilityRow) -> str:
    """For a column with the key "uses", which is read as the uses left."""
    return tr("{left} of {uses}", left=row.uses_left, uses=row.uses) if row.uses else tr("at will")


def _condition_text(who: Character, scene: Scene, row: ConditionRow) -> str:
    entry_types = row_type(type(who), "inventory").entry_types
    targets = entry_types[0].targets if entry_types else Targets()
    own = (each.but(bonus=each.bonus * row.count).at_level(who.level) for each in row.effects)
    sentences = [effect_sentences(each, targets) for each in own]
    if row.entry:
        sentences.insert(0, changes_text(row.entry, who) or row.entry.shown_description)
    return " ".join(filter(None, sentences))


def _lasts_text(who: Character, scene: Scene, row: ConditionRow) -> str:
    return duration_text(row) if row.on else tr("Switched off")


STOWED = tr("Stowed.")


def _carried_note(who: Character, scene: Scene, row: Any) -> str:
    return shown(row.note) if row.equipped or not row.entry else f"{STOWED} {shown(row.note)}".strip()


def _carried_values(who: Character, scene: Scene, row: Any, field: Field) -> dict[str, Any]:
    if not row.entry:
        return {"note": field.now}
    word = STOWED.rstrip(".")
    is_stowed = field.now.casefold().startswith(word.casefold())
    return {"equipped": not is_stowed, "note": field.now[len(word) :].lstrip(".,: ") if is_stowed else field.now}


ITEMS = RowTable(
    "inventory",
    "inventory",
    None,
    (
        Column("name", 4.5, tr("Item")),
        Column("quantity", 1, tr("Qty")),
        Column("note", 4, tr("Note"), _carried_note, _carried_values),
    ),
)
CONDITIONS = RowTable(
    "conditions",
    "conditions",
    None,
    (
        Column("name", 2.6, tr("Condition")),
        Column("effects", 5, tr("Does"), _condition_text, derived=True),
        Column("lasts", 2.4, tr("Lasts"), _lasts_text),
    ),
)
CARRIED = "carried"  # the key of the inventory's lines for gear that is stowed, counted or noted
