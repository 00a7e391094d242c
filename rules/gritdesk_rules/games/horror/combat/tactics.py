"""What a forecast plays. The host game decides attacks, so only the opponents' hits can be."""

from gritdesk_rules.actions.scene import Scene
from gritdesk_rules.combat.forecast.tactics import Tactics
from gritdesk_rules.games.horror.combat.encounter import REFEREE
from gritdesk_rules.model.documents import Party
from gritdesk_rules.text.language import tr


class HorrorTactics(Tactics):
    statement = tr(
        "The host game decides attacks, so this is the worst case: no opponent falls, and each hits once a round."
        " They spread out over the party. Grit is spent only to prevent a death."
    )
    timed = True

    def next_turn(self, party: Party, scene: Scene) -> Party:
        return REFEREE.next_turn(party, scene)

    def attack(self, party: Party, scene: Scene, target: str) -> Party:
        return REFEREE.hit(party, scene, target) if REFEREE.actor(party).hostile else party


TACTICS = HorrorTactics()
