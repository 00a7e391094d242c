"""Money, trackers and gear in one card, for a Play tab that is not yet a sheet."""

from typing import Any

from PySide6.QtWidgets import QSizePolicy, QWidget

from gritdesk_rules.text.language import tr
from gritdesk_ui.binding.binder import Binder
from gritdesk_ui.pages.play.gear import GearList
from gritdesk_ui.pages.play.purse import OwnTrackers, purse
from gritdesk_ui.widgets.layout import STRETCH, card


def belongings(bind: Binder[Any]) -> QWidget:
    counted = OwnTrackers(bind)
    carried = GearList(bind, spare=counted.add_button)
    whole = card(tr("Belongings"), counted.rows, (carried, 1), beside=[STRETCH, purse(bind)], gap=4)
    whole.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Expanding)
    return whole
