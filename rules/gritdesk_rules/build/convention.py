"""A convention kit: a party of ready-made characters who all differ."""

from collections.abc import Iterable, Sequence
from itertools import cycle
from random import Random
from typing import Any

from gritdesk_rules.actions.scene import Scene
from gritdesk_rules.build import archetypes
from gritdesk_rules.games.interface import Game
from gritdesk_rules.model.documents import Character, Party

MAX_PREGENS = 20
_TRIES = 30


def fill_with_pregens(
    party: Party, scene: Scene, game: Game[Any], level: int, identities: Sequence[str], random: Random
) -> Party:
    """No archetype comes twice before all have come once."""
    offered = game.offered(archetypes.Archetype, scene)
    made: list[Character] = []
    for identity, archetype in zip(identities, cycle(random.sample(offered, len(offered)) or [None]), strict=False):
        blank = game.create(identity, "", level)
        tries = (archetypes.generate(blank, scene, random, archetype) for _ in range(_TRIES))
        made.append(scene.put(_least_alike(tries, made, scene)))
    return party.but(members=(*party.members, *identities))


def _least_alike(tries: Iterable[Character], others: Sequence[Character], scene: Scene) -> Character:
    """The first who shares neither a first name, a background nor all their numbers with another; or the nearest."""
    taken = {trait for each in others for trait in _traits(each, scene)}
    seen = []
    for each in tries:
        clashes = [trait in taken for trait in _traits(each, scene)]
        if not any(clashes):
            return each
        seen.append((clashes, each))
    return min(seen, key=lambda pair: pair[0])[1]


def _traits(character: Character, scene: Scene) -> tuple[object, ...]:
    """Those that matter most come first."""
    numbers = tuple(each.value for each in scene.game(character).build_numbers(character, scene))
    return character.name.partition(" ")[0], numbers, character.background or character.id
