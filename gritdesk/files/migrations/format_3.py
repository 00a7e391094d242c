"""From format 2 to 3."""

from gritdesk.files.migrations.plain import Data


def upgrade(kind: str, data: Data) -> Data:
    return data
