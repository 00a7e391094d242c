"""From format 2 to 3, for the horror game."""

from gritdesk.files.migrations.plain import Data, as_list


def upgrade_character(character: Data) -> Data:
    """Gear joins the inventory. All of it was in force, so all of it is equipped."""
    if gear := as_list(character.pop("gear", None)):
        character["inventory"] = [*as_list(character.get("inventory")), *map(_row, gear)]
    return character


def _row(entry: object) -> object:
    if not isinstance(entry, dict):
        return entry  # for the model to refuse, with the cause
    return {"name": entry.get("name"), "equipped": True, "entry": {**entry, "kind": "horror.gear"}}


def upgrade_party(party: Data) -> Data:
    return party
