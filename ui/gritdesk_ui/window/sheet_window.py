"""A character or party in a window of its own, to stand beside another."""

from PySide6.QtCore import QSize, Qt, Signal
from PySide6.QtGui import QCloseEvent

from gritdesk_ui import theme
from gritdesk_ui.binding.open_library import OpenLibrary
from gritdesk_ui.widgets.accessibility.tab_order import finish_typing
from gritdesk_ui.widgets.layout import screen_room
from gritdesk_ui.window.desk_window import DeskWindow


class SheetWindow(DeskWindow):
    closed = Signal(object)  # itself

    def __init__(self, open_library: OpenLibrary, identity: str) -> None:
        super().__init__(open_library)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.resize(QSize(theme.px(880), theme.px(720)).boundedTo(screen_room(self)))
        self.workspace.open(identity)
        self.workspace.document_shown.connect(self._close_when_empty)

    def _close_when_empty(self, identity: str) -> None:
        if not identity:
            self.close()

    def closeEvent(self, event: QCloseEvent) -> None:
        finish_typing()
        self.workspace.desk.cancel()
        self.closed.emit(self)
