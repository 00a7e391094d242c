"""Putting a page on a screen, a picture, a PDF or a printer."""

from typing import TYPE_CHECKING

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QImage, QPainter, QPen, QTransform

from gritdesk_ui.printing.drawing import Art, Drawing, Item, Lettering, Picture, Shape, TextSlot, Tick
from gritdesk_ui.printing.palette import Palette
from gritdesk_ui.printing.typesetting import ZOOM
from gritdesk_ui.widgets.game_theme import draw_svg

if TYPE_CHECKING:  # the Play tab paints ornaments, and should not wait for the layouts to load
    from gritdesk_ui.printing.layouts import Page

_HINTS = QPainter.RenderHint.Antialiasing | QPainter.RenderHint.SmoothPixmapTransform
_SHRINK = QTransform.fromScale(1 / ZOOM, 1 / ZOOM)


def paint_page(painter: QPainter, page: "Page", scale: float, values: bool = True) -> None:
    """Without `values`, what the fields hold is left for the form to show."""
    painter.save()
    painter.setRenderHints(_HINTS)
    origin = QTransform.fromScale(scale, scale) * painter.transform()
    for leaf in page.leaves:
        for item, transform in leaf.drawing.walk(leaf.transform * origin):
            if values or not isinstance(item, TextSlot | Tick):
                _paint(painter, item, transform, leaf.palette)
    painter.restore()


def paint_drawing(painter: QPainter, drawing: Drawing, palette: Palette) -> None:
    painter.save()
    painter.setRenderHints(_HINTS)
    for item, transform in drawing.walk(painter.transform()):
        _paint(painter, item, transform, palette)
    painter.restore()


def _paint(painter: QPainter, item: Item, transform: QTransform, palette: Palette) -> None:
    match item:
        case Lettering():
            laid = item.line.laid
            painter.setTransform(_SHRINK * transform)
            painter.setPen(palette[item.line.style.ink])
            laid.draw(painter, QPointF(item.x * ZOOM, item.baseline * ZOOM - laid.ascent()))
        case Shape():
            painter.setTransform(transform)
            _paint_shape(painter, item, palette)
        case TextSlot():
            for each in item.letters:
                _paint(painter, each, transform, palette)
        case Tick() if item.on:
            _paint(painter, item.mark, transform, palette)
        case Art() if item.ink in palette:
            painter.setTransform(transform)
            draw_svg(painter, item.file, item.area, palette[item.ink])
        case Picture():
            painter.setTransform(transform)
            _paint_picture(painter, item, grey="wash" not in palette)


def _paint_shape(painter: QPainter, shape: Shape, palette: Palette) -> None:
    if shape.ink in palette:
        pen = QPen(palette[shape.ink], shape.weight, c=Qt.PenCapStyle.RoundCap, j=Qt.PenJoinStyle.RoundJoin)
        if shape.dashes:
            pen.setDashPattern([each / shape.weight for each in shape.dashes])
        painter.setPen(pen)
    else:
        painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(palette.get(shape.fill, Qt.BrushStyle.NoBrush))
    painter.drawPath(shape.path)


def _paint_picture(painter: QPainter, picture: Picture, grey: bool) -> None:
    image = QImage.fromData(picture.data)
    area = picture.outline.boundingRect()
    if image.isNull():
        return
    if grey:
        image = _greyed(image)
    crop = QRectF(*picture.framing.crop(image.width(), image.height(), area.width() / area.height()))
    painter.save()
    painter.setClipPath(picture.outline, Qt.ClipOperation.IntersectClip)
    painter.drawImage(area, image, crop)
    painter.restore()


def _greyed(image: QImage) -> QImage:
    """On white first, since a grey picture cannot be transparent."""
    ground = QImage(image.size(), QImage.Format.Format_RGB32)
    ground.fill(Qt.GlobalColor.white)
    with QPainter(ground) as painter:
        painter.drawImage(0, 0, image)
    return ground.convertToFormat(QImage.Format.Format_Grayscale8)
