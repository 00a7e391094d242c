"""Numbers to start from, for a player who has no host game's sheet to copy."""

from gritdesk_rules.actions.scene import Scene
from gritdesk_rules.dice.expression import read_expression
from gritdesk_rules.games.horror.character import HorrorCharacter, Track
from gritdesk_rules.games.horror.content import D20_NUMBERS, PERCENTILE_NUMBERS, SCORES, Archetype, HostNumber
from gritdesk_rules.games.horror.numbers import add_numbers, set_number
from gritdesk_rules.model.errors import Refusal
from gritdesk_rules.text.language import shown, tr
from gritdesk_rules.text.words import match

_D20_VALUES = ("12", "14", "13", "11", "12", "10", "12", "+3")
_PERCENTILE_VALUES = ("45%", "40%", "50%", "35%", "30%", "55%")
_PERCENT_PER_PIP = 5


def add_d20_numbers(survivor: HorrorCharacter, scene: Scene) -> HorrorCharacter:
    """With the values of an archetype of the same class, if there is one."""
    calling = survivor.addon(Track).calling
    alike = (each for each in scene.catalog(Archetype) if calling and match(each.calling, [calling.name]))
    suggested = next(({number.name: number.value for number in each.numbers} for each in alike), {})
    values = dict(zip(D20_NUMBERS, _D20_VALUES, strict=True)) | suggested
    return add_numbers(survivor, scene, [HostNumber(name=name, value=values[name]) for name in D20_NUMBERS])


def add_percentile_numbers(survivor: HorrorCharacter, scene: Scene) -> HorrorCharacter:
    pairs = zip(PERCENTILE_NUMBERS, _PERCENTILE_VALUES, strict=True)
    return add_numbers(survivor, scene, [HostNumber(name=name, value=value) for name, value in pairs])


def rolled_places(survivor: HorrorCharacter) -> list[int]:
    """Of the numbers that `roll_numbers` knows how to roll."""
    return [index for index, each in enumerate(survivor.numbers) if match(each.name, (*SCORES, *PERCENTILE_NUMBERS))]


def roll_numbers(survivor: HorrorCharacter, scene: Scene) -> HorrorCharacter:
    """A score is the best three of 4d6, and a percentile skill is 3d6 × 5."""
    if not (places := rolled_places(survivor)):
        raise Refusal(tr("Add d20 numbers or percentile skills first."))
    scene.report(tr("{name} rolls new numbers", name=survivor.title))
    for index in places:
        name = survivor.numbers[index].name
        is_score = match(name, SCORES) is not None
        dice = read_expression("4d6kh3" if is_score else "3d6")
        amount, faces = dice.roll(scene, shown(name), key=f"{survivor.id}.numbers.{index}")
        value = str(amount) if is_score else f"{amount * _PERCENT_PER_PIP}%"
        scene.say(f"{shown(name)} {value}", faces)
        survivor = set_number(survivor, scene, value, index)
    return survivor
