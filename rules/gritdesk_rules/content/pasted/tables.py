"""Rows of a table of weapons, armor or gear."""

import re
from collections.abc import Collection, Mapping

from gritdesk_rules.content.pasted.fields import DICE
from gritdesk_rules.text.words import folded

Cells = list[tuple[str, str]]  # each with its column's heading
_COLUMN_BREAK = re.compile(r"\s*[\t|]\s*| {2,}")
_RULE = re.compile(r"[\s|:=-]*")
_NOTHING = ("", "-", "–", "—", "n/a", "none")
# A row from a PDF has only single spaces, so it is cut at its dice.
_ROW_WITH_DICE = re.compile(
    rf"(?P<name>(?:[^\W\d]|\.\d)[^.:;!?]{{0,59}}?) (?P<dice>{DICE})(?P<rest>(?: [^:;!?]*)?)", re.I
)
_TABLE_NUMBER = re.compile(r"([-+−]?[0-9]{1,3})(?:st|nd|rd|th|\.)?")
_RANGE = re.compile(r"\b(?:close|near|far|beyond|melee|ranged)\b", re.IGNORECASE)
_PRICE = re.compile(r"(?<!\S)(?P<sign>[$£€])?(\d{1,3}(?:[,.]\d{3})+|\d+) ?(?P<currency>[^\W\d]{1,12})?$")


def _cells(line: str) -> list[str]:
    if "\t" in line or "|" in line:
        return [each.strip() for each in re.split(r"[\t|]", line.strip("|"))]
    return _COLUMN_BREAK.split(line)


def table_rows(lines: list[str], labels: Collection[str]) -> list[tuple[str, Cells]] | None:
    """Each row's name and its other cells, or nothing if the text is no table. `labels` are folded."""
    lines = [each for each in lines if not _RULE.fullmatch(each)]
    for start in (0, 1):  # the table may have a title
        if rows := _under_headings(lines[start:], labels) or _cut_at_dice(lines[start:], labels):
            return rows
    return None


def _under_headings(lines: list[str], labels: Collection[str]) -> list[tuple[str, Cells]] | None:
    if len(lines) < 2:
        return None
    headings, *rows = map(_cells, lines)
    if not any(folded(each) in labels for each in headings[1:]):
        return None
    # Tabs and bars keep an empty cell's place. Spaces do not, so a short row could not be trusted.
    has_places = all("\t" in each or "|" in each for each in lines)
    if any(len(row) > len(headings) or (len(row) < len(headings) and not has_places) for row in rows):
        return None
    return [(row[0], _filled(list(zip(headings[1:], row[1:], strict=False)))) for row in rows]


def _filled(cells: Cells) -> Cells:
    return [(heading, value) for heading, value in cells if folded(value) not in _NOTHING]


def _cut_at_dice(lines: list[str], labels: Collection[str]) -> list[tuple[str, Cells]] | None:
    lines = [" ".join(_cells(each)) for each in lines]
    has_headings = bool(lines) and not re.search(r"\d", lines[0]) and any(w in labels for w in folded(lines[0]).split())
    ends_with_price = has_headings and folded(lines[0]).endswith(("cost", "price", "preis", "kosten"))
    rows = []
    for line in lines[1:] if has_headings else lines:
        if line.endswith(".") or not (found := _ROW_WITH_DICE.fullmatch(line)):
            return None
        rows.append(
            (found["name"].strip(" –—-"), [("Damage", found["dice"]), *_after_dice(found["rest"], ends_with_price)])
        )
    return rows


def _after_dice(rest: str, ends_with_price: bool) -> Cells:
    cells = []
    if (price := _PRICE.search(rest)) and (ends_with_price or price["currency"] or price["sign"]):
        cells.append(("Price", price[0]))
        rest = rest[: price.start()]
    if reach := _RANGE.search(rest):
        cells.append(("Range", reach[0]))
        rest = rest.replace(reach[0], "", 1)
    return _filled([*cells, ("Tags", rest.strip(" ,"))])


def class_table(lines: list[str], fields: Mapping[str, str]) -> tuple[list[dict[str, int]], range]:
    """Its rows and the places of its lines. `fields` has the key of each column, by its folded heading."""
    headings = re.compile("|".join(map(re.escape, sorted(fields, key=len, reverse=True))))
    for start, line in enumerate(lines):
        cells = [folded(each) for each in _cells(line)]
        if len(cells) == 1 and not headings.sub("", cells[0]).strip():
            cells = headings.findall(cells[0])
        keys = [fields.get(each, "") for each in cells]
        if not set(keys) >= set(fields.values()) - {"attack"}:  # the rest would be made up
            continue
        rows = []
        end = start + 1
        for place in range(start + 1, len(lines)):
            if _RULE.fullmatch(lines[place]):
                continue
            if not (row := _numbers_under(keys, lines[place])):
                break
            rows.append(row)
            end = place + 1
        if rows:
            return rows, range(start, end)
    return [], range(0)


def _numbers_under(keys: list[str], line: str) -> dict[str, int]:
    values = _cells(line) if "\t" in line or "|" in line else line.split()
    found = {key: _TABLE_NUMBER.fullmatch(value) for key, value in zip(keys, values, strict=False) if key}
    if len(values) > len(keys) or len(found) < len(list(filter(None, keys))) or not all(found.values()):
        return {}
    return {key: int(each[1].replace("−", "-")) for key, each in found.items() if each}
