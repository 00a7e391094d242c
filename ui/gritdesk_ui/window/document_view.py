"""One open character or party: its header and its tabs, each built when first shown."""

from typing import Any

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QLayout, QScrollArea, QWidget

from gritdesk_rules.model.documents import Character, Document
from gritdesk_ui import theme
from gritdesk_ui.binding.action_runner import ActionRunner
from gritdesk_ui.binding.binder import Binder
from gritdesk_ui.pages.tab import Tab
from gritdesk_ui.widgets.accessibility.tab_order import finish_typing
from gritdesk_ui.widgets.game_colours import wear_colours
from gritdesk_ui.widgets.game_theme import NEUTRAL
from gritdesk_ui.widgets.layout import GAP, Panel, column, discard, finish_layout, holder, row, scrolling
from gritdesk_ui.widgets.reason_bubble import hide_reason
from gritdesk_ui.window.header import Header
from gritdesk_ui.window.tab_bar import TabBar
from gritdesk_ui.window.tabs import TabPage, drop_ins_on, first_tab, table_tab, tabs_of

_NARROWEST_PAGE = 340
_WIDEST_PAGE = 1240


def _centred(content: QLayout | QWidget | None) -> QLayout:
    page = holder(content if isinstance(content, QLayout) else column(content))
    page.setMaximumWidth(theme.px(_WIDEST_PAGE))
    return row((page, 1), gap=0)


class DocumentView(QWidget):
    tab_shown = Signal(str)

    def __init__(self, desk: ActionRunner, document: Document, tab: str, parent: QWidget) -> None:
        super().__init__(parent)
        self.identity = document.id
        self._resting = False
        self._bind = Binder(desk, document)
        self._offered = tabs_of(document)
        self._pages: dict[Tab, tuple[Binder[Any], QScrollArea]] = {}
        self._drop_ins = drop_ins_on(document, self._bind.scene)
        self._tabs = TabBar({key: page.label for key, page in self._offered.items()})
        self._tabs.chosen.connect(self.show_tab)
        self._game = document.game if isinstance(document, Character) else NEUTRAL
        self._header = Header(self._bind, self._tabs, self._game)
        top = row()
        band = Panel(top, "card", (10, 4, 10, 0))
        self._column = column(band, gap=0)
        self.setLayout(self._column)
        wear_colours(band, self._game)
        top.addWidget(self._header)
        self.setMinimumWidth(theme.px(_NARROWEST_PAGE))  # so the header never pushes the window off a small screen
        self.tab = Tab(tab) if tab in self._offered else first_tab(document, self._bind.scene)
        self._enter_tab()

    @property
    def page(self) -> QScrollArea:
        return self._pages[self.tab][1]

    @property
    def offered(self) -> TabPage:
        return self._offered[self.tab]

    def show_tab(self, tab: str | int) -> None:
        """By its key, or its place."""
        keys = list(self._offered)
        key = keys[min(tab, len(keys) - 1)] if isinstance(tab, int) else tab
        if key not in keys or key == self.tab:
            return
        finish_typing()
        hide_reason(self.window())
        leaving = self.page
        focused = self.window().focusWidget()
        self.tab = Tab(key)
        self._tabs.mark(self.tab)
        if focused and (leaving.isAncestorOf(focused) or self._tabs.isAncestorOf(focused)):
            self.take_focus()
        leaving.hide()
        self.tab_shown.emit(self.tab)
        self._enter_tab()
        finish_layout()

    def show_table_tab(self) -> None:
        self.show_tab(table_tab(self._bind.doc, self._bind.desk.session.scene()))

    def show_rule(self, key: str) -> None:
        from gritdesk_ui.pages.rules import RulesPage

        self.show_tab(Tab.RULES)
        if page := self.findChild(RulesPage):
            page.go_to(key)

    def take_focus(self) -> None:
        """On the tab, so that the Tab key leads into its page."""
        self._tabs.take_focus()

    def start_renaming(self) -> None:
        self._header.name_field.setFocus()
        self._header.name_field.selectAll()

    def can_show(self, document: Document | None) -> bool:
        """An import or an undo can put a character of another game under the same id."""
        return type(document) is type(self._bind.doc)

    def refresh(self) -> None:
        """Tabs that are out of sight catch up when they are shown."""
        scene = self._bind.desk.session.scene()
        self._bind.update(scene)
        if (drop_ins := drop_ins_on(self._bind.doc, scene)) != self._drop_ins:
            self._drop_ins = drop_ins
            self._forget_page(Tab.PLAY)
        self._pages[self.tab][0].update(scene)

    def _forget_page(self, tab: Tab) -> None:
        if tab in self._pages:
            discard(self._pages.pop(tab)[1])
            if tab == self.tab:
                self._enter_tab()

    def set_resting(self, resting: bool) -> None:
        """Out of reach of the mouse and the Tab key. Disabling the pages would repaint every control on them."""
        self._resting = resting
        for _, area in self._pages.values():
            if content := area.widget():
                content.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents, resting)

    def _enter_tab(self) -> None:
        self._tabs.mark(self.tab)
        if self.tab in self._pages:
            self._pages[self.tab][0].refresh()
        else:
            bind = Binder(self._bind.desk, self._bind.doc)
            built = self.offered.build(bind)
            if not (self.offered.is_sheet and isinstance(built, QWidget)):
                built = holder(_centred(built), margin=GAP)
            area = scrolling(built, self, self._game if self.offered.is_sheet else "")
            self._column.addWidget(area, 1)
            self._pages[self.tab] = bind, area
            self.set_resting(self._resting)
        self.page.show()
