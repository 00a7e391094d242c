"""Prints the level that each starter opponent of a game earns in each role: `python -m scripts.rate_bestiary GAME`.

An opponent's level is the lowest at which ready-made parties of four win 85% of their fights against its role's
number of it, with sensible tactics on both sides. In a game with a reserve, a fight must also cost less than
half of that.
"""

import argparse
from bisect import bisect_left
from functools import cache
from random import Random
from typing import Any

from gritdesk.files.pack_file import bundled_packs
from gritdesk_rules.actions.scene import MemoryWorld, Scene
from gritdesk_rules.build.archetypes import generate
from gritdesk_rules.combat import plans
from gritdesk_rules.combat.context import Style
from gritdesk_rules.combat.forecast.simulation import Matchup, matchup_of, play_fights
from gritdesk_rules.combat.forecast.tally import Result, Tally
from gritdesk_rules.combat.forecast.wording import COSTLY_DRAIN
from gritdesk_rules.combat.roles import FAIR_COUNT, FAIR_WINS, PARTY_SIZE, ROLES
from gritdesk_rules.games.interface import sample_id
from gritdesk_rules.games.registry import games
from gritdesk_rules.model.documents import Party

PARTIES = 8
FIGHTS = 12  # for each party


def starter_scene() -> Scene:
    return Scene(MemoryWorld(bundled_packs().values()), games())


@cache
def _party(game: str, level: int, number: int) -> tuple[Party, Scene]:
    """The same people at every level, so that levels differ by their numbers and not by luck."""
    scene = starter_scene()
    seeds = [f"{game} {number} {place}" for place in range(PARTY_SIZE)]
    blanks = {seed: games()[game].create(sample_id(seed), "", level) for seed in seeds}
    members = [scene.put(generate(blank, scene, Random(seed))).id for seed, blank in blanks.items()]
    return scene.put(plans.add_plan(Party(id=sample_id(game), members=tuple(members)), scene, game)), scene


def _matchup(game: str, opponent: Any, role: str, level: int, number: int) -> Matchup:
    party, scene = _party(game, level, number)
    labelled = opponent.but(level=level, role=role)  # since some spells go by these
    plan = plans.plans_of(plans.add_group(party, scene, "1", labelled, FAIR_COUNT[role]))[0]
    return matchup_of(party, scene, plan, rested=True, style=Style.SENSIBLE)


def tally_against(game: str, opponent: Any, role: str, level: int) -> Tally:
    matchups = {str(number): _matchup(game, opponent, role, level, number) for number in range(PARTIES)}
    return sum((play_fights(each, games(), seed, range(FIGHTS)) for seed, each in matchups.items()), Tally())


def is_fair(game: str, opponent: Any, role: str, level: int, slack: float = 0) -> bool:
    """`slack` allows for the luck of so few fights."""
    tally = tally_against(game, opponent, role, level)
    reserve = sum(_matchup(game, opponent, role, level, each).reserve for each in range(PARTIES)) / PARTIES
    drain = sum(tally.costs.values()) / reserve if reserve else 0
    return tally.outcomes[Result.WIN] >= FAIR_WINS - slack and drain < COSTLY_DRAIN + slack


def wins_against(game: str, opponent: Any, role: str, level: int) -> float:
    return tally_against(game, opponent, role, level).outcomes[Result.WIN]


def earned_level(game: str, opponent: Any, role: str) -> int | None:
    """None, if no party is strong enough."""
    levels = range(1, games()[game].levels[-1] + 1)
    place = bisect_left(levels, True, key=lambda level: is_fair(game, opponent, role, level))
    return levels[place] if place < len(levels) else None


def _rating(game: str, opponent: Any, role: str) -> str:
    if (level := earned_level(game, opponent, role)) is None:
        return f"{role} –"
    tally = tally_against(game, opponent, role, level)
    return f"{role} {level} (wins {tally.outcomes[Result.WIN]:.0%}, someone down {tally.anyone_down:.0%})"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game", choices=list(games()))
    parser.add_argument("names", nargs="*", help="only these opponents")
    parser.add_argument("--own-role", action="store_true", help="only the role that each has now")
    options = parser.parse_args()
    for opponent in starter_scene().catalog(games()[options.game].referee.opponent):
        if opponent.name in options.names or not options.names:
            role = opponent.role
            ratings = (_rating(options.game, opponent, each) for each in ([role] if options.own_role else ROLES))
            print(f"{opponent.name} [{role} {opponent.level}]: {'; '.join(ratings)}", flush=True)


if __name__ == "__main__":
    main()
