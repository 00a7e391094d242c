"""The sections that a character of any game has."""

from collections.abc import Iterable, Iterator
from dataclasses import replace

from gritdesk_rules.actions.scene import Scene
from gritdesk_rules.build.story import DETAIL, StoryField, currency_of, story_fields
from gritdesk_rules.combat.drop_in import HitScale, drop_in_of
from gritdesk_rules.model.documents import Character, Tracker
from gritdesk_rules.sheet.blocks import Blank, Blanks, Block, Boxes, Placement, Section, Table, Term, Text, Tile, Tiles
from gritdesk_rules.sheet.omissions import Part
from gritdesk_rules.sheet.row_tables import CARRIED, CONDITIONS, ITEMS
from gritdesk_rules.text.direction import isolated
from gritdesk_rules.text.language import shown, tr
from gritdesk_rules.text.words import numeral

FOR_THE_GM = "problems"
_LONGEST_BLANK = 120
_LONGEST_IN_A_COLUMN = 900  # characters
_MOST_IN_A_COLUMN = 16  # items


def head(*blanks: Blank) -> Section:
    """A game gives its own blanks, such as the class. The level, the player and the money join them."""
    return Section("", (Blanks(blanks),), "head", Placement.HEAD)


def whole_head(character: Character, scene: Scene, own: list[Section], story: bool) -> Section:
    blanks = [Blank(tr("Level"), str(character.level), "level", 0.45)]
    blanks += (blank for each in own for block in each.blocks if isinstance(block, Blanks) for blank in block.blanks)
    if story:
        blanks += (Blank(each.label, each.read(character), each.key, 0.8) for each in _short(character, scene, False))
    currency = currency_of(character, scene)
    return head(*blanks, Blank(currency[:1].upper() + currency[1:], numeral(character.money), "money", 0.65))


def _short(character: Character, scene: Scene, details: bool) -> list[StoryField]:
    fields = (each for each in story_fields(character, scene) if each.key.startswith(DETAIL) == details)
    return [each for each in fields if not _is_long(each, character)]


def _is_long(field: StoryField, character: Character) -> bool:
    """A file may hold any amount of text in a pack's field of one line."""
    written = field.read(character)
    return field.long or (field.key.startswith(DETAIL) and (len(written) > _LONGEST_BLANK or "\n" in written))


def _field_key(field: StoryField) -> str:
    """A dot in a pack's name for a field would start a new level of a PDF's names."""
    name = field.key.removeprefix(DETAIL)
    return field.key.removesuffix(name) + name.replace(".", "_")


def story(character: Character, scene: Scene) -> Iterator[Section]:
    if short := _short(character, scene, details=True):
        blanks = tuple(Blank(each.label, each.read(character), _field_key(each)) for each in short)
        yield Section(tr("Particulars"), (Blanks(blanks, across=2),), f"{Part.STORY}.details", Placement.STORY)
    for each in story_fields(character, scene):
        if _is_long(each, character):
            written = each.read(character)
            text = Text(written, spare=1, key=_field_key(each), prompt=each.prompt)
            place = Placement.STORY if len(written) <= _LONGEST_IN_A_COLUMN else Placement.WIDE
            yield Section(each.label, (text,), f"{Part.STORY}.{_field_key(each)}", place)


def conditions(character: Character, scene: Scene, own: Iterable[Section]) -> Iterator[Section]:
    """Those that the game's `own` sections do not show."""
    shown_there = {pair for each in own for block in each.blocks if isinstance(block, Table) for pair in block.row_ids}
    if rows := [each for each in character.conditions if ("conditions", each.id) not in shown_there]:
        yield Section(tr("In effect"), (CONDITIONS.block(character, scene, rows=rows),), "conditions")


def _inventory(character: Character, scene: Scene) -> Table:
    """Gear with rules is in the game's own sections, and is here too if it is stowed, counted or has a note."""
    items = character.plain_items
    carried = (
        each for each in character.inventory if each.entry and (each.note or each.quantity != 1 or not each.equipped)
    )
    lines = ITEMS.block(character, scene, rows=carried).rows
    fixed = ((f"{CARRIED}.{index}", line) for index, line in enumerate(lines))
    table = ITEMS.block(character, scene, fixed, items, spare=max(1, 3 - len(items) - len(lines)))
    return table if any(note for _, _, note in (*table.rows, *lines)) else replace(table, widths=(6, 1, 2.8))


