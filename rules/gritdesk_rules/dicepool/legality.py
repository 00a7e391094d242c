"""The point budget, what a rank needs, and what is wrong with a build."""

from collections.abc import Iterator
from dataclasses import dataclass

from gritdesk_rules.core.content import named
from gritdesk_rules.core.model import by_identity
from gritdesk_rules.core.problems import Problem
from gritdesk_rules.core.ruleset import Ruleset
from gritdesk_rules.core.words import counted, did_you_mean, listed
from gritdesk_rules.core.working import Derived, total
from gritdesk_rules.dicepool import tables
from gritdesk_rules.dicepool.attributes import character_pool, halves
from gritdesk_rules.dicepool.character import Hero
from gritdesk_rules.dicepool.content import Technique
from gritdesk_rules.dicepool.pools import best_pool, pair_sum, picks, values

POINTS = "points"
CAP = "cap"


def pick_key(name: str, rank: int) -> str:
    return f"rank {rank} of {name}"


def folk_points(hero: Hero) -> int:
    return sum(hero.folk.bonuses.values()) if hero.folk else 0


def points_left(hero: Hero, rules: Ruleset, level: int | None = None) -> Derived:
    level = hero.level if level is None else level
    return total(
        ("Start", rules[tables.START_POINTS]),
        ("levels", level * rules[tables.LEVEL_POINTS]),
        ("folk", -folk_points(hero)),
        ("spent", -sum(len(choices.points) for choices in hero.history[: level + 1])),
    )


def spare_at(hero: Hero, rules: Ruleset, level: int) -> int:
    """The points that can still go in at a level without overspending it or a later one."""
    return min(_left_by_level(hero, rules)[level:])


def _left_by_level(hero: Hero, rules: Ruleset) -> list[int]:
    levels, key = range(hero.level + 1), ("points left", *rules.overrides.items())
    return by_identity(key, hero, lambda: [points_left(hero, rules, each).value for each in levels])


def has_origin(hero: Hero, technique: Technique) -> bool:
    used = {name for pair in technique.pairs for name in halves(pair)}
    return not technique.needs_origin or any(gift.attribute in used for gift in hero.gifts)


def _usable_pairs(hero: Hero, technique: Technique) -> list[str]:
    return [pair for pair in technique.pairs if set(halves(pair)) <= set(hero.attributes)]


def _qualified(hero: Hero, rules: Ruleset, technique: Technique, levels: list[int]) -> list[str]:
    """The pairs that met each rank's need at the level where it was taken, waived ranks apart."""
    pairs = _usable_pairs(hero, technique)
    for rank, level in enumerate(levels[: tables.MAX_RANK], start=1):
        scores, need = values(hero, rules, level), rules[tables.RANK_NEEDS[rank]]
        met = [pair for pair in pairs if character_pool(pair_sum(scores, pair), rules) >= need]
        # A rank that no pair met is flagged itself; it does not spoil the ranks after it.
        pairs = met or (pairs if rank < len(levels) else [])
    return pairs


def _levels_taken(hero: Hero, technique: Technique) -> list[int]:
    return [level for level, each, _ in picks(hero) if named([each], technique.name)]


def pick_fault(hero: Hero, rules: Ruleset, technique: Technique, levels: list[int]) -> str:
    """What is wrong with the last of these picks of a technique, or nothing."""
    rank, level = len(levels), levels[-1]
    if level == 0:
        return "level 0 has no technique pick"
    if rank > tables.MAX_RANK:
        return f"rank {tables.MAX_RANK} is the highest"
    if not _usable_pairs(hero, technique):
        return f"it needs a setting with the attributes of {technique.pairs[0]}"
    if not has_origin(hero, technique):
        return "it needs an origin or gift in one of its attributes"
    if _qualified(hero, rules, technique, levels):
        return ""
    pairs = _qualified(hero, rules, technique, levels[:-1]) or _usable_pairs(hero, technique)
    need = tables.RANK_NEEDS[rank]
    return f"it needs {listed(pairs, 'or')} at {rules[need]}d6{rules.tag(need)} by level {level}"


@dataclass(frozen=True)
class Way:
    """How a rank can be had."""

    level: int | None  # where it can be picked as things stand
    advice: str


