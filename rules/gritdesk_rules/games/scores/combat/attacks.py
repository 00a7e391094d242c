"""An attack from the roll to the last condition, between characters or against someone given on the spot."""

from dataclasses import dataclass, replace
from enum import StrEnum
from typing import cast

from gritdesk_rules.actions.scene import Scene
from gritdesk_rules.combat.drop_in import attack_missed, drop_in_modifier
from gritdesk_rules.content.effects import Terms
from gritdesk_rules.dice.expression import Expression
from gritdesk_rules.games.scores import sources, stats, tables, wording
from gritdesk_rules.games.scores.book_conditions import GRAPPLED, KNOCKED_OUT, RESTRAINED
from gritdesk_rules.games.scores.build.building import condition_named
from gritdesk_rules.games.scores.character import MAX_POINTS, ScoresCharacter
from gritdesk_rules.games.scores.combat import conditions, harm, rolling, throws
from gritdesk_rules.games.scores.combat.rolling import PLAIN, Situation
from gritdesk_rules.games.scores.combat.throws import Result, Throw
from gritdesk_rules.games.scores.content import Weapon
from gritdesk_rules.games.scores.notation import fill_in
from gritdesk_rules.games.scores.targets import ATTACK, DAMAGE, DODGE, GRAPPLE
from gritdesk_rules.model.errors import Refusal
from gritdesk_rules.model.ruleset import Ruleset
from gritdesk_rules.model.working import total
from gritdesk_rules.text.language import shown, term, tr

PLAIN_WEAPON = term("Weapon")  # one with no name worth logging


class Aim(StrEnum):
    STRIKE = term("Strike")
    CALLED_SHOT = term("Called shot")
    HARMLESS_SHOT = term("Called shot, no damage")
    GRAPPLE = term("Grapple")
    RESTRAIN = term("Restrain")
    KNOCK_OUT = term("Knock out")
    PUSH_BACK = term("Push back")


_HOLDS = {Aim.GRAPPLE: GRAPPLED, Aim.RESTRAIN: RESTRAINED, Aim.KNOCK_OUT: KNOCKED_OUT}


@dataclass(frozen=True)
class Stranger:
    """Someone whose sheet the app does not keep. With no throw, their totals are typed as they come."""

    title: str
    throw: Throw | None = None
    dr: int = 0


Side = ScoresCharacter | Stranger


@dataclass(frozen=True)
class Attack:
    weapon: Weapon | None = None
    aim: Aim = Aim.STRIKE
    situation: Situation = PLAIN
    damage_boost: int = 0
    dodge: Situation | None = None  # None asks the target, once the attack is declared
    dying_blow: bool = False  # the attacker fell in this same instant, and still acts
    ambush: bool = False
    at_mob: bool = False

    @property
    def check(self) -> str:
        return GRAPPLE if self.aim in (Aim.GRAPPLE, Aim.RESTRAIN) else ATTACK

    @property
    def called(self) -> bool:
        return self.aim in (Aim.CALLED_SHOT, Aim.HARMLESS_SHOT)

    @property
    def harms(self) -> bool:
        return self.aim in (Aim.STRIKE, Aim.CALLED_SHOT)

    def surcharge(self, rules: Ruleset) -> int:
        return rules[tables.CALLED_SHOT] if self.called else 0


def own_throw(attacker: ScoresCharacter, scene: Scene, attack: Attack) -> Throw:
    if not attack.dying_blow:
        stats.require_able(attacker, scene)
    hindrance = tr("called shot") if attack.called else ""
    return rolling.throw_of(attacker, scene, "COM", attack.check, attack.situation, hindrance, attack.weapon)


def attack_throw(attacker: Side, scene: Scene, attack: Attack) -> Throw | None:
    return attacker.throw if isinstance(attacker, Stranger) else own_throw(attacker, scene, attack)


def full_cost(throw: Throw, attack: Attack, rules: Ruleset) -> int:
    """The GRT that the attack takes if it hits."""
    return throw.cost + attack.surcharge(rules) + (attack.damage_boost if attack.harms else 0)


def dodge_throw(target: Side, scene: Scene, attack: Attack) -> Throw | None:
    if attack.at_mob and attack.aim in (Aim.RESTRAIN, Aim.KNOCK_OUT):
        raise Refusal(tr("One blow cannot knock out or restrain a mob."))
    if isinstance(target, Stranger):
        return target.throw
    harm.require_alive(target, scene)
    if stats.helpless(target, scene) or not scene.rules(target)[tables.IN_USE["MOV"]]:
        return Throw(tr("{name} cannot dodge.", name=target.title), 0, given=1)
    return rolling.throw_of(target, scene, "MOV", DODGE, attack.dodge or PLAIN)


