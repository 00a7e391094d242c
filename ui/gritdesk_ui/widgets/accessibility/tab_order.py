"""Tab order that follows the page. Qt's own follows the order of creation, which rebuilt parts upset.

A group of controls is one tab stop, with the arrow keys inside it. Painted targets of one class that stand together in
a layout are a group, and so is all that is in a widget marked with `as_group`.
"""

from collections.abc import Iterator
from itertools import groupby
from typing import TypeVar

from PySide6.QtCore import QEvent, QObject, QPoint, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QAbstractButton, QApplication, QLayout, QMainWindow, QScrollArea, QWidget
from shiboken6 import invalidate

W = TypeVar("W", bound=QWidget)
Group = list[QWidget]
_FORWARD_KEYS = (Qt.Key.Key_Right, Qt.Key.Key_Down)
_ARROWS = (*_FORWARD_KEYS, Qt.Key.Key_Left, Qt.Key.Key_Up)


def as_group(widget: W) -> W:
    """For a widget that holds only buttons."""
    widget.setProperty("one_stop", True)
    return widget


def _groups(widget: QWidget) -> Iterator[Group]:
    """Disabled controls too. What the mouse cannot reach, the keyboard cannot."""
    if not widget.isVisible() or widget.testAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents):
        return
    if widget.focusPolicy() & Qt.FocusPolicy.TabFocus and not widget.focusProxy():
        yield [widget]
    if isinstance(widget, QScrollArea) and (content := widget.widget()):
        yield from _groups(content)
    elif (layout := widget.layout()) and widget.property("one_stop"):
        yield [each for group in _groups_in(layout) for each in group]
    elif layout:
        yield from _groups_in(layout)


def _parts(layout: QLayout) -> Iterator[QWidget | QLayout]:
    for index in range(layout.count()):
        item = layout.itemAt(index)
        if isinstance(item, QLayout):
            yield item
        elif item:
            widget = item.widget()
            # Qt deletes an item without telling PySide, which would give its wrapper to the next object made there.
            invalidate(item)
            if widget:
                yield widget


def _groups_in(layout: QLayout) -> Iterator[Group]:
    for kind, run in groupby(_parts(layout), type):
        if getattr(kind, "groups_with_its_like", False):
            yield [each for part in run if isinstance(part, QWidget) for group in _groups(part) for each in group]
        else:
            for part in run:
                yield from _groups(part) if isinstance(part, QWidget) else _groups_in(part)


def every_control(root: QWidget) -> list[QWidget]:
    return [each for group in _groups(root) for each in group]


def usable_groups(root: QWidget) -> list[Group]:
    return [usable for group in _groups(root) if (usable := [each for each in group if each.isEnabled()])]


def _entrance(group: Group) -> QWidget:
    """The chosen one, or of several that are marked the last."""
    chosen = [each for each in group if isinstance(each, QAbstractButton) and each.isChecked()]
    return chosen[-1] if chosen else group[0]


def bring_focus(target: QWidget, reason: Qt.FocusReason = Qt.FocusReason.TabFocusReason) -> None:
    target.setFocus(reason)
    parent = target.parentWidget()
    while parent:
        if isinstance(parent, QScrollArea):
            parent.ensureWidgetVisible(target)
        parent = parent.parentWidget()


def move_focus(root: QWidget, forward: bool) -> bool:
    if not (groups := usable_groups(root)):
        return False
    focused = QApplication.focusWidget()
    here = next((index for index, group in enumerate(groups) if focused in group), None)
    if here is None:
        target = groups[0] if forward else groups[-1]
    else:
        target = groups[(here + (1 if forward else -1)) % len(groups)]
    bring_focus(_entrance(target), Qt.FocusReason.TabFocusReason if forward else Qt.FocusReason.BacktabFocusReason)
    return True


def _is_radio(control: QWidget) -> bool:
    return isinstance(control, QAbstractButton) and (buttons := control.group()) is not None and buttons.exclusive()


def _neighbour(control: QWidget, groups: list[Group], key: int) -> QWidget:
    """Left and right go through the group. Up and down keep to the column, on into the next group of its kind."""
    group = next((each for each in groups if control in each), [control])
    step = 1 if key in _FORWARD_KEYS else -1
    if key in (Qt.Key.Key_Left, Qt.Key.Key_Right):
        return group[(group.index(control) + step) % len(group)]

    def offset(other: QWidget) -> QPoint:
        return other.mapToGlobal(other.rect().center()) - control.mapToGlobal(control.rect().center())

    def is_in_line(other: QWidget) -> bool:
        return type(other) is type(control) and abs(offset(other).x()) < max(control.width(), other.width())

    others = (each for other in groups for each in other if each in group or (is_in_line(each) and not _is_radio(each)))
    beyond = [each for each in others if offset(each).y() * step > control.height() / 2]
    return min(beyond, key=lambda each: offset(each).manhattanLength(), default=control)


class ArrowKeys(QObject):
    """Watches only the button in focus, since a filter on them all would slow every paint."""

    def __init__(self, application: QApplication) -> None:
        super().__init__(application)
        application.focusChanged.connect(self._follow)

    def _follow(self, old: QWidget | None, new: QWidget | None) -> None:
        if isinstance(old, QAbstractButton):
            old.removeEventFilter(self)
        if isinstance(new, QAbstractButton):
            new.installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if not (isinstance(event, QKeyEvent) and event.type() == QEvent.Type.KeyPress and isinstance(watched, QWidget)):
            return False
        if event.key() not in _ARROWS or watched.property("takes_arrows"):
            return False
        if _is_radio(watched):
            return False  # Qt moves among radio buttons, and to move is to choose
        window = watched.window()
        groups = usable_groups((window.centralWidget() if isinstance(window, QMainWindow) else None) or window)
        bring_focus(_neighbour(watched, groups, event.key()))
        return True


def finish_typing() -> None:
    """A field stores its value when it is left, so leave it before anything that could lose it."""
    if (focused := QApplication.focusWidget()) and focused.inherits("QLineEdit") and focused.property("modified"):
        focused.clearFocus()
