"""Hands Qt's accessibility what a `Speaking` widget says. It is slow to load, so it comes after the first paint."""

from functools import cache

from PySide6.QtCore import QObject
from PySide6.QtGui import QAccessible, QAccessibleInterface
from PySide6.QtWidgets import QAccessibleWidget

from gritdesk_ui.widgets.accessibility.roles import Speaking


class _Interface(QAccessibleWidget):
    def __init__(self, widget: Speaking) -> None:
        super().__init__(widget, QAccessible.Role[widget.spoken().role])

    def text(self, kind: QAccessible.Text) -> str:
        if isinstance(widget := self.object(), Speaking):
            spoken = widget.spoken()
            if kind == QAccessible.Text.Value:
                return spoken.value
            if kind == QAccessible.Text.Name and spoken.name:
                return spoken.name
        return super().text(kind)


def _interface_for(_: str, target: QObject) -> QAccessibleInterface | None:
    return _Interface(target) if isinstance(target, Speaking) else None


@cache
def install_roles() -> None:
    QAccessible.installFactory(_interface_for)
