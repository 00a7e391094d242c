"""What an exchange is worth to the one who starts it, in exhaustion: how sensible tactics compare their options."""

from functools import lru_cache

from gritdesk_rules.games.dicepool.combat.fighter import Side
from gritdesk_rules.games.dicepool.combat.hits import Hit, HitModifiers, hit_modifiers, hit_on, land
from gritdesk_rules.games.dicepool.combat.numbers import CombatNumbers
from gritdesk_rules.games.dicepool.combat.rolling import margin_chances, sum_of

_TOKEN = 0.4  # one more success is about that much more exhaustion
_Blow = tuple[int, int, HitModifiers, int]  # the weapon, the armor, the modifiers, and the most harm that counts


def exchange_worth(own: Side, other: Side, numbers: CombatNumbers, more_successes: int = 0) -> float:
    """The exhaustion that they can expect to deal, less what they can expect to take."""
    shift = sum_of(own.bonuses) - sum_of(other.bonuses) + more_successes
    return _worth(numbers, own.dice, other.dice, shift, _blow(own, other), _blow(other, own))


def rush_worth(own: Side, other: Side, numbers: CombatNumbers) -> float:
    dealt = _harm(hit_on(other, own, numbers.rush, numbers), other.fighter.endurance)
    taken = _harm(hit_on(own, other, numbers.rush, numbers), own.fighter.endurance)
    return dealt - taken if taken < own.fighter.endurance else -taken


def _blow(winner: Side, loser: Side) -> _Blow:
    return winner.weapon, loser.fighter.armor, hit_modifiers(winner, loser), loser.fighter.endurance


def _harm(hit: Hit, most: int) -> float:
    return _TOKEN if hit.token else min(hit.exhaustion, most)


@lru_cache(maxsize=8192)
def _worth(numbers: CombatNumbers, dice: int, their_dice: int, shift: int, own: _Blow, theirs: _Blow) -> float:
    worth = 0.0
    for margin, chance in margin_chances(dice, their_dice, numbers.success_from):
        if lead := margin + shift:
            harm = _harm_at(numbers, abs(lead), own if lead > 0 else theirs)
            worth += chance * harm if lead > 0 else -chance * harm
    return worth


@lru_cache(maxsize=2048)
def _harm_at(numbers: CombatNumbers, margin: int, blow: _Blow) -> float:
    weapon, armor, modifiers, most = blow
    return _harm(land(margin, weapon, armor, numbers, modifiers), most)
