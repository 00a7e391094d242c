"""Reading back the fields that every game's sheet has."""

from dataclasses import replace
from typing import Any

from gritdesk_rules.actions import conditions, gear, trackers
from gritdesk_rules.actions.loot import split_count
from gritdesk_rules.actions.scene import Scene
from gritdesk_rules.build import levels as advancing
from gritdesk_rules.build.story import DETAIL, story_fields
from gritdesk_rules.model.base import parse
from gritdesk_rules.model.documents import MAX_MONEY, MIN_MONEY, Character, Tracker
from gritdesk_rules.model.errors import Refusal
from gritdesk_rules.model.rows import Item
from gritdesk_rules.sheet.readback.fields import Field, amount, plain
from gritdesk_rules.sheet.readback.form import Form, notes_field, stored
from gritdesk_rules.sheet.readback.row_listing import RowListing
from gritdesk_rules.sheet.row_tables import CARRIED, CONDITIONS, ITEMS
from gritdesk_rules.text.language import shown, tr


def read_document(form: Form[Any]) -> None:
    form.read("name", stored, "name")
    form.read("notes", stored, notes_field(form.document))
    form.derived("members.*")


def read_character(form: Form[Character]) -> None:
    """Before the game's own fields, many of which go by the level."""
    form.read("level", _level)
    form.read("money", _money)
    for each in story_fields(form.document, form.scene):
        name = each.key.removeprefix(DETAIL)
        form.read(each.key.removesuffix(name) + name.replace(".", "_"), each.write)
    _PlainItems(ITEMS).read(form)
    _Conditions(CONDITIONS).read(form)
    row = 0
    while (key := f"trackers.{row}.value") in form.fields or form.boxes(key):
        if field := form.take(key) or form.take_boxes(key):
            with form.placing(field):
                form.do(_tracker, field, row, len(form.boxes(key)))
        row += 1


def read_carried_gear(form: Form[Character]) -> None:
    """After the game's own fields, which may have added the gear."""
    _CarriedGear(replace(ITEMS, key=CARRIED)).read(form)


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


class _PlainItems(RowListing[Character]):
    def entries(self, document: Character) -> tuple[Any, ...]:
        return document.plain_items

    def add(self, document: Character, scene: Scene, name: str, cells: dict[str, Field]) -> Character:
        count, rest = (None, name) if "quantity" in cells and cells["quantity"].now else split_count(name)
        return gear.add_item(document, scene, parse(Item, {"name": rest, "quantity": 1 if count is None else count}))


class _CarriedGear(RowListing[Character]):
    def entries(self, document: Character) -> tuple[Any, ...]:
        return tuple(each for each in document.inventory if each.entry)

    def add(self, document: Character, scene: Scene, name: str, cells: dict[str, Field]) -> Character:
        offered = (each for each in gear.gear_offered(document, scene) if plain(each.shown_name) == plain(name))
        if not (entry := next(offered, None)):
            raise Refusal(tr("no pack has that gear"))
        return gear.add_gear(document, scene, entry)


class _Conditions(RowListing[Character]):
    def add(self, document: Character, scene: Scene, name: str, cells: dict[str, Field]) -> Character:
        """One that no pack has is a reminder, with no effect on any number."""
        model = conditions.condition_type(document)
        offered = conditions.conditions_offered(document, scene)
        entry = next((each for each in offered if plain(name) in (plain(each.name), plain(each.shown_name))), None)
        return conditions.add_condition(document, scene, model.of(entry) if entry else parse(model, {"name": name}))
