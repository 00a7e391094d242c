"""What every game's starter bestiary has to meet."""

from collections import Counter

from gritdesk_rules.games.registry import games
from scripts.rate_bestiary import is_fair, starter_scene

LUCK = 0.07  # two standard errors of the rating's fights


def starter_opponents(game):
    return starter_scene().catalog(games()[game].referee.opponent)


def levels_without_a_choice(game):
    counts = Counter(each.level for each in starter_opponents(game))
    return [level for level in range(1, 11) if counts[level] < 2]


def mislabelled(game):
    """Those that are too strong for their level, or clearly fair a level sooner. The top level takes all above it."""

    def holds(opponent):
        is_top = opponent.level >= games()[game].levels[-1]
        if not is_top and not is_fair(game, opponent, opponent.role, opponent.level, LUCK):
            return False
        below = min(opponent.level - 1, games()[game].levels[-1])
        return below < 1 or not is_fair(game, opponent, opponent.role, below, -LUCK)

    return [each.name for each in starter_opponents(game) if not holds(each)]
