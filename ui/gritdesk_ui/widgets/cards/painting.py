"""A card that says what a choice does, and how it is drawn."""

from dataclasses import dataclass
from functools import lru_cache

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPen

from gritdesk_rules.text.language import tr
from gritdesk_ui import theme
from gritdesk_ui.widgets.die_shapes import round_pen
from gritdesk_ui.widgets.text import CENTRE, RIGHT, draw_text, text_width, wrapped

_MOST_LINES = 6
_MOST_FACT_ROWS = 3
_TITLE = 22  # high
_FACTS = 20  # high
_COUNT = 50  # wide
_PADDING = 10


@dataclass(frozen=True)
class Card:
    key: str
    title: str
    facts: tuple[str, ...] = ()  # a word or two each, for comparing at a glance
    text: str = ""
    chosen: bool = False
    corner: str = ""  # beside the title: where it is from, or a price
    locked: str = ""  # why it cannot be had, if the caller knows better than its action
    motto: str = ""  # in bold, above the text


@dataclass(frozen=True)
class Remark:
    """What picking the card would do, on its last lines."""

    text: str = ""
    tone: str = "muted"
    refused: bool = False


def line_height() -> int:
    return wrapped("", theme.font("small"), 100)[1]


def card_height(card: Card, width: int, remark_lines: int) -> int:
    inner = width - 2 * theme.px(_PADDING) - 6
    lines = _lines(card.motto, "tag", inner, 2) + _lines(card.text, "small", inner, _MOST_LINES) + remark_lines
    return theme.px(_TITLE + 22) + _fact_rows(card, inner) * theme.px(_FACTS) + max(lines, 2) * line_height()


def _lines(text: str, style: theme.Style, width: float, most: int) -> int:
    return min(wrapped(text[:600], theme.font(style), int(width))[0].lineCount(), most) if text else 0


def draw_tick(painter: QPainter, square: QRectF, fill: QColor) -> None:
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(fill)
    painter.drawEllipse(square)
    painter.setPen(round_pen(theme.colour("card"), square.width() / 9))
    corners = ((0.28, 0.52), (0.44, 0.68), (0.72, 0.35))
    painter.drawPolyline([square.topLeft() + QPointF(x, y) * square.width() for x, y in corners])


def faded(colour: QColor, share: float) -> QColor:
    """A little of a colour in that of a card."""
    parts = ((each.red(), each.green(), each.blue()) for each in (colour, theme.colour("card")))
    return QColor(*(round(ink * share + paper * (1 - share)) for ink, paper in zip(*parts, strict=True)))


def draw_card(painter: QPainter, cell: QRectF, card: Card, remark: Remark, ink: QColor, ring: QColor | None) -> None:
    """`ink` is the game's colour; `ring` marks the card under the mouse or the keyboard's focus."""
    frame = cell.adjusted(3, 3, -3, -3)
    painter.setPen(QPen(ring or (ink if card.chosen else theme.colour("line")), 2 if card.chosen else 1.2))
    painter.setBrush(faded(ink, 0.09) if card.chosen else theme.colour("window" if remark.refused else "card"))
    painter.drawRoundedRect(frame, 8, 8)
    area = frame.adjusted(theme.px(_PADDING), theme.px(7), -theme.px(_PADDING), -theme.px(6))
    _draw_title(painter, _cut(area, theme.px(_TITLE)), card, remark, ink)
    if card.facts:
        _draw_facts(painter, _cut(area, theme.px(_FACTS) * _fact_rows(card, area.width()) + 2), card.facts, ink)
    if card.motto:
        strip = _cut(area, _lines(card.motto, "tag", area.width(), 2) * line_height())
        draw_lines(painter, strip, card.motto, "tag", "text")
    if remark.text:
        style: theme.Style = "small" if remark.refused else "tag"
        spare = int(area.height()) // line_height() - _lines(card.text, "small", area.width(), _MOST_LINES)
        most = max(spare, 1 if remark.tone == "accent" else 2)  # a warning may crowd the description
        height = _lines(remark.text, style, area.width(), most) * line_height()
        area.setBottom(area.bottom() - height)
        draw_lines(painter, QRectF(area.left(), area.bottom(), area.width(), height), remark.text, style, remark.tone)
    draw_lines(painter, area, card.text[:600], "small", "muted")


def _cut(area: QRectF, height: int) -> QRectF:
    """Takes a strip off the top of the area."""
    strip = QRectF(area.left(), area.top(), area.width(), height)
    area.setTop(strip.bottom())
    return strip


def _draw_title(painter: QPainter, line: QRectF, card: Card, remark: Remark, ink: QColor) -> None:
    if card.chosen:
        side = theme.px(17)
        draw_tick(painter, QRectF(line.right() - side, line.top() + 1, side, side), ink)
        line.setRight(line.right() - side - 4)
    draw_text(painter, line, card.title, "heading", "muted" if remark.refused else "text")
    line.setLeft(line.left() + text_width(card.title, "heading") + 6)
    if card.corner and line.width() > theme.px(30):
        draw_text(painter, line, card.corner, "small", "muted", RIGHT)


@lru_cache(maxsize=500)
def _chips(facts: tuple[str, ...], width: int, count_width: int) -> list[tuple[str, int, int, int]]:
    """Each fact with its row, left edge and width. Those that do not fit are counted; the tooltip has them all."""
    chips: list[tuple[str, int, int, int]] = []
    row = left = 0
    for index, fact in enumerate(facts):
        needed = min(text_width(fact, "tag") + 10, width)
        later = len(facts) - index - 1
        if left and left + needed > width and row + 1 < _MOST_FACT_ROWS:
            row = row + 1
            left = 0
        if row + 1 == _MOST_FACT_ROWS:
            room = width - left - (count_width + 4 if later else 0)
            if needed > room and room < 2 * count_width:
                return [*chips, (tr("{count} more", count=later + 1), row, left, count_width)]
            needed = min(needed, room)
        chips.append((fact, row, left, needed))
        left += needed + 4
    return chips


def _fact_rows(card: Card, width: float) -> int:
    return _chips(card.facts, int(width), theme.px(_COUNT))[-1][1] + 1 if card.facts else 0


def _draw_facts(painter: QPainter, area: QRectF, facts: tuple[str, ...], ink: QColor) -> None:
    fill = faded(ink, 0.17)
    height = theme.px(_FACTS)
    for text, row, left, width in _chips(facts, int(area.width()), theme.px(_COUNT)):
        chip = QRectF(area.left() + left, area.top() + row * height + 1, width, height - 3)
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(fill)
        painter.drawRoundedRect(chip, 4, 4)
        draw_text(painter, chip.adjusted(2, 0, -2, 0), text, "tag", "text", CENTRE)


def draw_lines(painter: QPainter, area: QRectF, text: str, style: theme.Style, tone: str) -> None:
    """As many whole lines as fit, the last one shortened."""
    layout, _ = wrapped(text, theme.font(style), int(area.width()))
    room = int(area.height() + 1) // line_height()
    painter.setPen(theme.colour(tone))
    if layout.lineCount() <= room:
        layout.draw(painter, area.topLeft())
    elif room:
        for index in range(room - 1):
            layout.lineAt(index).draw(painter, area.topLeft())
        last = layout.lineAt(room - 1)
        strip = QRectF(area.left(), area.top() + last.y(), area.width(), line_height())
        draw_text(painter, strip, text[last.textStart() :], style, tone)
