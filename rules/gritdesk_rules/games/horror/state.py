"""A track and a pool as a fight sees them: numbers that are worked out once, and the little that changes."""

from dataclasses import dataclass

from gritdesk_rules.games.horror.character import Stage, place_text
from gritdesk_rules.games.horror.tables import SLOTS
from gritdesk_rules.games.horror.track import DEAD, poison_cap
from gritdesk_rules.model.working import Derived


@dataclass(frozen=True, slots=True)
class TrackStats:
    id: str
    name: str
    ignores: Derived  # the highest face that is ignored
    red_penalty: int
    erase_cost: int
    raise_cost: int
    save_cost: int
    healing: tuple[int, ...]  # by tier
    poison_drops: bool  # whoever is above a poison's cap falls to it
    weak_minutes: int


@dataclass(slots=True, eq=False)
class PoolState:
    points: int
    ceiling: int
    locked: bool
    spent: int = 0


@dataclass(slots=True, eq=False)
class TrackState:
    stats: TrackStats
    pool: PoolState
    rung: int
    checks: int
    stage: Stage
    weak: bool
    strong: bool
    newly_dosed: bool = False  # the clock of weak poison starts again when this is stored

    @property
    def place(self) -> str:
        return place_text(self.rung, self.checks, self.stage)

    @property
    def cap(self) -> int:
        return poison_cap(self.weak, self.strong)

    @property
    def is_dying(self) -> bool:
        return self.rung == DEAD and self.stage == "dying"

    @property
    def checks_left(self) -> int:
        return (DEAD - self.rung) * SLOTS - self.checks
