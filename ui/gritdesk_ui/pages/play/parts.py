"""What a game hands to the Play sheet: data and actions. The sheet draws them, the same way for every game."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Generic, SupportsFloat, TypeVar

from gritdesk_rules.actions.scene import Action
from gritdesk_rules.model.documents import Character
from gritdesk_ui.binding.binder import Binder, Built
from gritdesk_ui.widgets.usual import Usual

C = TypeVar("C", bound=Character)
ByAmount = Callable[[int], Action[Any]]


@dataclass(frozen=True)
class Move:
    """A button, or an entry of a menu. It stays enabled, and gives any reason when it is clicked."""

    label: str
    action: Action[Any] = field(compare=False)
    tip: str = ""
    usual: Usual | None = None
    name: str = ""  # for a screen reader and the undo step, if the label alone says too little


@dataclass(frozen=True)
class Number:
    """One of the character's own numbers: a tile at the top, or a row among the weapons and armor."""

    key: str
    label: str
    value: str
    working: str = ""
    note: str = ""
    chance: SupportsFloat | None = None  # only when the target is known
    targets: tuple[str, ...] = ()  # of the effects with which it can be adjusted
    action: Action[Any] | None = field(default=None, compare=False)  # what a click rolls
    click: Callable[[], object] | None = field(default=None, compare=False)  # in place of an action
    chosen: bool = False
    die: int = 0  # on a tile, the value stands in this die's outline
    pool: tuple[int, int] | None = None  # on a row, the dice that it has now and at most
    usual: bool = False  # the Roll shortcut clicks it
    more: Sequence[Move] | Callable[[], Iterable[Move]] = field(default=(), compare=False)  # in its menu
    below: Callable[[Binder[Any]], Built] | None = field(default=None, compare=False)  # under a row; built once
    name: str = ""  # for a screen reader and the undo step


@dataclass(frozen=True)
class Group(Generic[C]):
    title: str
    read: Callable[[C], Sequence[Number]]
    empty: str = ""  # what to do while it has no numbers; without this it is then hidden
    state: Callable[[C], object] | None = None  # all that `read` uses beside the build, if that is little


@dataclass(frozen=True)
class Marked:
    """Trackers that the game paints itself, in the frame of its printed sheet's centrepiece."""

    title: str
    content: Built
    beside: Built = None  # shares the line of the title
    aside: bool = False  # it stands above the abilities, where the left column has no room for it


@dataclass(frozen=True)
class Damage:
    take: ByAmount
    heal: ByAmount | None = None
    more: Sequence[tuple[str, ByAmount]] = ()
    label: str = ""  # of the button, in place of "Take damage"
    tip: str = ""


@dataclass(frozen=True)
class Ability:
    key: str
    name: str
    text: str
    cost: str = ""
    uses: tuple[int, int] | None = None  # left, and at most
    set_uses: ByAmount | None = field(default=None, compare=False)
    moves: Sequence[Move] = ()
    active: bool = False
    group: str = ""  # a heading over it and those of the same group that follow


@dataclass(frozen=True)
class Field:
    """Something that a roll can be told. It is a whole number, unless it has `choices` or is a `switch` or `text`."""

    key: str
    label: str
    tip: str = ""
    choices: Sequence[tuple[str, Any]] | Callable[[], Sequence[tuple[str, Any]]] = ()  # the first is the usual one
    switch: bool = False
    text: bool = False
    low: int = -99
    high: int = 999
    after: bool = True  # it can still be given once the dice have fallen
    alone: ByAmount | None = field(default=None, compare=False)  # what Enter does with it while no roll waits for it


@dataclass(frozen=True, kw_only=True)
class ConditionHooks:
    """What a game's conditions do beyond what all do."""

    inflict: Callable[[Any, int], Action[Any]] | None = None  # adds one of the game's entries, with its number X
    label: Callable[[Any], str] | None = None  # of a row, in place of its name
    text: Callable[[Any], str] | None = None  # of a row, in place of what its effects and its entry say
    moves: Callable[[Any], Sequence[Move]] = lambda row: ()


@dataclass(frozen=True, kw_only=True)
class SheetParts(Generic[C]):
    numbers: Sequence[Group[C]] = ()
    marked: Sequence[Marked] = ()
    damage: Damage | None = None
    time: Sequence[Move] = ()  # rests, and the ends of rounds and fights
    arms: Sequence[Group[C]] = ()
    abilities: Callable[[C], Sequence[Ability]] = lambda character: ()
    abilities_state: Callable[[C], object] | None = None  # as `Group.state`
    gm_says: Sequence[Field] = ()
    options: Sequence[Field] = ()
    opponent: Callable[[Binder[C]], Built] | None = None  # built when it is unfolded
    conditions: ConditionHooks = ConditionHooks()
    facts: Callable[[Any], str] = lambda entry: entry.effects_text()  # of a gear entry, in a few words: "d8, far"
    target_names: Callable[[], Mapping[str, str]] = dict  # for the targets of effects that the table has renamed
    die_targets: Sequence[str] = ()  # those that are set to a die, and not to a number
    hint: str = ""  # in the place of the result, before the first roll
