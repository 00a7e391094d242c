"""The named checks, and all else that an effect can change in this game."""

from gritdesk_rules.content.effects import EVERY_CHECK, Targets
from gritdesk_rules.games.scores.notation import SCORES
from gritdesk_rules.text.language import term

ATTACK = term("attack")
GRAPPLE = term("grapple")
DODGE = term("dodge")
INITIATE = term("initiate")
PARRY = term("parry")
RESIST_WORLD = term("resist world")
CHECKS = {
    "COM": (ATTACK, GRAPPLE),
    "MOV": (term("climb"), DODGE, term("drive/pilot/ride"), term("flee/run"), INITIATE, PARRY, term("sneak")),
    "REA": (
        term("give aid/heal"),
        term("investigate"),
        term("know"),
        term("make/repair"),
        term("use tech"),
        term("Weird power"),
    ),
    "WIL": (term("empathize"), term("perceive"), term("resist other"), RESIST_WORLD),
    "CHA": (term("control"), term("intimidate"), term("negotiate"), term("seduce")),
}
SCORE_OF = {check: key for key, checks in CHECKS.items() for check in checks}

HEA = term("HEA")
GRT = term("GRT")
DR = term("DR")
DAMAGE = term("damage")
REST = term("rest")
CHECKS_OF = {key: f"{key} checks" for key in SCORES}  # the rolls, without the maximum that HEA and GRT count

_OTHER_NAMES = {
    **{name: key for key, long_name in SCORES.items() for name in (long_name, f"max{key}")},
    **{f"{key} {word}": name for key, name in CHECKS_OF.items() for word in ("check", "rolls")},
    **{part: check for check in SCORE_OF for part in check.split("/")},
    **{f"{key}/{part}": check for check, key in SCORE_OF.items() for part in (check, *check.split("/"))},
    **{f"{word}{name}": name for name in (HEA, GRT) for word in ("max", "max ", "max_", "maximum ")},
    **dict.fromkeys(("all", "all checks", "every check"), EVERY_CHECK),
    **dict.fromkeys(("weird", "use the Weird", "use a Weird power", "use Weird power"), "Weird power"),
    "health": HEA,
    "grit": GRT,
    "initiative": INITIATE,
    "attacks": ATTACK,
    "use technology": "use tech",
}
TARGETS = Targets(
    (*SCORES, HEA, GRT, DR, DAMAGE, REST, EVERY_CHECK, *CHECKS_OF.values()), tuple(SCORE_OF), _OTHER_NAMES
)
