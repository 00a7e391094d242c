"""Log entries, with each rolled die drawn as a face."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import accumulate

from PySide6.QtCore import QRect, QRectF, Qt, Signal
from PySide6.QtGui import QKeyEvent, QMouseEvent, QPainter, QPaintEvent, QPen, QPixmap, QResizeEvent, QTextLayout

from gritdesk_rules.actions.log import Event, Face, LogEntry
from gritdesk_rules.sheet.footnotes import entry_with_marks
from gritdesk_rules.text.assumed import footnote
from gritdesk_rules.text.language import tr
from gritdesk_ui import theme
from gritdesk_ui.theme import Style
from gritdesk_ui.widgets.accessibility.roles import Speaking, Spoken
from gritdesk_ui.widgets.accessibility.speech import announce
from gritdesk_ui.widgets.cached_painting import draw_cached
from gritdesk_ui.widgets.die_shapes import die_outline, draw_pips, label_area, round_pen
from gritdesk_ui.widgets.text import CENTRE, draw_text, set_shown, text_width, wrapped

_PADDING = 9
_DIE = 27
_TALLEST_PICTURE = 1000
_WRAPPED = int(Qt.TextFlag.TextWordWrap) | int(Qt.AlignmentFlag.AlignTop)


@dataclass(frozen=True, eq=False)
class _Laid:
    height: int
    texts: tuple[tuple[QRect, QTextLayout, str], ...]
    faces: tuple[tuple[QRect, Face], ...]
    has_assumed: bool


def face_width(face: Face, size: int = 0) -> int:
    return max((size or theme.px(_DIE)) + 3, text_width(face.mark, "tag") + 4, text_width(str(face.value), "tag") + 10)


def can_fold(entry: LogEntry) -> bool:
    """One line of working takes no more room than the fold would."""
    has_result = bool(entry.headline) or any(line.is_result for line in entry.lines)
    return has_result and sum(bool(line.text) and not line.is_result for line in entry.lines) > 1


class _Layout:
    """Places an entry's parts from the top down."""

    def __init__(self, width: int, is_note: bool, has_assumed: bool) -> None:
        self._width = width
        self._is_note = is_note
        self._has_assumed = has_assumed
        self._texts: list[tuple[QRect, QTextLayout, str]] = []
        self._faces: list[tuple[QRect, Face]] = []
        self._y = _PADDING - 2

    def add_text(self, text: str, style: Style, tone: str) -> None:
        if not text:
            return
        inner = self._width - 2 * _PADDING
        layout, height = wrapped(text, theme.font(style), inner, ours=not self._is_note)
        self._texts.append((QRect(_PADDING, self._y, inner, height), layout, tone))
        self._y += height + 3

    def add_rolls(self, rolls: Sequence[Sequence[Face]]) -> None:
        """Side by side, with a gap between them."""
        x = _PADDING
        tall = theme.px(43 if any(face.mark for faces in rolls for face in faces) else 31)
        for faces in filter(None, rolls):
            if x > _PADDING and x + sum(map(face_width, faces)) > self._width - _PADDING + 4:
                x = _PADDING
                self._y += tall
            for face in faces:
                wide = face_width(face)
                if x + wide > self._width - _PADDING + 4:
                    x = _PADDING
                    self._y += tall
                self._faces.append((QRect(x, self._y, wide, tall), face))
                x += wide
            x += _PADDING
        self._y += tall if any(rolls) else 0

    def finished(self) -> _Laid:
        return _Laid(self._y + _PADDING - 4, tuple(self._texts), tuple(self._faces), self._has_assumed)


def _lay_out(logged: LogEntry, width: int, unfolded: bool) -> _Laid:
    """The result comes first, then the dice, and the working only when it is short or unfolded."""
    entry = entry_with_marks(logged)
    is_note = entry.event == Event.NOTE
    layout = _Layout(width, is_note, has_assumed=entry is not logged)
    results = [line for line in entry.lines if line.is_result]
    if entry.headline or results:
        layout.add_text(entry.title, "small", "text")
    else:
        layout.add_text(entry.title, "bold", "accent" if is_note else "text")
    layout.add_text(entry.headline, "heading", entry.tone)
    folds = can_fold(entry)
    if folds and unfolded:
        for line in entry.lines:
            layout.add_rolls([line.faces])
            layout.add_text(line.text, "bold" if line.is_result else "small", line.tone)
        layout.add_text(f"▴ {tr('Hide the working')}", "small", "accent")
        return layout.finished()
    for line in results:
        if line.text.rstrip(".") != entry.headline:
            layout.add_text(line.text, "small" if entry.headline else "bold", line.tone)
    if folds:
        layout.add_rolls([line.faces for line in entry.lines])
        layout.add_text(f"▾ {tr('Show the working')}", "small", "accent")
        return layout.finished()
    for line in entry.lines:
        layout.add_rolls([line.faces])
        layout.add_text("" if line.is_result else line.text, "body" if is_note else "small", line.tone)
    return layout.finished()


