"""Fills an entry's fields from its text. A field is found by its key or title, so this serves every game and kind."""

import re
from collections.abc import Callable, Iterable
from functools import cache
from typing import Any, Literal, get_args, get_origin

from gritdesk_rules.content.drafts import Data, EntryDraft
from gritdesk_rules.content.effects import EffectSource
from gritdesk_rules.content.entries import Catalog, Content
from gritdesk_rules.content.pasted.cleaning import NUMBER_WORDS, labelled, number_of
from gritdesk_rules.content.pasted.effects import stated_effects
from gritdesk_rules.content.references import check_references
from gritdesk_rules.model.base import bare_type, parse
from gritdesk_rules.model.errors import Refusal
from gritdesk_rules.text.language import shown
from gritdesk_rules.text.words import folded, match

_DIE = r"(?:\d{0,2}|X)d(?:\d{1,3}|(?-i:[A-Z]{3}))"
_ADDED = rf"(?:{_DIE}|\d{{1,3}}|(?:your )?level|max[A-Z]{{3}}|X)\b"
DICE = rf"\b{_DIE}\b(?: ?[+−–-] ?{_ADDED})*"
_AMOUNT = rf"(?:{DICE}|\b\d{{1,3}}\b|\bX\b)"
_CHECK = r"[A-Z]{3}(?:/[a-z][a-z/]*(?: (?:world|other|tech|aid))?)?"
_COUNT = rf"(?P<value>\d|{'|'.join(NUMBER_WORDS)})"
_PAIR = r"(?-i:[A-Z][a-zäöü]+ ?\+ ?[A-Z][a-zäöü]+)"
_COINS = r"(?:gold|gp|gl|cr|credits?|coins?|shillings?|voidguilders?)"
# By the key of a field. Each is tried only where the entry has that field.
_IN_PROSE = {
    "cost": (
        r"\b(?:burn|spend|pay|costs?|take|verbrenne|kostet) "
        r"(?P<value>\d{0,2}X|\d{0,2}d\d{1,2}|\d{1,2}(?:\+|[–-]\d{1,2})?)"
        r" (?:GRT|grit|exhaustion|Erschöpfung)\b",
        r"^(?P<value>\d{0,2}X|\d{1,2}) (?:GRT|exhaustion)$",
    ),
    "check": (
        rf"\b(?P<value>\d{{1,2}}\+ (?-i:{_CHECK})) (?:check|roll)\b",
        rf"(?:^|(?<=[;,] )|(?<=\band )|(?<=\byou )|(?<=\bthen ))(?:roll|make an?) (?P<value>(?-i:{_CHECK}))\b",
        rf"(?:^|\b(?:roll|with|mit) )(?P<value>{_PAIR})",
    ),
    "pairs": (rf"(?P<value>{_PAIR}(?:(?:,| or| oder) {_PAIR})*)",),
    "pair": (rf"(?P<value>{_PAIR})",),
    "ignores": (
        r"\bignores? (?:dice up to |1s?(?:, \ds?)*,? (?:and|to|through) |1[–-])(?P<value>[1-5])s?\b",
        r"\bignores? (?P<value>1)s\b",
    ),
    "die": (r"\b(?P<value>d\d{1,2})\b",),
    "resist": (rf"\b\d{{1,2}}\+ (?P<value>(?-i:{_CHECK})) (?:check|roll)\b",),
    "difficulty": (rf"\b(?P<value>\d{{1,2}})\+ (?-i:{_CHECK}) (?:check|roll)\b",),
    "damage": (
        rf"(?<![+−–-])(?<![+−–-] )(?P<value>{DICE}) (?:points of )?(?:\w+ )?(?:damage|Schaden)\b",
        r"\b(?:inflicts?|deals?|does) (?P<value>\d{1,3}) damage\b",
        rf"^(?P<value>{DICE})$",
        r"\b(?:like|as) an? (?P<value>d\d{1,2}) weapon\b",
    ),
    "heals": (rf"\b(?:regains?|recovers?|restores?|heals?) (?P<value>{_AMOUNT}) HEA\b",),
    "energizes": (rf"\b(?:regains?|recovers?|restores?) (?P<value>{_AMOUNT}) GRT\b",),
    "uses": (
        rf"\b{_COUNT}(?: times?| uses?)? (?:per|a|each|pro) (?:day|rest|(?:game )?night|session|Tag|Rast|Spielabend)\b",
        r"\b(?P<value>\d) uses\b",
    ),
    "level": (r"\b(?:requires|from|ab) (?:level|Stufe) (?P<value>\d{1,2})\b", r"^(?:level|Stufe) (?P<value>\d{1,2})$"),
    "formula": (r"\bGRT (?:=|is|equals) (?:equal to )?(?:your )?(?P<value>\w+(?: ?[+−-] ?\w+)+)",),
    "price": (
        rf"(?:^|\b(?:costs?|kostet) )(?P<value>\d[\d,.]{{0,10}}) ?{_COINS}\b",
        r"(?:^|\bcosts? )[$£€](?P<value>\d[\d,]{0,10})",
    ),
    "reach": (r"^(?P<value>melee|ranged)$", r"\b(?P<value>melee|ranged) weapon\b"),
    "dr": (r"\b(?-i:DR) (?P<value>\d{1,2})\b",),
    "range": (r"\b(?P<value>close|near|far) range\b",),
}
# More labels for a field, beside its key and title. The first field that the entry has is meant.
_LABELS = {
    "cost": ("cost", "price"),
    "value": ("price",),
    "dmg": ("damage", "die"),
    "damage": ("damage", "die"),
    "grt": ("formula",),
    "tag": ("tags",),
    "special": ("tags",),
    "roll": ("check",),
    "type": ("reach",),
    "range": ("reach",),
    "attributes": ("pairs", "pair", "check"),
    "pair": ("pairs", "check"),
}
_NOT_LABELLED = ("name", "description", "pack", "effects", "choices", "details")
_NUMBERS = ("price", "uses", "level", "dr")
_LONGEST_DETAIL = 200
_SIGNS_OF_USE = ("uses", "cost", "check", "damage")


