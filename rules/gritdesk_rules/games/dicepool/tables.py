"""Every number of the game, with its source."""

from gritdesk_rules.combat.drop_in import HitScale
from gritdesk_rules.model.ruleset import RuleBook, Source
from gritdesk_rules.text.language import term, tr

BOOK = RuleBook("dicepool")
_add = BOOK.add
_OPTIONS = tr("Options")
_BUILDING = tr("Building")
_GEAR = tr("Gear")
_MANEUVERS = tr("Maneuvers")
_RECOVERY = tr("Recovery")
_ACTIONS = tr("Actions")
_FUMBLES = tr("Fumble table")

MAX_LEVEL = 10
MAX_RANK = 3
CHAIN = (20, 12, 10, 8, 6, 4, 0)

MODE = _add(_OPTIONS, "mode", tr("Mode"), "heroic", "rulebook", choices=(term("heroic"), term("hardcore")))
MIN_POOL_3 = _add(_OPTIONS, "min_pool_3", tr("No max pool is below 3 dice"), False, "rulebook")
WEAR_FROM_3 = _add(_OPTIONS, "wear_from_3", tr("Armor rolls for wear only at excess 3 or more"), False, "rulebook")
ROLL_FUMBLES = _add(_OPTIONS, "roll_fumbles", tr("A fumble rolls on the fumble table"), True, "rulebook")

BASE = _add(_BUILDING, "base", tr("Starting value of an attribute"), 2, "rulebook", low=1, high=10)
CAP = _add(_BUILDING, "cap", tr("Highest attribute"), 10, "rulebook", low=2, high=30)
START_POINTS = _add(_BUILDING, "start_points", tr("Points at level 0"), 3, "rulebook", high=30)
LEVEL_POINTS = _add(_BUILDING, "level_points", tr("Points for each level"), 2, "rulebook", high=10)
MAX_POOL = _add(_BUILDING, "max_pool", tr("Largest pool of a character"), 7, "rulebook", low=1, high=20)
RANK_NEEDS = {
    1: _add(_BUILDING, "rank_1_pool", tr("Pool needed for rank 1"), 4, "rulebook", low=1, high=20),
    2: _add(_BUILDING, "rank_2_pool", tr("Pool needed for rank 2"), 5, "rulebook", low=1, high=20),
    3: _add(_BUILDING, "rank_3_pool", tr("Pool needed for rank 3"), 6, "assumed", low=1, high=20),
}

_BY_DIE: dict[int, tuple[int, int, Source]] = {
    4: (1, 1, "assumed"),
    6: (1, 1, "rulebook"),
    8: (3, 2, "rulebook"),
    10: (3, 2, "rulebook"),
    12: (5, 3, "assumed"),
    20: (5, 3, "assumed"),
}
BLOCK = {
    die: _add(_GEAR, f"block_d{die}", tr("d{die} armor blocks excess up to", die=die), block, source, high=20)
    for die, (block, _, source) in _BY_DIE.items()
}
RATING = {
    die: _add(_GEAR, f"rating_d{die}", tr("d{die} armor DR and weapon bonus", die=die), rating, source, high=20)
    for die, (_, rating, source) in _BY_DIE.items()
}
WEARS_ON = _add(_GEAR, "wears_on", tr("Gear wears on a roll up to"), 3, "rulebook", high=20)

DISARM = _add(_MANEUVERS, "disarm", tr("Cost to disarm"), 2, "rulebook", low=1, high=20)
PUSH_BACK = _add(_MANEUVERS, "push_back", tr("Cost to push back"), 1, "rulebook", low=1, high=20)
TIE_TOKEN = _add(_MANEUVERS, "tie_token", tr("Rank 3 takes a token from a tie"), True, "assumed")

PAUSE = _add(_RECOVERY, "pause", tr("A brief pause removes"), 1, "rulebook", high=20)
SHORT_REST = _add(
    _RECOVERY, "short_rest", tr("A short rest removes this % of the best max pool"), 50, "assumed", high=400
)
NIGHT_REST = _add(_RECOVERY, "night_rest", tr("A night's rest removes this % of exhaustion"), 100, "assumed", high=100)

ACTIONS = _add(_ACTIONS, "actions", tr("Actions in a turn"), 2, "rulebook", low=1, high=9)
FEINT = _add(_ACTIONS, "feint", tr("Dice that a won Feint takes from the next roll"), 1, "assumed", high=9)
AIM = _add(_ACTIONS, "aim", tr("Successes that Aim adds to the next attack"), 1, "assumed", high=9)
BRACE = _add(_ACTIONS, "brace", tr("Successes that Brace adds to the next defence"), 1, "assumed", high=9)
CHARGE_COST = _add(_ACTIONS, "charge_cost", tr("Exhaustion that Charge costs"), 1, "assumed", high=9)
CHARGE = _add(_ACTIONS, "charge", tr("Excess that Charge adds to a hit"), 1, "rulebook", high=9)
RUSH = _add(_ACTIONS, "rush", tr("Margin of both hits of a Desperate Rush"), 1, "rulebook", low=1, high=9)
OUTNUMBERED = _add(_ACTIONS, "outnumbered", tr("Dice lost for each attacker after the first"), 1, "assumed", high=9)
ATTACKER_CAP = _add(_ACTIONS, "attacker_cap", tr("Attackers who can engage one target"), 4, "rulebook", low=1)
ATTRITION = _add(_ACTIONS, "attrition", tr("Exhaustion for each further round outnumbered"), 1, "rulebook", high=9)

FUMBLES = {
    face: _add(_FUMBLES, f"fumble_{face}", tr("Fumble result {face}", face=face), text, "assumed")
    for face, text in enumerate(
        (
            term("Footing gives way, and the fall leaves them on the ground."),
            term("Something slips from their hand and lands just out of reach."),
            term("A strap or buckle fails at the worst moment."),
            term("They blunder into an ally or the scenery."),
            term("Dust, sweat or glare blinds them for a heartbeat."),
            term("They give away their plan, or their position."),
        ),
        start=1,
    )
}

HIT_SCALE = HitScale.declare(BOOK, tr("Exhaustion"), heavy=2, brutal=3)
