"""A survivor's parts of the Play sheet."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from typing import Any

from PySide6.QtWidgets import QLayout, QWidget

from gritdesk_rules.actions import party
from gritdesk_rules.actions.scene import Action, Scene
from gritdesk_rules.games.horror import numbers, tables
from gritdesk_rules.games.horror.character import HorrorCharacter, Track
from gritdesk_rules.games.horror.combat import checks, damage, poison, remedies
from gritdesk_rules.games.horror.combat.events import HIT_NAMES
from gritdesk_rules.games.horror.content import ATTACK_NUMBERS, DAMAGE, GIVEN, IGNORED, Gear, HostNumber
from gritdesk_rules.games.horror.pool import contribution, contribution_working
from gritdesk_rules.games.horror.sheet import rules_page
from gritdesk_rules.games.horror.track import ignored_by, red_penalty
from gritdesk_rules.model.rows import Item
from gritdesk_rules.sheet.effect_sentences import described
from gritdesk_rules.text.language import shown, tr
from gritdesk_rules.text.words import match, signed
from gritdesk_ui.binding.binder import Binder
from gritdesk_ui.games.horror import controls, pool
from gritdesk_ui.games.horror.alerts import alerts
from gritdesk_ui.games.horror.track import TrackView
from gritdesk_ui.pages.play.parts import Ability, Damage, Field, Group, Marked, Move, Number, SheetParts
from gritdesk_ui.pages.play.told import Told
from gritdesk_ui.widgets.inputs.controls import button
from gritdesk_ui.widgets.layout import column, row
from gritdesk_ui.widgets.usual import Usual

_STATE_HEIGHT = 40
_EDGES = ((tr("No advantage"), ""), (tr("Advantage"), "advantage"), (tr("Disadvantage"), "disadvantage"))
_GM_SAYS = (
    Field("target", tr("Needs"), tr("The total that succeeds or hits, such as a difficulty or an armor class.")),
    Field("faces", tr("GM's dice"), tr("The faces of a hit that the GM has rolled, such as 6 3."), text=True),
)
_OPTIONS = (
    Field("edge", tr("Advantage"), choices=_EDGES, after=False),
    Field("surprise", tr("Surprise"), controls.SURPRISE_TIP, switch=True),
    Field("poison", tr("Poison on the hit"), choices=[(name, kind) for kind, name in poison.POISON_NAMES.items()]),
)


def _calling_of(who: HorrorCharacter) -> object:
    return who.addon(Track).calling


class _Sheet:
    def __init__(self, bind: Binder[HorrorCharacter], told: Told) -> None:
        self._bind = bind
        self._told = told
        self._track = TrackView(bind)

    def parts(self) -> SheetParts[HorrorCharacter]:
        return SheetParts(
            numbers=[Group(tr("Host game"), self._numbers, tr("Add them on the Build tab."), self._roll_state)],
            marked=[self._state(), self._pool()],
            damage=Damage(
                self._hit,
                label=tr("Take a hit of 1 to 3 dice"),
                tip=tr("1 for a Light hit, 2 for Heavy, 3 for Brutal."),
            ),
            time=[
                Move(tr("End round"), party.end_round, usual=Usual.NEXT_TURN),
                Move(tr("End fight"), party.end_fight),
                Move(tr("New night"), party.start_night, name=tr("Start game night")),
                Move(tr("End night"), party.end_night, name=tr("End game night")),
            ],
            arms=[
                Group(tr("Weapons"), self._weapons, tr("Type a weapon's name under Gear."), self._roll_state),
                Group(tr("On the track"), self._track_numbers, state=_calling_of),
            ],
            abilities=lambda who: [*self._spends(), *self._remedies(who), *self._calling(who)],
            abilities_state=_calling_of,
            gm_says=_GM_SAYS,
            options=_OPTIONS,
            facts=lambda gear: "; ".join(filter(None, (gear.damage, gear.effects_text()))),
            hint=tr("Click a number or a weapon to roll it."),
        )

    def _roll_state(self, who: HorrorCharacter) -> object:
        is_red = who.addon(Track).state == "red"
        return _calling_of(who), is_red, self._told.choice("edge"), self._told.number("target")

    def _numbers(self, who: HorrorCharacter) -> list[Number]:
        return [self._number(who, index, each) for index, each in enumerate(who.numbers)]

    def _number(self, who: HorrorCharacter, index: int, number: HostNumber) -> Number:
        tile = numbers.number_tile(who, number)
        plain = Number(f"number.{index}", tile.label, tile.value or "–", tile.note, targets=(number.name,))
        if numbers.whole_number(number.value) is not None:
            methods = checks.METHOD_NAMES.items()
            more = [Move(name, partial(numbers.set_method, method=each, index=index)) for each, name in methods]
            plain = replace(plain, more=more)
        check = checks.check_of(who, self._bind.scene, number, self._told.choice("edge"))
        if not check and not checks.needs_method(number):
            return plain
        return replace(
            plain,
            note=check.text if check else "",
            chance=check.chance(self._told.number("target")) if check else None,
            action=partial(self._roll, checks.roll_number, index),
            usual=not who.weapons and index == 0,
        )

    def _roll(self, rule: Any, what: object, who: HorrorCharacter, scene: Scene) -> HorrorCharacter:
        rolled: HorrorCharacter = rule(who, scene, what, self._told.number("target"), self._told.choice("edge"))
        return rolled

    def _weapons(self, who: HorrorCharacter) -> list[Number]:
        return [self._weapon(who, item, gear, place == 0) for place, (item, gear) in enumerate(who.weapons)]

    def _weapon(self, who: HorrorCharacter, item: Item, gear: Gear, is_first: bool) -> Number:
        check = checks.attack_check(who, self._bind.scene, gear, self._told.choice("edge"))
        notes = [tr("{dice} to hit", dice=check.text)] if check else []
        if (red := red_penalty(who, self._bind.scene)).value:
            notes.append(tr("Red: damage {amount}", amount=signed(red.value)))
        to_hit = (each.name for each in who.numbers if match(each.name, ATTACK_NUMBERS))
        return Number(
            item.id,
            gear.shown_name,
            checks.damage_of(who, gear),
            "\n".join(filter(None, (checks.damage_working(who, gear), gear.shown_description))),
            " · ".join(notes),
            check.chance(self._told.number("target")) if check else None,
            (DAMAGE, *to_hit),
            partial(self._roll, checks.attack, item.id),
            usual=is_first,
            name=tr("Attack with {weapon}", weapon=gear.shown_name),
        )

    def _track_numbers(self, who: HorrorCharacter) -> list[Number]:
        scene = self._bind.scene
        group = scene.group_of(who)
        ignores = ignored_by(who, scene)
        faces = ", ".join(map(str, range(1, ignores.value + 1))) or tr("nothing")
        gives = str(contribution(who, group, scene))
        return [
            Number("ignores", tr("Ignores"), faces, ignores.working, targets=(IGNORED,)),
            Number("gives", tr("Grit for the pool"), gives, contribution_working(who, group, scene), targets=(GIVEN,)),
        ]

    def _state(self) -> Marked:
        track = self._track
        hits = row(*((self._hit_button(dice), 1) for dice in tables.SEVERITIES), controls.more_button(track), gap=3)
        clock = controls.PoisonClock(track, lambda _: "")
        self._bind.shown(clock, lambda who: track.now(who).weak or track.now(who).strong)
        # What comes and goes is under the track, so that no state moves when it is clicked.
        content = column(track.rows(_STATE_HEIGHT), hits, clock, alerts(self._bind), controls.next_steps(track), gap=3)
        return Marked(tr("State"), content)

    def _hit_button(self, dice: int) -> QWidget:
        tip = tr("The GM's {dice}d6 are rolled and marked on your track.", dice=dice)
        control = button(shown(tables.SEVERITIES[dice]), look="tight", name=HIT_NAMES[dice], tip=tip)
        control.clicked.connect(lambda: self._told.do(HIT_NAMES[dice], self._hit(dice), control))
        return control

    def _hit(self, dice: int) -> Action[HorrorCharacter]:
        def hit(who: HorrorCharacter, scene: Scene) -> HorrorCharacter:
            attack = damage.Attack(dice, self._told.switch("surprise"), self._told.choice("poison"))
            return damage.hit(who, scene, damage.told_attack(attack, self._told.text("faces")))

        return hit

    def _pool(self) -> Marked:
        content: QLayout = pool.PoolRow(self._bind, is_usual=True).layout
        return Marked(tr("Grit pool"), content, pool.maximum_field(self._bind), aside=True)

    def _spends(self) -> Iterator[Ability]:
        rules = self._bind.rules
        for spend, term in zip(controls.SPENDS, rules_page.spending(rules), strict=True):
            cost = tr("{points} Grit", points=rules[spend.cost])
            use = Move(tr("Use"), spend.action)
            yield Ability(spend.cost.key, spend.name, term.text, cost, moves=[use])

    def _remedies(self, who: HorrorCharacter) -> Iterator[Ability]:
        for item in who.inventory:
            if not item.quantity or not (remedy := remedies.remedy_of(item)):
                continue
            if remedy == remedies.ANTIVENOM:
                text = tr("It ends your strong poison.")
            else:
                text = tr("It gives {points} Grit back to the pool.", points=self._bind.rules[tables.HEALING[remedy]])
            action = partial(remedies.use_remedy, identity=item.id)
            use = Move(tr("Use"), action)
            yield Ability(item.id, item.shown_name, text, f"× {item.quantity}", moves=[use])

    def _calling(self, who: HorrorCharacter) -> Iterator[Ability]:
        calling = who.addon(Track).calling
        if calling and (text := described(calling, who)):
            yield Ability("class", calling.shown_name, text)


def play_sheet(bind: Binder[HorrorCharacter], told: Told) -> SheetParts[HorrorCharacter]:
    return _Sheet(bind, told).parts()
