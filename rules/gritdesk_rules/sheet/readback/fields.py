"""The fields of a filled sheet, and the values that players type into them."""

import re
import unicodedata
from collections.abc import Iterable, Iterator

from gritdesk_rules.dice.expression import Expression, read_expression
from gritdesk_rules.model.base import die_reader
from gritdesk_rules.model.errors import Refusal
from gritdesk_rules.sheet.blocks import (
    Beside,
    Blanks,
    Block,
    Boxes,
    Chain,
    Faces,
    Flags,
    Gauge,
    Sheet,
    Stages,
    Table,
    Text,
    Tiles,
)
from gritdesk_rules.sheet.filled import TICKED as TICKED
from gritdesk_rules.sheet.filled import Field as Field
from gritdesk_rules.sheet.filled import Fields as Fields
from gritdesk_rules.text.language import shown, tr
from gritdesk_rules.text.words import folded, listed

# "9/27" is 9. A space or a point inside a number only ever sets off thousands.
_NUMBER = re.compile(r"([-+]?) ?([0-9]{1,3}(?:[., '][0-9]{3}){1,3}|[0-9]{1,12})(?:[.,]0)?(?: ?/ ?[0-9]+)?")


def plain(text: str) -> str:
    """For comparing and reading. Case, spacing, the kind of dash and marks of direction make no difference."""
    visible = "".join(each for each in text if unicodedata.category(each) != "Cf")
    return re.sub("[−–—‐‑]", "-", folded(visible))


def number(text: str, least: int, most: int) -> int:
    found = _NUMBER.fullmatch(plain(text))
    if not found:
        raise Refusal(tr("it is not a whole number"))
    if not least <= (value := int(found[1] + re.sub(r"\D", "", found[2]))) <= most:
        raise Refusal(tr("it must be from {least} to {most}", least=least, most=most))
    return value


def amount(text: str, least: int, most: int) -> int:
    """As `number`, where "+3" could as well mean three more."""
    if plain(text).startswith("+"):
        raise Refusal(tr("write the new number, not the change"))
    return number(text, least, most)


def die(text: str, sizes: Iterable[int]) -> int:
    try:
        return die_reader(sizes)(plain(text))
    except ValueError as error:
        raise Refusal(str(error)) from None


def one_of(text: str, names: Iterable[str]) -> str:
    """A `term`, written in English or in the user's language."""
    names = list(names)
    for name in names:
        if plain(text) in (plain(name), plain(shown(name))):
            return name
    raise Refusal(tr("it is not {choices}", choices=listed(map(shown, names), "or")))


def own_damage(field: Field, added: Expression) -> str:
    """A sheet prints damage with what the character adds, and a weapon stores it without. A new row has its own."""
    if not field.was or not (added.flat or added.dice):
        return field.now
    typed = read_expression(field.now)
    dice = list(typed.dice)
    for each in added.dice:
        if each in dice:
            dice.remove(each)
    return str(Expression(tuple(dice), typed.flat - added.flat, typed.keeping))


def printed(sheet: Sheet, on_cards: bool = False) -> dict[str, str]:
    """What each field that has a key would hold, if the sheet were exported now."""
    sections = (*sheet.sections, *sheet.cards) if on_cards else (*sheet.cards, *sheet.sections)
    return {"name": sheet.title} | {key: value for each in sections for key, value in _values(each.blocks) if key}


def _tick(on: bool) -> str:
    return TICKED if on else ""


def _values(blocks: Iterable[Block]) -> Iterator[tuple[str, str]]:
    for block in blocks:
        match block:
            case Tiles():
                for tile in block.tiles:
                    yield from ((tile.label_key, tile.label), (tile.key, tile.value))
            case Gauge():
                for key, value in ((block.key, block.value), (block.maximum_key, block.maximum)):
                    yield key, "" if value is None else str(value)
            case Table() if block.key:
                rows = (*((f"{block.key}.{index}", row) for index, row in enumerate(block.rows)), *block.fixed)
                for row, cells in rows:
                    yield from zip((f"{row}.{column}" for column in block.columns), cells, strict=False)
            case Boxes() if block.key:
                yield from ((f"{block.key}.{index + 1}", _tick(index < block.marked)) for index in range(block.total))
            case Flags():
                yield from ((each.key, _tick(each.on)) for each in block.flags)
            case Blanks():
                yield from ((each.key, each.value) for each in block.blanks)
            case Chain():
                if block.kind:
                    yield from ((each.key, each.value) for each in (block.name, block.kind))
                yield block.key, "" if block.current is None else str(block.current)
            case Stages():
                yield block.key, block.current
                yield from _values(each.boxes for each in block.stages)
            case Faces():
                yield from ((f"{block.key}.{index + 1}", text) for index, (text, _) in enumerate(block.faces))
            case Text():
                yield block.key, block.text
            case Beside():
                yield from _values((*block.left, *block.right))
