"""The plainest moves of a running encounter, by game."""

from gritdesk_rules.games.dicepool.combat import turns as dicepool_turns
from gritdesk_rules.games.scores.combat import arms as scores_arms
from gritdesk_rules.games.scores.combat import turns as scores_turns
from gritdesk_rules.games.scores.combat.encounter import REFEREE as SCORES
from gritdesk_rules.games.scores.combat.rules.attacks import Attack
from gritdesk_rules.games.storygame.combat.encounter import REFEREE as STORYGAME


def _dicepool_attack(party, scene, target):
    return dicepool_turns.make_move(party, scene, dicepool_turns.Move(target))


def _scores_attack(party, scene, target):
    weapon = scores_arms.best_weapon(SCORES.who(party, scene, SCORES.actor(party)), scene)
    return scores_turns.attack(party, scene, target, Attack(weapon))


def _storygame_attack(party, scene, target):
    return STORYGAME.attack(party, scene, target)


ATTACK = {"dicepool": _dicepool_attack, "scores": _scores_attack, "storygame": _storygame_attack}
NEXT_TURN = {"scores": scores_turns.next_turn}  # the other games use their referee's
