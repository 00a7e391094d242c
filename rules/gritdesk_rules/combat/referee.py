"""One game's way of running a fight, from its start to its end."""

from functools import partial
from typing import Any

from gritdesk_rules.actions.conditions import after_fight
from gritdesk_rules.actions.party import close_round
from gritdesk_rules.actions.scene import Scene
from gritdesk_rules.combat.display import Display
from gritdesk_rules.combat.display import Gauge as Gauge
from gritdesk_rules.combat.roster import F
from gritdesk_rules.combat.seats import Encounter as Encounter
from gritdesk_rules.combat.seats import RealDice, S
from gritdesk_rules.combat.seats import Seat as Seat
from gritdesk_rules.combat.turn_order import TurnOrder
from gritdesk_rules.games.interface import Game
from gritdesk_rules.model.documents import Character, Party
from gritdesk_rules.model.errors import Refusal
from gritdesk_rules.text.language import tr


class Referee(TurnOrder[S, F], Display[S, F]):
    """Each game subclasses this. Its actions take a party first and return it, and put the members that they change."""

    # What each game decides

    def as_opponent(self, character: Character, scene: Scene) -> F:
        """A character of this game, as a villain."""
        raise Refusal(tr("{name} cannot be an opponent under these rules.", name=character.title))

    def encounter_ends(self, party: Party, scene: Scene) -> None:
        """After its last round: settle whatever would have run out in the rounds that never come."""
        return

    def clear(self, party: Party, scene: Scene) -> None:
        """Take from the members whatever lasts only for a fight."""
        return

    # Actions

    def start(self, party: Party, scene: Scene, title: str = "") -> Party:
        if running_encounter(party, scene):
            raise Refusal(tr("An encounter is running already."))
        scene.report(tr("An encounter begins"))
        if title:
            scene.say(title, private=True)
        party = scene.staged(party, partial(self.clear, party, scene))
        return self.reseat(party.but(round=1).with_addon(self.model()), scene)

    def end(self, party: Party, scene: Scene) -> Party:
        """Its last round ends first, with all that this brings."""
        scene.report(tr("The encounter ends"))
        return self.dismiss(scene.staged(party, partial(self._wind_up, party, scene)), scene)

    def _wind_up(self, party: Party, scene: Scene) -> None:
        close_round(party, scene)
        self.encounter_ends(scene.latest(party), scene)
        for member in scene.members(party):
            if (after := after_fight(member, scene)) is not member:
                scene.put(after)

    def dismiss(self, party: Party, scene: Scene) -> Party:
        """Takes the encounter away, with no further play."""
        party = scene.staged(party, partial(self.clear, party, scene))
        if RealDice.key in party.addons:  # the next encounter gives its seats the same ids
            chosen = party.addon(RealDice).chosen
            party = party.with_addon(RealDice(chosen={key: chosen[key] for key in chosen if not key.startswith("#")}))
        return party.but(addons={key: data for key, data in party.addons.items() if key != self.model.key})


def referee_of(game: Game[Any]) -> Referee[Any, Any]:
    referee = getattr(game, "referee", None)
    assert isinstance(referee, Referee)
    return referee


def running_encounter(party: Party, scene: Scene) -> str:
    """The id of its game, or nothing."""
    return next((game.id for game in scene.games.values() if referee_of(game).is_running(party)), "")


def running_referee(party: Party, scene: Scene) -> Referee[Any, Any] | None:
    game = running_encounter(party, scene)
    return referee_of(scene.games[game]) if game else None
