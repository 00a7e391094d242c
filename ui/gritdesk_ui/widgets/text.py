"""Text that stays text: nothing a user typed is ever read as markup or as a shortcut."""

from functools import lru_cache
from math import ceil

from PySide6.QtCore import QPointF, QRect, QRectF, QSize, Qt
from PySide6.QtGui import (
    QFont,
    QFontMetrics,
    QFontMetricsF,
    QPainter,
    QPaintEvent,
    QStaticText,
    QTextLayout,
    QTextOption,
    QTransform,
)
from PySide6.QtWidgets import QSizePolicy, QWidget

from gritdesk_ui import theme
from gritdesk_ui.theme import Style
from gritdesk_ui.widgets.accessibility.roles import Speaking, Spoken
from gritdesk_ui.widgets.game_colours import Painting

LEFT = Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter
RIGHT = Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter
CENTRE = Qt.AlignmentFlag.AlignCenter
_SLACK_ON_THE_LEFT = {RIGHT: 1, CENTRE: 0.5}


def as_tip(text: str) -> str:
    escaped = text[:2000].replace("&", "&amp;").replace("<", "&lt;")  # `html` would slow the start with its tables
    return f"<p style='white-space:pre-wrap'>{escaped}</p>" if text else ""


def set_tip(widget: QWidget, text: str) -> None:
    if text != (widget.property("tip") or ""):
        widget.setProperty("tip", text)
        widget.setToolTip(as_tip(text))
        _describe(widget, widget.property("spoken_value"), text)


def set_spoken_value(widget: QWidget, value: str) -> None:
    """For a button, which has no value of its own: it is read out before the tip."""
    if value != (widget.property("spoken_value") or ""):
        widget.setProperty("spoken_value", value)
        _describe(widget, value, widget.property("tip"))


def _describe(widget: QWidget, value: str | None, tip: str | None) -> None:
    widget.setAccessibleDescription("\n".join(filter(None, (value, tip))))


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
    draw_line(painter, area, text, theme.font(style), tone, align)


def draw_line(
    painter: QPainter, area: QRectF | QRect, text: str, font: QFont, tone: str, align: Qt.AlignmentFlag = LEFT
) -> None:
    """As `draw_text`, in a font that is not the theme's."""
    if not text:
        return
    width = area.width()
    line, used, height = _shaped(text, font)
    if used > width:
        line, used, height = _shaped(_elided(text, font, width), font)
    painter.setFont(font)
    painter.setPen(theme.colour(tone))
    left = area.left() + (width - used) * _SLACK_ON_THE_LEFT.get(align, 0)
    painter.drawStaticText(QPointF(left, area.top() + (area.height() - height) / 2), line)


def text_width(text: str, style: Style = "body") -> int:
    return line_width(text, theme.font(style))


def line_width(text: str, font: QFont) -> int:
    return ceil(_shaped(text, font)[1]) + 2


@lru_cache(maxsize=100)
def _elided(text: str, font: QFont, width: float) -> str:
    return QFontMetrics(font).elidedText(text, Qt.TextElideMode.ElideRight, int(width))


@lru_cache(maxsize=1000)
def _shaped(text: str, font: QFont) -> tuple[QStaticText, float, float]:
    """With its width and height. Shaping a line takes longer than drawing it, and most lines come again."""
    line = QStaticText(text.replace("\n", " "))
    line.setTextFormat(Qt.TextFormat.PlainText)
    line.prepare(QTransform(), font)
    return line, line.size().width(), QFontMetricsF(font).height()


