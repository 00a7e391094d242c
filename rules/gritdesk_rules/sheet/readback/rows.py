"""A table on a filled sheet: rows that were written in, changed, renamed or emptied."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from typing import Any, Generic

from gritdesk_rules.actions.scene import Scene
from gritdesk_rules.model.base import Frozen, parse, replaced, without
from gritdesk_rules.model.errors import Refusal
from gritdesk_rules.sheet.readback.fields import Field, plain
from gritdesk_rules.sheet.readback.form import D, Form
from gritdesk_rules.text.language import shown, tr


class Listing(Generic[D]):
    """The fields KEY.ROW.COLUMN, read into the document's list of the same name.

    A subclass has a method `write_COLUMN(document, scene, field, index)` for each column that is read.
    For gear, abilities and conditions, `RowListing` derives all that from the table's declaration.
    """

    key: str
    model: type[Frozen]
    title = "name"  # the column that a row is known by

    def entries(self, document: D) -> tuple[Any, ...]:
        entries: tuple[Any, ...] = getattr(document, self.key)
        return entries

    def names(self, document: D) -> list[str]:
        """As the sheet prints them."""
        return [getattr(each, "shown_name", shown(each.name)) for each in self.entries(document)]

    def add(self, document: D, scene: Scene, name: str, cells: dict[str, Field]) -> D:
        return document.but(**{self.key: (*self.entries(document), parse(self.model, {"name": name}))})

    def rename(self, document: D, scene: Scene, name: str, index: int) -> D:
        return self.change(document, scene, index, name=name)

    def remove(self, document: D, scene: Scene, index: int) -> D:
        return document.but(**{self.key: without(self.entries(document), index)})

    def change(self, document: D, scene: Scene, index: int, **changes: object) -> D:
        entry = parse(self.model, self.entries(document)[index].model_dump() | changes)
        return document.but(**{self.key: replaced(self.entries(document), index, entry)})

    def read(self, form: Form[D]) -> None:
        rows = self._rows(form)
        places = self._places(form, rows)
        emptied = []
        for row, cells in rows.items():
            name = form.take(f"{self.key}.{row}.{self.title}")
            if row not in places:
                if (index := self._add_row(form, cells)) is not None:
                    places[row] = index
            elif name and not name.now:
                emptied.append((places.pop(row), name))
                for column in (column for column, cell in cells.items() if not cell.now):
                    form.take(f"{self.key}.{row}.{column}")
            elif name and plain(name.now) != plain(self.names(form.document)[places[row]]):
                with form.placing(name):
                    form.do(self.rename, name.now, places[row])
        for field, write, index in list(self._marked_cells(form, rows, places)):
            with form.placing(field):
                form.do(write, field, index)
        for index, name in sorted(emptied, key=lambda each: -each[0]):
            with form.placing(name):
                form.do(self.remove, index)

    def writer(self, column: str) -> Callable[..., D] | None:
        return getattr(self, f"write_{column}", None)

    def printed(self, form: Form[D], index: int, column: str) -> str:
        """What the cell would hold now."""
        return form.printed.get(f"{self.key}.{index}.{column}", "")

    def title_of(self, cells: dict[str, Field]) -> Field | None:
        """What a new row is called."""
        return cells.get(self.title)

    def _rows(self, form: Form[D]) -> dict[int, dict[str, Field]]:
        rows: dict[int, dict[str, Field]] = {}
        for name, field in form.fields.items():
            table, _, rest = name.partition(".")
            row, _, column = rest.partition(".")
            if table == self.key and row.isdecimal():
                rows.setdefault(int(row), {})[column] = field
        return dict(sorted(rows.items()))

    def _places(self, form: Form[D], rows: dict[int, dict[str, Field]]) -> dict[int, int]:
        """Where each row is in the list, which may have changed if the PDF lost its attached file."""
        free = dict(enumerate(map(plain, self.names(form.document))))
        places = {row: row for row, cells in rows.items() if self.title not in cells and row in free}
        titles = {row: cells[self.title] for row, cells in rows.items() if self.title in cells}
        for side in ("was", "now"):
            for row, title in titles.items():
                wanted = plain(getattr(title, side))
                index = next((index for index, name in free.items() if name == wanted), None)
                if row not in places and index is not None:
                    places[row] = index
                    del free[index]
        return places

    def _add_row(self, form: Form[D], cells: dict[str, Field]) -> int | None:
        name = self.title_of(cells)
        count = len(self.entries(form.document))
        if not name or not name.now or not any(each.is_marked for each in cells.values()):
            return None
        try:
            form.do(self._add_another, name.now, cells)
        except Refusal as refusal:
            form.keep(name, str(refusal))
            return None
        return count

    def _add_another(self, document: D, scene: Scene, name: str, cells: dict[str, Field]) -> D:
        after = self.add(document, scene, name, cells)
        if len(self.entries(after)) == len(self.entries(document)):
            raise Refusal(tr("it is on the sheet already"))
        return after

    def _marked_cells(
        self, form: Form[D], rows: dict[int, dict[str, Field]], places: dict[int, int]
    ) -> Iterator[tuple[Field, Callable[..., D], int]]:
        for row, index in places.items():
            for column in rows[row]:
                write = self.writer(column)
                field = form.take(f"{self.key}.{row}.{column}") if write else None
                if write and field and plain(field.now) != plain(self.printed(form, index, column)):
                    yield replace(field, label=f"{self.names(form.document)[index]} ({field.label})"), write, index
