"""The five scores, the die ladder, and how arrays, formulas and rolls are written."""

import re
from collections.abc import Callable, Mapping
from functools import lru_cache
from typing import Annotated, NamedTuple

from pydantic import BeforeValidator

from gritdesk_rules.dice.expression import Expression, read_expression
from gritdesk_rules.model.base import die_reader, refusing
from gritdesk_rules.model.errors import Refusal
from gritdesk_rules.text.language import term, tr
from gritdesk_rules.text.words import did_you_mean, folded

SCORES = {
    "COM": term("Combat"),
    "MOV": term("Movement"),
    "REA": term("Reason"),
    "WIL": term("Will"),
    "CHA": term("Charm"),
}
LEVEL = term("level")
_LEVEL_WORDS = (LEVEL, "your level", "lvl", "stufe")  # read in any language, so that a pack opens everywhere
CHOSEN = "X"  # in a power: the GRT that was burned on it
LADDER = (3, 4, 6, 8, 10, 12, 20, 30)
MAX_TERMS = 10
OPPONENTS_DICE = (*LADDER, 100)
read_die = die_reader(LADDER)
_KEYS = {folded(name): key for key, long_name in SCORES.items() for name in (key, long_name)}
_SIGNED = re.compile(r"([+-])([^+-]+)")
_MULTIPLE = re.compile(r"(\d{1,2}) ?[x×*]? ?(\D+)")
_NAMED_DIE = re.compile(rf"(\d*|x) ?d ?({'|'.join(_KEYS)})")


class Term(NamedTuple):
    """A part of a formula: so many times a score, the level, or (with no name) 1."""

    times: int
    name: str


def read_score(text: object) -> str:
    """Takes COM, maxCOM or combat."""
    word = folded(str(text))
    if key := _KEYS.get(word) or _KEYS.get(word.removeprefix("max").strip()):
        return key
    hint = did_you_mean(word, SCORES) or f" ({', '.join(SCORES)})"
    raise Refusal(tr("there is no score '{name}'", name=str(text).strip()[:40]) + hint)


def _signed_parts(text: str) -> list[tuple[int, str]]:
    written = re.sub(r"\+\s*-", "-", re.sub("[−–—]", "-", text)).strip()
    written = written if written.startswith(("+", "-")) else f"+{written}"
    parts = _SIGNED.findall(written)
    if not parts or "".join(sign + part for sign, part in parts) != written or len(parts) > MAX_TERMS:
        raise Refusal(tr("a formula adds and subtracts scores and numbers, such as MOV + REA + 2"))
    return [(1 if sign == "+" else -1, part.strip()) for sign, part in parts]


def _joined(parts: list[tuple[int, str]]) -> str:
    return " ".join(f"{'+' if sign > 0 else '-'} {part}" for sign, part in parts).removeprefix("+ ")


def _is_level(word: str) -> bool:
    return folded(word) in _LEVEL_WORDS


@lru_cache(maxsize=256)
def formula_terms(text: str) -> tuple[Term, ...]:
    terms = []
    for sign, part in _signed_parts(text):
        if re.fullmatch(r"\d{1,3}", part):
            terms.append(Term(sign * int(part), ""))
            continue
        times, name = found.groups() if (found := _MULTIPLE.fullmatch(part)) else ("1", part)
        terms.append(Term(sign * int(times), LEVEL if _is_level(name) else read_score(name)))
    return tuple(terms)


def tidy_formula(text: str) -> str:
    def written(times: int, name: str) -> str:
        if not name:
            return str(times)
        return name if times == 1 else f"{times} × {name}"

    return _joined([(-1 if times < 0 else 1, written(abs(times), name)) for times, name in formula_terms(text)])


def _roll_part(part: str) -> str:
    """A score with no d or max before it is its die."""
    word = folded(part)
    if found := _NAMED_DIE.fullmatch(f"d{word}" if word in _KEYS else word):
        return f"{found[1].upper()}d{_KEYS[found[2]]}"
    if word.startswith("max"):
        return f"max{read_score(part)}"
    if re.fullmatch(r"d[^\W\d]{2,}", word):
        read_score(part[1:])
    if multiple := cost_multiple(word):
        return f"{multiple}{CHOSEN}"
    if re.fullmatch(r"x(d\d+)?", word):
        return CHOSEN + word[1:]
    return LEVEL if _is_level(part) else word


