"""Every number of the game, with its source."""

from gritdesk_rules.model.ruleset import Rule, RuleBook
from gritdesk_rules.text.language import term, tr

BOOK = RuleBook("horror")
_add = BOOK.add

SLOTS = 3
MAX_LEVEL = 30
MOST_IGNORED = 5
SEVERITIES = {1: term("Light"), 2: term("Heavy"), 3: term("Brutal")}  # by the number of dice

POISON_ONLY_LIMITS = _add(tr("Options"), "poison_only_limits", tr("Poison only limits recovery"), False, "rulebook")


def _ignoring(key: str, label: str, top: int) -> Rule[int]:
    return _add(tr("Ignore ranges"), f"ignore_{key}", label, top, "rulebook", high=MOST_IGNORED)


_BARBARIAN = _ignoring("barbarian", tr("Barbarian: ignores up to"), 3)
_FIGHTER = _ignoring("fighter", tr("Fighter: ignores up to"), 2)
_PALADIN = _ignoring("paladin", tr("Paladin, Ranger, Monk: ignores up to"), 1)
_WIZARD = _ignoring("wizard", tr("Wizard, Bard, Civilian: ignores up to"), 0)
IGNORES = {
    term("Barbarian"): _BARBARIAN,
    term("Fighter"): _FIGHTER,
    term("Paladin"): _PALADIN,
    term("Ranger"): _PALADIN,
    term("Monk"): _PALADIN,
    term("Wizard"): _WIZARD,
    term("Bard"): _WIZARD,
    term("Civilian"): _WIZARD,
}
IGNORES_OTHER = _ignoring("other", tr("Any other class: ignores up to"), 1)

_GRIT = tr("Grit")
CONTRIBUTION = _add(_GRIT, "contribution", tr("Each member gives their level plus"), 1, "rulebook", high=20)
MIN_POOL = _add(_GRIT, "min_pool", tr("Smallest maximum of a pool"), 7, "rulebook", low=1)
ERASE = _add(_GRIT, "erase", tr("Cost to erase a check"), 1, "rulebook", high=20)
RAISE = _add(_GRIT, "raise", tr("Cost to raise a state"), 3, "rulebook", high=20)
PREVENT = _add(_GRIT, "prevent", tr("Cost to prevent death"), 4, "rulebook", high=20)

HEALING = {
    name: _add(tr("Healing"), key, label, amount, "rulebook")
    for key, name, label, amount in (
        ("minor", term("Minor healing"), tr("Minor healing restores"), 7),
        ("major", term("Major healing"), tr("Major healing restores"), 14),
        ("full", term("Full healing"), tr("Full healing restores"), 21),
        ("area", term("Area healing"), tr("Area healing restores"), 21),
        ("area_strong", term("Strong area healing"), tr("Strong area healing restores"), 28),
        ("area_exceptional", term("Exceptional area healing"), tr("Exceptional area healing restores"), 35),
    )
}

_STATES = tr("States and poison")
RED_PENALTY = _add(_STATES, "red_penalty", tr("Red takes from every roll"), 1, "rulebook", high=9)
WEAK_MINUTES = _add(_STATES, "weak_minutes", tr("Minutes that weak poison lasts"), 60, "rulebook", low=1, high=600)

HIT_PERCENT = _add(tr("Forecasts"), "hit_percent", tr("Percent of attacks that hit"), 60, "assumed", low=5, high=100)
