"""Spending points toward a technique, at once or over the coming levels."""

from typing import NamedTuple

from gritdesk_rules.actions.scene import Scene
from gritdesk_rules.games.dicepool import stats, tables
from gritdesk_rules.games.dicepool.attributes import BODY, halves
from gritdesk_rules.games.dicepool.build import building, legality
from gritdesk_rules.games.dicepool.build.requirements import Reach, Way, way_to_rank
from gritdesk_rules.games.dicepool.character import DicepoolCharacter
from gritdesk_rules.games.dicepool.content import Technique
from gritdesk_rules.games.dicepool.ranks import offered_techniques, rank_of
from gritdesk_rules.model.errors import Refusal
from gritdesk_rules.text.language import tr

_BODY_LEAD = 3  # a Body attribute also feeds the pairs that need no technique, so it goes ahead


def next_way(hero: DicepoolCharacter, scene: Scene, technique: Technique, earliest: int = 1) -> Way:
    return way_to_rank(hero, scene.rules(hero), technique, building.next_rank(hero, technique), earliest)


def way_of_plan(hero: DicepoolCharacter, scene: Scene, earliest: int = 1) -> Way | None:
    if not hero.plan or rank_of(hero, hero.plan.name) >= tables.MAX_RANK:
        return None
    return next_way(hero, scene, hero.plan, earliest)


def set_plan(hero: DicepoolCharacter, scene: Scene, technique: Technique | None) -> DicepoolCharacter:
    if technique and (way := next_way(hero, scene, technique)).reach >= Reach.NEEDS_SETTING:
        raise Refusal(way.advice)
    return hero.but(plan=technique)


def raise_pair(hero: DicepoolCharacter, scene: Scene, pair: str, points: int, favourite: str = "") -> DicepoolCharacter:
    rules = scene.rules(hero)
    first, second = halves(pair)
    lead = 0 if second == favourite else _BODY_LEAD if first in BODY and second not in BODY else 1
    for _ in range(points):
        scores = stats.built_values(hero, rules)
        behind = scores[first] < scores[second] + lead or scores[second] >= rules[tables.CAP]
        hero = building.add_point(hero, scene, first if behind and scores[first] < rules[tables.CAP] else second)
    return hero


def spend_and_learn(
    hero: DicepoolCharacter, scene: Scene, technique: Technique, earliest: int = 1
) -> DicepoolCharacter:
    """The next rank, with whatever points it still needs."""
    way = next_way(hero, scene, technique, earliest)
    if way.reach > Reach.AFFORDABLE:
        raise Refusal(way.advice)
    return building.learn(raise_pair(hero, scene, way.pair, way.missing), scene, technique, earliest)


def follow_plan(hero: DicepoolCharacter, scene: Scene, earliest: int = 1) -> DicepoolCharacter:
    """As far as the points go, learning the rank if they reach it."""
    if not hero.plan or not (way := way_of_plan(hero, scene, earliest)):
        raise Refusal(tr("No technique is planned."))
    if way.reach <= Reach.AFFORDABLE:
        return spend_and_learn(hero, scene, hero.plan, earliest)
    if (points := min(way.missing, _points(hero, scene))) <= 0:
        raise Refusal(way.advice)
    return raise_pair(hero, scene, way.pair, points)


def _points(hero: DicepoolCharacter, scene: Scene) -> int:
    return legality.points_left(hero, scene.rules(hero)).value


def spend_for_me(hero: DicepoolCharacter, scene: Scene, earliest: int = 1) -> DicepoolCharacter:
    """All the points: toward the plan, and then wherever the best combat pools grow."""
    rules = scene.rules(hero)
    if _points(hero, scene) <= 0:
        raise Refusal(tr("No points are left."))
    if (way := way_of_plan(hero, scene, earliest)) and (way.missing or way.reach == Reach.READY):
        hero = follow_plan(hero, scene, earliest)
    while _points(hero, scene) > 0:
        scores = stats.built_values(hero, rules)
        pairs = [each.pair for each in (*stats.approaches(hero, rules), *stats.pair_grid(hero, rules))]
        with_room = (pair for pair in pairs if any(scores[name] < rules[tables.CAP] for name in halves(pair)))
        if not (pair := next(with_room, None)):
            break
        hero = raise_pair(hero, scene, pair, 1)
    return hero


class Prospect(NamedTuple):
    technique: Technique
    rank: int
    way: Way | None  # to the next rank, unless it is mastered

    @property
    def within_reach(self) -> bool:
        return self.way is not None and self.way.reach <= Reach.AFFORDABLE

    @property
    def distance(self) -> tuple[int, ...]:
        if not self.way:
            return (Reach.OUT_OF_REACH + 1,)
        return (self.way.reach, self.way.missing, -self.rank, not self.technique.combat)


def prospects(hero: DicepoolCharacter, scene: Scene, earliest: int = 1) -> list[Prospect]:
    """Every technique, the nearest first."""
    rules = scene.rules(hero)
    found = []
    for technique in offered_techniques(hero, scene):
        rank = rank_of(hero, technique.name)
        way = way_to_rank(hero, rules, technique, rank + 1, earliest) if rank < tables.MAX_RANK else None
        found.append(Prospect(technique, rank, way))
    return sorted(found, key=lambda each: each.distance)
