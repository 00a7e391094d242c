"""Menus that open under a control."""

from collections.abc import Callable

from PySide6.QtCore import QPoint
from PySide6.QtWidgets import QMenu, QWidget


def pop_up_menu(control: QWidget, fill: Callable[[QMenu], object], place: QPoint | None = None) -> None:
    menu = QMenu(control.window())
    menu.setToolTipsVisible(True)
    menu.aboutToHide.connect(menu.deleteLater)
    fill(menu)
    menu.popup(place or control.mapToGlobal(control.rect().bottomLeft()))
