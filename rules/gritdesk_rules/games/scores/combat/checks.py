"""Checks against a difficulty, contests of any size, and initiative."""

import re
from dataclasses import dataclass, replace

from gritdesk_rules.actions.scene import Scene
from gritdesk_rules.dice.expression import read_expression
from gritdesk_rules.games.scores import stats
from gritdesk_rules.games.scores.character import ScoresCharacter
from gritdesk_rules.games.scores.combat import rolling, throws
from gritdesk_rules.games.scores.combat.rolling import PLAIN, Situation
from gritdesk_rules.games.scores.combat.throws import Throw
from gritdesk_rules.games.scores.notation import LADDER, array_text
from gritdesk_rules.games.scores.targets import DODGE, INITIATE
from gritdesk_rules.model.errors import Refusal
from gritdesk_rules.text.language import shown, tr
from gritdesk_rules.text.words import listed, numeral

MAX_RIVALS = 12


def read_rival(text: str, name: str = "") -> Throw:
    """A die with any bonus, as in d8+1, or the total that they rolled."""
    expression = read_expression(text)
    name = name or tr("Rival")
    if not expression.dice:
        return Throw(name, 0, given=expression.flat)
    sides = expression.highest - expression.flat
    if sides not in LADDER or expression.lowest - expression.flat != 1 or "k" in str(expression):
        raise Refusal(tr("A score is one die of {dice}, not '{text}'.", dice=array_text(LADDER), text=text.strip()))
    return Throw(name, sides, ((tr("bonus"), expression.flat),))


def read_rivals(text: str) -> tuple[Throw, ...]:
    parts = re.findall(r"[^\s,;]+", re.sub(r"\s*([+−-])\s*", r"\1", text))
    if not 1 <= len(parts) <= MAX_RIVALS:
        raise Refusal(tr("Give 1 to {most} rivals, as dice or totals: d8, d6+1, 7.", most=MAX_RIVALS))
    if len(parts) == 1:
        return (read_rival(parts[0]),)
    rivals = ((number, read_rival(part, tr("Rival {number}", number=number))) for number, part in enumerate(parts, 1))
    return tuple(replace(rival, key=f"rival.{number}") for number, rival in rivals)


@dataclass(frozen=True)
class Check:
    score: str
    name: str = ""
    against: int | tuple[Throw, ...] = 6  # what it needs, or the rivals
    situation: Situation = PLAIN
    initiating: bool = True

    @property
    def wins_ties(self) -> bool:
        """A dodge always answers someone else's attack."""
        return self.initiating and self.name != DODGE


def check_throw(who: ScoresCharacter, scene: Scene, check: Check) -> Throw:
    """Someone who is held fast can still think, notice and take a place in the order."""
    stats.require_conscious(who, scene)
    if check.score in ("COM", "MOV") and check.name != INITIATE:
        stats.require_able(who, scene)
    return rolling.throw_of(who, scene, check.score, check.name, check.situation)


def throw_chance(throw: Throw, check: Check) -> float:
    if isinstance(check.against, int):
        return throws.chance_to_meet(throw, check.against)
    return throws.chance_to_beat(throw, check.against, check.wins_ties)


def roll_check(who: ScoresCharacter, scene: Scene, check: Check) -> ScoresCharacter:
    throw = check_throw(who, scene, check)
    scene.report(f"{throw.name}/{shown(check.name)}" if check.name else throw.name)
    who = rolling.pay(who, scene, throw)
    own = rolling.roll(scene, throw)
    if isinstance(check.against, int):
        won = throws.meets(own, check.against)
        against = f"{check.against}+"
    else:
        others = [rolling.roll(scene, rival) for rival in check.against]
        won = all(throws.beats(own, other, index, check.wins_ties) for index, other in enumerate(others))
        against = listed(numeral(other.total) for other in others)
    totals = {"total": numeral(own.total), "against": against}
    if won:
        scene.say(tr("Success: {total} against {against}.", **totals), tone="good")
    elif own.sound:
        scene.say(tr("Failure: {total} against {against}.", **totals), tone="bad")
    else:
        scene.say(tr("Failure on a natural 1: {total} against {against}.", **totals), tone="bad")
    return who


def initiate(who: ScoresCharacter, scene: Scene, situation: Situation = PLAIN) -> ScoresCharacter:
    throw = check_throw(who, scene, Check("MOV", INITIATE, situation=situation))
    scene.report(tr("{name} rolls initiative", name=who.title))
    who = rolling.pay(who, scene, throw)
    result = rolling.roll(scene, throw)
    scene.say(tr("{name} acts on {total}.", name=who.title, total=numeral(result.total)), tone="good")
    return who.but(initiative=result.total)
