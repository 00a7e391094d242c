"""Every number of the game, with its source."""

from gritdesk_rules.core.ruleset import RuleBook

BOOK = RuleBook("horror")
_add = BOOK.add

SLOTS = 3
MAX_LEVEL = 30
SEVERITIES = {1: "Light", 2: "Heavy", 3: "Brutal"}  # by the number of dice

POISON_ONLY_LIMITS = _add("Options", "poison_only_limits", "Poison only limits recovery", False, "rulebook")

_ROWS = {
    ("Barbarian",): 3,
    ("Fighter",): 2,
    ("Paladin", "Ranger", "Monk"): 1,
    ("Wizard", "Bard", "Civilian"): 0,
}
IGNORES = {
    name: rule
    for names, ignores in _ROWS.items()
    for rule in [
        _add(
            "Ignore ranges",
            f"ignore_{names[0].lower()}",
            f"{', '.join(names)}: ignores up to",
            ignores,
            "rulebook",
            high=5,
        )
    ]
    for name in names
}
IGNORES_OTHER = _add("Ignore ranges", "ignore_other", "Any other class: ignores up to", 1, "rulebook", high=5)

CONTRIBUTION = _add("Grit", "contribution", "Each member gives their level plus", 1, "rulebook", high=20)
MIN_POOL = _add("Grit", "min_pool", "Smallest maximum of a pool", 7, "rulebook", low=1)
ERASE = _add("Grit", "erase", "Cost to erase a check", 1, "rulebook", high=20)
RAISE = _add("Grit", "raise", "Cost to raise a state", 3, "rulebook", high=20)
PREVENT = _add("Grit", "prevent", "Cost to prevent death", 4, "rulebook", high=20)

HEALING = {
    name: _add("Healing", key, f"{name} restores", amount, "rulebook")
    for key, name, amount in (
        ("minor", "Minor healing", 7),
        ("major", "Major healing", 14),
        ("full", "Full healing", 21),
        ("area", "Area healing", 21),
        ("area_strong", "Strong area healing", 28),
        ("area_exceptional", "Exceptional area healing", 35),
    )
}

RED_PENALTY = _add("States and poison", "red_penalty", "Red takes from every roll", 1, "rulebook", high=9)
WEAK_MINUTES = _add(
    "States and poison", "weak_minutes", "Minutes that weak poison lasts", 60, "rulebook", low=1, high=600
)
