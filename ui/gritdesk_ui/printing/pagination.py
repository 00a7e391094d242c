"""Flowing a sheet's sections over leaves, in bands of one or two columns."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from itertools import cycle, groupby, islice
from math import inf

from PySide6.QtCore import QRectF

from gritdesk_rules.sheet.blocks import Placement, Section
from gritdesk_rules.text.language import tr
from gritdesk_ui.printing.blocks.space import Space, Squeeze
from gritdesk_ui.printing.blocks.words import WRITING_LINE
from gritdesk_ui.printing.columns import Column, band_of, columns_of, length_of
from gritdesk_ui.printing.drawing import Drawing, Strip
from gritdesk_ui.printing.panels import Panel, Piece

_KEPT_WHOLE = 170  # a section shorter than this is never split
_KEPT_WHOLE_WHEN_LEAN = 80
_MOST_LEFT_EMPTY = 270  # at the foot of a leaf, to keep a band whole
_MOST_STRETCH = 80  # of a portrait
_MOST_FRAME_STRETCH = 140  # of a centrepiece that is alone in its column
_MOST_ABOVE_RULES = 10 * WRITING_LINE


@dataclass
class _Run:
    """What one column of a band has on one leaf."""

    leaf: int
    x: float
    top: float
    gap: float
    pieces: list[Piece] = field(default_factory=list)

    @property
    def bottom(self) -> float:
        return self.top + sum(piece.height + self.gap for piece in self.pieces)

    def fill_to(self, bottom: float) -> None:
        """Adds lines to write on, in turn to each section that has them. A portrait or the frames take the rest."""
        for piece in self.pieces:
            if piece.panel.is_portrait:
                piece.stretch = max(piece.stretch, min(piece.stretch + bottom - self.bottom, _MOST_STRETCH))
        growing = [each for each in reversed(self.pieces) if each.can_grow]
        for piece in growing:
            piece.stretch = 0
        for piece in islice(cycle(growing), max(0, int((bottom - self.bottom + 0.01) // WRITING_LINE))):
            piece.grow()
        if self.pieces and 0 < (left := bottom - self.bottom) < 16 * len(self.pieces) + 16:
            for piece in self.pieces:
                piece.stretch += left / len(self.pieces)
        elif len(self.pieces) == 1 and self.pieces[0].panel.section.centrepiece and 0 < left < _MOST_FRAME_STRETCH:
            self.pieces[0].stretch += left


@dataclass
class _Band:
    """The runs of one band on one leaf."""

    runs: list[_Run]

    @property
    def bottom(self) -> float:
        return max(run.bottom for run in self.runs)

    @property
    def can_grow(self) -> bool:
        return all(any(piece.can_grow for piece in run.pieces) for run in self.runs)

    def fill_to(self, bottom: float) -> None:
        for run in self.runs:
            run.fill_to(bottom)


class Flow:
    """Fills `area` of as many leaves as it takes."""

    def __init__(self, area: QRectF, space: Space) -> None:
        self._area = area
        self._space = replace(space, width=area.width())
        self._gap = (3 if space.tight else 5) if space.lean else (5 if space.tight else 8)
        self._bottom = area.bottom() + self._gap
        self._leaf = 0
        self._y = area.top()
        self._strips: list[tuple[int, float, Strip]] = []
        self._runs: list[_Run] = []
        self._bands: list[_Band] = []  # on this leaf, since the last strip

    def put(self, strip: Strip) -> None:
        self._strips.append((self._leaf, self._y, strip))
        self._y += strip.height
        self._bands = []

    def add(self, sections: Sequence[Section]) -> None:
        back = next((index for index, each in enumerate(sections) if each.starts_back), len(sections))
        bands = groupby(enumerate(sections), lambda each: (band_of(each[1].place), each[0] >= back))
        for (place, on_back), band in bands:
            spaces = [(section, replace(self._space, key=f"section{index + 1}")) for index, section in band]
            if on_back and not self._leaf:
                self._make_room(inf)
            if place == Placement.RULES and self._space.tight and self._space.squeeze < Squeeze.SMALL_RULES:
                # So that they are still 9 points on the page.
                spaces = [(section, replace(space, roomy=True)) for section, space in spaces]
            if place == Placement.RULES:
                self._add_rules(columns_of(place, spaces), spaces)
            else:
                self._add_sections(place, spaces)

    def leaves(self, fill_last: bool) -> list[Drawing]:
        if fill_last:
            self._spread(self._bottom - self._y)
        drawings = [Drawing() for _ in range(self._leaf + 1)]
        for leaf, y, strip in self._strips:
            drawings[leaf].place(strip, self._area.left(), y)
        for run in self._runs:
            y = run.top
            for piece in run.pieces:
                drawings[run.leaf].place(piece.drawing(), self._area.left() + run.x, y)
                y += piece.height + run.gap
        return drawings

    def _add_sections(self, place: Placement, spaces: list[tuple[Section, Space]]) -> None:
        """What the broad column has no room for gets a band of its own, so that no column is empty on the next leaf."""
        columns = columns_of(place, spaces)
        later: list[tuple[Section, Space]] = []
        while len(columns) == 2 and length_of(columns, self._gap) > self._bottom - self._y:
            broad = [each for each in spaces if each[0].place == Placement.MAIN]
            if not 1 < len(broad) < len(spaces):
                break
            later.insert(0, broad[-1])
            spaces = [each for each in spaces if each is not broad[-1]]
            columns = columns_of(place, spaces)
        self._make_room(self._needed(columns, whole=place == Placement.STORY))
        self._add_band(columns)
        if later:
            self._add_sections(place, later)

    def _add_rules(self, columns: list[Column], spaces: list[tuple[Section, Space]]) -> None:
        """Room that would be left under them goes to larger type, and then to the lines above them."""
        space = self._space
        title = Strip() if space.tight and space.lean else space.motif.chapter(tr("How to play"), space.width)
        self._make_room(title.height + self._needed(columns, whole=True))
        room = self._bottom - self._y - title.height
        if len(columns) == 2 and length_of(columns, self._gap) <= room:
            if not (space.tight or space.lean) and length_of(columns, self._gap) * 1.3 < room:
                larger = columns_of(Placement.RULES, [(each, replace(own, roomy=True)) for each, own in spaces])
                columns = larger if length_of(larger, self._gap) <= room else columns
            self._spread(min(room - length_of(columns, self._gap) - 0.1, _MOST_ABOVE_RULES))
        self.put(title)
        self._add_band(columns)

    def _needed(self, columns: list[Column], whole: bool) -> float:
        """The room that a band asks for before it starts on this leaf."""
        length = length_of(columns, self._gap)
        opening = max(_opening(panels[0]) for _, panels in columns) + self._gap
        if len(columns) == 2 and not self._space.lean and (whole or length < _KEPT_WHOLE):
            return max(opening, min(length, _MOST_LEFT_EMPTY))
        return opening

    def _make_room(self, needed: float) -> None:
        if self._y + needed > self._bottom and self._y > self._area.top():
            self._spread(self._bottom - self._y)
            self._leaf += 1
            self._y = self._area.top()
            self._bands = []

    def _add_band(self, columns: list[Column]) -> None:
        runs = [run for x, panels in columns for run in self._pour(panels, x)]
        self._runs += runs
        if (last := max(run.leaf for run in runs)) != self._leaf:
            self._leaf = last
            self._bands = []
        _Band([run for run in runs if run.leaf != last]).fill_to(self._bottom)
        band = _Band([run for run in runs if run.leaf == last])
        self._y = band.bottom
        band.fill_to(self._y)
        self._bands.append(band)

    def _spread(self, room: float) -> None:
        """Shares out room as lines to write on, among the bands on this leaf that have some."""
        growing = [index for index, band in enumerate(self._bands) if band.can_grow]
        lines = Counter(islice(cycle(reversed(growing)), max(0, int(room // WRITING_LINE))))
        shift = 0.0
        for index, band in enumerate(self._bands):
            for run in band.runs:
                run.top += shift
            added = lines[index] * WRITING_LINE
            if growing and index == growing[-1] and room > 0:
                added += room % WRITING_LINE
            band.fill_to(band.bottom + added)
            shift += added
        self._y += shift

    def _pour(self, panels: list[Panel], x: float) -> list[_Run]:
        runs = [_Run(self._leaf, x, self._y, self._gap)]
        limit = self._area.bottom()
        for panel in panels:
            if runs[-1].pieces and runs[-1].bottom + _opening(panel) > limit:
                runs.append(_Run(runs[-1].leaf + 1, x, self._area.top(), self._gap))
            piece = Piece(panel, panel.heading)
            y = runs[-1].bottom + piece.height
            runs[-1].pieces.append(piece)
            for index, strip in enumerate(panel.strips):
                if y + _kept_height(panel.strips, index) > limit + 0.01 and _may_end(piece):
                    if all(each.spare for each in panel.strips[index:]):
                        break  # lines to write on are not worth another leaf
                    piece = Piece.continuing(panel, strip)
                    runs.append(_Run(runs[-1].leaf + 1, x, self._area.top(), self._gap, [piece]))
                    y = self._area.top() + piece.height
                piece.strips.append(strip)
                y += strip.height
        return runs


def _may_end(piece: Piece) -> bool:
    """Not with only a heading, unless what is kept together is longer than a leaf."""
    return any(not each.keep_with_next for each in piece.strips) or sum(e.height for e in piece.strips) > _KEPT_WHOLE


def _opening(panel: Panel) -> float:
    """The least of a section that may stand at the foot of a leaf."""
    if (whole := panel.least_height) < (_KEPT_WHOLE_WHEN_LEAN if panel.space.lean else _KEPT_WHOLE):
        return whole
    return panel.heading.height + panel.foot + max(60, _kept_height(panel.strips, 0))


def _kept_height(strips: list[Strip], index: int) -> float:
    height = strips[index].height
    while strips[index].keep_with_next and index + 1 < len(strips):
        index += 1
        height += strips[index].height
    return height
