"""What a character's weapon and armor come to with shields, techniques and conditions, on screen and on paper."""

from gritdesk_rules.games.dicepool import stats
from gritdesk_rules.games.dicepool.character import DicepoolCharacter, DicepoolItem
from gritdesk_rules.games.dicepool.combat import hits
from gritdesk_rules.games.dicepool.combat.characters import fighter_stats
from gritdesk_rules.games.dicepool.combat.fighter import Edges
from gritdesk_rules.games.dicepool.combat.numbers import numbers_of
from gritdesk_rules.model.ruleset import Ruleset
from gritdesk_rules.model.working import Derived, total


def edges_with(hero: DicepoolCharacter, rules: Ruleset, item: DicepoolItem | None = None) -> Edges:
    """Of the present approach. A spare item counts as if it were in use."""
    if item and not item.in_use:
        rows = (each.but(equipped=each is item) if each.slot == item.slot else each for each in hero.inventory)
        hero = hero.but(inventory=tuple(rows))
    return fighter_stats(hero, rules).stances[stats.current_approach(hero, rules).pair].edges


def weapon_bonus(edges: Edges, die: int, rules: Ruleset) -> Derived:
    terms = (*hits.weapon_terms(edges, die, numbers_of(rules)), *edges.excess)
    return total(*terms) if terms else Derived(0)


def block(edges: Edges, die: int, rules: Ruleset) -> Derived:
    return hits.block_of(edges, die, numbers_of(rules))


def damage_reduction(edges: Edges, die: int, rules: Ruleset) -> Derived:
    return hits.dr_of(edges, die, numbers_of(rules))
