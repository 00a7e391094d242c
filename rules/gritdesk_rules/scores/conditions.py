"""Conditions: how each takes hold, what it does as rounds pass, and its treatment."""

from gritdesk_rules.core.content import RULEBOOK
from gritdesk_rules.core.log import Face
from gritdesk_rules.core.model import without
from gritdesk_rules.core.scene import Scene
from gritdesk_rules.core.words import counted
from gritdesk_rules.scores import derived, harm, rolling, tables
from gritdesk_rules.scores.character import Adventurer, Affliction, Stance
from gritdesk_rules.scores.content import BOOMSLANG, QUICKSCATTER, STUN, ZANJPESTLE, Condition
from gritdesk_rules.scores.notation import LADDER


def _is(condition: Condition, book: Condition) -> bool:
    return (condition.name, condition.pack) == (book.name, RULEBOOK)


def label(affliction: Affliction) -> str:
    condition = affliction.condition
    if condition.lasts != "until treated":
        return f"{condition.name}, {counted(affliction.left, condition.lasts[:-1])}"
    numbered = condition.damage != "none" or _is(condition, QUICKSCATTER)
    return f"{condition.name} {affliction.x}" if numbered else condition.name


def _resists(who: Adventurer, scene: Scene, toxin: Condition) -> tuple[Adventurer, bool]:
    need = scene.rules(who)[tables.TOXINS[toxin.name]]
    if "WIL" not in derived.names(scene.rules(who)) or not derived.die_now(who, "WIL"):
        return who, False
    throw = rolling.throw_of(who, scene, "WIL", "resist world")
    prompt = f"{who.title} resists {toxin.name} on {need}+. Boost?"
    throw = rolling.ask_boost(who, scene, throw, prompt, lambda each: rolling.chance_to_meet(each, need))
    who = rolling.pay(who, scene, throw, "resist world")
    resisted = rolling.meets(rolling.roll(scene, throw), need)
    scene.say(f"{who.title} {'resists' if resisted else 'does not resist'} {toxin.name}.", tone="warn")
    return who, resisted


def _roll_sum(scene: Scene, prompt: str, count: int, sides: int) -> int:
    faces = scene.roll(prompt, count, sides)
    scene.say(f"{prompt}: {sum(faces)}", [Face(sides=sides, value=face) for face in faces])
    return sum(faces)


def _past_armor(who: Adventurer, scene: Scene, amount: int) -> int:
    return harm.after_dr(amount, harm.dr_of(who) * scene.rules(who)[tables.DR_ON_CONDITIONS], scene) if amount else 0


def take_hold(who: Adventurer, scene: Scene, condition: Condition, x: int, hit: int = 0) -> tuple[Adventurer, int]:
    """Also gives the damage that it adds at once, which belongs to the same hit."""
    if _is(condition, BOOMSLANG):
        who, resisted = _resists(who, scene, condition)
        return who, _past_armor(who, scene, x if resisted else _roll_sum(scene, "Boomslang damage", x, 6))
    if _is(condition, QUICKSCATTER):
        who, resisted = _resists(who, scene, condition)
        if resisted:
            return who, 0
        who, x = who.but(grt=derived.grt(who, scene.rules(who))), _roll_sum(scene, "Maximum GRT lost", 1, 12)
    if _is(condition, STUN) and _roll_sum(scene, f"Stun, on {x} or less", 1, 6) > x:
        scene.say(f"{who.title} is not stunned.", tone="warn")
        return who, 0
    # Someone who has had this round's turn still loses X turns.
    late = condition.helpless and condition.lasts == "rounds" and who.stance.acted
    affliction = Affliction(
        condition=condition, x=x, hit=hit, left=0 if condition.lasts == "until treated" else x + late
    )
    scene.say(f"{who.title} now has {label(affliction)}.", tone="warn")
    who = who.but(afflictions=(*who.afflictions, affliction))
    return who, _past_armor(who, scene, x * (condition.damage != "none"))


def inflict(who: Adventurer, scene: Scene, condition: Condition, x: int) -> Adventurer:
    harm.require_alive(who, scene)
    scene.report(f"{condition.name} on {who.title}")
    who, damage = take_hold(who, scene, condition, x)
    return harm.lose(harm.wounded(who, damage), scene, damage) if damage else who


def treat(who: Adventurer, scene: Scene, index: int) -> Adventurer:
    condition = who.afflictions[index].condition
    scene.report(f"{who.title}: {condition.name} ends")
    scene.say(f"{condition.treatment or 'Treatment'} ends {condition.name}.", tone="good")
    return who.but(afflictions=without(who.afflictions, index))


def round_damage(affliction: Affliction, fades: bool) -> int:
    if affliction.condition.damage == "growing":
        return affliction.x * affliction.round + (0 if fades else affliction.hit)
    return affliction.x * (affliction.condition.damage == "steady")


def next_round(who: Adventurer, scene: Scene) -> Adventurer:
    """Round bonuses end, timed conditions run down, and the rest take their toll for the new round."""
    running, who = who.afflictions, who.but(stance=Stance(), afflictions=())
    if derived.is_dead(who, scene):
        return who.but(afflictions=running)
    going_on = []
    for each in running:
        in_rounds = each.condition.lasts == "rounds"
        # Zanjpestle's X rounds are those after the hit, since its checks come before the victim acts.
        if in_rounds and each.left <= (0 if _is(each.condition, ZANJPESTLE) else 1):
            scene.say(f"{who.title}: {each.condition.name} ends.", tone="warn")
        else:
            going_on.append(each.but(round=each.round + 1, left=each.left - in_rounds))
    who = who.but(afflictions=tuple(going_on))
    for each in going_on:
        if derived.is_dead(who, scene):
            break
        if damage := round_damage(each, scene.rules(who)[tables.BURN_FADES]):
            scene.say(f"{who.title}: {label(each)} deals {damage} in its round {each.round}.")
            who = harm.lose(who, scene, _past_armor(who, scene, damage))
        if _is(each.condition, ZANJPESTLE):
            who = _zanjpestle(who, scene)
    return who


def _zanjpestle(who: Adventurer, scene: Scene) -> Adventurer:
    who, resisted = _resists(who, scene, ZANJPESTLE)
    if resisted:
        return who
    if derived.die_now(who, "MOV") == LADDER[0]:
        return harm.kill(who, scene)
    who = who.but(
        numbed=min(who.numbed + 1, len(LADDER)), afflictions=(*who.afflictions, Affliction(condition=STUN, left=1))
    )
    scene.say(f"{who.title} is stunned for the round, and loses a MOV die.", tone="bad")
    return who
