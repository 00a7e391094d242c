"""A duel to the finish: plain attacks, turns alternating, with exhaustion, tokens and wear.

Exhaustion only rises and gear only wears, so a fight passes through *stages* and never returns to one.
Within a stage only the tokens and the turn change, in loops, and a small linear system says how long
the fight stays there and how it leaves. Chance is pushed through the stages in order.
"""

import heapq
from bisect import bisect
from collections import defaultdict
from collections.abc import Callable
from dataclasses import dataclass
from functools import cache
from itertools import accumulate, product
from math import sqrt
from random import Random

from gritdesk_rules.core.ruleset import Ruleset
from gritdesk_rules.dicepool import gear, odds, tables
from gritdesk_rules.dicepool.exchange import Fighter, land, tie_winner

# For each side: the dice left, the weapon and the armor.
Stage = tuple[int, int, int, int, int, int]
# How one exchange may end: its chance, the stage after it, and the tokens won (1 the first's, 2 the second's).
Step = tuple[float, Stage, int]
Progress = Callable[[float], None]  # it may raise to cancel

EXACT_WORK = 2_000_000  # a second or two
SIMULATED_WORK = 600_000
SIMULATED_DUELS = 20_000
_LONG_LULL = 60  # exchanges without a change, after which a simulated duel works out how the lull ends


@dataclass(frozen=True)
class Duel:
    first: float
    second: float
    stalemate: float
    exchanges: float  # expected, until someone falls or nothing more can happen
    harmless: bool = False  # nobody can ever be hurt
    margin: float = 0  # of a simulation, at 95% confidence; 0 when exact
    duels: int = 0


class _TooMuchWork(Exception):
    pass


