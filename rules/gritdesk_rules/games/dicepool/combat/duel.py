"""A duel to the finish: plain attacks, turns alternating, with exhaustion, tokens and wear.

Exhaustion only rises and gear only wears, so a fight passes through *stages* and never returns to one.
Within a stage only the tokens and the turn change, in loops, and a small linear system says how long
the fight stays there and how it leaves. Chance is pushed through the stages in order.
"""

import heapq
from bisect import bisect
from collections import defaultdict
from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import cache
from itertools import accumulate, product
from math import sqrt
from random import Random

from gritdesk_rules.games.dicepool import tables
from gritdesk_rules.games.dicepool.combat.fighter import Fighter, side_of
from gritdesk_rules.games.dicepool.combat.hits import HitModifiers, hit_modifiers, land, tie_winner, wear_chance, worn
from gritdesk_rules.games.dicepool.combat.numbers import numbers_of
from gritdesk_rules.games.dicepool.combat.rolling import margin_chances, sum_of
from gritdesk_rules.model.ruleset import Ruleset

# For each side: the exhaustion that it can still take, the weapon and the armor.
Stage = tuple[int, int, int, int, int, int]
# How one exchange may end: its chance, the stage after it, and the tokens won (1 the first's, 2 the second's).
Step = tuple[float, Stage, int]
# Whether the first side attacks, and what the attacker's token adds to the first side's margin.
Lead = tuple[bool, int]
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


def _later(fighter: Fighter, stamina: int) -> Fighter:
    """With only so much stamina left."""
    return replace(fighter, exhaustion=fighter.stats.best.pool.value - stamina)


def _stamina(fighter: Fighter) -> int:
    return max(0, fighter.stats.best.pool.value - fighter.exhaustion)


class _Chain:
    """A *moment* is the action of the round, times 4, plus the tokens held."""

    def __init__(self, first: Fighter, second: Fighter, rules: Ruleset) -> None:
        self.start: Stage = (_stamina(first), first.weapon, first.armor, _stamina(second), second.weapon, second.armor)
        self.moments = 8 * rules[tables.ACTIONS]
        self.work = 0
        self._numbers = numbers_of(rules)
        self._first = first
        self._second = second
        self._turns = [self._turn(moment) for moment in range(self.moments)]
        self._margins = cache(self._work_out_margins)
        self._hits = cache(self._work_out_hits)
        self._edges = cache(self._work_out_edges)
        self.rolls = cache(self._work_out_rolls)

    def _work_out_margins(self, one: int, other: int) -> list[tuple[int, float]]:
        self.work += (2 * one + 1) * (2 * other + 1)
        return margin_chances(one, other, self._numbers.success_from)

    def _work_out_edges(self, one: int, other: int) -> tuple[HitModifiers, HitModifiers, int]:
        """Of the first side's hits, and of the second's; and the token won from a tie."""
        first = side_of(_later(self._first, one), True)
        second = side_of(_later(self._second, other), False)
        taker = tie_winner(first, second, self._numbers)
        tie = 0 if taker is None else 1 if taker is first else 2
        return hit_modifiers(first, second), hit_modifiers(second, first), tie

    def _work_out_rolls(self, one: int, other: int, lead: Lead) -> list[tuple[int, float]]:
        """The chance of each margin of the first side, with so much stamina on each."""
        first_attacks, token = lead
        own = side_of(_later(self._first, one), first_attacks)
        their = side_of(_later(self._second, other), not first_attacks)
        shift = token + sum_of(own.bonuses) - sum_of(their.bonuses)
        return [(margin + shift, chance) for margin, chance in self._margins(own.dice, their.dice)]

    def _work_out_hits(
        self, margin: int, weapon: int, armor: int, edges: HitModifiers
    ) -> list[tuple[float, int, bool, int, int]]:
        hit = land(margin, weapon, armor, self._numbers, edges)
        both = product(self._wear(weapon, hit.weapon_rolls), self._wear(armor, hit.armor_rolls))
        return [(p * q, hit.exhaustion, hit.token, new_weapon, new_armor) for (p, new_weapon), (q, new_armor) in both]

    def _wear(self, size: int, rolls: bool) -> list[tuple[float, int]]:
        if not rolls:
            return [(1.0, size)]
        chance = wear_chance(size, self._numbers)
        return [each for each in ((1 - chance, size), (chance, worn(size, 0, self._numbers))) if each[0] > 1e-12]

    def after(self, stage: Stage, margin: int) -> list[Step]:
        """The margin is the first side's."""
        dice, weapon, armor, their_dice, their_weapon, their_armor = stage
        edges, their_edges, tie = self._edges(dice, their_dice)
        if margin > 0:
            hits = self._hits(margin, weapon, their_armor, edges)
            return [
                (p, (dice, w, armor, max(0, their_dice - harm), their_weapon, a), token)
                for p, harm, token, w, a in hits
            ]
        if margin < 0:
            hits = self._hits(-margin, their_weapon, armor, their_edges)
            return [
                (p, (max(0, dice - harm), weapon, a, their_dice, w, their_armor), 2 * token)
                for p, harm, token, w, a in hits
            ]
        return [(1.0, stage, tie)]

    def turn(self, moment: int) -> tuple[Lead, int]:
        """Who leads the exchange at a moment, and the next moment if no token is won."""
        return self._turns[moment]

    def _turn(self, moment: int) -> tuple[Lead, int]:
        first_attacks = moment < self.moments // 2
        spent = moment & (1 if first_attacks else 2)
        return (first_attacks, (0, 1, -1)[spent]), (moment - spent + 4) % self.moments

    def _steps(self, stage: Stage, lead: Lead, ends: dict[int, list[Step]]) -> dict[tuple[Stage, int], float]:
        """`ends` keeps what each margin does at this stage, which is the same whoever attacks."""
        steps: dict[tuple[Stage, int], float] = defaultdict(float)
        margins = self.rolls(stage[0], stage[3], lead)
        for margin, chance in margins:
            if margin not in ends:
                ends[margin] = self.after(stage, margin)
            for p, later, tokens in ends[margin]:
                steps[later, tokens] += chance * p
        self.work += 9 * len(margins) + 3 * self.moments * len(steps) // 4
        return steps

    def through(self, stage: Stage, arriving: list[float]) -> tuple[float, float, dict[Stage, list[float]]]:
        """For chance arriving at each moment: the exchanges spent here, what is stuck for ever, and what leaves."""
        turns = self._turns
        ends: dict[int, list[Step]] = {}
        steps = {lead: self._steps(stage, lead, ends) for lead in dict(turns)}
        stays = {
            lead: [(tokens, p) for (later, tokens), p in each.items() if later == stage] for lead, each in steps.items()
        }
        leaves = {lead: sum(p for (later, _), p in each.items() if later != stage) for lead, each in steps.items()}
        loops: list[dict[int, float]] = [defaultdict(float) for _ in turns]
        for loop, (lead, following) in zip(loops, turns, strict=True):
            for tokens, chance in stays[lead]:
                loop[following | tokens] += chance
        visits, stuck = _visits(loops, [leaves[lead] for lead, _ in turns], arriving)
        leaving: dict[Stage, list[float]] = defaultdict(lambda: [0.0] * self.moments)
        for count, (lead, following) in zip(visits, turns, strict=True):
            for (later, tokens), chance in steps[lead].items() if count else ():
                if later != stage:
                    leaving[later][following | tokens] += count * chance
        self.work += 4 * self.moments**2
        return sum(visits), stuck, leaving


