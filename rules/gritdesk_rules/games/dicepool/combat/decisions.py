"""What a player decides after the dice have fallen, and how a forecast decides it."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from enum import IntEnum

from gritdesk_rules.actions.scene import Scene
from gritdesk_rules.combat.context import Decision
from gritdesk_rules.dice.questions import Roll
from gritdesk_rules.games.dicepool.combat.fighter import Side
from gritdesk_rules.games.dicepool.combat.hits import hit_on
from gritdesk_rules.games.dicepool.combat.maneuvers import DISARM, priced
from gritdesk_rules.games.dicepool.combat.numbers import CombatNumbers
from gritdesk_rules.games.dicepool.combat.rolling import Roller
from gritdesk_rules.games.dicepool.content import Maneuver
from gritdesk_rules.text.language import tr


@dataclass(slots=True)
class CancelOne(Decision):
    roller: Roller
    rival: Roller | None

    def ask(self, scene: Scene) -> int:
        prompt = tr(
            "{name} can cancel one 1 with {technique}, once a fight or scene.",
            name=self.roller.name,
            technique=self.roller.insurance,
        )
        return scene.offer(prompt, (tr("Keep it for later"), tr("Cancel the 1")))

    def sensible(self) -> int:
        """When the margin is wide enough for one success to be one exhaustion, dealt or spared."""
        return int(self.rival is not None and abs(self.roller.score - self.rival.score) >= 2)


@dataclass(slots=True)
class BuyManeuver(Decision):
    """Answered with 0 for none, or with the place of one among `affordable`, from 1."""

    buyer: Roller
    affordable: Sequence[Maneuver]
    margin: int
    loser: Side | None  # None after a check
    numbers: CombatNumbers

    def ask(self, scene: Scene) -> int:
        prompt = tr("{name} can spend up to {margin} on maneuvers.", name=self.buyer.name, margin=self.margin)
        keep = tr("Deal damage") if self.loser else tr("No maneuver")
        return scene.offer(prompt, (keep, *map(priced, self.affordable)))

    def sensible(self) -> int:
        """A good weapon is worth more than a hit that would only tire its owner a little."""
        loser = self.loser
        if loser is None or not isinstance(self.buyer, Side) or self.numbers.rating[loser.fighter.weapon] < 2:
            return 0
        harm = hit_on(loser, self.buyer, self.margin, self.numbers).exhaustion
        if harm > 1 or harm >= loser.fighter.endurance:
            return 0
        return next((place for place, each in enumerate(self.affordable, 1) if each.name == DISARM.name), 0)


class WearAnswer(IntEnum):
    APP_ROLLS = 0
    HOLDS = 1
    WEARS = 2


@dataclass(slots=True)
class WearByHand(Decision):
    """With real dice the hit is stored at once, and wear is offered beside it, so that no prompt can lose the hit."""

    key: str
    item: Callable[[], str]
    size: int
    numbers: CombatNumbers

    def ask(self, scene: Scene) -> int:
        if not scene.dice.is_real(Roll("", 1, self.size, self.key)):
            return WearAnswer.APP_ROLLS
        prompt = tr("{item}: roll a d{die} for wear.", item=self.item(), die=self.size)
        wears = tr("Wear: the d{die} shows {most} or less", die=self.size, most=self.numbers.wears_on)
        return WearAnswer.WEARS if scene.offer(prompt, (tr("It holds"), wears)) else WearAnswer.HOLDS
