"""A reason, shown at the control that it is about."""

from PySide6.QtCore import QPoint, Qt, QTimer
from PySide6.QtWidgets import QWidget

from gritdesk_ui import theme
from gritdesk_ui.widgets.accessibility.speech import announce
from gritdesk_ui.widgets.layout import Surface, column
from gritdesk_ui.widgets.text import Paragraph, text_width

_SHOWN_FOR = 7000  # milliseconds


class Bubble(Surface):
    def __init__(self, window: QWidget) -> None:
        self.message = Paragraph(style="body", tone="bad")
        super().__init__(column(self.message), edge="bad")
        self.setParent(window)
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.timer = QTimer(self, singleShot=True, interval=_SHOWN_FOR)
        self.timer.timeout.connect(self.hide)


def show_reason(control: QWidget, reason: str, tone: str = "bad") -> None:
    window = control.window()
    found = window.findChildren(Bubble, options=Qt.FindChildOption.FindDirectChildrenOnly)
    bubble = found[0] if found else Bubble(window)
    bubble.message.setText(reason)
    bubble.message.set_tone(tone)
    bubble.set_edge(tone)
    width = min(text_width(reason) + 24, theme.px(340))
    bubble.setGeometry(0, 0, width, bubble.heightForWidth(width))
    corner = control.mapTo(window, QPoint(0, 0))
    below = corner.y() + control.height() + 4
    top = below if below + bubble.height() < window.height() else corner.y() - bubble.height() - 4
    bubble.move(max(4, min(corner.x(), window.width() - width - 4)), top)
    bubble.show()
    bubble.raise_()
    bubble.timer.start()
    announce(control, reason)


def hide_reason(window: QWidget) -> None:
    for bubble in window.findChildren(Bubble, options=Qt.FindChildOption.FindDirectChildrenOnly):
        bubble.hide()
