"""What is declared for an attack in an encounter, and what it promises."""

from collections.abc import Callable
from typing import Any

from gritdesk_rules.actions.scene import Scene
from gritdesk_rules.games.scores import wording
from gritdesk_rules.games.scores.character import ScoresCharacter
from gritdesk_rules.games.scores.combat import arms, rolling
from gritdesk_rules.games.scores.combat.fighters import view_of
from gritdesk_rules.games.scores.combat.rolling import Situation
from gritdesk_rules.games.scores.combat.rules import attacks
from gritdesk_rules.games.scores.combat.rules.attacks import Aim, Attack, Side, Stranger
from gritdesk_rules.games.scores.content import Weapon
from gritdesk_rules.text.language import shown, tr
from gritdesk_rules.text.words import decimal
from gritdesk_ui.binding.binder import Binder
from gritdesk_ui.games.scores.situation import Outlook
from gritdesk_ui.widgets.inputs.controls import Select
from gritdesk_ui.widgets.layout import row


class AttackFields:
    """The weapon, the aim and the boost to damage, for whoever `attacker` gives."""

    def __init__(self, bind: Binder[Any], attacker: Callable[[], ScoresCharacter | None]) -> None:
        self._bind = bind
        self._attacker = attacker
        self.weapon: Select[Weapon | None] = Select(tr("Weapon"))
        self._aim = Select(tr("Kind of attack"), [(shown(aim), aim) for aim in Aim])
        self._boost: Select[int] = Select(tr("Damage boost"))
        bind.watch(self._weapons, self.weapon.set_options)
        bind.watch(self._boosts, self._boost.set_options)
        bind.follow(self.weapon, self._aim, self._boost)
        self.manner = row((self._aim, 1), (self._boost, 1))

    def _weapons(self, _: object) -> list[tuple[str, Weapon | None]]:
        if not (who := self._attacker()):
            return [(tr("Their weapon"), None)]
        held = ((f"{each.shown_name} · {wording.weapon_text(each, self._bind.rules)}", each) for each in who.weapons)
        return [*held, (tr("Unarmed · {dice}", dice=arms.damage_dice(who, self._bind.scene, None)), None)]

    def _boosts(self, _: object) -> list[tuple[str, int]]:
        boosted = ((tr("Damage +{boost}", boost=each), each) for each in rolling.boost_steps(self._bind.rules)[1:])
        return [(tr("Damage unboosted"), 0), *boosted]

    def value(self, situation: Situation) -> Attack:
        return Attack(self.weapon.value(), self._aim.value(), situation, self._boost.value())


def attack_outlook(who: ScoresCharacter, target: Side, scene: Scene, how: Attack) -> Outlook:
    fighter = view_of(who, scene)
    attacks.require_possible(fighter, target, how)
    arm = arms.bare_arm(who, scene, how.weapon)
    throw = attacks.swing_of(fighter, arm, how)
    dodge = target.throw if isinstance(target, Stranger) else attacks.dodge_of(target, None)
    working = tr("To hit: {roll}", roll=throw.text)
    if how.harms:
        damage = arms.damage_of(fighter.stats, arm)
        figures = {"roll": throw.text, "dice": damage.whole, "average": decimal(f"{damage.average:g}")}
        working = tr("To hit: {roll}. Damage {dice}, on average {average}", **figures)
    chance = attacks.hit_chance(throw, target, dodge) if dodge else None
    return Outlook(chance, attacks.full_cost(fighter, throw, how), fighter.grt, working)
