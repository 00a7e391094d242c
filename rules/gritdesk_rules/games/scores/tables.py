"""Every number of the game, with its source."""

from functools import partial
from typing import Any

from gritdesk_rules.combat.drop_in import HitScale
from gritdesk_rules.games.scores.notation import SCORES, tidy_array, tidy_formula, tidy_roll
from gritdesk_rules.games.scores.score_names import in_book_names
from gritdesk_rules.model.ruleset import RuleBook, Ruleset
from gritdesk_rules.text.language import shown, term, tr

BOOK = RuleBook("scores")

MAX_LEVEL = 20
RANGES = (term("close"), term("near"), term("far"), term("beyond"))

_option = partial(BOOK.add, tr("Options"))
DEADLIER = _option("deadlier", tr("Deadlier damage: weapons add a roll of COM"), False, "rulebook")
STOP_AT_0 = _option("stop_at_0", tr("Damage stops at 0 HEA"), False, "rulebook")
BURN_FADES = _option("burn_fades", tr("After its first round, Burn drops the hit's damage"), False, "rulebook")
EDGES_CANCEL = _option("edges_cancel", tr("Advantage and disadvantage cancel"), True, "assumed")
DR_ON_CONDITIONS = _option("dr_on_conditions", tr("DR reduces damage from conditions"), False, "assumed")
REST_RESTORES = _option("rest_restores", tr("Rest restores dice lost to sleeplessness"), True, "assumed")

_building = partial(BOOK.add, tr("Building"))
ARRAYS = tuple(
    _building(f"array_{number}", tr("Standard array {number}", number=number), text, "rulebook", tidy=tidy_array)
    for number, text in ((1, "d12, d10, d8, d6, d6"), (2, "d12, d10, d8, d8, d4"))
)
HEA_FORMULA = _building("hea_formula", tr("HEA at level 1"), "COM + MOV", "rulebook", tidy=tidy_formula)
GRT_FORMULA = _building(
    "grt_formula", tr("GRT at level 1, unless the class says"), "REA + WIL", "rulebook", tidy=tidy_formula
)
LEVEL_POOL = _building("level_pool", tr("Pool for each level"), 6, "rulebook", high=30)

_score = partial(BOOK.add, tr("Scores"))
NAMES = {key: _score(f"name_{key.lower()}", tr("Name of {score}", score=key), key, "rulebook") for key in SCORES}
IN_USE = {key: _score(f"use_{key.lower()}", tr("{score} is in use", score=key), True, "rulebook") for key in SCORES}

_check = partial(BOOK.add, tr("Checks"))
_NEEDS = {term("Easy"): 5, term("Standard"): 6, term("Difficult"): 7, term("Very difficult"): 9, term("Impossible"): 12}
DIFFICULTIES = {
    name: _check(
        name.lower().replace(" ", "_"), tr("{difficulty} needs", difficulty=shown(name)), need, "rulebook", low=1
    )
    for name, need in _NEEDS.items()
}
HELP = _check("help", tr("Help adds"), 1, "rulebook", high=9)
BOOST = _check("boost", tr("Each of the three steps of boost"), 3, "rulebook", low=1, high=9)

_power = partial(BOOK.add, tr("Basic powers"))
CALLED_SHOT = _power("called_shot", tr("GRT for a called shot"), 4, "rulebook", high=20)
CONVERT_HEA = _power("convert_hea", tr("HEA that Convert burns"), 3, "rulebook", low=1, high=20)
CONVERT_GRT = _power("convert_grt", tr("GRT that Convert gives"), 1, "rulebook", low=1, high=20)
AID = _power("aid", tr("HEA that aid restores"), 2, "rulebook", high=20)
RUN = _power("run", tr("Running adds to dodges"), 1, "rulebook", high=9)
PARRY = _power("parry", tr("Each dodge while parrying adds"), 1, "rulebook", high=9)
UNARMED = _power("unarmed", tr("Sides of the untrained unarmed die"), 2, "rulebook", low=2, high=30)

_harm = partial(BOOK.add, tr("Rest and harm"))
REST_FORMULA = _harm("rest_formula", tr("A rest gives back"), "dMOV + dWIL + level", "rulebook", tidy=tidy_roll)
SCAR = _harm("scar", tr("Maximum HEA lost on each revival"), 1, "rulebook", high=9)
COMA = _harm("coma", tr("Sleepless days before a coma"), 5, "rulebook", low=1, high=30)
REST_HOURS = _harm("rest_hours", tr("Hours that a rest takes"), 5, "rulebook", low=1, high=23)
TOXINS = {
    name: _harm(name.lower(), tr("Resisting {toxin} needs", toxin=shown(name)), need, "rulebook", low=1)
    for name, need in (("Boomslang", 7), ("Quickscatter", 5), ("Zanjpestle", 6))
}

HIT_SCALE = HitScale.declare(BOOK, tr("Damage"), heavy=5, brutal=10)


def respell(data: Any, rules: Ruleset) -> Any:
    return in_book_names(data, {key: rules[rule] for key, rule in NAMES.items()})


BOOK.respell = respell
