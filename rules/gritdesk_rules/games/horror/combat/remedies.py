"""Carried things that heal or cure: an item whose name or note is a tier of healing, or Antivenom."""

from typing import TypeVar

from gritdesk_rules.actions.gear import change_item
from gritdesk_rules.actions.scene import Scene
from gritdesk_rules.games.horror import pool, tables
from gritdesk_rules.games.horror.combat.poison import give_antivenom
from gritdesk_rules.model.documents import Character
from gritdesk_rules.model.errors import Refusal
from gritdesk_rules.model.rows import Item, row_with
from gritdesk_rules.text.language import shown, term, tr
from gritdesk_rules.text.words import folded

C = TypeVar("C", bound=Character)
ANTIVENOM = term("Antivenom")


def remedy_of(item: Item) -> str:
    """A key of `tables.HEALING`, or `ANTIVENOM`, or nothing."""
    written = {folded(item.name), folded(item.note.strip(" ."))}
    return next((each for each in (*tables.HEALING, ANTIVENOM) if written & {folded(each), folded(shown(each))}), "")


def use_remedy(character: C, scene: Scene, identity: str) -> C:
    item = row_with(character.inventory, identity)
    if not item.quantity or not (remedy := remedy_of(item)):
        raise Refusal(tr("There is no {item} left.", item=item.shown_name))
    character = give_antivenom(character, scene) if remedy == ANTIVENOM else pool.heal(character, scene, remedy)
    scene.say(tr("{item}: {count} left.", item=item.shown_name, count=item.quantity - 1), tone="muted")
    return change_item(character, scene, item.but(quantity=item.quantity - 1))
