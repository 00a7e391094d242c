"""What an opponent's level and role say about it.

Its level is the lowest at which four characters win `FAIR_WINS` of their fights against `FAIR_COUNT` of it.
"""

from typing import Annotated, Literal, NamedTuple, get_args

from gritdesk_rules.content.entries import Content
from gritdesk_rules.model.base import spelled
from gritdesk_rules.text.language import term, tr, trc, trn

RoleKey = Literal["minion", "standard", "elite", "boss"]
ROLES: tuple[RoleKey, ...] = get_args(RoleKey)
Role = Annotated[RoleKey, spelled(term("minion"), term("standard"), term("elite"), term("boss"))]
ROLE_NAMES: dict[str, str] = {
    "minion": trc("an opponent's role", "Minion"),
    "standard": trc("an opponent's role", "Standard"),
    "elite": trc("an opponent's role", "Elite"),
    "boss": trc("an opponent's role", "Boss"),
}
PARTY_SIZE = 4
FAIR_WINS = 0.85
FAIR_COUNT: dict[str, int] = {"minion": 8, "standard": 4, "elite": 2, "boss": 1}


class Rank(NamedTuple):
    level: int
    role: str

    @classmethod
    def of(cls, opponent: Content) -> "Rank":
        """Every game's opponents have these two fields."""
        fields = vars(opponent)
        return cls(fields["level"], fields["role"])

    @property
    def text(self) -> str:
        return tr("Level {level} · {role}", level=self.level, role=ROLE_NAMES[self.role])

    @property
    def meaning(self) -> str:
        return trn(
            "One is a real fight for four characters of level {level}.",
            "{count} are a real fight for four characters of level {level}.",
            FAIR_COUNT[self.role],
            level=self.level,
        )
