"""Ctrl+V with a share code on the clipboard opens it, wherever the focus is in a window."""

from PySide6.QtCore import QEvent, QObject, Signal
from PySide6.QtGui import QKeyEvent, QKeySequence
from PySide6.QtWidgets import QApplication, QWidget


class PasteKey(QObject):
    """It watches only the widget that has the focus, since a filter on the application would slow every event."""

    code_pasted = Signal()

    def __init__(self, window: QWidget) -> None:
        super().__init__(window)
        self._window = window
        window.installEventFilter(self)
        if isinstance(application := QApplication.instance(), QApplication):
            application.focusChanged.connect(self._follow_focus)

    def _follow_focus(self, old: QWidget | None, new: QWidget | None) -> None:
        if old and old is not self._window:
            old.removeEventFilter(self)
        if new and new.window() is self._window:
            new.installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if not (isinstance(event, QKeyEvent) and event.matches(QKeySequence.StandardKey.Paste)):
            return False
        from gritdesk.files.share_code import has_code  # it loads pydantic

        if not has_code(QApplication.clipboard().text()):
            return False
        event.accept()  # as an override, this keeps the key from any shortcut
        if event.type() == QEvent.Type.KeyPress:
            self.code_pasted.emit()
        return True
