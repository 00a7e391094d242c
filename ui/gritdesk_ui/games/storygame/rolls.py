"""The d20 rolls of the Play tab: combat, saves and checks."""

from collections.abc import Callable
from functools import partial
from typing import Any

from PySide6.QtWidgets import QCheckBox, QLayout, QWidget

from gritdesk_rules.actions.scene import Action, Scene
from gritdesk_rules.combat.drop_in import drop_in_of
from gritdesk_rules.dice.odds import Chance
from gritdesk_rules.games.storygame import stats, tables
from gritdesk_rules.games.storygame.character import StorygameCharacter
from gritdesk_rules.games.storygame.combat import play
from gritdesk_rules.games.storygame.combat.d20 import Test
from gritdesk_rules.model.errors import Refusal
from gritdesk_rules.model.working import Derived
from gritdesk_rules.text.language import shown, tr
from gritdesk_rules.text.words import percent, signed
from gritdesk_ui import theme
from gritdesk_ui.binding import fields
from gritdesk_ui.binding.binder import Binder
from gritdesk_ui.widgets.inputs.controls import Stepper, check_box, line_edit
from gritdesk_ui.widgets.layout import STRETCH, captioned, card, grid, row
from gritdesk_ui.widgets.text import Label
from gritdesk_ui.widgets.trackers.buttons import Look, TileButton
from gritdesk_ui.widgets.usual import Usual, usual

NamedTest = Callable[[StorygameCharacter, Scene, str, int], Test]


def modifier_field(bind: Binder[Any]) -> Stepper:
    modifier = Stepper(tr("Situational modifier"), 0, -20, 20, signed=True)
    bind.follow(modifier)
    return modifier


def surprise_box(bind: Binder[Any]) -> QCheckBox:
    """It matters only on the horror track, so it shows only while someone has that."""
    box = check_box(tr("Surprise"), tip=tr("An ambush, backstab or trap adds a 6 if any die gets through."))
    return bind.shown(box, lambda document: any(drop_in_of(each, bind.scene) for each in bind.scene.members(document)))


def attack_select(bind: Binder[StorygameCharacter]) -> QWidget:
    return fields.choice(
        bind,
        tr("Attack with"),
        _attack_options,
        lambda who: stats.readied(who).key,
        fields.assign("readied"),
        letters=8,
    )


def _attack_options(who: StorygameCharacter) -> list[tuple[str, str]]:
    return [(each.text, each.key) for each in stats.attacks(who) if not stats.is_used_up(who, each.talent)]


class PerilFields:
    """What a save is made against. It is not stored."""

    def __init__(self, bind: Binder[Any]) -> None:
        self.damage = line_edit(tr("Damage to save against"), placeholder=tr("Damage to save against"))
        self.reduced = check_box(
            tr("Only reduces"), tip=tr("A successful save lessens the damage, and does not avoid it.")
        )
        self.magical = check_box(tr("Magical"), tip=tr("A critical failure against magic gives no wound."))
        self.damage.textEdited.connect(bind.refresh)
        self.layout = row((self.damage, 1), self.reduced, self.magical)

    def peril(self, surprise: bool, seat: str = "") -> play.Peril:
        return play.Peril(self.damage.text(), self.magical.isChecked(), self.reduced.isChecked(), surprise, seat)


class Rolls:
    def __init__(self, bind: Binder[StorygameCharacter]) -> None:
        self._bind = bind
        self._modifier = modifier_field(bind)
        self._surprise = surprise_box(bind)
        self._rating = Stepper(tr("Their Attack Rating"), 12, 1, 60)
        self._damage = line_edit(tr("Their damage"), "d6", "d8+1")
        self._peril = PerilFields(bind)
        bind.follow(self._rating)
        self._damage.textEdited.connect(bind.refresh)

    def combat_card(self) -> QWidget:
        theirs = row(
            captioned(tr("Their Attack Rating"), row(self._rating, STRETCH)),
            (captioned(tr("Their damage"), self._damage), 1),
            captioned(tr("Your modifier"), self._modifier),
            gap=10,
        )
        attack = self._roll_row(tr("Attack"), self._attack_bonus, play.attack_test, play.attack)
        defend = self._roll_row(tr("Defend"), self._defense, play.defense_test, play.defend)
        return card(
            tr("Combat"), theirs, attack, defend, beside=[(attack_select(self._bind), 1), self._surprise], gap=4
        )

    def saves_card(self) -> QWidget:
        saves = (self._tile(name, play.save_test, partial(self._save, name)) for name in tables.SAVES)
        checks = (self._tile(name, play.ability_test, partial(self._check, name)) for name in tables.ABILITIES)
        note = Label(tr("Click one to roll a d20 at or under it."), "small", "muted", fill=True)
        return card(
            tr("Saves and checks"), row(*saves, gap=3), self._peril.layout, grid(checks, 3, gap=3), beside=[note], gap=4
        )

    def _foe(self) -> play.Foe:
        return play.Foe(self._rating.value(), self._damage.text(), surprise=self._surprise.isChecked())

    def _attack_bonus(self, who: StorygameCharacter) -> Derived:
        return stats.readied(who).bonus

    def _defense(self, who: StorygameCharacter) -> Derived:
        return stats.defense(who, self._bind.rules)

    def _roll_row(
        self,
        name: str,
        bonus: Callable[[StorygameCharacter], Derived],
        test: Callable[..., Test],
        action: Callable[..., StorygameCharacter],
    ) -> QLayout:
        control = self._bind.button(
            name, partial(self._roll, action), look="primary", tip=lambda who: bonus(who).working
        )
        control.setFixedWidth(theme.px(118))
        self._bind.watch(lambda who: f"{name} {signed(bonus(who).value)}", control.setText)
        bar = self._bind.odds(partial(self._chances, test), tr("{roll} chances", roll=name), rows=2, across=2)
        return row(usual(Usual.ROLL, control), (bar, 1), gap=8)

    def _roll(
        self, action: Callable[..., StorygameCharacter], who: StorygameCharacter, scene: Scene
    ) -> StorygameCharacter:
        return action(who, scene, self._foe(), self._modifier.value())

    def _chances(self, test: Callable[..., Test], who: StorygameCharacter) -> list[Chance]:
        return test(who, self._bind.scene, self._foe(), self._modifier.value()).chances()

    def _tile(self, name: str, test: NamedTest, action: Action[StorygameCharacter]) -> QWidget:
        now = self._bind.once(partial(self._tile_state, name, test))
        label = tr("Roll {name}", name=shown(name))
        tile = self._bind.painted(TileButton(label), lambda who: now(who)[0])
        return self._bind.wire(tile, label, action, lambda who: now(who)[1])

    def _tile_state(self, name: str, test: NamedTest, who: StorygameCharacter) -> tuple[Look, str]:
        """Its look and its tooltip."""
        try:
            found = test(who, self._bind.scene, name, self._modifier.value())
        except Refusal:
            return Look(shown(name), "", "–"), ""
        own = stats.save(who, self._bind.rules, name) if name in tables.SAVES else stats.ability_score(who, name)
        tip = tr("A d20 at or under {target}", target=found.target.working)
        return Look(shown(name), percent(found.chance), str(found.target.value)), f"{tip}\n{own.working}"

    def _save(self, name: str, who: StorygameCharacter, scene: Scene) -> StorygameCharacter:
        return play.make_save(who, scene, name, self._peril.peril(self._surprise.isChecked()), self._modifier.value())

    def _check(self, name: str, who: StorygameCharacter, scene: Scene) -> StorygameCharacter:
        return play.check_ability(who, scene, name, self._modifier.value())
