"""Tab order that follows the page. Qt's own follows the order of creation, which rebuilt parts upset."""

from collections.abc import Iterator

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QApplication, QLayout, QScrollArea, QWidget


def tab_stops(widget: QWidget) -> Iterator[QWidget]:
    if not widget.isVisible() or not widget.isEnabled():
        return
    if widget.focusPolicy() & Qt.FocusPolicy.TabFocus and not widget.focusProxy():
        yield widget
    if isinstance(widget, QScrollArea) and (content := widget.widget()):
        yield from tab_stops(content)
    elif layout := widget.layout():
        yield from _stops_in(layout)


def _stops_in(layout: QLayout) -> Iterator[QWidget]:
    for index in range(layout.count()):
        item = layout.itemAt(index)
        if item and (widget := item.widget()):
            yield from tab_stops(widget)
        elif item and (inner := item.layout()):
            yield from _stops_in(inner)


def move_focus(root: QWidget, forward: bool) -> bool:
    if not (stops := list(tab_stops(root))):
        return False
    focused = QApplication.focusWidget()
    index = stops.index(focused) + (1 if forward else -1) if focused in stops else 0 if forward else -1
    target = stops[index % len(stops)]
    target.setFocus(Qt.FocusReason.TabFocusReason if forward else Qt.FocusReason.BacktabFocusReason)
    parent = target.parentWidget()
    while parent:
        if isinstance(parent, QScrollArea):
            parent.ensureWidgetVisible(target)
        parent = parent.parentWidget()
    return True


def finish_typing() -> None:
    """A field stores its value when it is left, so leave it before anything that could lose it."""
    if (focused := QApplication.focusWidget()) and focused.inherits("QLineEdit") and focused.property("modified"):
        focused.clearFocus()
