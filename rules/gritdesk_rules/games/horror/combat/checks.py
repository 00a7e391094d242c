"""Rolling the host game's numbers, and a weapon's attack and damage."""

import re
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from typing import Literal

from gritdesk_rules.actions import conditions
from gritdesk_rules.actions.log import Face
from gritdesk_rules.actions.scene import Scene
from gritdesk_rules.content.effects import EVERY_CHECK, Effect, Terms
from gritdesk_rules.dice.expression import Expression, read_expression, total_chances
from gritdesk_rules.games.horror.character import HorrorCharacter, Track, effects_on
from gritdesk_rules.games.horror.content import (
    ATTACK_NUMBERS,
    DAMAGE,
    PERCENTILE_NUMBERS,
    SCORES,
    Gear,
    HostNumber,
    Method,
)
from gritdesk_rules.games.horror.numbers import number_tile, set_method, whole_number
from gritdesk_rules.games.horror.track import red_penalty
from gritdesk_rules.model.documents import Character
from gritdesk_rules.model.errors import Refusal
from gritdesk_rules.model.rows import row_with
from gritdesk_rules.model.working import total
from gritdesk_rules.text.language import shown, tr
from gritdesk_rules.text.words import folded, match, numeral

Edge = Literal["", "advantage", "disadvantage"]
METHOD_NAMES: dict[Method, str] = {
    "modifier": tr("d20 + its modifier"),
    "d20": tr("d20 + the number"),
    "2d6": tr("2d6 + the number"),
    "under d20": tr("d20, at or under it"),
    "under d100": tr("d100, at or under it"),
    "not rolled": tr("It is not rolled"),
}
_DICE: dict[Method, Expression] = {
    "modifier": read_expression("d20"),
    "d20": read_expression("d20"),
    "2d6": read_expression("2d6"),
    "under d20": read_expression("d20"),
    "under d100": read_expression("d100"),
}
_AVERAGE_SCORE = 10
USUAL_DAMAGE = "d8"  # of a member whose weapons are another game's


@dataclass(frozen=True)
class Check:
    """One roll of a number. Bonuses add to the dice or, when rolling under, to the target."""

    label: str
    dice: Expression
    terms: Terms
    bonus_dice: Sequence[tuple[str, str]]  # each with its source
    under: int | None  # the number, where the dice must not pass it
    reached: Sequence[Effect]

    @property
    def bonus(self) -> int:
        return sum(amount for _, amount in self.terms)

    @property
    def text(self) -> str:
        if self.under is not None:
            return f"{_short(self.dice)} ≤ {numeral(self.under + self.bonus)}"
        return _short(self.dice.plus(Expression((), self.bonus)))

    def chance(self, target: int | None) -> float | None:
        """Where the target is known."""
        if self.under is None and target is None:
            return None
        extra = Expression((), self.bonus)
        for _, dice in self.bonus_dice:
            extra = extra.plus(read_expression(dice))
        rolls = total_chances(self.dice)
        bonuses = total_chances(extra)
        if not rolls or not bonuses:
            return None
        pairs = ((roll, bonus, one * other) for roll, one in rolls.items() for bonus, other in bonuses.items())
        return sum(chance for roll, bonus, chance in pairs if self.passes(roll, bonus, target))

    def passes(self, roll: int, bonus: int, target: int | None) -> bool | None:
        if self.under is not None:
            return roll <= self.under + bonus
        return None if target is None else roll + bonus >= target


def _short(dice: Expression) -> str:
    return re.sub(r"^1d", "d", str(dice)).replace("-", "−")


def method_of(number: HostNumber) -> Method:
    """Nothing, for dice and for a plain number whose use is not known."""
    if number.roll or whole_number(number.value) is None:
        return number.roll
    if number.value.endswith("%"):
        return "under d100"
    if not number.value[0].isdigit() or match(number.name, ["Attack"]):
        return "d20"
    if match(number.name, SCORES):
        return "modifier"
    if match(number.name, PERCENTILE_NUMBERS):
        return "under d100"
    return "not rolled" if match(number.name, ["Armor class"]) else ""


def needs_method(number: HostNumber) -> bool:
    return whole_number(number.value) is not None and not method_of(number)


