"""Rolls outside combat: against a number, against a passive attribute, and contests."""

from dataclasses import dataclass, field

from gritdesk_rules.core.content import named
from gritdesk_rules.core.errors import Refusal
from gritdesk_rules.core.scene import Scene
from gritdesk_rules.core.words import counted, numeral
from gritdesk_rules.core.working import Derived
from gritdesk_rules.dicepool import pools
from gritdesk_rules.dicepool.attributes import halves
from gritdesk_rules.dicepool.character import Hero
from gritdesk_rules.dicepool.content import Technique
from gritdesk_rules.dicepool.maneuvers import spend_margin
from gritdesk_rules.dicepool.play import require_able, with_drop_in
from gritdesk_rules.dicepool.rolling import Modifier, Roller, roll_sides


def fixed_need(successes: int) -> Derived:
    return Derived(successes, f"Needs {counted(successes, 'success', 'successes')}")


def passive_need(attribute: int) -> Derived:
    need = -(-attribute // 2)
    return Derived(need, f"Half of {attribute}, rounded up: needs {counted(need, 'success', 'successes')}")


def rival(dice: int = 0, net: int | None = None) -> Roller:
    return Roller("Rival", Derived(dice, f"{dice}d6"), given_net=net)


@dataclass(frozen=True)
class Check:
    pair: str
    against: Derived | Roller  # the successes needed, or the other side of a contest
    modifier: Modifier = field(default_factory=Modifier)
    technique: str = ""
    specialization: str = ""


def technique_of(hero: Hero, check: Check) -> tuple[Technique | None, int]:
    if not check.technique:
        return None, 0
    for technique, rank in pools.known_techniques(hero):
        if technique.name == check.technique and not technique.combat:
            if check.pair not in technique.pairs:
                raise Refusal(f"{technique.name} does not work with {check.pair}.")
            return technique, rank
    raise Refusal(f"{hero.title} has no non-combat technique called {check.technique}.")


def check_roller(hero: Hero, scene: Scene, check: Check) -> Roller:
    require_able(hero, scene)
    rules = scene.rules(hero)
    first, second = halves(check.pair)
    if first == second or not {first, second} <= set(hero.attributes):
        raise Refusal("A check needs two different attributes.")
    technique, rank = technique_of(hero, check)
    insurance = technique.name if technique and rank >= 3 and not hero.insurance_used else ""
    pool = pools.less_exhaustion(pools.max_pool(pools.values(hero, rules), rules, check.pair), hero.exhaustion)
    if not pool.value:
        raise Refusal(f"Exhaustion leaves no dice for {check.pair}.")
    roller = Roller(hero.title, pool, insurance=insurance)
    if special := named(hero.specializations, check.specialization):
        roller = roller.with_dice(f"for {special.name}", special.dice).with_successes(special.name, special.successes)
    roller = with_drop_in(hero, scene, check.modifier.on(roller))
    if not roller.pool.value:
        raise Refusal("The modifier leaves no dice to roll.")
    return roller


def check_result(score: int, need: int) -> str:
    return "success" if score >= need else "failure"


def contest_result(margin: int, wins_ties: bool) -> str:
    return "win" if margin > 0 or (margin == 0 and wins_ties) else "loss" if margin else "tie"


def roll_check(hero: Hero, scene: Scene, check: Check) -> Hero:
    roller, rules = check_roller(hero, scene, check), scene.rules(hero)
    technique, rank = technique_of(hero, check)
    if isinstance(check.against, Roller):
        scene.report(f"{hero.title}: contest of {check.pair}")
        own, other = roll_sides(scene, rules, roller, check.against)
        spare = own.score - other.score
        result = contest_result(spare, wins_ties=rank >= 3 and not own.insured)
        scores = f"{numeral(own.score)} against {numeral(other.score)}"
        if result == "win":
            scene.say(f"Won, {scores}." if spare else f"Tied, and {check.technique} wins ties.", tone="good")
        else:
            scene.say(f"{'Lost' if spare else 'Tied'}, {scores}.", tone="bad" if spare else "warn")
    else:
        scene.report(f"{hero.title}: {check.pair} check")
        scene.say(f"{check.against.working}.", tone="muted")
        (own,) = roll_sides(scene, rules, roller)
        spare = own.score - check.against.value
        if check_result(own.score, check.against.value) == "success":
            scene.say(f"Success, with {spare} to spare." if spare else "Success.", tone="good")
        else:
            scene.say(f"Failure, {-spare} short.", tone="bad")
    if technique and rank >= 2 and not own.insured:
        spend_margin(scene, hero.title, technique.maneuvers, spare, "No maneuver")
    return hero.but(insurance_used=True) if own.insured else hero
