"""A sheet or a log with a mark for each assumed value. What a player writes is left as it is."""

from dataclasses import replace

from gritdesk_rules.actions.log import Event, LogEntry
from gritdesk_rules.sheet.blocks import (
    Beside,
    Block,
    Boxes,
    Chain,
    Gauge,
    Section,
    Sheet,
    Stages,
    Table,
    Term,
    Text,
    Tiles,
)
from gritdesk_rules.text.assumed import with_mark

_PLAYERS_COLUMNS = ("name", "note", "description")


def with_marks(sheet: Sheet) -> Sheet:
    """It is the same object if nothing on it is assumed."""
    marked = replace(sheet, sections=tuple(map(_section, sheet.sections)), cards=tuple(map(_section, sheet.cards)))
    return sheet if marked == sheet else marked


def tells_of_assumed(entry: LogEntry) -> bool:
    text = "\n".join([entry.title, entry.headline, *(each.text for each in entry.lines)])
    return entry.event != Event.NOTE and with_mark(text) != text


def entry_with_marks(entry: LogEntry) -> LogEntry:
    """It is the same object if nothing in it is assumed."""
    if not tells_of_assumed(entry):
        return entry
    lines = tuple(each.but(text=with_mark(each.text)) for each in entry.lines)
    return entry.but(title=with_mark(entry.title), headline=with_mark(entry.headline), lines=lines)


def _section(section: Section) -> Section:
    return replace(section, title=with_mark(section.title), blocks=tuple(map(_block, section.blocks)))


def _block(block: Block) -> Block:
    match block:
        case Term():
            return replace(block, meaning=with_mark(block.meaning), own=with_mark(block.own))
        case Text() if not block.spare:
            return replace(block, text=with_mark(block.text))
        case Table() if block.columns:
            fixed = tuple((key, _cells(block, row)) for key, row in block.fixed)
            return replace(block, rows=tuple(_cells(block, row) for row in block.rows), fixed=fixed)
        case Chain():
            return replace(block, links=tuple(replace(each, gives=with_mark(each.gives)) for each in block.links))
        case Tiles():
            return replace(block, tiles=tuple(replace(each, note=with_mark(each.note)) for each in block.tiles))
        case Stages():
            return replace(block, stages=tuple(replace(each, note=with_mark(each.note)) for each in block.stages))
        case Boxes():
            return replace(block, note=with_mark(block.note))
        case Gauge():
            return replace(block, working=with_mark(block.working))
        case Beside():
            return replace(block, left=tuple(map(_block, block.left)), right=tuple(map(_block, block.right)))
    return block


def _cells(table: Table, row: tuple[str, ...]) -> tuple[str, ...]:
    pairs = zip(table.columns, row, strict=True)
    return tuple(cell if column in _PLAYERS_COLUMNS else with_mark(cell) for column, cell in pairs)
