"""The point budget, what a rank needs, and what is wrong with a build."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from itertools import accumulate

from gritdesk_rules.content.choices import open_choices
from gritdesk_rules.games.dicepool import tables
from gritdesk_rules.games.dicepool.attributes import character_pool, either_pair, halves, shown_pair
from gritdesk_rules.games.dicepool.character import DicepoolCharacter
from gritdesk_rules.games.dicepool.content import Folk, Technique
from gritdesk_rules.games.dicepool.effects import entries, folk_gives
from gritdesk_rules.games.dicepool.ranks import levels_taken, open_picks, picks
from gritdesk_rules.games.dicepool.stats import built_values, pair_sum
from gritdesk_rules.model.problems import Problem, Step
from gritdesk_rules.model.ruleset import Ruleset
from gritdesk_rules.model.stats_cache import once_per_build
from gritdesk_rules.model.working import Derived, total
from gritdesk_rules.text.language import shown, tr, trn
from gritdesk_rules.text.words import did_you_mean, listed

POINTS = "points"
CAP = "cap"


def pick_key(name: str, rank: int) -> str:
    return f"rank {rank} of {name}"


def folk_points(hero: DicepoolCharacter) -> int:
    return sum(folk_gives(hero).values())


def points_left(hero: DicepoolCharacter, rules: Ruleset, level: int | None = None) -> Derived:
    level = hero.level if level is None else level
    return total(
        (tr("Start"), rules[tables.START_POINTS]),
        (tr("levels"), level * rules[tables.LEVEL_POINTS]),
        (tr("folk"), -folk_points(hero)),
        (tr("spent"), -sum(len(choices.points) for choices in hero.history[: level + 1])),
    )


@once_per_build
def spare_by_level(hero: DicepoolCharacter, rules: Ruleset) -> list[int]:
    """The points that can still go in at each level without overspending it or a later one."""
    return list(accumulate(reversed(_left_by_level(hero, rules)), min))[::-1]


def _left_by_level(hero: DicepoolCharacter, rules: Ruleset) -> list[int]:
    left = rules[tables.START_POINTS] - folk_points(hero)
    found = []
    for level in range(hero.level + 1):
        left -= len(hero.choices_at(level).points)
        found.append(left + level * rules[tables.LEVEL_POINTS])
    return found


def has_origin(hero: DicepoolCharacter, technique: Technique) -> bool:
    return not technique.needs_origin or any(
        gift.attribute in halves(pair) for gift in hero.gifts for pair in technique.pairs
    )


def usable_pairs(hero: DicepoolCharacter, technique: Technique) -> list[str]:
    known = set(hero.attributes)
    return [pair for pair in technique.pairs if known.issuperset(halves(pair))]


def qualified_pairs(hero: DicepoolCharacter, rules: Ruleset, technique: Technique, levels: list[int]) -> list[str]:
    """The pairs that met each rank's need at the level where it was taken, waived ranks apart."""
    pairs = usable_pairs(hero, technique)
    for rank, level in enumerate(levels[: tables.MAX_RANK], start=1):
        scores = built_values(hero, rules, level)
        need = rules[tables.RANK_NEEDS[rank]]
        met = [pair for pair in pairs if character_pool(pair_sum(scores, pair), rules) >= need]
        # A rank that no pair met is flagged itself; it does not spoil the ranks after it.
        pairs = met or (pairs if rank < len(levels) else [])
    return pairs


def needs_setting(technique: Technique) -> str:
    return tr("It needs a setting with the attributes of {pair}.", pair=shown_pair(technique.pairs[0]))


def pick_fault(hero: DicepoolCharacter, rules: Ruleset, technique: Technique, levels: list[int]) -> str:
    """What is wrong with the last of these picks of a technique, or nothing."""
    rank = len(levels)
    level = levels[-1]
    if level == 0:
        return tr("Level 0 has no technique pick.")
    if rank > tables.MAX_RANK:
        return tr("Rank {rank} is the highest.", rank=tables.MAX_RANK)
    if not usable_pairs(hero, technique):
        return needs_setting(technique)
    if not has_origin(hero, technique):
        return tr("It needs an origin or gift in one of its attributes.")
    if qualified_pairs(hero, rules, technique, levels):
        return ""
    pairs = either_pair(qualified_pairs(hero, rules, technique, levels[:-1]) or usable_pairs(hero, technique))
    need = tables.RANK_NEEDS[rank]
    return tr(
        "It needs {pairs} at {dice}d6{source} by level {level}.",
        pairs=pairs,
        dice=rules[need],
        source=rules.tag(need),
        level=level,
    )


