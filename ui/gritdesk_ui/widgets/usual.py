"""The usual actions of play. A page marks its control for each, and the same keys then work in every game."""

from enum import StrEnum
from typing import TypeVar

from PySide6.QtWidgets import QWidget

W = TypeVar("W", bound=QWidget)
_PROPERTY = "usual_action"


class Usual(StrEnum):
    ROLL = "roll"
    TAKE_DAMAGE = "take_damage"
    REST = "rest"
    NEXT_TURN = "next_turn"


def usual(action: Usual | None, control: W) -> W:
    """The shortcut presses a button, and brings the keyboard to a field or to a choice of several rests or hits."""
    control.setProperty(_PROPERTY, action.value if action else "")
    return control


def controls_for(action: Usual, page: QWidget) -> list[QWidget]:
    return [each for each in page.findChildren(QWidget) if each.property(_PROPERTY) == action and each.isVisible()]