def draw_face(painter: QPainter, area: QRect, face: Face, size: int = 0) -> None:
    size = size or theme.px(_DIE)
    inside = QRect(1, 0, face_width(face, size), size + theme.px(16))
    whole = QRectF(area.left() - 1, area.top(), inside.width() + 2, inside.height())
    key = ("face", face.sides, face.value, face.mark, face.tone)
    draw_cached(painter, whole, key, lambda on: _paint_face(on, inside, face, size))


def _paint_face(painter: QPainter, area: QRect, face: Face, size: int) -> None:
    square = QRectF(area.center().x() - size / 2, area.top() + 1, size, size)
    strong = face.tone not in ("plain", "muted")
    painter.setPen(round_pen(theme.colour(face.tone if strong else "edge"), 1.2))
    painter.setBrush(theme.colour(face.tone if strong else "field"))
    painter.drawPath(die_outline(face.sides, square))
    ink = "card" if strong else face.tone
    if face.sides == 6:
        draw_pips(painter, square, face.value, theme.colour(ink))
    else:
        style: Style = "number" if size >= theme.px(42) else "bold" if size >= theme.px(30) else "tag"
        draw_text(painter, label_area(face.sides, square).adjusted(-8, 0, 8, 0), str(face.value), style, ink, CENTRE)
    below = QRectF(area.left() - 1, square.bottom(), area.width(), theme.px(14))
    draw_text(painter, below, face.mark, "tag", face.tone, CENTRE)


def entry_text(entry: LogEntry) -> str:
    """With the faces of its dice, as a screen reader should have it."""
    lines = (" ".join((*(f"{face.value}," for face in line.faces), line.text)) for line in entry.lines)
    return "\n".join([entry.title, *filter(None, [entry.headline]), *lines])


