"""From format 2 to 3, for the horror game."""

from gritdesk.files.migrations.plain import Data


def upgrade_character(character: Data) -> Data:
    return character


def upgrade_party(party: Data) -> Data:
    return party
