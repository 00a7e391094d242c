"""From format 2 to 3. Each game's part is in the file of its name."""

from copy import deepcopy

from gritdesk.files.migrations import dicepool, format_2, horror, scores, storygame
from gritdesk.files.migrations.plain import Data
from gritdesk_rules.text.words import folded

_OWN_PACK = "6f776e00-0000-4000-8000-000000000000"
_GAMES = {"dicepool": dicepool, "horror": horror, "scores": scores, "storygame": storygame}


def upgrade(kind: str, data: Data) -> Data:
    data = deepcopy(format_2.tidied(kind, data))  # a copy, which the games' steps may change in place
    if kind == "character":
        return _upgrade_character(data)
    if kind == "party":
        return _upgrade_party(data)
    return _upgrade_pack(data) if kind == "pack" else data


def _upgrade_pack(pack: Data) -> Data:
    """Format 2 wrote only in the user's own pack, so every name in another has been in a file."""
    if pack.get("id") == _OWN_PACK:
        return pack
    addons = pack.setdefault("addons", {})
    former = addons.get("renames", {}).get("by_kind", {})
    shared = {
        kind: sorted({*(folded(str(each["name"])) for each in entries), *former.get(kind, ())})
        for kind, entries in pack.get("content", {}).items()
    }
    addons["shared_names"] = {"by_kind": shared}
    return pack


def _upgrade_character(character: Data) -> Data:
    if game := _GAMES.get(str(character.get("game")).strip().lower()):
        character = game.upgrade_character(character)
    return character


def _upgrade_party(party: Data) -> Data:
    # Format 2 kept the state of a Stillfleet opponent as a whole character.
    for seat in party.get("addons", {}).get("scores.encounter", {}).get("seats", ()):
        if seat.get("npc"):
            seat["npc"] = _upgrade_character(seat["npc"])
    for game in _GAMES.values():
        party = game.upgrade_party(party)
    return party
