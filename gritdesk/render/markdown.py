"""Sheets and logs as Markdown. Whatever a user typed stays text."""

import re
from collections.abc import Iterable

from gritdesk.render.plain import as_lines, as_table, byline, parts_of
from gritdesk.render.terminal import harmless
from gritdesk_rules.actions.log import LogEntry
from gritdesk_rules.sharing.copies import log_for_players
from gritdesk_rules.sheet.blocks import Block, Sheet, Term
from gritdesk_rules.sheet.footnotes import entry_with_marks, tells_of_assumed, with_marks
from gritdesk_rules.text.assumed import footnote
from gritdesk_rules.text.language import tr

_ANYWHERE = re.compile(r"[\\`*_\[\]<>|~#&$]")
_AT_LINE_START = re.compile(r"^([-+=])|^(\d+)([.)])")


def escaped(text: str) -> str:
    line = _ANYWHERE.sub(r"\\\g<0>", harmless(text).strip())
    return _AT_LINE_START.sub(lambda found: rf"\{found[1]}" if found[1] else rf"{found[2]}\{found[3]}", line)


def sheet_markdown(sheet: Sheet) -> str:
    marked = with_marks(sheet)
    parts = [f"# {escaped(sheet.title or sheet.game)}", escaped(byline(sheet))]
    for title, blocks in parts_of(marked):
        if texts := [text for block in blocks if (text := _block(block))]:
            parts += [f"## {escaped(title)}", *texts] if title else texts
    if marked.sections != sheet.sections:
        parts.append(escaped(footnote()))
    return "\n\n".join(parts) + "\n"


def _block(block: Block) -> str:
    if isinstance(block, Term):
        return f"**{escaped(block.name)}.** {escaped(' '.join(block.text.split()))}"
    if not (table := as_table(block)):
        return "\n".join(f"{escaped(line)}  " if line.strip() else "" for line in as_lines(block)).rstrip()
    if not table.rows:
        return ""
    rows = [[escaped(" ".join(cell.split())) for cell in row] for row in (table.headers, *table.rows)]
    rows.insert(1, ["---"] * len(table.headers))
    return "\n".join(f"| {' | '.join(row)} |" for row in rows)


def log_markdown(title: str, entries: Iterable[LogEntry]) -> str:
    parts = ["# " + escaped(tr("Log of {name}", name=title))]
    has_marks = False
    for written in log_for_players(entries):
        entry = entry_with_marks(written)
        has_marks |= tells_of_assumed(written)
        parts.append(f"## {escaped(entry.title)}")
        lines = []
        for line in entry.lines:
            text = escaped(" ".join(line.text.split()))
            dice = ", ".join(f"d{face.sides}: {face.value} {escaped(face.mark)}".strip() for face in line.faces)
            text = f"**{text}**" if line.is_result else text
            lines.append(f"- {text} ({dice})" if dice else f"- {text}")
        parts += ["\n".join(lines)] if lines else []
    if has_marks:
        parts.append(escaped(footnote()))
    return "\n\n".join(parts) + "\n"
