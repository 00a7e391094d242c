"""What the players see, painted on a board 720 units high that grows with the window."""

from collections.abc import Callable, Sequence
from functools import cache
from math import ceil

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QFont, QFontMetricsF, QPainter, QPaintEvent, QPen, QPixmap

from gritdesk_rules.combat.players_view import Member, PlayersView, Throw, VisibleSeat
from gritdesk_rules.combat.referee import Gauge
from gritdesk_rules.combat.seats import Standing
from gritdesk_rules.text.language import tr, trn
from gritdesk_ui import theme
from gritdesk_ui.fonts import make_font
from gritdesk_ui.widgets.accessibility.roles import Speaking, Spoken
from gritdesk_ui.widgets.die_shapes import die_outline, draw_pips, label_area, round_pen
from gritdesk_ui.widgets.portrait import draw_portrait
from gritdesk_ui.widgets.side_mark import draw_side
from gritdesk_ui.widgets.text import CENTRE, LEFT, RIGHT

_WIDTH = 1200
_HEIGHT = 720
_MARGIN = 24
_GAP = 12
_MOST_PLACES = 13
_MOST_NOTCHES = 30
_MARKS = {Standing.ACTING: "▶", Standing.DONE: "✓", Standing.OUT: "✕", Standing.WAITING: ""}


@cache
def _font(size: int, serif: bool) -> QFont:
    return make_font(size, bold=not serif, serif=serif)


def _fitting(name: str, size: float, width: float) -> float:
    """A long name gets smaller before it is cut."""
    needed = QFontMetricsF(_font(max(8, round(size)), True)).horizontalAdvance(name)
    return size if needed <= width else max(size * 0.6, size * width / needed - 1)


def _wrapped_height(text: str, size: int, area: QRectF) -> float:
    return QFontMetricsF(_font(size, False)).boundingRect(area, Qt.TextFlag.TextWordWrap, text).height()


def _reading(gauge: Gauge) -> str:
    return gauge.text or f"{gauge.value}/{gauge.maximum}"


def _headline(view: PlayersView) -> str:
    return tr("Now: {name}", name=view.acting) if view.acting else view.party


class PlayersBoard(Speaking):
    def __init__(self, portrait: Callable[[str], QPixmap]) -> None:
        super().__init__()
        self.view: PlayersView | None = None
        self._portrait = portrait
        self.setAccessibleName(tr("What the players see"))
        self.setMinimumSize(480, 270)

    def show_view(self, view: PlayersView) -> None:
        if view != self.view:
            self.view = view
            trackers = (
                ", ".join([each.name, *(f"{g.label} {_reading(g)}" for g in each.gauges), *each.conditions])
                for each in view.members
            )
            self.setAccessibleDescription("\n".join([_headline(view), *trackers]))
            self.update()

    def spoken(self) -> Spoken:
        return Spoken("Graphic", value=self.accessibleDescription())

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.fillRect(self.rect(), theme.colour("window"))
            scale = min(self.width() / _WIDTH, self.height() / _HEIGHT)
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.scale(scale, scale)
            area = QRectF(0, 0, self.width() / scale, self.height() / scale)
            if self.view:
                _Drawing(painter, self._portrait).board(area.adjusted(_MARGIN, 8, -_MARGIN, -_MARGIN), self.view)


