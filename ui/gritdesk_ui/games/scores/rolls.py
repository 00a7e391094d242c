"""Checks, attacks and dodges, each with its chance at every boost."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import Any

from PySide6.QtWidgets import QLayout, QWidget

from gritdesk_rules.core.model import parse
from gritdesk_rules.core.scene import Action
from gritdesk_rules.core.words import percent
from gritdesk_rules.scores import attacks, checks, derived, rolling, sheet, tables
from gritdesk_rules.scores.attacks import Attack, Stranger
from gritdesk_rules.scores.character import Adventurer
from gritdesk_rules.scores.content import Condition, Weapon
from gritdesk_rules.scores.rolling import Situation, Throw
from gritdesk_ui import theme
from gritdesk_ui.binding.binder import Binder, or_reason
from gritdesk_ui.games.scores.situation import SituationFields, boost_picker
from gritdesk_ui.widgets.inputs import Segmented, Select, Stepper, check_box, line_edit, named_options
from gritdesk_ui.widgets.layout import STRETCH, Surface, captioned, column, holder, row
from gritdesk_ui.widgets.text import Label, set_tip
from gritdesk_ui.widgets.trackers import Chip

_CONTESTED = 0


def rolls_card(bind: Binder[Adventurer]) -> QWidget:
    panels = {"Checks": _checks, "Attack": _attack, "Dodge": _dodge}
    kind = Segmented(named_options(panels), look="tab", name="Roll")
    bind.follow(kind)
    return Surface(
        column(row(kind, STRETCH), bind.part(lambda _: kind.value(), lambda part, name: panels[name](part)), gap=4)
    )


def _checks(bind: Binder[Adventurer]) -> QLayout:
    difficulty: Select[int] = Select("Difficulty", letters=13)
    levels = tables.DIFFICULTIES.items()
    bind.watch(
        lambda _: [
            *((f"{name} {bind.rules[rule]}+", bind.rules[rule]) for name, rule in levels),
            ("Contested", _CONTESTED),
        ],
        difficulty.set_options,
    )
    difficulty.setCurrentIndex(1)
    rivals, began = (
        line_edit("Rivals", "d6", "d8, d6+1, 7"),
        check_box("I began it", True, tip="Ties go to whoever began it."),
    )
    set_tip(rivals, "Each rival's die, or the total that they rolled, with commas between.")
    situation, boost = SituationFields(bind), boost_picker(bind)
    bind.follow(difficulty, began)
    rivals.textEdited.connect(bind.refresh)

    def check(key: str, name: str, declared: Situation) -> checks.Check:
        against = checks.read_rivals(rivals.text()) if difficulty.value() == _CONTESTED else difficulty.value()
        return checks.Check(key, name, against, declared, began.isChecked() and name != "dodge")

    def outlook(key: str, name: str, declared: Situation) -> tuple[float, int, int, str]:
        base = bind.scene.remembered(
            (bind, key, name), lambda: checks.check_throw(bind.doc, bind.scene, check(key, name, declared))
        )
        throw = replace(base, boosts=declared.boosts)
        return checks.throw_chance(throw, check(key, name, declared)), throw.cost, grt(bind.doc), throw.text

    def roll(key: str, name: str, declared: Situation) -> Action[Adventurer]:
        return lambda who, scene: checks.roll_check(who, scene, check(key, name, declared))

    def boosted(label: str, action: Callable[[Situation], Action[Adventurer]], control: QWidget) -> None:
        """A boost is chosen for one roll, so that a forgotten one burns no GRT."""
        declared = situation.value(boost.value())
        boost.set_value(0)
        bind.do(label, action(declared), control)

    def chip(part: Binder[Adventurer], key: str, name: str) -> QWidget:
        def chances(_: Adventurer) -> str:
            found = [outlook(key, name, situation.value(step)) for step in range(4)]
            return f"{found[0][3]}\n" + " · ".join(f"{cost} GRT: {percent(chance)}" for chance, cost, _, _ in found)

        control = Chip(f"{key}/{name}", name.split("/")[0], lambda: or_reason(chances)(bind.doc))
        part.painted(control, lambda who: bool(rolling.advantage_from(who, name)))
        control.clicked.connect(lambda: boosted(f"{key}/{name}", partial(roll, key, name), control))
        return control

    def score(part: Binder[Adventurer], key: str) -> QLayout:
        name = part.label(lambda who: f"{part.rules[tables.NAMES[key]]} {derived.die_text(who, key)}", "heading")
        part.tip(name, lambda who: derived.die_working(who, key)).setFixedWidth(theme.px(104))
        tiles = situation.tiles(key, partial(outlook, key, ""), partial(roll, key, ""), titled=False, within=part)
        return column(
            row(name, *tiles, gap=2),
            row(*(chip(part, key, each) for each in tables.CHECKS[key]), STRETCH, gap=0),
            gap=0,
        )

    grt = bind.once(lambda who: derived.grt(who, bind.rules))
    initiative = Chip(
        "Initiative", "Initiative", lambda: f"MOV {derived.die_text(bind.doc, 'MOV')}: the highest acts first."
    )
    initiative.clicked.connect(
        lambda: boosted("Initiative", lambda each: partial(checks.initiate, situation=each), initiative)
    )
    set_tip(boost, "The boost for the next named check. A percentage rolls at the boost of its own column.")
    contest = bind.shown(holder(row((rivals, 1), began)), lambda _: difficulty.value() == _CONTESTED)
    corner = holder(row(initiative, STRETCH))
    corner.setFixedWidth(theme.px(104))
    return column(
        row((difficulty, 1), (contest, 2)),
        situation.layout,
        row(corner, (boost, 1), gap=2),
        bind.part(
            lambda _: tuple(derived.names(bind.rules)),
            lambda part, keys: column(*(score(part, k) for k in keys), gap=1),
        ),
        gap=3,
    )


class AttackFields:
    """The weapon, the aim and the boost to damage, for whoever `attacker` gives."""

    def __init__(self, bind: Binder[Any], attacker: Callable[[], Adventurer | None]) -> None:
        self._weapon: Select[Weapon | None] = Select("Weapon")
        self._aim = Select("Kind of attack", [(aim, aim) for aim in attacks.AIMS])
        self._boost: Select[int] = Select("Damage boost")

        def weapons(_: object) -> list[tuple[str, Weapon | None]]:
            who = attacker()
            if not who or (who.fixed_pool and bind.scene.is_discreet(bind.doc)):
                return [("Their weapon", who.weapons[0] if who and who.weapons else None)]
            unarmed = f"Unarmed · {attacks.damage_dice(who, bind.scene, None)}"
            return [*((f"{each.name} · {sheet.weapon_text(each)}", each) for each in who.weapons), (unarmed, None)]

        bind.watch(weapons, self._weapon.set_options)
        bind.watch(
            lambda _: [(f"Damage +{n}" if n else "Damage unboosted", n) for n in rolling.boost_steps(bind.rules)],
            self._boost.set_options,
        )
        bind.follow(self._weapon, self._aim, self._boost)
        self.layout = column(self._weapon, row((self._aim, 1), (self._boost, 1)), gap=4)

    def value(self, situation: Situation) -> Attack:
        return Attack(self._weapon.value(), self._aim.value(), situation, self._boost.value())


def attack_working(who: Adventurer, bind: Binder[Any], throw: Throw, attack: Attack) -> str:
    dice = attacks.damage_dice(who, bind.scene, attack.weapon)
    return f"{throw.text}; damage {dice}, on average {dice.average:g}"


def _rival_field(bind: Binder[Adventurer], name: str) -> Any:
    field = line_edit(name, "d6", "d8+1, or a total")
    set_tip(field, "Their die with any bonus, or the total that they rolled.")
    field.textEdited.connect(bind.refresh)
    return field


def _attack(bind: Binder[Adventurer]) -> QLayout:
    how, situation = AttackFields(bind, lambda: bind.doc), SituationFields(bind)
    dodge, dr = _rival_field(bind, "Their MOV"), Stepper("Their DR")

    def target() -> Stranger:
        return Stranger("The target", checks.read_rival(dodge.text(), "The target"), dr.value())

    def outlook(declared: Situation) -> tuple[float, int, int, str]:
        attack = how.value(declared)
        throw = attacks.own_throw(bind.doc, bind.scene, attack)
        chance = attacks.attack_chance(bind.doc, target(), bind.scene, attack)
        cost = attacks.full_cost(throw, attack, bind.rules)
        return chance, cost, derived.grt(bind.doc, bind.rules), attack_working(bind.doc, bind, throw, attack)

    def action(declared: Situation) -> Action[Adventurer]:
        return lambda who, scene: attacks.strike(who, scene, target(), how.value(declared))

    against = row((captioned("Their MOV die, or total", dodge), 1), captioned("Their DR", dr))
    return column(how.layout, against, situation.layout, situation.row_of("Attack", outlook, action))


def _dodge(bind: Binder[Adventurer]) -> QLayout:
    blow, damage = _rival_field(bind, "Their COM"), line_edit("Their damage", "d6", "d8+1")
    tag: Select[str] = Select("Their weapon's tag")
    bind.watch(
        lambda _: [("None", ""), *named_options(each.name for each in bind.scene.catalog(Condition))], tag.set_options
    )
    x, situation = Stepper("Tag X", 1, 1, 99), SituationFields(bind)
    damage.textEdited.connect(bind.refresh)

    def sides(declared: Situation) -> tuple[Stranger, Attack]:
        tags = [{"condition": tag.value(), "x": x.value()}] if tag.value() else []
        weapon = parse(Weapon, {"name": attacks.PLAIN_WEAPON, "damage": damage.text() or "0", "tags": tags})
        return Stranger("The attacker", checks.read_rival(blow.text(), "The attacker")), Attack(weapon, dodge=declared)

    def outlook(declared: Situation) -> tuple[float, int, int, str]:
        attacker, attack = sides(declared)
        throw = attacks.dodge_throw(bind.doc, bind.scene, attack)
        assert throw is not None
        chance = 1 - attacks.attack_chance(attacker, bind.doc, bind.scene, attack)
        return chance, throw.cost, derived.grt(bind.doc, bind.rules), throw.text if throw.die else throw.name

    def action(declared: Situation) -> Action[Adventurer]:
        return lambda who, scene: attacks.dodge(who, scene, *sides(declared))

    return column(
        row((captioned("Their COM die, or total", blow), 1), (captioned("Damage", damage), 1)),
        row(Label("Tag", "small", "muted"), (tag, 1), x),
        situation.layout,
        situation.row_of("Dodge", outlook, action),
    )
