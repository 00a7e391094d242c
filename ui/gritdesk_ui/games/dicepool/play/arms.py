"""The weapon, which attacks, and the armor, which defends."""

from functools import partial

from PySide6.QtWidgets import QLayout

from gritdesk_rules.actions.scene import Scene
from gritdesk_rules.games.dicepool import arms, stats, targets
from gritdesk_rules.games.dicepool.attributes import pool_text, shown_pair
from gritdesk_rules.games.dicepool.character import DicepoolCharacter
from gritdesk_rules.games.dicepool.combat import clash, odds, play
from gritdesk_rules.games.dicepool.combat.rolling import sum_of
from gritdesk_rules.games.dicepool.combat.turns import Kind
from gritdesk_rules.games.dicepool.wording import roll_text
from gritdesk_rules.model.errors import Refusal
from gritdesk_rules.text.language import tr, trc
from gritdesk_rules.text.words import signed
from gritdesk_ui.binding import fields
from gritdesk_ui.binding.binder import Binder
from gritdesk_ui.games.dicepool.play.told import clash_of, told_so_far
from gritdesk_ui.games.dicepool.roll_parts import roller_text
from gritdesk_ui.pages.play.parts import Number
from gritdesk_ui.pages.play.told import Told
from gritdesk_ui.widgets.layout import row
from gritdesk_ui.widgets.text import Label


def fight(
    told: Told, hero: DicepoolCharacter, scene: Scene, attacking: bool = True, kind: Kind = Kind.ATTACK, spell: str = ""
) -> DicepoolCharacter:
    return clash.fight(hero, scene, clash_of(told, attacking, kind, spell))


class Arms:
    def __init__(self, bind: Binder[DicepoolCharacter], told: Told) -> None:
        self._bind = bind
        self._told = told

    def state(self, hero: DicepoolCharacter) -> object:
        """The party is part of it, since a running encounter says who is outnumbered."""
        marks = (hero.exhaustion, hero.spared, hero.approach, hero.aiming, hero.braced, hero.feinted)
        opponents = (hero.tokens, hero.marked_by, hero.foe, hero.strangers)
        return marks, opponents, self._bind.scene.party_of(hero), told_so_far(self._told)

    def rows(self, hero: DicepoolCharacter) -> list[Number]:
        rules = self._bind.rules
        edges = arms.edges_with(hero, rules)
        weapon = hero.in_use("weapon")
        armor = hero.in_use("armor")
        bonus = arms.weapon_bonus(edges, hero.die_of("weapon"), rules)
        block = arms.block(edges, hero.die_of("armor"), rules)
        dr = arms.damage_reduction(edges, hero.die_of("armor"), rules)
        attack = self._row(
            hero,
            attacking=True,
            label=weapon.shown_name if weapon else tr("Bare hands"),
            note=tr("attack, {bonus} on a hit", bonus=signed(bonus.value)),
            working=tr("Added to a hit: {working}.", working=bonus.working or "0"),
        )
        defence = self._row(
            hero,
            attacking=False,
            label=armor.shown_name if armor else tr("No armor"),
            note=tr("defend, blocks {block}, DR {dr}", block=block.value, dr=dr.value),
            working=tr(
                "A hit up to the block does nothing: {block}. DR is taken off a harder one: {dr}.",
                block=block.working,
                dr=dr.working,
            ),
        )
        return [attack, defence]

    def _row(self, hero: DicepoolCharacter, attacking: bool, label: str, note: str, working: str) -> Number:
        rules = self._bind.rules
        chance = None
        try:
            own, other = clash.clash_sides(hero, self._bind.scene, clash_of(self._told, attacking))
        except Refusal as refusal:
            value = pool_text(stats.dice_left(hero, rules, stats.current_approach(hero, rules).pair).value)
            roll = str(refusal)
        else:
            value = roll_text(own.dice, sum_of(own.bonuses))
            roll = roller_text(own, rules)
            if clash.is_opposed(other):
                chance = odds.winning_chance(own, other, rules)
        return Number(
            "attack" if attacking else "defence",
            label,
            value,
            f"{roll}\n{working}",
            note,
            chance,
            targets=targets.ON_ATTACKS if attacking else targets.ON_DEFENCES,
            action=partial(fight, self._told, attacking=attacking),
            usual=attacking,
            below=None if attacking else _approach,
            name=trc("verb", "Attack") if attacking else tr("Defend"),
        )


def _approach(bind: Binder[DicepoolCharacter]) -> QLayout:
    def options(hero: DicepoolCharacter) -> list[tuple[str, str]]:
        return [(_approach_text(each), each.pair) for each in stats.approaches(hero, bind.rules)]

    def current(hero: DicepoolCharacter) -> str:
        return stats.current_approach(hero, bind.rules).pair

    select = fields.choice(bind, tr("Fight with"), options, current, play.switch_approach)
    select.setProperty("look", "tight")
    return row(Label(tr("Fight with"), "small", "muted"), (select, 1))


def _approach_text(approach: stats.Approach) -> str:
    return f"{shown_pair(approach.pair)} · {pool_text(approach.pool.value)}"
