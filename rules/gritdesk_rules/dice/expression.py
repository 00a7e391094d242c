"""Dice expressions as people type them: 2d6+1, d20, 3D8 - 2, 2W6, 1d6 + -1, 4d6kh3."""

import re
import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import accumulate
from typing import Annotated, NamedTuple, TypeVar

from gritdesk_rules.actions.log import Face
from gritdesk_rules.actions.scene import Scene
from gritdesk_rules.combat.context import Context, PlayContext, Prompt
from gritdesk_rules.dice.keep_drop import MAX_KEPT_FROM, KeepDrop
from gritdesk_rules.dice.questions import MAX_DICE
from gritdesk_rules.model.base import refusing
from gritdesk_rules.model.documents import Document
from gritdesk_rules.model.errors import Refusal
from gritdesk_rules.text.language import tr, trc
from gritdesk_rules.text.words import numeral

D = TypeVar("D", bound=Document)
MAX_SIDES = 1000
MAX_LENGTH = 200
MAX_FLAT = 1_000_000
MAX_ODDS_WORK = 300_000  # dice × possible totals; keeps the odds of a free roll instant
_TERM = re.compile(
    r"(?P<signs>[+-]\s*[+-]?)\s*"
    r"(?:(?P<count>[0-9]*)\s*[dw]\s*(?P<sides>[0-9]+|%)(?:\s*(?P<how>k[hl]?|d[hl])\s*(?P<some>[0-9]*))?"
    r"|(?P<flat>[0-9]+))\s*"
)


class Thrown(NamedTuple):
    total: int
    rolls: list[Sequence[int]]  # the faces of each term, those with keep and drop first; none for a typed total


@dataclass(frozen=True)
class Expression:
    dice: tuple[tuple[int, int], ...]  # count, negative when subtracted, and sides
    flat: int = 0
    keeping: tuple[KeepDrop, ...] = ()

    def __str__(self) -> str:
        terms = [*map(str, self.keeping), *(f"{count:+}d{sides}" for count, sides in self.dice)]
        if self.flat or not terms:
            terms.append(f"{self.flat:+}")
        return "".join(terms).removeprefix("+")

    def plus(self, other: "Expression") -> "Expression":
        return Expression(self.dice + other.dice, self.flat + other.flat, self.keeping + other.keeping)

    @property
    def _counted(self) -> list[tuple[int, int]]:
        return [*self.dice, *((each.sign * each.keep, each.sides) for each in self.keeping)]

    @property
    def lowest(self) -> int:
        return self.flat + sum(min(count, count * sides) for count, sides in self._counted)

    @property
    def highest(self) -> int:
        return self.flat + sum(max(count, count * sides) for count, sides in self._counted)

    @property
    def average(self) -> float:
        plain = sum(count * (sides + 1) / 2 for count, sides in self.dice)
        return round(self.flat + plain + sum(each.average for each in self.keeping), 9)

    def throw(self, context: Context, key: str, prompt: Prompt = "") -> Thrown:
        total = self.flat
        rolls = []
        for term in self.keeping:
            rolled = context.roll(term.count, term.sides, key, prompt)
            total += term.sign * sum(rolled[place] for place in term.counting(rolled))
            rolls.append(rolled)
        for count, sides in self.dice:
            given = context.roll_or_total(abs(count), sides, key, prompt)
            amount = given if isinstance(given, int) else sum(given)
            total += amount if count > 0 else -amount
            rolls.append(() if isinstance(given, int) else given)
        return Thrown(total, rolls)

    def faces(self, thrown: Thrown) -> tuple[Face, ...]:
        """As the log draws them."""
        faces: list[Face] = []
        for term, rolled in zip(self.keeping, thrown.rolls, strict=False):
            kept = term.counting(rolled)
            faces += (_face(term.sides, value, term.sign, place in kept) for place, value in enumerate(rolled))
        for (count, sides), rolled in zip(self.dice, thrown.rolls[len(self.keeping) :], strict=True):
            faces += (_face(sides, value, count) for value in rolled)
        return tuple(faces)

    def roll(self, scene: Scene, prompt: str, *, key: str = "") -> tuple[int, tuple[Face, ...]]:
        thrown = self.throw(PlayContext(scene), key, prompt)
        return thrown.total, self.faces(thrown)


