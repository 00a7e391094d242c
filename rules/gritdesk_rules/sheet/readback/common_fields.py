"""Reading back the fields that every game's sheet has."""

from typing import Any

from gritdesk_rules.actions import common, trackers
from gritdesk_rules.actions.scene import Scene
from gritdesk_rules.build import levels as advancing
from gritdesk_rules.build.story import DETAIL, story_fields
from gritdesk_rules.model.base import parse
from gritdesk_rules.model.documents import MAX_MONEY, MAX_QUANTITY, MIN_MONEY, Character, Item, Tracker
from gritdesk_rules.sheet.readback.fields import Field, amount, plain
from gritdesk_rules.sheet.readback.form import Form, stored
from gritdesk_rules.sheet.readback.rows import Listing
from gritdesk_rules.text.language import shown


def read_document(form: Form[Any]) -> None:
    form.read("name", stored, "name")
    form.read("notes", stored, "notes")
    form.derived("members.*")


def read_character(form: Form[Character]) -> None:
    """Before the game's own fields, many of which go by the level."""
    form.read("level", _level)
    form.read("money", _money)
    for each in story_fields(form.document, form.scene):
        name = each.key.removeprefix(DETAIL)
        form.read(each.key.removesuffix(name) + name.replace(".", "_"), each.write)
    _Inventory().read(form)
    row = 0
    while (key := f"trackers.{row}.value") in form.fields or form.boxes(key):
        if field := form.take(key) or form.take_boxes(key):
            with form.placing(field):
                form.do(_tracker, field, row, len(form.boxes(key)))
        row += 1


def _level(character: Character, scene: Scene, text: str) -> Character:
    levels = scene.game(character).levels
    level = amount(text, levels[0], levels[-1])
    while character.level < level:
        character = advancing.level_up(character, scene)
    return character.but(level=level)


def _money(character: Character, scene: Scene, text: str) -> Character:
    return character.but(money=amount(text or "0", MIN_MONEY, MAX_MONEY))


def _tracker(character: Character, scene: Scene, field: Field, row: int, boxes: int) -> Character:
    """It is known by its label, since the library's copy may have others by now, and a new character has none."""
    held = character.trackers
    fitting = [index for index, each in enumerate(held) if plain(field.label).startswith(plain(shown(each.name)))]
    if not fitting:
        style = "boxes" if boxes else "counter"
        tracker = parse(Tracker, {"name": field.label, "style": style, "maximum": boxes})
        character = trackers.add_tracker(character, scene, tracker)
        fitting = [len(held)]
    index = row if row in fitting else fitting[0]
    return trackers.set_tracker(character, scene, amount(field.now, 0, character.trackers[index].limit), index)


class _Inventory(Listing[Character]):
    key = "inventory"
    model = Item

    def add(self, document: Character, scene: Scene, name: str, cells: dict[str, Field]) -> Character:
        item = parse(Item, {"name": name})
        if "quantity" in cells and cells["quantity"].now:
            return common.add_item(document, scene, item)
        return common.type_item(document, scene, item.name)

    def write_quantity(self, character: Character, scene: Scene, field: Field, index: int) -> Character:
        quantity = amount(plain(field.now).strip("x× "), 0, MAX_QUANTITY)
        return common.edit_item(character, scene, index, "quantity", str(quantity))

    def write_note(self, character: Character, scene: Scene, field: Field, index: int) -> Character:
        return common.edit_item(character, scene, index, "note", field.now)
