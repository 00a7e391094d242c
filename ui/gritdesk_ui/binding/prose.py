"""Text of several lines, stored with every key."""

from collections.abc import Callable
from typing import Any

from PySide6.QtCore import QSize
from PySide6.QtWidgets import QPlainTextEdit

from gritdesk_ui import theme
from gritdesk_ui.binding.binder import Binder
from gritdesk_ui.binding.fields import Setter


class ProseEditor(QPlainTextEdit):
    def __init__(
        self, bind: Binder[Any], name: str, read: Callable[[Any], str], store: Setter[Any, str], placeholder: str = ""
    ) -> None:
        super().__init__()
        self._bind = bind
        self._store = store
        self.setAccessibleName(name)
        self.setPlaceholderText(placeholder)
        self.setTabChangesFocus(True)
        self.setUndoRedoEnabled(False)
        self.setProperty("undoes_library", True)
        self.setMinimumHeight(theme.px(48))
        bind.watch(read, self._show)
        self.textChanged.connect(self._edited)

    def sizeHint(self) -> QSize:
        return QSize(theme.px(200), self.minimumHeight())

    def _typed(self) -> str:
        # `toPlainText` would turn no-break spaces into plain ones.
        return self.document().toRawText().replace("\u2029", "\n").replace("\u2028", "\n")

    def _show(self, text: str) -> None:
        if text != self._typed():
            self.blockSignals(True)
            self.setPlainText(text)
            self.blockSignals(False)

    def _edited(self) -> None:
        name = self.accessibleName()
        text = self._typed()
        self._bind.do(name, lambda document, scene: self._store(document, scene, text), self, merge=name)
