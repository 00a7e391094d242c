"""How much an effect changes, as it is typed in one field: "+2", "+d4", "+level", "=6", or several of these."""

import re
from collections.abc import Mapping
from typing import Any

from gritdesk_rules.model.errors import Refusal
from gritdesk_rules.text.language import tr, trc

_TERM = re.compile(
    r"(?P<sign>[+=-]|^)(?:(?P<dice>\d?[dw]\d{1,3})|(?P<times>\d)?[x×*]?(?P<level>level|stufe)|(?P<number>-?\d{1,4}))"
)


def amount_text(effect: Mapping[str, Any]) -> str:
    """From an effect's plain data."""
    parts = [] if effect.get("set_to") is None else [f"={effect['set_to']}"]
    if bonus := effect.get("bonus"):
        parts.append(f"{int(bonus):+}")
    if dice := effect.get("dice"):
        parts.append(dice)
    if times := effect.get("per_level"):
        factor = f"{times:+}×" if abs(times) > 1 else f"{times:+}"[0]
        parts.append(factor + trc("in a bonus", "level"))
    return " ".join(parts).replace("-", "−")


def read_amount(text: str) -> dict[str, Any]:
    """The four fields of an effect that say how much. Empty text changes nothing."""
    written = re.sub("[−–]", "-", "".join(text.lower().split()))
    fields: dict[str, Any] = {"bonus": 0, "dice": "", "per_level": 0, "set_to": None}
    position = 0
    while position < len(written):
        term = _TERM.match(written, position)
        if not term or (term["dice"] and fields["dice"]) or (term["sign"] == "=" and not term["number"]):
            raise Refusal(tr("'{text}' is not a bonus. Type +2, +d4 or +level, or =6 to set the number.", text=text))
        sign = -1 if term["sign"] == "-" else 1
        if term["dice"]:
            fields["dice"] = term[0]
        elif term["level"]:
            fields["per_level"] += sign * int(term["times"] or 1)
        elif term["sign"] == "=":
            fields["set_to"] = int(term["number"])
        else:
            fields["bonus"] += sign * int(term["number"])
        position = term.end()
    return fields