def tidy_roll(text: str) -> str:
    """Dice that may name scores and the level: dCOM + 2, 2dWIL, maxCHA, d6 + level."""
    if not re.search(rf"{'|'.join((*_KEYS, *_LEVEL_WORDS))}|x|d[a-z]{{2}}", folded(text)):
        return str(read_expression(text))
    tidy = _joined([(sign, _roll_part(part)) for sign, part in _signed_parts(text)])
    fill_in(tidy, dict.fromkeys(SCORES, 6), dict.fromkeys(SCORES, 6), 1, 1)
    return tidy


def fill_in(roll: str, dice: Mapping[str, int], maxima: Mapping[str, int], level: int, x: int = 0) -> Expression:
    """A tidy roll with someone's numbers in it. A score that has no die counts as 0."""

    def die(found: re.Match[str]) -> str:
        return f"{found[1]}d{dice[found[2]]}" if dice.get(found[2]) and found[1] != "0" else "0"

    text = re.sub(rf"(\d*){CHOSEN}", lambda found: str(int(found[1] or 1) * x), roll.replace(LEVEL, str(level)))
    text = re.sub(r"max([A-Z]{3})", lambda found: str(max(0, maxima.get(found[1], 0))), text)
    return read_expression(re.sub(r"\b0d\d+", "0", re.sub(r"(\d*)d([A-Z]{3})", die, text)))


def chosen_range(cost: str) -> range | None:
    """What a player may burn, for a cost that is chosen at each use."""
    if not (found := re.fullmatch(r"([0-9]{1,2})(?:\+| ?[-–] ?([0-9]{1,2}))", "1+" if cost == CHOSEN else cost)):
        return None
    low, high = sorted((int(found[1]), int(found[2] or 9999)))
    return range(low, high + 1)


def cost_multiple(cost: str) -> int:
    """The 6 of "6X", or 0 for any other kind of cost."""
    found = re.fullmatch(r"([1-9][0-9]?) ?[×*]? ?x", cost, re.IGNORECASE)
    return int(found[1]) if found else 0


def read_cost(value: object) -> int | str:
    """A number of GRT, dice, X for as many as the player likes, or 6X. "3+" and "1-6" narrow the choice."""
    text = folded(str(value or 0)).removesuffix("grt").strip()
    if text in ("x", "?", "any", "choose", "choice", "chosen", "variable", "varies"):
        return CHOSEN
    if multiple := cost_multiple(text):
        return f"{multiple}{CHOSEN}"
    if chosen_range(text):
        return text
    if not (number := re.fullmatch(r"(-?\d+)(\.0)?", text)):
        return tidy_roll(str(value))
    if not 0 <= int(number[1]) <= 99:
        raise Refusal(tr("a cost is from 0 to 99, dice such as d10, or X to choose it at each use"))
    return int(number[1])


def read_array(text: str) -> tuple[int, ...]:
    try:
        dice = tuple(map(read_die, re.findall(r"[^\s,;]+", text)))
    except ValueError as error:
        raise Refusal(str(error)) from None
    if len(dice) != len(SCORES):
        raise Refusal(tr("an array is five dice, such as d12, d10, d8, d6, d6"))
    return dice


def array_text(dice: tuple[int, ...]) -> str:
    return ", ".join(f"d{size}" for size in dice)


def tidy_array(text: str) -> str:
    return array_text(read_array(text))


def lowered(size: int, steps: int) -> int:
    """Down the ladder, from a die that need not be on it."""
    below = [each for each in LADDER if each < size]
    return below[max(0, len(below) - steps)] if steps and below else size


def _optional(tidy: Callable[[str], str]) -> Callable[[object], str]:
    return lambda value: tidy(str(value)) if value is not None and str(value).strip() else ""


Score = Annotated[str, refusing(read_score)]
Die = Annotated[int, BeforeValidator(die_reader(OPPONENTS_DICE))]
Formula = Annotated[str, refusing(_optional(tidy_formula))]
RollText = Annotated[str, refusing(_optional(tidy_roll))]
Cost = Annotated[int | str, refusing(read_cost)]