def way_to_rank(hero: Hero, rules: Ruleset, technique: Technique, rank: int) -> Way:
    """For a rank above the present one: where to pick it now, or what is missing and the cheapest way."""
    taken = _levels_taken(hero, technique)
    if not _usable_pairs(hero, technique):
        return Way(None, f"Needs a setting with the attributes of {technique.pairs[0]}")
    pairs = _qualified(hero, rules, technique, taken) or _usable_pairs(hero, technique)
    routes = [route for pair in pairs if (route := _route(hero, rules, pair, taken, rank))]
    if not routes:
        need = f"{listed(pairs, 'or')} at {rules[tables.RANK_NEEDS[rank]]}d6"
        return Way(None, f"Needs {need} and a free pick: out of reach by level 10 without revising")
    level, missing, pair = min(routes)
    origin = "" if has_origin(hero, technique) else "an origin or gift"
    earlier = f"rank {rank - 1} first" if rank > len(taken) + 1 else ""
    scores = values(hero, rules)
    raisable = listed((name for name in halves(pair) if scores[name] < rules[tables.CAP]), "or")
    points = f"{counted(missing, 'more point')} in {raisable}" if missing else ""
    if wanted := [each for each in (origin, points, earlier) if each]:
        text = listed(wanted)
        return Way(None, f"{text[0].upper()}{text[1:]}: level {level}")
    if level > hero.level:
        return Way(None, f"Needs a free pick: level {level}")
    return Way(level, f"Can be picked at level {level}")


def can_learn(hero: Hero, rules: Ruleset, technique: Technique) -> bool:
    taken = _levels_taken(hero, technique)
    free = [level for level in open_picks(hero) if level > max(taken, default=0)]
    return bool(free) and not pick_fault(hero, rules, technique, [*taken, free[-1]])


def _route(hero: Hero, rules: Ruleset, pair: str, taken: list[int], rank: int) -> tuple[int, int, str] | None:
    """The first level at which one pair can reach a rank, and the points still to put into it."""
    present = pair_sum(values(hero, rules), pair)
    level, missing = taken[-1] if taken else 0, 0
    for step in range(len(taken) + 1, rank + 1):
        sums = range(2 * rules[tables.CAP] + 1)
        need = next((s for s in sums if character_pool(s, rules) >= rules[tables.RANK_NEEDS[step]]), None)
        if need is None:
            return None
        missing = max(0, need - present)
        later = range(level + 1, tables.MAX_LEVEL + 1)
        level = next((each for each in later if _can_reach(hero, rules, pair, need, missing, each)), 0)
        if not level:
            return None
    return level, missing, pair


def _can_reach(hero: Hero, rules: Ruleset, pair: str, need: int, missing: int, level: int) -> bool:
    if level > hero.level:
        return missing <= points_left(hero, rules).value + (level - hero.level) * rules[tables.LEVEL_POINTS]
    if hero.choices_at(level).technique:
        return False
    short = need - pair_sum(values(hero, rules, level), pair)
    return short <= 0 or (short <= missing and short <= spare_at(hero, rules, level))


def open_picks(hero: Hero) -> list[int]:
    return [level for level in range(1, hero.level + 1) if not hero.choices_at(level).technique]


def pick_faults(hero: Hero, rules: Ruleset) -> dict[int, Problem]:
    """By the level of the pick."""
    faults = {}
    for level, technique, rank in picks(hero):
        if fault := pick_fault(hero, rules, technique, _levels_taken(hero, technique)[:rank]):
            text = f"Level {level}: {technique.name} rank {rank} is not allowed: {fault}."
            faults[level] = Problem(pick_key(technique.name, rank), text, "illegal")
    return faults


def problems(hero: Hero, rules: Ruleset) -> Iterator[Problem]:
    yield from _point_problems(hero, rules)
    scores = values(hero, rules)
    if over := [f"{name} {value}" for name, value in scores.items() if value > rules[tables.CAP]]:
        yield Problem(CAP, f"Above the cap of {rules[tables.CAP]}: {listed(over)}.", "illegal")
    used = {name for choices in hero.history[: hero.level + 1] for name in choices.points}
    for name in sorted(used.union(hero.folk.bonuses if hero.folk else ()) - set(scores)):
        text = f"Points are in {name}, which this setting does not have{did_you_mean(name, scores) or '.'}"
        yield Problem(f"attribute {name}", text, "illegal")
    yield from pick_faults(hero, rules).values()
    strongest = character_pool(sum(sorted(scores.values())[-2:]), rules)
    if hero.level in open_picks(hero) and strongest >= rules[tables.RANK_NEEDS[1]]:
        yield Problem("free pick", f"The technique pick of level {hero.level} is still free.", "optional")
    if (best := best_pool(hero, rules).value) < 3:
        text = (
            f"The best pool is {best}d6. The book speaks of 3 to 7 dice, but its formula gives beginners "
            "1 or 2. The Rules tab has an option for a minimum of 3."
        )
        yield Problem("small pool", text, "optional")


def _point_problems(hero: Hero, rules: Ruleset) -> Iterator[Problem]:
    left = _left_by_level(hero, rules)
    if short := next(((level, -points) for level, points in enumerate(left) if points < 0), None):
        yield Problem(POINTS, f"Level {short[0]} spends {counted(short[1], 'point')} too many.", "illegal")
    elif (unspent := left[-1] - hero.level * rules[tables.LEVEL_POINTS]) > 0:
        yield Problem("starting points", f"Spend {counted(unspent, 'starting point')}.", "unfinished")
    elif left[-1]:
        yield Problem("saved points", f"{counted(left[-1], 'point')} saved for later.", "optional")
