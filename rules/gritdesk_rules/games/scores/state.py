"""A fighter: someone's stats, and the little that a fight changes. The rules of combat work on these."""

from dataclasses import dataclass, replace
from enum import StrEnum

from gritdesk_rules.combat.drop_in import LentTrack
from gritdesk_rules.content.entries import RULEBOOK
from gritdesk_rules.games.scores.book_conditions import KNOCKED_OUT, QUICKSCATTER
from gritdesk_rules.games.scores.character import MAX_POINTS, Cover, ScoresCondition
from gritdesk_rules.games.scores.content import Condition
from gritdesk_rules.games.scores.pools import shifted_grt, shifted_hea
from gritdesk_rules.games.scores.stats import Changes, Stats, changes_of, changes_of_row
from gritdesk_rules.model.errors import Refusal
from gritdesk_rules.model.rows import Duration
from gritdesk_rules.text.language import term, tr

_HEA_OF_A_CHECK = 3  # about the damage that marks one on the horror track, for comparing targets


class Down(StrEnum):
    DEAD = term("dead")
    ON_THE_TRACK = term("down on the track")
    COMATOSE = term("comatose")
    PRONE = term("prone")
    KNOCKED_OUT = term("knocked out")

    def sentence(self, name: str) -> str:
        return {
            Down.DEAD: tr("{name} is dead.", name=name),
            Down.ON_THE_TRACK: tr("{name} is down on the track.", name=name),
            Down.COMATOSE: tr("{name} is comatose.", name=name),
            Down.PRONE: tr("{name} is prone.", name=name),
            Down.KNOCKED_OUT: tr("{name} is knocked out.", name=name),
        }[self]


def is_of_the_book(condition: Condition | None, book: Condition) -> bool:
    """A pack's condition of the same name follows its own fields, and not the book's special rule."""
    return condition is not None and condition.name == book.name and condition.pack == RULEBOOK


@dataclass(slots=True, eq=False)
class Ongoing:
    """One row of a character's conditions, with the numbers that change as it runs."""

    row: ScoresCondition  # as it was read, or as it began
    condition: Condition | None
    changes: Changes
    lasts: Duration
    on: bool
    x: int
    left: int
    round: int
    repeating: int
    grown: int
    count: int

    @classmethod
    def of(cls, row: ScoresCondition) -> "Ongoing":
        numbers = (row.x, row.left, row.round, row.repeating, row.grown, row.count)
        return cls(row, row.condition, changes_of_row(row), row.lasts, row.on, *numbers)

    def copy(self) -> "Ongoing":
        numbers = (self.x, self.left, self.round, self.repeating, self.grown, self.count)
        return Ongoing(self.row, self.condition, self.changes, self.lasts, self.on, *numbers)

    def keep_only(self, places: list[int]) -> None:
        """Of the effects of a power or an adjustment, when a roll has used up the others."""
        self.changes = changes_of((self.changes.effects[place] for place in places), self.row.id)
        self.row = self.row.but(effects=tuple(self.row.effects[place] for place in places))

    def as_row(self) -> ScoresCondition:
        return self.row.but(
            on=self.on,
            x=self.x,
            left=self.left,
            round=self.round,
            repeating=min(self.repeating, MAX_POINTS),
            grown=min(self.grown, MAX_POINTS),
            count=self.count,
        )


