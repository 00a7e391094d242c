"""How an encounter and its opponents are shown: in a line, on a card, as gauges and on paper."""

from abc import abstractmethod
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass

from gritdesk_rules.actions.scene import Scene
from gritdesk_rules.combat.roster import F, Roster
from gritdesk_rules.combat.seats import S
from gritdesk_rules.content.entries import Content
from gritdesk_rules.model.documents import Character, Party
from gritdesk_rules.model.ruleset import Ruleset
from gritdesk_rules.sheet.blocks import Section, Tile


@dataclass(frozen=True)
class Gauge:
    """A tracker as players see it from across the table. A full one is good news."""

    label: str
    value: int
    maximum: int
    tone: str = "good"  # a colour of the theme
    text: str = ""  # in place of "value/maximum"


@dataclass(frozen=True)
class OpponentTables:
    """Opponents that are put together from a row of each of some tables, such as a mob's size and training."""

    title: str
    hint: str
    tables: Sequence[tuple[str, Sequence[tuple[str, str]]]]  # each one's name, and its rows' texts and keys
    make: Callable[..., Content]  # from a key of each


class Display(Roster[S, F]):
    """The part of a `Referee` that changes nothing."""

    opponent_tables: OpponentTables | None = None
    seats_have_sheets = False  # opponents too keep conditions as a character does, in the game's own panel

    @abstractmethod
    def status(self, party: Party, scene: Scene, seat: S) -> str:
        """Of someone who is not a member."""

    @abstractmethod
    def beside_bar(self, party: Party, scene: Scene, seat: S) -> str:
        """An opponent's status, without the points that their bar shows."""

    @abstractmethod
    def describe(self, opponent: F, rules: Ruleset) -> str:
        """Its numbers, in one line."""

    @abstractmethod
    def section(self, party: Party, scene: Scene, opponents: list[S]) -> Section:
        """The opponents, for the GM's page."""

    def numbers(self, opponent: F, rules: Ruleset) -> Iterable[Tile]:
        """For its card in the bestiary and on paper."""
        return ()

    def visible_conditions(self, seat: S) -> tuple[str, ...]:
        """Those that the players may see in the order of turns."""
        return seat.conditions

    def gauges(self, character: Character, scene: Scene) -> Iterable[Gauge]:
        """The trackers of a character whom this game reaches."""
        return ()

    def toxins(self, character: Character) -> Iterable[str]:
        """The names of those that are in a character of this game, for the recap."""
        return ()

    def shared_gauges(self, party: Party, scene: Scene) -> Iterable[Gauge]:
        """What the members have in common, whichever game's encounter is running."""
        return ()

    def sections(self, party: Party, scene: Scene) -> Iterable[Section]:
        opponents = [each for each in self.of(party).seats if each.hostile]
        return [self.section(party, scene, opponents)] if opponents else []
