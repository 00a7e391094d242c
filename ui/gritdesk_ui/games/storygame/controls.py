"""Small controls that the Play, Party and Encounter tabs share."""

from typing import Any

from PySide6.QtWidgets import QCheckBox, QWidget

from gritdesk_rules.combat.drop_in import drop_in_of
from gritdesk_rules.games.storygame import stats
from gritdesk_rules.games.storygame.character import StorygameCharacter
from gritdesk_rules.games.storygame.combat import play, upkeep
from gritdesk_rules.text.language import tr
from gritdesk_ui.binding import fields
from gritdesk_ui.binding.binder import Binder, Built
from gritdesk_ui.pages.party.members import key_numbers
from gritdesk_ui.widgets.inputs.controls import Stepper, button, check_box, line_edit
from gritdesk_ui.widgets.layout import column, row
from gritdesk_ui.widgets.text import Label
from gritdesk_ui.widgets.usual import Usual, usual

SURPRISE_TIP = tr("An ambush, backstab or trap adds a 6 if any die gets through.")


def plot_armor(who: StorygameCharacter) -> tuple[int, int]:
    return stats.plot_armor(who), stats.max_plot_armor(who)


def plot_armor_tip(who: StorygameCharacter) -> str:
    return tr("The maximum: {working}", working=stats.max_plot_armor_of(who).working)


def award_button(bind: Binder[StorygameCharacter], text: str) -> QWidget:
    return bind.on_click(button(text, look="tight", name=tr("Award Grit")), tr("Award Grit"), upkeep.award_grit)


def member_panel(bind: Binder[StorygameCharacter], is_usual: bool = False) -> Built:
    grit = row(bind.label(lambda who: tr("{grit} Grit", grit=who.grit), "bold"), award_button(bind, tr("Award")))
    status = bind.paragraph(stats.status, tone="warn")
    bar = bind.tip(fields.pool(bind, tr("Plot Armor"), plot_armor, upkeep.set_plot_armor), plot_armor_tip)
    if is_usual:
        usual(Usual.TAKE_DAMAGE, bar)
    return column(Label(tr("Plot Armor"), "tag", "muted"), bar, key_numbers(bind, 2), grit, status, gap=0)


def modifier_field(bind: Binder[Any]) -> Stepper:
    modifier = Stepper(tr("Situational modifier"), 0, -20, 20, signed=True)
    bind.follow(modifier)
    return modifier


def surprise_box(bind: Binder[Any]) -> QCheckBox:
    """It matters only on the horror track, so it shows only while someone has that."""
    box = check_box(tr("Surprise"), tip=SURPRISE_TIP)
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
    return [(each.text, each.key) for each in stats.attacks(who) if not stats.is_used_up(who, each.power)]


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
