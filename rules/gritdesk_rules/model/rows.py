"""The lists that every character has: gear, abilities and conditions. A game subclasses a row to add its own fields."""

from collections.abc import Iterable
from functools import cache
from hashlib import sha256
from itertools import count
from typing import Annotated, Any, ClassVar, Literal, Self, TypeVar, get_args

from pydantic import Field, SerializationInfo, field_serializer, field_validator

from gritdesk_rules.content.effects import Effect, EffectSource
from gritdesk_rules.content.gear import GearEntry
from gritdesk_rules.model.base import Frozen, Many, Name, Prose, spelled
from gritdesk_rules.model.errors import Refusal
from gritdesk_rules.text.language import shown, term, tr
from gritdesk_rules.text.words import did_you_mean, folded, match

MAX_QUANTITY = 999_999
MAX_REPEATS = 99
Duration = Literal[
    "until ended", "next roll", "this round", "rounds", "hours", "this fight", "until a rest", "this night"
]
DURATIONS: tuple[Duration, ...] = get_args(Duration)


class Row(Frozen):
    """Its id stays the same through every edit, so that actions, forms and merges all mean the same row."""

    entry_types: ClassVar[tuple[type[EffectSource], ...]] = ()  # what `entry` may be

    id: Name = ""  # given by `with_ids`
    name: Name = Field(min_length=1, title=tr("Name"))
    entry: EffectSource | None = None  # a copy, so that the character does not need the pack

    @field_validator("entry", mode="before")
    @classmethod
    def _of_its_kind(cls, data: object) -> object:
        if not isinstance(data, dict):
            return data
        models = {each.kind: each for each in cls.entry_types}
        written = next((str(value) for key, value in data.items() if folded(key) == "kind"), "")
        if not (kind := match(written, models)):
            raise ValueError(tr("kind: this list holds no '{kind}'", kind=written[:40]) + did_you_mean(written, models))
        return models[kind].model_validate({key: value for key, value in data.items() if folded(key) != "kind"})

    @field_serializer("entry")
    def _with_its_kind(self, entry: EffectSource | None, info: SerializationInfo) -> dict[str, Any] | None:
        if entry is None:
            return None
        return {"kind": entry.kind, **entry.model_dump(mode=info.mode, warnings=False)}

    @classmethod
    def of(cls, entry: EffectSource, **fields: Any) -> Self:
        return cls(name=entry.name, **fields).with_entry(entry)

    def with_entry(self, entry: EffectSource) -> Self:
        """Override it where a field of the game's own follows the entry, as a worn die does."""
        return self.but(name=entry.name, entry=entry)

    @property
    def shown_name(self) -> str:
        return self.entry.shown_name if self.entry else shown(self.name)


class Item(Row):
    """Anything carried. With an entry it is a weapon, armor or other gear, whose effects hold while it is equipped."""

    quantity: int = Field(default=1, ge=0, le=MAX_QUANTITY, title=tr("Quantity"))
    note: Prose = Field(default="", title=tr("Note"))
    equipped: bool = Field(default=False, title=tr("Equipped"))

    @property
    def slot(self) -> str:
        return self.entry.slot if isinstance(self.entry, GearEntry) else ""

    @property
    def in_use(self) -> bool:
        return self.equipped and self.quantity > 0


class AbilityRow(Row):
    """A power, talent, spell, technique or specialization."""

    spent: int = Field(default=0, ge=0, le=99, title=tr("Uses spent"))

    @property
    def uses(self) -> int:
        """Its entry's `uses`. 0 is no limit."""
        return int(getattr(self.entry, "uses", 0))

    @property
    def uses_left(self) -> int:
        return max(0, self.uses - self.spent)


class ConditionRow(Row):
    """Whatever changes a character for a while: a condition, a number that the GM adjusted, a power that is active."""

    effects: Many[Effect] = Field(default=(), title=term("What it changes"))  # beside those of its entry
    lasts: Annotated[Duration, spelled(*DURATIONS)] = Field(default="until ended", title=tr("Lasts"))
    left: int = Field(default=0, ge=0, le=9999, title=tr("Rounds or hours left"))
    on: bool = Field(default=True, title=tr("Switched on"))
    count: int = Field(default=1, ge=1, le=MAX_REPEATS, title=tr("Times"))

    @property
    def timed_by_game(self) -> bool:
        """Override it where the game's own rules count a condition's rounds or hours down."""
        return False

    def is_repeat_of(self, other: "ConditionRow") -> bool:
        same_name = folded(self.name) == folded(other.name)
        return same_name and (self.entry, self.effects, self.lasts) == (other.entry, other.effects, other.lasts)

    def repeated(self, again: Self) -> Self:
        """The one row that stands for both."""
        times = self.count + again.count if self.on else again.count
        return self.but(count=min(times, MAX_REPEATS), left=max(self.left, again.left), on=True)

    def all_effects(self) -> list[Effect]:
        """Its own bonuses add up with each repeat. Those of a game's condition hold once."""
        of_entry = list(self.entry.all_effects()) if self.entry else []
        return of_entry + [each.but(bonus=each.bonus * self.count) for each in self.effects]


R = TypeVar("R", bound=Row)
E = TypeVar("E", bound=EffectSource)


def with_ids(rows: tuple[R, ...]) -> tuple[R, ...]:
    """Gives an id to each row that has none of its own.

    It follows from the name, so that two libraries which upgrade the same character agree on it.
    """
    taken = {row.id for row in rows if row.id}
    if len(taken) == len(rows):
        return rows
    seen: set[str] = set()
    tries: dict[str, count[int]] = {}
    found = []
    for row in rows:
        if not row.id or row.id in seen:
            name = folded(row.name)
            ids = (sha256(f"{name}/{each}".encode()).hexdigest()[:8] for each in tries.setdefault(name, count()))
            row = row.but(id=next(each for each in ids if each not in taken))
            taken.add(row.id)
        seen.add(row.id)
        found.append(row)
    return tuple(found)


def row_with(rows: Iterable[R], identity: str) -> R:
    if row := next((each for each in rows if each.id == identity), None):
        return row
    raise Refusal(tr("That is no longer on the sheet."))


def row_named(rows: Iterable[R], name: str) -> R | None:
    wanted = folded(name)
    return next((each for each in rows if folded(each.name) == wanted), None)


def with_row(rows: tuple[R, ...], row: R) -> tuple[R, ...]:
    """In place of the row with its id, or else at the end."""
    if any(each.id == row.id for each in rows if row.id):
        return tuple(row if each.id == row.id else each for each in rows)
    return with_ids((*rows, row))


def without_row(rows: tuple[R, ...], identity: str) -> tuple[R, ...]:
    return tuple(each for each in rows if each.id != identity)


def entries_in(rows: Iterable[Row], model: type[E]) -> tuple[E, ...]:
    return tuple(row.entry for row in rows if isinstance(row.entry, model))


def rows_of(rows: Iterable[R], model: type[E]) -> list[tuple[R, E]]:
    """Those whose entry is of this kind, each with its entry."""
    return [(row, row.entry) for row in rows if isinstance(row.entry, model)]


@cache
def row_type(owner: type[Frozen], field: str) -> Any:
    """The class of the rows that a game's character keeps in one of its lists."""
    return get_args(owner.model_fields[field].annotation)[0]