class LogView(Speaking):
    """The arrow keys go from entry to entry, and a screen reader hears each. A click or Enter unfolds one."""

    moved = Signal(int)  # to this height

    def __init__(self, name: str, hint: str = "") -> None:
        super().__init__()
        self.hint = hint  # shown while there are no entries
        self.entries: Sequence[LogEntry] = ()
        self.has_assumed = False  # whether any of them tells of an assumed value
        self._current = 0
        self._laid: dict[int, _Laid] = {}  # by the identity of an entry in `entries`
        self._unfolded: list[LogEntry] = []
        self._pictures: dict[object, QPixmap] = {}  # of the entries in view, which every new roll pushes down
        self.setAccessibleName(name)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)

    def show_entries(self, entries: Sequence[LogEntry]) -> None:
        known = self._laid
        width = self.width()
        self._unfolded = [each for each in self._unfolded if each in entries]
        self._laid = {
            id(each): known.get(id(each)) or _lay_out(each, width, each in self._unfolded) for each in entries
        }
        self.entries = entries
        if (has_assumed := any(each.has_assumed for each in self._laid.values())) != self.has_assumed:
            self.has_assumed = has_assumed
            self.setToolTip(footnote() if has_assumed else "")
        self._current = 0
        self.setAccessibleDescription(entry_text(entries[0]) if entries else "")
        self.setMinimumHeight(sum(each.height + 6 for each in self._laid.values()))
        self.update()

    def spoken(self) -> Spoken:
        return Spoken("List", value=entry_text(self.entries[self._current]) if self.entries else "")

    def visible_text(self, index: int = 0) -> list[str]:
        return [layout.text() for _, layout, _ in self._laid[id(self.entries[index])].texts]

    def _toggle(self, index: int) -> None:
        entry = self.entries[index]
        if can_fold(entry):
            others = [each for each in self._unfolded if each != entry]
            self._unfolded = others if entry in self._unfolded else [*others, entry]
            del self._laid[id(entry)]
            self.show_entries(self.entries)
        self._current = index
        self.update()

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        bottoms = accumulate(each.height + 6 for each in self._laid.values())
        index = next((index for index, bottom in enumerate(bottoms) if event.position().y() < bottom), None)
        if event.button() == Qt.MouseButton.LeftButton and index is not None:
            self._toggle(index)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        event.accept()  # so that the release comes here

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter, Qt.Key.Key_Space) and self.entries:
            self._toggle(self._current)
            return
        step = {Qt.Key.Key_Up: -1, Qt.Key.Key_Down: 1}.get(Qt.Key(event.key()))
        if not step or not self.entries:
            super().keyPressEvent(event)
            return
        self._current = min(max(self._current + step, 0), len(self.entries) - 1)
        self.moved.emit(sum(each.height + 6 for each in list(self._laid.values())[: self._current]))
        announce(self, self.spoken().value)
        self.update()

    def resizeEvent(self, event: QResizeEvent) -> None:
        if event.size().width() != event.oldSize().width():
            self._laid = {}
            self.show_entries(self.entries)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.fillRect(event.rect(), theme.colour("side"))
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            if not self.entries:
                painter.setPen(theme.colour("muted"))
                painter.drawText(self.rect().adjusted(4, 8, -4, 0), _WRAPPED, self.hint)
            view = self.visibleRegion().boundingRect()
            look = (self.devicePixelRatioF(), theme.colour("card").rgb())
            known = self._pictures
            self._pictures = {}
            for index, laid in enumerate(self._laid.values()):
                if view.bottom() < 0:
                    break
                if view.top() <= laid.height:
                    if laid.height > _TALLEST_PICTURE:
                        self._draw_entry(painter, laid, view)
                    else:
                        key = (laid, look)
                        self._pictures[key] = known.get(key) or self._picture(laid)
                        painter.drawPixmap(0, 0, self._pictures[key])
                    if index == self._current:
                        painter.setBrush(Qt.BrushStyle.NoBrush)
                        self._draw_frame(painter, laid, "text" if self.hasFocus() else "accent")
                painter.translate(0, laid.height + 6)
                view = view.translated(0, -laid.height - 6)

    def _picture(self, laid: _Laid) -> QPixmap:
        whole = QRect(0, 0, self.width(), laid.height)
        ratio = self.devicePixelRatioF()
        picture = QPixmap(whole.size() * ratio)
        picture.setDevicePixelRatio(ratio)
        picture.fill(theme.colour("side"))
        with QPainter(picture) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            self._draw_entry(painter, laid, whole)
        return picture

    def _draw_frame(self, painter: QPainter, laid: _Laid, edge: str) -> None:
        painter.setPen(QPen(theme.colour(edge), 1))
        painter.drawRoundedRect(QRectF(0.5, 0.5, self.width() - 1, laid.height - 1), 7, 7)

    def _draw_entry(self, painter: QPainter, laid: _Laid, view: QRect) -> None:
        painter.setBrush(theme.colour("card"))
        self._draw_frame(painter, laid, "line")
        for area, layout, tone in laid.texts:
            if area.intersects(view):
                painter.setPen(theme.colour(tone))
                layout.draw(painter, area.topLeft())
        for area, face in laid.faces:
            if area.intersects(view):
                draw_face(painter, area, face)


class DiceStrip(Speaking):
    """The dice of one step in a single line, for when the log is out of view. It is hidden while there are none."""

    def __init__(self) -> None:
        super().__init__()
        self.rolls: list[tuple[Face, ...]] = []
        self.setAccessibleName(tr("The last dice"))
        self.hide()

    def spoken(self) -> Spoken:
        return Spoken("StaticText")

    def show_entries(self, entries: Sequence[LogEntry]) -> None:
        if (rolls := [line.faces for entry in entries for line in entry.lines if line.faces]) != self.rolls:
            self.rolls = rolls
            self.setAccessibleDescription("; ".join(" ".join(str(face.value) for face in each) for each in rolls))
            self.setFixedHeight(theme.px(48))
            set_shown(self, bool(rolls))
            self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.fillRect(event.rect(), theme.colour("side"))
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            x = _PADDING
            for index, faces in enumerate(self.rolls):
                if index:
                    painter.fillRect(x + 6, 6, 1, self.height() - 12, theme.colour("edge"))
                    x += 13
                for face in faces:
                    if x < self.width():
                        draw_face(painter, QRect(x, 3, face_width(face), self.height()), face)
                    x += face_width(face)
