"""Sheets for a terminal."""

import re

from gritdesk.render.plain import as_lines, as_table, byline, parts_of
from gritdesk_rules.sheet.blocks import Block, Sheet, Table


def harmless(line: str) -> str:
    """One line with no control characters, so that a name cannot steer the terminal."""
    return re.sub(r"[\x00-\x1f\x7f-\x9f\u2028\u2029]", " ", line)


def sheet_text(sheet: Sheet) -> str:
    lines = [sheet.title, byline(sheet)]
    for title, blocks in parts_of(sheet):
        if body := [f"  {line}" for block in blocks for line in _block(block)]:
            lines += ["", title.upper(), *body] if title else body
    return "\n".join(harmless(line).rstrip() for line in lines) + "\n"


def _block(block: Block) -> list[str]:
    if not (table := as_table(block)):
        return as_lines(block)
    if not table.rows:
        return []
    rows = [table.headers, *table.rows] if isinstance(block, Table) else list(table.rows)
    widths = [min(40, max(map(len, column))) for column in zip(*rows, strict=True)]
    return ["  ".join(cell.ljust(width) for cell, width in zip(row, widths, strict=True)) for row in rows]
