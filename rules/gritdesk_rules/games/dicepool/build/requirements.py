"""What stands between a character and a technique's rank, and the cheapest way there."""

from dataclasses import dataclass
from enum import IntEnum
from typing import NamedTuple

from gritdesk_rules.games.dicepool import tables
from gritdesk_rules.games.dicepool.attributes import character_pool, either_pair, halves
from gritdesk_rules.games.dicepool.build import legality
from gritdesk_rules.games.dicepool.character import DicepoolCharacter
from gritdesk_rules.games.dicepool.content import Technique
from gritdesk_rules.games.dicepool.ranks import levels_taken
from gritdesk_rules.games.dicepool.stats import built_values, stats_of
from gritdesk_rules.model.ruleset import Ruleset
from gritdesk_rules.model.stats_cache import once_per_build
from gritdesk_rules.text.language import shown, tr, trn
from gritdesk_rules.text.words import listed


class Reach(IntEnum):
    """Nearest first."""

    READY = 0
    AFFORDABLE = 1  # with points that are not spent yet
    LATER = 2
    NEEDS_ORIGIN = 3
    NEEDS_SETTING = 4
    OUT_OF_REACH = 5


@dataclass(frozen=True)
class Way:
    reach: Reach
    advice: str
    pair: str  # the nearest
    level: int = 0  # the first whose pick it can be
    missing: int = 0  # points


def way_to_rank(hero: DicepoolCharacter, rules: Ruleset, technique: Technique, rank: int, earliest: int = 1) -> Way:
    """For a rank above the present one. The picks of levels before `earliest` have lapsed."""
    taken = levels_taken(hero, technique.name)
    if not (usable := legality.usable_pairs(hero, technique)):
        return Way(Reach.NEEDS_SETTING, legality.needs_setting(technique), technique.pairs[0])
    pairs = legality.qualified_pairs(hero, rules, technique, taken) or usable
    if not (routes := [route for pair in pairs if (route := _route(hero, rules, pair, taken, rank, earliest))]):
        advice = tr(
            "It needs {pairs} at {dice}d6 and a free pick. That is out of reach unless earlier choices change.",
            pairs=either_pair(pairs),
            dice=rules[tables.RANK_NEEDS[rank]],
        )
        return Way(Reach.OUT_OF_REACH, advice, pairs[0])
    level, missing, pair = min(routes)
    reach = Reach.AFFORDABLE if missing else Reach.READY
    lacks = []
    if missing:
        lacks.append(_points_text(hero, rules, pair, missing))
    if rank > len(taken) + 1:
        reach = Reach.LATER
        lacks.append(tr("Rank {rank} comes first.", rank=rank - 1))
    if level > hero.level:
        reach = Reach.LATER
        lacks.append(tr("It can be learned at level {level}.", level=level))
    if not legality.has_origin(hero, technique):
        reach = Reach.NEEDS_ORIGIN
        lacks.insert(0, tr("It needs an origin or gift."))
    return Way(reach, " ".join(lacks) or tr("It can be learned now."), pair, level, missing)


def _points_text(hero: DicepoolCharacter, rules: Ruleset, pair: str, missing: int) -> str:
    scores = built_values(hero, rules)
    names = listed((shown(name) for name in halves(pair) if scores[name] < rules[tables.CAP]), "or")
    return trn(
        "It needs {count} more point in {names}.", "It needs {count} more points in {names}.", missing, names=names
    )


class Ledger(NamedTuple):
    """What every technique's way is worked out from."""

    scores: list[dict[str, int]]  # by level
    spare: list[int]  # by level
    needs: dict[int, int | None]  # by rank: the least sum of a pair, or None where house rules put it past every pool


@once_per_build
def ledger(hero: DicepoolCharacter, rules: Ruleset) -> Ledger:
    def least_sum(dice: int) -> int | None:
        return next((each for each in range(2 * rules[tables.CAP] + 1) if character_pool(each, rules) >= dice), None)

    return Ledger(
        stats_of(hero, rules).built_by_level,
        legality.spare_by_level(hero, rules),
        {rank: least_sum(rules[rule]) for rank, rule in tables.RANK_NEEDS.items()},
    )


def _route(
    hero: DicepoolCharacter, rules: Ruleset, pair: str, taken: list[int], rank: int, earliest: int
) -> tuple[int, int, str] | None:
    """The first level at which one pair can reach a rank, and the points still to put into it."""
    scores, spare, needs = ledger(hero, rules)
    first, second = halves(pair)
    sums = [each[first] + each[second] for each in scores]
    level = max([earliest - 1, *taken])
    missing = 0

    def can_reach(need: int, at: int) -> bool:
        if at > hero.level:
            return missing <= max(0, spare[-1] + (at - hero.level) * rules[tables.LEVEL_POINTS])
        return not hero.choices_at(at).technique and need - sums[at] <= max(0, min(missing, spare[at]))

    for step in range(len(taken) + 1, rank + 1):
        if (need := needs[step]) is None:
            return None
        missing = max(0, need - sums[-1])
        if not (level := next((at for at in range(level + 1, tables.MAX_LEVEL + 1) if can_reach(need, at)), 0)):
            return None
    return level, missing, pair