def _dodges_again(target: Side, dodge: Throw) -> bool:
    return isinstance(target, ScoresCharacter) and target.stance.parrying and dodge.given is None


def hit_chance(swing: Throw, target: Side, dodge: Throw) -> float:
    """A parry rolls a failed dodge again, keeping the boost that was paid for."""
    return throws.chance_to_hit(swing, dodge, 2 if _dodges_again(target, dodge) else 1)


def attack_chance(attacker: Side, target: Side, scene: Scene, attack: Attack) -> float:
    swing = attack_throw(attacker, scene, attack)
    dodge = dodge_throw(target, scene, attack)
    if not swing or not dodge:
        raise Refusal(tr("A total is typed from paper, so the chances are not known."))
    return hit_chance(swing, target, dodge)


def _weapon_dice(attacker: Side, scene: Scene, weapon: Weapon | None) -> Expression:
    if isinstance(attacker, Stranger):
        combat = attacker.throw.die if attacker.throw else 0
        return fill_in(weapon.damage if weapon else "0", {"COM": combat}, {"COM": combat}, 1)
    rules = scene.rules(attacker)
    if weapon:
        return stats.dice_of(attacker, rules, f"{weapon.damage} + dCOM" if rules[tables.DEADLIER] else weapon.damage)
    trained = attacker.trained and stats.die_now(attacker, "COM")
    return stats.dice_of(attacker, rules, "dCOM" if trained else f"d{rules[tables.UNARMED]}")


def _damage_terms(attacker: Side, weapon: Weapon | None) -> Terms:
    return sources.effects(attacker, weapon).roll_terms([DAMAGE]) if isinstance(attacker, ScoresCharacter) else []


def damage_dice(attacker: Side, scene: Scene, weapon: Weapon | None) -> Expression:
    """With whatever their effects add."""
    dice = _weapon_dice(attacker, scene, weapon)
    return replace(dice, flat=dice.flat + sum(amount for _, amount in _damage_terms(attacker, weapon)))


def best_weapon(who: ScoresCharacter, scene: Scene) -> Weapon | None:
    return max(who.weapons, key=lambda each: damage_dice(who, scene, each).average, default=None)


def _typed(scene: Scene, who: Side, prompt: str) -> Throw:
    return Throw(who.title, 0, given=scene.ask_amount(prompt, -20, 99, 6))


def _title(attacker: Side, target: Side, attack: Attack) -> str:
    names = {"attacker": attacker.title, "target": target.title}
    if attack.weapon and attack.weapon.name != PLAIN_WEAPON:
        title = tr("{attacker} attacks {target} with {weapon}", weapon=attack.weapon.shown_name, **names)
    else:
        title = tr("{attacker} attacks {target}", **names)
    return title if attack.aim == Aim.STRIKE else f"{title}: {shown(attack.aim)}"


def resolve(attacker: Side, target: Side, scene: Scene, attack: Attack) -> tuple[Side, Side]:
    swing = attack_throw(attacker, scene, attack)
    dodge = dodge_throw(target, scene, attack)
    scene.report(_title(attacker, target, attack))
    if isinstance(attacker, ScoresCharacter) and swing:
        rules = scene.rules(attacker)
        rolling.require_grt(attacker, scene, full_cost(swing, attack, rules))
        attacker = rolling.pay(rolling.burn(attacker, scene, attack.surcharge(rules)), scene, swing)
    asking = tr("{name}: the total of the attack, or 1 for a natural 1", name=attacker.title)
    swing = swing or _typed(scene, attacker, asking)
    if isinstance(target, ScoresCharacter) and dodge and dodge.given is None:
        dodge = dodge if attack.dodge else _ask_dodge_boost(target, scene, swing, dodge)
        target = rolling.pay(target, scene, dodge)
    dodge = dodge or _typed(
        scene, target, tr("{name}: the total of the dodge, or 1 for a natural 1", name=target.title)
    )
    if _lands(scene, rolling.roll(scene, swing), target, dodge):
        return _wound(attacker, target, scene, attack) if attack.harms else _hold(attacker, target, scene, attack)
    scene.say(tr("{attacker} misses {target}.", attacker=attacker.title, target=target.title), tone="warn")
    if isinstance(target, ScoresCharacter) and _dodges_again(target, dodge):
        bonus = target.stance.parry_bonus + scene.rules(target)[tables.PARRY]
        target = target.but(stance=target.stance.but(parry_bonus=bonus))
    return attacker, attack_missed(target, scene) if isinstance(target, ScoresCharacter) else target


