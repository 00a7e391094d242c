"""One filled sheet being read into its document, a field at a time. What fails changes nothing, and is named."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from fnmatch import fnmatchcase
from typing import Any, Generic, TypeVar, cast

from gritdesk_rules.actions.scene import Scene
from gritdesk_rules.content.entries import K, named
from gritdesk_rules.model.base import PROSE_LIMIT, parse
from gritdesk_rules.model.documents import Document, Party
from gritdesk_rules.model.errors import Refusal
from gritdesk_rules.model.validation import read_document
from gritdesk_rules.sheet.assembly import sheet_of
from gritdesk_rules.sheet.readback.fields import TICKED, Field, Fields, plain, printed
from gritdesk_rules.text.language import tr

D = TypeVar("D", bound=Document)
_LONGEST_QUOTE = 60


def notes_field(document: Document) -> str:
    """Where the sheet's field `notes` is stored. A party's sheet of 0.2.0 showed the notes that are now private."""
    return "shared_notes" if isinstance(document, Party) and not document.notes else "notes"


def in_catalog(scene: Scene, model: type[K], name: str) -> K | None:
    entries = scene.catalog(model)
    return named(entries, name) or next((each for each in entries if plain(each.shown_name) == plain(name)), None)


def entry_named(scene: Scene, model: type[K], name: str) -> K:
    """The catalog's, or else one of the player's own that has only its name."""
    return in_catalog(scene, model, name) or parse(model, {"name": name})


class Form(Generic[D]):
    def __init__(self, identity: str, fields: Fields, scene: Scene, is_new: bool, pools: dict[str, int]) -> None:
        self.fields = fields
        self.scene = scene
        self.is_new = is_new  # the sheet is all that there is of this character
        self.pools = pools  # the points that the file's other sheets have given to what they share
        self.on_cards = "name" not in fields
        self.skipped: list[str] = []
        self._identity = identity
        self._unread = {key: field for key, field in fields.items() if field.is_marked}
        self._derived: list[str] = []
        self._for_notes: list[str] = []
        self._printed: tuple[D, dict[str, str]] | None = None

    @property
    def document(self) -> D:
        return cast(D, self.scene.get(self._identity, Document))

    @property
    def printed(self) -> dict[str, str]:
        """The sheet with the marks so far."""
        if not self._printed or self._printed[0] is not self.document:
            self._printed = self.document, printed(sheet_of(self.document, self.scene), self.on_cards)
        return self._printed[1]

    def do(self, action: Callable[..., D], *arguments: object) -> None:
        after = action(self.document, self.scene, *arguments)
        self.scene.put(read_document(after.kind, after.model_dump(warnings=False), self.scene.games))

    def take(self, key: str) -> Field | None:
        """The field, if it is marked. It is then the caller's to place."""
        return self._unread.pop(key, None)

    def news(self, key: str) -> Field | None:
        """As `take`, unless the character has come to that value already."""
        field = self.take(key)
        return field if field and plain(field.now) != plain(self.printed.get(key, "")) else None

    @contextmanager
    def placing(self, field: Field) -> Iterator[None]:
        try:
            yield
        except Refusal as refusal:
            self.skip(field, str(refusal))

    def read(self, key: str, write: Callable[..., D], *arguments: object) -> None:
        """`write` is an action that takes the field's text, and then the arguments."""
        if field := self.news(key):
            with self.placing(field):
                self.do(write, field.now, *arguments)

    def read_entry(self, key: str, model: type[K], choose: Callable[[D, Scene, K | None], D]) -> None:
        if field := self.news(key):
            with self.placing(field):
                self.do(choose, entry_named(self.scene, model, field.now) if field.now else None)

    def boxes(self, key: str) -> dict[str, Field]:
        found: dict[str, Field] = {}
        while (name := f"{key}.{len(found) + 1}") in self.fields:
            found[name] = self.fields[name]
        return found

    def take_boxes(self, key: str) -> Field | None:
        """A row of boxes as one field that holds how many are ticked, whichever those are."""
        boxes = self.boxes(key)
        if not [name for name in boxes if self.take(name)]:
            return None
        was = sum(bool(each.was) for each in boxes.values())
        now = sum(bool(each.now) for each in boxes.values())
        return Field(boxes[f"{key}.1"].label.removesuffix(" 1"), str(was), str(now), is_marked=True)

    def read_boxes(self, key: str, write: Callable[..., D], *arguments: object) -> None:
        if field := self.take_boxes(key):
            with self.placing(field):
                self.do(write, int(field.now), *arguments)

    def derived(self, *patterns: str) -> None:
        """Names the fields that are worked out, and so never read."""
        self._derived += patterns

    def skip(self, field: Field, cause: str) -> None:
        """A text too long to quote goes to the notes, as does everything of a character who is only this sheet."""
        values = {"field": field.label, "value": _quoted(field), "cause": cause.rstrip(".")}
        if not field.now:
            self.skipped.append(tr("{field} was emptied, and stays as it was ({cause}).", **values))
        elif self.is_new or len(field.now) > _LONGEST_QUOTE:
            self.keep(field, cause)
        else:
            self.skipped.append(tr("{field}: “{value}” is skipped ({cause}).", **values))

    def keep(self, field: Field, cause: str) -> None:
        values = {"field": field.label, "value": _quoted(field), "cause": cause.rstrip(".")}
        self._for_notes.append(f"{field.label}: {_written(field)}")
        self.skipped.append(tr("{field}: “{value}” is kept in the notes ({cause}).", **values))

    def finish(self) -> None:
        """Accounts for every mark that nobody took."""
        for key, field in self._unread.items():
            value = self.printed.get(self._printed_key(key))
            if plain(field.now) == plain(value or "") or self._is_preprinted(key, field):
                continue
            if field.now and (value is None or not any(fnmatchcase(key, each) for each in self._derived)):
                self.keep(field, tr("it has no other place"))
            elif value and not field.is_tick and len(value) <= _LONGEST_QUOTE:
                self.skip(field, tr("GritDesk works it out as {value}", value=value))
            else:
                self.skip(field, tr("GritDesk works it out"))
        name = notes_field(self.document)
        notes = getattr(self.document, name)
        if lines := [each for each in self._for_notes if each not in notes]:
            notes = "\n".join((notes, "", tr("Written on the sheet:"), *lines)).lstrip("\n")
            self.scene.put(self.document.but(**{name: notes[:PROSE_LIMIT]}))

    def _is_preprinted(self, key: str, field: Field) -> bool:
        """What a spare row came with, such as the type beside an empty chain of dice, is not the player's writing."""
        name = self.fields.get(f"{key.rpartition('.')[0]}.name")
        return field.now == field.was and name is not None and not name.was

    def _printed_key(self, key: str) -> str:
        """A row may be elsewhere in its table by now. It is known by its first cell."""
        row, _, column = key.rpartition(".")
        table, _, index = row.rpartition(".")
        if not index.isdecimal():
            return key
        first = next(name for name in self.fields if name.startswith(f"{row}."))
        title = plain(self.fields[first].now)
        cell = first.removeprefix(row)
        for name, value in self.printed.items():
            if name.startswith(f"{table}.") and name.endswith(cell) and plain(value) == title:
                return f"{name.removesuffix(cell)}.{column}"
        return key


def _written(field: Field) -> str:
    return "✓" if field.is_tick and field.now == TICKED else field.now


def _quoted(field: Field) -> str:
    text = " ".join(_written(field).split())
    return text if len(text) <= _LONGEST_QUOTE else f"{text[:_LONGEST_QUOTE]}…"


def stored(document: D, scene: Scene, value: Any, name: str) -> D:
    """The action for a field that is stored just as it is written."""
    return document.but(**{name: value})
