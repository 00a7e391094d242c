"""What an effect can change in this game."""

from collections.abc import Callable

from gritdesk_rules.content.effects import EVERY_CHECK, Targets
from gritdesk_rules.games.dicepool.attributes import STANDARD
from gritdesk_rules.games.dicepool.settings import all_essences
from gritdesk_rules.text.language import term, tr, trn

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
ON_ATTACKS = (ATTACK, ATTACK_DICE, EXCESS)
ON_DEFENCES = (DEFENCE, DEFENCE_DICE, BLOCK, DR)
ON_CHECKS = (EVERY_CHECK, CHECK_DICE)
ON_ROLLS = (*IN_EXCHANGES, *ON_CHECKS)


def _by_sign(gain: Callable[[int], str], loss: Callable[[int], str]) -> Callable[[int], str]:
    return lambda bonus: gain(bonus) if bonus > 0 else loss(-bonus)


_SENTENCES = {
    ATTACK: _by_sign(
        lambda count: trn(
            "Your attacks score {count} success more.", "Your attacks score {count} successes more.", count
        ),
        lambda count: trn(
            "Your attacks score {count} success fewer.", "Your attacks score {count} successes fewer.", count
        ),
    ),
    DEFENCE: _by_sign(
        lambda count: trn(
            "You score {count} success more when you defend.",
            "You score {count} successes more when you defend.",
            count,
        ),
        lambda count: trn(
            "You score {count} success fewer when you defend.",
            "You score {count} successes fewer when you defend.",
            count,
        ),
    ),
    EVERY_CHECK: _by_sign(
        lambda count: trn(
            "Your checks score {count} success more.", "Your checks score {count} successes more.", count
        ),
        lambda count: trn(
            "Your checks score {count} success fewer.", "Your checks score {count} successes fewer.", count
        ),
    ),
    ATTACK_DICE: _by_sign(
        lambda count: trn("You attack with {count} die more.", "You attack with {count} dice more.", count),
        lambda count: trn("You attack with {count} die fewer.", "You attack with {count} dice fewer.", count),
    ),
    DEFENCE_DICE: _by_sign(
        lambda count: trn("You defend with {count} die more.", "You defend with {count} dice more.", count),
        lambda count: trn("You defend with {count} die fewer.", "You defend with {count} dice fewer.", count),
    ),
    CHECK_DICE: _by_sign(
        lambda count: trn("You roll {count} die more on checks.", "You roll {count} dice more on checks.", count),
        lambda count: trn("You roll {count} die fewer on checks.", "You roll {count} dice fewer on checks.", count),
    ),
    ATTRITION_DELAY: _by_sign(
        lambda count: trn(
            "Being outnumbered starts to tire you {count} round later.",
            "Being outnumbered starts to tire you {count} rounds later.",
            count,
        ),
        lambda count: trn(
            "You hold out {count} round less against a crowd.",
            "You hold out {count} rounds less against a crowd.",
            count,
        ),
    ),
    EXCESS: _by_sign(
        lambda count: tr("Your hits have {count} more excess.", count=count),
        lambda count: tr("Your hits have {count} less excess.", count=count),
    ),
    BLOCK: _by_sign(
        lambda count: tr("Your block is {count} higher.", count=count),
        lambda count: tr("Your block is {count} lower.", count=count),
    ),
    DR: _by_sign(
        lambda count: tr("Your DR is {count} higher.", count=count),
        lambda count: tr("Your DR is {count} lower.", count=count),
    ),
    RECOVERY: _by_sign(
        lambda count: tr("A short rest removes {count} more exhaustion.", count=count),
        lambda count: tr("A short rest removes {count} less exhaustion.", count=count),
    ),
}
# An attribute also names the rolls that use it, for `only` and `except`.
TARGETS = Targets(
    numbers=(*ON_ROLLS, RECOVERY, ATTRITION_DELAY),
    checks=STANDARD,
    other_names={"defense": DEFENCE, "defense dice": DEFENCE_DICE, "attrition": ATTRITION_DELAY, "damage": EXCESS},
    has_advantage=False,
    wording=_SENTENCES,
    rolls=ON_ROLLS,
    from_packs=all_essences,
)
