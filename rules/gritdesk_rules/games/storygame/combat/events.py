"""What the combat rules make happen, and how the log words it."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from gritdesk_rules.actions.log import Face, Tone
from gritdesk_rules.actions.scene import Scene
from gritdesk_rules.combat.context import CombatEvent
from gritdesk_rules.dice.expression import Thrown
from gritdesk_rules.games.storygame import tables
from gritdesk_rules.games.storygame.combat.d20 import SUCCESSES, TONES, Outcome, RollOver, Test
from gritdesk_rules.games.storygame.roll_stats import Damage, Term
from gritdesk_rules.model.ruleset import Ruleset
from gritdesk_rules.model.working import total
from gritdesk_rules.text.language import tr, trc
from gritdesk_rules.text.words import numeral

_MARKS = {
    Outcome.CRITICAL_SUCCESS: trc("under a die", "critical"),
    Outcome.SUCCESS: trc("under a die", "success"),
    Outcome.FAILURE: trc("under a die", "failure"),
    Outcome.CRITICAL_FAILURE: trc("under a die", "critical"),
    Outcome.OPEN: "",
}


@dataclass(slots=True)
class D20Rolled(CombatEvent):
    """It is also the result of the roll, for the rule that asked for it."""

    test: Test
    face: int  # 0 where no die was needed
    outcome: Outcome
    extra: int = 0
    thrown: Sequence[Thrown] = ()  # each of the test's bonus dice

    @property
    def total(self) -> str:
        return numeral(self.face + self.test.value + self.extra)

    def narrate(self, scene: Scene) -> None:
        if not self.face:
            scene.say(tr("During a Flare this succeeds without a roll."), tone="good")
            return
        faces = [Face(sides=20, value=self.face, mark=_MARKS[self.outcome], tone=TONES[self.outcome])]
        terms = list(self.test.terms)
        for (source, dice), thrown in zip(self.test.dice, self.thrown, strict=True):
            faces += dice.faces(thrown)
            terms.append((source, thrown.total))
        scene.say(self._working(terms), faces)

    def _working(self, terms: list[Term]) -> str:
        test = self.test
        if not isinstance(test, RollOver):
            target = total(*terms)
            needed = tr("Rolled {face}, needing {target} or less.", face=self.face, target=target.value)
            return f"{needed} {target.working}."
        added = total((tr("Rolled"), self.face), *terms).working
        if test.rating is None:
            return f"{added}."
        if test.is_attack:
            return tr("{sum}, against {target}.", sum=added, target=tr("{rating} (assumed rule)", rating=test.rating))
        return tr("{sum}, against {target}.", sum=added, target=tr("Attack Rating {rating}", rating=test.rating))


@dataclass(slots=True)
class DamageRolled(CombatEvent):
    damage: Damage
    thrown: Thrown
    modifier: Term | None  # of a lent track

    def narrate(self, scene: Scene) -> None:
        terms = [*self.damage.terms, *filter(None, [self.modifier])]
        added = total((tr("rolled") if self.damage.is_rolled else "", self.thrown.total), *terms)
        if self.damage.is_rolled or added.value != self.thrown.total:
            scene.say(f"{tr('Damage')} {self.damage.text}: {added.working}", self.damage.dice.faces(self.thrown))


@dataclass(slots=True)
class AttackLanded(CombatEvent):
    roll: D20Rolled | None  # None for a player on paper
    outcome: Outcome
    damage: int

    def narrate(self, scene: Scene) -> None:
        roll = self.roll
        if self.outcome is Outcome.OPEN and roll:
            text = tr(
                "If {total} reaches their Attack Rating, it deals {damage} damage.",
                total=roll.total,
                damage=self.damage,
            )
            scene.say(text, tone="good")
            scene.headline(tr("{total} to hit, {damage} damage", total=roll.total, damage=self.damage))
        elif self.outcome is Outcome.CRITICAL_SUCCESS:
            scene.say(tr("A critical hit, for {damage} damage.", damage=self.damage), tone="good")
            scene.headline(tr("Critical hit, {damage} damage", damage=self.damage), "good")
        else:
            scene.say(tr("A hit, for {damage} damage.", damage=self.damage), tone="good")
            scene.headline(tr("A hit, {damage} damage", damage=self.damage), "good")


@dataclass(slots=True)
class AttackMissed(CombatEvent):
    outcome: Outcome

    def narrate(self, scene: Scene) -> None:
        scene.say(tr("A miss."), tone="bad")
        scene.headline(tr("Critical failure") if self.outcome is Outcome.CRITICAL_FAILURE else tr("A miss"), "bad")


@dataclass(slots=True)
class Defended(CombatEvent):
    name: str
    roll: D20Rolled
    outcome: Outcome  # which is not the roll's, where only the GM knows that the attack hit

    def narrate(self, scene: Scene) -> None:
        total = self.roll.total
        if self.outcome is Outcome.OPEN:
            scene.say(tr("An Attack Rating of {total} or less misses.", total=total), tone="good")
            scene.headline(tr("Defense {total}", total=total))
        elif self.outcome is Outcome.SUCCESS:
            scene.say(tr("{name} is untouched.", name=self.name), tone="good")
            scene.headline(tr("Untouched"), "good")
        elif self.outcome is Outcome.FAILURE:
            scene.headline(tr("Defense {total}: hit", total=total), "bad")
        elif self.outcome is Outcome.CRITICAL_SUCCESS:
            scene.headline(tr("Critical success"), "good")
        else:
            scene.headline(tr("Critical failure"), "bad")


@dataclass(slots=True)
class Checked(CombatEvent):
    roll: D20Rolled

    def narrate(self, scene: Scene) -> None:
        if self.roll.outcome in SUCCESSES:
            scene.say(tr("Success."), tone="good")
            scene.headline(tr("Success with {face}", face=self.roll.face), "good")
        else:
            scene.say(tr("Failure."), tone="bad")
            scene.headline(tr("Failure with {face}", face=self.roll.face), "bad")


@dataclass(slots=True)
class Saved(CombatEvent):
    outcome: Outcome

    def narrate(self, scene: Scene) -> None:
        if self.outcome in SUCCESSES:
            scene.say(tr("Saved."), tone="good")
            scene.headline(tr("Saved"), "good")
        else:
            scene.say(tr("Not saved."), tone="bad")
            scene.headline(tr("Not saved"), "bad")


@dataclass(slots=True)
class DamageReduced(CombatEvent):
    amount: int
    left: int
    rules: Ruleset

    def narrate(self, scene: Scene) -> None:
        tag = self.rules.tag(tables.SAVED_SHARE)
        scene.say(tr("The save reduces {amount} to {left}{tag}.", amount=self.amount, left=self.left, tag=tag))


@dataclass(slots=True)
class CloseCall(CombatEvent):
    name: str
    had: int
    left: int

    def narrate(self, scene: Scene) -> None:
        text = tr("A close call: {name}'s Plot Armor {had} → {left}.", name=self.name, had=self.had, left=self.left)
        scene.say(text, tone="bad")


@dataclass(slots=True)
class Wounded(CombatEvent):
    name: str
    duration: int

    def narrate(self, scene: Scene) -> None:
        text = tr("{name} gains a wound of duration {duration}.", name=self.name, duration=self.duration)
        scene.say(text, tone="bad")


@dataclass(slots=True)
class Fumbled(CombatEvent):
    name: str
    gain: int

    def narrate(self, scene: Scene) -> None:
        scene.say(tr("A critical failure. {name} gains {gain} Grit.", name=self.name, gain=self.gain), tone="bad")


@dataclass(slots=True)
class GuardTaken(CombatEvent):
    bonus: int

    def narrate(self, scene: Scene) -> None:
        text = tr("Patient Guard: +{bonus} to attack them until the end of the next turn.", bonus=self.bonus)
        scene.say(text, tone="good")


@dataclass(slots=True)
class WoundHalved(CombatEvent):
    name: str
    had: int
    left: int

    def narrate(self, scene: Scene) -> None:
        text = tr("{name}'s wound: duration {had} → {left}.", name=self.name, had=self.had, left=self.left)
        scene.say(text, tone="good")


@dataclass(slots=True)
class GritPaid(CombatEvent):
    name: str
    cost: int

    def narrate(self, scene: Scene) -> None:
        scene.say(tr("{name} pays {cost} Grit.", name=self.name, cost=self.cost), tone="muted")


class Remark(NamedTuple):
    """What is said of an event that has no numbers."""

    words: Callable[[str], str]  # of the name of whomever it is about
    tone: Tone


RE_ROLLED = Remark(lambda name: tr("{name} spends 1 Grit to roll again.", name=name), "muted")
DODGED = Remark(lambda _: tr("Dodge Roll: up to 5 feet in any open direction."), "good")
UNHURT = Remark(lambda name: tr("{name} takes no damage.", name=name), "good")
FLARED = Remark(lambda name: tr("{name} flares: attacks and defense succeed, and then they die.", name=name), "bad")
FLARE_ENDED = Remark(lambda name: tr("The Flare ends, and {name} dies.", name=name), "bad")
FADED = Remark(lambda name: tr("{name} fades: unconscious, but stable.", name=name), "warn")
FLICKERED = Remark(lambda name: tr("{name} flickers: unconscious, but stable.", name=name), "warn")
FLICKERED_OUT = Remark(lambda name: tr("{name} flickers out, and dies.", name=name), "bad")
GRIT_LOST = Remark(lambda _: tr("Everyone loses all their Grit."), "warn")
ENEMY_DIED = Remark(lambda name: tr("{name} is out of Plot Armor, and dies.", name=name), "good")
WOKE = Remark(lambda name: tr("{name} wakes.", name=name), "warn")
FELL_ASLEEP = Remark(lambda name: tr("{name} falls asleep.", name=name), "good")
PROVOKED = Remark(lambda name: tr("{name} must answer the challenge on its next turn.", name=name), "good")


@dataclass(slots=True)
class Happened(CombatEvent):
    remark: Remark
    name: str = ""

    def narrate(self, scene: Scene) -> None:
        scene.say(self.remark.words(self.name), tone=self.remark.tone)
