"""The printed tables of weapons and talents."""

from typing import Any

from gritdesk_rules.actions.scene import Scene
from gritdesk_rules.dice.expression import Expression, read_expression
from gritdesk_rules.games.storygame import stats, wording
from gritdesk_rules.games.storygame.character import StorygameAbility, StorygameCharacter, StorygameItem
from gritdesk_rules.games.storygame.content import Talent, Weapon
from gritdesk_rules.games.storygame.roll_stats import Attack
from gritdesk_rules.model.rows import with_row
from gritdesk_rules.sheet.filled import Field
from gritdesk_rules.sheet.readback.fields import number, own_damage
from gritdesk_rules.sheet.row_tables import Column, RowTable, description, uses_text
from gritdesk_rules.text.language import tr

_MOST = 999


def attack_of(who: StorygameCharacter, row: StorygameItem) -> Attack:
    """A stowed weapon's is the one that it would have in hand."""
    if not row.in_use:
        who = who.but(inventory=with_row(who.inventory, row.but(equipped=True, quantity=1)))
    return next(each for each in stats.attacks(who) if each.row == row.id and not each.power)


def _own_bonus(who: StorygameCharacter, scene: Scene, row: Any, field: Field) -> dict[str, Any]:
    bonus = attack_of(who, row).bonus
    added = bonus.value - row.entry.bonus
    return {"bonus": number(field.now.removesuffix(bonus.dice_text), -_MOST, _MOST) - added}


def _own_damage(who: StorygameCharacter, scene: Scene, row: Any, field: Field) -> dict[str, Any]:
    damage = attack_of(who, row).damage
    bonus_dice = damage.dice.dice[len(read_expression(row.entry.damage).dice) :]
    return {"damage": own_damage(field, Expression(bonus_dice, damage.extra))}


def _does(who: StorygameCharacter, scene: Scene, row: StorygameAbility) -> str:
    assert isinstance(row.entry, Talent)
    return wording.talent_text(row.entry, who)


WEAPONS = RowTable(
    "weapons",
    "inventory",
    Weapon,
    (
        Column("name", 4, tr("Attack")),
        Column("bonus", 1.5, tr("Bonus"), lambda who, _, row: attack_of(who, row).bonus.bonus_text, _own_bonus),
        Column("damage", 2, tr("Damage"), lambda who, _, row: attack_of(who, row).damage.whole_text, _own_damage),
        Column("reach", 1.9),
    ),
)
TALENTS = RowTable(
    "talents",
    "abilities",
    Talent,
    (Column("name", 2.4), Column("uses", 1.3, tr("Uses tonight"), uses_text), description(7.5, tr("Does"), _does)),
)
