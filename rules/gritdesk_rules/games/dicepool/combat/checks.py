"""Rolls outside combat: against a number, a named difficulty or a passive attribute, and contests."""

from dataclasses import dataclass, field, replace

from gritdesk_rules.actions.conditions import add_condition
from gritdesk_rules.actions.scene import Scene
from gritdesk_rules.combat.context import PlayContext
from gritdesk_rules.combat.drop_in import drop_in_modifier
from gritdesk_rules.content.effects import EVERY_CHECK, Effect
from gritdesk_rules.games.dicepool import effects, stats, tables, targets
from gritdesk_rules.games.dicepool.attributes import halves, shown_pair
from gritdesk_rules.games.dicepool.character import DicepoolCharacter, DicepoolCondition
from gritdesk_rules.games.dicepool.combat import exchange
from gritdesk_rules.games.dicepool.combat.characters import after_rolling
from gritdesk_rules.games.dicepool.combat.headlines import net_headline
from gritdesk_rules.games.dicepool.combat.numbers import numbers_of
from gritdesk_rules.games.dicepool.combat.play import require_able
from gritdesk_rules.games.dicepool.combat.rolling import Modifier, Roller, bare_pool
from gritdesk_rules.games.dicepool.content import Difficulty, Specialization, Technique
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
    return Roller(tr("Rival"), bare_pool(dice), given_net=net)


@dataclass(frozen=True)
class Check:
    pair: str
    against: Derived | Roller | None = None  # the successes needed, the other side of a contest, or the GM's secret
    modifier: Modifier = field(default_factory=Modifier)
    technique: str = ""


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
    pool = stats.max_pool(stats.values(hero, rules), rules, check.pair)
    exhaustion = stats.exhaustion_of(hero, rules)
    if pool.value <= exhaustion:
        raise Refusal(tr("Exhaustion leaves no dice for {pair}.", pair=shown_pair(check.pair)))
    in_force = effects.effects_with(hero, technique)
    dice = effects.roll_terms(in_force, targets.CHECK_DICE, used, pool.value)
    successes = effects.roll_terms(in_force, EVERY_CHECK, used)
    roller = Roller(hero.title, pool, exhaustion, dice, successes, f"{hero.id}.check", insurance)
    check.modifier.add_to(roller)
    from_track = drop_in_modifier(hero, scene)
    roller.add_successes(from_track.working, from_track.value)
    if not roller.dice:
        raise Refusal(tr("The modifier leaves no dice to roll."))
    return roller


def is_drawn_on(hero: DicepoolCharacter, special: Specialization) -> bool:
    return any(each.on and each.name == special.name and each.lasts == "next roll" for each in hero.conditions)


def draw_on(hero: DicepoolCharacter, scene: Scene, special: Specialization) -> DicepoolCharacter:
    """For the next check, with whichever pair the GM asks for."""
    if is_drawn_on(hero, special):
        raise Refusal(tr("{name} counts for the next check already.", name=special.shown_name))
    amounts = {EVERY_CHECK: special.successes, targets.CHECK_DICE: special.dice}
    bonuses = tuple(Effect(to=target, bonus=amount) for target, amount in amounts.items() if amount)
    return add_condition(
        hero, scene, DicepoolCondition(name=special.name, effects=bonuses, lasts="next roll"), renew=True
    )


def check_result(score: int, need: int) -> str:
    return "success" if score >= need else "failure"


def contest_result(margin: int, wins_ties: bool) -> str:
    return "win" if margin > 0 or (margin == 0 and wins_ties) else "loss" if margin else "tie"


def roll_check(hero: DicepoolCharacter, scene: Scene, check: Check) -> DicepoolCharacter:
    roller = check_roller(hero, scene, check)
    if isinstance(check.against, Roller):
        scene.report(tr("{name}: contest of {pair}", name=hero.title, pair=shown_pair(check.pair)))
    else:
        scene.report(tr("{name}: {pair} check", name=hero.title, pair=shown_pair(check.pair)))
    throw_check(hero, scene, check, roller)
    return after_check(hero, scene, check, roller)


def throw_check(hero: DicepoolCharacter, scene: Scene, check: Check, roller: Roller) -> bool:
    """Into the log entry that is open. Says whether it is known to have failed."""
    context = PlayContext(scene)
    numbers = numbers_of(scene.rules(hero))
    technique, rank = technique_of(hero, check)
    if check.against is None:
        exchange.roll_alone(context, numbers, roller)
        net_headline(scene, roller)
        return False
    if isinstance(check.against, Roller):
        other = replace(check.against, key=f"{hero.id}.rival" if check.against.given_net is None else "")
        spare = exchange.oppose(context, numbers, roller, other)
        failed = _tell_of_contest(scene, roller, other, technique if rank >= 3 and not roller.insured else None)
    else:
        scene.say(check.against.working, tone="muted")
        spare = exchange.roll_alone(context, numbers, roller) - check.against.value
        failed = _tell_of_check(scene, roller, check.against.value)
    if technique and rank >= 2 and not roller.insured:
        exchange.buy_maneuvers(context, numbers, roller, technique.maneuvers, spare)
    return failed


def after_check(hero: DicepoolCharacter, scene: Scene, check: Check, roller: Roller) -> DicepoolCharacter:
    hero = after_rolling(hero, scene, targets.ON_CHECKS, halves(check.pair))
    return hero.but(insurance_used=True) if roller.insured else hero


def _tell_of_contest(scene: Scene, own: Roller, other: Roller, wins_ties: Technique | None) -> bool:
    margin = own.score - other.score
    ours = numeral(own.score)
    theirs = numeral(other.score)
    result = contest_result(margin, wins_ties is not None)
    if result == "loss":
        scene.say(tr("Lost, {own} against {other}.", own=ours, other=theirs), tone="bad")
        scene.headline(tr("Net {net}: lost", net=ours), "bad")
    elif result == "tie":
        scene.say(tr("Tied, {own} against {other}.", own=ours, other=theirs), tone="warn")
        scene.headline(tr("Net {net}: tied", net=ours), "warn")
    else:
        if wins_ties and not margin:
            scene.say(tr("Tied, and {technique} wins ties.", technique=wins_ties.shown_name), tone="good")
        else:
            scene.say(tr("Won, {own} against {other}.", own=ours, other=theirs), tone="good")
        scene.headline(tr("Net {net}: won", net=ours), "good")
    return result != "win"


def _tell_of_check(scene: Scene, own: Roller, need: int) -> bool:
    spare = own.score - need
    if check_result(own.score, need) == "failure":
        scene.say(tr("Failure, {missing} short.", missing=-spare), tone="bad")
        scene.headline(tr("Net {net}: failure", net=numeral(own.score)), "bad")
        return True
    scene.say(tr("Success, with {spare} to spare.", spare=spare) if spare else tr("Success."), tone="good")
    scene.headline(tr("Net {net}: success", net=numeral(own.score)), "good")
    return False
