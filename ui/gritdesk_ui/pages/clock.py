"""The buttons of the clock that a party, or a character alone, keeps."""

from typing import Any

from PySide6.QtWidgets import QWidget

from gritdesk_rules.core import party
from gritdesk_ui.binding.binder import Binder
from gritdesk_ui.widgets.inputs import button


def end_round_button(bind: Binder[Any], look: str = "") -> QWidget:
    return bind.on_click(
        button("End round", look=look, tip="For the whole party, if there is one."), "End round", party.end_round
    )


def night_buttons(bind: Binder[Any]) -> list[QWidget]:
    steps = (("Start night", party.start_night), ("End night", party.end_night))
    return [
        bind.on_click(button(text, tip="The game night, for the whole party."), text, action) for text, action in steps
    ]


def clock_buttons(bind: Binder[Any]) -> list[QWidget]:
    return [end_round_button(bind), *night_buttons(bind)]
