"""A part of a page that scrolls by itself, so that the rest stays in view."""

from PySide6.QtCore import QEvent, QSize, Qt
from PySide6.QtWidgets import QFrame, QScrollArea, QWidget

from gritdesk_ui import theme

_LEAST_HEIGHT = 64


class Pane(QScrollArea):
    """It asks for the height of its content, and insists on it only while it is `whole`."""

    def __init__(self, content: QWidget) -> None:
        super().__init__()
        self._content = content
        self._whole = False
        self._height = 0
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setWidgetResizable(True)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        is_filled = content.autoFillBackground()
        self.setWidget(content)  # this would give it a background
        content.setAutoFillBackground(is_filled)
        self.viewport().setAutoFillBackground(False)

    def set_whole(self, whole: bool) -> None:
        self._whole = whole
        self.updateGeometry()

    def sizeHint(self) -> QSize:
        return QSize(self._content.minimumSizeHint().width(), self._height)

    def minimumSizeHint(self) -> QSize:
        height = self._height if self._whole else min(self._height, theme.px(_LEAST_HEIGHT))
        return QSize(self._content.minimumSizeHint().width(), height)

    def event(self, event: QEvent) -> bool:
        handled = super().event(event)
        if event.type() in (QEvent.Type.LayoutRequest, QEvent.Type.Resize):
            # Measured beside a scroll bar, or one that has appeared would narrow the text and keep itself needed.
            width = self.width() - self.verticalScrollBar().sizeHint().width()
            height = max(self._content.heightForWidth(width), self._content.minimumSizeHint().height())
            if height != self._height:
                self._height = height
                self.updateGeometry()
        return handled
