"""One side of a roll of d6, and the exact chance of each net."""

from dataclasses import dataclass
from functools import lru_cache

from gritdesk_rules.dice.odds import combined, die, mapped
from gritdesk_rules.games.dicepool import tables
from gritdesk_rules.games.dicepool.attributes import less_exhaustion, pool_text, shown_pair
from gritdesk_rules.model.ruleset import Ruleset
from gritdesk_rules.model.working import Derived
from gritdesk_rules.text.language import tr, trn
from gritdesk_rules.text.words import signed

Term = tuple[str, int]  # an amount, with where it comes from
Terms = tuple[Term, ...]


def sum_of(terms: Terms) -> int:
    return sum([amount for _, amount in terms]) if terms else 0


def threshold(rules: Ruleset) -> int:
    return 5 if rules[tables.MODE] == "hardcore" else 4


def worth(face: int, success_from: int) -> int:
    return 1 if face >= success_from else -1 if face == 1 else 0


def is_fumble(dice_net: int) -> bool:
    return dice_net < 0


@lru_cache(maxsize=256)
def net_chances(dice: int, success_from: int) -> dict[int, float]:
    one_die = mapped(die(6), lambda face: worth(face, success_from))
    nets = {0: 1.0}
    for _ in range(dice):
        nets = combined(nets, one_die, int.__add__)
    return nets


@lru_cache(maxsize=512)
def margin_chances(dice: int, their_dice: int, success_from: int) -> list[tuple[int, float]]:
    """Of the dice alone, from the lowest margin up."""
    return sorted(combined(net_chances(dice, success_from), net_chances(their_dice, success_from), int.__sub__).items())


@dataclass(slots=True)
class Roller:
    """Made for one roll. It keeps its terms as numbers, and words them only when asked."""

    name: str
    pool: Derived  # before exhaustion
    exhaustion: int = 0
    extra_dice: Terms = ()
    bonuses: Terms = ()  # successes
    key: str = ""  # whose dice these are, and what for
    insurance: str = ""  # the technique that can still cancel a 1
    empty_pair: str = ""  # the chosen approach, if it has no dice left and this is the best one instead
    given_net: int | None = None  # rolled away from the app

    # Once the dice have fallen
    net: int = 0
    may_hold_a_one: bool = False
    insured: bool = False

    @property
    def dice(self) -> int:
        count = self.pool.value - self.exhaustion
        for _, amount in self.extra_dice:
            count = max(0, count) + amount
        return count if count > 0 else 0

    @property
    def score(self) -> int:
        return self.net + sum_of(self.bonuses) if self.bonuses else self.net

    def add_dice(self, reason: str, dice: int) -> None:
        if dice:
            self.extra_dice += ((reason, dice),)

    def add_successes(self, reason: str, successes: int) -> None:
        if successes:
            self.bonuses += ((reason, successes),)

    @property
    def working(self) -> str:
        """How the number of dice comes about."""
        left = less_exhaustion(self.pool, self.exhaustion)
        text = left.working
        if self.empty_pair:
            text = tr("{pair} has no dice left. {pool}", pair=shown_pair(self.empty_pair), pool=text)
        count = left.value
        for reason, amount in self.extra_dice:
            count = max(0, count + amount)
            text = f"{text}, {reason} {signed(amount)} → {pool_text(count)}"
        return text

    @property
    def text(self) -> str:
        bonuses = (
            trn("{reason} {amount} success", "{reason} {amount} successes", each, reason=reason, amount=signed(each))
            for reason, each in self.bonuses
        )
        return ", ".join((self.working, *bonuses))

    def dice_chances(self, rules: Ruleset) -> dict[int, float]:
        if self.given_net is not None:
            return {self.given_net: 1.0}
        return net_chances(self.dice, threshold(rules))

    def chances(self, rules: Ruleset) -> dict[int, float]:
        bonus = sum_of(self.bonuses)
        return {dice_net + bonus: chance for dice_net, chance in self.dice_chances(rules).items()}


def bare_pool(dice: int) -> Derived:
    return Derived(dice, pool_text(dice))


@dataclass(frozen=True)
class Modifier:
    """What the situation adds."""

    dice: int = 0
    successes: int = 0

    def add_to(self, roller: Roller) -> None:
        roller.add_dice(tr("situation"), self.dice)
        roller.add_successes(tr("situation"), self.successes)
