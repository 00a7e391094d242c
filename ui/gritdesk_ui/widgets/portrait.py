"""A portrait, or a medallion with initials for those who have none."""

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QLinearGradient, QPainter, QPainterPath, QPixmap

from gritdesk_rules.model.cropping import FROM_THE_TOP, Frame, cropped
from gritdesk_ui.fonts import make_font
from gritdesk_ui.widgets.die_shapes import die_outline, round_pen
from gritdesk_ui.widgets.text import CENTRE

_MEDALLIONS = ("#35508f", "#7a3b4b", "#2e6659", "#7a5226", "#584488", "#3c5f70", "#5c6130")


def initials(name: str) -> str:
    words = [word for word in name.split() if word[0].isalnum() and word.lower() != "the"]
    return "".join(word[0] for word in words[:2]).upper() or "?"


def draw_portrait(
    painter: QPainter, square: QRectF, picture: QPixmap | None, name: str, identity: str, frame: Frame = FROM_THE_TOP
) -> None:
    painter.save()
    painter.setRenderHints(QPainter.RenderHint.Antialiasing | QPainter.RenderHint.SmoothPixmapTransform)
    outline = QPainterPath()
    outline.addRoundedRect(square, square.width() / 6, square.width() / 6)
    if picture and not picture.isNull():
        painter.setClipPath(outline, Qt.ClipOperation.IntersectClip)
        part = picture.copy(QRectF(*cropped(picture.width(), picture.height(), frame)).toAlignedRect())
        side = round(square.width() * painter.device().devicePixelRatioF())
        # The painter's own scaling skips pixels, which shows when a picture shrinks by more than half.
        painter.drawPixmap(square.toRect(), part.scaled(side, side, mode=Qt.TransformationMode.SmoothTransformation))
    else:
        base = QColor(_MEDALLIONS[sum(identity.encode()) % len(_MEDALLIONS)])
        shading = QLinearGradient(square.topLeft(), square.bottomRight())
        shading.setColorAt(0, base.lighter(118))
        shading.setColorAt(1, base.darker(135))
        painter.fillPath(outline, shading)
        inset = square.width() * 0.11
        painter.strokePath(
            die_outline(20, square.adjusted(inset, inset, -inset, -inset)), round_pen(QColor(255, 255, 255, 80), 1)
        )
        painter.setPen(QColor("white"))
        painter.setFont(make_font(round(square.width() * 0.36), serif=True))
        painter.drawText(square, CENTRE, initials(name))
    painter.restore()
