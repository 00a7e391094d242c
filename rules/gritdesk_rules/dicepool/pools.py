"""What follows from a character's choices: attributes, ranks, pools and approaches."""

from collections import Counter
from dataclasses import dataclass

from gritdesk_rules.core.content import named
from gritdesk_rules.core.model import by_identity
from gritdesk_rules.core.ruleset import Ruleset
from gritdesk_rules.core.working import Derived, total
from gritdesk_rules.dicepool import tables
from gritdesk_rules.dicepool.attributes import all_pairs, character_pool, dice_for, halves, tier
from gritdesk_rules.dicepool.character import Hero
from gritdesk_rules.dicepool.content import Technique

LOCKS = {
    2: "Needs a combat technique",
    3: "Needs an origin, gift or technique",
    4: "Needs the GM's permission",
}


def values(hero: Hero, rules: Ruleset, level: int | None = None) -> dict[str, int]:
    """The attributes as they stood at a level; now, by default."""
    bonuses, base = hero.folk.bonuses if hero.folk else {}, rules[tables.BASE]
    spent = [
        name for choices in hero.history[: (hero.level if level is None else level) + 1] for name in choices.points
    ]
    return {name: base + bonuses.get(name, 0) + spent.count(name) for name in hero.attributes}


def attribute(hero: Hero, rules: Ruleset, name: str) -> Derived:
    from_folk = (hero.folk.name, hero.folk.bonuses.get(name, 0)) if hero.folk else ("", 0)
    points = sum(choices.points.count(name) for choices in hero.history[: hero.level + 1])
    return total(("Base", rules[tables.BASE]), from_folk, ("points", points))


def pair_sum(scores: dict[str, int], pair: str) -> int:
    return sum(scores.get(name, 0) for name in halves(pair))


def max_pool(scores: dict[str, int], rules: Ruleset, pair: str) -> Derived:
    added = total(*((name, scores.get(name, 0)) for name in halves(pair)))
    dice, plain = character_pool(added.value, rules), dice_for(added.value)
    limit = "" if dice == plain else " (the house minimum)" if dice > plain else " (the most for a character)"
    return Derived(dice, f"{added.working} → {dice}d6{limit}")


def less_exhaustion(pool: Derived, exhaustion: int) -> Derived:
    dice = max(0, pool.value - exhaustion)
    return Derived(dice, f"{pool.working}, less {exhaustion} exhaustion → {dice}d6") if exhaustion else pool


def picks(hero: Hero) -> list[tuple[int, Technique, int]]:
    """Each pick: its level, the technique, and the rank that it gave."""
    return by_identity("picks", hero, lambda: _picks(hero))


def _picks(hero: Hero) -> list[tuple[int, Technique, int]]:
    taken: Counter[str] = Counter()
    found = []
    for at, choices in enumerate(hero.history[: hero.level + 1]):
        if choices.technique and (technique := named(hero.techniques, choices.technique)):
            taken[technique.name] += 1
            found.append((at, technique, taken[technique.name]))
    return found


def known_techniques(hero: Hero) -> list[tuple[Technique, int]]:
    """With their ranks. A pick that breaks a rule is flagged elsewhere, and still counts."""
    latest = {each.name: (each, min(rank, tables.MAX_RANK)) for _, each, rank in picks(hero)}
    return list(latest.values())


def rank_of(hero: Hero, name: str) -> int:
    return next((rank for technique, rank in known_techniques(hero) if named([technique], name)), 0)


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
        return self.unlocked_by or LOCKS[self.tier]


def pair_grid(hero: Hero, rules: Ruleset, *, locked_too: bool = True) -> list[Approach]:
    scores = values(hero, rules)
    combat = sorted((each for each in known_techniques(hero) if each[0].combat), key=lambda each: -each[1])
    grid = []
    for pair in all_pairs(hero.attributes):
        covering = tuple(each for each in combat if pair in each[0].pairs)
        key = _unlocked_by(hero, pair, covering)
        if key or locked_too:
            pool = max_pool(scores, rules, pair)
            grid.append(Approach(pair, tier(pair), pool, less_exhaustion(pool, hero.exhaustion), key, covering))
    return grid


def _unlocked_by(hero: Hero, pair: str, covering: tuple[tuple[Technique, int], ...]) -> str:
    level = tier(pair)
    if level == 1:
        return "Open to all"
    if covering and level < 4:
        return covering[0][0].name
    if level == 3 and (gift := next((each for each in hero.gifts if each.attribute in halves(pair)), None)):
        return f"Gift: {gift.name}"
    return "GM permission" if pair in hero.permitted else ""


def approaches(hero: Hero, rules: Ruleset) -> list[Approach]:
    """The pairs usable in combat, largest pool first."""

    def best_first(approach: Approach) -> tuple[int, int]:
        return -approach.pool.value, -max((rank for _, rank in approach.techniques), default=0)

    key = ("approaches", *rules.overrides.items())
    return by_identity(key, hero, lambda: sorted(pair_grid(hero, rules, locked_too=False), key=best_first))


def current_approach(hero: Hero, rules: Ruleset) -> Approach:
    usable = approaches(hero, rules)
    return next((each for each in usable if each.pair == hero.approach), usable[0])


def technique_in_use(hero: Hero, approach: Approach) -> tuple[Technique, int] | None:
    chosen = (each for each in approach.techniques if each[0].name == hero.technique)
    return next(chosen, approach.techniques[0] if approach.techniques else None)


def best_pool(hero: Hero, rules: Ruleset) -> Derived:
    """The exhaustion at which the character falls unconscious."""
    return approaches(hero, rules)[0].pool


def is_unconscious(hero: Hero, rules: Ruleset) -> bool:
    return hero.exhaustion >= best_pool(hero, rules).value


def next_point_text(hero: Hero, rules: Ruleset, name: str) -> tuple[str, bool]:
    """What one more point in an attribute does to the pools that are usable in combat, and whether any grows."""
    scores = values(hero, rules)
    if scores[name] >= rules[tables.CAP]:
        return "It is at the cap.", False
    if not (usable := [each for each in approaches(hero, rules) if name in halves(each.pair)]):
        return "It is in no unlocked combat pair.", False

    def points_to_grow(approach: Approach) -> int:
        larger = (
            n for n in range(1, 10) if character_pool(pair_sum(scores, approach.pair) + n, rules) > approach.pool.value
        )
        return next(larger, 99)

    if growing := [each for each in usable if points_to_grow(each) == 1]:
        return " · ".join(f"{each.pair}: {each.pool.value}d6 → {each.pool.value + 1}d6" for each in growing), True
    nearest = min(usable, key=points_to_grow)
    steps = points_to_grow(nearest)
    return f"No pool grows yet; {nearest.pair} needs {steps} points." if steps < 99 else "Its pools are full.", False
