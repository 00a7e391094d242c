"""A whole picture with a frame to move over it, and a slider for the zoom."""

from PySide6.QtCore import QPointF, QRectF, QSize, QSizeF, Qt
from PySide6.QtGui import (
    QColor,
    QKeyEvent,
    QMouseEvent,
    QPainter,
    QPainterPath,
    QPaintEvent,
    QPen,
    QPixmap,
    QWheelEvent,
)
from PySide6.QtWidgets import QLabel, QSlider, QWidget

from gritdesk_rules.model.cropping import Frame, cropped
from gritdesk_rules.text.language import tr
from gritdesk_ui import theme
from gritdesk_ui.widgets.layout import column, row
from gritdesk_ui.widgets.text import Label

_ARROWS = {Qt.Key.Key_Left: (-1, 0), Qt.Key.Key_Right: (1, 0), Qt.Key.Key_Up: (0, -1), Qt.Key.Key_Down: (0, 1)}
_KEY_STEP = 8  # pixels


class _Canvas(QLabel):
    def __init__(self, picture: QPixmap, frame: Frame) -> None:
        super().__init__()
        self._picture = picture
        self.frame = frame
        self._grip = QPointF()
        self.setAccessibleName(tr("Portrait frame"))
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setCursor(Qt.CursorShape.SizeAllCursor)
        self.setMinimumSize(200, 200)

    def sizeHint(self) -> QSize:
        return QSize(380, 380)

    def _whole(self) -> QRectF:
        size = QSizeF(self._picture.size()).scaled(QSizeF(self.size()), Qt.AspectRatioMode.KeepAspectRatio)
        return QRectF(QPointF(self.width() - size.width(), self.height() - size.height()) / 2, size)

    def _opening(self) -> QRectF:
        whole = self._whole()
        return QRectF(*cropped(whole.width(), whole.height(), self.frame)).translated(whole.topLeft())

    def _centre_on(self, point: QPointF) -> None:
        whole = self._whole()
        side = self._opening().width()
        corner = point - whole.topLeft() - QPointF(side, side) / 2
        x, y, zoom = self.frame
        self.frame = (_share(corner.x(), whole.width() - side, x), _share(corner.y(), whole.height() - side, y), zoom)
        self.update()

    def zoom_to(self, percent: int) -> None:
        """Toward the top of the frame, where the face is."""
        before = self._opening()
        self.frame = (*self.frame[:2], percent / 100)
        shrunk = before.height() - self._opening().height()
        self._centre_on(before.center() - QPointF(0, shrunk * 0.4))

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if not self._opening().contains(event.position()):
            self._centre_on(event.position())
        self._grip = self._opening().center() - event.position()

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if event.buttons() & Qt.MouseButton.LeftButton:
            self._centre_on(event.position() + self._grip)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if direction := _ARROWS.get(Qt.Key(event.key())):
            self._centre_on(self._opening().center() + QPointF(*direction) * _KEY_STEP)
        else:
            event.ignore()

    def paintEvent(self, event: QPaintEvent) -> None:
        whole = self._whole()
        opening = self._opening()
        with QPainter(self) as painter:
            painter.setRenderHints(QPainter.RenderHint.Antialiasing | QPainter.RenderHint.SmoothPixmapTransform)
            painter.drawPixmap(whole, self._picture, QRectF(self._picture.rect()))
            outside = QPainterPath()
            outside.addRect(whole)
            outside.addRect(opening)
            painter.fillPath(outside, QColor(0, 0, 0, 150))
            painter.setPen(QPen(theme.colour("accent" if self.hasFocus() else "edge"), 3))
            painter.drawRect(opening.adjusted(1.5, 1.5, -1.5, -1.5))


def _share(offset: float, room: float, otherwise: float) -> float:
    return min(max(offset / room, 0), 1) if room >= 1 else otherwise


class _Slider(QSlider):
    def wheelEvent(self, event: QWheelEvent) -> None:
        event.ignore()


class Framer(QWidget):
    def __init__(self, picture: QPixmap, frame: Frame, most_zoom: int) -> None:
        super().__init__()
        self._canvas = _Canvas(picture, frame)
        zoom = _Slider(Qt.Orientation.Horizontal)
        zoom.setAccessibleName(tr("Zoom"))
        zoom.setRange(100, 100 * most_zoom)
        zoom.setSingleStep(10)
        zoom.setPageStep(50)
        zoom.setValue(round(100 * frame[2]))
        zoom.valueChanged.connect(self._canvas.zoom_to)
        self.setLayout(column((self._canvas, 1), row(Label(tr("Zoom"), "bold"), (zoom, 1)), gap=10))

    @property
    def frame(self) -> Frame:
        return self._canvas.frame
