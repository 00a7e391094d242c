"""What goes into a fighter's roll. Each is put together once for a set of stats."""

from collections.abc import Iterable
from typing import NamedTuple

from gritdesk_rules.content.effects import EVERY_CHECK, InForce, Terms
from gritdesk_rules.games.scores import tables
from gritdesk_rules.games.scores.combat.throws import Throw
from gritdesk_rules.games.scores.state import Fighter
from gritdesk_rules.games.scores.stats import NO_CHANGES, Changes, as_sides
from gritdesk_rules.games.scores.targets import ATTACK, CHECKS_OF, DODGE, GRAPPLE, PARRY
from gritdesk_rules.model.errors import Refusal
from gritdesk_rules.model.ruleset import Ruleset
from gritdesk_rules.text.language import tr
from gritdesk_rules.text.words import listed


class Situation(NamedTuple):
    """What the player declares before a roll."""

    helped: bool = False
    advantage: bool = False
    disadvantage: bool = False
    modifier: int = 0
    boosts: tuple[int, int] = (0, 0)


PLAIN = Situation()


def boost_steps(rules: Ruleset) -> list[int]:
    return [step * rules[tables.BOOST] for step in range(4)]


def can_roll(fighter: Fighter, key: str) -> bool:
    return key in fighter.stats.build.names and fighter.stats.dice[key] > 0


def throw_of(
    fighter: Fighter,
    key: str,
    check: str = "",
    situation: Situation = PLAIN,
    called: bool = False,
    wielding: Changes = NO_CHANGES,
) -> Throw:
    stance = (fighter.cover, fighter.parrying, fighter.parry_bonus, fighter.running, fighter.groggy)
    circumstances = (key, check, situation, called, wielding.key, stance, fighter.track and fighter.track.modifier)
    throw: Throw | None = fighter.stats.memo.get(circumstances)
    if throw is None:
        throw = fighter.stats.memo[circumstances] = _put_together(fighter, key, check, situation, called, wielding)
    return throw


def _put_together(
    fighter: Fighter, key: str, check: str, situation: Situation, called: bool, wielding: Changes
) -> Throw:
    stats = fighter.stats
    _require_sound(fighter, key, situation)
    effects = InForce((*stats.effects.effects, *wielding.effects))
    targets = _belongs_to(fighter, key, check)
    helping, hindering = _edges(fighter, effects, key, check)
    if called:
        hindering.append(tr("called shot"))
    edge, why = _edge(helping, hindering, situation, stats.rules)
    return Throw(
        name=f"{fighter.title}: {stats.build.names[key]}",
        die=_sides(effects, targets, check) or stats.dice[key],
        terms=(*effects.roll_terms(targets, check), *_circumstances(fighter, check, situation)),
        edge=edge,
        why_edge=why,
        boosts=situation.boosts,
        key=f"{stats.build.id}.{check or key}",
        belongs_to=targets,
        check=check,
        bonus_dice=tuple(effects.roll_dice(targets, check)),
    )


def _require_sound(fighter: Fighter, key: str, situation: Situation) -> None:
    stats = fighter.stats
    if key not in stats.build.names:
        raise Refusal(tr("This table plays without {score}.", score=key))
    if not stats.dice[key]:
        raise Refusal(tr("Assign a die to {score} first.", score=stats.build.names[key]))
    if not set(situation.boosts) <= set(steps := boost_steps(stats.rules)):
        raise Refusal(tr("A boost is {low}, {middle} or {high}.", low=steps[1], middle=steps[2], high=steps[3]))


def _sides(effects: InForce, targets: Iterable[str], check: str) -> int:
    """Of a die that is set for such a roll alone, or 0. One that is set for the whole score is among the stats."""
    sides = 0
    for _, effect in effects.on_roll(targets, check):
        if effect.set_to is not None and effect.to not in CHECKS_OF:
            sides = as_sides(effect.set_to)
    return sides


def _belongs_to(fighter: Fighter, key: str, check: str) -> tuple[str, ...]:
    targets = (key, CHECKS_OF[key], EVERY_CHECK)
    return (*targets, PARRY) if check == DODGE and fighter.parrying else targets


def _edges(fighter: Fighter, effects: InForce, key: str, check: str) -> tuple[list[str], list[str]]:
    """What gives advantage on a roll, and what gives disadvantage."""
    targets = _belongs_to(fighter, key, check)
    helping = effects.giving("advantage", targets, check)
    hindering = effects.giving("disadvantage", targets, check)
    if check == DODGE and fighter.cover != "none":
        helping.append(tr("cover"))
    if check in (ATTACK, GRAPPLE) and fighter.cover == "simple":
        hindering.append(tr("simple cover"))
    if key in fighter.groggy:
        hindering.append(tr("groggy"))
    return helping, hindering


def _edge(helping: list[str], hindering: list[str], situation: Situation, rules: Ruleset) -> tuple[int, str]:
    up = bool(helping) or situation.advantage
    down = bool(hindering) or situation.disadvantage
    if up and down and rules[tables.EDGES_CANCEL]:
        return 0, tr("advantage and disadvantage cancel") + rules.tag(tables.EDGES_CANCEL)
    if down:
        return -1, listed(hindering)
    return (1, listed(helping)) if up else (0, "")


def _circumstances(fighter: Fighter, check: str, situation: Situation) -> Terms:
    rules = fighter.stats.rules
    terms = [(tr("help"), rules[tables.HELP])] if situation.helped else []
    terms.append((tr("situation"), situation.modifier))
    if fighter.track:
        terms.append((fighter.track.modifier_name, fighter.track.modifier))
    if check == DODGE and fighter.running:
        terms.append((tr("running"), rules[tables.RUN]))
    if check == DODGE:
        terms.append((tr("parry"), fighter.parry_bonus))
    return terms
