"""From plain data to a checked document."""

from collections.abc import Collection, Iterable, Mapping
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
from gritdesk_rules.model.base import Frozen, parse
from gritdesk_rules.model.documents import Addon, Character, Document, Pack, Party, RuleValue
from gritdesk_rules.model.errors import Refusal
from gritdesk_rules.model.spelling import Reading, current_reading, respelled_keys
from gritdesk_rules.party.stash import Stash
from gritdesk_rules.sharing.packs import Exports, SharedNames
from gritdesk_rules.text.language import tr
from gritdesk_rules.text.words import did_you_mean, folded, match

_GAMELESS: dict[str, type[Document]] = {Party.kind: Party, Pack.kind: Pack}
_SHARED = (tuple, Frozen)


def read_document(kind: str, data: Mapping[str, Any], games: Games) -> Document:
    return _checked(_parsed(kind, data, games), games)


def read_back(document: Document, stored: Document | None, games: Games) -> Document:
    """A changed document, as it would open. The parts that it shares with the stored one stay the same objects."""
    if type(stored) is not type(document):
        return read_document(document.kind, document.model_dump(warnings=False), games)
    parsed = _parsed(document.kind, _changes_as_data(document, stored), games)
    unchanged = {key: data for key, data in document.addons.items() if data is stored.addons.get(key)}
    return _checked(parsed.but(addons=parsed.addons | unchanged), games, unchanged)


def _changes_as_data(document: Document, stored: Document) -> dict[str, Any]:
    before = vars(stored)
    shared: dict[str, Any] = {
        name: value for name, value in vars(document).items() if value is before[name] and isinstance(value, _SHARED)
    }
    shared["addons"] = document.addons  # plain data already
    data = document.model_dump(exclude=set(shared), warnings=False)
    for name, value in vars(document).items():
        if name in data and isinstance(value, tuple) and isinstance(before[name], tuple):
            kept = {id(each) for each in before[name]}
            rows = zip(value, data[name], strict=True)
            data[name] = tuple(row if id(row) in kept else dumped for row, dumped in rows)
    return data | shared


def _parsed(kind: str, data: Mapping[str, Any], games: Games) -> Document:
    if kind == Character.kind:
        data = data if "game" in data else respelled_keys(data, ["game"])
        written = str(data.get("game", ""))
        if (game_id := match(written, games)) is None:
            raise Refusal(tr("game: GritDesk has no game '{game}'", game=written[:40]) + did_you_mean(written, games))
        character: Document = parse(games[game_id].character, {**data, "game": game_id})
        return character
    if kind in _GAMELESS:
        return parse(_GAMELESS[kind], data)
    raise Refusal(tr("kind: '{kind}' is not something that GritDesk stores", kind=kind[:40]))


def _checked(document: Document, games: Games, checked_addons: Collection[str] = ()) -> Document:
    if reading := current_reading.get():
        document = _with_parts_respelled(document, games, reading)
    _check_parts(document, games, document.addons.keys() - checked_addons)
    if not document.house_rules and not document.carried_rules:
        return document
    return document.but(
        house_rules=_checked_rules(document.house_rules, games),
        carried_rules=_checked_rules(document.carried_rules, games),
    )


def _games_named(keys: Iterable[str], games: Games) -> list[Game[Any]]:
    """Those whose id begins one of the keys, in any letter case. The others need not be loaded."""
    starts = [folded(key) for key in keys]
    return [games[each] for each in games if any(start.startswith(each) for start in starts)]


def _addon_types(keys: Iterable[str], games: Games) -> dict[str, type[Addon]]:
    types: list[type[Addon]] = [Plans, RealDice, ChosenPacks, GameNight, Stash, Renames, SharedNames, Exports]
    for game in _games_named(keys, games):
        types += [*game.addon_types, referee_of(game).model]
    return {each.key: each for each in types}


def _with_parts_respelled(document: Document, games: Games, reading: Reading) -> Document:
    """Addons are kept as plain data, so one whose keys were in another case is written out again."""
    types = _addon_types(document.addons, games)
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


def _check_parts(document: Document, games: Games, addons: Collection[str]) -> None:
    for key, addon in _addon_types(addons, games).items():
        if key in addons:
            document.addon(addon)
    if isinstance(document, Party) and Plans.key in addons:
        check_campaign(document, games)
    if isinstance(document, Pack):
        for content in (each for game in games.values() for each in game.content_types):
            pack_entries(document, content)


def _checked_rules(values: dict[str, RuleValue], games: Games) -> dict[str, RuleValue]:
    """Rules that this version does not know are kept as they are."""
    known = {rule.key: rule for game in _games_named(values, games) for rule in game.rules}
    if not values.keys() <= known.keys():
        values = respelled_keys(values, known)
    return {key: known[key].checked(value) if key in known else value for key, value in values.items()}
