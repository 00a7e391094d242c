"""Attributes, their pairs and tiers, and the pool that a pair gives."""

import re
import unicodedata
from collections.abc import Iterable
from functools import lru_cache
from itertools import combinations
from typing import Annotated

from pydantic import AfterValidator, BeforeValidator

from gritdesk_rules.games.dicepool import tables
from gritdesk_rules.model.base import Name
from gritdesk_rules.model.ruleset import Ruleset
from gritdesk_rules.model.working import Derived
from gritdesk_rules.text.language import shown, term, tr
from gritdesk_rules.text.words import folded, listed, match

BODY = (term("Strength"), term("Agility"), term("Constitution"))
MIND = (term("Intelligence"), term("Wisdom"), term("Instinct"), term("Willpower"))
CHARISMA = term("Charisma")
STANDARD = (*BODY, *MIND, CHARISMA)
_USES = {
    "Strength": tr("Hit hard, lift, shove and break things."),
    "Agility": tr("Be quick and exact: dodge, sneak, climb, aim."),
    "Constitution": tr("Keep going through wounds, cold and long roads."),
    "Intelligence": tr("Know things, solve puzzles, lay plans."),
    "Wisdom": tr("Read people and judge the right moment."),
    "Instinct": tr("Sense danger and act before you think."),
    "Willpower": tr("Stand firm against fear, pain and temptation."),
    "Charisma": tr("Charm, command or frighten."),
}


def use_of(attribute: str) -> str:
    """What an attribute is good for, in a player's words."""
    return _USES.get(attribute) or tr("A power of this setting. A gift or technique brings it into a fight.")


def group_name(attribute: str) -> str:
    return tr("Body") if attribute in BODY else tr("Mind") if attribute in MIND else tr("Essence")


def _attribute(name: str) -> str:
    if not name or "+" in name or len(name) > 40:
        raise ValueError(tr("an attribute needs a name of 1 to 40 letters, without a +"))
    # One spelling for a setting's own too, so that "magic" in a pair is the setting's "Magic".
    return match(name, STANDARD) or " ".join(unicodedata.normalize("NFC", name).split()).capitalize()


def _order(attribute: str) -> tuple[int, str]:
    return (STANDARD.index(attribute) if attribute in STANDARD else len(STANDARD), folded(attribute))


def pair_of(first: str, second: str) -> str:
    """The one spelling of a pair, "Agility + Wisdom", in which it is stored and compared."""
    return " + ".join(sorted((first, second), key=_order))


def halves(pair: str) -> tuple[str, str]:
    first, second = pair.split(" + ")
    return first, second


def shown_pair(pair: str) -> str:
    return " + ".join(map(shown, halves(pair)))


def either_pair(pairs: Iterable[str]) -> str:
    return listed(map(shown_pair, pairs), "or")


def read_pair(value: object) -> str:
    parts = value if isinstance(value, list | tuple) else re.split(r"\+", str(value))
    names = [_attribute(str(part).strip()) for part in parts]
    if len(set(names)) != 2 or len(names) != 2:
        raise ValueError(tr("a pair is two different attributes, as in 'Agility + Wisdom'"))
    return pair_of(*names)


Attribute = Annotated[Name, AfterValidator(_attribute)]
Pair = Annotated[str, BeforeValidator(read_pair)]


@lru_cache(maxsize=64)
def all_pairs(attributes: tuple[str, ...]) -> tuple[str, ...]:
    return tuple(pair_of(first, second) for first, second in combinations(attributes, 2))


@lru_cache(maxsize=256)
def tier(pair: str) -> int:
    first, second = halves(pair)
    if first not in BODY:
        return 4
    return 1 if second in BODY else 2 if second in STANDARD else 3


def dice_for(total: int) -> int:
    """The pool formula alone, as monsters use it."""
    return -(-(total - 1) // 3)


def pool_text(dice: int) -> str:
    return tr("{dice}d6", dice=dice)


def character_pool(total: int, rules: Ruleset) -> int:
    return min(max(dice_for(total), 3 if rules[tables.MIN_POOL_3] else 1), rules[tables.MAX_POOL])


def less_exhaustion(pool: Derived, exhaustion: int) -> Derived:
    if not exhaustion:
        return pool
    dice = max(0, pool.value - exhaustion)
    working = tr("{pool}, less {exhaustion} exhaustion → {dice}d6", pool=pool.working, exhaustion=exhaustion, dice=dice)
    return Derived(dice, working)
