"""The effects on a character, and which of them reach a roll."""

from collections import Counter
from collections.abc import Iterable, Sequence

from gritdesk_rules.content.choices import in_force
from gritdesk_rules.content.effects import Effect, EffectSource, InForce
from gritdesk_rules.games.dicepool import targets
from gritdesk_rules.games.dicepool.character import DicepoolCharacter
from gritdesk_rules.games.dicepool.combat.fighter import Edges
from gritdesk_rules.games.dicepool.combat.rolling import Terms
from gritdesk_rules.games.dicepool.content import Technique
from gritdesk_rules.games.dicepool.ranks import known_techniques
from gritdesk_rules.text.words import match


def _standing(hero: DicepoolCharacter) -> list[EffectSource]:
    in_use = (item.entry for item in hero.equipped_items)
    return [each for each in (hero.folk, *in_use, *hero.specializations) if each]


def entries(hero: DicepoolCharacter) -> list[EffectSource]:
    return [*_standing(hero), *(technique for technique, _ in known_techniques(hero))]


def effects_on(hero: DicepoolCharacter) -> InForce:
    """For numbers. A roll asks `effects_with`."""
    return in_force(hero, entries(hero), hero.conditions)


def effects_with(hero: DicepoolCharacter, technique: Technique | None) -> InForce:
    """Techniques do not stack, so only the one in use reaches a roll."""
    return in_force(hero, [*_standing(hero), technique] if technique else _standing(hero), hero.conditions)


def folk_gives(hero: DicepoolCharacter) -> dict[str, int]:
    """Its attribute bonuses at level 0, which come out of the starting points however they are written."""
    if not hero.folk:
        return {}
    given = Counter(hero.folk.bonuses)
    if hero.folk.effects or hero.folk.choices:
        effects = in_force(hero.but(level=0), [hero.folk])
        given.update({name: bonus for name in hero.attributes if (bonus := effects.bonus(name))})
    return dict(given)


def reaching(effects: InForce, aimed_at: Sequence[str], attributes: Sequence[str]) -> list[tuple[str, Effect]]:
    """`only` and `except` name attributes, and either of the pair is enough."""

    def uses(names: Iterable[str]) -> bool:
        return any(match(name, attributes) for name in names)

    return [
        (source, each)
        for source, each in effects.effects
        if each.to in aimed_at and not uses(each.except_on) and (not each.only_on or uses(each.only_on))
    ]


def bonus_terms(effects: InForce, target: str, attributes: Sequence[str]) -> Terms:
    return tuple((source, each.bonus) for source, each in reaching(effects, [target], attributes) if each.bonus)


def roll_terms(effects: InForce, target: str, attributes: Sequence[str], base: int = 0) -> Terms:
    """For dice or successes. An effect that sets the number is the term that takes `base` there."""
    terms = bonus_terms(effects, target, attributes)
    replaced = effects.set_value(target)
    return ((replaced[0], replaced[1] - base), *terms) if replaced and replaced[1] != base else terms


def edges_of(effects: InForce, attributes: Sequence[str], pool: int) -> Edges:
    if not effects.effects:
        return Edges()
    return Edges(
        attack_dice=roll_terms(effects, targets.ATTACK_DICE, attributes, pool),
        attack=roll_terms(effects, targets.ATTACK, attributes),
        defence_dice=roll_terms(effects, targets.DEFENCE_DICE, attributes, pool),
        defence=roll_terms(effects, targets.DEFENCE, attributes),
        excess=bonus_terms(effects, targets.EXCESS, attributes),
        block=bonus_terms(effects, targets.BLOCK, attributes),
        dr=bonus_terms(effects, targets.DR, attributes),
        weapon_is=effects.set_value(targets.EXCESS),
        block_is=effects.set_value(targets.BLOCK),
        dr_is=effects.set_value(targets.DR),
    )
