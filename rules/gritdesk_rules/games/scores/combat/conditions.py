"""Conditions: how each takes hold, what it does as rounds pass, and its treatment."""

from functools import partial

from gritdesk_rules.actions.log import Face
from gritdesk_rules.actions.scene import Scene
from gritdesk_rules.content.entries import RULEBOOK
from gritdesk_rules.games.scores import stats, tables
from gritdesk_rules.games.scores.book_conditions import BOOMSLANG, QUICKSCATTER, STUN, ZANJPESTLE
from gritdesk_rules.games.scores.character import Affliction, ScoresCharacter, Stance
from gritdesk_rules.games.scores.combat import harm, rolling, throws
from gritdesk_rules.games.scores.content import Condition
from gritdesk_rules.games.scores.notation import LADDER
from gritdesk_rules.games.scores.targets import RESIST_WORLD, SCORE_OF
from gritdesk_rules.model.base import without
from gritdesk_rules.text.language import tr, trn


def _is(condition: Condition, book: Condition) -> bool:
    return (condition.name, condition.pack) == (book.name, RULEBOOK)


def label(affliction: Affliction) -> str:
    condition = affliction.condition
    name = affliction.condition.shown_name
    if condition.lasts == "rounds":
        return trn("{condition}, {count} round", "{condition}, {count} rounds", affliction.left, condition=name)
    if condition.lasts == "hours":
        return trn("{condition}, {count} hour", "{condition}, {count} hours", affliction.left, condition=name)
    return f"{name} {affliction.x}" if condition.damage != "none" or _is(condition, QUICKSCATTER) else name


def say_ended(who: ScoresCharacter, scene: Scene, condition: Condition) -> None:
    scene.say(tr("{name}: {condition} ends.", name=who.title, condition=condition.shown_name), tone="good")


def _resists(who: ScoresCharacter, scene: Scene, condition: Condition) -> tuple[ScoresCharacter, bool]:
    """A condition's `resist` is a named check or a score. The book's toxins have their numbers in the rules."""
    rules = scene.rules(who)
    resist = condition.resist or RESIST_WORLD
    need = condition.difficulty if condition.resist else rules[tables.TOXINS[condition.name]]
    key, check = (SCORE_OF[resist], resist) if resist in SCORE_OF else (resist, "")
    if key not in stats.names(rules) or not stats.die_now(who, key):
        return who, False
    names = {"name": who.title, "condition": condition.shown_name}
    prompt = tr("{name} resists {condition} on {need}+. Boost?", need=need, **names)
    throw = rolling.throw_of(who, scene, key, check)
    throw = rolling.ask_boost(who, scene, throw, prompt, partial(throws.chance_to_meet, need=need))
    who = rolling.pay(who, scene, throw)
    if throws.meets(rolling.roll(scene, throw), need):
        scene.say(tr("{name} resists {condition}.", **names), tone="warn")
        return who, True
    scene.say(tr("{name} does not resist {condition}.", **names), tone="warn")
    return who, False


def _roll_sum(scene: Scene, prompt: str, key: str, count: int, sides: int) -> int:
    faces = scene.roll(prompt, count, sides, key=key)
    scene.say(f"{prompt}: {sum(faces)}", [Face(sides=sides, value=face) for face in faces])
    return sum(faces)


def _past_armor(who: ScoresCharacter, scene: Scene, amount: int) -> int:
    if amount and scene.rules(who)[tables.DR_ON_CONDITIONS]:
        return harm.after_dr(amount, stats.dr(who).value, scene)
    return amount


