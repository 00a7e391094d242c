"""A turn in a STORYGAME fight, and one combatant's trackers."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QMenu, QWidget

from gritdesk_rules.actions.scene import Scene
from gritdesk_rules.dice.odds import Chance
from gritdesk_rules.games.storygame import stats, tables
from gritdesk_rules.games.storygame.character import StorygameCharacter
from gritdesk_rules.games.storygame.combat.encounter import REFEREE, Combatant
from gritdesk_rules.games.storygame.combat.play import Peril
from gritdesk_rules.games.storygame.combat.talents import use_talent
from gritdesk_rules.games.storygame.content import Opponent
from gritdesk_rules.games.storygame.roll_stats import Power
from gritdesk_rules.model.documents import Party
from gritdesk_rules.model.errors import Refusal
from gritdesk_rules.text.language import shown, tr
from gritdesk_rules.text.words import percent
from gritdesk_ui.binding import fields
from gritdesk_ui.binding.binder import Binder, Built
from gritdesk_ui.binding.pickers import with_menu
from gritdesk_ui.binding.spotlight import Spotlight
from gritdesk_ui.games.storygame.controls import PerilFields, attack_select, member_panel, modifier_field, surprise_box
from gritdesk_ui.pages.game_parts import EncounterPages
from gritdesk_ui.widgets.inputs.controls import Select, button
from gritdesk_ui.widgets.layout import Surface, column, row
from gritdesk_ui.widgets.text import Label, Paragraph
from gritdesk_ui.widgets.usual import Usual, usual


def _actor(party: Party) -> Combatant | None:
    return REFEREE.of(party).find(REFEREE.of(party).active)


class _Turn:
    def __init__(self, bind: Binder[Party], light: Spotlight) -> None:
        self._bind = bind
        self._light = light
        self._modifier = modifier_field(bind)
        self._surprise = surprise_box(bind)
        self._peril = PerilFields(bind)
        self._save = Select(tr("Save to roll"), [(shown(name), name) for name in tables.SAVES], letters=8)
        bind.follow(self._save)
        bind.watch(_acting_opponent, self._offer_special_attack)

        roll = bind.button("", self._attack, look="primary", name=tr("Roll the d20"))
        bind.watch(_roll_caption, roll.setText)
        save = bind.button("", self._save_one, name=tr("Roll the save"))
        save.setMinimumWidth(1)  # a long name must not widen the page
        bind.watch(self._save_caption, save.setText)
        save_all = bind.button(tr("All save"), self._save_all, name=tr("Roll the save for everyone"))
        modifier = row(Label(tr("Modifier"), "small", "muted"), self._modifier, self._surprise)
        self.view = Surface(
            column(
                light.heading(),
                light.odds(self._chances, rows=2, across=2),
                row((usual(Usual.ROLL, roll), 1), modifier),
                bind.part(_acting_member, _weapon_row),
                row(self._save, (save, 1), save_all, gap=4),
                self._peril.layout,
                gap=4,
            )
        )

    def _offer_special_attack(self, opponent: Opponent | None) -> None:
        if opponent and opponent.save:
            self._save.set_value(opponent.save)
            self._peril.damage.setText(opponent.save_damage)
            self._peril.magical.setChecked(opponent.magical)
            self._peril.reduced.setChecked(opponent.reduced)

    def _chances(self, party: Party) -> list[Chance]:
        return REFEREE.test(party, self._bind.scene, self._light.target(), self._modifier.value()).chances()

    def _attack(self, party: Party, scene: Scene) -> Party:
        return REFEREE.attack(party, scene, self._light.target(), self._modifier.value(), self._surprise.isChecked())

    def _save_caption(self, party: Party) -> str:
        scene = self._bind.scene
        target = self._light.shown()
        try:
            name = REFEREE.name(REFEREE.saver(party, target), scene)
            test = REFEREE.save_test(party, scene, target, self._save.value(), self._modifier.value())
        except Refusal:
            return tr("Roll the save")
        return tr("{name} saves: {chance}", name=name, chance=percent(test.chance))

    def _danger(self, party: Party) -> Peril:
        actor = _actor(party)
        return self._peril.peril(self._surprise.isChecked(), actor.id if actor and actor.hostile else "")

    def _save_one(self, party: Party, scene: Scene) -> Party:
        target = self._light.shown()
        peril = self._danger(party)
        return REFEREE.save(party, scene, target, self._save.value(), peril, self._modifier.value())

    def _save_all(self, party: Party, scene: Scene) -> Party:
        return REFEREE.save_all(party, scene, self._save.value(), self._danger(party), self._modifier.value())


def _acting_opponent(party: Party) -> Opponent | None:
    return actor.stats if (actor := _actor(party)) else None


def _acting_member(party: Party) -> str:
    return actor.id if (actor := _actor(party)) and actor.is_member else ""


def _roll_caption(party: Party) -> str:
    return tr("The target rolls defense") if _acting_opponent(party) else tr("Roll the attack")


def _weapon_row(bind: Binder[Party], identity: str) -> Built:
    if not identity:
        return None
    member = bind.about(bind.scene.get(identity, StorygameCharacter))
    use = with_menu(button(tr("Use…"), name=tr("Use a talent or spell")), partial(_fill_talents, member))
    return row(Label(tr("Attack with"), "small", "muted"), (attack_select(member), 1), member.shown(use, _talents))


def _talents(who: StorygameCharacter) -> list[Power]:
    return [each for each in stats.powers(who) if not each.talent.damage]


def _fill_talents(bind: Binder[StorygameCharacter], menu: QMenu) -> None:
    bind.menu_items(menu, [(each.name, partial(use_talent, identity=each.id)) for each in _talents(bind.doc)])


class _OpponentSeat:
    def __init__(self, bind: Binder[Party], seat: Callable[[Party], Combatant]) -> None:
        self._seat = seat
        self.bar = fields.pool(bind, tr("Their Plot Armor"), self._plot_armor, self._set_plot_armor)

    def _plot_armor(self, party: Party) -> tuple[int, int]:
        seat = self._seat(party)
        return seat.plot_armor, seat.stats.plot_armor if seat.stats else 0

    def _set_plot_armor(self, party: Party, scene: Scene, left: int) -> Party:
        return REFEREE.change_seat(party, scene, self._seat(party).id, lost=max(0, self._plot_armor(party)[1] - left))


def _seat(bind: Binder[Party], seat: Callable[[Party], Combatant]) -> Built:
    if seat(bind.doc).stats:
        wake = bind.button(
            tr("Wake"), lambda party, scene: REFEREE.change_seat(party, scene, seat(party).id, asleep=False)
        )
        bar = usual(Usual.TAKE_DAMAGE, _OpponentSeat(bind, seat).bar)
        return row((bar, 1), bind.shown(wake, lambda party: seat(party).asleep))
    if seat(bind.doc).paper:
        return Paragraph(tr("Their sheet is on paper."))
    return member_panel(bind.about(bind.scene.get(seat(bind.doc).id, StorygameCharacter)), is_usual=True)


def _turn(bind: Binder[Party], light: Spotlight) -> QWidget:
    return _Turn(bind, light).view


ENCOUNTER = EncounterPages(_turn, _seat)
