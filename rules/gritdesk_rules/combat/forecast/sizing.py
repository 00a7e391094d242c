"""Finding how many opponents of one kind keep a fight to a chosen risk."""

from collections.abc import Generator
from dataclasses import dataclass, replace
from enum import Enum, auto

from gritdesk_rules.actions.scene import Games
from gritdesk_rules.combat.forecast.simulation import Matchup, running_tallies
from gritdesk_rules.combat.forecast.tally import Tally
from gritdesk_rules.combat.plans import MAX_OPPONENTS
from gritdesk_rules.combat.seats import MAX_SEATS

SIZING_FIGHTS = 200


class Risk(Enum):
    ANYONE_DOWN = auto()
    NO_WIN = auto()

    def of(self, tally: Tally) -> float:
        return tally.anyone_down if self is Risk.ANYONE_DOWN else 1 - tally.wins / tally.fights


@dataclass(frozen=True)
class Sizing:
    """The most of one kind of opponent that keeps to a risk. If even one is too many, the figures are for one."""

    count: int
    risk: float
    too_many: bool = False


def size(matchup: Matchup, games: Games, group: str, risk: Risk, most: float) -> Generator[int, None, Sizing]:
    """Yields the number that it is trying after every fight.

    More opponents never lower the risk, so the count is doubled and then bisected.
    """
    others = matchup.plan.size - matchup.plan.group(group).count
    room = min(MAX_OPPONENTS, MAX_SEATS - len(matchup.members)) - others
    safe = 0
    unsafe = room + 1
    risks = {}
    while unsafe - safe > 1:
        count = (safe + unsafe) // 2 if unsafe <= room else min(max(1, 2 * safe), room)
        trial = replace(matchup, plan=matchup.plan.with_group(group, count=count))
        for tally in running_tallies(trial, games, "sizing", range(SIZING_FIGHTS)):
            risks[count] = risk.of(tally)
            yield count
        if risks[count] <= most:
            safe = count
        else:
            unsafe = count
    return Sizing(safe, risks[safe]) if safe else Sizing(1, risks[1], too_many=True)
