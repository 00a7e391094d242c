"""Odds, with every cache emptied before each run."""

from itertools import product

import icepool

from benchmarks.measuring import milliseconds, report, typical
from gritdesk_rules.actions.scene import MemoryWorld, Scene
from gritdesk_rules.games.dicepool.combat.characters import as_fighter
from gritdesk_rules.games.dicepool.combat.duel import duel
from gritdesk_rules.games.dicepool.combat.opponents import bare_fighter
from gritdesk_rules.games.dicepool.combat.rolling import margin_chances, net_chances
from gritdesk_rules.games.dicepool.samples import duelist, soldier
from gritdesk_rules.games.horror.combat.odds import hit_chances
from gritdesk_rules.games.registry import games
from gritdesk_rules.games.scores.combat import throws
from gritdesk_rules.model.ruleset import Ruleset

RULES = Ruleset()


def cold(work):
    def run():
        for cache in (net_chances, margin_chances, hit_chances, throws._chances, throws._chance_to_hit):
            cache.cache_clear()
        work()

    return run


def d(sides):
    """A new die, since icepool remembers its sums on the die."""
    return icepool.Die(range(1, sides + 1))


def icepool_attack():
    net = d(6).map(lambda face: (face >= 4) - (face == 1))
    return (7 @ net - 7 @ net).map(lambda margin: max(0, margin - 1))


SINGLE_ROLLS = {
    "dicepool": ({"dice": 7, "vs": 7, "need": None, "hardcore": False, "weapon": 10, "armor": 10}, icepool_attack),
    "horror": (
        {"state": 0, "checks": 2, "dice": 3, "ignore": 1, "surprise": True},
        lambda: icepool.map(lambda *faces: (faces.count(6), sum(1 < each < 6 for each in faces)), d(6), d(6), d(6)),
    ),
    "scores": (
        {"die": 12, "vs": 12, "need": None, "bonus": 3, "advantage": True, "disadvantage": False},
        lambda: icepool.map(lambda own, other: own > 1 and (other == 1 or own + 3 >= other), d(12).highest(2), d(12)),
    ),
    "storygame": (
        {"defense": 4, "need": 15, "save": None},
        lambda: d(20).map(lambda n: n if n in (1, 20) else 2 + (n + 4 >= 15)),
    ),
}


def run():
    for game, (flags, oracle) in SINGLE_ROLLS.items():
        ours = typical(cold(lambda game=game, flags=flags: games()[game].odds.outcomes(flags)), 51)
        report(f"One roll's odds: {game}", ours, 2)
        report(f"  as a share of icepool's time: {game}", ours / typical(oracle, 51), 1, "×")
    pair = [as_fighter(each, Scene(MemoryWorld(), games())) for each in (soldier(), duelist())]
    assert not duel(*pair, RULES).margin
    report("Exact duel, Soldier against Duelist, W10 and D10", typical(cold(lambda: duel(*pair, RULES)), 5), 250)
    pairings = [
        (bare_fighter("", dice, weapon, armor),) * 2
        for dice, (weapon, armor) in product((7, 14, 40), ((12, 20), (4, 20), (0, 0)))
    ]
    report(
        "Slowest of nine hard duels, up to 40 dice a side",
        max(milliseconds(cold(lambda p=p: duel(*p, RULES))) for p in pairings),
        5000,
    )