class _Chain:
    """A *moment* is the action of the round, times 4, plus the tokens held."""

    def __init__(self, first: Fighter, second: Fighter, rules: Ruleset) -> None:
        self.start: Stage = (
            first.roller.pool.value,
            first.weapon,
            first.armor,
            second.roller.pool.value,
            second.weapon,
            second.armor,
        )
        self.moments = 8 * rules[tables.ACTIONS]
        self.work = 0
        self._rules = rules
        self._tie = {0: 1, 1: 2, None: 0}[tie_winner(first, second)]
        self.margins = cache(self._margins)
        self.hits = cache(self._hits)

    def _margins(self, one: int, other: int) -> list[tuple[int, float]]:
        self.work += (2 * one + 1) * (2 * other + 1)
        return sorted(odds.margin_chances(odds.bare("", one), odds.bare("", other), self._rules).items())

    def _hits(self, margin: int, weapon: int, armor: int) -> list[tuple[float, int, bool, int, int]]:
        hit = land(margin, weapon, armor, self._rules)

        def wear(size: int, rolls: bool) -> list[tuple[float, int]]:
            chance = gear.wear_chance(size, self._rules) * rolls
            return [
                each
                for each in ((1 - chance, size), (chance, size and gear.worn(size, 0, self._rules)))
                if each[0] > 1e-12
            ]

        both = product(wear(weapon, hit.weapon_rolls), wear(armor, hit.armor_rolls))
        return [(p * q, hit.exhaustion, hit.token, new_weapon, new_armor) for (p, new_weapon), (q, new_armor) in both]

    def after(self, stage: Stage, margin: int) -> list[Step]:
        """The margin is the first side's."""
        dice, weapon, armor, their_dice, their_weapon, their_armor = stage
        if margin > 0:
            hits = self.hits(margin, weapon, their_armor)
            return [
                (p, (dice, w, armor, max(0, their_dice - harm), their_weapon, a), token)
                for p, harm, token, w, a in hits
            ]
        if margin < 0:
            hits = self.hits(-margin, their_weapon, armor)
            return [
                (p, (max(0, dice - harm), weapon, a, their_dice, w, their_armor), 2 * token)
                for p, harm, token, w, a in hits
            ]
        return [(1.0, stage, self._tie)]

    def turn(self, moment: int) -> tuple[int, int]:
        """What the attacker's token adds to the first side's margin, and the next moment if no token is won."""
        spent = moment & (1 if moment < self.moments // 2 else 2)
        return (0, 1, -1)[spent], (moment - spent + 4) % self.moments

    def _steps(self, stage: Stage, shift: int) -> dict[tuple[Stage, int], float]:
        steps: dict[tuple[Stage, int], float] = defaultdict(float)
        for margin, chance in self.margins(stage[0], stage[3]):
            for p, later, tokens in self.after(stage, margin + shift):
                steps[later, tokens] += chance * p
        self.work += 12 * len(self.margins(stage[0], stage[3])) + self.moments * len(steps)
        return steps

    def through(self, stage: Stage, arriving: list[float]) -> tuple[float, float, dict[Stage, list[float]]]:
        """For chance arriving at each moment: the exchanges spent here, what is stuck for ever, and what leaves."""
        steps = {shift: self._steps(stage, shift) for shift in (0, 1, -1)}
        stays = {
            shift: [(tokens, p) for (later, tokens), p in each.items() if later == stage]
            for shift, each in steps.items()
        }
        leaves = {shift: sum(p for (later, _), p in each.items() if later != stage) for shift, each in steps.items()}
        turns = [self.turn(moment) for moment in range(self.moments)]
        loops: list[dict[int, float]] = [defaultdict(float) for _ in turns]
        for loop, (shift, following) in zip(loops, turns, strict=True):
            for tokens, chance in stays[shift]:
                loop[following | tokens] += chance
        visits, stuck = _visits(loops, [leaves[shift] for shift, _ in turns], arriving)
        leaving: dict[Stage, list[float]] = defaultdict(lambda: [0.0] * self.moments)
        for count, (shift, following) in zip(visits, turns, strict=True):
            for (later, tokens), chance in steps[shift].items() if count else ():
                if later != stage:
                    leaving[later][following | tokens] += count * chance
        self.work += 4 * self.moments**2
        return sum(visits), stuck, leaving


def _visits(loops: list[dict[int, float]], leaves: list[float], arriving: list[float]) -> tuple[list[float], float]:
    """Expected visits to each moment, removing one at a time. It never subtracts, so rare exits stay accurate."""
    live = {moment for moment, chance in enumerate(leaves) if chance}
    while more := {m for m, loop in enumerate(loops) if m not in live and not live.isdisjoint(loop)}:
        live |= more
    order, mass = sorted(live), list(arriving)
    feeds: dict[int, list[tuple[int, float]]] = {}
    for at, moment in enumerate(order):
        loop = loops[moment]
        loop.pop(moment, 0)
        away = leaves[moment] + sum(loop.values())
        mass[moment] /= away
        for later, chance in loop.items():
            mass[later] += mass[moment] * chance
        feeds[moment] = [
            (other, loops[other].pop(moment) / away) for other in order[at + 1 :] if moment in loops[other]
        ]
        for other, share in feeds[moment]:
            leaves[other] += share * leaves[moment]
            for later, chance in loop.items():
                loops[other][later] += share * chance
    visits = [0.0] * len(loops)
    for moment in reversed(order):
        visits[moment] = mass[moment] + sum(visits[other] * share for other, share in feeds[moment])
    return visits, sum(chance for moment, chance in enumerate(mass) if moment not in live)


def _exact(chain: _Chain, progress: Progress, most_work: int) -> Duel:
    first = second = stalemate = exchanges = 0.0
    harmless = True
    waiting = {chain.start: [1.0] + [0.0] * (chain.moments - 1)}
    queue = [(-sum(chain.start), chain.start)]  # a later stage always has a smaller sum
    while queue:
        if chain.work >= most_work:
            raise _TooMuchWork
        progress(chain.work / most_work / 2)
        stage = heapq.heappop(queue)[1]
        spent, stuck, leaving = chain.through(stage, waiting.pop(stage))
        exchanges, stalemate = exchanges + spent, stalemate + stuck
        for later, chances in leaving.items():
            harmless = harmless and later[::3] == chain.start[::3]
            if not later[3]:
                first += sum(chances)
            elif not later[0]:
                second += sum(chances)
            elif later in waiting:
                waiting[later] = [old + new for old, new in zip(waiting[later], chances, strict=True)]
            else:
                waiting[later] = chances
                heapq.heappush(queue, (-sum(later), later))
    return Duel(first, second, stalemate, exchanges, harmless)


def _simulated(chain: _Chain, progress: Progress, random: Random) -> Duel:
    @cache
    def cumulative(one: int, other: int) -> list[float]:
        return list(accumulate(chance for _, chance in chain.margins(one, other)))

    @cache
    def end_of_lull(stage: Stage, moment: int) -> tuple[float, list[tuple[Stage, int] | None], list[float]]:
        spent, stuck, leaving = chain.through(stage, [float(each == moment) for each in range(chain.moments)])
        ways = [((later, at), p) for later, chances in leaving.items() for at, p in enumerate(chances) if p]
        return spent, [None, *(way for way, _ in ways)], list(accumulate([stuck, *(p for _, p in ways)]))

    wins, exchanges, duels, steps, chain.work = [0, 0, 0], 0.0, 0, 0, 0
    while duels < SIMULATED_DUELS and (used := (steps + chain.work / 4) / SIMULATED_WORK) < 1:
        progress(0.5 + max(used, duels / SIMULATED_DUELS) / 2)
        stage, moment, lull = chain.start, 0, 0
        while stage[0] and stage[3]:
            steps += 1
            if lull == _LONG_LULL:
                spent, ways, weights = end_of_lull(stage, moment)
                exchanges += spent
                if (way := random.choices(ways, cum_weights=weights)[0]) is None:
                    exchanges -= lull * (not spent)
                    break
                (stage, moment), lull = way, 0
                continue
            shift, following = chain.turn(moment)
            weights = cumulative(stage[0], stage[3])
            margin = chain.margins(stage[0], stage[3])[
                bisect(weights, random.random() * weights[-1], hi=len(weights) - 1)
            ][0]
            ends = chain.after(stage, margin + shift)
            _, later, tokens = random.choices(ends, [each[0] for each in ends])[0] if ends[1:] else ends[0]
            stage, moment, lull, exchanges = later, following | tokens, (lull + 1) * (later == stage), exchanges + 1
        wins[2 if stage[0] and stage[3] else 0 if stage[0] else 1] += 1
        duels += 1
    first, second, stalemate = (each / duels for each in wins)
    return Duel(first, second, stalemate, exchanges / duels, margin=0.98 / sqrt(duels), duels=duels)


def duel(
    first: Fighter, second: Fighter, rules: Ruleset, progress: Progress = lambda _: None, most_work: int = EXACT_WORK
) -> Duel:
    """Each rolls the pool that they have now, and falls when it is gone. The first has the first turn."""
    chain = _Chain(first, second, rules)
    if not chain.start[0] or not chain.start[3]:
        return Duel(float(bool(chain.start[0])), float(bool(chain.start[3])), float(not any(chain.start[::3])), 0)
    try:
        return _exact(chain, progress, most_work)
    except _TooMuchWork:
        return _simulated(chain, progress, Random(0))