def can_learn(hero: DicepoolCharacter, rules: Ruleset, technique: Technique) -> bool:
    return _can_learn_at(hero, rules, technique, max(open_picks(hero), default=0))


def _can_learn_at(hero: DicepoolCharacter, rules: Ruleset, technique: Technique, level: int) -> bool:
    taken = levels_taken(hero, technique.name)
    if level <= max(taken, default=0) or len(taken) >= tables.MAX_RANK or not has_origin(hero, technique):
        return False
    return bool(qualified_pairs(hero, rules, technique, [*taken, level]))


def pick_faults(hero: DicepoolCharacter, rules: Ruleset) -> dict[int, Problem]:
    """By the level of the pick."""
    faults = {}
    for level, technique, rank in picks(hero):
        if fault := pick_fault(hero, rules, technique, levels_taken(hero, technique.name)[:rank]):
            text = tr(
                "Level {level}: {technique} rank {rank} is not allowed. {reason}",
                level=level,
                technique=technique.shown_name,
                rank=rank,
                reason=fault,
            )
            faults[level] = Problem(pick_key(technique.name, rank), text, "illegal", step=Step.ABILITIES)
    return faults


def problems(hero: DicepoolCharacter, rules: Ruleset, offered: Iterable[Technique]) -> Iterator[Problem]:
    for problem in (*_point_problems(hero, rules), *_attribute_problems(hero, rules)):
        yield replace(problem, step=Step.NUMBERS)
    yield from pick_faults(hero, rules).values()
    for entry in entries(hero):
        step = Step.WHO if isinstance(entry, Folk) else Step.ABILITIES if isinstance(entry, Technique) else Step.GEAR
        yield from (replace(each, step=step) for each in open_choices(hero, [entry]))
    if (free := open_picks(hero)) and any(_can_learn_at(hero, rules, each, free[-1]) for each in offered):
        yield Problem("free pick", tr("A technique can be learned now."), "optional", step=Step.ABILITIES)
    if not any(item.slot == "weapon" for item in hero.inventory):
        text = tr("No weapon yet. Bare hands add nothing to a hit, and armor often stops them.")
        yield Problem("unarmed", text, "optional", step=Step.GEAR)


def _attribute_problems(hero: DicepoolCharacter, rules: Ruleset) -> Iterator[Problem]:
    scores = built_values(hero, rules)
    cap = rules[tables.CAP]
    if over := [f"{shown(name)} {value}" for name, value in scores.items() if value > cap]:
        yield Problem(CAP, tr("Above the cap of {cap}: {attributes}.", cap=cap, attributes=listed(over)), "illegal")
    used = {name for choices in hero.history[: hero.level + 1] for name in choices.points}
    for name in sorted(used.union(folk_gives(hero)) - set(scores)):
        text = tr("Points are in {attribute}, which this setting does not have", attribute=shown(name))
        yield Problem(f"attribute {name}", text + (did_you_mean(name, scores) or "."), "illegal")


def _point_problems(hero: DicepoolCharacter, rules: Ruleset) -> Iterator[Problem]:
    left = _left_by_level(hero, rules)
    if short := next(((level, -points) for level, points in enumerate(left) if points < 0), None):
        yield Problem(POINTS, _overspent(hero, *short), "illegal")
    elif (unspent := left[-1] - hero.level * rules[tables.LEVEL_POINTS]) > 0:
        text = trn("Spend {count} starting point.", "Spend {count} starting points.", unspent)
        yield Problem("starting points", text, "unfinished")
    elif left[-1]:
        text = trn("{count} point is saved for later.", "{count} points are saved for later.", left[-1])
        yield Problem("saved points", text, "optional")


def _overspent(hero: DicepoolCharacter, level: int, points: int) -> str:
    if hero.folk and points <= folk_points(hero):
        return trn(
            "The bonus of {folk} costs {count} point more than is left. Take one back from an attribute.",
            "The bonus of {folk} costs {count} points more than are left. Take them back from attributes.",
            points,
            folk=hero.folk.shown_name,
        )
    return trn(
        "Level {level} spends {count} point too many.",
        "Level {level} spends {count} points too many.",
        points,
        level=level,
    )
