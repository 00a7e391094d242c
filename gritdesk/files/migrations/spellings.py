"""Every other way in which a pack may write an entry, an effect or a choice, turned into the one that models read.

A key that has been released stays here for good. A new key gets one spelling, and so needs nothing here.
"""

import re
from collections.abc import Callable, Collection, Mapping
from functools import partial
from typing import NamedTuple

from gritdesk.files.migrations.plain import Data, as_list
from gritdesk_rules.model.errors import Refusal
from gritdesk_rules.text.language import tr

_EVERY_CHECK = "checks"
_EDGES = ("advantage", "disadvantage")
_SCORES = ("com", "mov", "rea", "wil", "cha")
_EFFECT_KEYS = {
    **dict.fromkeys(("target", "on", "score", "attribute", "check"), "to"),
    **dict.fromkeys(("amount", "value", "modifier"), "bonus"),
    "only": "only_on",
    "except": "except_on",
    "from_level": "level",
}
_CHOICE_KEYS = {
    **dict.fromkeys(("one_of", "effects"), "options"),
    **dict.fromkeys(("powers", "talents", "spells"), "grants"),
    "from_level": "level",
}
_ENTRY_KEYS = {"scores.conditions": {"resisted_by": "resist", "check": "resist", "need": "difficulty"}}
# By game, the keys whose number is a bonus to a target: `grt = 4`.
_BONUS_KEYS = {"scores": {key: key.upper() for key in (*_SCORES, "hea", "grt", "dr")} | {"initiative": "initiate"}}
# An option such as "+1 REA" or "attack +d4" is an effect. Any other text names an entry.
_AMOUNT = r"[+−-] ?(\d{1,3}|\d?[dw]\d{1,3}|level|stufe)"
_EFFECT_TEXT = re.compile(rf"{_AMOUNT} .+|.+ {_AMOUNT}|.+[+−-] ?\d{{1,3}}", re.IGNORECASE)
_DIE_WITH_BONUS = re.compile(r"(\w{1,4}) ?([+-]) ?(\d{1,2})")


class Spelling(NamedTuple):
    keys: tuple[str, ...]  # that a table may have beside its fields
    translate: Callable[[Data], Data]


def _renamed(table: Data, keys: Mapping[str, str]) -> Data:
    return {keys.get(key, key): value for key, value in table.items()}


def _effect(table: Data) -> Data:
    table = _renamed(table, _EFFECT_KEYS)
    for edge in _EDGES:
        if given := table.pop(edge, None):
            table["edge"] = edge
            if given is not True:
                table["only_on"] = given
    if "to" not in table and (table.get("only_on") or table.get("except_on")):
        table["to"] = _EVERY_CHECK
    return table


def _choice(table: Data) -> Data:
    table = _renamed(table, _CHOICE_KEYS)
    options = as_list(table.get("options")) + _bonus_effects(table.pop("bonuses", {}))
    effects = [each for each in options if not _names_an_entry(each)]
    grants = as_list(table.get("grants")) + [each for each in options if _names_an_entry(each)]
    return {**table, "options": effects, "grants": grants}


def _names_an_entry(option: object) -> bool:
    return isinstance(option, str) and not _EFFECT_TEXT.fullmatch(option.strip()[:200])


def _bonus_effects(bonuses: object) -> list[Data]:
    if not isinstance(bonuses, dict):
        raise Refusal(tr("bonuses: should be a table of names and numbers"))
    return [{"to": target, "bonus": bonus} for target, bonus in bonuses.items() if bonus != 0]


EFFECT = Spelling((*_EFFECT_KEYS, *_EDGES), _effect)
CHOICE = Spelling((*_CHOICE_KEYS, "bonuses"), _choice)
NO_OTHERS = Spelling((), dict)


def of_entry(kind: str, fields: Collection[str]) -> Spelling:
    """A field keeps its own meaning: an opponent's `hea` is no bonus."""
    if "effects" not in fields:
        return NO_OTHERS
    bonus_keys = _BONUS_KEYS.get(kind.partition(".")[0], {})
    short_keys = [key for key in ("bonuses", *_EDGES, *bonus_keys) if key not in fields]
    return Spelling((*short_keys, *_ENTRY_KEYS.get(kind, ())), partial(_entry, kind, short_keys))


def _entry(kind: str, short_keys: list[str], table: Data) -> Data:
    table = _renamed(table, _ENTRY_KEYS.get(kind, {}))
    spelled_out = [effect for key in short_keys for effect in _spelled_out(kind, key, table.pop(key, None))]
    table["effects"] = spelled_out + as_list(table.get("effects"))
    table["choices"] = as_list(table.get("choices"))
    if kind == "scores.conditions":
        _split_resist(table)
    if kind == "scores.opponents":
        _split_bonuses_from_dice(table)
    return table


def _spelled_out(kind: str, key: str, value: object) -> list[Data]:
    if not value:
        return []
    if key in _EDGES:
        return [{"to": target, "edge": key} for target in ([_EVERY_CHECK] if value is True else as_list(value))]
    return _bonus_effects(value if key == "bonuses" else {_BONUS_KEYS[kind.partition(".")[0]][key]: value})


def _split_resist(condition: Data) -> None:
    """Reads "7+ WIL/resist world" as a difficulty and a check, and `true` as a plain resist world."""
    written = condition.get("resist")
    if isinstance(written, bool):
        condition["resist"] = "resist world" if written else ""
    elif isinstance(written, str) and (need := re.search(r"(\d{1,2})\+?", written[:200])):
        condition["resist"] = written.replace(need[0], "").strip()
        condition["difficulty"] = need[1]


def _split_bonuses_from_dice(opponent: Data) -> None:
    """Reads a score of "d8+1" as a d8 and an effect."""
    for key in _SCORES:
        written = opponent.get(key)
        if isinstance(written, str) and (found := _DIE_WITH_BONUS.fullmatch(written.strip().replace("−", "-"))):
            opponent[key] = found[1]
            opponent["effects"].append({"to": key.upper(), "bonus": int(found[2] + found[3])})
