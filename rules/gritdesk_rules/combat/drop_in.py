"""A damage system that one game lends to the characters of the others, and how a host game reaches it."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Self, TypeVar

from gritdesk_rules.actions.log import Event
from gritdesk_rules.actions.scene import Scene
from gritdesk_rules.combat.context import Context, PlayContext
from gritdesk_rules.combat.forecast.fight import Cost
from gritdesk_rules.games.interface import Game
from gritdesk_rules.model.documents import Character, Document, Party
from gritdesk_rules.model.ruleset import Rule, RuleBook
from gritdesk_rules.model.working import Derived
from gritdesk_rules.sheet.blocks import Section
from gritdesk_rules.text.language import tr

Host = TypeVar("Host", bound=Character)
D = TypeVar("D", bound=Document)


@dataclass(frozen=True)
class HitScale:
    """The host game's damage at which a hit becomes heavy, and brutal, under a drop-in."""

    heavy: Rule[int]
    brutal: Rule[int]

    @classmethod
    def declare(cls, book: RuleBook, unit: str, heavy: int, brutal: int) -> Self:
        """`unit` is what the host counts harm in, already translated."""
        group = tr("With the horror track")
        return cls(
            book.add(group, "heavy_from", tr("{unit} that makes a hit Heavy", unit=unit), heavy, "assumed", low=1),
            book.add(group, "brutal_from", tr("{unit} that makes a hit Brutal", unit=unit), brutal, "assumed", low=1),
        )


class LentTrack(ABC):
    """One character's track and the pool behind it, as mutable state for a host's fighter to hold."""

    __slots__ = ()

    @property
    @abstractmethod
    def is_out(self) -> bool: ...

    @property
    @abstractmethod
    def endurance(self) -> int:
        """The checks left before they are out."""

    @property
    @abstractmethod
    def modifier(self) -> int:
        """What it adds to every roll, damage too."""

    @property
    @abstractmethod
    def modifier_name(self) -> str: ...

    @property
    @abstractmethod
    def can_take_aid(self) -> bool: ...

    @property
    @abstractmethod
    def needs_healing(self) -> bool:
        """For tactics: the pool is low, and has room for all of the weakest healing."""

    @abstractmethod
    def hit(self, context: Context, damage: int, surprise: bool = False) -> bool:
        """The host's damage, after armor. An ambush, backstab or trap is a surprise. Says if anything was marked."""

    @abstractmethod
    def miss(self) -> None:
        """An attack on them missed or was blocked, which frees locked Grit."""

    @abstractmethod
    def heal(self, context: Context) -> None:
        """The host's healing feeds the pool, at a tier that the player picks."""

    @abstractmethod
    def first_aid(self, context: Context) -> None:
        """Erases one check, if there is one."""

    @abstractmethod
    def store(self, document: D, scene: Scene) -> D:
        """In play, after the rules have run. Returns the document with what belongs to it, and puts any other."""


class LentTracks:
    """The tracks of a whole party, which share their pools. This one is of a party in which nobody has a track."""

    def of(self, identity: str) -> LentTrack | None:
        return None

    def copy(self) -> "LentTracks":
        """As they stand, for one more fight of a forecast."""
        return self

    def end_round(self, context: Context) -> None:
        """For a forecast, in which the dying are saved here. Play hears of it through `Game.end_round`."""
        return

    def costs(self) -> Mapping[Cost, int]:
        return {}

    def store(self, document: D, scene: Scene) -> D:
        """As `LentTrack.store`, for all of them."""
        return document


class DropIn(ABC):
    """A damage system that can be switched on for a character of any game. Hosts use the functions below."""

    @abstractmethod
    def is_on(self, character: Character) -> bool: ...

    @abstractmethod
    def lend(self, characters: Sequence[Character], scene: Scene, scale: HitScale | None) -> LentTracks:
        """For characters of one group, who all have it switched on."""

    @abstractmethod
    def end_attack(self, target: D, scene: Scene) -> D: ...

    @abstractmethod
    def replace_member(self, party: Party, scene: Scene, old: Character, new: Character) -> Party:
        """The party lists the newcomer already."""

    @abstractmethod
    def milestones(self, before: Document, after: Document, scene: Scene) -> Iterable[tuple[Event, str]]:
        """What a recap tells of this change to a character or a party."""

    @abstractmethod
    def roll_modifier(self, character: Character, scene: Scene) -> Derived:
        """What it adds to every roll; the working is a short name, such as "Red"."""

    @abstractmethod
    def out_of_action(self, character: Character) -> str:
        """Why the character cannot act, or nothing."""

    @abstractmethod
    def status(self, character: Character, scene: Scene) -> str: ...

    @abstractmethod
    def sections(self, character: Character, scene: Scene) -> Iterable[Section]:
        """What it adds to a host's sheet."""


def drop_in_lent_by(game: Game[Any]) -> DropIn | None:
    drop_in = getattr(game, "drop_in", None)
    return drop_in if isinstance(drop_in, DropIn) else None


def drop_in_of(character: Character, scene: Scene) -> DropIn | None:
    """What takes this character's hits in place of its own game, if anything."""
    lenders = scene.games_of(character)[1:] if character.addons else []
    return drop_in_lent_by(lenders[0]) if lenders else None


def lent_tracks(characters: Iterable[Character], scene: Scene, scale: HitScale | None = None) -> LentTracks:
    """Of members of one party. Without a scale, damage is the number of dice."""
    borrowers = [(each, drop_in) for each in characters if (drop_in := drop_in_of(each, scene))]
    if not borrowers:
        return LentTracks()
    return borrowers[0][1].lend([each for each, _ in borrowers], scene, scale)


def lent_track(character: Character, scene: Scene, scale: HitScale | None = None) -> LentTrack | None:
    return lent_tracks([character], scene, scale).of(character.id)


def divert_healing(character: Host, scene: Scene) -> Host | None:
    """The character after `LentTrack.heal`, or None if the host must apply the healing itself."""
    if not (track := lent_track(character, scene)):
        return None
    track.heal(PlayContext(scene))
    return track.store(character, scene)


def attack_missed(target: D, scene: Scene) -> D:
    """Frees the Grit that was locked for an attack on this character, or on anyone in this party."""
    if not scene.group_of(target).addons:
        return target
    for game in scene.games.values():
        if drop_in := drop_in_lent_by(game):
            target = drop_in.end_attack(target, scene)
    return target


def drop_in_modifier(character: Character, scene: Scene) -> Derived:
    drop_in = drop_in_of(character, scene)
    return drop_in.roll_modifier(character, scene) if drop_in else Derived(0)


def out_of_action(character: Character, scene: Scene) -> str:
    """Why the drop-in keeps the character from acting, or nothing."""
    drop_in = drop_in_of(character, scene)
    return drop_in.out_of_action(character) if drop_in else ""
