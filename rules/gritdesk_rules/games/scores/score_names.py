"""A table that renames scores writes its own names. They are stored as the book's, so that a later renaming is safe."""

import re
from collections.abc import Mapping
from typing import Any

from gritdesk_rules.games.scores.notation import SCORES
from gritdesk_rules.text.words import folded, match

_FORMULAS = {
    "formula",
    "hea_formula",
    "grt_formula",
    "rest_formula",
    "damage",
    "automatic",
    "heals",
    "energizes",
    "cost",
}
_TARGETS = {"to", "target", "on", "score", "check", "advantage", "disadvantage", "resist", "resisted_by", "best"}
_SHORT_EFFECTS = {"effects", "options", "one_of"}  # which may also hold the names of powers


def in_book_names(data: Any, names: Mapping[str, object]) -> Any:
    """`data` is a pack's tables, or a form's values; `names` has what the table calls each score."""
    own = {folded(str(name)): key for key, name in names.items() if not match(str(name), SCORES)}
    return _Translator(own).value(data, "") if own else data


class _Translator:
    def __init__(self, own: Mapping[str, str]) -> None:
        self._own = own
        spellings = "|".join(map(re.escape, sorted(own, key=len, reverse=True)))
        self._name = re.compile(rf"(?<![^\W\d])(max ?|x?d)??({spellings})(?!\w)", re.IGNORECASE)

    def value(self, value: Any, field: str) -> Any:
        if isinstance(value, dict):
            return {self._key(key, each, field): self.value(each, _field(key)) for key, each in value.items()}
        if isinstance(value, list):
            return [self.value(each, field) for each in value]
        if isinstance(value, str) and self._names_scores(value, field):
            return self._name.sub(lambda found: (found[1] or "") + self._own.get(folded(found[2]), found[2]), value)
        return value

    def _names_scores(self, text: str, field: str) -> bool:
        return field in _FORMULAS | _TARGETS or (field in _SHORT_EFFECTS and bool(re.search(r"[+−-] ?\d", text)))

    def _key(self, key: str, value: object, field: str) -> str:
        """A name is a key among bonuses, and where an opponent is given its die."""
        is_die = _field(key) not in _FORMULAS and re.match(r"1?[dw]?\d", str(value).lower())
        if folded(key) in self._own and (field == "bonuses" or (field == "opponents" and is_die)):
            return self._own[folded(key)].lower()
        return key


def _field(key: str) -> str:
    return re.sub("[ -]", "_", folded(key))
