"""Menus that open under a control."""

from collections.abc import Callable

from PySide6.QtWidgets import QMenu, QWidget


def pop_up_menu(control: QWidget, fill: Callable[[QMenu], object]) -> None:
    menu = QMenu(control.window())
    menu.setToolTipsVisible(True)
    menu.aboutToHide.connect(menu.deleteLater)
    fill(menu)
    menu.popup(control.mapToGlobal(control.rect().bottomLeft()))
