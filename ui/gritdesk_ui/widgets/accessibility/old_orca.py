"""Debian 12's Orca ignores announcements, but reads out a notification that appears."""

import subprocess
from functools import cache

from PySide6.QtGui import QAccessible, QAccessibleEvent
from PySide6.QtWidgets import QApplication, QWidget

from gritdesk_ui.widgets.accessibility.roles import Speaking, Spoken

_NEW_ENOUGH = 45


@cache
def is_installed() -> bool:
    """A newer one would say everything twice."""
    if QApplication.platformName() not in ("xcb", "wayland"):
        return False
    try:
        version = subprocess.run(["orca", "--version"], capture_output=True, timeout=5).stdout
        return int(version.partition(b".")[0]) < _NEW_ENOUGH
    except (OSError, ValueError, subprocess.TimeoutExpired):
        return False


class _Notification(Speaking):
    def __init__(self, window: QWidget) -> None:
        super().__init__(window)
        self.hide()

    def spoken(self) -> Spoken:
        return Spoken("Notification")


def notify(text: str) -> None:
    if window := QApplication.activeWindow():
        notification = window.findChild(_Notification) or _Notification(window)
        notification.setAccessibleName(text)
        QAccessible.updateAccessibility(QAccessibleEvent(notification, QAccessible.Event.ObjectShow))
