"""What a survivor keeps for the host game: its numbers, and gear that changes them or deals its damage."""

import re
from collections.abc import Iterable, Sequence

from gritdesk_rules.actions.log import Face
from gritdesk_rules.actions.scene import Scene
from gritdesk_rules.content.entries import merged, named
from gritdesk_rules.dice.expression import Expression, read_expression
from gritdesk_rules.games.horror.character import HorrorCharacter, effects_on
from gritdesk_rules.games.horror.content import DAMAGE, MAX_NUMBERS, Gear, HostNumber, Kit
from gritdesk_rules.games.horror.track import red_penalty
from gritdesk_rules.model.base import replaced, without
from gritdesk_rules.model.documents import Character
from gritdesk_rules.model.errors import Refusal
from gritdesk_rules.model.working import total
from gritdesk_rules.sheet.blocks import Tile
from gritdesk_rules.text.language import shown, tr
from gritdesk_rules.text.words import match, numeral, signed

_WHOLE_NUMBER = re.compile(r"(?P<sign>[+-]?)(?P<digits>[0-9]{1,6})(?P<unit> ?%?)")


def number_tile(survivor: HorrorCharacter, number: HostNumber) -> Tile:
    """Effects reach a value that is a whole number, and it keeps the sign or percent that it was typed with."""
    label = shown(number.name)
    terms = effects_on(survivor).terms(number.name)
    if not terms or not (typed := _WHOLE_NUMBER.fullmatch(number.value.replace("−", "-"))):
        return Tile(label, number.value)
    added = total((label, int(typed["sign"] + typed["digits"])), *terms)
    value = signed(added.value) if typed["sign"] else numeral(added.value)
    return Tile(label, value + typed["unit"], added.working, derived=True)


def number_tiles(survivor: HorrorCharacter) -> list[Tile]:
    return [number_tile(survivor, each) for each in survivor.numbers]


def damage_of(survivor: HorrorCharacter, weapon: Gear) -> str:
    extra = effects_on(survivor).bonus(DAMAGE)
    return str(read_expression(weapon.damage).plus(Expression((), extra))) if extra else weapon.damage


def add_numbers(survivor: HorrorCharacter, scene: Scene, names: Iterable[str]) -> HorrorCharacter:
    """Those that the survivor lacks, with no value yet."""
    wanted = [name.strip() for name in names if name.strip()]
    if not wanted:
        raise Refusal(tr("Type the number's name first."))
    present = [each.name for each in survivor.numbers]
    new = [HostNumber(name=name) for name in wanted if match(name, present) is None]
    if not new:
        raise Refusal(tr("That is on the sheet already."))
    if len(present) + len(new) > MAX_NUMBERS:
        raise Refusal(tr("A sheet has room for {most} of the host game's numbers.", most=MAX_NUMBERS))
    return survivor.but(numbers=(*survivor.numbers, *new))


def set_number(survivor: HorrorCharacter, scene: Scene, value: str, index: int) -> HorrorCharacter:
    return survivor.but(numbers=replaced(survivor.numbers, index, survivor.numbers[index].but(value=value)))


def remove_number(survivor: HorrorCharacter, scene: Scene, index: int) -> HorrorCharacter:
    return survivor.but(numbers=without(survivor.numbers, index))


def add_gear(survivor: HorrorCharacter, scene: Scene, gear: Gear) -> HorrorCharacter:
    return survivor.but(gear=merged(survivor.gear, [gear]))


def remove_gear(survivor: HorrorCharacter, scene: Scene, gear: Gear) -> HorrorCharacter:
    return survivor.but(gear=tuple(each for each in survivor.gear if not match(each.name, [gear.name])))


def equip(survivor: HorrorCharacter, scene: Scene, kit: Kit) -> HorrorCharacter:
    found = (named(scene.catalog(Gear), name) for name in kit.gear)
    return survivor.but(gear=merged(survivor.gear, filter(None, found)))


def unequip(survivor: HorrorCharacter, kit: Kit) -> HorrorCharacter:
    return survivor.but(gear=tuple(each for each in survivor.gear if not match(each.name, kit.gear)))


def roll_damage(survivor: HorrorCharacter, scene: Scene, index: int) -> HorrorCharacter:
    """Of a weapon, once the host game has said that it hits."""
    weapon = survivor.weapons[index]
    title = f"{survivor.title}: {weapon.shown_name}"
    scene.report(title)
    amount, faces = roll_dealt(survivor, scene, damage_of(survivor, weapon), title)
    scene.say(tr("{amount} damage.", amount=amount), faces, "good")
    return survivor


def roll_dealt(dealer: Character, scene: Scene, dice: str, prompt: str) -> tuple[int, Sequence[Face]]:
    """Damage that a character deals. Red lowers a roll, but not a total that was typed."""
    amount, faces = read_expression(dice).roll(scene, prompt, key=f"{dealer.id}.damage")
    red = red_penalty(dealer, scene)
    if faces and red.value:
        lowered = total((dice, amount), (red.working, red.value))
        scene.say(lowered.working, tone="muted")
        amount = lowered.value
    return max(0, amount), faces
