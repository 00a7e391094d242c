"""Checks against a difficulty, contests of any size, and initiative."""

import re
from dataclasses import dataclass, replace

from gritdesk_rules.actions.log import Tone
from gritdesk_rules.actions.scene import Scene
from gritdesk_rules.combat.context import Context
from gritdesk_rules.dice.expression import read_expression
from gritdesk_rules.games.scores import tables
from gritdesk_rules.games.scores.character import ScoresCharacter
from gritdesk_rules.games.scores.combat import rolling, throws
from gritdesk_rules.games.scores.combat.fighters import played, view_of
from gritdesk_rules.games.scores.combat.rolling import PLAIN, Situation
from gritdesk_rules.games.scores.combat.rules import events, rolls
from gritdesk_rules.games.scores.combat.throws import Result, Throw
from gritdesk_rules.games.scores.notation import OPPONENTS_DICE, array_text
from gritdesk_rules.games.scores.state import Fighter
from gritdesk_rules.games.scores.targets import DODGE, INITIATE
from gritdesk_rules.model.errors import Refusal
from gritdesk_rules.model.ruleset import Ruleset
from gritdesk_rules.text.language import shown, tr
from gritdesk_rules.text.words import numeral

MAX_RIVALS = 12


def read_rival(text: str, name: str = "") -> Throw:
    """A die with any bonus, as in d8+1, or the total that they rolled."""
    expression = read_expression(text)
    name = name or tr("Rival")
    if not expression.dice:
        return Throw(name, 0, given=expression.flat)
    sides = expression.highest - expression.flat
    if sides not in OPPONENTS_DICE or expression.lowest - expression.flat != 1 or "k" in str(expression):
        raise Refusal(
            tr("A score is one die of {dice}, not '{text}'.", dice=array_text(OPPONENTS_DICE), text=text.strip())
        )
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
    against: int | tuple[Throw, ...] | None = 6  # what it needs, or the rivals; None if the GM has not said
    situation: Situation = PLAIN
    initiating: bool = True

    @property
    def wins_ties(self) -> bool:
        """A dodge always answers someone else's attack."""
        return self.initiating and self.name != DODGE


def check_throw(fighter: Fighter, check: Check) -> Throw:
    """Someone who is held fast can still think, notice and take a place in the order."""
    fighter.require_conscious()
    if check.score in ("COM", "MOV") and check.name != INITIATE:
        fighter.require_able()
    return rolling.throw_of(fighter, check.score, check.name, check.situation)


def throw_chance(throw: Throw, check: Check) -> float | None:
    if check.against is None or check.name == INITIATE:
        return None
    if isinstance(check.against, int):
        return throws.chance_to_meet(throw, check.against)
    return throws.chance_to_beat(throw, check.against, check.wins_ties)


def roll_check(who: ScoresCharacter, scene: Scene, check: Check) -> ScoresCharacter:
    if check.name == INITIATE:
        return initiate(who, scene, check.situation)

    def roll(context: Context, fighter: Fighter) -> None:
        throw = check_throw(fighter, check)
        scene.report(f"{throw.name}/{shown(check.name)}" if check.name else throw.name)
        if check.against is None:
            _tell_total(scene, rolls.make(context, fighter, throw), fighter.stats.rules)
        elif isinstance(check.against, int):
            rolls.check(context, fighter, throw, check.against)
        else:
            own = rolls.make(context, fighter, throw)
            others = [rolls.roll(context, rival) for rival in check.against]
            won = all(throws.beats(own, other, index, check.wins_ties) for index, other in enumerate(others))
            context.emit(events.Checked(own, others, won))

    return played(who, scene, roll)


def _tell_total(scene: Scene, result: Result, rules: Ruleset) -> None:
    """With the hardest of the book's difficulties that it meets."""
    if not result.sound:
        scene.headline(tr("Natural 1"), "bad")
        scene.say(tr("It fails, whatever is added."), tone="bad")
        return
    scene.headline(tr("Total {total}", total=numeral(result.total)))
    needs = sorted((rules[rule], name) for name, rule in tables.DIFFICULTIES.items())
    if met := [each for each in needs if each[0] <= result.total]:
        need, name = met[-1]
        tone: Tone = "good" if need >= rules[tables.DIFFICULTIES["Standard"]] else "warn"
        scene.say(tr("Enough for {difficulty} ({need}+).", difficulty=shown(name), need=need), tone=tone)
    else:
        need, name = needs[0]
        scene.say(tr("Not enough for {difficulty} ({need}+).", difficulty=shown(name), need=need), tone="bad")


def initiate(who: ScoresCharacter, scene: Scene, situation: Situation = PLAIN) -> ScoresCharacter:
    throw = check_throw(view_of(who, scene), Check("MOV", INITIATE, situation=situation))
    scene.report(tr("{name} rolls initiative", name=who.title))
    who = played(who, scene, rolls.initiate, throw)
    total = numeral(who.initiative or 0)
    scene.say(tr("{name} acts on {total}.", name=who.title, total=total), tone="good")
    scene.headline(tr("Initiative {total}", total=total))
    return who
