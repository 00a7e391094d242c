"""What a fight changes, as small mutable records for the combat rules."""

from dataclasses import dataclass, field
from typing import NamedTuple

from gritdesk_rules.combat.drop_in import LentTrack
from gritdesk_rules.games.storygame.character import Fate
from gritdesk_rules.games.storygame.roll_stats import Damage, Power
from gritdesk_rules.games.storygame.stats import Stats


class Timer(NamedTuple):
    """As `Countdown`."""

    turns: int
    rounds: int


@dataclass(slots=True, eq=False)
class Player:
    id: str
    name: str
    stats: Stats
    plot_armor: int
    grit: int
    fate: Fate
    fades: int
    flare: Timer | None
    guards: dict[str, Timer]  # by the opponent's name
    uses: dict[str, int]  # left, by the id of each talent that has a limit
    wounds: list[int]  # their durations, with any new ones at the end
    acting: bool = False
    track: LentTrack | None = None
    hostile: bool = False
    grit_spent: int = 0

    @property
    def is_out(self) -> bool:
        # Only a lent track kills, so under one a fate of this game's own is set aside.
        return self.track.is_out if self.track else self.fate in ("unconscious", "dead")

    @property
    def endurance(self) -> int:
        return self.track.endurance if self.track else self.plot_armor + 1

    def can_use(self, power: Power | None) -> bool:
        return power is None or (self.grit >= power.cost and (not power.uses or self.uses[power.id] > 0))


@dataclass(frozen=True, slots=True)
class Threat:
    """An attacker or a target, as far as the player knows it."""

    rating: int | None = None  # the Attack Rating, which is also the target of attacks on them
    damage: Damage | None = None
    name: str = ""
    seat: str = ""  # in an encounter
    surprise: bool = False  # counts only on a lent track


@dataclass(frozen=True, slots=True)
class Danger:
    """What a save is made against."""

    damage: Damage | None = None
    magical: bool = False
    reduced: bool = False  # a save lessens the damage, where otherwise it avoids it
    surprise: bool = False
    seat: str = ""  # of the opponent who causes it


@dataclass(slots=True, eq=False)
class Enemy:
    id: str
    threat: Threat
    plot_armor: int
    level: int = 1
    role: str = "standard"
    special: tuple[str, Danger] | None = None  # the save that it calls for
    asleep: bool = False
    provoked_by: str = ""
    hostile: bool = field(default=True, init=False)

    @property
    def is_out(self) -> bool:
        return not self.plot_armor

    @property
    def endurance(self) -> int:
        return self.plot_armor
