"""What follows from a character's choices."""

from collections.abc import Iterator

from gritdesk_rules.core.problems import Problem
from gritdesk_rules.core.ruleset import Ruleset
from gritdesk_rules.core.words import counted, listed
from gritdesk_rules.core.working import Derived, total
from gritdesk_rules.storygame import tables
from gritdesk_rules.storygame.character import NUMBERS, Protagonist

AVERAGE = 10


def ability(who: Protagonist, name: str) -> int:
    return who.abilities.get(name, AVERAGE)


def defense(who: Protagonist, rules: Ruleset) -> Derived:
    dexterity = ability(who, "Dexterity")
    return total(
        (who.armor, rules[tables.ARMOR[who.armor]]),
        ("shield", rules[tables.SHIELD] * who.shield),
        (f"Dexterity of {dexterity}, giving", rules[tables.NIMBLE] * (dexterity >= rules[tables.NIMBLE_AT])),
    )


def number(who: Protagonist, name: str) -> Derived:
    """A save or the maximum Plot Armor: as typed, or else from the class table. 0 while it is neither."""
    if name in who.typed:
        return Derived(who.typed[name], "Typed")
    rows = [row for row in (who.calling.levels if who.calling else ()) if row.level <= who.level]
    if not rows or not who.calling:
        return Derived(0, "Not given yet")
    row = max(rows, key=lambda each: each.level)
    value = dict(zip(NUMBERS, (row.resist, row.react, row.ward, row.plot_armor), strict=True))[name]
    return Derived(value, f"{who.calling.name} table, level {row.level}")


def save(who: Protagonist, rules: Ruleset, name: str) -> Derived:
    given = number(who, name)
    return total((f"{given.working}:", given.value), ("Fade", -who.fades * rules[tables.FADE]))


def max_plot_armor(who: Protagonist) -> int:
    return number(who, "Plot Armor").value


def plot_armor(who: Protagonist) -> int:
    return max_plot_armor(who) if who.plot_armor is None else min(who.plot_armor, max_plot_armor(who))


def plot_die(who: Protagonist) -> int:
    return who.plot_die or (who.calling.plot_die if who.calling else 0)


def status(who: Protagonist) -> str:
    fate = {"flare": "Flaring", "unconscious": "Unconscious and stable", "dead": "Dead"}.get(who.fate, "")
    guard = f"Patient Guard{f' against {who.guard_against}' * bool(who.guard_against)}" if who.guard else ""
    return " · ".join(filter(None, (fate, counted(len(who.wounds), "wound") * bool(who.wounds), guard)))


def problems(who: Protagonist, rules: Ruleset) -> Iterator[Problem]:
    if not who.calling:
        yield Problem("class", "Choose a class.", "unfinished")
    if missing := [name for name in NUMBERS if not number(who, name).value] + ["the Plot Die"] * (not plot_die(who)):
        yield Problem("numbers", f"Type {listed(missing)}, or choose a class with a table.", "unfinished")
    low, high = rules[tables.LOWEST], rules[tables.HIGHEST]
    if outside := [name for name in tables.ABILITIES if not low <= ability(who, name) <= high]:
        text = f"{listed(outside)} must be from {low} to {high}{rules.tag(tables.LOWEST, tables.HIGHEST)}."
        yield Problem("abilities", text, "illegal")
    if over := [name for name in tables.SAVES if number(who, name).value > 20]:
        yield Problem("saves", f"{listed(over)} cannot be above 20.", "illegal")