@dataclass(slots=True, eq=False)
class Fighter:
    id: str
    stats: Stats
    hea: int
    grt: int
    ongoing: list[Ongoing]
    uses_spent: dict[str, int]  # by the name of a power
    hostile: bool = False
    track: LentTrack | None = None
    slain: bool = False
    scars: int = 0
    groggy: tuple[str, ...] = ()
    unaided_wounds: int = 0
    numbed: int = 0
    weary: tuple[str, ...] = ()
    comatose: bool = False
    reflex: int | None = None
    cover: Cover = "none"
    parrying: bool = False
    parry_bonus: int = 0
    running: bool = False
    acted: bool = False
    initiative: int | None = None
    dying_blow: bool = False  # they could act when their initiative came up, so they still do
    # These follow from `ongoing`: see `refresh`.
    held_by: Condition | None = None
    is_senseless: bool = False  # knocked out, comatose or slain

    def copy(self, identity: str, track: LentTrack | None = None) -> "Fighter":
        ongoing = [each.copy() for each in self.ongoing]
        return replace(self, id=identity, track=track, ongoing=ongoing, uses_spent=dict(self.uses_spent))

    def refresh(self) -> None:
        """After a change to `ongoing` or to a lowered die."""
        passing = []
        self.held_by = None
        self.is_senseless = self.comatose or (self.slain and self.track is None)
        for each in self.ongoing:
            if each.on and each.changes.key:
                passing.append(each.changes)
            if each.on and each.condition and each.condition.helpless:
                self.held_by = self.held_by or each.condition
                self.is_senseless = self.is_senseless or each.condition.name == KNOCKED_OUT.name
        before = self.stats
        most_before = self.max_hea
        self.stats = before.build.under(passing, self.weary, self.numbed)
        if self.stats is not before:
            self.hea = shifted_hea(self.hea, self.max_hea - most_before)
            self.grt = shifted_grt(self.grt, self.stats.full_grt - before.full_grt, self.hea == 0)

    def suffering(self, condition: Condition) -> Ongoing | None:
        for each in self.ongoing:
            if each.on and each.condition and each.condition.name == condition.name:
                return each
        return None

    @property
    def title(self) -> str:
        return self.stats.build.title

    @property
    def max_hea(self) -> int:
        return max(1, self.stats.full_hea - self.scars)

    @property
    def max_grt(self) -> int:
        drain = self.suffering(QUICKSCATTER)
        return max(0, self.stats.full_grt - drain.x) if drain else self.stats.full_grt

    @property
    def is_dead(self) -> bool:
        """On the horror track, only the track kills."""
        return (self.slain or (self.hea == 0 and self.grt == 0)) and self.track is None

    @property
    def is_prone(self) -> bool:
        return self.hea == 0 or self.comatose

    @property
    def is_down(self) -> bool:
        return self.hea == 0 or self.is_senseless or (self.track is not None and self.track.is_out)

    @property
    def down(self) -> Down | None:
        """None for someone who is conscious."""
        if not self.is_down:
            return None
        if self.is_dead:
            return Down.DEAD
        if self.track and self.track.is_out:
            return Down.ON_THE_TRACK
        if self.comatose:
            return Down.COMATOSE
        return Down.PRONE if self.hea == 0 else Down.KNOCKED_OUT

    @property
    def is_helpless(self) -> bool:
        """They can neither act nor dodge."""
        if self.held_by or not self.hea or self.is_senseless:
            return True
        return self.track is not None and self.track.is_out

    @property
    def is_out(self) -> bool:
        if self.hea and self.track is None and not self.is_senseless:  # asked of everyone after every action
            return False
        return self.is_down and not self.dying_blow

    @property
    def endurance(self) -> int:
        return self.hea if self.track is None else _HEA_OF_A_CHECK * self.track.endurance

    def require_alive(self) -> None:
        if self.is_dead:
            raise Refusal(Down.DEAD.sentence(self.title))

    def require_conscious(self) -> None:
        if state := self.down:
            raise Refusal(state.sentence(self.title))

    def require_able(self) -> None:
        self.require_conscious()
        if self.held_by:
            names = {"name": self.title, "condition": self.held_by.shown_name}
            raise Refusal(tr("{name} cannot act or dodge: {condition}.", **names))

    def require_grt(self, cost: int) -> None:
        if cost > self.grt:
            raise Refusal(tr("That costs {cost} GRT, and {name} has {has}.", cost=cost, name=self.title, has=self.grt))
