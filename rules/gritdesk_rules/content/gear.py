"""What all weapons, armor and other gear have, in every game."""

from pydantic import Field

from gritdesk_rules.content.effects import EffectSource
from gritdesk_rules.model.base import Name, Prose
from gritdesk_rules.text.language import term

MAX_PRICE = 9_999_999
MAX_DETAILS = 40


class GearEntry(EffectSource):
    price: int = Field(0, ge=0, le=MAX_PRICE, title=term("Price"))
    details: dict[Name, Prose] = Field(default_factory=dict, max_length=MAX_DETAILS, title=term("Details"))

    @property
    def slot(self) -> str:
        """Of all the gear with the same slot, such as "armor", one piece is equipped at a time. Empty is no limit."""
        return ""
