"""From format 2 to 3, for STORYGAME."""

from gritdesk.files.migrations.plain import Data

_ARMOR_PRICES = {
    "Leather armor": 10,
    "Scale mail": 30,
    "Chain mail": 60,
    "Banded mail": 120,
    "Plate mail": 300,
    "Suit of armor": 1500,
    "Shield": 10,
}


def upgrade_character(character: Data) -> Data:
    character["ability_scores"] = character.pop("abilities", {})
    _upgrade_guard(character)
    _upgrade_talents(character)
    _upgrade_gear(character)
    return character


def _upgrade_talents(character: Data) -> None:
    spent = character.pop("spent", {})
    character["abilities"] = [
        {"name": each["name"], "spent": spent.get(each["name"], 0), "entry": {**each, "kind": "storygame.talents"}}
        for each in character.pop("talents", ())
    ]


def _upgrade_gear(character: Data) -> None:
    """Format 2 had a field for each sort of gear, and all of it was in use."""
    worn = [character.pop("armor", ""), "Shield" if character.pop("shield", False) else ""]
    entries = [
        *({**each, "kind": "storygame.weapons"} for each in character.pop("weapons", ())),
        *(_armor(name) for name in worn if _plain(name) not in ("", "unarmored")),
        *({**each, "kind": "storygame.gear"} for each in character.pop("gear", ())),
    ]
    rows = [{"name": each["name"], "equipped": True, "entry": each} for each in entries]
    character["inventory"] = [*character.get("inventory", ()), *rows]


def _plain(name: object) -> str:
    return "".join(filter(str.isalnum, str(name))).lower()


def _armor(written: object) -> Data:
    name = next((each for each in _ARMOR_PRICES if _plain(each) == _plain(written)), str(written))
    price = _ARMOR_PRICES.get(name, 0)
    return {"kind": "storygame.armor", "name": name, "counts_as": name, "price": price, "pack": "Rulebook"}


def _upgrade_guard(character: Data) -> None:
    """Format 2 held one Patient Guard."""
    guard = character.pop("guard", None)
    against = character.pop("guard_against", "")
    if isinstance(guard, dict):
        character["guards"] = [{**guard, "against": against}]


def upgrade_party(party: Data) -> Data:
    return party
