"""Two samples of each game, and a fight for them."""

from gritdesk.library.session import Request
from gritdesk_rules.actions.conditions import add_condition, condition_type
from gritdesk_rules.actions.party import add_member
from gritdesk_rules.games.interface import sample_id
from gritdesk_rules.games.registry import games
from gritdesk_rules.model.documents import Character, Party


def _two_samples(game):
    """Those of the highest level have the most on their sheets."""
    characters = sorted((each for each in game.samples() if isinstance(each, Character)), key=lambda each: -each.level)
    assert len(characters) >= 2, f"{game.id} needs two sample characters"
    return tuple(each.name for each in characters[:2])


CAST = {identity: _two_samples(game) for identity, game in games().items()}


def with_condition(who, scene, name="Dazed"):
    return add_condition(who, scene, condition_type(who)(name=name))


def fight(app, game):
    """A party of the game's samples, in an encounter."""
    referee = games()[game].referee

    def begin(scene):
        party = scene.put(Party(id=sample_id("Us"), name="Us"))
        for name in CAST[game]:
            party = scene.put(add_member(party, scene, sample_id(name)))
        party = referee.add_opponents(referee.start(party, scene), scene, scene.catalog(referee.opponent)[0], 2)
        scene.put(referee.next_turn(party, scene))

    app.session.run(Request("Begin", begin))
