"""Which sections of a band stand in which column."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import product

from gritdesk_rules.sheet.blocks import Placement, Portrait, Section
from gritdesk_ui.printing.blocks.space import Space
from gritdesk_ui.printing.panels import Panel

Column = tuple[float, list[Panel]]  # with its distance from the left
_Band = list[tuple[Section, Space]]
_GUTTER = 12
TWO_COLUMNS_FROM = 340
_SHARE_OF_LARGE_PORTRAIT = 0.42
_MOST_DEALT = 10  # the ways to deal sections double with each


def band_of(place: Placement) -> Placement:
    return Placement.MAIN if place == Placement.SIDE else place


def length_of(columns: list[Column], gap: float = 8) -> float:
    return max(sum(each.least_height + gap for each in panels) for _, panels in columns)


def columns_of(place: Placement, band: _Band) -> list[Column]:
    space = band[0][1]
    if space.width < TWO_COLUMNS_FROM or len(band) == 1 or place in (Placement.HEAD, Placement.WIDE, Placement.CARD):
        return [(0, _panels(band, space.width))]
    if place == Placement.MAIN and len({section.place for section, _ in band}) == 2:
        arrangements = [_main_and_side(band)]
        if space.tight and len(band) <= _MOST_DEALT:
            arrangements += _any_halves(band, space.motif.side_first)
        return min(arrangements, key=length_of)
    if place == Placement.RULES and len(band) <= _MOST_DEALT:
        return min(_any_halves(band, first_left=True), key=length_of)
    half = (space.width - _GUTTER) / 2
    panels = _panels(band, half)
    return min(([(0, panels[:at]), (half + _GUTTER, panels[at:])] for at in range(1, len(panels))), key=length_of)


def _panels(band: _Band, width: float, only: Placement | None = None) -> list[Panel]:
    return [Panel(each, replace(space, width=width)) for each, space in band if only in (None, each.place)]


def _main_and_side(band: _Band) -> list[Column]:
    space = band[0][1]
    large = any(isinstance(block, Portrait) and block.large for section, _ in band for block in section.blocks)
    side = space.width * (_SHARE_OF_LARGE_PORTRAIT if large else space.motif.side_share)
    main = space.width - side - _GUTTER
    if space.motif.side_first:
        return [(0, _panels(band, side, Placement.SIDE)), (side + _GUTTER, _panels(band, main, Placement.MAIN))]
    return [(0, _panels(band, main, Placement.MAIN)), (main + _GUTTER, _panels(band, side, Placement.SIDE))]


def _any_halves(band: _Band, first_left: bool) -> Iterator[list[Column]]:
    """Every way to deal the sections into two equal columns."""
    space = band[0][1]
    half = (space.width - _GUTTER) / 2
    first, *others = _panels(band, half)
    for with_first in product((True, False), repeat=len(others)):
        side = [first, *(each for each, chosen in zip(others, with_first, strict=True) if chosen)]
        if main := [each for each in others if each not in side]:
            left, right = (side, main) if first_left else (main, side)
            yield [(0, left), (half + _GUTTER, right)]
