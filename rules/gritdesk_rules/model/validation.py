"""From plain data to a checked document."""

from collections.abc import Iterable, Mapping
from typing import Any

from gritdesk_rules.actions.party import GameNight
from gritdesk_rules.actions.scene import Games
from gritdesk_rules.combat.plans import Plans, check_campaign
from gritdesk_rules.combat.referee import referee_of
from gritdesk_rules.combat.seats import RealDice
from gritdesk_rules.content.chosen_packs import ChosenPacks
from gritdesk_rules.content.pack_entries import pack_entries
from gritdesk_rules.content.renames import Renames
from gritdesk_rules.games.interface import Game
from gritdesk_rules.model.base import parse
from gritdesk_rules.model.documents import Addon, Character, Document, Pack, Party, RuleValue
from gritdesk_rules.model.errors import Refusal
from gritdesk_rules.model.spelling import Reading, current_reading, respelled_keys
from gritdesk_rules.party.stash import Stash
from gritdesk_rules.sharing.packs import Exports, SharedNames
from gritdesk_rules.text.language import tr
from gritdesk_rules.text.words import did_you_mean, folded, match

_GAMELESS: dict[str, type[Document]] = {Party.kind: Party, Pack.kind: Pack}


def read_document(kind: str, data: Mapping[str, Any], games: Games) -> Document:
    if kind == Character.kind:
        data = data if "game" in data else respelled_keys(data, ["game"])
        written = str(data.get("game", ""))
        if (game_id := match(written, games)) is None:
            raise Refusal(tr("game: GritDesk has no game '{game}'", game=written[:40]) + did_you_mean(written, games))
        document: Document = parse(games[game_id].character, {**data, "game": game_id})
    elif kind in _GAMELESS:
        document = parse(_GAMELESS[kind], data)
    else:
        raise Refusal(tr("kind: '{kind}' is not something that GritDesk stores", kind=kind[:40]))
    if reading := current_reading.get():
        document = _with_parts_respelled(document, games, reading)
    _check_parts(document, games)
    return document.but(
        house_rules=_checked_rules(document.house_rules, games),
        carried_rules=_checked_rules(document.carried_rules, games),
    )


def _games_named(keys: Iterable[str], games: Games) -> list[Game[Any]]:
    """Those whose id begins one of the keys, in any letter case. The others need not be loaded."""
    starts = [folded(key) for key in keys]
    return [games[each] for each in games if any(start.startswith(each) for start in starts)]


def _addon_types(document: Document, games: Games) -> dict[str, type[Addon]]:
    types: list[type[Addon]] = [Plans, RealDice, ChosenPacks, GameNight, Stash, Renames, SharedNames, Exports]
    for game in _games_named(document.addons, games):
        types += [*game.addon_types, referee_of(game).model]
    return {each.key: each for each in types}


def _with_parts_respelled(document: Document, games: Games, reading: Reading) -> Document:
    """Addons are kept as plain data, so one whose keys were in another case is written out again."""
    types = _addon_types(document, games)
    addons = respelled_keys(document.addons, types)
    for key in addons.keys() & types.keys():
        before = reading.respelled
        try:
            addon = parse(types[key], addons[key])
        except Refusal as refusal:
            raise Refusal(f"{key} › {refusal}") from None
        if reading.respelled > before:
            addons[key] = addon.model_dump(mode="json")
    if isinstance(document, Pack):
        kinds = [each.kind for game in games.values() for each in game.content_types]
        document = document.but(content=respelled_keys(document.content, kinds))
    return document.but(addons=addons)


def _check_parts(document: Document, games: Games) -> None:
    for key, addon in _addon_types(document, games).items():
        if key in document.addons:
            document.addon(addon)
    if isinstance(document, Party):
        check_campaign(document, games)
        _check_seated_characters(document, games)
    if isinstance(document, Pack):
        for content in (each for game in games.values() for each in game.content_types):
            pack_entries(document, content)


def _check_seated_characters(party: Party, games: Games) -> None:
    """A seat may hold a whole character, as an opponent's state."""
    for game in games.values():
        for seat in referee_of(game).of(party).seats if referee_of(game).is_running(party) else ():
            if any(isinstance(each, Character) and each.game != game.id for each in vars(seat).values()):
                raise Refusal(tr("the game of the opponent '{name}' should be {game}", name=seat.name, game=game.id))


def _checked_rules(values: dict[str, RuleValue], games: Games) -> dict[str, RuleValue]:
    """Rules that this version does not know are kept as they are."""
    known = {rule.key: rule for game in _games_named(values, games) for rule in game.rules}
    if not values.keys() <= known.keys():
        values = respelled_keys(values, known)
    return {key: known[key].checked(value) if key in known else value for key, value in values.items()}