def take_hold(
    who: ScoresCharacter, scene: Scene, condition: Condition, x: int, hit: int = 0
) -> tuple[ScoresCharacter, int]:
    """Also gives the damage that it adds at once, which belongs to the same hit."""
    if _is(condition, BOOMSLANG):
        who, resisted = _resists(who, scene, condition)
        damage = x if resisted else _roll_sum(scene, tr("Boomslang damage"), f"{who.id}.boomslang", x, 6)
        return who, _past_armor(who, scene, damage)
    if condition.resist or _is(condition, QUICKSCATTER):
        who, resisted = _resists(who, scene, condition)
        if resisted:
            return who, 0
    if _is(condition, QUICKSCATTER):
        who = harm.set_grt(who, scene, stats.grt(who, scene.rules(who)))
        x = _roll_sum(scene, tr("Maximum GRT lost"), f"{who.id}.quickscatter", 1, 12)
    if _is(condition, STUN) and _roll_sum(scene, tr("Stun, on {x} or less", x=x), f"{who.id}.stun", 1, 6) > x:
        scene.say(tr("{name} is not stunned.", name=who.title), tone="warn")
        return who, 0
    left = 0 if condition.lasts == "until treated" else x
    if condition.helpless and condition.lasts == "rounds" and who.stance.acted:
        left += 1  # someone who has had this round's turn still loses X turns
    affliction = Affliction(condition=condition, x=x, hit=hit, left=left)
    scene.say(tr("{name} now has {condition}.", name=who.title, condition=label(affliction)), tone="warn")
    who = who.but(afflictions=(*who.afflictions, affliction))
    return who, 0 if condition.damage == "none" else _past_armor(who, scene, x)


def inflict(who: ScoresCharacter, scene: Scene, condition: Condition, x: int) -> ScoresCharacter:
    harm.require_alive(who, scene)
    scene.report(tr("{condition} on {name}", condition=condition.shown_name, name=who.title))
    who, damage = take_hold(who, scene, condition, x)
    return harm.wound(who, scene, damage) if damage else who


def treat(who: ScoresCharacter, scene: Scene, index: int) -> ScoresCharacter:
    """See `turns.treat` for what it costs in a fight."""
    scene.report(tr("{name} is treated", name=who.title))
    say_ended(who, scene, who.afflictions[index].condition)
    return remove(who, scene, index)


def remove(who: ScoresCharacter, scene: Scene, index: int) -> ScoresCharacter:
    """A correction."""
    return who.but(afflictions=without(who.afflictions, index))


def round_damage(affliction: Affliction, fades: bool) -> int:
    if affliction.condition.damage == "growing":
        return affliction.x * affliction.round + (0 if fades else affliction.hit)
    return affliction.x if affliction.condition.damage == "steady" else 0


def without_round_bonuses(who: ScoresCharacter) -> ScoresCharacter:
    return who.but(stance=Stance(), primed=tuple(each for each in who.primed if each.lasts != "this round"))


def next_round(who: ScoresCharacter, scene: Scene) -> ScoresCharacter:
    """Round bonuses end, timed conditions run down, and the rest take their toll for the new round."""
    who = without_round_bonuses(who)
    if not who.afflictions or stats.is_dead(who, scene):
        return who
    going_on = []
    for each in who.afflictions:
        if each.condition.lasts != "rounds":
            going_on.append(each.but(round=each.round + 1))
        # Zanjpestle's X rounds are those after the hit, since its checks come before the victim acts.
        elif each.left > (0 if _is(each.condition, ZANJPESTLE) else 1):
            going_on.append(each.but(round=each.round + 1, left=each.left - 1))
        else:
            say_ended(who, scene, each.condition)
    who = who.but(afflictions=tuple(going_on))
    for each in going_on:
        if not stats.is_dead(who, scene):
            who = _take_toll(who, scene, each)
    for each in going_on:
        if _is(each.condition, ZANJPESTLE) and not each.left:
            say_ended(who, scene, each.condition)
            who = who.but(afflictions=tuple(other for other in who.afflictions if other is not each))
    return who


def _take_toll(who: ScoresCharacter, scene: Scene, affliction: Affliction) -> ScoresCharacter:
    if damage := round_damage(affliction, scene.rules(who)[tables.BURN_FADES]):
        toll = {"condition": label(affliction), "damage": damage, "round": affliction.round}
        scene.say(tr("{name}: {condition} deals {damage} in its round {round}.", name=who.title, **toll))
        who = harm.lose(who, scene, _past_armor(who, scene, damage))
    return _zanjpestle(who, scene) if _is(affliction.condition, ZANJPESTLE) else who


def _zanjpestle(who: ScoresCharacter, scene: Scene) -> ScoresCharacter:
    who, resisted = _resists(who, scene, ZANJPESTLE)
    if resisted:
        return who
    if stats.die_now(who, "MOV") == LADDER[0]:
        return harm.kill(who, scene)
    scene.say(tr("{name} is stunned for the round, and loses a MOV die.", name=who.title), tone="bad")
    stunned = (*who.afflictions, Affliction(condition=STUN, left=1))
    return who.but(numbed=min(who.numbed + 1, len(LADDER)), afflictions=stunned)
