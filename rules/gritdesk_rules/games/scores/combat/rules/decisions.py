"""What the rules leave to a player: how each is asked, and how a forecast answers it."""

from collections.abc import Sequence
from dataclasses import dataclass

from gritdesk_rules.actions.scene import Scene
from gritdesk_rules.combat.context import Decision
from gritdesk_rules.dice.expression import Expression
from gritdesk_rules.games.scores.combat import throws
from gritdesk_rules.games.scores.combat.throws import Throw
from gritdesk_rules.games.scores.content import Condition, Power
from gritdesk_rules.games.scores.notation import cost_multiple
from gritdesk_rules.games.scores.state import Fighter
from gritdesk_rules.games.scores.targets import GRT
from gritdesk_rules.text.language import shown, tr
from gritdesk_rules.text.words import percent

_PLENTY_OF_GRT = 24
_WORTH_OF_A_RESIST = 8  # in HEA
_WORTH_OF_STANDING = 10  # in HEA, beyond that of the blow which would fell someone


def price_of_grt(grt: int) -> float:
    """In points of HEA, to someone who has this much. A boost turns one into one of damage, so it is worth less."""
    return 0.65 if grt >= _PLENTY_OF_GRT else 0.9


def _boost_label(boost: int, cost: int, outlook: str) -> str:
    if not cost:
        return tr("No boost: {chance}", chance=outlook)
    return tr("+{boost} for {cost} GRT: {chance}", boost=boost, cost=cost, chance=outlook)


@dataclass(slots=True)
class BoostForcedRoll(Decision):
    """Of a dodge or a resist. It is answered with the place of one of the options."""

    fighter: Fighter
    options: Sequence[Throw]

    def prompt(self) -> str:
        raise NotImplementedError

    def chance(self, throw: Throw) -> float:
        raise NotImplementedError

    def at_stake(self) -> float:
        """In HEA."""
        raise NotImplementedError

    def ask(self, scene: Scene) -> int:
        labels = [_boost_label(each.boosts[0], each.cost, percent(self.chance(each))) for each in self.options]
        return scene.choose(self.prompt(), labels)

    def sensible(self) -> int:
        """Never the last point, without which a fall is a death."""
        grt = self.fighter.grt
        price = price_of_grt(grt)
        stake = self.at_stake()
        worths = [self.chance(each) * stake - each.cost * price for each in self.options if each.cost < grt]
        return worths.index(max(worths))


@dataclass(slots=True)
class BoostDodge(BoostForcedRoll):
    swing: Throw
    tries: int
    threat: float  # the damage that is to be expected, before DR

    def prompt(self) -> str:
        return tr("{name} dodges. Boost?", name=self.fighter.title)

    def chance(self, throw: Throw) -> float:
        return 1 - throws.chance_to_hit(self.swing, throw, self.tries)

    def at_stake(self) -> float:
        damage = self.threat - self.fighter.stats.dr.value
        return damage + _WORTH_OF_STANDING if damage >= self.fighter.endurance else damage


@dataclass(slots=True)
class BoostResist(BoostForcedRoll):
    what: Condition | Power
    need: int

    def prompt(self) -> str:
        names = {"name": self.fighter.title, "condition": self.what.shown_name}
        return tr("{name} resists {condition} on {need}+. Boost?", need=self.need, **names)

    def chance(self, throw: Throw) -> float:
        return throws.chance_to_meet(throw, self.need)

    def at_stake(self) -> float:
        return _WORTH_OF_A_RESIST


@dataclass(slots=True)
class BoostRecovery(Decision):
    """Of a rest, or of a power that restores a pool. It is answered with the place of one of the boosts."""

    fighter: Fighter
    dice: Expression
    boosts: Sequence[int]
    power: Power | None
    pool: str
    room: int  # the points that are missing

    def ask(self, scene: Scene) -> int:
        if self.power:
            figures = {"power": self.power.shown_name, "dice": self.dice, "pool": shown(self.pool)}
            prompt = tr("{power} restores {dice} {pool}. Boost the roll?", **figures)
        else:
            prompt = tr("{name} rests. Boost the roll?", name=self.fighter.title)
        spans = (f"{max(0, self.dice.lowest + each)}–{max(0, self.dice.highest + each)}" for each in self.boosts)
        return scene.choose(prompt, list(map(_boost_label, self.boosts, self.boosts, spans)))

    def sensible(self) -> int:
        if self.pool == GRT:
            return 0
        useful = min(self.room - self.dice.average, self.fighter.grt - 1)
        return max(place for place, boost in enumerate(self.boosts) if boost <= useful or not boost)


@dataclass(slots=True)
class GroggyScore(Decision):
    fighter: Fighter
    keys: Sequence[str]

    def ask(self, scene: Scene) -> int:
        name = self.fighter.title
        prompt = tr("{name} comes round, groggy. Which score has disadvantage until the adventure ends?", name=name)
        return scene.choose(prompt, [self.fighter.stats.build.names[key] for key in self.keys])

    def sensible(self) -> int:
        """The scores that fight come first."""
        return len(self.keys) - 1


@dataclass(slots=True)
class ChooseX(Decision):
    fighter: Fighter
    power: Power
    least: int
    most: int

    def ask(self, scene: Scene) -> int:
        names = {"name": self.fighter.title, "power": self.power.shown_name}
        if multiple := cost_multiple(str(self.power.cost)):
            prompt = tr(
                "{power} costs {name} {multiple} GRT for each point of X. What is X?", multiple=multiple, **names
            )
        else:
            prompt = tr("How much GRT does {name} burn on {power}?", **names)
        return scene.ask_amount(prompt, self.least, self.most, self.least)

    def plain(self) -> int:
        return self.least


@dataclass(slots=True)
class UseAgain(Decision):
    """For an active power that also heals or harms. 0 uses it."""

    power: Power

    def ask(self, scene: Scene) -> int:
        prompt = tr("{power} is active already, and its changes do not add up.", power=self.power.shown_name)
        return scene.choose(prompt, [tr("Use it again"), tr("Leave it")])


@dataclass(slots=True)
class TypedTotal(Decision):
    """Of someone whose sheet the app does not keep."""

    name: str
    is_dodge: bool

    def ask(self, scene: Scene) -> int:
        if self.is_dodge:
            prompt = tr("{name}: the total of the dodge, or 1 for a natural 1", name=self.name)
        else:
            prompt = tr("{name}: the total of the attack, or 1 for a natural 1", name=self.name)
        return scene.ask_amount(prompt, -20, 99, 6)


@dataclass(slots=True)
class TypedDamage(Decision):
    name: str

    def ask(self, scene: Scene) -> int:
        return scene.ask_amount(tr("{name} hits. For how much, before DR?", name=self.name), 0, 999)