def _ask_dodge_boost(target: ScoresCharacter, scene: Scene, swing: Throw, dodge: Throw) -> Throw:
    prompt = tr("{name} dodges. Boost?", name=target.title)
    return rolling.ask_boost(target, scene, dodge, prompt, lambda each: 1 - hit_chance(swing, target, each))


def _lands(scene: Scene, blow: Result, target: Side, dodge: Throw) -> bool:
    if not dodge.die and isinstance(target, ScoresCharacter):
        scene.say(dodge.name)
        return blow.sound
    if not throws.initiator_wins(blow, rolling.roll(scene, dodge)):
        return False
    if not _dodges_again(target, dodge):
        return True
    again = replace(dodge, name=tr("{roll}, parrying", roll=dodge.name), key=f"{dodge.key}.again")
    return throws.initiator_wins(blow, rolling.roll(scene, again))


def _hold(attacker: Side, target: Side, scene: Scene, attack: Attack) -> tuple[Side, Side]:
    scene.say(tr("{attacker} hits: {aim}.", attacker=attacker.title, aim=shown(attack.aim)), tone="good")
    if isinstance(target, ScoresCharacter) and (hold := _HOLDS.get(attack.aim)) and not target.has(hold):
        target = conditions.take_hold(target, scene, hold, 1)[0]
    return attacker, target


def _wound(attacker: Side, target: Side, scene: Scene, attack: Attack) -> tuple[Side, Side]:
    attacker, own_roll, dealt = _roll_damage(attacker, scene, attack)
    tags = attack.weapon.tags if attack.weapon else ()
    if isinstance(target, Stranger):
        outcome = tr("{name} takes {amount} damage.", name=target.title, amount=harm.after_dr(dealt, target.dr, scene))
        scene.say(f"{outcome} {wording.tags_text(tags)}." if tags else outcome, tone="good")
        return attacker, target
    target, damage = harm.through_armor(target, scene, dealt)
    repeating = min(own_roll, damage)
    for tag in tags:
        condition = condition_named(attacker if isinstance(attacker, ScoresCharacter) else None, scene, tag.condition)
        if not (attack.at_mob and condition.name == KNOCKED_OUT.name):
            target, more = conditions.take_hold(target, scene, condition, tag.x, repeating)
            damage += more
    return attacker, harm.wound(target, scene, damage, attack.ambush)


def _roll_damage(attacker: Side, scene: Scene, attack: Attack) -> tuple[Side, int, int]:
    """The weapon's own roll, which is what a fire feeds on, and then all the damage."""
    prompt = tr("{name}: damage", name=attacker.title)
    if isinstance(attacker, Stranger) and not attacker.throw:
        typed = scene.ask_amount(prompt, 0, 999, 4)
        return attacker, typed, typed
    dice = _weapon_dice(attacker, scene, attack.weapon)
    roller = attacker.id if isinstance(attacker, ScoresCharacter) else "rival"
    rolled, faces = dice.roll(scene, prompt, key=f"{roller}.damage")
    terms = [(tr("Damage {dice}:", dice=dice), rolled), *_damage_terms(attacker, attack.weapon)]
    if isinstance(attacker, ScoresCharacter):
        attacker = rolling.use_up(rolling.burn(attacker, scene, attack.damage_boost), [DAMAGE])
        modifier = drop_in_modifier(attacker, scene)
        terms += [(tr("boost"), attack.damage_boost), (modifier.working, modifier.value)]
    added = total(*terms)
    damage = min(max(0, added.value) * (2 if attack.called else 1), MAX_POINTS)
    doubled = tr("{working}, doubled to {damage}", working=added.working, damage=damage)
    scene.say(doubled if attack.called else added.working, faces)
    return attacker, max(0, rolled), damage


def strike(who: ScoresCharacter, scene: Scene, target: Stranger, attack: Attack) -> ScoresCharacter:
    return cast(ScoresCharacter, resolve(who, target, scene, attack)[0])


def dodge(who: ScoresCharacter, scene: Scene, attacker: Stranger, attack: Attack) -> ScoresCharacter:
    return cast(ScoresCharacter, resolve(attacker, who, scene, attack)[1])
