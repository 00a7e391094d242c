"""Actions that are the same in every game."""

import re
from typing import Any, TypeVar

from gritdesk_rules.actions.party import leave_party
from gritdesk_rules.actions.scene import Scene
from gritdesk_rules.content.entries import K, merged
from gritdesk_rules.content.pack_entries import OWN_PACK, pack_entries, with_entries
from gritdesk_rules.content.renames import with_renames
from gritdesk_rules.model.amounts import typed_amount
from gritdesk_rules.model.base import LIST_LIMIT, replaced, toggled, without
from gritdesk_rules.model.documents import MAX_MONEY, MAX_QUANTITY, MIN_MONEY, Character, Document, Item, Pack
from gritdesk_rules.model.errors import Refusal
from gritdesk_rules.model.ruleset import Rule
from gritdesk_rules.text.language import tr
from gritdesk_rules.text.words import folded

D = TypeVar("D", bound=Document)
C = TypeVar("C", bound=Character)


def move_to_bin(document: D, scene: Scene) -> D:
    if scene.party_of(document):
        document = leave_party(document, scene)
    return document.but(binned=True)


def restore_from_bin(document: D, scene: Scene) -> D:
    """A party comes back without the members who have since joined another or been binned."""
    if members := scene.members(document) if document.kind == "party" else ():
        free = tuple(each.id for each in members if not each.binned and not scene.party_of(each))
        document = document.but(members=free)
    return document.but(binned=False)


def set_waived(character: C, scene: Scene, key: str, waived: bool) -> C:
    return character.but(waived=toggled(character.waived, key, waived))


def set_house_rule(document: D, scene: Scene, rule: Rule[Any], value: object) -> D:
    party = scene.party_of(document)
    if party and rule.key in party.house_rules:
        raise Refusal(tr("{party} sets this rule for all its members. Change it there.", party=party.title))
    inherited = reset_house_rule(document, scene, rule)
    game, _, name = rule.key.partition(".")
    value = scene.games[game].book.respell({name: value}, scene.rules(document))[name]
    if (checked := rule.checked(value)) == scene.rules(inherited)[rule] and document.kind == "character":
        return inherited
    return document.but(house_rules={**document.house_rules, rule.key: checked})


def reset_house_rule(document: D, scene: Scene, rule: Rule[Any]) -> D:
    return document.but(
        house_rules={key: value for key, value in document.house_rules.items() if key != rule.key},
        carried_rules={key: value for key, value in document.carried_rules.items() if key != rule.key},
    )


def keep_own_content(scene: Scene, entry: K, replacing: str = "") -> K:
    """Put the user's own entry where every character can pick it. Returns the copy to carry."""
    stored = scene.find(OWN_PACK.id)
    pack = stored.but(enabled=True) if isinstance(stored, Pack) else OWN_PACK
    others = (each for each in pack_entries(pack, type(entry)) if folded(each.name) != folded(replacing))
    pack = with_entries(pack, type(entry), merged(others, [entry]))
    scene.put(with_renames(pack, entry.kind, {replacing: entry.name}) if replacing else pack)
    return entry.but(pack=pack.name)


def add_item(character: C, scene: Scene, item: Item) -> C:
    if len(character.inventory) >= LIST_LIMIT:
        raise Refusal(tr("An inventory holds {most} items at most.", most=LIST_LIMIT))
    return character.but(inventory=(*character.inventory, item))


def type_item(character: C, scene: Scene, text: str) -> C:
    """ "3 torches" and "3x torches" are three of them."""
    if not (name := text.strip()):
        raise Refusal(tr("Type the item's name first."))
    if several := re.fullmatch(r"([0-9]{1,6})(?: ?[x×])? +(.+)", name):
        return add_item(character, scene, Item(name=several[2], quantity=int(several[1])))
    return add_item(character, scene, Item(name=name))


def edit_item(character: C, scene: Scene, index: int, field: str, text: str) -> C:
    item = character.inventory[index]
    if field == "name" and not text.strip():
        raise Refusal(tr("An item needs a name."))
    value = min(max(typed_amount(text, item.quantity), 0), MAX_QUANTITY) if field == "quantity" else text
    return character.but(inventory=replaced(character.inventory, index, item.but(**{field: value})))


def type_money(character: C, scene: Scene, text: str) -> C:
    if not MIN_MONEY <= (money := typed_amount(text, character.money)) <= MAX_MONEY:
        raise Refusal(tr("Money must be from {least} to {most}.", least=MIN_MONEY, most=MAX_MONEY))
    return character.but(money=money)


def remove_item(character: C, scene: Scene, index: int) -> C:
    return character.but(inventory=without(character.inventory, index))
