"""How a forecast fights: as the exact duel does, with more than two at the table."""

from itertools import chain, zip_longest

from gritdesk_rules.actions.scene import Scene
from gritdesk_rules.combat.forecast.tactics import Tactics
from gritdesk_rules.games.dicepool import stats
from gritdesk_rules.games.dicepool.character import DicepoolCharacter
from gritdesk_rules.games.dicepool.combat import turns
from gritdesk_rules.games.dicepool.combat.encounter import REFEREE
from gritdesk_rules.model.documents import Party
from gritdesk_rules.text.language import tr


class DicepoolTactics(Tactics):
    statement = tr(
        "The sides take turns, the party first. Everyone pairs off with an enemy and makes plain attacks with their"
        " largest pool. Nobody feints, buys a maneuver, cancels a 1 or runs."
    )

    def opening(self, party: Party, scene: Scene) -> Party:
        scene.for_members(party, DicepoolCharacter, _with_largest_pool)
        seats = REFEREE.of(party).seats
        sides = ([each for each in seats if each.hostile == hostile] for hostile in (False, True))
        return REFEREE.change(party, scene, seats=tuple(filter(None, chain.from_iterable(zip_longest(*sides)))))

    def next_turn(self, party: Party, scene: Scene) -> Party:
        return REFEREE.next_turn(party, scene)

    def attack(self, party: Party, scene: Scene, target: str) -> Party:
        return turns.make_move(party, scene, turns.Move(target))

    def has_actions_left(self, party: Party, scene: Scene) -> bool:
        return turns.actions_left(party, scene) > 0


def _with_largest_pool(hero: DicepoolCharacter, scene: Scene) -> DicepoolCharacter:
    return hero.but(approach=stats.approaches(hero, scene.rules(hero))[0].pair)


TACTICS = DicepoolTactics()
