"""From format 1 to 2. A library of format 2 holds bodies of both, so this changes nothing in format 2's own data."""

from functools import partial

from gritdesk.files.migrations import shapes, spellings
from gritdesk.files.migrations.plain import Data
from gritdesk.files.migrations.shapes import Place, Table
from gritdesk_rules.model.spelling import respelled_keys
from gritdesk_rules.text.words import folded

_HOURS_A_DAY = 24
_KEYS_OF_A_FORMAT_1_POWER = {"advantage", "bonuses", "over_maximum", "time"}


def upgrade(kind: str, data: Data) -> Data:
    """Format 1 kept "Level" as an unknown key, and wrote it out again beside the "level" that it played with."""
    return tidied(kind, data, twins_allowed=True)


def tidied(kind: str, data: Data, twins_allowed: bool = False) -> Data:
    """The data with one spelling for each thing, and without what format 2 still carried of format 1."""
    return shapes.rebuilt(kind, data, partial(_tidied_table, twins_allowed=twins_allowed))


def _tidied_table(data: Data, table: Table, place: Place, twins_allowed: bool) -> Data:
    spelling = _spelling_of(table)
    if not data.keys() <= table.fields.keys():
        data = respelled_keys(data, {*table.fields, *spelling.keys}, twins_allowed)
    if table.kind == shapes.PARTY_KIND:
        return {key: value for key, value in data.items() if key != "discreet"}  # a switch that 0.2 no longer had
    if table.kind == shapes.SCORES_CHARACTER_KIND:
        return _without_hour(_with_primed_effects(data))
    if table.kind == "scores.powers" and data.keys() >= _KEYS_OF_A_FORMAT_1_POWER and data.get("type") != "permanent":
        data = {**data, "bonuses": {}}  # format 1 counted those of a permanent power only
    translated = spelling.translate(data)
    if "effects" in table.fields and ("pack" in data or place[0] == "content"):
        translated["effects"] = _each_effect_once(translated["effects"], data.get("effects"))
    return translated


def _spelling_of(table: Table) -> spellings.Spelling:
    if table.kind == shapes.EFFECT_KIND:
        return spellings.EFFECT
    if table.kind == shapes.CHOICE_KIND:
        return spellings.CHOICE
    return spellings.of_entry(table.kind, table.fields)


def _each_effect_once(effects: list[Data], stored: object) -> list[Data]:
    """Format 2 stored keys such as `grt` beside the effects that it had already made of them."""
    stored = [each for each in stored if isinstance(each, dict)] if isinstance(stored, list) else []

    def is_copy(effect: Data, original: Data) -> bool:
        same_target = folded(str(effect["to"])) == folded(str(original.get("to")))
        return same_target and all(original.get(key) == value for key, value in effect.items() if key != "to")

    def is_repeated(effect: object) -> bool:
        if not isinstance(effect, dict) or any(effect is each for each in stored):
            return False
        return "to" in effect and any(is_copy(effect, each) for each in stored)

    return [each for each in effects if not is_repeated(each)]


def _with_primed_effects(character: Data) -> Data:
    """Format 1 stored only the name of each check that had advantage."""
    if not isinstance(primed := character.get("primed"), list):
        return character
    primed = [{"effect": {"to": each, "edge": "advantage"}} if isinstance(each, str) else each for each in primed]
    return {**character, "primed": primed}


def _without_hour(character: Data) -> Data:
    """Format 1 kept the hour of the day, and allowed the next rest after midnight."""
    character = dict(character)
    hour = character.pop("hour", None)
    rested = character.pop("rested", False)
    if "rest_in" not in character and isinstance(hour, int):
        character |= {"rest_in": _HOURS_A_DAY - hour} if rested else {"awake": hour}
    return character
