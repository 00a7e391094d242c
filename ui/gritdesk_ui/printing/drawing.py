"""What is on a page, as a list that can be painted on any device or searched for its fields.

Inks are named by their part ("accent", "wash"), and a palette gives them colours when the page is painted.
"""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainterPath, QPolygonF, QTransform

from gritdesk_rules.model.documents import Framing
from gritdesk_ui.printing.typesetting import SetLine, Type, height_of

Point = tuple[float, float]


@dataclass(slots=True)
class Shape:
    path: QPainterPath
    ink: str = "ink"
    weight: float = 0.7
    fill: str = ""
    dashes: Sequence[float] = ()


@dataclass(slots=True)
class Lettering:
    line: SetLine
    x: float
    baseline: float


@dataclass(slots=True)
class Art:
    """An SVG in one ink."""

    file: Path
    area: QRectF
    ink: str


@dataclass(slots=True)
class Picture:
    data: bytes
    framing: Framing
    outline: QPainterPath


@dataclass(slots=True)
class TextSlot:
    """A place for text. Entries of one name that touch each other become one field."""

    name: str
    tip: str
    area: QRectF
    style: Type
    letters: list[Lettering]
    centred: bool = False
    multiline: bool = False

    @property
    def value(self) -> str:
        return "".join(each.line.text for each in self.letters)


@dataclass(slots=True)
class Tick:
    """A check box, or with an `option`, one of a group of which one is chosen."""

    name: str
    tip: str
    area: QRectF
    on: bool
    mark: Shape
    option: str = ""


@dataclass(slots=True)
class Region:
    """Where a section is, for dragging it in the preview. Nothing is drawn."""

    key: str
    area: QRectF


@dataclass(slots=True)
class Placed:
    drawing: Drawing
    transform: QTransform


Item = Shape | Lettering | Art | Picture | TextSlot | Tick | Region


@dataclass
class Drawing:
    items: list[Item | Placed] = field(default_factory=list)

    def add(self, item: Item) -> None:
        self.items.append(item)

    def place(self, drawing: Drawing, x: float, y: float, angle: float = 0, scale: Point = (1, 1)) -> None:
        self.items.append(Placed(drawing, QTransform.fromTranslate(x, y).rotate(angle).scale(*scale)))

    def shape(
        self, path: QPainterPath, ink: str = "ink", weight: float = 0.7, fill: str = "", dashes: Sequence[float] = ()
    ) -> None:
        self.add(Shape(path, ink, weight, fill, dashes))

    def rule(
        self, x: float, y: float, width: float, ink: str = "rule", weight: float = 0.5, dashes: Sequence[float] = ()
    ) -> None:
        self.shape(polyline([(x, y), (x + width, y)]), ink, weight, dashes=dashes)

    def write(self, lines: list[SetLine], x: float, y: float, width: float, align: float = 0) -> float:
        """Returns the foot of the lines."""
        self.items += lettered(lines, x, y, width, align)
        return y + height_of(lines)

    def write_in(self, lines: list[SetLine], area: QRectF, align: float = 0.5) -> None:
        self.items += lettered_in(lines, area, align)

    def texts(self) -> Iterator[str]:
        for item in self.items:
            if isinstance(item, Placed):
                yield from item.drawing.texts()
            elif isinstance(item, TextSlot | Lettering):
                yield item.value if isinstance(item, TextSlot) else item.line.text

    def walk(self, transform: QTransform) -> Iterator[tuple[Item, QTransform]]:
        for item in self.items:
            if isinstance(item, Placed):
                yield from item.drawing.walk(item.transform * transform)
            else:
                yield item, transform


@dataclass
class Strip(Drawing):
    """A slice of a column, thin enough that a page can end after it."""

    height: float = 0
    keep_with_next: bool = False
    heading: Strip | None = None  # repeated above it when it starts a page
    spare: bool = False  # only room to write in


def lettered(lines: list[SetLine], x: float, y: float, width: float, align: float = 0) -> list[Lettering]:
    """`align` runs from 0, where the line's script begins, to 1."""
    letters = []
    for line in lines:
        share = 1 - align if line.right_to_left else align
        left = x + line.indent + (width - line.indent - line.width) * share
        letters.append(Lettering(line, left, y + line.style.leading / 2 + line.style.size * 0.34))
        y += line.style.leading
    return letters


def lettered_in(lines: list[SetLine], area: QRectF, align: float = 0.5) -> list[Lettering]:
    return lettered(lines, area.left(), area.center().y() - height_of(lines) / 2, area.width(), align)


def stacked(strips: Iterable[Strip]) -> Strip:
    whole = Strip()
    for strip in strips:
        whole.place(strip, 0, whole.height)
        whole.height += strip.height
    return whole


def polyline(points: Iterable[Point]) -> QPainterPath:
    path = QPainterPath()
    path.addPolygon(QPolygonF([QPointF(x, y) for x, y in points]))
    return path


def polygon(points: Iterable[Point]) -> QPainterPath:
    path = polyline(points)
    path.closeSubpath()
    return path


def rounded(area: QRectF, radius: float = 0) -> QPainterPath:
    path = QPainterPath()
    path.addRoundedRect(area, radius, radius)
    return path


def circle(x: float, y: float, radius: float) -> QPainterPath:
    path = QPainterPath()
    path.addEllipse(QPointF(x, y), radius, radius)
    return path


def chamfered(area: QRectF, cuts: tuple[float, float, float, float]) -> QPainterPath:
    """The cuts go clockwise from the top left."""
    left = area.left()
    top = area.top()
    right = area.right()
    bottom = area.bottom()
    first, second, third, fourth = cuts
    upper = [(left, top + first), (left + first, top), (right - second, top), (right, top + second)]
    lower = [(right, bottom - third), (right - third, bottom), (left + fourth, bottom), (left, bottom - fourth)]
    return polygon(upper + lower)


def cross(area: QRectF) -> Shape:
    inner = inset(area, area.width() * 0.24)
    path = polyline([(inner.left(), inner.top()), (inner.right(), inner.bottom())])
    path.addPath(polyline([(inner.right(), inner.top()), (inner.left(), inner.bottom())]))
    return Shape(path, "ink", 0.8 + area.width() / 25)


def inset(area: QRectF, by: float) -> QRectF:
    return area.adjusted(by, by, -by, -by)
