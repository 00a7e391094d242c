"""The named checks, and all else that an effect can change in this game."""

import re
from typing import Annotated, NamedTuple

from pydantic import Field

from gritdesk_rules.content.effects import EVERY_CHECK, Targets
from gritdesk_rules.content.entries import Catalog, Content
from gritdesk_rules.content.references import OneOf
from gritdesk_rules.games.scores.notation import SCORES, Score
from gritdesk_rules.model.base import NAME_LIMIT, refusing
from gritdesk_rules.text.language import term, tr, trn

ATTACK = term("attack")
GRAPPLE = term("grapple")
DODGE = term("dodge")
INITIATE = term("initiate")
PARRY = term("parry")
RESIST_OTHER = term("resist other")
RESIST_WORLD = term("resist world")
RESISTS = (RESIST_OTHER, RESIST_WORLD)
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
    "WIL": (term("empathize"), term("perceive"), RESIST_OTHER, RESIST_WORLD),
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


class NamedCheck(Content):
    """A pack's own check, such as REA/hack."""

    kind = "scores.checks"
    noun = term("named check")

    score: Score = Field("REA", title=tr("Score"))


def _checks_of_packs(catalog: Catalog) -> list[str]:
    return [each.name for each in catalog(NamedCheck)]


def _rest_sentence(bonus: int) -> str:
    if bonus > 0:
        return trn("A rest gives you {count} point more.", "A rest gives you {count} points more.", bonus)
    return trn("A rest gives you {count} point less.", "A rest gives you {count} points less.", -bonus)


TARGETS = Targets(
    numbers=(*SCORES, HEA, GRT, DR, DAMAGE, REST, EVERY_CHECK, *CHECKS_OF.values()),
    checks=tuple(SCORE_OF),
    other_names=_OTHER_NAMES,
    take_dice=(EVERY_CHECK, *CHECKS_OF.values(), *SCORE_OF, DAMAGE, REST),
    are_dice=(*SCORES, *CHECKS_OF.values(), *SCORE_OF),
    from_packs=_checks_of_packs,
    wording={REST: _rest_sentence},
)


class WrittenCheck(NamedTuple):
    name: str  # of a score or a named check
    need: int  # 0 if it is not given


def read_check(text: str) -> WrittenCheck:
    """Reads "REA", "Weird power" and "a 7+ WIL/resist world check"."""
    text = " ".join(text[:NAME_LIMIT].split())
    need = re.search(r"\(?\b([1-9][0-9]?) ?\+\)?", text)
    if need:
        text = " ".join(text.replace(need[0], " ").split())
    name = re.sub(r"^an? | check$", "", text, flags=re.IGNORECASE)
    name = TARGETS.tidy(re.sub(" ?/ ?", "/", name))
    score, _, rest = name.partition("/")
    if rest and score.upper() in SCORES:
        name = TARGETS.tidy(rest)
    return WrittenCheck(name, int(need[1]) if need else 0)


def _tidy_check(value: object) -> str:
    name, need = read_check(str(value or ""))
    return f"{need}+ {name}" if need else name


def _every_check(catalog: Catalog) -> list[str]:
    return [*SCORES, *SCORE_OF, *_checks_of_packs(catalog)]


A_CHECK = OneOf("named check", _every_check, lambda text: [read_check(text).name])
CheckText = Annotated[str, refusing(_tidy_check), A_CHECK]
