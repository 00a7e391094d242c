"""Loot as it is typed at the table: "Longsword", "15 gold", "3 rations", "50 ft rope", "1,000 arrows", "-5 gold"."""

import re
from dataclasses import dataclass

from gritdesk_rules.actions import gear
from gritdesk_rules.actions.scene import Scene
from gritdesk_rules.actions.trackers import set_tracker
from gritdesk_rules.content.gear import GearEntry
from gritdesk_rules.games.interface import C
from gritdesk_rules.model.base import NAME_LIMIT
from gritdesk_rules.model.documents import Character
from gritdesk_rules.model.errors import Refusal
from gritdesk_rules.model.rows import MAX_QUANTITY
from gritdesk_rules.text.language import shown, tr
from gritdesk_rules.text.words import folded

_NUMBER = r"[0-9]{1,3}(?:[.,][0-9]{3}){1,3}|[0-9]{1,12}"
_COUNT_FIRST = re.compile(rf"\+?(?P<count>{_NUMBER})(?:(?P<times> ?[x×] +| ?×)| +)(?P<name>.+)", re.IGNORECASE)
_COUNT_LAST = re.compile(rf"(?P<name>.+?) +[x×] ?(?P<count>{_NUMBER})", re.IGNORECASE)
_COUNT_AND_WORD = re.compile(rf"\+?(?P<count>{_NUMBER})(?P<name>[^\W\d]+)")
_LESS = re.compile(r"[-−–] ?([0-9].*)")
# In every language at once, since players mix them.
_MEASURE = re.compile(
    r"(?:ft|foot|feet|in|inch|inches|yd|yards?|paces?|mm|cm|m|met(?:er|re)[ns]?|km|lbs?|pounds?|oz|ounces?|g|kg|kilos?|"
    r"grams?|ml|l|lit(?:er|re)s?|gallons?|pints?|gauge|fuß|fuss|zoll|schritt|ellen?|pfund|gramm)\b[. ]+\S",
    re.IGNORECASE,
)
_ANY_MONEY = ("money", "coins", "geld", "münzen")
_SHORT_FOR = {"gold": ("gp", "gold pieces", "gold coins", "goldstücke", "goldmünzen"), "credits": ("cr", "creds")}
_PLURAL_ENDINGS = ("s", "es", "n", "en", "e")


@dataclass(frozen=True)
class Loot:
    """What typed text stands for. With no entry, money or tracker, it is a plain item."""

    name: str
    quantity: int = 1
    entry: GearEntry | None = None
    is_money: bool = False
    tracker: int | None = None  # its place among the character's trackers


def split_count(text: str) -> tuple[int | None, str]:
    """How many, if the text says, and of what. A measure is part of the name, and so is the +1 of a "+1 sword"."""
    text = " ".join(text.split())
    first = None if text.startswith("+") else _COUNT_FIRST.fullmatch(text)
    if first and not first["times"] and _MEASURE.match(first["name"]):
        first = None
    if found := first or _COUNT_LAST.fullmatch(text):
        return _count(found), found["name"]
    return None, text


def _count(found: re.Match[str]) -> int:
    return int(re.sub("[.,]", "", found["count"]))


def _forms(name: str) -> set[str]:
    word = folded(name)
    return {word, re.sub("y$", "ies", word), *(word + ending for ending in _PLURAL_ENDINGS)}


def _is_called(typed: str, *names: str) -> bool:
    """In the singular or the plural."""
    return any(folded(typed) in _forms(name) or folded(name) in _forms(typed) for name in names)


def _is_money(name: str, character: Character, scene: Scene) -> bool:
    currency = character.currency or scene.game(character).currency
    others = (*_ANY_MONEY, *_SHORT_FOR.get(folded(currency), ()))
    return _is_called(name, currency, shown(currency)) or folded(name) in others