def _face(sides: int, value: int, sign: int, counts: bool = True) -> Face:
    if not counts:
        return Face(sides=sides, value=value, mark=trc("under a die", "drop"), tone="muted")
    return Face(sides=sides, value=value, mark="" if sign > 0 else trc("under a die", "minus"))


def read_expression(typed: str) -> Expression:
    if len(typed) > MAX_LENGTH:
        raise Refusal(tr("A roll can be {limit} characters long at most.", limit=MAX_LENGTH))
    text = re.sub("[−–—]", "-", unicodedata.normalize("NFKC", typed)).lower().strip()
    text = text if text.startswith(("+", "-")) else f"+{text}"
    expression = Expression(())
    position = 0
    while position < len(text):
        if not (term := _TERM.match(text, position)):
            raise Refusal(tr("Cannot read '{text}' as dice. Try 2d6+1, d20 or 4d6kh3.", text=typed.strip()))
        expression = expression.plus(_read_term(term))
        position = term.end()
    if sum(abs(count) for count, _ in expression.dice) + sum(each.count for each in expression.keeping) > MAX_DICE:
        raise Refusal(tr("A roll can have {limit:,} dice at most.", limit=MAX_DICE))
    if sum(each.count for each in expression.keeping) > MAX_KEPT_FROM:
        raise Refusal(tr("The highest or lowest can be kept from {limit} dice at most.", limit=MAX_KEPT_FROM))
    if abs(expression.flat) > MAX_FLAT:
        raise Refusal(tr("A roll can add or subtract {limit:,} at most.", limit=MAX_FLAT))
    return expression


def _read_term(term: re.Match[str]) -> Expression:
    sign = -1 if term["signs"].count("-") == 1 else 1
    if term["flat"]:
        return Expression((), sign * int(term["flat"]))
    count = int(term["count"] or 1)
    sides = 100 if term["sides"] == "%" else int(term["sides"])
    if count == 0 or not 2 <= sides <= MAX_SIDES:
        raise Refusal(tr("Roll at least one die, with 2 to {limit:,} sides.", limit=MAX_SIDES))
    how = term["how"] or "k"
    some = int(term["some"] or 1) if term["how"] else count
    keep = some if how.startswith("k") else count - some
    if not 1 <= keep <= count:
        raise Refusal(tr("Of {count}d{sides}, keep from 1 to {count}.", count=count, sides=sides))
    if keep == count:
        return Expression(((sign * count, sides),))
    return Expression((), keeping=(KeepDrop(count, sides, keep, how in ("k", "kh", "dl"), sign),))


def _tidy(value: object) -> str:
    return str(read_expression(str(value))) if value is not None and str(value).strip() else ""


DiceText = Annotated[str, refusing(_tidy)]


@lru_cache(maxsize=32)
def total_chances(expression: Expression) -> dict[int, float] | None:
    """The chance of each total, or None for a roll too large to work out at once."""
    sizes = [sides for count, sides in expression.dice for _ in range(abs(count))]
    totals = expression.highest - expression.lowest + 1
    keeping = sum(each.work + totals * each.keep * each.sides for each in expression.keeping)
    if len(sizes) * (len(sizes) + totals) + keeping > MAX_ODDS_WORK:
        return None
    ways = [1]
    for term in expression.keeping:
        ways = _summed(ways, term.ways())
    for sides in sizes:
        running = [0] * sides + list(accumulate(ways + [0] * (sides - 1)))
        ways = [high - low for low, high in zip(running, running[sides:], strict=False)]
    rolls = sum(ways)
    return {expression.lowest + offset: count / rolls for offset, count in enumerate(ways)}


def _summed(first: list[int], second: list[int]) -> list[int]:
    ways = [0] * (len(first) + len(second) - 1)
    for place, one in enumerate(first):
        for offset, other in enumerate(second):
            ways[place + offset] += one * other
    return ways


def roll_freely(document: D, scene: Scene, typed: str) -> D:
    expression = read_expression(typed)
    scene.report(tr("{name} rolls {dice}", name=document.title, dice=expression))
    result, faces = expression.roll(scene, tr("Free roll"), key=f"{document.id}.free")
    flat = f" {'+' if expression.flat > 0 else '−'} {abs(expression.flat)}" if expression.flat else ""
    scene.say(tr("Dice {sum}", sum=numeral(result - expression.flat) + flat), faces)
    scene.say(tr("Total {total}", total=numeral(result)), tone="good")
    scene.headline(tr("Total {total}", total=numeral(result)))
    return document
