"""The tabs of a document. The rare ones are in a menu, and no click changes the place or width of any."""

from collections.abc import Mapping
from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QButtonGroup, QMenu, QPushButton, QWidget

from gritdesk_rules.text.language import tr, trc
from gritdesk_ui.pages.tab import FURTHER_AWAY, Tab
from gritdesk_ui.widgets.accessibility.tab_order import as_group
from gritdesk_ui.widgets.inputs.controls import button
from gritdesk_ui.widgets.layout import holder, row
from gritdesk_ui.widgets.menus import pop_up_menu
from gritdesk_ui.widgets.text import no_mnemonic, set_spoken_value


class TabBar(QWidget):
    chosen = Signal(str)

    def __init__(self, labels: Mapping[Tab, str]) -> None:
        super().__init__()
        self._labels = labels
        self._current = next(iter(labels))
        self._group = QButtonGroup(self)
        self._buttons = {tab: self._tab_button(tab) for tab in labels if tab not in FURTHER_AWAY}
        self._more = button(tr("More…"), self._open_menu, look="tab", name=tr("More tabs"))
        self._more.setCheckable(True)
        self.setLayout(row(as_group(holder(row(*self._buttons.values(), gap=2))), self._more, gap=2))

    def _tab_button(self, tab: Tab) -> QPushButton:
        label = self._labels[tab]
        control = button(label, partial(self.chosen.emit, tab), look="tab", name=f"{trc('of a page', 'Tab')}: {label}")
        control.setCheckable(True)
        control.setAutoExclusive(True)  # which gives it the role of a radio button
        self._group.addButton(control)
        return control

    def mark(self, tab: Tab) -> None:
        self._current = tab
        self._group.setExclusive(False)  # or the last one could not be unchecked
        for key, control in self._buttons.items():
            control.setChecked(key == tab)
        self._group.setExclusive(True)
        self._more.setChecked(tab in FURTHER_AWAY)
        set_spoken_value(self._more, self._labels[tab] if tab in FURTHER_AWAY else "")

    def take_focus(self) -> None:
        self._buttons.get(self._current, self._more).setFocus()

    def _open_menu(self) -> None:
        self._more.setChecked(self._current in FURTHER_AWAY)
        pop_up_menu(self._more, self._fill_menu)

    def _fill_menu(self, menu: QMenu) -> None:
        for tab in FURTHER_AWAY:
            action = menu.addAction(no_mnemonic(self._labels[tab]), partial(self.chosen.emit, tab))
            action.setCheckable(True)
            action.setChecked(tab == self._current)
