"""A field that offers known names while it is typed in."""

import re
from collections.abc import Callable, Iterable

from PySide6.QtCore import QModelIndex, QPersistentModelIndex, Qt, QTimer
from PySide6.QtGui import QFocusEvent, QStandardItem, QStandardItemModel
from PySide6.QtWidgets import QCompleter, QLineEdit, QStyledItemDelegate

from gritdesk_rules.text.words import folded
from gritdesk_ui import theme
from gritdesk_ui.widgets.text import as_tip

_NAME = Qt.ItemDataRole.UserRole
_COUNT = re.compile(r"\s*[0-9][0-9.,]*\s*[x×]?\s+|")


class _Completer(QCompleter):
    """A count before the name, as in "3 daggers", stays as it was typed."""

    def __init__(self, field: QLineEdit) -> None:
        super().__init__(field)
        self._count = ""
        self.setCompletionRole(_NAME)
        self.setCaseSensitivity(Qt.CaseSensitivity.CaseInsensitive)
        self.setFilterMode(Qt.MatchFlag.MatchContains)
        self.setMaxVisibleItems(10)

    def splitPath(self, path: str) -> list[str]:
        found = _COUNT.match(path)
        self._count = found[0] if found else ""
        return [path.removeprefix(self._count).strip()]

    def pathFromIndex(self, index: QModelIndex | QPersistentModelIndex) -> str:
        return f"{self._count}{index.data(_NAME)}"


class CompletingField(QLineEdit):
    """`offered` gives each name with a remark. It is asked whenever the keyboard comes to the field."""

    def __init__(self, name: str, placeholder: str, offered: Callable[[], Iterable[tuple[str, str]]]) -> None:
        super().__init__()
        self._offered = offered
        self._names = QStandardItemModel(self)
        self.setAccessibleName(name)
        self.setPlaceholderText(placeholder)
        self.setMaxLength(200)
        self.setMinimumWidth(theme.px(50))

    def focusInEvent(self, event: QFocusEvent) -> None:
        if event.reason() != Qt.FocusReason.PopupFocusReason:
            self._fill()
        super().focusInEvent(event)

    def _fill(self) -> None:
        self._names.clear()
        for name, remark in self._offered():
            item = QStandardItem(" · ".join(filter(None, (name, remark))))
            item.setData(name, _NAME)
            item.setToolTip(as_tip(remark))
            self._names.appendRow(item)
        if not self.completer():
            completer = _Completer(self)
            completer.setModel(self._names)
            self.setCompleter(completer)
            if popup := completer.popup():
                theme.dress(popup)
                popup.setProperty("look", "names")
                popup.setItemDelegate(QStyledItemDelegate(popup))  # heeds the style sheet
                popup.setMinimumWidth(theme.px(340))
            self.textEdited.connect(self._close_if_complete, Qt.ConnectionType.QueuedConnection)

    def _close_if_complete(self) -> None:
        """An open list would swallow the click on a button beside the field."""
        completer = self.completer()
        if not completer or completer.completionCount() != 1 or not (popup := completer.popup()):
            return
        if folded(completer.currentCompletion()) == folded(self.text()):
            popup.hide()

    def finish(self) -> None:
        """Empties it. The list that Enter has just closed writes its name back afterwards, so it is emptied twice."""
        if (completer := self.completer()) and (popup := completer.popup()):
            popup.hide()
        self._empty()
        QTimer.singleShot(0, self, self._empty)

    def _empty(self) -> None:
        self.setText("")  # after clear(), Ctrl+Z would bring the text back and undo nothing
