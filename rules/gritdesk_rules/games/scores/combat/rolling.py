"""A character's roll: what goes into it, paying for it, and making it."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace

from gritdesk_rules.actions.log import Face
from gritdesk_rules.actions.scene import Scene
from gritdesk_rules.combat.drop_in import drop_in_modifier
from gritdesk_rules.content.effects import EVERY_CHECK, InForce, Terms
from gritdesk_rules.dice.expression import Expression
from gritdesk_rules.games.scores import sources, stats, tables
from gritdesk_rules.games.scores.character import ScoresCharacter
from gritdesk_rules.games.scores.combat.throws import Result, Throw, chances
from gritdesk_rules.games.scores.content import Weapon
from gritdesk_rules.games.scores.targets import ATTACK, CHECKS_OF, DODGE, GRAPPLE, PARRY
from gritdesk_rules.model.errors import Refusal
from gritdesk_rules.model.ruleset import Ruleset
from gritdesk_rules.model.working import total
from gritdesk_rules.text.language import tr
from gritdesk_rules.text.words import listed, numeral, percent


@dataclass(frozen=True)
class Situation:
    """What the player declares before a roll."""

    helped: bool = False
    advantage: bool = False
    disadvantage: bool = False
    modifier: int = 0
    boosts: tuple[int, int] = (0, 0)


PLAIN = Situation()


def boost_steps(rules: Ruleset) -> list[int]:
    return [step * rules[tables.BOOST] for step in range(4)]


def _belongs_to(who: ScoresCharacter, key: str, check: str) -> tuple[str, ...]:
    targets = (key, CHECKS_OF[key], EVERY_CHECK)
    return (*targets, PARRY) if check == DODGE and who.stance.parrying else targets


def _edges(who: ScoresCharacter, effects: InForce, key: str, check: str) -> tuple[list[str], list[str]]:
    """What gives advantage on a roll, and what gives disadvantage."""
    targets = _belongs_to(who, key, check)
    helping = effects.giving("advantage", targets, check)
    hindering = effects.giving("disadvantage", targets, check)
    if check == DODGE and who.cover != "none":
        helping.append(tr("cover"))
    if check in (ATTACK, GRAPPLE) and who.cover == "simple":
        hindering.append(tr("simple cover"))
    if key in who.groggy:
        hindering.append(tr("groggy"))
    return helping, hindering


def particular_to(who: ScoresCharacter, key: str, check: str) -> tuple[list[str], list[str]]:
    """What favours a named check, and what hinders it, beyond a plain roll of its score."""
    effects = sources.effects(who)
    plain = effects.on_roll(_belongs_to(who, key, ""))
    own = [pair for pair in effects.on_roll(_belongs_to(who, key, check), check) if pair not in plain]
    return (
        [source for source, each in own if each.bonus > 0 or each.edge == "advantage"],
        [source for source, each in own if each.bonus < 0 or each.edge == "disadvantage"],
    )


def _edge(helping: list[str], hindering: list[str], situation: Situation, rules: Ruleset) -> tuple[int, str]:
    up = bool(helping) or situation.advantage
    down = bool(hindering) or situation.disadvantage
    if up and down and rules[tables.EDGES_CANCEL]:
        return 0, tr("advantage and disadvantage cancel") + rules.tag(tables.EDGES_CANCEL)
    if down:
        return -1, listed(hindering)
    return (1, listed(helping)) if up else (0, "")


def _circumstances(who: ScoresCharacter, scene: Scene, check: str, situation: Situation) -> Terms:
    rules = scene.rules(who)
    drop_in = drop_in_modifier(who, scene)
    terms = [(tr("help"), rules[tables.HELP])] if situation.helped else []
    terms += [(tr("situation"), situation.modifier), (drop_in.working, drop_in.value)]
    if check == DODGE and who.stance.running:
        terms.append((tr("running"), rules[tables.RUN]))
    if check == DODGE:
        terms.append((tr("parry"), who.stance.parry_bonus))
    return terms


def throw_of(
    who: ScoresCharacter,
    scene: Scene,
    key: str,
    check: str = "",
    situation: Situation = PLAIN,
    hindrance: str = "",
    wielding: Weapon | None = None,
) -> Throw:
    rules = scene.rules(who)
    if not rules[tables.IN_USE[key]]:
        raise Refusal(tr("This table plays without {score}.", score=key))
    name = rules[tables.NAMES[key]]
    if not (size := stats.die_now(who, key)):
        raise Refusal(tr("Assign a die to {score} first.", score=name))
    effects = sources.effects(who, wielding)
    targets = _belongs_to(who, key, check)
    helping, hindering = _edges(who, effects, key, check)
    edge, why = _edge(helping, [*hindering, hindrance] if hindrance else hindering, situation, rules)
    terms = (*effects.roll_terms(targets, check), *_circumstances(who, scene, check, situation))
    roll_key = f"{who.id}.{check or key}"
    return Throw(f"{who.title}: {name}", size, terms, edge, why, situation.boosts, None, roll_key, targets, check)


def require_grt(who: ScoresCharacter, scene: Scene, cost: int) -> int:
    """Gives what they have."""
    if cost > (has := stats.grt(who, scene.rules(who))):
        raise Refusal(tr("That costs {cost} GRT, and {name} has {has}.", cost=cost, name=who.title, has=has))
    return has


def burn(who: ScoresCharacter, scene: Scene, cost: int) -> ScoresCharacter:
    if not cost:
        return who
    left = require_grt(who, scene, cost) - cost
    scene.say(tr("{name} burns {cost} GRT, leaving {left}.", name=who.title, cost=cost, left=left), tone="muted")
    return stats.with_grt(who, scene.rules(who), left)


def use_up(who: ScoresCharacter, targets: Iterable[str], check: str = "") -> ScoresCharacter:
    """Ends what a power gave for the next such roll."""
    kept = tuple(each for each in who.primed if each.lasts != "next roll" or not each.effect.reaches(targets, check))
    return who if kept == who.primed else who.but(primed=kept)


def pay(who: ScoresCharacter, scene: Scene, throw: Throw) -> ScoresCharacter:
    if not set(throw.boosts) <= set(steps := boost_steps(scene.rules(who))):
        raise Refusal(tr("A boost is {low}, {middle} or {high}.", low=steps[1], middle=steps[2], high=steps[3]))
    return use_up(burn(who, scene, throw.cost), throw.belongs_to, throw.check)


def ask_boost(who: ScoresCharacter, scene: Scene, throw: Throw, prompt: str, chance: Callable[[Throw], float]) -> Throw:
    """For a roll that is forced on someone. A standing order answers it, as far as their GRT goes."""
    rules = scene.rules(who)
    boosted = (replace(throw, boosts=(step, step)) for step in boost_steps(rules))
    has = stats.grt(who, rules)
    options = [each for each in boosted if each.cost <= has]
    if len(options) < 2 or stats.down(who, scene):
        return throw
    if who.reflex is not None:
        return options[min(who.reflex, len(options) - 1)]
    labels = [_boost_label(each.boosts[0], each.cost, percent(chance(each))) for each in options]
    return options[scene.choose(prompt, labels)]


def boost_recovery(
    who: ScoresCharacter, scene: Scene, dice: Expression, prompt: str
) -> tuple[ScoresCharacter, Expression]:
    """Asks for the boost of a roll that restores something. Gives them once they have paid, and the boosted roll."""
    rules = scene.rules(who)
    boosts = [each for each in boost_steps(rules) if each <= stats.grt(who, rules)]
    if len(boosts) < 2 or dice.lowest == dice.highest or stats.down(who, scene):
        return who, dice
    boost = boosts[scene.choose(prompt, [_boost_label(each, each, _span(dice, each)) for each in boosts])]
    return burn(who, scene, boost), replace(dice, flat=dice.flat + boost)


def _span(dice: Expression, boost: int) -> str:
    return f"{max(0, dice.lowest + boost)}–{max(0, dice.highest + boost)}"


def _boost_label(boost: int, cost: int, outlook: str) -> str:
    if not cost:
        return tr("No boost: {chance}", chance=outlook)
    return tr("+{boost} for {cost} GRT: {chance}", boost=boost, cost=cost, chance=outlook)


def roll(scene: Scene, throw: Throw) -> Result:
    if throw.given is not None:
        scene.say(tr("{name}: {total}, as rolled at the table.", name=throw.name, total=numeral(throw.given)))
        return next(iter(chances(throw)))
    faces = scene.roll(throw.name, 2 if throw.edge else 1, throw.die, key=throw.key)
    result = throw.counting(faces)
    index = throw.results(faces).index(result)
    drawn = [Face(sides=throw.die, value=face, mark=tr("dropped"), tone="muted") for face in faces]
    drawn[index] = drawn[index].but(mark=tr("counts") if throw.edge else "", tone="plain" if result.sound else "bad")
    scene.say(f"{throw.name} {throw.text}", tone="muted")
    working = total((tr("Rolled"), faces[index]), *throw.terms, (tr("boost"), throw.boosts[index])).working
    scene.say(working if result.sound else tr("{working}, a natural 1", working=working), drawn)
    return result
