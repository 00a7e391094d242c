"""What follows from a character's choices: attributes, pools and approaches."""

from dataclasses import dataclass
from functools import cached_property

from gritdesk_rules.content.effects import InForce
from gritdesk_rules.games.dicepool import tables
from gritdesk_rules.games.dicepool.attributes import (
    all_pairs,
    character_pool,
    dice_for,
    halves,
    less_exhaustion,
    pool_text,
    shown_pair,
    tier,
)
from gritdesk_rules.games.dicepool.character import DicepoolCharacter
from gritdesk_rules.games.dicepool.content import Technique
from gritdesk_rules.games.dicepool.effects import effects_on, folk_gives
from gritdesk_rules.games.dicepool.ranks import known_techniques
from gritdesk_rules.model.ruleset import Ruleset
from gritdesk_rules.model.stats_cache import once_per_build
from gritdesk_rules.model.working import Derived, total
from gritdesk_rules.text.language import shown, tr, trn

_LOCKS = {
    2: tr("Needs a combat technique"),
    3: tr("Needs an origin, gift or technique"),
    4: tr("Needs the GM's permission"),
}


@dataclass(frozen=True)
class Approach:
    pair: str
    tier: int
    pool: Derived
    unlocked_by: str  # nothing while locked
    techniques: tuple[tuple[Technique, int], ...]  # the combat techniques that cover it, best first

    @property
    def standing(self) -> str:
        return self.unlocked_by or _LOCKS[self.tier]


class Stats:
    """Each part is worked out when it is first asked for, since the builder tries many builds and reads little."""

    def __init__(self, hero: DicepoolCharacter, rules: Ruleset) -> None:
        self._hero = hero
        self._rules = rules

    @cached_property
    def effects(self) -> InForce:
        return effects_on(self._hero)

    @cached_property
    def built_by_level(self) -> list[dict[str, int]]:
        hero = self._hero
        bonuses = folk_gives(hero)
        scores = {name: self._rules[tables.BASE] + bonuses.get(name, 0) for name in hero.attributes}
        found = []
        for level in range(hero.level + 1):
            points = hero.choices_at(level).points
            scores = {name: value + points.count(name) for name, value in scores.items()}
            found.append(scores)
        return found

    @cached_property
    def attributes(self) -> dict[str, Derived]:
        return {name: self._attribute(name) for name in self._hero.attributes}

    def _attribute(self, name: str) -> Derived:
        hero = self._hero
        from_folk = (hero.folk.shown_name, hero.folk.bonuses.get(name, 0)) if hero.folk else ("", 0)
        base = (tr("Base"), self._rules[tables.BASE])
        added = self.effects.derived(name, base, from_folk, (tr("points"), points_in(hero, name)))
        limited = min(max(added.value, 1), max(self._rules[tables.CAP], self.built_by_level[-1][name]))
        if limited == added.value:
            return added
        return Derived(limited, tr("{working}, held at {limit}", working=added.working, limit=limited))

    @cached_property
    def values(self) -> dict[str, int]:
        if not any(each.to in self.built_by_level[-1] for _, each in self.effects.effects):
            return self.built_by_level[-1]
        return {name: each.value for name, each in self.attributes.items()}

    @cached_property
    def combat_techniques(self) -> list[tuple[Technique, int]]:
        """The highest rank first."""
        return sorted((each for each in known_techniques(self._hero) if each[0].combat), key=lambda each: -each[1])

    @cached_property
    def approaches(self) -> list[Approach]:
        def best_first(approach: Approach) -> tuple[int, int]:
            return -approach.pool.value, -max((rank for _, rank in approach.techniques), default=0)

        named = {*self._hero.permitted, *(pair for each, _ in self.combat_techniques for pair in each.pairs)}
        likely = (pair for pair in all_pairs(self._hero.attributes) if tier(pair) in (1, 3) or pair in named)
        return sorted((each for each in map(self.approach, likely) if each.unlocked_by), key=best_first)

    def approach(self, pair: str) -> Approach:
        covering = tuple(each for each in self.combat_techniques if pair in each[0].pairs)
        pool = max_pool(self.values, self._rules, pair)
        return Approach(pair, tier(pair), pool, _unlocked_by(self._hero, pair, covering), covering)


stats_of = once_per_build(Stats)


def built_values(hero: DicepoolCharacter, rules: Ruleset, level: int | None = None) -> dict[str, int]:
    """Folk and points alone, as they stood at a level. These are what the cap and a technique's need look at."""
    return stats_of(hero, rules).built_by_level[hero.level if level is None else level]


def values(hero: DicepoolCharacter, rules: Ruleset) -> dict[str, int]:
    """The attributes in play, with every effect."""
    return stats_of(hero, rules).values


def attribute(hero: DicepoolCharacter, rules: Ruleset, name: str) -> Derived:
    return stats_of(hero, rules).attributes[name]


def points_in(hero: DicepoolCharacter, name: str) -> int:
    return sum(choices.points.count(name) for choices in hero.history[: hero.level + 1])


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


def points_to_next_die(total_now: int, rules: Ruleset) -> int | None:
    """None for a pair whose pool cannot grow."""
    now = character_pool(total_now, rules)
    sums = range(total_now + 1, 2 * rules[tables.CAP] + 1)
    return next((each - total_now for each in sums if character_pool(each, rules) > now), None)


def pair_grid(hero: DicepoolCharacter, rules: Ruleset) -> list[Approach]:
    """The locked pairs too."""
    return list(map(stats_of(hero, rules).approach, all_pairs(hero.attributes)))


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
    return stats_of(hero, rules).approaches


def current_approach(hero: DicepoolCharacter, rules: Ruleset) -> Approach:
    """The one chosen while it has dice, and otherwise the best."""
    usable = approaches(hero, rules)
    exhaustion = exhaustion_of(hero, rules)
    return next((each for each in usable if each.pair == hero.approach and each.pool.value > exhaustion), usable[0])


def technique_in_use(hero: DicepoolCharacter, approach: Approach) -> tuple[Technique, int] | None:
    chosen = (each for each in approach.techniques if each[0].name == hero.technique)
    return next(chosen, approach.techniques[0] if approach.techniques else None)


def best_pool(hero: DicepoolCharacter, rules: Ruleset) -> Derived:
    """The exhaustion at which the character falls unconscious."""
    return approaches(hero, rules)[0].pool


def exhaustion_of(hero: DicepoolCharacter, rules: Ruleset) -> int:
    """The exhaustion that takes dice away. Someone who is `spared` keeps one die."""
    return min(hero.exhaustion, best_pool(hero, rules).value - 1) if hero.spared else hero.exhaustion


def dice_left(hero: DicepoolCharacter, rules: Ruleset, pair: str) -> Derived:
    return less_exhaustion(max_pool(values(hero, rules), rules, pair), exhaustion_of(hero, rules))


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
