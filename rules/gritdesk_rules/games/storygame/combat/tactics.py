"""How a forecast fights."""

from gritdesk_rules.actions.scene import Scene
from gritdesk_rules.combat.forecast.tactics import Tactics
from gritdesk_rules.games.storygame.combat.encounter import REFEREE
from gritdesk_rules.model.documents import Party
from gritdesk_rules.text.language import tr


class StorygameTactics(Tactics):
    statement = tr(
        "The party goes first. Everyone pairs off with an enemy and attacks once a round with their readied weapon."
        " Nobody re-rolls, casts or runs, and whoever is hit with no Plot Armor left fades."
    )

    def next_turn(self, party: Party, scene: Scene) -> Party:
        return REFEREE.next_turn(party, scene)

    def attack(self, party: Party, scene: Scene, target: str) -> Party:
        return REFEREE.attack(party, scene, target)


TACTICS = StorygameTactics()
