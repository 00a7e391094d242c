"""The owner's order of a sheet's sections, and the edits that the Print tab makes to it."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from typing import Literal

from gritdesk_rules.model.documents import Arrangement
from gritdesk_rules.sheet.blocks import Blanks, Boxes, Placement, Portrait, Section, Sheet, Table, Text
from gritdesk_rules.sheet.omissions import Part
from gritdesk_rules.text.language import tr

PortraitSize = Literal["small", "large", "none"]
_COLUMNS = (Placement.MAIN, Placement.SIDE)
_MOST_LINES_AT_THE_SIDE = 16
_LETTERS_AT_THE_SIDE = 20  # in one line of a cell


@dataclass(frozen=True)
class Movable:
    """What is moved as one: a section, or all the rules."""

    key: str
    title: str
    on_back: bool
    hidden: bool


def movable_key(section: Section) -> str:
    """Nothing for what always stays where it is."""
    if section.place in (Placement.HEAD, Placement.CARD):
        return ""
    return Part.RULES if section.place == Placement.RULES else section.key


def _is_in(key: str, keys: Iterable[str]) -> bool:
    """A part also stands for its sections, as "story" does for "story.goals"."""
    return any(key == each or key.startswith(f"{each}.") for each in keys)


def portrait_size(sheet: Sheet, arrangement: Arrangement) -> PortraitSize:
    """Unless the owner says otherwise, there is no frame without a picture. A blank has one, to draw in."""
    frame = next((each for section in sheet.sections for each in section.blocks if isinstance(each, Portrait)), None)
    if not frame or Part.PORTRAIT in arrangement.hidden:
        return "none"
    return arrangement.portrait or ("small" if frame.picture or not sheet.document else "none")


def left_out_by(arrangement: Arrangement) -> frozenset[str]:
    """What is not printed is not attached either."""
    keys = {*arrangement.hidden, *([Part.PORTRAIT] if arrangement.portrait == "none" else [])}
    return frozenset(str(each) for each in keys if _is_in(each, Part))


def movables(sheet: Sheet, arrangement: Arrangement) -> list[Movable]:
    """In the order in which they print. One that the arrangement does not name follows its usual neighbour."""
    has_portrait = portrait_size(sheet, arrangement) != "none"
    usual = _usual_order(sheet, has_portrait)
    on_back = dict.fromkeys(arrangement.front, False) | dict.fromkeys(arrangement.back, True)
    order = [key for key in on_back if key in usual]
    previous = {False: "", True: ""}  # on each side
    for key, section in usual.items():
        side = section.place in (Placement.STORY, Placement.RULES)
        if key not in on_back:
            on_back[key] = side
            order.insert(order.index(previous[side]) + 1 if previous[side] else 0, key)
        if on_back[key] == side:
            previous[side] = key
    return [
        Movable(
            key,
            tr("How to play") if key == Part.RULES else usual[key].title,
            on_back[key],
            not has_portrait if key == Part.PORTRAIT else _is_in(key, arrangement.hidden),
        )
        for key in sorted(order, key=on_back.__getitem__)
    ]


def _usual_order(sheet: Sheet, has_portrait: bool) -> dict[str, Section]:
    """Without a portrait, the gear moves up into its column."""
    sections = [each for each in sheet.sections if movable_key(each)]
    in_columns = [place for place, each in enumerate(sections) if each.place in _COLUMNS]
    if in_columns and not has_portrait:
        gear = _gear_at_the_side(sections)
        end = in_columns[-1] + 1
        sections = [*(e for e in sections[:end] if e not in gear), *gear, *(e for e in sections[end:] if e not in gear)]
    return {movable_key(each): each for each in sections}


def _gear_at_the_side(sections: list[Section]) -> list[Section]:
    """The inventory, and the trackers too, as far as they fit."""
    gear = [each for each in sections if each.key in (Part.INVENTORY, Part.TRACKERS)]
    while not _fit_at_the_side(gear):
        gear.pop()
    return gear


def _fit_at_the_side(sections: list[Section]) -> bool:
    lines = 0
    for section in sections:
        for block in section.blocks:
            if isinstance(block, Text):
                lines += len(block.text) // (2 * _LETTERS_AT_THE_SIDE) + block.text.count("\n")
            elif isinstance(block, Table) and section.key == Part.INVENTORY:
                rows = (*block.rows, *(row for _, row in block.fixed))
                lines += sum(1 + max(map(len, row)) // _LETTERS_AT_THE_SIDE for row in rows)
            elif isinstance(block, Boxes | Blanks) and section.key == Part.TRACKERS:
                lines += 3 + (block.total // 10 if isinstance(block, Boxes) else len(block.blanks))
            else:
                return False
    return lines <= _MOST_LINES_AT_THE_SIDE


def arranged(sheet: Sheet, arrangement: Arrangement) -> Sheet:
    size = portrait_size(sheet, arrangement)
    shown = [each for each in movables(sheet, arrangement) if not each.hidden]

    def side(on_back: bool) -> list[Section]:
        keys = (each.key for each in shown if each.on_back == on_back)
        sections = [section for key in keys for section in sheet.sections if movable_key(section) == key]
        return list(_in_columns([_sized(each, size) for each in _portrait_beside(sections)], on_back, size))

    back = side(on_back=True)
    if back and (arrangement.front or arrangement.back):
        back[0] = replace(back[0], starts_back=True)
    head = (each for each in sheet.sections if not movable_key(each))
    cards = tuple(each for each in sheet.cards if not _is_in(each.key, arrangement.hidden))
    return replace(sheet, sections=(*head, *side(on_back=False), *back), cards=cards)


def _portrait_beside(sections: list[Section]) -> list[Section]:
    """A portrait that was left alone at the top, when a wide section was moved up, stays with the two columns."""
    in_columns = [place for place, each in enumerate(sections) if place and each.place in _COLUMNS]
    if not in_columns or sections[0].key != Part.PORTRAIT:
        return sections
    return [*sections[1 : in_columns[0]], sections[0], *sections[in_columns[0] :]]


def _sized(section: Section, size: PortraitSize) -> Section:
    if section.key != Part.PORTRAIT or size != "large":
        return section
    return replace(
        section, blocks=tuple(replace(each, large=True) for each in section.blocks if isinstance(each, Portrait))
    )


def _in_columns(sections: list[Section], on_back: bool, size: PortraitSize) -> Iterator[Section]:
    """A section that was put among those of the two unequal columns joins them, so that they stay side by side."""
    before: Placement | None = None
    gear = _gear_at_the_side(sections) if size == "none" else []
    for index, section in enumerate(sections):
        after = sections[index + 1].place if index + 1 < len(sections) else None
        place = section.place
        is_among_them = after in _COLUMNS and before in (None, *_COLUMNS)
        takes_portraits_room = section in gear and {before, after} & set(_COLUMNS)
        if place in (Placement.HALF, Placement.STORY):
            if (takes_portraits_room or (is_among_them and after == Placement.SIDE)) and _fit_at_the_side([section]):
                place = Placement.SIDE
            elif is_among_them:
                place = Placement.MAIN
            elif before == Placement.HALF or not on_back:
                place = Placement.HALF
            elif before == Placement.STORY or after == Placement.STORY:
                place = Placement.STORY
        before = place
        yield replace(section, place=place)


# Edits. Each takes the movables as they are now.


def in_order(arrangement: Arrangement, items: Iterable[Movable]) -> Arrangement:
    items = list(items)
    front = tuple(each.key for each in items if not each.on_back)
    return arrangement.but(front=front, back=tuple(each.key for each in items if each.on_back))


def moved_beside(arrangement: Arrangement, items: list[Movable], key: str, target: str, after: bool) -> Arrangement:
    moving = next(each for each in items if each.key == key)
    others = [each for each in items if each is not moving]
    place = next(index for index, each in enumerate(others) if each.key == target)
    others.insert(place + after, replace(moving, on_back=others[place].on_back))
    return in_order(arrangement, others)


def turned_over(arrangement: Arrangement, items: list[Movable], key: str) -> Arrangement:
    """To the end of the front, or the start of the back."""
    moving = next(each for each in items if each.key == key)
    others = [each for each in items if each is not moving]
    others.insert(sum(not each.on_back for each in others), replace(moving, on_back=not moving.on_back))
    return in_order(arrangement, others)


def with_portrait(arrangement: Arrangement, size: PortraitSize) -> Arrangement:
    return arrangement.but(portrait=size, hidden=tuple(each for each in arrangement.hidden if each != Part.PORTRAIT))


def with_hidden(arrangement: Arrangement, items: list[Movable], key: str, hidden: bool) -> Arrangement:
    if key == Part.PORTRAIT:
        return with_portrait(arrangement, "none" if hidden else "small")
    # Showing one section of a hidden part leaves the part's others hidden, each by its own key.
    keys = [each for each in arrangement.hidden if not _is_in(key, [each])]
    keys += (e.key for e in items if e.hidden and e.key not in (key, Part.PORTRAIT) and not _is_in(e.key, keys))
    return arrangement.but(hidden=(*keys, key) if hidden else tuple(keys))
