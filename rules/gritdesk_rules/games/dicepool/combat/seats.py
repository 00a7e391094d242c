"""Who sits in an encounter: opponents, and what a fight keeps for each combatant."""

from typing import Annotated, Self

from pydantic import Field, model_validator

from gritdesk_rules.combat.roles import Role
from gritdesk_rules.combat.seats import Encounter, Seat
from gritdesk_rules.content.effects import InForce
from gritdesk_rules.content.entries import Catalog
from gritdesk_rules.games.dicepool.attributes import Attribute, dice_for, pool_text
from gritdesk_rules.games.dicepool.character import MAX_EXHAUSTION, MAX_OPPONENT_POOL
from gritdesk_rules.games.dicepool.content import WithEffects, WornDie
from gritdesk_rules.games.dicepool.settings import NAMES_ATTRIBUTES
from gritdesk_rules.model.base import Many, Name
from gritdesk_rules.model.errors import Refusal
from gritdesk_rules.model.working import Derived, total
from gritdesk_rules.text.language import shown, term, tr


class Opponent(WithEffects):
    kind = "dicepool.opponents"
    noun = term("opponent")

    level: int = Field(1, ge=1, le=99, title=tr("Level"))
    role: Role = Field("standard", title=tr("Role"))
    pool: int = Field(4, ge=1, le=MAX_OPPONENT_POOL, title=tr("Bare pool"))
    weapon: WornDie = Field(0, title=tr("Weapon"))
    armor: WornDie = Field(0, title=tr("Armor"))
    attributes: Annotated[dict[Attribute, Annotated[int, Field(ge=1, le=60)]], NAMES_ATTRIBUTES] = Field(
        default_factory=dict,
        title=tr("Attributes"),
        description=tr("Give two or more, and the best two make the pool in place of the bare one."),
    )
    rank: int = Field(0, ge=0, le=3, title=tr("Technique rank"))
    large: bool = Field(False, title=tr("Any number can surround it"))

    @model_validator(mode="after")
    def _a_pair_or_none(self) -> Self:
        if len(self.attributes) == 1:
            raise ValueError(tr("give at least two attributes, or none and a bare pool"))
        return self

    def check_against(self, catalog: Catalog) -> None:
        super().check_against(catalog)
        if self.choices:
            raise Refusal(tr("an opponent has no choices; give it the effect itself"))

    @property
    def in_force(self) -> InForce:
        return InForce(tuple((self.shown_name, each) for each in self.effects))

    @property
    def best_pair(self) -> list[tuple[str, int]]:
        scores = ((name, value + self.in_force.bonus(name)) for name, value in self.attributes.items())
        return sorted(scores, key=lambda each: -each[1])[:2]

    @property
    def dice(self) -> int:
        """Its max pool."""
        return max(1, dice_for(sum(value for _, value in self.best_pair))) if self.attributes else self.pool

    @property
    def max_pool(self) -> Derived:
        if not self.attributes:
            return Derived(self.pool, pool_text(self.pool))
        added = total(*((shown(name), value) for name, value in self.best_pair))
        dice = self.dice
        return Derived(dice, f"{added.working} → {pool_text(dice)}")


class Combatant(Seat):
    # Of those who are not members. A member's are on their sheet.
    stats: Opponent | None = None
    exhaustion: int = Field(default=0, ge=0, le=MAX_EXHAUSTION)
    tokens: Many[Name] = ()
    insurance_used: bool = False
    aiming: bool = False
    braced: bool = False
    feinted: int = Field(default=0, ge=0)  # dice lost on the next roll

    actions: int = Field(default=0, ge=0)  # spent this turn
    engaging: str = ""  # the seat that they last attacked
    outnumbered_rounds: int = Field(default=0, ge=0)  # that have ended, without a break
    large: bool = False

    @property
    def lacks_numbers(self) -> bool:
        return not self.is_member and not self.stats


class DicepoolEncounter(Encounter[Combatant]):
    key = "dicepool.encounter"
    seat_model = Combatant
