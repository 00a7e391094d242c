"""One description of a sheet's contents. The PDF, Markdown and terminal renderers all read it.

A `key` never depends on the language. A block's key is its name in a fillable PDF, and users' PDFs are read back by
it, so it never changes: see docs/reference/pdf-forms.md. A block with none is named after its section.
"""

from __future__ import annotations

from dataclasses import dataclass, field, replace
from enum import Enum, auto
from typing import Literal

from gritdesk_rules.model.documents import Framing

Hue = Literal["", "green", "yellow", "orange", "red", "dark"]


@dataclass(frozen=True)
class Tile:
    label: str
    value: str
    note: str = ""
    derived: bool = False  # the note is this character's working, which a blank sheet leaves out
    key: str = ""
    label_key: str = ""  # makes the label a blank to fill in
    die: int | None = None  # drawn as the die with this many sides, or a circle for 0


@dataclass(frozen=True)
class Tiles:
    """Big numbers in frames, at most `across` to a row."""

    tiles: tuple[Tile, ...]
    across: int = 4


@dataclass(frozen=True)
class Gauge:
    """Points that change in play, with room for a pencil."""

    label: str
    value: int | None
    maximum: int | None
    key: str
    maximum_key: str
    working: str = ""


@dataclass(frozen=True)
class Table:
    """The first cell of a row is its name. `widths` are shares; `spare` rows are left to write in.

    A cell is the field KEY.ROW.COLUMN, with rows counted from 0.
    """

    headers: tuple[str, ...]
    rows: tuple[tuple[str, ...], ...]
    widths: tuple[float, ...] = ()
    spare: int = 0
    on_blank: Table | None = None  # what a blank sheet has here, if not just empty rows
    key: str = ""
    columns: tuple[str, ...] = ()
    fixed: tuple[tuple[str, tuple[str, ...]], ...] = ()  # last rows that are not in the list, each with its key
    row_ids: frozenset[tuple[str, str]] = frozenset()  # the character's rows that it shows: the list's name, and the id


@dataclass(frozen=True)
class Boxes:
    """A row of check boxes, the first `marked` of them ticked: the fields KEY.1 to KEY.N."""

    label: str
    total: int
    marked: int = 0
    note: str = ""
    numbered: bool = False
    on_blank: Boxes | None = None
    key: str = ""
    large: bool = False
    held: bool = False  # a mark is something that one has, to be crossed off when it is spent
    last: str = ""  # under the last of the large boxes


@dataclass(frozen=True)
class Flag:
    label: str
    on: bool
    key: str
    note: str = ""


@dataclass(frozen=True)
class Flags:
    """Check boxes that each stand alone, side by side where there is room."""

    flags: tuple[Flag, ...]
    label: str = ""


@dataclass(frozen=True)
class Blank:
    label: str
    value: str
    key: str
    share: float = 1


@dataclass(frozen=True)
class Blanks:
    """Labelled lines, at most `across` to a row."""

    blanks: tuple[Blank, ...]
    across: int = 6


@dataclass(frozen=True)
class Link:
    sides: int  # 0 is broken
    name: str
    gives: str = ""


@dataclass(frozen=True)
class Chain:
    """An item's dice, to cross off as they wear, largest first. `key` is a choice among their sides."""

    name: Blank
    links: tuple[Link, ...]
    current: int | None
    key: str
    kind: Blank | None = None


@dataclass(frozen=True)
class Stage:
    key: str
    label: str
    note: str
    hue: Hue
    boxes: Boxes


@dataclass(frozen=True)
class Stages:
    """A track from the best stage to the worst. `key` is a choice among their keys."""

    stages: tuple[Stage, ...]
    current: str
    key: str


@dataclass(frozen=True)
class Faces:
    """What each face of a d6 does."""

    label: str
    faces: tuple[tuple[str, Hue], ...]
    key: str
    on_blank: Faces | None = None


@dataclass(frozen=True)
class Text:
    """With `spare` lines to write on, it is a field."""

    text: str
    small: bool = False
    spare: int = 0
    key: str = ""
    prompt: str = ""  # shown while there is no text


@dataclass(frozen=True)
class Term:
    """A word of the game, and what it means in whole sentences."""

    name: str
    meaning: str
    own: str = ""  # what it comes to for this character, which a blank sheet leaves out
    rare: bool = False  # a compact sheet does without it

    @property
    def text(self) -> str:
        return f"{self.meaning} {self.own}".strip()


@dataclass(frozen=True)
class Portrait:
    picture: str = ""  # its hash
    framing: Framing = field(default_factory=Framing)
    large: bool = False


@dataclass(frozen=True)
class Beside:
    """Two stacks of blocks, side by side where there is room. `share` of the width goes to the first."""

    left: tuple[Block, ...]
    right: tuple[Block, ...]
    share: float = 0.5


Block = Tiles | Gauge | Table | Boxes | Flags | Blanks | Chain | Stages | Faces | Text | Term | Portrait | Beside


class Placement(Enum):
    """Where a section goes. Neighbours of one kind share a band of the page; a narrow page has one column."""

    HEAD = auto()  # under the name, with no heading
    WIDE = auto()
    MAIN = auto()  # the broad column, beside SIDE
    SIDE = auto()
    HALF = auto()  # two columns of about one length
    STORY = auto()  # the same, after the sheet's own sections
    RULES = auto()  # the same, last
    CARD = auto()  # only in the layout of cards


@dataclass(frozen=True)
class Section:
    title: str
    blocks: tuple[Block, ...]
    key: str = ""  # leaving out a part also leaves out PART.ANYTHING
    place: Placement = Placement.WIDE
    centrepiece: bool = False
    caption: str = ""  # on a card, what kind of thing it is
    hue: Hue = ""  # on a card, in place of the game's colour
    starts_back: bool = False  # it is not on the first page, even if there is room


@dataclass(frozen=True)
class Sheet:
    title: str
    subtitle: str
    game: str  # its name
    sections: tuple[Section, ...]
    design: str = ""  # the id of the game whose emblem and frames it has
    document: str = ""  # the id of the character or party; nothing on a blank
    kind: str = ""  # of that document, or of the one that a blank is for
    cards: tuple[Section, ...] = ()


def blanked(block: Block) -> Block:
    """With all that belongs to one character taken out."""
    match block:
        case Table() | Boxes() | Faces() if block.on_blank:
            return block.on_blank
        case Tiles():
            tiles = (replace(each, value="", note="" if each.derived else each.note) for each in block.tiles)
            return replace(block, tiles=tuple(tiles))
        case Gauge():
            return replace(block, value=None, maximum=None, working="")
        case Table():
            return replace(block, rows=(), fixed=(), spare=block.spare + 1)
        case Boxes():
            return replace(block, marked=0)
        case Blanks():
            return replace(block, blanks=tuple(replace(each, value="") for each in block.blanks))
        case Term():
            return replace(block, own="")
        case Stages():
            return replace(block, current="")
        case Beside():
            return replace(block, left=tuple(map(blanked, block.left)), right=tuple(map(blanked, block.right)))
    return block