def _counted(text: str, character: Character, scene: Scene) -> Loot | None:
    """Money or more on a tracker, which may also be written "+15 gold" or "15gp"."""
    found = _COUNT_FIRST.fullmatch(text) or _COUNT_LAST.fullmatch(text) or _COUNT_AND_WORD.fullmatch(text)
    if not found:
        return None
    name = found["name"]
    if _is_money(name, character, scene):
        return Loot(name, _count(found), is_money=True)
    for place, tracker in enumerate(character.trackers):
        if _is_called(name, tracker.name, shown(tracker.name)):
            return Loot(name, _count(found), tracker=place)
    return None


def read_loot(character: Character, scene: Scene, text: str) -> Loot:
    if not (text := " ".join(text.split())):
        raise Refusal(tr("Type the item's name first."))
    if len(text) > NAME_LIMIT:
        raise Refusal(tr("An item's name can be {most} characters long at most.", most=NAME_LIMIT))
    carried = (each.entry for each in character.inventory if isinstance(each.entry, GearEntry))
    offered = [*gear.gear_offered(character, scene), *carried]
    if whole := _entry_called(text, offered):  # a name may itself begin with a number
        return Loot(whole.shown_name, entry=whole)
    if counted := _counted(text, character, scene):
        return counted
    count, name = split_count(text)
    quantity = 1 if count is None else count
    if quantity > MAX_QUANTITY:
        raise Refusal(tr("One row holds {most:,} of a thing at most.", most=MAX_QUANTITY))
    entry = _entry_called(name, offered)
    return Loot(entry.shown_name if entry else name, quantity, entry)


def _entry_called(name: str, offered: list[GearEntry]) -> GearEntry | None:
    wanted = folded(name)
    exact = (each for each in offered if wanted in (folded(each.name), folded(each.shown_name)))
    plural = (each for each in offered if wanted in _forms(each.name) | _forms(each.shown_name))
    return next(exact, None) or next(plural, None)


def _spend(character: C, scene: Scene, text: str) -> C | None:
    """Takes "5 gold" or "2 arrows" away. It gives nothing for a weapon, since "-1 sword" is a name."""
    count, name = split_count(text)
    counted = _counted(text, character, scene)
    if counted and counted.is_money:
        return gear.set_money(character, scene, character.money - counted.quantity)
    if counted and counted.tracker is not None:
        tracker = character.trackers[counted.tracker]
        _require_enough(shown(tracker.name), tracker.value, counted.quantity)
        return set_tracker(character, scene, tracker.value - counted.quantity, counted.tracker)
    item = next((each for each in character.inventory if _is_called(name, each.name, each.shown_name)), None)
    if count is None or not item or item.entry:
        return None
    _require_enough(item.shown_name, item.quantity, count)
    return gear.change_item(character, scene, item.but(quantity=item.quantity - count))


def _require_enough(name: str, held: int, wanted: int) -> None:
    if wanted > held:
        raise Refusal(tr("{item}: only {count} left.", item=name, count=held))


def take_loot(character: C, scene: Scene, text: str) -> C:
    if (less := _LESS.fullmatch(" ".join(text.split()))) and (spent := _spend(character, scene, less[1])):
        return spent
    loot = read_loot(character, scene, text)
    if loot.is_money:
        return gear.set_money(character, scene, character.money + loot.quantity)
    if loot.entry:
        return gear.add_gear(character, scene, loot.entry, loot.quantity)
    if loot.tracker is None:
        return gear.add_plain_item(character, scene, loot.name, loot.quantity)
    tracker = character.trackers[loot.tracker]
    spare = tracker.value + loot.quantity - tracker.limit
    character = set_tracker(character, scene, tracker.value + loot.quantity, loot.tracker)
    # What the tracker has no room for is still carried.
    return gear.add_plain_item(character, scene, tracker.name, spare) if spare > 0 else character


def buy_loot(character: C, scene: Scene, text: str) -> C:
    loot = read_loot(character, scene, text)
    if not loot.entry:
        raise Refusal(tr("{item} has no price.", item=loot.name))
    return gear.buy(character, scene, loot.entry, loot.quantity)
