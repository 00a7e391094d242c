"""Rolls outside combat: against a number, a named difficulty or a passive attribute, and contests."""

from dataclasses import dataclass, field, replace

from gritdesk_rules.actions.scene import Scene
from gritdesk_rules.content.effects import EVERY_CHECK
from gritdesk_rules.content.entries import named
from gritdesk_rules.games.dicepool import effects as changes
from gritdesk_rules.games.dicepool import stats, tables, targets
from gritdesk_rules.games.dicepool.attributes import halves, pool_text, shown_pair
from gritdesk_rules.games.dicepool.character import DicepoolCharacter
from gritdesk_rules.games.dicepool.combat.maneuvers import spend_margin
from gritdesk_rules.games.dicepool.combat.play import require_able, with_drop_in
from gritdesk_rules.games.dicepool.combat.rolling import Modifier, Reading, Roller, roll_sides
from gritdesk_rules.games.dicepool.content import Difficulty, Technique
from gritdesk_rules.games.dicepool.ranks import known_techniques
from gritdesk_rules.model.errors import Refusal
from gritdesk_rules.model.ruleset import Ruleset
from gritdesk_rules.model.working import Derived
from gritdesk_rules.text.language import shown, tr, trn
from gritdesk_rules.text.words import numeral


def fixed_need(successes: int) -> Derived:
    return Derived(successes, trn("It needs {count} success.", "It needs {count} successes.", successes))


def named_need(difficulty: Difficulty, rules: Ruleset) -> Derived:
    hardcore = rules[tables.MODE] == "hardcore" and difficulty.hardcore
    need = difficulty.hardcore if hardcore else difficulty.successes
    working = trn(
        "{name} ({pack}) needs {count} success.",
        "{name} ({pack}) needs {count} successes.",
        need,
        name=difficulty.shown_name,
        pack=shown(difficulty.pack),
    )
    return Derived(need, working)


def passive_need(attribute: int) -> Derived:
    need = -(-attribute // 2)
    working = trn(
        "Half of {attribute}, rounded up: it needs {count} success.",
        "Half of {attribute}, rounded up: it needs {count} successes.",
        need,
        attribute=attribute,
    )
    return Derived(need, working)


def rival(dice: int = 0, net: int | None = None) -> Roller:
    return Roller(tr("Rival"), Derived(dice, pool_text(dice)), given_net=net)


@dataclass(frozen=True)
class Check:
    pair: str
    against: Derived | Roller  # the successes needed, or the other side of a contest
    modifier: Modifier = field(default_factory=Modifier)
    technique: str = ""
    specialization: str = ""


def technique_of(hero: DicepoolCharacter, check: Check) -> tuple[Technique | None, int]:
    if not check.technique:
        return None, 0
    for technique, rank in known_techniques(hero):
        if technique.name == check.technique and not technique.combat:
            if check.pair not in technique.pairs:
                pair = shown_pair(check.pair)
                raise Refusal(tr("{technique} does not work with {pair}.", technique=technique.shown_name, pair=pair))
            return technique, rank
    raise Refusal(
        tr("{name} has no non-combat technique called {technique}.", name=hero.title, technique=check.technique)
    )


def check_roller(hero: DicepoolCharacter, scene: Scene, check: Check) -> Roller:
    require_able(hero, scene)
    rules = scene.rules(hero)
    used = halves(check.pair)
    if used[0] == used[1] or not set(used) <= set(hero.attributes):
        raise Refusal(tr("A check needs two different attributes."))
    technique, rank = technique_of(hero, check)
    insurance = technique.shown_name if technique and rank >= 3 and not hero.insurance_used else ""
    pool = stats.less_exhaustion(
        stats.max_pool(stats.values(hero, rules), rules, check.pair), stats.exhaustion_of(hero, rules)
    )
    if not pool.value:
        raise Refusal(tr("Exhaustion leaves no dice for {pair}.", pair=shown_pair(check.pair)))
    effects = changes.effects_with(hero, technique)
    roller = Roller(hero.title, pool, insurance=insurance, key=f"{hero.id}.check").with_terms(
        changes.roll_terms(effects, targets.CHECK_DICE, used), changes.roll_terms(effects, EVERY_CHECK, used)
    )
    if special := named(hero.specializations, check.specialization):
        name = special.shown_name
        roller = roller.with_dice(name, special.dice).with_successes(name, special.successes)
    roller = with_drop_in(hero, scene, check.modifier.on(roller))
    if not roller.pool.value:
        raise Refusal(tr("The modifier leaves no dice to roll."))
    return roller


def check_result(score: int, need: int) -> str:
    return "success" if score >= need else "failure"


def contest_result(margin: int, wins_ties: bool) -> str:
    return "win" if margin > 0 or (margin == 0 and wins_ties) else "loss" if margin else "tie"


def roll_check(hero: DicepoolCharacter, scene: Scene, check: Check) -> DicepoolCharacter:
    roller = check_roller(hero, scene, check)
    rules = scene.rules(hero)
    technique, rank = technique_of(hero, check)
    if isinstance(check.against, Roller):
        scene.report(tr("{name}: contest of {pair}", name=hero.title, pair=shown_pair(check.pair)))
        own, other = roll_sides(scene, rules, roller, replace(check.against, key=f"{hero.id}.rival"))
        spare = _tell_of_contest(scene, own, other, technique if rank >= 3 and not own.insured else None)
    else:
        scene.report(tr("{name}: {pair} check", name=hero.title, pair=shown_pair(check.pair)))
        scene.say(check.against.working, tone="muted")
        (own,) = roll_sides(scene, rules, roller)
        spare = _tell_of_check(scene, own, check.against.value)
    if technique and rank >= 2 and not own.insured:
        spend_margin(scene, hero.title, technique.maneuvers, spare, tr("No maneuver"))
    return hero.but(insurance_used=True) if own.insured else hero


def _tell_of_contest(scene: Scene, own: Reading, other: Reading, wins_ties: Technique | None) -> int:
    """Returns the margin."""
    margin = own.score - other.score
    ours = numeral(own.score)
    theirs = numeral(other.score)
    result = contest_result(margin, wins_ties is not None)
    if result == "loss":
        scene.say(tr("Lost, {own} against {other}.", own=ours, other=theirs), tone="bad")
    elif result == "tie":
        scene.say(tr("Tied, {own} against {other}.", own=ours, other=theirs), tone="warn")
    elif wins_ties and not margin:
        scene.say(tr("Tied, and {technique} wins ties.", technique=wins_ties.shown_name), tone="good")
    else:
        scene.say(tr("Won, {own} against {other}.", own=ours, other=theirs), tone="good")
    return margin


def _tell_of_check(scene: Scene, own: Reading, need: int) -> int:
    """Returns the successes to spare."""
    spare = own.score - need
    if check_result(own.score, need) == "failure":
        scene.say(tr("Failure, {missing} short.", missing=-spare), tone="bad")
    else:
        scene.say(tr("Success, with {spare} to spare.", spare=spare) if spare else tr("Success."), tone="good")
    return spare