def belongings(character: Character, scene: Scene) -> Iterator[Section]:
    table = _inventory(character, scene)
    longest = max(len(character.notes), sum(len(each.note) for each in character.inventory))
    is_short = len(table.rows) + len(table.fixed) <= _MOST_IN_A_COLUMN and longest <= _LONGEST_IN_A_COLUMN
    place = Placement.HALF if is_short else Placement.WIDE
    yield Section(tr("Inventory"), (table,), Part.INVENTORY, place)
    if character.trackers:
        yield Section(tr("Trackers"), _trackers(character, scene), Part.TRACKERS, place)
    yield notes(character.notes, place)


def notes(text: str, place: Placement = Placement.WIDE) -> Section:
    return Section(tr("Notes"), (Text(text, spare=2, key="notes"),), Part.NOTES, place)


def _trackers(character: Character, scene: Scene) -> tuple[Block, ...]:
    def refill(tracker: Tracker) -> str:
        rest = scene.game(character).rests.get(tracker.refill) if tracker.refill else ""
        return tr("Refilled by: {rest}", rest=rest) if rest else ""

    blocks: list[Block] = []
    counters = []
    for index, each in enumerate(character.trackers):
        key = f"trackers.{index}.value"
        name = shown(each.name)
        if each.style == "boxes":
            blocks.append(Boxes(name, each.maximum, each.value, refill(each), key=key, held=True))
        else:
            label = tr("{name}, of {most}", name=isolated(name), most=each.maximum) if each.maximum else name
            counters.append(Blank(" · ".join(filter(None, (label, refill(each)))), str(each.value), key))
    return (*blocks, Blanks(tuple(counters), across=3)) if counters else tuple(blocks)


def problems(character: Character, scene: Scene) -> Iterator[Section]:
    standings = {"illegal": tr("Illegal"), "unfinished": tr("Unfinished")}
    terms = tuple(
        Term(tr("Waived by the GM") if each.waived else standings[each.kind], each.text)
        for each in scene.problems(character)
        if each.kind in standings
    )
    if terms:
        yield Section(tr("For the GM"), terms, FOR_THE_GM)


def cards(character: Character, scene: Scene) -> tuple[Section, Section]:
    """The first card and the last."""
    game = scene.game(character)
    numbers = Tiles(tuple(Tile(each.label, each.value) for each in game.key_numbers(character, scene)), across=3)
    first = Section(character.title, (numbers,), "card", Placement.CARD, caption=game.summary(character))
    items = tuple((shown(item.name), str(item.quantity)) for item in character.plain_items)
    table = Table((tr("Item"), tr("Qty")), items, (5, 1), 1, key="inventory", columns=("name", "quantity"))
    return first, Section(tr("Inventory"), (table,), f"{Part.INVENTORY}.card", Placement.CARD)


def card(key: str, title: str, caption: str, *blocks: Block) -> Section:
    return Section(title, blocks, f"cards.{key}", Placement.CARD, caption=caption)


def blank_card(number: int) -> Section:
    key = f"cards.blank{number}"
    return card(
        f"blank{number}", "", "", Blanks((Blank(tr("Name"), "", f"{key}.name"),)), Text("", spare=1, key=f"{key}.text")
    )


def rules_section(key: str, title: str, *terms: Block) -> Section:
    return Section(title, terms, f"{Part.RULES}.{key}", Placement.RULES)


def hit_scale(character: Character, scene: Scene, scale: HitScale) -> Iterator[Section]:
    """How a host game's hits reach a drop-in, if the character has one."""
    if drop_in_of(character, scene):
        rules = scene.rules(character)
        text = tr(
            "After armor, they go to the track in place of your own points: Heavy from {heavy}, Brutal from {brutal}, "
            "and else Light{source}. Your own points still pay the costs that you choose.",
            heavy=rules[scale.heavy],
            brutal=rules[scale.brutal],
            source=rules.tag(scale.heavy, scale.brutal),
        )
        yield rules_section("track", tr("With the horror track"), Term(tr("Hits"), text))
