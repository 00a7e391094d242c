"""Telling a screen reader of what happens away from the keyboard's focus."""

from PySide6 import QtGui  # its classes load when they are named, and these are slow to
from PySide6.QtCore import QObject


def announce(source: QObject, text: str) -> None:
    if text and QtGui.QAccessible.isActive():
        from gritdesk_ui.widgets.accessibility import old_orca

        QtGui.QAccessible.updateAccessibility(QtGui.QAccessibleAnnouncementEvent(source, text))
        if old_orca.is_installed():
            old_orca.notify(text)
