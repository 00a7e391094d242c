"""Text that stays text: nothing a user typed is ever read as markup or as a shortcut."""

from html import escape

from PySide6.QtCore import QEvent, QRect, QRectF, QSize, Qt
from PySide6.QtGui import QFontMetrics, QHelpEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QLabel, QSizePolicy, QToolTip, QWidget

from gritdesk_ui import theme
from gritdesk_ui.theme import Style

LEFT = Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter
RIGHT = Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter
CENTRE = Qt.AlignmentFlag.AlignCenter


def as_tip(text: str) -> str:
    return f"<p style='white-space:pre-wrap'>{escape(text[:2000])}</p>" if text else ""


def set_tip(widget: QWidget, text: str) -> None:
    widget.setToolTip(as_tip(text))
    widget.setAccessibleDescription(text)


def no_mnemonic(text: str, longest: int = 60) -> str:
    return (text if len(text) <= longest else f"{text[: longest - 1]}…").replace("&", "&&")


def set_shown(widget: QWidget, shown: bool) -> None:
    """Safe before the widget is in a layout, where `show` would open it as a window of its own."""
    if widget.parentWidget() or not shown:
        widget.setVisible(shown)
    else:
        widget.setAttribute(Qt.WidgetAttribute.WA_WState_ExplicitShowHide, False)


def draw_text(
    painter: QPainter,
    area: QRectF | QRect,
    text: str,
    style: Style = "body",
    tone: str = "text",
    align: Qt.AlignmentFlag = LEFT,
) -> None:
    """One line, shortened to fit."""
    painter.setFont(theme.font(style))
    painter.setPen(theme.colour(tone))
    fitted = painter.fontMetrics().elidedText(text, Qt.TextElideMode.ElideRight, int(area.width()))
    painter.drawText(QRectF(area), align | Qt.TextFlag.TextSingleLine, fitted)


def text_width(text: str, style: Style = "body") -> int:
    return QFontMetrics(theme.font(style)).horizontalAdvance(text) + 2


class Label(QWidget):
    """One line. With `fill` it takes the room that it is given, so new text never moves the page."""

    def __init__(
        self,
        text: str = "",
        style: Style = "body",
        tone: str = "text",
        *,
        fill: bool = False,
        align: Qt.AlignmentFlag = LEFT,
    ) -> None:
        super().__init__()
        self._text, self._style, self._tone, self._fill, self._align = "", style, tone, fill, align
        across = QSizePolicy.Policy.Expanding if fill else QSizePolicy.Policy.Preferred
        self.setSizePolicy(across, QSizePolicy.Policy.Fixed)
        self.setText(text)

    def text(self) -> str:
        return self._text

    def setText(self, text: str) -> None:
        self._text = " ".join(text[:2000].split("\n"))
        self.setAccessibleName(self._text)
        if not self._fill:
            self.updateGeometry()
        self.update()

    def set_tone(self, tone: str) -> None:
        self._tone = tone
        self.update()

    def sizeHint(self) -> QSize:
        width = 20 if self._fill else text_width(self._text, self._style)
        return QSize(width, QFontMetrics(theme.font(self._style)).height() + 2)

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint().boundedTo(QSize(theme.px(96), 1000))

    def event(self, event: QEvent) -> bool:
        if isinstance(event, QHelpEvent) and not self.toolTip() and text_width(self._text, self._style) > self.width():
            QToolTip.showText(event.globalPos(), as_tip(self._text), self)
            return True
        return super().event(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            draw_text(painter, self.rect(), self._text, self._style, self._tone, self._align)


class Paragraph(QLabel):
    """Wraps, and takes no room while empty."""

    def __init__(self, text: str = "", style: Style = "small", tone: str = "muted") -> None:
        super().__init__()
        self._tone = tone
        self.setTextFormat(Qt.TextFormat.PlainText)
        self.setWordWrap(True)
        self.setFont(theme.font(style))
        self.setMinimumWidth(40)
        self.setAlignment(Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignTop)
        self.setText(text)

    def setText(self, text: str) -> None:
        super().setText(text[:4000])
        set_shown(self, bool(text))

    def set_tone(self, tone: str) -> None:
        self._tone = tone
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setPen(theme.colour(self._tone))
            painter.drawText(self.rect(), self.alignment() | Qt.TextFlag.TextWordWrap, self.text())
