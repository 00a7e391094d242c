"""The button that ends a round."""

from typing import Any

from PySide6.QtWidgets import QWidget

from gritdesk_rules.actions import party
from gritdesk_rules.text.language import tr
from gritdesk_ui.binding.binder import Binder
from gritdesk_ui.widgets.inputs.controls import button


def end_round_button(bind: Binder[Any], look: str = "") -> QWidget:
    control = button(tr("End round"), look=look, tip=tr("For the whole party, if there is one."))
    return bind.on_click(control, tr("End round"), party.end_round)
