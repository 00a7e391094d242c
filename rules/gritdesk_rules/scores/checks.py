"""Checks against a difficulty, contests of any size, and initiative."""

import re
from dataclasses import dataclass

from gritdesk_rules.core.errors import Refusal
from gritdesk_rules.core.expression import read_expression
from gritdesk_rules.core.scene import Scene
from gritdesk_rules.core.words import listed, numeral
from gritdesk_rules.scores import derived, rolling
from gritdesk_rules.scores.character import Adventurer
from gritdesk_rules.scores.notation import LADDER
from gritdesk_rules.scores.rolling import PLAIN, Situation, Throw

MAX_RIVALS = 12


def read_rival(text: str, name: str = "Rival") -> Throw:
    """A die with any bonus, as in d8+1, or the total that they rolled."""
    expression = read_expression(text)
    if not expression.dice:
        return Throw(name, 0, given=expression.flat)
    (count, sides), *others = expression.dice
    if others or count != 1 or sides not in LADDER:
        raise Refusal(f"A score is one die of {listed((f'd{size}' for size in LADDER), 'or')}, not '{text.strip()}'.")
    return Throw(name, sides, (("bonus", expression.flat),))


def read_rivals(text: str) -> tuple[Throw, ...]:
    parts = re.findall(r"[^\s,;]+", re.sub(r"\s*([+−-])\s*", r"\1", text))
    if not 1 <= len(parts) <= MAX_RIVALS:
        raise Refusal(f"Give 1 to {MAX_RIVALS} rivals, as dice or totals: d8, d6+1, 7.")
    return tuple(read_rival(part, f"Rival {n}" if parts[1:] else "Rival") for n, part in enumerate(parts, start=1))


@dataclass(frozen=True)
class Check:
    score: str
    name: str = ""
    against: int | tuple[Throw, ...] = 6  # what it needs, or the rivals
    situation: Situation = PLAIN
    initiating: bool = True


def check_throw(who: Adventurer, scene: Scene, check: Check) -> Throw:
    if (state := derived.down(who, scene)) or (check.name == "dodge" and derived.helpless(who, scene)):
        raise Refusal(f"{who.title} is {state}." if state else derived.helpless(who, scene))
    return rolling.throw_of(who, scene, check.score, check.name, check.situation)


def throw_chance(throw: Throw, check: Check) -> float:
    if isinstance(check.against, int):
        return rolling.chance_to_meet(throw, check.against)
    return rolling.chance_to_beat(throw, check.against, check.initiating)


def roll_check(who: Adventurer, scene: Scene, check: Check) -> Adventurer:
    throw = check_throw(who, scene, check)
    scene.report(f"{throw.name}{f'/{check.name}' * bool(check.name)}")
    who = rolling.pay(who, scene, throw, check.name)
    own = rolling.roll(scene, throw)
    if isinstance(check.against, int):
        won, against = rolling.meets(own, check.against), f"{check.against}+"
    else:
        others = [rolling.roll(scene, rival) for rival in check.against]
        won = all(rolling.beats(own, other, index, check.initiating) for index, other in enumerate(others))
        against = listed(numeral(other.total) for other in others)
    verdict = "Success" if won else "Failure" if own.sound else "Failure on a natural 1"
    scene.say(f"{verdict}: {numeral(own.total)} against {against}.", tone="good" if won else "bad")
    return who


def initiate(who: Adventurer, scene: Scene, situation: Situation = PLAIN) -> Adventurer:
    throw = check_throw(who, scene, Check("MOV", "initiate", situation=situation))
    scene.report(f"{who.title} rolls initiative")
    who = rolling.pay(who, scene, throw, "initiate")
    result = rolling.roll(scene, throw)
    scene.say(f"{who.title} acts on {numeral(result.total)}.", tone="good")
    return who.but(initiative=result.total)
