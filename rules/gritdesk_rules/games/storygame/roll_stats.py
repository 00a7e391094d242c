"""What a character brings to one kind of roll, with its working."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property, lru_cache

from gritdesk_rules.content.effects import Effect, InForce
from gritdesk_rules.dice.expression import Expression, read_expression
from gritdesk_rules.games.storygame.content import Talent
from gritdesk_rules.model.rows import ConditionRow
from gritdesk_rules.model.working import Derived
from gritdesk_rules.text.language import shown
from gritdesk_rules.text.words import signed

Term = tuple[str, int]
BonusDice = tuple[tuple[str, Expression], ...]  # each with its source


@dataclass(frozen=True, slots=True)
class RollStat:
    """A bonus to add to the d20, or a number to roll under."""

    value: int
    working: str
    terms: tuple[Term, ...]  # the value, as the log of a roll shows it
    dice: BonusDice = ()
    reached: tuple[Effect, ...] = ()  # so that a condition for the next roll knows when it has been used

    @classmethod
    def of(
        cls, number: Derived, terms: Iterable[Term], effects: InForce, targets: Iterable[str], check: str = ""
    ) -> "RollStat":
        found = effects.on_roll(targets, check)
        dice = tuple((source, read_expression(each.dice)) for source, each in found if each.dice)
        working = " ".join((number.working, *(f"{dice_text(each)} ({source})" for source, each in dice)))
        return cls(number.value, working, tuple(terms), dice, tuple(each for _, each in found))

    @property
    def bonus_text(self) -> str:
        return signed(self.value) + self.dice_text

    @property
    def dice_text(self) -> str:
        return "".join(dice_text(each) for _, each in self.dice)


def with_conditions_apart(whole: Term, terms: Iterable[Term], conditions: Iterable[ConditionRow]) -> list[Term]:
    """For the log, which gives what holds for good as one number, and names what holds only for now."""
    names = {each.shown_name for each in conditions}
    apart = [each for each in terms if each[0] in names]
    return [(whole[0], whole[1] - sum(amount for _, amount in apart)), *apart]


def dice_text(dice: Expression) -> str:
    text = str(dice)
    return text.replace("-", "−") if text.startswith("-") else f"+{text}"


@dataclass(frozen=True)
class Damage:
    text: str  # the dice, as the log names them
    dice: Expression
    terms: tuple[Term, ...] = ()
    reached: tuple[Effect, ...] = ()

    @cached_property
    def extra(self) -> int:
        return sum(amount for _, amount in self.terms)

    @cached_property
    def is_rolled(self) -> bool:
        return self.dice.lowest < self.dice.highest

    @cached_property
    def average(self) -> float:
        return max(0.0, self.dice.average + self.extra)

    @property
    def whole_text(self) -> str:
        """With all that effects add."""
        return str(self.dice.plus(Expression((), self.extra))) if self.extra else self.text


@lru_cache(maxsize=256)
def damage_of(text: str) -> Damage:
    """Refuses what is not dice."""
    return Damage(text, read_expression(text))


@dataclass(frozen=True, slots=True)
class Power:
    """A talent or spell that is used, as opposed to one that always holds."""

    id: str  # of its row
    name: str
    uses: int  # 0 is no limit
    cost: int
    check: str
    does: str
    talent: Talent


@dataclass(frozen=True, slots=True)
class Attack:
    """One way to attack: a weapon, a talent or spell with damage, or the plain attack of someone with no weapon."""

    key: str  # the stored name of its weapon or talent, with the row's id where two share a name
    name: str
    reach: str
    bonus: RollStat
    damage: Damage
    power: Power | None = None
    row: str = ""  # the id of its item or ability

    @property
    def check(self) -> str:
        """The ability or save that is rolled in place of an attack roll."""
        return self.power.check if self.power else ""

    @property
    def text(self) -> str:
        roll = shown(self.check) if self.check else self.bonus.bonus_text
        return f"{self.name} {roll} · {self.damage.whole_text}"
