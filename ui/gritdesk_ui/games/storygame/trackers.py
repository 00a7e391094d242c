"""What is marked in play: Plot Armor, Grit, wounds and a fate."""

from functools import partial

from PySide6.QtWidgets import QLayout, QMenu, QWidget

from gritdesk_rules.games.storygame import stats, tables
from gritdesk_rules.games.storygame.character import StorygameCharacter
from gritdesk_rules.games.storygame.combat import upkeep
from gritdesk_rules.games.storygame.combat.decisions import MOST_DAMAGE
from gritdesk_rules.text.language import shown, tr
from gritdesk_ui.binding import fields
from gritdesk_ui.binding.binder import Binder, Built
from gritdesk_ui.binding.pickers import with_menu
from gritdesk_ui.games.storygame.controls import award_button, plot_armor, plot_armor_tip
from gritdesk_ui.pages.play.gauge import gauge
from gritdesk_ui.widgets.inputs.controls import button
from gritdesk_ui.widgets.layout import STRETCH, column, grid, row
from gritdesk_ui.widgets.text import Label, set_tip
from gritdesk_ui.widgets.trackers.buttons import Box
from gritdesk_ui.widgets.usual import Usual, usual

_TOKENS_IN_VIEW = 4


def trackers(bind: Binder[StorygameCharacter]) -> QLayout:
    shield = bind.tip(gauge(bind, tr("Plot Armor"), plot_armor, upkeep.set_plot_armor), plot_armor_tip)
    return column(
        row(shield, (_beside_the_shield(bind), 1), gap=6),
        bind.paragraph(stats.status, "bold", "warn"),
        bind.part(lambda who: (who.fate, bool(who.guards)), _fate_buttons),
        bind.part(lambda who: len(who.wounds), _wounds),
        gap=3,
    )


def _beside_the_shield(bind: Binder[StorygameCharacter]) -> QLayout:
    count = bind.label(lambda who: tr("{grit} Grit", grit=who.grit), "bold")
    set_tip(count, tr("One token lets you roll any d20 again, unless it was a critical failure."))
    tokens = (_token(bind, number) for number in range(1, _TOKENS_IN_VIEW + 1))
    tip = tr("Time restores none. Dealings outside the party do.")
    recover = with_menu(button(tr("Recover…"), name=tr("Recover"), tip=tip), partial(_fill_recovery, bind))
    wound = button(tr("+ Wound"), look="quiet", name=tr("Add a wound"))
    return column(
        row((count, 1), award_button(bind, tr("GM award"))),
        grid(tokens, _TOKENS_IN_VIEW, gap=0),
        usual(Usual.REST, recover),
        bind.on_click(wound, tr("Add a wound"), upkeep.add_wound),
        gap=2,
    )


def _token(bind: Binder[StorygameCharacter], number: int) -> QWidget:
    box = Box(tr("Grit token {number}", number=number), "accent", str(number), 34, mark="●")
    bind.painted(box, lambda who: who.grit >= number)
    return bind.on_click(box, tr("Correct Grit"), partial(upkeep.toggle_token, number=number))


def _fill_recovery(bind: Binder[StorygameCharacter], menu: QMenu) -> None:
    who = bind.doc
    for dealing in map(shown, tables.DEALINGS):
        text = f"{dealing}: {upkeep.recovery_dice(who, class_trigger=False)}"
        bind.menu_items(menu, [(text, partial(upkeep.recover, reason=dealing))])
    trigger = shown(who.calling.trigger) if who.calling and who.calling.trigger else tr("The class's own trigger")
    text = f"{upkeep.recovery_dice(who, class_trigger=True)}: {trigger}"
    bind.menu_items(menu, [(text, partial(upkeep.recover, reason=trigger, class_trigger=True))])


def _fate_buttons(bind: Binder[StorygameCharacter], state: tuple[str, bool]) -> Built:
    fate, guarding = state
    turn = bind.button(tr("End my turn"), upkeep.end_turn) if fate == "flare" or guarding else None
    back = bind.button(tr("Back on their feet"), upkeep.come_round, tip=tr("The GM's decision.")) if fate else None
    return row(turn, back, STRETCH) if turn or back else None


def _wounds(bind: Binder[StorygameCharacter], count: int) -> Built:
    return column(*(_wound(bind, index) for index in range(count)), gap=3) if count else None


def _wound(bind: Binder[StorygameCharacter], index: int) -> QLayout:
    name = fields.text(
        bind,
        tr("Wound {number}", number=index + 1),
        lambda who: shown(who.wounds[index].name),
        partial(upkeep.name_wound, index=index),
    )
    duration = fields.number(
        bind,
        tr("Wound {number} duration", number=index + 1),
        lambda who: who.wounds[index].duration,
        partial(upkeep.count_wound, index=index),
        high=MOST_DAMAGE,
    )
    set_tip(duration, tr("Count it down to 0 to heal it."))
    return row((name, 1), Label(tr("Duration"), "small", "muted"), duration)
