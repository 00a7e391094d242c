"""Entries in a player's words, for cards, menus and sheets. Each takes the rules, since scores may be renamed."""

import re

from gritdesk_rules.games.scores import tables
from gritdesk_rules.games.scores.content import Calling, Power, ScoresEntry, Tag, Weapon
from gritdesk_rules.games.scores.notation import LEVEL, SCORES
from gritdesk_rules.games.scores.targets import CHECKS_OF
from gritdesk_rules.model.ruleset import Ruleset
from gritdesk_rules.text.language import shown, tr

AS_IN_THE_BOOK = Ruleset()
_NAMED = re.compile("|".join((*SCORES, LEVEL)))


def labels(rules: Ruleset) -> dict[str, str]:
    """For the targets of effects that go by a score's name."""
    names = {key: rules[rule] for key, rule in tables.NAMES.items()}
    return names | {CHECKS_OF[key]: tr("{score} checks", score=name) for key, name in names.items()}


def formula_text(formula: str, rules: Ruleset = AS_IN_THE_BOOK) -> str:
    """Also for a roll."""
    words = labels(rules) | {LEVEL: shown(LEVEL)}
    return _NAMED.sub(lambda found: words[found[0]], formula)


def tags_text(tags: tuple[Tag, ...]) -> str:
    return ", ".join(f"{shown(tag.condition)} {tag.x}" for tag in tags)


def weapon_facts(weapon: Weapon, rules: Ruleset = AS_IN_THE_BOOK) -> list[str]:
    return list(filter(None, (formula_text(weapon.damage, rules), shown(weapon.range), tags_text(weapon.tags))))


def weapon_text(weapon: Weapon, rules: Ruleset = AS_IN_THE_BOOK) -> str:
    return " · ".join(weapon_facts(weapon, rules))


def cost_text(power: Power, rules: Ruleset = AS_IN_THE_BOOK) -> str:
    return tr("{cost} GRT", cost=formula_text(str(power.cost), rules)) if power.cost else ""


def power_kind(power: Power, rules: Ruleset = AS_IN_THE_BOOK) -> str:
    kind = shown(power.time if power.type == "timed" and power.time else power.type)
    return " · ".join(filter(None, (kind, cost_text(power, rules))))


def changes(entry: ScoresEntry, rules: Ruleset = AS_IN_THE_BOOK) -> list[str]:
    """All that the app works out for an entry, in a few words each."""
    effects = entry.effect_texts(labels(rules))
    if isinstance(entry, Power):
        return _power_changes(entry, effects, rules)
    if isinstance(entry, Calling) and entry.formula:
        return [tr("GRT = {formula}", formula=formula_text(entry.formula, rules)), *effects]
    return effects


def _power_changes(power: Power, effects: list[str], rules: Ruleset) -> list[str]:
    parts = [each if power.always_on else f"{each} ({shown(power.lasts)})" for each in effects]
    if power.heals:
        parts.append(tr("restores {dice} HEA", dice=formula_text(power.heals, rules)))
    if power.energizes:
        parts.append(tr("restores {dice} GRT", dice=formula_text(power.energizes, rules)))
    if power.over_maximum:
        parts.append(tr("can pass the maximum"))
    return parts


def changes_text(entry: ScoresEntry, rules: Ruleset = AS_IN_THE_BOOK) -> str:
    text = "; ".join(changes(entry, rules))
    return f"{text[:1].upper()}{text[1:]}." if text else ""


def entry_text(entry: ScoresEntry, rules: Ruleset = AS_IN_THE_BOOK) -> str:
    """Its description, then its changes."""
    return f"{entry.shown_description} {changes_text(entry, rules)}".strip()


def power_line(power: Power, rules: Ruleset = AS_IN_THE_BOOK) -> str:
    return f"{power.shown_name} ({power_kind(power, rules)}): {entry_text(power, rules)}"
