"""Each game's default arrangement, which the window remembers for characters that have none of their own."""

from pydantic import ValidationError

from gritdesk import preferences
from gritdesk_rules.model.documents import Arrangement
from gritdesk_rules.sheet.omissions import Part


def default_arrangement(game: str) -> Arrangement:
    """Until one is chosen, it leaves out what is unticked for parties and blank sheets."""
    try:
        return Arrangement.model_validate_json(preferences.read(f"print/arrangement_{game}"))
    except ValidationError:
        return Arrangement(hidden=tuple(str(each) for each in Part if preferences.read(f"print/{each}") == "off"))


def set_default_arrangement(game: str, arrangement: Arrangement) -> None:
    preferences.write(f"print/arrangement_{game}", arrangement.model_dump_json())
