"""The Play tab: what a character has on the left, and what they roll on the right."""

from functools import partial
from typing import Any

from PySide6.QtCore import QSize, Qt
from PySide6.QtWidgets import QFrame, QLayout, QMenu, QScrollArea, QWidget

from gritdesk_rules.actions.scene import Scene
from gritdesk_rules.games.storygame import stats, tables
from gritdesk_rules.games.storygame.character import StorygameCharacter
from gritdesk_rules.games.storygame.combat import harm, play, upkeep
from gritdesk_rules.games.storygame.content import StorygameEntry, Talent
from gritdesk_rules.text.language import shown, tr, trc
from gritdesk_ui import theme
from gritdesk_ui.binding import fields
from gritdesk_ui.binding.binder import Binder, Built
from gritdesk_ui.binding.pickers import with_menu
from gritdesk_ui.games.storygame.rolls import Rolls
from gritdesk_ui.pages.party.members import key_numbers
from gritdesk_ui.pages.play.belongings import belongings
from gritdesk_ui.pages.play.clock import clock_buttons
from gritdesk_ui.widgets.columns import TwoColumns
from gritdesk_ui.widgets.inputs.controls import Stepper, button
from gritdesk_ui.widgets.layout import STRETCH, Part, card, column, holder, row
from gritdesk_ui.widgets.text import RIGHT, Label, set_tip
from gritdesk_ui.widgets.trackers.buttons import Box
from gritdesk_ui.widgets.usual import Usual, usual

_TOKENS_IN_VIEW = 6
_ALL_THE_ROOM = 100
_NAME_WIDTH = 112
_LEAST_LIST_HEIGHT = 48


def play_page(bind: Binder[Any]) -> QWidget:
    rolls = Rolls(bind)
    left: list[Part] = [
        _PlotArmor(bind).view,
        _grit(bind),
        bind.part(lambda who: who.talents + who.gear, _talents),
        (belongings(bind), _ALL_THE_ROOM),
    ]
    right = [rolls.combat_card(), rolls.saves_card()]
    return TwoColumns(left, right, (9, 10))


def member_panel(bind: Binder[StorygameCharacter], is_usual: bool = False) -> Built:
    award = bind.on_click(button(tr("Award"), look="tight", name=tr("Award Grit")), tr("Award Grit"), upkeep.award_grit)
    grit = row(bind.label(lambda who: tr("{grit} Grit", grit=who.grit), "bold"), award)
    status = bind.paragraph(stats.status, tone="warn")
    bar = usual(Usual.TAKE_DAMAGE, _bar(bind)) if is_usual else _bar(bind)
    return column(Label(tr("Plot Armor"), "tag", "muted"), bar, key_numbers(bind, 2), grit, status, gap=0)


def _bar(bind: Binder[StorygameCharacter]) -> QWidget:
    bar = fields.pool(
        bind,
        tr("Plot Armor"),
        lambda who: (stats.plot_armor(who), stats.max_plot_armor(who)),
        upkeep.set_plot_armor,
    )
    return bind.tip(bar, lambda who: tr("The maximum: {working}", working=stats.max_plot_armor_of(who).working))


class _PlotArmor:
    """With what follows from losing it: wounds, and a fate."""

    def __init__(self, bind: Binder[StorygameCharacter]) -> None:
        self._bind = bind
        self._amount = usual(Usual.TAKE_DAMAGE, Stepper(tr("Amount"), 3, 1, 999))
        damage = bind.button(tr("Take damage"), self._take_damage)
        self._amount.field.returnPressed.connect(damage.click)
        tip = tr("Time restores none. Dealings outside the party do.")
        recover = with_menu(button(tr("Recover…"), name=tr("Recover"), tip=tip), self._fill_recovery)
        wound = button(tr("+ Wound"), look="quiet", name=tr("Add a wound"))
        status = bind.label(stats.status, "bold", "warn", align=RIGHT)
        self.view = card(
            tr("Plot Armor"),
            _bar(bind),
            row(self._amount, damage, STRETCH, usual(Usual.REST, recover)),
            bind.part(lambda who: (who.fate, bool(who.guards)), _fate_buttons),
            bind.part(lambda who: len(who.wounds), _wounds),
            beside=[status, bind.on_click(wound, tr("Add a wound"), upkeep.add_wound)],
            gap=4,
        )

    def _take_damage(self, who: StorygameCharacter, scene: Scene) -> StorygameCharacter:
        return harm.take_damage(who, scene, self._amount.value())

    def _fill_recovery(self, menu: QMenu) -> None:
        who = self._bind.doc
        for dealing in map(shown, tables.DEALINGS):
            text = f"{dealing}: {upkeep.recovery_dice(who, class_trigger=False)}"
            self._bind.menu_items(menu, [(text, partial(upkeep.recover, reason=dealing))])
        trigger = shown(who.calling.trigger) if who.calling and who.calling.trigger else tr("The class's own trigger")
        text = f"{upkeep.recovery_dice(who, class_trigger=True)}: {trigger}"
        self._bind.menu_items(menu, [(text, partial(upkeep.recover, reason=trigger, class_trigger=True))])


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
        high=harm.MOST_DAMAGE,
    )
    set_tip(duration, tr("Count it down to 0 to heal it."))
    return row((name, 1), Label(tr("Duration"), "small", "muted"), duration)


