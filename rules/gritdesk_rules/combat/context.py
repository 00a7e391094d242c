"""What a combat rule is given besides its fighters: dice, the players' decisions, and a place for its events.

A rule never sees a `Scene` or a document. Play runs it in a `PlayContext`, which asks and logs, and then stores
the fighters' state. A forecast runs the same rule in a `ForecastContext`, which does neither.
"""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from enum import StrEnum, auto
from random import Random

from gritdesk_rules.actions.scene import Scene

Prompt = str | Callable[[], str]  # a function, where wording it would slow a forecast down


class Style(StrEnum):
    """How both sides fight in a forecast. The values are those of `--tactics`."""

    SENSIBLE = auto()
    PLAIN = auto()


class CombatEvent:
    """Something that a rule made happen. Subclass it as a `dataclass(slots=True)` of plain values."""

    __slots__ = ()

    def narrate(self, scene: Scene) -> None:
        """Writes it into the log. Only play calls this, at the moment of the event."""
        raise NotImplementedError


class Decision:
    """A choice that a rule leaves to a player, answered with a number. Subclass it as `CombatEvent`."""

    __slots__ = ()

    def ask(self, scene: Scene) -> int:
        raise NotImplementedError

    def plain(self) -> int:
        """The answer in a forecast with plain tactics."""
        return 0

    def sensible(self) -> int:
        """The answer in a forecast with sensible tactics."""
        return self.plain()


class Context(ABC):
    __slots__ = ()

    @abstractmethod
    def roll(self, count: int, sides: int, key: str, prompt: Prompt = "") -> Sequence[int]:
        """`key` is as for `Scene.roll`. Without a prompt, real dice are asked for by the title of the log entry."""

    def roll_or_total(
        self, count: int, sides: int, key: str, prompt: Prompt = "", net: bool = False
    ) -> Sequence[int] | int:
        """A number, if a player with real dice typed only their total or, for `net`, their net successes."""
        return self.roll(count, sides, key, prompt)

    @abstractmethod
    def emit(self, event: CombatEvent) -> None: ...

    @abstractmethod
    def decide(self, decision: Decision) -> int: ...


class PlayContext(Context):
    __slots__ = ("scene",)

    def __init__(self, scene: Scene) -> None:
        self.scene = scene

    def roll(self, count: int, sides: int, key: str, prompt: Prompt = "") -> Sequence[int]:
        return self.scene.roll(self._worded(prompt), count, sides, key=key)

    def roll_or_total(
        self, count: int, sides: int, key: str, prompt: Prompt = "", net: bool = False
    ) -> Sequence[int] | int:
        return self.scene.roll_or_total(self._worded(prompt), count, sides, key=key, net=net)

    def _worded(self, prompt: Prompt) -> str:
        text = prompt if isinstance(prompt, str) else prompt()
        return self.scene.entries[-1].title if not text and self.scene.entries else text

    def emit(self, event: CombatEvent) -> None:
        event.narrate(self.scene)

    def decide(self, decision: Decision) -> int:
        return decision.ask(self.scene)


class ForecastContext(Context):
    __slots__ = ("_draw", "random", "sensible")

    def __init__(self, random: Random, style: Style) -> None:
        self.random = random
        self.sensible = style is Style.SENSIBLE
        self._draw = random.random

    def roll(self, count: int, sides: int, key: str, prompt: Prompt = "") -> Sequence[int]:
        draw = self._draw
        if count == 1:
            return (int(draw() * sides) + 1,)
        return [int(draw() * sides) + 1 for _ in range(count)]

    def emit(self, event: CombatEvent) -> None:
        return

    def decide(self, decision: Decision) -> int:
        return decision.sensible() if self.sensible else decision.plain()
