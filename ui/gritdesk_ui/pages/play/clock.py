"""The buttons of the clock that a party, or a character alone, keeps."""

from typing import Any

from PySide6.QtWidgets import QWidget

from gritdesk_rules.actions import party
from gritdesk_rules.text.language import tr
from gritdesk_ui.binding.binder import Binder
from gritdesk_ui.widgets.inputs.controls import button


def end_round_button(bind: Binder[Any], look: str = "") -> QWidget:
    control = button(tr("End round"), look=look, tip=tr("For the whole party, if there is one."))
    return bind.on_click(control, tr("End round"), party.end_round)


def night_buttons(bind: Binder[Any]) -> list[QWidget]:
    tip = tr("A session at the real table, for the whole party. It is not a night in the story, and nobody rests.")
    steps = ((tr("Start game night"), party.start_night), (tr("End game night"), party.end_night))
    return [bind.on_click(button(text, tip=tip), text, action) for text, action in steps]


def clock_buttons(bind: Binder[Any]) -> list[QWidget]:
    return [end_round_button(bind), *night_buttons(bind)]