def _visits(loops: list[dict[int, float]], leaves: list[float], arriving: list[float]) -> tuple[list[float], float]:
    """Expected visits to each moment, removing one at a time. It never subtracts, so rare exits stay accurate."""
    live = {moment for moment, chance in enumerate(leaves) if chance}
    while more := {m for m, loop in enumerate(loops) if m not in live and not live.isdisjoint(loop)}:
        live |= more
    order = sorted(live)
    mass = list(arriving)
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
        exchanges = exchanges + spent
        stalemate = stalemate + stuck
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
    def cumulative(one: int, other: int, lead: Lead) -> list[float]:
        return list(accumulate(chance for _, chance in chain.rolls(one, other, lead)))

    @cache
    def end_of_lull(stage: Stage, moment: int) -> tuple[float, list[tuple[Stage, int] | None], list[float]]:
        spent, stuck, leaving = chain.through(stage, [float(each == moment) for each in range(chain.moments)])
        ways = [((later, at), p) for later, chances in leaving.items() for at, p in enumerate(chances) if p]
        return spent, [None, *(way for way, _ in ways)], list(accumulate([stuck, *(p for _, p in ways)]))

    wins = [0, 0, 0]
    exchanges = 0.0
    duels = 0
    steps = 0
    chain.work = 0
    while duels < SIMULATED_DUELS and (used := (steps + chain.work / 4) / SIMULATED_WORK) < 1:
        progress(0.5 + max(used, duels / SIMULATED_DUELS) / 2)
        stage = chain.start
        moment = 0
        lull = 0
        while stage[0] and stage[3]:
            steps += 1
            if lull == _LONG_LULL:
                spent, ways, weights = end_of_lull(stage, moment)
                exchanges += spent
                if (way := random.choices(ways, cum_weights=weights)[0]) is None:
                    exchanges -= 0 if spent else lull
                    break
                (stage, moment) = way
                lull = 0
                continue
            lead, following = chain.turn(moment)
            weights = cumulative(stage[0], stage[3], lead)
            margin, _ = chain.rolls(stage[0], stage[3], lead)[
                bisect(weights, random.random() * weights[-1], hi=len(weights) - 1)
            ]
            ends = chain.after(stage, margin)
            _, later, tokens = random.choices(ends, [each[0] for each in ends])[0] if ends[1:] else ends[0]
            lull = lull + 1 if later == stage else 0
            stage = later
            moment = following | tokens
            exchanges = exchanges + 1
        wins[2 if stage[0] and stage[3] else 0 if stage[0] else 1] += 1
        duels += 1
    first, second, stalemate = (each / duels for each in wins)
    return Duel(first, second, stalemate, exchanges / duels, margin=0.98 / sqrt(duels), duels=duels)


def duel(
    first: Fighter, second: Fighter, rules: Ruleset, progress: Progress = lambda _: None, most_work: int = EXACT_WORK
) -> Duel:
    """Each keeps to their approach while it has dice, and then to their best. The first has the first turn."""
    chain = _Chain(first, second, rules)
    if not chain.start[0] or not chain.start[3]:
        return Duel(float(bool(chain.start[0])), float(bool(chain.start[3])), float(not any(chain.start[::3])), 0)
    try:
        return _exact(chain, progress, most_work)
    except _TooMuchWork:
        return _simulated(chain, progress, Random(0))
