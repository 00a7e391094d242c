"""From format 2 to 3, for STORYGAME."""

from gritdesk.files.migrations.plain import Data


def upgrade_character(character: Data) -> Data:
    character["ability_scores"] = character.pop("abilities", {})
    _upgrade_guard(character)
    return character


def _upgrade_guard(character: Data) -> None:
    """Format 2 held one Patient Guard."""
    guard = character.pop("guard", None)
    against = character.pop("guard_against", "")
    if isinstance(guard, dict):
        character["guards"] = [{**guard, "against": against}]


def upgrade_party(party: Data) -> Data:
    return party