class _Drawing:
    def __init__(self, painter: QPainter, portrait: Callable[[str], QPixmap]) -> None:
        self._painter = painter
        self._portrait = portrait

    def board(self, area: QRectF, view: PlayersView) -> None:
        top = QRectF(area.left(), area.top(), area.width(), 84)
        used = self._text(top, tr("Round {number}", number=view.round), 36, "muted", RIGHT) if view.round else 0
        self._text(top.adjusted(0, 0, -used - _MARGIN, 0), _headline(view), 54, "accent", serif=True)
        area.setTop(top.bottom() + 4)
        if view.order:
            self._order(QRectF(area.left(), area.top(), area.width() * 0.32, area.height()), view.order)
            area.setLeft(area.left() + area.width() * 0.32 + _MARGIN)
        if view.throws:
            self._throws(QRectF(area.left(), area.bottom() - 112, area.width(), 112), view.throws)
            area.setBottom(area.bottom() - 112 - _GAP)
        if view.shared:
            self._shared(QRectF(area.left(), area.top(), area.width(), 76), view.shared)
            area.setTop(area.top() + 76 + _GAP)
        self._members(area, view.members)

    def _text(
        self,
        area: QRectF,
        text: str,
        size: float,
        tone: str = "text",
        align: Qt.AlignmentFlag = LEFT,
        serif: bool = False,
    ) -> float:
        """Gives the width that it took."""
        font = _font(max(8, round(size)), serif)
        metrics = QFontMetricsF(font)
        text = metrics.elidedText(text, Qt.TextElideMode.ElideRight, area.width())
        self._painter.setFont(font)
        self._painter.setPen(theme.colour(tone))
        self._painter.drawText(area, align | Qt.TextFlag.TextDontClip, text)
        return metrics.horizontalAdvance(text)

    def _frame(self, area: QRectF, acting: bool = False) -> None:
        self._painter.setPen(QPen(theme.colour("accent" if acting else "line"), 4 if acting else 1.5))
        self._painter.setBrush(theme.colour("accent_soft" if acting else "card"))
        self._painter.drawRoundedRect(area, 12, 12)

    def _order(self, area: QRectF, order: Sequence[VisibleSeat]) -> None:
        """A long order is shown from the one who is acting."""
        shown = order
        more = len(order) > _MOST_PLACES
        if more:
            first = next((at for at, each in enumerate(order) if each.standing is Standing.ACTING), 0)
            shown = [*order[first:], *order[:first]][: _MOST_PLACES - 1]
        height = min(76, (area.height() + 6) / min(len(order), _MOST_PLACES))
        lines = [QRectF(area.left(), area.top() + at * height, area.width(), height - 6) for at in range(_MOST_PLACES)]
        for line, place in zip(lines, shown, strict=False):
            self._place(line, place)
        if more:
            self._text(
                lines[-1], trn("and {count} more", "and {count} more", len(order) - len(shown)), 22, "muted", CENTRE
            )

    def _place(self, area: QRectF, place: VisibleSeat) -> None:
        out = place.standing is Standing.OUT
        size = min(30, area.height() * 0.6)
        self._frame(area, place.standing is Standing.ACTING)
        draw_side(self._painter, QPointF(area.left() + 21, area.center().y()), 9, place.hostile, out)
        text = area.adjusted(40, 0, -12, 0)
        text.setRight(text.right() - self._text(text, _MARKS[place.standing], size, "muted", RIGHT) - 6)
        conditions = ", ".join(place.conditions)
        tone = "muted" if out else "text"
        if conditions and area.height() >= 60:
            self._text(text.adjusted(0, 2, 0, -26), place.name, size, tone)
            self._text(text.adjusted(0, area.height() - 32, 0, -4), conditions, 21, "warn")
        else:
            used = self._text(text, place.name, size, tone)
            self._text(text.adjusted(used + 10, 0, 0, 0), conditions, size * 0.75, "warn")

    def _members(self, area: QRectF, members: Sequence[Member]) -> None:
        if not members:
            self._text(area, tr("Nobody is in this party yet."), 30, "muted", CENTRE)
            return
        across = 1 if len(members) <= 3 else 2 if len(members) <= 8 else 3
        width = (area.width() + _GAP) / across
        height = min(230, (area.height() + _GAP) / ceil(len(members) / across))
        for index, member in enumerate(members):
            down, along = divmod(index, across)
            self._member(
                QRectF(area.left() + along * width, area.top() + down * height, width - _GAP, height - _GAP), member
            )

    def _member(self, area: QRectF, member: Member) -> None:
        self._frame(area, member.acting)
        inner = area.adjusted(12, 8, -14, -8)
        line = min(72, inner.height() / (len(member.gauges) + 1.2 + 0.8 * bool(member.conditions)))
        side = line * 1.2 - 4
        square = QRectF(inner.left(), inner.top() + 2, side, side)
        draw_portrait(self._painter, square, self._portrait(member.portrait), member.name, member.id, member.frame)
        name = QRectF(square.right() + 12, square.top(), inner.width() - side - 12, side)
        self._text(name, member.name, _fitting(member.name, min(38, side * 0.8), name.width()), serif=True)
        for index, gauge in enumerate(member.gauges):
            self._gauge(QRectF(inner.left(), inner.top() + line * (index + 1.2), inner.width(), line), gauge)
        inner.setTop(inner.top() + line * (len(member.gauges) + 1.2))
        self._conditions(inner, " · ".join(member.conditions))

    def _conditions(self, area: QRectF, text: str) -> None:
        """They wrap and get smaller, so that none is left out."""
        flags = int(LEFT) | int(Qt.TextFlag.TextWordWrap)
        sizes = range(26, 7, -2)
        fitting = (each for each in sizes if _wrapped_height(text, each, area) <= area.height())
        self._painter.setFont(_font(next(fitting, sizes[-1]), False))
        self._painter.setPen(theme.colour("warn"))
        self._painter.drawText(area, flags, text)

    def _gauge(self, area: QRectF, gauge: Gauge) -> None:
        """The words stand over the bar where there is room, and else beside it."""
        roomy = area.height() >= 46
        words = area.adjusted(0, 0, 0, -area.height() * 0.42) if roomy else area
        size = min(30, words.height() * 0.85)
        room = area.width() * (0.55 if roomy else 0.33)
        reading = self._text(words.adjusted(room, 0, 0, 0), _reading(gauge), size, align=RIGHT)
        self._text(QRectF(words.left(), words.top(), room - 4, words.height()), gauge.label, size * 0.85, "muted")
        if roomy:
            bar = area.adjusted(0, words.height(), 0, -3)
        else:
            inset = area.height() * 0.22
            bar = area.adjusted(room, inset, -max(reading + 10, area.width() * 0.24), -inset)
        cells = max(1, gauge.maximum, gauge.value)
        self._painter.fillRect(bar, theme.tint(gauge.tone, 0.2))
        filled = QRectF(bar.left(), bar.top(), bar.width() * gauge.value / cells, bar.height())
        self._painter.fillRect(filled, theme.solid(gauge.tone)[0])
        for notch in range(1, cells if cells <= _MOST_NOTCHES else 0):
            gap = QRectF(bar.left() + bar.width() * notch / cells - 1, bar.top(), 2, bar.height())
            self._painter.fillRect(gap, theme.colour("card"))

    def _shared(self, area: QRectF, gauges: Sequence[Gauge]) -> None:
        self._frame(area)
        width = (area.width() - 14) / len(gauges)
        for index, gauge in enumerate(gauges):
            self._gauge(QRectF(area.left() + 14 + index * width, area.top() + 8, width - 14, area.height() - 16), gauge)

    def _throws(self, area: QRectF, throws: Sequence[Throw]) -> None:
        self._frame(area)
        inner = area.adjusted(14, 6, -14, -8)
        names = " · ".join(dict.fromkeys(each.name for each in throws))
        self._text(
            QRectF(inner.left(), inner.top(), inner.width(), 30), tr("Last dice: {names}", names=names), 22, "muted"
        )
        step = min(68, (inner.width() - _MARGIN * len(throws)) / sum(len(each.faces) for each in throws))
        left = inner.left()
        for throw in throws:
            for face in throw.faces:
                self._die(QRectF(left, inner.top() + 34, step * 0.92, step * 0.92), throw.sides, face)
                left += step
            left += _MARGIN

    def _die(self, square: QRectF, sides: int, face: int) -> None:
        self._painter.setPen(round_pen(theme.colour("edge"), 2.5))
        self._painter.setBrush(theme.colour("field"))
        self._painter.drawPath(die_outline(sides, square))
        if sides == 6:
            draw_pips(self._painter, square, face, theme.colour("text"))
        else:
            self._text(label_area(sides, square).adjusted(-8, 0, 8, 0), str(face), square.height() * 0.45, align=CENTRE)
