"""Whom an advantage token is held against.

In an encounter that is the id of a seat, since two seats can share a name. On a sheet it is the opponent's name as
the player typed it, which also stands for the first seat of that name.
"""

from collections.abc import Iterable

from gritdesk_rules.actions.scene import Scene
from gritdesk_rules.games.dicepool.character import DicepoolCharacter
from gritdesk_rules.games.dicepool.combat.seats import DicepoolEncounter
from gritdesk_rules.model.documents import Party
from gritdesk_rules.text.language import shown, tr


def seat_names(party: Party, scene: Scene) -> dict[str, str]:
    seats = party.addon(DicepoolEncounter).seats
    return {seat.id: member.title if (member := scene.find(seat.id)) else seat.name for seat in seats}


def as_seat_ids(tokens: Iterable[str], holder: str, names: dict[str, str]) -> tuple[str, ...]:
    ids = {name: seat for seat, name in reversed(names.items()) if seat != holder}
    return tuple(dict.fromkeys(each if each in names else ids.get(each, each) for each in tokens))


def token_name(token: str, hero: DicepoolCharacter, scene: Scene) -> str:
    party = scene.party_of(hero)
    if party and token in (names := seat_names(party, scene)):
        return names[token]
    if other := scene.find(token):
        return other.title
    return tr("Opponent") if token.startswith("#") else shown(token)


def token_key(token: str, hero: DicepoolCharacter, scene: Scene) -> str:
    """The same for a name and for the seat that it stands for."""
    party = scene.party_of(hero)
    return as_seat_ids([token], hero.id, seat_names(party, scene))[0] if party else token


def with_token(
    tokens: tuple[str, ...], against: str, held: bool, hero: DicepoolCharacter, scene: Scene
) -> tuple[str, ...]:
    key = token_key(against, hero, scene)
    others = tuple(each for each in tokens if token_key(each, hero, scene) != key)
    if not held:
        return others
    return tokens if len(others) < len(tokens) else (*tokens, key)