@cache
def fields_by_label(model: type[Content]) -> dict[str, str]:
    """The folded words that name each field in a book."""
    fields = {key: field for key, field in model.model_fields.items() if key not in _NOT_LABELLED}
    others = {label: key for label, keys in _LABELS.items() for key in reversed(keys) if key in fields}
    titles = {
        folded(each): key for key, field in fields.items() if field.title for each in (field.title, shown(field.title))
    }
    return {**others, **titles, **{key.replace("_", " "): key for key in fields}}


def columns_of_levels(model: type[Content]) -> dict[str, str]:
    """As `fields_by_label`, for the rows of its class table. Nothing if it has none."""
    field = model.model_fields.get("levels")
    return fields_by_label(bare_type(get_args(bare_type(field.annotation))[0])) if field else {}


def kinds_of(model: type[Content]) -> dict[str, str]:
    """The values of its `type`, such as "free" and "standard", by each word for them."""
    field = model.model_fields.get("type")
    if not field or get_origin(kinds := bare_type(field.annotation)) is not Literal:
        return {}
    return {folded(word): kind for kind in get_args(kinds) for word in (kind, shown(kind))}


class EntryReader:
    """Takes a value only if the entry is valid with it, so whatever it gives can be kept as it is."""

    def __init__(
        self, model: type[Content], catalog: Catalog, models: Iterable[type[Content]], respell: Callable[[Data], Data]
    ) -> None:
        self._respell = respell
        self._model = model
        self._catalog = catalog
        self._models = tuple(models)
        self._data: dict[str, Any] = {}
        self._understood: dict[str, tuple[str, ...]] = {}

    def draft(self, name: str, description: str) -> EntryDraft:
        data = {"name": name, "description": description}
        if self._data:
            data |= self._entry(self._data).model_dump(mode="json", include=set(self._data))
        return EntryDraft(self._model, data, understood=self._understood)

    def has(self, field: str) -> bool:
        return field in self._data

    def _entry(self, data: dict[str, Any]) -> Content:
        entry = parse(self._model, self._respell({"name": "-", **data}))
        check_references(entry, self._catalog, self._models)
        return entry

    def offer(self, field: str, value: object, words: str, **more: object) -> bool:
        if field not in self._model.model_fields:
            return False
        data = {**self._data, field: value, **more}
        try:
            self._entry(data)
        except Refusal:
            return False
        self._data = data
        if words not in (earlier := self._understood.get(field, ())):
            self._understood[field] = (*earlier, words)
        return True

    def _offer_text(self, field: str, text: str, words: str) -> bool:
        text = re.sub("[−–]", "-", text).strip().rstrip(".")
        if field == "tags":
            return self._read_tags(text, whole=True)
        if field in _NUMBERS:
            found = re.fullmatch(r"\D{0,3}(\d{1,3}(?:[,.]\d{3})+|\d+)(?:[ /]?[^\d.,][^\d]*)?", text)
            if found or text.lower() in NUMBER_WORDS:
                return self.offer(field, number_of(re.sub("[,.]", "", found[1]) if found else text), words)
            return False
        if (
            field in self._model.model_fields
            and get_origin(bare_type(self._model.model_fields[field].annotation)) is tuple
        ):
            return self.offer(field, re.split(r"\s*,\s*| or | oder ", text), words)
        return self.offer(field, text, words)

    def read_note(self, note: str) -> None:
        """What stands in brackets after the name: "standard, 3 GRT"."""
        kinds = kinds_of(self._model)
        if self._offer_text("pairs", note, note):
            return
        for part in re.split(r"\s*[;:–—]\s*|,(?!\d{3})\s*", note):
            word = folded(part).removesuffix(" action").removesuffix(" power")
            if word in kinds:
                self.offer("type", kinds[word], part)
            elif self._data.get("type") == "timed" and re.search(r"(?:round|minute|hour|day)s?$", word):
                self.offer("time", part, part)
            else:
                self._read_patterns([part])
                self._read_tags(part, whole=True)
                self._read_effects(part)

    def read_kind(self, first_line: str) -> None:
        """A table whose title or first column says "Armor" lists armor."""
        word = "".join(re.findall(r"\w+", first_line)[:1])
        if kind := kinds_of(self._model).get(folded(word).replace("armour", "armor").removesuffix("s")):
            self.offer("type", kind, word)

    def read_fact(self, label: str, value: str, words: str) -> bool:
        """A labelled line, or a cell of a table. For gear, a label that is no field is kept as a detail."""
        field = fields_by_label(self._model).get(folded(label))
        if field and self._offer_text(field, value, words):
            return True
        if len(value) > _LONGEST_DETAIL:
            return False
        return self.offer("details", {**self._data.get("details", {}), label: value}, words)

    def read_paragraphs(self, paragraphs: Iterable[str], name: str = "") -> None:
        """A sentence about those of that name, as in "Mothfolk gain +1 MOV", is one about the owner."""
        sentences = []
        for paragraph in paragraphs:
            if not ((fact := labelled(paragraph)) and self.read_fact(*fact, paragraph)):
                sentences += re.split(r"(?<=[.!?])\s+", paragraph)
        self._read_patterns(sentences)
        for sentence in sentences:
            self._read_tags(sentence, whole=False)
            self._read_effects(re.sub(rf"^{re.escape(name)}s? (?=gain|have|get)", "You ", sentence, flags=re.I))
        self._drop_check_of_others(sentences)

    def _drop_check_of_others(self, sentences: list[str]) -> None:
        """A power's check is its user's to roll, unless it is one that resists the power's harm."""
        words = "".join(self._understood.get("check", ()))
        is_theirs = words and any(re.search(rf"\bmust \w+ (?:\w+ ){{0,2}}{re.escape(words)}", s) for s in sentences)
        if is_theirs and not ("resist" in words and (self.has("damage") or self.has("tags"))):
            del self._data["check"], self._understood["check"]
            self._read_patterns([each.partition(" must ")[0] for each in sentences], ["check"])

    def _read_patterns(self, sentences: list[str], fields: Iterable[str] = _IN_PROSE) -> None:
        """A text that gives two different values for a field leaves it open."""
        for field in fields:
            if field in self._data or field not in self._model.model_fields:
                continue
            if field == "check" and "pairs" in self._model.model_fields:
                continue  # a technique's check is what it is used for, and no roll
            for pattern in _IN_PROSE[field]:
                found = [each for text in sentences for each in re.finditer(pattern, text, re.IGNORECASE)]
                if len({folded(each["value"]) for each in found}) == 1:
                    self._offer_text(field, found[0]["value"], found[0][0])
                if found:
                    break

    def _read_tags(self, text: str, whole: bool) -> bool:
        """In running text, a tag needs its number, and words that say that the entry inflicts it."""
        conditions = [each for each in self._models if each.kind.endswith(".conditions")]
        if "tags" not in self._model.model_fields or not conditions:
            return False
        if not whole and not re.search(r"\b(?:tags?|with|inflicts?|causes?|deals?|has)\b", text, re.IGNORECASE):
            return False
        known = [each.name for each in self._catalog(conditions[0])]
        names = "|".join(map(re.escape, sorted(known, key=len, reverse=True)))
        number = r"(?: (?P<x>\d{1,2}))?" if whole else r" (?P<x>\d{1,2})"
        pattern = re.compile(rf"\b(?P<name>{names}){number}\b(?! ?(?:GRT|HEA|grit|\d|[,–-] ?\d))", re.IGNORECASE)
        for found in pattern.finditer(text):
            tag = {"condition": match(found["name"], known), "x": found["x"] or 1}
            if tag not in (tags := self._data.get("tags", [])):
                self.offer("tags", [*tags, tag], found[0])
        return not re.search(r"\w", pattern.sub("", text))

    def _read_effects(self, sentence: str) -> None:
        if not issubclass(self._model, EffectSource):
            return
        targets = self._model.targets
        known = [*targets.numbers, *targets.checks, *targets.from_packs(self._catalog)]
        for effect, words, lasts in stated_effects(sentence, targets, known):
            if not lasts and "bonuses" in self._model.model_fields and self._offer_points(effect, words):
                continue
            field = "gives" if lasts and "gives" in self._model.model_fields else "effects"
            if self._can_last(lasts):
                duration = {"lasts": lasts} if lasts and "lasts" in self._model.model_fields else {}
                self.offer(field, [*self._data.get(field, []), effect], words, **duration)

    def _offer_points(self, effect: dict[str, Any], words: str) -> bool:
        """A folk's "+1 Agility" raises the attribute, where an effect would add a success to its rolls."""
        points = {**self._data.get("bonuses", {}), effect["to"]: effect.get("bonus")}
        return not re.search(r"\b(?:checks?|rolls?|success)", words) and self.offer("bonuses", points, words)

    def _can_last(self, lasts: str) -> bool:
        """What is used must say how long its changes last, and anything else must not."""
        fields = self._model.model_fields
        if "type" not in fields or "lasts" not in fields:
            return not lasts or (lasts == "this fight" and "cost" in fields)  # as a dice-pool spell's always do
        if "permanent" in kinds_of(self._model).values():
            is_used = self._data.get("type") not in ("permanent", "passive")
        else:
            is_used = bool(lasts) or self._data.get("type") == "spell" or any(map(self.has, _SIGNS_OF_USE))
        return is_used == bool(lasts) and self._data.get("lasts", lasts) == lasts
