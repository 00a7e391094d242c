"""Buttons for a game's moves, and the field in which damage is typed."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtWidgets import QMenu, QPushButton, QWidget

from gritdesk_rules.model.amounts import typed_amount
from gritdesk_rules.model.errors import Refusal
from gritdesk_rules.text.language import tr
from gritdesk_ui import theme
from gritdesk_ui.binding.pickers import with_menu
from gritdesk_ui.pages.play.parts import ByAmount, Damage, Move
from gritdesk_ui.pages.play.told import Told
from gritdesk_ui.widgets.flow import Flow
from gritdesk_ui.widgets.inputs.controls import button, number_edit
from gritdesk_ui.widgets.layout import row
from gritdesk_ui.widgets.reason_bubble import show_reason
from gritdesk_ui.widgets.text import no_mnemonic, set_tip
from gritdesk_ui.widgets.usual import Usual, usual

_MOST_DAMAGE = 999


def move_button(told: Told, move: Move) -> QPushButton:
    name = move.name or move.label
    control = button(move.label, look="tight", name=name, tip=move.tip)
    control.clicked.connect(lambda: told.do(name, move.action, control))
    return usual(move.usual, control)


def move_buttons(told: Told, moves: Sequence[Move]) -> QWidget | None:
    return Flow([move_button(told, each) for each in moves]) if moves else None


class DamageField(QWidget):
    """It starts empty and is emptied after use, so that what is typed is the whole amount."""

    def __init__(self, told: Told, damage: Damage) -> None:
        super().__init__()
        self._told = told
        self._damage = damage
        self._field = usual(Usual.TAKE_DAMAGE, number_edit(tr("Damage")))
        self._field.setFont(theme.font("heading"))
        self._field.setPlaceholderText("0")
        self._field.setFixedWidth(theme.px(52))
        set_tip(self._field, damage.tip or tr("Type the damage and press Enter."))
        label = damage.label or tr("Take damage")
        take = button(label, partial(self._apply, label, damage.take), tip=damage.tip)
        self._field.returnPressed.connect(take.click)
        heal = button(tr("Heal"), partial(self._apply, tr("Heal"), damage.heal)) if damage.heal else None
        more = (
            with_menu(button("…", look="quiet", name=tr("More with this amount")), self._fill) if damage.more else None
        )
        self.setLayout(row(self._field, (take, 2), (heal, 1) if heal else None, more, gap=4))

    def _fill(self, menu: QMenu) -> None:
        for label, action in self._damage.more:
            menu.addAction(no_mnemonic(label), partial(self._apply, label, action))

    def _amount(self) -> int:
        """ "−5" is 5 as well, since that is how the bars take damage."""
        if not (text := self._field.text().strip()):
            raise Refusal(tr("Type the amount first."))
        if not 1 <= (amount := abs(typed_amount(text, 0))) <= _MOST_DAMAGE:
            raise Refusal(tr("Give a number from {low} to {high}.", low=1, high=_MOST_DAMAGE))
        return amount

    def _apply(self, label: str, action: ByAmount) -> None:
        try:
            amount = self._amount()
        except Refusal as refusal:
            self._field.setFocus()
            self._field.selectAll()
            show_reason(self._field, str(refusal))
            return
        if self._told.do(label, action(amount), self._field):
            self._field.setText("")  # after clear(), Ctrl+Z would bring the text back and undo nothing
        else:
            self._field.selectAll()
