"""Every number of the game, with its source."""

from gritdesk_rules.combat.drop_in import HitScale
from gritdesk_rules.model.ruleset import RuleBook
from gritdesk_rules.text.language import term, tr

BOOK = RuleBook("storygame")
_add = BOOK.add

MAX_LEVEL = 20
DEXTERITY = term("Dexterity")
ABILITIES = (term("Strength"), DEXTERITY, term("Constitution"), term("Intelligence"), term("Wisdom"), term("Charisma"))
RESIST = term("Resist")
PLOT_ARMOR = term("Plot Armor")
SAVES = {
    RESIST: tr("poison, disease, force and death"),
    term("React"): tr("traps, wands and breath"),
    term("Ward"): tr("spells and influence"),
}
PLOT_DICE = (4, 6, 8, 10, 12, 20)
DEALINGS = (
    term("Sway someone"),
    term("Hire followers"),
    term("Confirm a rumor"),
    term("Take a job"),
    term("Finish a job"),
    term("Give a job"),
)

_DEFENSE = tr("Defense")
UNARMORED = term("Unarmored")
ARMOR = {
    name: _add(_DEFENSE, f"armor_{key}", label, bonus, "rulebook", high=20)
    for key, name, label, bonus in (
        ("unarmored", UNARMORED, tr("DEF without armor"), 0),
        ("leather", term("Leather armor"), tr("DEF of leather armor"), 2),
        ("scale", term("Scale mail"), tr("DEF of scale mail"), 3),
        ("chain", term("Chain mail"), tr("DEF of chain mail"), 4),
        ("banded", term("Banded mail"), tr("DEF of banded mail"), 5),
        ("plate", term("Plate mail"), tr("DEF of plate mail"), 6),
        ("suit", term("Suit of armor"), tr("DEF of a suit of armor"), 9),
    )
}
SHIELD = _add(_DEFENSE, "shield", tr("DEF of a shield"), 1, "rulebook", high=20)
SHIELD_NAME = term("Shield")
PROTECTION = {**ARMOR, SHIELD_NAME: SHIELD}
# The book gives no prices.
ARMOR_PRICES = dict(zip(list(PROTECTION)[1:], (10, 30, 60, 120, 300, 1500, 10), strict=True))
NIMBLE_AT = _add(_DEFENSE, "nimble_at", tr("Dexterity that adds to DEF"), 15, "rulebook", low=1, high=30)
NIMBLE = _add(_DEFENSE, "nimble", tr("DEF that it adds"), 1, "rulebook", high=9)
GUARD = _add(_DEFENSE, "guard", tr("Patient Guard adds to attacks"), 1, "rulebook", high=9)

_BUILDING = tr("Building")
LOWEST = _add(_BUILDING, "lowest", tr("Lowest ability"), 3, "assumed", low=1, high=30)
HIGHEST = _add(_BUILDING, "highest", tr("Highest ability"), 18, "assumed", low=1, high=30)
FIRST_TALENTS = _add(_BUILDING, "first_talents", tr("Talents and spells at level 1"), 2, "assumed", high=20)
TALENT_EVERY = _add(_BUILDING, "talent_every", tr("Levels for each further one"), 3, "assumed", low=1, high=20)

_GRIT = tr("Grit and Plot Armor")
NIGHT_GRIT = _add(_GRIT, "night_grit", tr("Grit at the start of a game night"), 1, "rulebook", high=9)
FAILURE_GRIT = _add(_GRIT, "failure_grit", tr("Grit for a critical failure"), 1, "rulebook", high=9)
FADE = _add(_GRIT, "fade", tr("Fade lowers every save by"), 1, "rulebook", high=9)
SAVED_SHARE = _add(_GRIT, "saved_share", tr("Percent of damage left by a save that reduces it"), 50, "assumed")

HIT_SCALE = HitScale.declare(BOOK, tr("Damage"), heavy=5, brutal=10)
