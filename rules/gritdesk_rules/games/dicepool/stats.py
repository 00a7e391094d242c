"""What follows from a character's choices: attributes, pools and approaches."""

from collections.abc import Callable, Hashable
from dataclasses import dataclass, replace
from typing import TypeVar

from gritdesk_rules.games.dicepool import tables
from gritdesk_rules.games.dicepool.attributes import (
    all_pairs,
    character_pool,
    dice_for,
    halves,
    pool_text,
    shown_pair,
    tier,
)
from gritdesk_rules.games.dicepool.character import DicepoolCharacter
from gritdesk_rules.games.dicepool.content import Technique
from gritdesk_rules.games.dicepool.effects import effects_on, folk_gives
from gritdesk_rules.games.dicepool.ranks import known_techniques
from gritdesk_rules.model.base import by_identity
from gritdesk_rules.model.ruleset import Ruleset
from gritdesk_rules.model.working import Derived, total
from gritdesk_rules.text.language import shown, tr, trn

T = TypeVar("T")
_LOCKS = {
    2: tr("Needs a combat technique"),
    3: tr("Needs an origin, gift or technique"),
    4: tr("Needs the GM's permission"),
}


def once_for(hero: DicepoolCharacter, rules: Ruleset, key: Hashable, work_out: Callable[[], T]) -> T:
    """A page asks the same of one character many times for each click."""
    return by_identity((key, *rules.overrides.items()), hero, work_out)


def built_values(hero: DicepoolCharacter, rules: Ruleset, level: int | None = None) -> dict[str, int]:
    """Folk and points alone, as they stood at a level. These are what the cap and a technique's need look at."""
    return once_for(hero, rules, "built", lambda: _by_level(hero, rules))[hero.level if level is None else level]


def _by_level(hero: DicepoolCharacter, rules: Ruleset) -> list[dict[str, int]]:
    bonuses = folk_gives(hero)
    scores = {name: rules[tables.BASE] + bonuses.get(name, 0) for name in hero.attributes}
    found = []
    for level in range(hero.level + 1):
        points = hero.choices_at(level).points
        scores = {name: value + points.count(name) for name, value in scores.items()}
        found.append(scores)
    return found


def values(hero: DicepoolCharacter, rules: Ruleset) -> dict[str, int]:
    """The attributes in play, with every effect."""
    if not effects_on(hero).effects:
        return built_values(hero, rules)
    return once_for(hero, rules, "values", lambda: {n: attribute(hero, rules, n).value for n in hero.attributes})


def points_in(hero: DicepoolCharacter, name: str) -> int:
    return sum(choices.points.count(name) for choices in hero.history[: hero.level + 1])


def attribute(hero: DicepoolCharacter, rules: Ruleset, name: str) -> Derived:
    from_folk = (hero.folk.shown_name, hero.folk.bonuses.get(name, 0)) if hero.folk else ("", 0)
    points = points_in(hero, name)
    added = total((tr("Base"), rules[tables.BASE]), from_folk, (tr("points"), points), *effects_on(hero).terms(name))
    limited = min(max(added.value, 1), max(rules[tables.CAP], built_values(hero, rules)[name]))
    if limited == added.value:
        return added
    return Derived(limited, tr("{working}, held at {limit}", working=added.working, limit=limited))


def pair_sum(scores: dict[str, int], pair: str) -> int:
    first, second = halves(pair)
    return scores.get(first, 0) + scores.get(second, 0)


def max_pool(scores: dict[str, int], rules: Ruleset, pair: str) -> Derived:
    added = total(*((shown(name), scores.get(name, 0)) for name in halves(pair)))
    dice = character_pool(added.value, rules)
    plain = dice_for(added.value)
    working = f"{added.working} → {pool_text(dice)}"
    if dice > plain:
        working = tr("{working} (the house minimum)", working=working)
    elif dice < plain:
        working = tr("{working} (the most for a character)", working=working)
    return Derived(dice, working)


def less_exhaustion(pool: Derived, exhaustion: int) -> Derived:
    if not exhaustion:
        return pool
    dice = max(0, pool.value - exhaustion)
    working = tr("{pool}, less {exhaustion} exhaustion → {dice}d6", pool=pool.working, exhaustion=exhaustion, dice=dice)
    return Derived(dice, working)


def points_to_next_die(total_now: int, rules: Ruleset) -> int | None:
    """None for a pair whose pool cannot grow."""
    now = character_pool(total_now, rules)
    sums = range(total_now + 1, 2 * rules[tables.CAP] + 1)
    return next((each - total_now for each in sums if character_pool(each, rules) > now), None)


