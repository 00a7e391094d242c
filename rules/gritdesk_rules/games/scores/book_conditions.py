"""The conditions of the rulebook, and those that its kinds of attack leave."""

from gritdesk_rules.content.effects import EVERY_CHECK, Effect
from gritdesk_rules.content.entries import RULEBOOK
from gritdesk_rules.games.scores.content import Condition
from gritdesk_rules.text.language import term


def _book(name: str, description: str, treatment: str, **fields: object) -> Condition:
    return Condition.model_validate(
        {"name": name, "description": description, "treatment": treatment, "pack": RULEBOOK, **fields}
    )


BLEED = _book(
    term("Bleed"),
    term("X damage now and every round."),
    term("A round spent on the wound"),
    damage="steady",
    first_aid=True,
)
BURN = _book(
    term("Burn"),
    term("Grows by X every round."),
    term("A standard action to put it out"),
    damage="growing",
    first_aid=True,
)
FATIGUE = _book(
    term("Fatigue"),
    term("Disadvantage for X hours."),
    term("Time"),
    lasts="hours",
    effects=[Effect(to=EVERY_CHECK, edge="disadvantage")],
)
STUN = _book(
    term("Stun"), term("On a d6 of X or less, helpless for X rounds."), term("Time"), lasts="rounds", helpless=True
)
BOOMSLANG = _book(term("Boomslang"), term("Resist to take X damage in place of Xd6."), term("Healing"))
QUICKSCATTER = _book(term("Quickscatter"), term("Resist, or lose d12 maximum GRT."), term("A specialist"))
ZANJPESTLE = _book(
    term("Zanjpestle"),
    term("For X rounds: resist, or be stunned and lose a MOV die."),
    term("An antidote"),
    lasts="rounds",
)
GRAPPLED = _book(term("Grappled"), term("Cannot run or seek cover."), term("Breaking free"))
RESTRAINED = _book(term("Restrained"), term("Cannot act or dodge."), term("Being freed"), helpless=True)
KNOCKED_OUT = _book(
    term("Knocked out"), term("Cannot act or dodge."), term("Being woken"), helpless=True, first_aid=True
)
BOOK_CONDITIONS = (BLEED, BURN, FATIGUE, STUN, BOOMSLANG, QUICKSCATTER, ZANJPESTLE, GRAPPLED, RESTRAINED, KNOCKED_OUT)
