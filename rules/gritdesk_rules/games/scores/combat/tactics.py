"""How a forecast fights."""

from gritdesk_rules.actions.scene import Scene
from gritdesk_rules.combat.forecast.tactics import Tactics
from gritdesk_rules.games.scores import stats
from gritdesk_rules.games.scores.combat import attacks, rolling, turns
from gritdesk_rules.games.scores.combat.encounter import REFEREE
from gritdesk_rules.model.base import by_identity
from gritdesk_rules.model.documents import Party
from gritdesk_rules.text.language import tr


class ScoresTactics(Tactics):
    statement = tr(
        "All start at close range and roll initiative. Everyone pairs off with an enemy and strikes with their best"
        " weapon, with the smallest boost while that leaves half their GRT. Nobody boosts a dodge, uses a power,"
        " gives aid or runs."
    )

    def opening(self, party: Party, scene: Scene) -> Party:
        under_way = bool(REFEREE.of(party).active)
        return turns.roll_initiative(party, scene) if under_way and turns.lacking_initiative(party, scene) else party

    def next_turn(self, party: Party, scene: Scene) -> Party:
        return turns.next_turn(party, scene)

    def attack(self, party: Party, scene: Scene, target: str) -> Party:
        who = REFEREE.who(party, scene, REFEREE.actor(party))
        assert who, "a forecast has no paper seats"
        rules = scene.rules(who)
        weapon = by_identity("best weapon", who.weapons, lambda: attacks.best_weapon(who, scene))
        boost = rolling.boost_steps(rules)[1]
        can_spare = 2 * (stats.grt(who, rules) - boost) >= stats.max_grt(who, rules).value
        situation = rolling.Situation(boosts=(boost, 0)) if can_spare else rolling.PLAIN
        return turns.attack(party, scene, target, attacks.Attack(weapon, situation=situation, dodge=rolling.PLAIN))


TACTICS = ScoresTactics()
