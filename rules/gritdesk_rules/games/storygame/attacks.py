"""A character's attacks, from their weapons and their talents."""

from dataclasses import replace

from gritdesk_rules.content.choices import in_force
from gritdesk_rules.content.effects import Effect, InForce
from gritdesk_rules.dice.expression import Expression, read_expression
from gritdesk_rules.games.storygame import content
from gritdesk_rules.games.storygame.character import StorygameCharacter
from gritdesk_rules.games.storygame.content import Talent, Weapon
from gritdesk_rules.games.storygame.roll_stats import Attack, Damage, Power, RollStat, with_conditions_apart
from gritdesk_rules.model.rows import rows_of
from gritdesk_rules.model.working import total
from gritdesk_rules.text.language import tr
from gritdesk_rules.text.words import match


def attacks_of(who: StorygameCharacter, powers: tuple[Power, ...]) -> tuple[Attack, ...]:
    """Never empty, and the first has no limit on its uses."""
    found = [_of_weapon(who, weapon, row.id) for row, weapon in rows_of(who.equipped_items, Weapon)]
    if not found:
        effects = _effects(who, None)
        name = tr("Plain attack")
        bonus = _bonus(who, effects, name, content.MELEE)
        found.append(Attack("", name, content.MELEE, bonus, _damage(effects, who.damage, content.MELEE)))
    found += (_of_power(who, each) for each in powers if each.talent.damage)
    keys = [each.key for each in found]
    return tuple(
        replace(each, key=f"{each.key}#{each.row}") if each.key in keys[:place] else each
        for place, each in enumerate(found)
    )


def _of_weapon(who: StorygameCharacter, weapon: Weapon, row: str) -> Attack:
    effects = _effects(who, weapon)
    bonus = _bonus(who, effects, weapon.shown_name, weapon.reach, weapon.bonus)
    damage = _damage(effects, weapon.damage, weapon.reach)
    return Attack(weapon.name, weapon.shown_name, weapon.reach, bonus, damage, row=row)


def _of_power(who: StorygameCharacter, power: Power) -> Attack:
    effects = _effects(who, None)
    reach = _reach(power.talent)
    bonus = _bonus(who, effects, power.name, reach)
    damage = _damage(effects, power.talent.damage, reach)
    return Attack(power.talent.name, power.name, reach, bonus, damage, power, power.id)


def _reach(talent: Talent) -> str:
    if talent.type == "spell":
        return content.SPELL
    return content.RANGED if match(content.RANGED, talent.tags) else content.MELEE


def _is_for_spells(effect: Effect) -> bool:
    return effect.to == content.SPELL or effect.only_on == (content.SPELL,)


def _effects(who: StorygameCharacter, used: Weapon | None) -> InForce:
    """A weapon's count only for its own attacks. What it adds to spells counts, since those are cast with it."""
    others = list(who.weapons)
    if used:
        others.remove(used)
    entries = [each for each in who.entries if not isinstance(each, Weapon)]
    own = in_force(who, [*entries, *filter(None, [used])], who.conditions).effects
    held = in_force(who, others).effects
    return InForce((*own, *(each for each in held if _is_for_spells(each[1]))))


def _bonus(who: StorygameCharacter, effects: InForce, name: str, reach: str, own: int = 0) -> RollStat:
    row = who.calling.row_at(who.level) if who.calling else None
    terms = [(who.calling.shown_name, row.attack)] if who.calling and row else []
    terms += [(tr("own bonus"), who.attack_bonus), (name, own)]
    if replaced := effects.set_value(reach) or effects.set_value(content.ATTACK):
        terms = [replaced]
    added = effects.roll_terms((content.ATTACK,), reach)
    terms += added
    bonus = total(*[each for each in terms if each[1]] or [replaced or (tr("Attack"), 0)])
    logged = with_conditions_apart((name, bonus.value), added, who.conditions)
    return RollStat.of(bonus, logged, effects, (content.ATTACK,), reach)


def _damage(effects: InForce, text: str, reach: str) -> Damage:
    # An effect on "melee" itself is on the attack roll, so only those on "damage" count here.
    effects = InForce(tuple(each for each in effects.effects if each[1].to == content.DAMAGE))
    replaced = effects.set_value(content.DAMAGE)
    dice = Expression((), replaced[1]) if replaced else read_expression(text)
    for _, added in effects.roll_dice((content.DAMAGE,), reach):
        dice = dice.plus(read_expression(added))
    terms = effects.roll_terms((content.DAMAGE,), reach)
    return Damage(str(dice), dice, tuple(terms), tuple(each for _, each in effects.on_roll((content.DAMAGE,), reach)))
