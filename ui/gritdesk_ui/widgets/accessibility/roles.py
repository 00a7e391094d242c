"""True roles and values for the widgets that we paint or assemble, which Qt would call plain containers."""

from typing import NamedTuple

from PySide6.QtWidgets import QWidget


class Spoken(NamedTuple):
    role: str  # the name of a QAccessible.Role
    name: str = ""  # if not the widget's accessible name
    value: str = ""


class Speaking(QWidget):
    def spoken(self) -> Spoken:
        """Asked only while a screen reader runs: see `widgets.interfaces`."""
        raise NotImplementedError
