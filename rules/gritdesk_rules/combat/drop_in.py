"""A damage system that one game lends to the characters of the others, and how a host game reaches it."""

from abc import ABC, abstractmethod
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Self, TypeVar

from gritdesk_rules.actions.scene import Scene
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


class DropIn(ABC):
    """A damage system that can be switched on for a character of any game. Hosts use the functions below."""

    @abstractmethod
    def is_on(self, character: Character) -> bool: ...

    @abstractmethod
    def take_hit(self, character: Host, scene: Scene, severity: int, surprise: bool) -> Host:
        """Severity is 1 for light, 2 for heavy and 3 for brutal."""

    @abstractmethod
    def heal(self, character: Host, scene: Scene) -> Host: ...

    @abstractmethod
    def first_aid(self, character: Host, scene: Scene) -> Host: ...

    @abstractmethod
    def harm(self, character: Character) -> int: ...

    @abstractmethod
    def end_attack(self, target: D, scene: Scene) -> D: ...

    @abstractmethod
    def replace_member(self, party: Party, scene: Scene, old: Character, new: Character) -> Party:
        """The party lists the newcomer already."""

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


def drop_in_of(character: Character, scene: Scene) -> DropIn | None:
    """What takes this character's hits in place of its own game, if anything."""
    lenders = scene.games_of(character)[1:] if character.addons else []
    return lenders[0].drop_in if lenders else None


def divert_hit(character: Host, scene: Scene, damage: int, scale: HitScale, *, surprise: bool = False) -> Host | None:
    """The character after a hit (armor already applied), or None if the host must apply it itself.

    The host's ambush, backstab or trap is a `surprise`.
    """
    if not (drop_in := drop_in_of(character, scene)):
        return None
    if damage <= 0:
        return attack_missed(character, scene)
    rules = scene.rules(character)
    severity = 3 if damage >= rules[scale.brutal] else 2 if damage >= rules[scale.heavy] else 1
    return drop_in.take_hit(character, scene, severity, surprise)


def divert_healing(character: Host, scene: Scene) -> Host | None:
    drop_in = drop_in_of(character, scene)
    return drop_in.heal(character, scene) if drop_in else None


def divert_first_aid(character: Host, scene: Scene) -> Host | None:
    """Erases one check and feeds no pool. It is refused when there is none to erase."""
    drop_in = drop_in_of(character, scene)
    return drop_in.first_aid(character, scene) if drop_in else None


def harm_marked(character: Character, scene: Scene) -> int:
    """Grows with every hit that marks something on the track. It is 0 without a drop-in."""
    drop_in = drop_in_of(character, scene)
    return drop_in.harm(character) if drop_in else 0


def attack_missed(target: D, scene: Scene) -> D:
    """Frees the Grit that was locked for an attack on this character, or on anyone in this party."""
    if not scene.group_of(target).addons:
        return target
    for game in scene.games.values():
        if game.drop_in:
            target = game.drop_in.end_attack(target, scene)
    return target


def drop_in_modifier(character: Character, scene: Scene) -> Derived:
    drop_in = drop_in_of(character, scene)
    return drop_in.roll_modifier(character, scene) if drop_in else Derived(0)


def out_of_action(character: Character, scene: Scene) -> str:
    """Why the drop-in keeps the character from acting, or nothing."""
    drop_in = drop_in_of(character, scene)
    return drop_in.out_of_action(character) if drop_in else ""