class Label(Speaking):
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
        self._text = ""
        self._style = style
        self._tone = tone
        self._fill = fill
        self._align = align
        self._whole = ""  # the tooltip of a line that is cut short
        across = QSizePolicy.Policy.Expanding if fill else QSizePolicy.Policy.Preferred
        self.setSizePolicy(across, QSizePolicy.Policy.Fixed)
        self.setText(text)

    def text(self) -> str:
        return self._text

    def setText(self, text: str) -> None:
        if (line := " ".join(text[:2000].split("\n"))) == self._text:
            return
        resized = not self._fill and text_width(line, self._style) != text_width(self._text, self._style)
        self._text = line
        self.setAccessibleName(self._text)
        if resized:
            self.updateGeometry()
        self.update()

    def set_tone(self, tone: str) -> None:
        if tone != self._tone:
            self._tone = tone
            self.update()

    def spoken(self) -> Spoken:
        return Spoken("Heading" if self._style in ("heading", "title") else "StaticText")

    def sizeHint(self) -> QSize:
        width = 20 if self._fill else text_width(self._text, self._style)
        return QSize(width, round(_shaped("", theme.font(self._style))[2]) + 2)

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint().boundedTo(QSize(theme.px(96), 1000))

    def paintEvent(self, event: QPaintEvent) -> None:
        whole = self._text if text_width(self._text, self._style) - 2 > self.width() else ""
        if whole != self._whole and self.toolTip() == as_tip(self._whole):  # a tooltip of its own comes first
            self._whole = whole
            self.setToolTip(as_tip(whole))
        with Painting(self) as painter:
            draw_text(painter, self.rect(), self._text, self._style, self._tone, self._align)


@lru_cache(maxsize=200)
def wrapped(text: str, font: QFont, width: int, ours: bool = False, centred: bool = False) -> tuple[QTextLayout, int]:
    """Lines of a given width, and their height. Our own sentences run left to right, whoever's name begins them."""
    layout = QTextLayout(text.replace("\n", "\u2028"), font)
    option = QTextOption()
    top = 0
    option.setWrapMode(QTextOption.WrapMode.WrapAtWordBoundaryOrAnywhere)
    if centred:
        option.setAlignment(Qt.AlignmentFlag.AlignHCenter)
    if ours:
        option.setTextDirection(Qt.LayoutDirection.LeftToRight)
    layout.setTextOption(option)
    layout.setCacheEnabled(True)
    layout.beginLayout()
    while (line := layout.createLine()).isValid():
        line.setLineWidth(width)
        line.setPosition(QPointF(0, top))
        top += ceil(line.height())
    layout.endLayout()
    return layout, top


class Paragraph(Speaking):
    """Wraps, and takes no room while empty. New text of the same height does not lay the page out again."""

    def __init__(self, text: str = "", style: Style = "small", tone: str = "muted") -> None:
        super().__init__()
        self._text = ""
        self._style = style
        self._tone = tone
        policy = QSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Preferred)
        policy.setHeightForWidth(True)
        self.setSizePolicy(policy)
        self.setMinimumWidth(40)
        self.setText(text)

    def text(self) -> str:
        return self._text

    def setText(self, text: str) -> None:
        if (text := text[:4000]) != self._text:
            height = self.heightForWidth(self.width()) if self.isVisible() else None
            self._text = text
            self.setAccessibleName(text)
            if height is None or height != self.heightForWidth(self.width()):
                self.updateGeometry()
            self.update()
        set_shown(self, bool(text))

    def set_tone(self, tone: str) -> None:
        if tone != self._tone:
            self._tone = tone
            self.update()

    def spoken(self) -> Spoken:
        return Spoken("StaticText")

    def set_style(self, style: Style) -> None:
        if style != self._style:
            self._style = style
            self.updateGeometry()
            self.update()

    def reserve(self, lines: int) -> None:
        self.setMinimumHeight(lines * wrapped("", theme.font(self._style), 100)[1])

    def heightForWidth(self, width: int) -> int:
        return max(self.minimumHeight(), wrapped(self._text, theme.font(self._style), width)[1])

    def sizeHint(self) -> QSize:
        width = min(theme.px(7 * len(self._text)), theme.px(320))
        return QSize(width, self.heightForWidth(theme.px(320)))

    def paintEvent(self, event: QPaintEvent) -> None:
        with Painting(self) as painter:
            painter.setPen(theme.colour(self._tone))
            lines, height = wrapped(self._text, theme.font(self._style), self.width())
            slack = self.height() - height
            beside_a_control = slack < theme.px(20) and not self.minimumHeight()
            lines.draw(painter, QPointF(0, max(0, slack // 2) if beside_a_control else 0))