@dataclass(frozen=True)
class Approach:
    pair: str
    tier: int
    pool: Derived
    effective: Derived
    unlocked_by: str  # nothing while locked
    techniques: tuple[tuple[Technique, int], ...]  # the combat techniques that cover it, best first

    @property
    def standing(self) -> str:
        return self.unlocked_by or _LOCKS[self.tier]


def pair_grid(hero: DicepoolCharacter, rules: Ruleset, *, locked_too: bool = True) -> list[Approach]:
    scores = values(hero, rules)
    combat = sorted((each for each in known_techniques(hero) if each[0].combat), key=lambda each: -each[1])
    grid = []
    named = {*hero.permitted, *(pair for technique, _ in combat for pair in technique.pairs)}
    for pair in all_pairs(hero.attributes):
        if not locked_too and tier(pair) in (2, 4) and pair not in named:
            continue
        covering = tuple(each for each in combat if pair in each[0].pairs)
        key = _unlocked_by(hero, pair, covering)
        if key or locked_too:
            pool = max_pool(scores, rules, pair)
            grid.append(Approach(pair, tier(pair), pool, pool, key, covering))
    exhaustion = counted_exhaustion(hero, max(each.pool.value for each in grid if each.unlocked_by))
    return [replace(each, effective=less_exhaustion(each.pool, exhaustion)) for each in grid]


def counted_exhaustion(hero: DicepoolCharacter, limit: int) -> int:
    return min(hero.exhaustion, limit - 1) if hero.spared else hero.exhaustion


def exhaustion_of(hero: DicepoolCharacter, rules: Ruleset) -> int:
    """The exhaustion that takes dice away. Someone who is `spared` keeps one die."""
    return counted_exhaustion(hero, best_pool(hero, rules).value)


def _unlocked_by(hero: DicepoolCharacter, pair: str, covering: tuple[tuple[Technique, int], ...]) -> str:
    level = tier(pair)
    if level == 1:
        return tr("Open to all")
    if covering and level < 4:
        return covering[0][0].shown_name
    if level == 3 and (gift := next((each for each in hero.gifts if each.attribute in halves(pair)), None)):
        return tr("Gift: {name}", name=shown(gift.name))
    return tr("GM permission") if pair in hero.permitted else ""


def approaches(hero: DicepoolCharacter, rules: Ruleset) -> list[Approach]:
    """The pairs usable in combat, largest pool first."""

    def best_first(approach: Approach) -> tuple[int, int]:
        return -approach.pool.value, -max((rank for _, rank in approach.techniques), default=0)

    return once_for(hero, rules, "approaches", lambda: sorted(pair_grid(hero, rules, locked_too=False), key=best_first))


def current_approach(hero: DicepoolCharacter, rules: Ruleset) -> Approach:
    """The one chosen while it has dice, and otherwise the best."""
    usable = approaches(hero, rules)
    best = usable[0]
    chosen = next((each for each in usable if each.pair == hero.approach), best)
    if chosen.effective.value or not best.effective.value:
        return chosen
    working = tr("{pair} has no dice left. {pool}", pair=shown_pair(chosen.pair), pool=best.effective.working)
    return replace(best, effective=Derived(best.effective.value, working))


def technique_in_use(hero: DicepoolCharacter, approach: Approach) -> tuple[Technique, int] | None:
    chosen = (each for each in approach.techniques if each[0].name == hero.technique)
    return next(chosen, approach.techniques[0] if approach.techniques else None)


def best_pool(hero: DicepoolCharacter, rules: Ruleset) -> Derived:
    """The exhaustion at which the character falls unconscious."""
    return approaches(hero, rules)[0].pool


def is_unconscious(hero: DicepoolCharacter, rules: Ruleset) -> bool:
    return exhaustion_of(hero, rules) >= best_pool(hero, rules).value


def next_point_text(hero: DicepoolCharacter, rules: Ruleset, name: str) -> tuple[str, bool]:
    """What one more point in an attribute does to the pools that are usable in combat, and whether any grows."""
    scores = values(hero, rules)
    if scores[name] >= rules[tables.CAP]:
        return tr("It is at the cap."), False
    if not (usable := [each for each in approaches(hero, rules) if name in halves(each.pair)]):
        return tr("It serves for checks. A technique can bring it into a fight."), False
    steps = [(points, each) for each in usable if (points := points_to_next_die(pair_sum(scores, each.pair), rules))]
    if growing := [each for points, each in steps if points == 1]:
        grown = (f"{shown_pair(e.pair)}: {pool_text(e.pool.value)} → {pool_text(e.pool.value + 1)}" for e in growing)
        return " · ".join(grown), True
    if not steps:
        return tr("Its pools are full."), False
    points, nearest = min(steps, key=lambda each: each[0])
    pair = shown_pair(nearest.pair)
    return trn(
        "{pair} gains a die in {count} point.", "{pair} gains a die in {count} points.", points, pair=pair
    ), False