def check_of(
    survivor: HorrorCharacter, scene: Scene, number: HostNumber, edge: Edge = "", weapon: Gear | None = None
) -> Check | None:
    """None for a number that cannot be rolled as it stands."""
    tile = number_tile(survivor, number, weapon)
    value = whole_number(tile.value)
    method = method_of(number)
    if not (dice := _dice_of(tile.value, method)):
        return None
    effects = effects_on(survivor, weapon).on_roll([EVERY_CHECK], number.name)
    terms: Terms = []
    if value is not None and not method.startswith("under"):
        terms.append((tile.label, (value - _AVERAGE_SCORE) // 2 if method == "modifier" else value))
    terms += [(source, each.bonus) for source, each in effects if value is None or not _is_in(number, each)]
    red = red_penalty(survivor, scene)
    terms.append((red.working, red.value))
    under = value if method.startswith("under") else None
    bonus_dice = [(source, each.dice) for source, each in effects if each.dice]
    dice = _with_edge(dice, edge, low_is_good=under is not None)
    return Check(tile.label, dice, terms, bonus_dice, under, [each for _, each in effects])


def _is_in(number: HostNumber, effect: Effect) -> bool:
    """Whether the number's own value has this bonus already."""
    return folded(effect.to) == folded(number.name) and not effect.only_on and not effect.except_on


def _dice_of(value: str, method: Method) -> Expression | None:
    if whole_number(value) is not None:
        return _DICE.get(method)
    with suppress(Refusal):
        if method != "not rolled" and (dice := read_expression(value)).lowest < dice.highest:
            return dice
    return None


def _with_edge(dice: Expression, edge: Edge, low_is_good: bool) -> Expression:
    """One more of the first dice is rolled, and the worst or the best is dropped."""
    if not edge or dice.keeping or dice.dice[0][0] < 0:
        return dice
    count, sides = dice.dice[0]
    keep = "kh" if (edge == "advantage") != low_is_good else "kl"
    return read_expression(f"{count + 1}d{sides}{keep}{count}").plus(replace(dice, dice=dice.dice[1:]))


def _require_able(survivor: Character) -> None:
    track = survivor.addon(Track)
    if track.state == "dead" and track.stage != "death saves":
        raise Refusal(tr("{name} is down on the track: {place}.", name=survivor.title, place=track.place))


def _roll(survivor: HorrorCharacter, scene: Scene, check: Check, target: int | None) -> tuple[int, bool | None]:
    """The total, or the die when rolling under, and whether it passes."""
    rolled, faces = check.dice.roll(scene, check.label, key=f"{survivor.id}.check")
    extra, extra_faces = _roll_bonuses(survivor, scene, check.bonus_dice, "check")
    terms = [*check.terms, *extra]
    bonus = sum(amount for _, amount in terms)
    passed = check.passes(rolled, bonus, target)
    if check.under is None:
        scene.say(total((tr("Dice"), rolled), *terms).working, (*faces, *extra_faces))
        return rolled + bonus, passed
    needed = total((check.label, check.under), *terms).working
    scene.say(tr("Rolled {roll}, at or under {target}.", roll=rolled, target=needed), (*faces, *extra_faces))
    return rolled, passed


def _roll_bonuses(
    who: Character, scene: Scene, bonuses: Sequence[tuple[str, str]], purpose: str
) -> tuple[Terms, list[Face]]:
    terms: Terms = []
    faces: list[Face] = []
    for source, dice in bonuses:
        amount, rolled = read_expression(dice).roll(scene, source, key=f"{who.id}.{purpose}.bonus")
        terms.append((source, amount))
        faces += rolled
    return terms, faces


def roll_number(
    survivor: HorrorCharacter, scene: Scene, index: int, target: int | None = None, edge: Edge = ""
) -> HorrorCharacter:
    _require_able(survivor)
    name = shown(survivor.numbers[index].name)
    if needs_method(survivor.numbers[index]):
        methods = list(_DICE)
        answer = scene.choose(tr("How is {number} rolled?", number=name), [METHOD_NAMES[each] for each in methods])
        survivor = set_method(survivor, scene, methods[answer], index)
    if not (check := check_of(survivor, scene, survivor.numbers[index], edge)):
        raise Refusal(tr("{number} is not something to roll.", number=name))
    scene.report(f"{survivor.title}: {name}")
    result, passed = _roll(survivor, scene, check, target)
    if passed is None:
        scene.headline(tr("Total {total}", total=numeral(result)))
    elif passed:
        scene.headline(tr("{total}: success", total=numeral(result)), "good")
    else:
        scene.headline(tr("{total}: failure", total=numeral(result)), "bad")
    return conditions.after_roll(survivor, scene, check.reached)


def attack_check(survivor: HorrorCharacter, scene: Scene, weapon: Gear, edge: Edge = "") -> Check | None:
    """None if the sheet has no number to hit with."""
    numbers = (each for name in ATTACK_NUMBERS for each in survivor.numbers if match(each.name, [name]))
    return next(filter(None, (check_of(survivor, scene, each, edge, weapon) for each in numbers)), None)


def damage_of(survivor: HorrorCharacter, weapon: Gear) -> str:
    """With all that gear and conditions add, and without Red."""
    effects = effects_on(survivor, weapon)
    dice = read_expression(weapon.damage)
    if replacement := effects.set_value(DAMAGE):
        sides = replacement[1]
        has_die = bool(dice.dice) and sides > 1
        dice = replace(dice, dice=((dice.dice[0][0], sides), *dice.dice[1:])) if has_die else Expression((), sides)
    return str(dice.plus(damage_bonus(survivor, weapon)))


def damage_working(survivor: HorrorCharacter, weapon: Gear) -> str:
    """The weapon's own dice, and each thing that changes them."""
    effects = effects_on(survivor, weapon).on_roll([DAMAGE])
    changes = (f"{source} ({effect.text()})" for source, effect in effects)
    return tr("Damage: {terms}", terms=", ".join((f"{weapon.shown_name} {weapon.damage}", *changes)))


def damage_bonus(survivor: HorrorCharacter, weapon: Gear) -> Expression:
    effects = effects_on(survivor, weapon)
    bonus = Expression((), effects.bonus(DAMAGE))
    for _, dice in effects.roll_dice([DAMAGE]):
        bonus = bonus.plus(read_expression(dice))
    return bonus


def attack(
    survivor: HorrorCharacter, scene: Scene, identity: str, target: int | None = None, edge: Edge = ""
) -> HorrorCharacter:
    """To hit, if the sheet has a number for that, and damage unless it is known to miss."""
    _require_able(survivor)
    weapon = row_with(survivor.inventory, identity).entry
    if not isinstance(weapon, Gear) or not weapon.damage:
        raise Refusal(tr("That is no longer on the sheet."))
    title = f"{survivor.title}: {weapon.shown_name}"
    scene.report(title)
    check = attack_check(survivor, scene, weapon, edge)
    to_hit, hits = _roll(survivor, scene, check, target) if check else (0, None)
    reached = list(check.reached) if check else []
    if hits is False:
        scene.headline(tr("{total}: a miss", total=numeral(to_hit)), "bad")
        return conditions.after_roll(survivor, scene, reached)
    amount, faces = roll_dealt(survivor, scene, damage_of(survivor, weapon), title)
    scene.say(tr("{amount} damage.", amount=amount), faces)
    if hits:
        scene.headline(tr("{total} hits, {amount} damage", total=numeral(to_hit), amount=amount), "good")
    elif check:
        scene.headline(tr("{total} to hit, {amount} damage", total=numeral(to_hit), amount=amount))
    else:
        scene.headline(tr("{amount} damage", amount=amount))
    reached += (each for _, each in effects_on(survivor, weapon).on_roll([DAMAGE]))
    return conditions.after_roll(survivor, scene, reached)


def roll_dealt(dealer: Character, scene: Scene, dice: str, prompt: str) -> tuple[int, Sequence[Face]]:
    """Damage that a character deals. Red lowers a roll, but not a plain number."""
    expression = read_expression(dice)
    amount, faces = expression.roll(scene, prompt, key=f"{dealer.id}.damage")
    red = red_penalty(dealer, scene)
    if red.value and expression.lowest < expression.highest:
        lowered = total((tr("Dice"), amount), (red.working, red.value))
        scene.say(lowered.working, tone="muted")
        amount = lowered.value
    return max(0, amount), faces
