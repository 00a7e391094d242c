"""The host game's own numbers: keeping them, and what gear and conditions make of them."""

import re
from collections.abc import Iterable

from gritdesk_rules.actions.scene import Scene
from gritdesk_rules.games.horror.character import HorrorCharacter, effects_on
from gritdesk_rules.games.horror.content import MAX_NUMBERS, Gear, HostNumber, Method
from gritdesk_rules.model.base import parse, replaced, without
from gritdesk_rules.model.errors import Refusal
from gritdesk_rules.sheet.blocks import Tile
from gritdesk_rules.text.language import shown, tr
from gritdesk_rules.text.words import match, numeral, signed

_WHOLE_NUMBER = re.compile(r"(?P<sign>[+-]?) ?(?P<digits>[0-9]{1,6})(?P<unit> ?%?)")
_ONE_DIE = re.compile(r"1?[dw][0-9]{1,3}", re.IGNORECASE)


def _as_typed(text: str) -> re.Match[str] | None:
    return _WHOLE_NUMBER.fullmatch(text.replace("−", "-"))


def whole_number(text: str) -> int | None:
    """Of "14", "+3" or "45%"."""
    typed = _as_typed(text)
    return int(typed["sign"] + typed["digits"]) if typed else None


def number_tile(survivor: HorrorCharacter, number: HostNumber, weapon: Gear | None = None) -> Tile:
    """A whole number keeps the sign or percent that it was typed with. Bonuses to dice wait for the roll."""
    label = shown(number.name)
    effects = effects_on(survivor, weapon)
    replacement = effects.set_value(number.name)
    typed = _as_typed(number.value or ("0" if replacement else ""))
    if replacement and replacement[1] > 1 and _ONE_DIE.fullmatch(number.value):
        return Tile(label, f"d{replacement[1]}", replacement[0], derived=True)
    if not typed or not (replacement or effects.terms(number.name)):
        return Tile(label, number.value)
    added = effects.derived(number.name, (label, int(typed["sign"] + typed["digits"])))
    value = signed(added.value) if typed["sign"] else numeral(added.value)
    return Tile(label, value + typed["unit"], added.working, derived=True)


def number_tiles(survivor: HorrorCharacter) -> list[Tile]:
    return [number_tile(survivor, each) for each in survivor.numbers]


def add_numbers(survivor: HorrorCharacter, scene: Scene, numbers: Iterable[HostNumber]) -> HorrorCharacter:
    """Those that the survivor lacks."""
    present = [each.name for each in survivor.numbers]
    new = [each for each in numbers if match(each.name, present) is None]
    if not new:
        raise Refusal(tr("That is on the sheet already."))
    if len(present) + len(new) > MAX_NUMBERS:
        raise Refusal(tr("A sheet has room for {most} of the host game's numbers.", most=MAX_NUMBERS))
    return survivor.but(numbers=(*survivor.numbers, *new))


def add_number(survivor: HorrorCharacter, scene: Scene, name: str) -> HorrorCharacter:
    if not name.strip():
        raise Refusal(tr("Type the number's name first."))
    return add_numbers(survivor, scene, [parse(HostNumber, {"name": name})])


def set_number(survivor: HorrorCharacter, scene: Scene, value: str, index: int) -> HorrorCharacter:
    return survivor.but(numbers=replaced(survivor.numbers, index, survivor.numbers[index].but(value=value)))


def set_method(survivor: HorrorCharacter, scene: Scene, method: Method, index: int) -> HorrorCharacter:
    return survivor.but(numbers=replaced(survivor.numbers, index, survivor.numbers[index].but(roll=method)))


def remove_number(survivor: HorrorCharacter, scene: Scene, index: int) -> HorrorCharacter:
    return survivor.but(numbers=without(survivor.numbers, index))
