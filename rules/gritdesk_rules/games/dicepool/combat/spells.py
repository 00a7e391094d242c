"""Casting: what a spell costs and needs, and what it is as an attack."""

from gritdesk_rules.actions.abilities import ability_of, spend_use
from gritdesk_rules.actions.conditions import add_condition
from gritdesk_rules.actions.scene import Scene
from gritdesk_rules.games.dicepool import gear, stats
from gritdesk_rules.games.dicepool.attributes import halves, shown_pair
from gritdesk_rules.games.dicepool.character import DicepoolCharacter, DicepoolCondition
from gritdesk_rules.games.dicepool.combat import checks, play
from gritdesk_rules.games.dicepool.combat.characters import stance_of, without_weapon
from gritdesk_rules.games.dicepool.combat.fighter import Attack
from gritdesk_rules.games.dicepool.combat.rolling import Modifier, Roller
from gritdesk_rules.games.dicepool.content import Spell
from gritdesk_rules.model.errors import Refusal
from gritdesk_rules.model.rows import rows_of
from gritdesk_rules.model.ruleset import Ruleset
from gritdesk_rules.model.working import Derived
from gritdesk_rules.text.language import shown, tr
from gritdesk_rules.text.words import folded


def spell_named(hero: DicepoolCharacter, name: str) -> Spell:
    if spell := next((each for each in hero.spells if folded(each.name) == folded(name)), None):
        return spell
    raise Refusal(tr("{name} does not know {spell}.", name=hero.title, spell=name))


def is_active(hero: DicepoolCharacter, spell: Spell) -> bool:
    return any(row.on and folded(entry.name) == folded(spell.name) for row, entry in rows_of(hero.conditions, Spell))


def out_of_reach(hero: DicepoolCharacter, spell: Spell) -> str:
    """Why this character could never cast it as they are built, or nothing."""
    if spell.level > hero.level:
        return tr("{spell} needs level {level}.", spell=spell.shown_name, level=spell.level)
    if spell.check and not set(halves(spell.check)) <= set(hero.attributes):
        pair = shown_pair(spell.check)
        return tr("{spell} needs a setting with the attributes of {pair}.", spell=spell.shown_name, pair=pair)
    return ""


def require_castable(hero: DicepoolCharacter, spell: Spell) -> None:
    if reason := out_of_reach(hero, spell):
        raise Refusal(reason)
    if not spell.damage and is_active(hero, spell):
        raise Refusal(tr("{spell} is active already.", spell=spell.shown_name))
    if (row := ability_of(hero, spell)) and row.uses and not row.uses_left:
        raise Refusal(tr("{ability} has no uses left.", ability=spell.shown_name))


def damage_of(spell: Spell, rules: Ruleset) -> int:
    return gear.rating(int(spell.damage[1:]), rules) if spell.damage.startswith("d") else int(spell.damage)


def spell_attack(hero: DicepoolCharacter, rules: Ruleset, spell: Spell) -> Attack:
    """The weapon is not the one used, so its effects do not count. The spell's own count for this attack."""
    caster = with_effects_of(without_weapon(hero), spell)
    pair = spell.check or stats.current_approach(hero, rules).pair
    stance = stance_of(caster, rules, stats.stats_of(caster, rules).approach(pair))
    name = spell.shown_name
    return Attack((name, spell.cost), ((name, damage_of(spell, rules)),), spell=name, stance=stance)


def with_effects_of(hero: DicepoolCharacter, spell: Spell) -> DicepoolCharacter:
    return hero.but(conditions=(*hero.conditions, _as_condition(spell))) if spell.effects else hero


def _as_condition(spell: Spell) -> DicepoolCondition:
    return DicepoolCondition.of(spell, lasts="this fight")


def spend_a_use(hero: DicepoolCharacter, scene: Scene, spell: Spell) -> DicepoolCharacter:
    row = ability_of(hero, spell)
    return spend_use(hero, scene, row.id) if row else hero


def cast(
    hero: DicepoolCharacter,
    scene: Scene,
    name: str,
    against: Derived | Roller | None = None,
    modifier: Modifier | None = None,
) -> DicepoolCharacter:
    """A spell that is no attack. It is paid for first, so its check has fewer dice."""
    spell = spell_named(hero, name)
    play.require_able(hero, scene)
    require_castable(hero, spell)
    rules = scene.rules(hero)
    if spell.check and stats.dice_left(hero, rules, spell.check).value <= spell.cost:
        raise Refusal(tr("{name} has no dice to spare for {spell}.", name=hero.title, spell=spell.shown_name))
    scene.report(tr("{name} casts {spell}", name=hero.title, spell=spell.shown_name))
    scene.headline(spell.shown_name)
    hero = spend_a_use(hero, scene, spell)
    if spell.cost:
        hero = play.exhaust(hero, scene, spell.cost)
    if spell.check:
        check = checks.Check(spell.check, against, modifier or Modifier())
        roller = checks.check_roller(hero, scene, check)
        failed = checks.throw_check(hero, scene, check, roller)
        hero = checks.after_check(hero, scene, check, roller)
        if failed:
            return hero
    if not spell.effects:
        return hero
    scene.say(tr("{spell} holds until the fight ends.", spell=spell.shown_name), tone="good")
    return add_condition(hero, scene, _as_condition(spell), renew=True)


def spell_facts(spell: Spell, rules: Ruleset) -> list[str]:
    """Its cost, and how it is rolled."""
    facts = [tr("{amount} exhaustion", amount=spell.cost) if spell.cost else tr("no cost")]
    if spell.check:
        facts.append(shown_pair(spell.check))
    if spell.damage:
        facts.append(tr("an attack that adds {bonus}", bonus=damage_of(spell, rules)))
    return [*facts, *map(shown, spell.tags)]
