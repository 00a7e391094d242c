"""What the shared rules can ask of a game. `definition.py` adds the parts that a game hands over."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Mapping, Sequence
from random import Random
from typing import Any, Generic, Protocol, TypeVar

from gritdesk_rules.build.names import OLD_WORLD, Names
from gritdesk_rules.content.entries import Content, K
from gritdesk_rules.dice.odds import OddsCommand
from gritdesk_rules.model.base import parse
from gritdesk_rules.model.documents import Addon, Character, Document, Party, Rest
from gritdesk_rules.model.problems import Problem
from gritdesk_rules.model.ruleset import Rule, RuleBook
from gritdesk_rules.sheet.blocks import Section, Tile
from gritdesk_rules.text.language import term, tr

C = TypeVar("C", bound=Character)


class _Catalogued(Protocol):
    def catalog(self, model: type[K]) -> tuple[K, ...]: ...


S = TypeVar("S", bound=_Catalogued)  # always `Scene`, which holds the games and so cannot be imported here


class GameHooks(ABC, Generic[C, S]):
    id: str
    name: str
    pitch: str  # one line, for choosing a game
    credit: str
    character: type[C]
    levels: range
    book: RuleBook
    odds: OddsCommand
    content_types: tuple[type[Content], ...] = ()
    book_content: tuple[Content, ...] = ()
    addon_types: tuple[type[Addon], ...] = ()
    status_has_conditions: bool = False  # whether `status` names them
    names: Names = OLD_WORLD
    currency: str = term("coins")
    rests: Mapping[Rest, str] = {"long": tr("A rest")}  # those that call `trackers.refill`, as the player knows them

    @property
    def rules(self) -> Sequence[Rule[Any]]:
        return self.book.rules

    def create(self, identity: str, name: str, level: int) -> C:
        return parse(self.character, {"id": identity, "game": self.id, "name": name, "level": level})

    def lends_to(self, character: Character) -> bool:
        """Whether its drop-in is on for this character of another game."""
        return False

    def content_type(self, base: type[K]) -> type[K] | None:
        """The game's own kind of archetype, kit or detail."""
        return next((each for each in self.content_types if issubclass(each, base)), None)

    def offered(self, base: type[K], scene: S) -> tuple[K, ...]:
        model = self.content_type(base)
        return scene.catalog(model) if model else ()

    # Building. See `build.archetypes` and `build.levels` for what is done for every game.

    @abstractmethod
    def randomize(self, blank: C, scene: S, random: Random) -> C:
        """Make every choice for a new character, legally, with a weapon. For when no pack has an archetype."""

    def from_archetype(self, blank: C, scene: S, random: Random, archetype: Any) -> C:
        """As `randomize`, after the game's own kind of archetype. The blank has its name, story and kit already."""
        return self.randomize(blank, scene, random)

    def level_up(self, character: C, scene: S) -> C:
        """One level more, with its choices left open. There is a level to go to."""
        return character.but(level=character.level + 1)

    def gains(self, character: C, scene: S) -> Iterable[str]:
        """What the character's present level brought, a sentence each."""
        return ()

    def build_numbers(self, character: C, scene: S) -> Iterable[Tile]:
        """About 12 at most, each with a label of its own. The builder compares them before and after a choice."""
        return self.key_numbers(character, scene)

    def weapons(self, character: C) -> Iterable[str]:
        """Their names, as stored."""
        return ()

    @abstractmethod
    def samples(self) -> Sequence[Document]: ...

    @abstractmethod
    def problems(self, character: C, scene: S) -> Iterable[Problem]:
        """Ignoring waivers, which `Scene.problems` applies."""

    @abstractmethod
    def summary(self, character: C) -> str:
        """A few words under the name: "Level 8 · Hillfolk"."""

    @abstractmethod
    def status(self, character: C, scene: S) -> str:
        """How the character is doing now, in one line, for the party. It tells of all their `afflictions`."""

    def afflictions(self, character: C, scene: S) -> Iterable[str]:
        """What ails the character beside their conditions, in a word each that all may see: "Prone", "2 wounds"."""
        return ()

    def is_dead(self, character: C, scene: S) -> bool:
        """By this game's own rules, and not just out of the fight."""
        return False

    def party_rests(self) -> Mapping[str, Callable[[C, S], C]]:
        """The rests that a party can take together, by name, shortest first. Whoever is refused is passed over."""
        return {}

    @abstractmethod
    def key_numbers(self, character: C, scene: S) -> Iterable[Tile]:
        """The few that a GM asks for, with their working."""

    @abstractmethod
    def sections(self, character: C, scene: S) -> Iterable[Section]:
        """The game's part of the sheet. Inventory, notes, waivers and house rules are added for it."""

    def facts(self, character: C, scene: S) -> dict[str, Any]:
        """Derived values for `gritdesk show --json`. Public: keys may be added, never changed."""
        return {}

    def party_sections(self, party: Party, scene: S) -> Iterable[Section]:
        return ()

    # Every game hears of these, whatever the games of the characters concerned. `group` is a party, or
    # a character who is in none: see `Scene.group_of` and `Scene.members`. Store changes with `scene.put`.

    def fresh(self, document: Document, scene: S) -> Document:
        """As at the start of an adventure: rested, healed and repaired. Pure, with no dice and no log."""
        return document

    def end_round(self, group: Document, scene: S) -> None:
        return

    def start_night(self, group: Document, scene: S) -> None:
        return

    def end_night(self, group: Document, scene: S) -> None:
        return

    def settle(self, scene: S) -> None:
        """Runs after every action, to mend what depends on the documents in `scene.changed`."""
        return

    def next_deadline(self, document: Document) -> float | None:
        """When, by the real clock, something on this document runs out."""
        return None

    def clock_set_back(self, document: Document, scene: S, seconds: float) -> None:
        """Move the document's deadline that much earlier, so that the time left stays as it was."""
        return

    def pass_deadline(self, document: Document, scene: S) -> None:
        """Runs once that time has come. It is no undo step; what it reports is shown as a notice."""
        return
