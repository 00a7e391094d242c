"""What the rules make happen, and how the log words it."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

from gritdesk_rules.actions.log import Face, Tone
from gritdesk_rules.actions.scene import Scene
from gritdesk_rules.combat.context import CombatEvent
from gritdesk_rules.dice.expression import Expression, Thrown
from gritdesk_rules.games.scores import tables, wording
from gritdesk_rules.games.scores.combat.arms import Damage
from gritdesk_rules.games.scores.combat.throws import BonusDice, Result, Throw
from gritdesk_rules.games.scores.content import Condition, Power, Tag
from gritdesk_rules.games.scores.state import Down, Fighter, Ongoing
from gritdesk_rules.games.scores.targets import GRT, HEA
from gritdesk_rules.model.working import total
from gritdesk_rules.text.language import shown, tr
from gritdesk_rules.text.words import listed, numeral


def _pool_change(fighter: Fighter, hea_before: int, grt_before: int) -> str:
    pools = ((HEA, hea_before, fighter.hea), (GRT, grt_before, fighter.grt))
    return ", ".join(f"{shown(name)} {before} → {after}" for name, before, after in pools if before != after)


def _bonus_term(dice: BonusDice, thrown: Thrown | None) -> tuple[str, int]:
    return listed(source for source, _ in dice), thrown.total if thrown else 0


# Rolls


@dataclass(slots=True)
class TotalGiven(CombatEvent):
    name: str
    total: int

    def narrate(self, scene: Scene) -> None:
        scene.say(tr("{name}: {total}, as rolled at the table.", name=self.name, total=numeral(self.total)))


@dataclass(slots=True)
class Rolled(CombatEvent):
    throw: Throw
    faces: Sequence[int]
    extra: Thrown | None

    def narrate(self, scene: Scene) -> None:
        throw = self.throw
        result = throw.shape.counting(self.faces)
        index = throw.shape.results(self.faces).index(result)
        drawn = [Face(sides=throw.die, value=face, mark=tr("dropped"), tone="muted") for face in self.faces]
        drawn[index] = drawn[index].but(
            mark=tr("counts") if throw.edge else "", tone="plain" if result.sound else "bad"
        )
        if self.extra and throw.shape.extra:
            drawn += throw.shape.extra.faces(self.extra)
        scene.say(f"{throw.name} {throw.text}", tone="muted")
        added = (*throw.terms, _bonus_term(throw.bonus_dice, self.extra), (tr("boost"), throw.boosts[index]))
        working = total((tr("Rolled"), self.faces[index]), *added).working
        scene.say(working if result.sound else tr("{working}, a natural 1", working=working), drawn)


@dataclass(slots=True)
class Checked(CombatEvent):
    own: Result
    against: int | Sequence[Result]  # what it needed, or the rivals' results
    won: bool

    def narrate(self, scene: Scene) -> None:
        against = self.against
        totals = {
            "total": numeral(self.own.total),
            "against": f"{against}+" if isinstance(against, int) else listed(numeral(each.total) for each in against),
        }
        if self.won:
            scene.say(tr("Success: {total} against {against}.", **totals), tone="good")
            scene.headline(tr("{total}: success", **totals), "good")
        elif self.own.sound:
            scene.say(tr("Failure: {total} against {against}.", **totals), tone="bad")
            scene.headline(tr("{total}: failure", **totals), "bad")
        else:
            scene.say(tr("Failure on a natural 1: {total} against {against}.", **totals), tone="bad")
            scene.headline(tr("Natural 1"), "bad")


@dataclass(slots=True)
class GrtBurned(CombatEvent):
    fighter: Fighter
    cost: int

    def narrate(self, scene: Scene) -> None:
        figures = {"name": self.fighter.title, "cost": self.cost, "left": self.fighter.grt}
        scene.say(tr("{name} burns {cost} GRT, leaving {left}.", **figures), tone="muted")


@dataclass(slots=True)
class SumRolled(CombatEvent):
    """Dice that are only added up."""

    what: str
    dice: Expression
    thrown: Thrown

    def narrate(self, scene: Scene) -> None:
        scene.say(f"{self.what or self.dice}: {self.thrown.total}", self.dice.faces(self.thrown))


# Attacks


@dataclass(slots=True)
class CannotDodge(CombatEvent):
    name: str

    def narrate(self, scene: Scene) -> None:
        scene.say(tr("{name} cannot dodge.", name=self.name))


@dataclass(slots=True)
class Missed(CombatEvent):
    attacker: str
    target: str  # empty for someone with no name
    blow: Result
    by_stranger: bool

    def narrate(self, scene: Scene) -> None:
        if self.target:
            scene.say(tr("{attacker} misses {target}.", attacker=self.attacker, target=self.target), tone="warn")
        else:
            scene.say(tr("{attacker} misses.", attacker=self.attacker), tone="warn")
        if self.by_stranger:
            scene.headline(tr("Dodged"), "good")
        elif self.blow.sound:
            scene.headline(tr("{total} to hit: a miss", total=numeral(self.blow.total)), "warn")
        else:
            scene.headline(tr("Natural 1: a miss"), "bad")


@dataclass(slots=True)
class Landed(CombatEvent):
    """Sums up an attack that hit, or a power that harmed with no roll to hit."""

    blow: Result | None
    damage: int | None  # after DR; None for one that deals none
    by_stranger: bool

    def narrate(self, scene: Scene) -> None:
        if self.by_stranger:
            scene.headline(tr("Hit for {damage}", damage=self.damage or 0), "bad")
        elif self.blow and self.damage is not None:
            scene.headline(tr("{total} to hit, {damage} damage", total=numeral(self.blow.total), damage=self.damage))
        elif self.blow:
            scene.headline(tr("{total} to hit", total=numeral(self.blow.total)))
        elif self.damage is not None:
            scene.headline(tr("{damage} damage", damage=self.damage))


@dataclass(slots=True)
class AimAchieved(CombatEvent):
    attacker: str
    aim: str

    def narrate(self, scene: Scene) -> None:
        scene.say(tr("{attacker} hits: {aim}.", attacker=self.attacker, aim=shown(self.aim)), tone="good")


@dataclass(slots=True)
class DamageRolled(CombatEvent):
    damage: Damage
    thrown: Thrown
    extra: Thrown | None
    boost: int
    attacker: Fighter | None
    doubled_to: int | None

    def narrate(self, scene: Scene) -> None:
        damage = self.damage
        terms = [(tr("Damage {dice}:", dice=damage.dice), self.thrown.total), *damage.terms]
        terms += [_bonus_term(damage.bonus_dice, self.extra), (tr("boost"), self.boost)]
        if self.attacker and (track := self.attacker.track):
            terms.append((track.modifier_name, track.modifier))
        working = total(*terms).working
        if self.doubled_to is not None:
            working = tr("{working}, doubled to {damage}", working=working, damage=self.doubled_to)
        bonus_faces = damage.extra.faces(self.extra) if damage.extra and self.extra else ()
        scene.say(working, (*damage.dice.faces(self.thrown), *bonus_faces))


@dataclass(slots=True)
class StrangerHarmed(CombatEvent):
    name: str
    amount: int | None
    tags: tuple[Tag, ...]
    is_certain: bool  # their dodge or resist is known
    is_after_dr: bool

    def narrate(self, scene: Scene) -> None:
        sentences = []
        if self.amount is not None and self.is_after_dr:
            sentences.append(tr("{name} takes {amount} damage.", name=self.name, amount=self.amount))
        elif self.amount is not None and self.is_certain:
            sentences.append(tr("{name} takes {amount} damage, less their DR.", name=self.name, amount=self.amount))
        elif self.amount is not None:
            sentences.append(tr("If it lands: {amount} damage, less their DR.", amount=self.amount))
        if self.tags:
            sentences.append(f"{wording.tags_text(self.tags)}.")
        scene.say(" ".join(sentences), tone="good")


@dataclass(slots=True)
class Swarmed(CombatEvent):
    mob: str
    name: str
    dice: Expression
    thrown: Thrown
    on_paper: bool

    def narrate(self, scene: Scene) -> None:
        figures = {"mob": self.mob, "name": self.name, "amount": self.thrown.total}
        text = tr("{mob} swarms {name} for {amount}, whatever their DR.", **figures)
        scene.say(text, self.dice.faces(self.thrown), "bad" if self.on_paper else "plain")


# Harm and healing


@dataclass(slots=True)
class Reduced(CombatEvent):
    amount: int
    dr: int

    def narrate(self, scene: Scene) -> None:
        left = max(0, self.amount - self.dr)
        scene.say(tr("Damage {amount} − DR {dr} = {left}.", amount=self.amount, dr=self.dr, left=left))


@dataclass(slots=True)
class Unharmed(CombatEvent):
    fighter: Fighter

    def narrate(self, scene: Scene) -> None:
        scene.say(tr("{name} takes no damage.", name=self.fighter.title), tone="warn")


@dataclass(slots=True)
class Hurt(CombatEvent):
    fighter: Fighter
    amount: int
    hea_before: int
    grt_before: int
    was_down: Down | None

    def narrate(self, scene: Scene) -> None:
        fighter = self.fighter
        scene.say(f"{_pool_change(fighter, self.hea_before, self.grt_before)}.")
        outcome = tr("{name} takes {amount} damage.", name=fighter.title, amount=self.amount)
        if (state := fighter.down) and state != self.was_down:
            outcome += f" {state.sentence(fighter.title)}"
        scene.say(outcome, tone="good" if fighter.stats.build.is_opponent else "bad")


@dataclass(slots=True)
class Died(CombatEvent):
    fighter: Fighter

    def narrate(self, scene: Scene) -> None:
        scene.say(tr("{name} dies.", name=self.fighter.title), tone="bad")


@dataclass(slots=True)
class Revived(CombatEvent):
    fighter: Fighter
    scar: int

    def narrate(self, scene: Scene) -> None:
        figures = {"name": self.fighter.title, "scar": self.scar}
        scene.say(tr("{name} is revived, and loses {scar} maximum HEA for good.", **figures), tone="warn")


@dataclass(slots=True)
class Regained(CombatEvent):
    fighter: Fighter
    hea_before: int
    grt_before: int

    def narrate(self, scene: Scene) -> None:
        name = self.fighter.title
        change = _pool_change(self.fighter, self.hea_before, self.grt_before)
        scene.say(f"{name}: {change}." if change else tr("{name} regains nothing.", name=name), tone="good")
        if change:
            scene.headline(change, "good")


@dataclass(slots=True)
class Converted(CombatEvent):
    fighter: Fighter
    hea_before: int
    grt_before: int

    def narrate(self, scene: Scene) -> None:
        change = _pool_change(self.fighter, self.hea_before, self.grt_before)
        scene.report(tr("{name} converts", name=self.fighter.title))
        scene.say(f"{change}.", tone="warn")
        scene.headline(change)
        if state := self.fighter.down:
            scene.say(state.sentence(self.fighter.title), tone="bad")


# Conditions


@dataclass(slots=True)
class Resisted(CombatEvent):
    name: str
    what: Condition | Power
    held: bool

    def narrate(self, scene: Scene) -> None:
        names = {"name": self.name, "condition": self.what.shown_name}
        if self.held:
            scene.say(tr("{name} resists {condition}.", **names), tone="warn")
        else:
            scene.say(tr("{name} does not resist {condition}.", **names), tone="warn")


@dataclass(slots=True)
class ConditionChanged(CombatEvent):
    fighter: Fighter
    ongoing: Ongoing
    how: Literal["begins", "ends"]

    def narrate(self, scene: Scene) -> None:
        name = self.fighter.title
        row = self.ongoing.as_row()
        if self.how == "begins":
            scene.say(tr("{name} now has {condition}.", name=name, condition=row.label), tone="warn")
        else:
            scene.say(tr("{name}: {condition} ends.", name=name, condition=row.shown_name), tone="good")


@dataclass(slots=True)
class NotStunned(CombatEvent):
    fighter: Fighter

    def narrate(self, scene: Scene) -> None:
        scene.say(tr("{name} is not stunned.", name=self.fighter.title), tone="warn")


@dataclass(slots=True)
class Numbed(CombatEvent):
    fighter: Fighter

    def narrate(self, scene: Scene) -> None:
        scene.say(tr("{name} is stunned for the round, and loses a MOV die.", name=self.fighter.title), tone="bad")


@dataclass(slots=True)
class TollTaken(CombatEvent):
    fighter: Fighter
    ongoing: Ongoing
    damage: int

    def narrate(self, scene: Scene) -> None:
        toll = {"condition": self.ongoing.as_row().label, "damage": self.damage, "round": self.ongoing.round}
        scene.say(tr("{name}: {condition} deals {damage} in its round {round}.", name=self.fighter.title, **toll))


# Powers


@dataclass(slots=True)
class PowerBegun(CombatEvent):
    fighter: Fighter
    power: Power

    def narrate(self, scene: Scene) -> None:
        scene.report(tr("{name} uses {power}", name=self.fighter.title, power=self.power.shown_name))
        scene.headline(self.power.shown_name)


@dataclass(slots=True)
class CostRolled(CombatEvent):
    dice: Expression
    thrown: Thrown

    def narrate(self, scene: Scene) -> None:
        text = tr("It costs {dice}: {cost}", dice=self.dice, cost=self.thrown.total)
        scene.say(text, self.dice.faces(self.thrown))


@dataclass(slots=True)
class PowerWorked(CombatEvent):
    fighter: Fighter
    power: Power

    def narrate(self, scene: Scene) -> None:
        tone: Tone = "plain" if self.power.harms else "good"
        text = wording.entry_text(self.power, self.fighter.stats.rules)
        scene.say(text or wording.power_kind(self.power), tone=tone)


@dataclass(slots=True)
class ResistAskedOf(CombatEvent):
    """For a target whose rolls the GM makes."""

    name: str
    check: str
    need: int

    def narrate(self, scene: Scene) -> None:
        figures = {"name": self.name, "need": self.need, "check": shown(self.check)}
        scene.say(tr("{name} avoids it with {need}+ on {check}.", **figures), tone="warn")


@dataclass(slots=True)
class StanceTaken(CombatEvent):
    fighter: Fighter
    stance: Literal["running", "parrying", "simple", "deep"]

    def narrate(self, scene: Scene) -> None:
        name = self.fighter.title
        if self.stance == "running":
            bonus = self.fighter.stats.rules[tables.RUN]
            title = tr("{name} runs", name=name)
            text = tr("As far as near range, with +{bonus} to dodge this round.", bonus=bonus)
        elif self.stance == "parrying":
            title = tr("{name} parries", name=name)
            text = tr("This round a failed dodge is rolled again, and each good one helps the next.")
        elif self.stance == "simple":
            title = tr("{name} takes simple cover", name=name)
            text = tr("Dodges have advantage; attacks have disadvantage.")
        else:
            title = tr("{name} takes deep cover", name=name)
            text = tr("Dodges have advantage.")
        scene.report(title)
        scene.say(text, tone="good")
