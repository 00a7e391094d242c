"""Numbers that explain themselves."""

from dataclasses import dataclass

from gritdesk_rules.text.words import numeral


@dataclass(frozen=True)
class Derived:
    value: int
    working: str = ""


def total(*terms: tuple[str, int]) -> Derived:
    """Add named terms, leaving out later ones that are 0: "Agility 9 + Wisdom 8 = 17"."""
    (first_name, value), *rest = terms
    parts = [f"{first_name} {numeral(value)}".strip()]
    for name, amount in rest:
        if amount:
            parts.append(f"{'+' if amount > 0 else '−'} {name} {abs(amount)}")
            value += amount
    return Derived(value, " ".join(parts) + (f" = {numeral(value)}" if len(parts) > 1 else ""))
