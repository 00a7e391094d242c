"""Attacking and dodging from a sheet, against someone whose numbers are typed."""

from collections.abc import Callable
from functools import partial
from typing import Any

from PySide6.QtWidgets import QLineEdit

from gritdesk_rules.actions.scene import Action, Scene
from gritdesk_rules.games.scores import stats, wording
from gritdesk_rules.games.scores.character import ScoresCharacter
from gritdesk_rules.games.scores.combat import attacks, checks, rolling, turns
from gritdesk_rules.games.scores.combat.attacks import Aim, Attack, Side, Stranger
from gritdesk_rules.games.scores.combat.rolling import Situation
from gritdesk_rules.games.scores.content import Condition, Weapon
from gritdesk_rules.model.base import parse
from gritdesk_rules.text.language import shown, tr
from gritdesk_rules.text.words import decimal
from gritdesk_ui.binding.binder import Binder
from gritdesk_ui.games.scores.situation import Outlook, SituationFields, boost_row
from gritdesk_ui.widgets.inputs.controls import Select, Stepper, check_box, line_edit
from gritdesk_ui.widgets.layout import captioned, column, row
from gritdesk_ui.widgets.text import set_tip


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
        return [*held, (tr("Unarmed · {dice}", dice=attacks.damage_dice(who, self._bind.scene, None)), None)]

    def _boosts(self, _: object) -> list[tuple[str, int]]:
        boosted = ((tr("Damage +{boost}", boost=each), each) for each in rolling.boost_steps(self._bind.rules)[1:])
        return [(tr("Damage unboosted"), 0), *boosted]

    def value(self, situation: Situation) -> Attack:
        return Attack(self.weapon.value(), self._aim.value(), situation, self._boost.value())


def attack_outlook(who: ScoresCharacter, target: Side, scene: Scene, attack: Attack) -> Outlook:
    rules = scene.rules(who)
    throw = attacks.own_throw(who, scene, attack)
    dodge = attacks.dodge_throw(target, scene, attack)
    working = tr("To hit: {roll}", roll=throw.text)
    if attack.harms:
        dice = attacks.damage_dice(who, scene, attack.weapon)
        working = tr(
            "To hit: {roll}. Damage {dice}, on average {average}",
            roll=throw.text,
            dice=dice,
            average=decimal(f"{dice.average:g}"),
        )
    chance = attacks.hit_chance(throw, target, dodge) if dodge else None
    return Outlook(chance, attacks.full_cost(throw, attack, rules), stats.grt(who, rules), working)


def _typed_field(bind: Binder[ScoresCharacter], name: str, tip: str) -> QLineEdit:
    field = line_edit(name, "d6", "d8+1")
    set_tip(field, tip)
    field.textEdited.connect(bind.refresh)
    return field


class AttackPanel:
    def __init__(self, bind: Binder[ScoresCharacter]) -> None:
        self._bind = bind
        self._how = AttackFields(bind, lambda: bind.doc)
        situation = SituationFields(bind)
        self._dodge = _typed_field(
            bind, tr("Target's MOV"), tr("Their die with any bonus, or the total that they rolled.")
        )
        self._dr = Stepper(tr("Target's DR"))
        self.layout = column(
            row((captioned(tr("The target's MOV die, or total"), self._dodge), 1), captioned(tr("Their DR"), self._dr)),
            boost_row(bind, tr("Attack"), self, situation),
            captioned(tr("Your weapon"), self._how.weapon),
            self._how.manner,
            situation.layout,
        )

    def _target(self) -> Stranger:
        return Stranger(tr("The target"), checks.read_rival(self._dodge.text(), tr("The target")), self._dr.value())

    def outlook(self, declared: Situation) -> Outlook:
        return attack_outlook(self._bind.doc, self._target(), self._bind.scene, self._how.value(declared))

    def action(self, declared: Situation) -> Action[ScoresCharacter]:
        strike = partial(attacks.strike, target=self._target(), attack=self._how.value(declared))
        return partial(turns.standard_on_sheet, action=strike)


class DodgePanel:
    def __init__(self, bind: Binder[ScoresCharacter]) -> None:
        self._bind = bind
        situation = SituationFields(bind)
        self._blow = _typed_field(
            bind, tr("Attacker's COM"), tr("Their die with any bonus, or the total that they rolled.")
        )
        self._damage = _typed_field(bind, tr("Attacker's damage"), tr("Dice, or the number that they rolled."))
        self._tag: Select[str] = Select(tr("Their weapon's tag"))
        bind.watch(self._tags, self._tag.set_options)
        self._x = Stepper(tr("Tag X"), 1, 1, 99)
        self._ambush = check_box(tr("It is an ambush"), tip=tr("On the horror track, a surprise hits harder."))
        self.layout = column(
            row(
                (captioned(tr("The attacker's COM die, or total"), self._blow), 3),
                (captioned(tr("Their damage"), self._damage), 2),
            ),
            boost_row(bind, tr("Dodge"), self, situation),
            captioned(tr("Their weapon's tag"), row((self._tag, 1), self._x)),
            self._ambush,
            situation.layout,
        )

    def _tags(self, _: ScoresCharacter) -> list[tuple[str, str]]:
        return [(tr("None"), ""), *((each.shown_name, each.name) for each in self._bind.scene.catalog(Condition))]

    def _attacker(self) -> Stranger:
        return Stranger(tr("The attacker"), checks.read_rival(self._blow.text(), tr("The attacker")))

    def _attack(self, declared: Situation) -> Attack:
        tags = [{"condition": self._tag.value(), "x": self._x.value()}] if self._tag.value() else []
        weapon = parse(Weapon, {"name": attacks.PLAIN_WEAPON, "damage": self._damage.text() or "0", "tags": tags})
        return Attack(weapon, dodge=declared, ambush=self._ambush.isChecked())

    def outlook(self, declared: Situation) -> Outlook:
        who = self._bind.doc
        scene = self._bind.scene
        attack = self._attack(declared)
        throw = attacks.dodge_throw(who, scene, attack)
        assert throw is not None
        chance = 1 - attacks.attack_chance(self._attacker(), who, scene, attack)
        working = tr("To dodge: {roll}", roll=throw.text) if throw.die else throw.name.rstrip(".")
        return Outlook(chance, throw.cost, stats.grt(who, self._bind.rules), working)

    def action(self, declared: Situation) -> Action[ScoresCharacter]:
        return lambda who, scene: attacks.dodge(who, scene, self._attacker(), self._attack(declared))
