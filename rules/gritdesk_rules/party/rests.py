"""Resting together."""

from collections.abc import Iterable

from gritdesk_rules.actions.perform import on, why_not
from gritdesk_rules.actions.scene import Scene
from gritdesk_rules.model.documents import Character, Party
from gritdesk_rules.model.errors import Refusal
from gritdesk_rules.text.language import tr


def rests_offered(party: Party, scene: Scene) -> dict[str, list[str]]:
    """The names of the rests of each game that the members play, if it has any."""
    games = (scene.game(each) for each in scene.members(party))
    return {game.id: names for game in games if (names := list(game.party_rests()))}


def rest_members(members: Iterable[Character], scene: Scene, game: str, name: str) -> bool:
    """Says whether anyone rested."""
    action = scene.games[game].party_rests()[name]
    rests = (on(each.id, action) for each in members if each.game == game)
    possible = [rest for rest in rests if not why_not(rest, scene.fork())]
    for rest in possible:
        rest(scene)
    return bool(possible)


def rest_together(party: Party, scene: Scene, game: str, name: str) -> Party:
    def rest() -> None:
        if not rest_members(scene.members(party), scene, game, name):
            raise Refusal(tr("That would change nobody in the party."))

    return scene.staged(party, rest)
