"""The five scores, the die ladder, and how arrays and formulas are written."""

import re
from collections.abc import Callable, Mapping
from typing import Annotated

from pydantic import BeforeValidator

from gritdesk_rules.core.errors import Refusal
from gritdesk_rules.core.model import die_reader, refusing
from gritdesk_rules.core.words import did_you_mean, folded, listed

SCORES = {"COM": "Combat", "MOV": "Movement", "REA": "Reason", "WIL": "Will", "CHA": "Charm"}
LADDER = (3, 4, 6, 8, 10, 12, 20, 30)
read_die = die_reader(LADDER)
_TERM = re.compile(r"([+-])([^+-]+)")


def read_score(text: object, renamed: Mapping[str, str] | None = None) -> str:
    """Takes COM, maxCOM, combat, or the name that the table has given it."""
    if isinstance(text, str) and text.strip() in SCORES:
        return text.strip()
    names = {folded(name): key for table in (SCORES, renamed or {}) for key, name in table.items()}
    names |= {key.lower(): key for key in SCORES}
    word = folded(str(text))
    if key := names.get(word) or names.get(word.removeprefix("max").strip()):
        return key
    hint = did_you_mean(word, SCORES) or f"; use {listed(SCORES, 'or')}"
    raise Refusal(f"there is no score '{str(text).strip()[:40]}'{hint}")


def formula_terms(text: str, renamed: Mapping[str, str] | None = None) -> list[tuple[int, str]]:
    """A sum or difference of scores, as signs and keys."""
    written = text.replace("−", "-").strip()
    written = written if written.startswith(("+", "-")) else f"+{written}"
    terms = _TERM.findall(written)
    if not terms or "".join(sign + name for sign, name in terms) != written or len(terms) > 10:
        raise Refusal("a formula is a sum or difference of scores, such as MOV + REA")
    return [(1 if sign == "+" else -1, read_score(name, renamed)) for sign, name in terms]


def tidy_formula(text: str, renamed: Mapping[str, str] | None = None) -> str:
    return " ".join(f"{'+' if sign > 0 else '-'} {key}" for sign, key in formula_terms(text, renamed)).removeprefix(
        "+ "
    )


def read_array(text: str) -> tuple[int, ...]:
    try:
        dice = tuple(map(read_die, re.findall(r"[^\s,;]+", text)))
    except ValueError as error:
        raise Refusal(str(error)) from None
    if len(dice) != len(SCORES):
        raise Refusal(f"an array is {len(SCORES)} dice, such as d12, d10, d8, d6, d6")
    return dice


def array_text(dice: tuple[int, ...]) -> str:
    return ", ".join(f"d{size}" for size in dice)


def lowered(size: int, steps: int) -> int:
    return LADDER[max(0, LADDER.index(size) - steps)]


def _optional(tidy: Callable[[str], str]) -> Callable[[object], str]:
    return lambda value: tidy(str(value)) if str(value or "").strip() else ""


Score = Annotated[str, refusing(read_score)]
Die = Annotated[int, BeforeValidator(read_die)]
Formula = Annotated[str, refusing(_optional(tidy_formula))]