def _grit(bind: Binder[StorygameCharacter]) -> QWidget:
    award = bind.on_click(button(tr("GM award"), name=tr("Award Grit")), tr("Award Grit"), upkeep.award_grit)
    tokens = (_token(bind, number) for number in range(1, _TOKENS_IN_VIEW + 1))
    whole = card(tr("Grit"), row(*clock_buttons(bind), gap=4), beside=[row(*tokens, gap=0), STRETCH, award], gap=4)
    return bind.tip(whole, _grit_note)


def _grit_note(who: StorygameCharacter) -> str:
    return tr("{grit} to spend on re-rolls", grit=who.grit) if who.grit else tr("A game night starts with one")


def _token(bind: Binder[StorygameCharacter], number: int) -> QWidget:
    box = Box(tr("Grit token {number}", number=number), "accent", str(number), 30, mark="●")
    bind.painted(box, lambda who: who.grit >= number)
    return bind.on_click(box, tr("Correct Grit"), partial(upkeep.toggle_token, number=number))


def _talents(bind: Binder[StorygameCharacter], entries: tuple[StorygameEntry, ...]) -> Built:
    rows = (_talent(bind, index, talent) for index, talent in enumerate(bind.doc.talents))
    gear = (_entry_row(each, each.effects_text()) for each in bind.doc.gear)
    return card(tr("Talents, spells and charms"), _EntryList(column(*rows, *gear, gap=1)), gap=1) if entries else None


class _EntryList(QScrollArea):
    """As tall as its rows where there is room. Otherwise it scrolls, so that the page does not."""

    def __init__(self, rows: QLayout) -> None:
        super().__init__()
        self._rows = holder(rows)
        self.setWidget(self._rows)
        self.setWidgetResizable(True)
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self._rows.setAutoFillBackground(False)
        self.viewport().setAutoFillBackground(False)

    def sizeHint(self) -> QSize:
        return self._rows.sizeHint()

    def minimumSizeHint(self) -> QSize:
        least = self._rows.minimumSizeHint()
        width = least.width() + self.verticalScrollBar().sizeHint().width()
        return QSize(width, min(least.height(), theme.px(_LEAST_LIST_HEIGHT)))


def _entry_row(entry: StorygameEntry, facts: str, *controls: Part) -> QLayout:
    about = " · ".join(filter(None, (facts, entry.shown_description)))
    name = Label(entry.shown_name, "bold", fill=True)
    note = Label(about, "small", "muted", fill=True)
    set_tip(note, about)
    name.setFixedWidth(theme.px(_NAME_WIDTH))
    return row(name, (note, 1), *controls, gap=2)


def _talent(bind: Binder[StorygameCharacter], index: int, talent: Talent) -> QLayout:
    uses = (_use_box(bind, index, talent, number) for number in range(1, talent.uses + 1))
    use = None
    if talent.damage:
        label = tr("Ready {talent}", talent=talent.shown_name)
        tip = tr("Makes it the attack that the Attack button rolls.")
        use = bind.button(trc("a weapon", "Ready"), partial(play.ready, index=index), look="tight", name=label, tip=tip)
    elif talent.uses or not talent.effects:
        label = tr("Use {talent}", talent=talent.shown_name)
        use = bind.button(tr("Use"), partial(play.use_talent, index=index), look="tight", name=label)
    return _entry_row(talent, " · ".join(filter(None, (talent.damage, talent.effects_text()))), *uses, use)


def _use_box(bind: Binder[StorygameCharacter], index: int, talent: Talent, number: int) -> QWidget:
    name = tr("{talent}: use {number} is left", talent=talent.shown_name, number=number)
    box = bind.painted(Box(name, "accent", size=22, mark="●"), lambda who: who.uses_left(talent) >= number)
    return bind.on_click(box, tr("Correct the uses left"), partial(upkeep.toggle_use, index=index, number=number))
