"""What an effect can change in this game."""

from gritdesk_rules.content.effects import EVERY_CHECK, Targets
from gritdesk_rules.games.dicepool.attributes import STANDARD
from gritdesk_rules.text.language import term

# Successes, like `EVERY_CHECK`.
ATTACK = term("attack")
DEFENCE = term("defence")

ATTACK_DICE = term("attack dice")
DEFENCE_DICE = term("defence dice")
CHECK_DICE = term("check dice")
EXCESS = term("excess")
BLOCK = term("block")
DR = term("DR")
RECOVERY = term("recovery")  # of a short rest
ATTRITION_DELAY = term("attrition delay")  # in rounds

IN_EXCHANGES = (ATTACK, DEFENCE, ATTACK_DICE, DEFENCE_DICE, EXCESS, BLOCK, DR)
ON_ROLLS = (*IN_EXCHANGES, EVERY_CHECK, CHECK_DICE)
# An attribute also names the rolls that use it, for `only` and `except`.
TARGETS = Targets(
    numbers=(*ON_ROLLS, RECOVERY, ATTRITION_DELAY),
    checks=STANDARD,
    other_names={"defense": DEFENCE, "defense dice": DEFENCE_DICE, "attrition": ATTRITION_DELAY, "damage": EXCESS},
    has_advantage=False,
)
