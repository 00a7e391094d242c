"""Reading a table of gear, abilities or conditions back, by its declaration."""

import re
from collections.abc import Callable
from functools import partial
from typing import Any, Literal, get_args, get_origin

from gritdesk_rules.actions import abilities, conditions, gear
from gritdesk_rules.actions.scene import Scene
from gritdesk_rules.games.interface import C
from gritdesk_rules.model.base import parse
from gritdesk_rules.model.errors import Refusal
from gritdesk_rules.model.rows import Row, row_type, row_with, with_row, without_row
from gritdesk_rules.sheet.readback.fields import Field, amount, number, one_of, plain
from gritdesk_rules.sheet.readback.form import Form, entry_named, in_catalog
from gritdesk_rules.sheet.readback.rows import Listing
from gritdesk_rules.sheet.row_tables import Column, RowTable
from gritdesk_rules.text.language import tr

_MOST = 999_999_999  # the field's own limits decide
_MOST_USES = 99
_USES = re.compile(r"([0-9]{1,3})(?: ?(?:/|[^\W\d]+) ?([0-9]{1,3}))?")
_TIME_LEFT = re.compile(r"([0-9]{1,4})(?: \D*)?")


class RowListing(Listing[C]):
    """Subclass it only for a rule of the game's own: override `add`, `put` or `remove`, or give a `write_COLUMN`."""

    def __init__(self, table: RowTable) -> None:
        self.table = table
        self.key = table.key
        self.title = table.columns[0].key

    def read(self, form: Form[C]) -> None:
        super().read(form)
        form.derived(*(f"{self.key}.*.{each.key}" for each in self.table.columns if each.derived))

    def entries(self, document: C) -> tuple[Any, ...]:
        """The rows."""
        return tuple(self.table.rows(document))

    def names(self, document: C) -> list[str]:
        return [each.shown_name for each in self.entries(document)]

    def add(self, document: C, scene: Scene, name: str, cells: dict[str, Field]) -> C:
        assert self.table.entry
        entry: Any = entry_named(scene, self.table.entry, name)
        if self.table.rows_in == "inventory":
            return gear.add_gear(document, scene, entry)
        if self.table.rows_in == "abilities":
            return document if abilities.ability_of(document, entry) else abilities.grant(document, scene, entry)
        return conditions.add_condition(document, scene, conditions.condition_type(document).of(entry))

    def rename(self, document: C, scene: Scene, name: str, index: int) -> C:
        """A name from the catalog is that entry. Any other is the same thing under a new name."""
        old = self.entries(document)[index].entry
        if old and (entry := in_catalog(scene, type(old), name)):
            return self.put(document, scene, entry, index)
        return self.change(document, scene, index, name=name)

    def remove(self, document: C, scene: Scene, index: int) -> C:
        rows = without_row(getattr(document, self.table.rows_in), self.entries(document)[index].id)
        return document.but(**{self.table.rows_in: rows})

    def put(self, document: C, scene: Scene, entry: Any, index: int) -> C:
        row = self.entries(document)[index]
        if self.table.rows_in == "inventory":
            return gear.change_entry(document, scene, row.id, entry)
        return self._with_row(document, row.with_entry(entry))

    def change(self, document: C, scene: Scene, index: int, **changes: object) -> C:
        """Each value goes to the entry if that has such a field, and else to the row."""
        row = self.entries(document)[index]
        of_entry = {key: value for key, value in changes.items() if row.entry and key in type(row.entry).model_fields}
        if of_entry and (entry := parse(type(row.entry), row.entry.model_dump() | of_entry)) != row.entry:
            document = self.put(document, scene, entry.but(pack=""), index)  # it is no longer its pack's
            row = row_with(getattr(document, self.table.rows_in), row.id)
        of_row = {key: value for key, value in changes.items() if key not in of_entry}
        changed = parse(type(row), row.model_dump() | of_row)
        document = self._with_row(document, changed)
        return gear.set_equipped(document, scene, row.id, True) if of_row.get("equipped") else document

    def _with_row(self, document: C, row: Row) -> C:
        return document.but(**{self.table.rows_in: with_row(getattr(document, self.table.rows_in), row)})

    def _column(self, key: str) -> Column | None:
        return next((each for each in self.table.columns[1:] if each.key == key), None)

    def writer(self, column: str) -> Callable[..., C] | None:
        declared = self._column(column)
        generic = partial(self._write, declared) if declared and not declared.derived else None
        return super().writer(column) or generic

    def printed(self, form: Form[C], index: int, column: str) -> str:
        if not (declared := self._column(column)):
            return super().printed(form, index, column)
        return self.table.cell(declared, form.document, form.scene, self.entries(form.document)[index])

    def _write(self, column: Column, document: C, scene: Scene, field: Field, index: int) -> C:
        if column.values:
            values = column.values(document, scene, self.entries(document)[index], field)
        else:
            values = {column.key: self._typed(column, document, field.now)}
        return self.change(document, scene, index, **values)

    def _typed(self, column: Column, document: C, text: str) -> object:
        model = self.table.model_of(column.key, document) or row_type(type(document), self.table.rows_in)
        kind = model.model_fields[column.key].annotation
        if get_origin(kind) is Literal:
            return one_of(text, get_args(kind))
        return number(text or "0", -_MOST, _MOST) if kind is int else text

    def write_quantity(self, document: C, scene: Scene, field: Field, index: int) -> C:
        return self.change(document, scene, index, quantity=amount(plain(field.now).strip("x× "), 0, _MOST))

    def write_uses(self, document: C, scene: Scene, field: Field, index: int) -> C:
        """Reads "1 of 3", "1/3", or only the number that is left."""
        if plain(field.now) in ("at will", plain(tr("at will"))):
            return self.change(document, scene, index, uses=0, spent=0)
        if not (found := _USES.fullmatch(plain(field.now))):
            raise Refusal(tr("it is not a whole number"))
        uses = amount(str(found[2] or self.entries(document)[index].uses or found[1]), 0, _MOST_USES)
        return self.change(document, scene, index, uses=uses, spent=uses - amount(found[1], 0, uses))

    def write_lasts(self, document: C, scene: Scene, field: Field, index: int) -> C:
        """Reads what the sheet prints, "2 rounds", "3 hours", or a number in the unit that the row has."""
        typed = plain(field.now)
        if typed == plain(tr("Switched off")):
            return self.change(document, scene, index, on=False)
        if found := _TIME_LEFT.fullmatch(typed):
            unit = _unit(typed, self.entries(document)[index].lasts)
            return self.change(document, scene, index, on=True, lasts=unit, left=amount(found[1], 1, 9999))
        names = {plain(text): lasts for lasts, text in conditions.DURATION_NAMES.items()}
        if (lasts := names.get(typed, "rounds") if typed else "until ended") in ("rounds", "hours"):
            raise Refusal(tr("write a number of rounds or hours"))
        return self.change(document, scene, index, on=True, lasts=lasts, left=0)


def _unit(typed: str, present: str) -> str:
    if re.search(r"hour|stunde|\bh\b|\bstd\b", typed):
        return "hours"
    if re.search("round|runde", typed):
        return "rounds"
    if not typed.isdecimal():
        raise Refusal(tr("write a number of rounds or hours"))
    return "hours" if present == "hours" else "rounds"
