"""The one gear list, and the purse."""

from gritdesk_rules.actions.scene import Scene
from gritdesk_rules.content.gear import GearEntry
from gritdesk_rules.games.interface import C
from gritdesk_rules.model.amounts import typed_amount
from gritdesk_rules.model.base import LIST_LIMIT, parse
from gritdesk_rules.model.documents import MAX_MONEY, MIN_MONEY, Character
from gritdesk_rules.model.errors import Refusal
from gritdesk_rules.model.rows import MAX_QUANTITY, Item, row_type, row_with, with_row, without_row
from gritdesk_rules.text.language import shown, tr
from gritdesk_rules.text.words import folded


def item_type(character: Character) -> type[Item]:
    model: type[Item] = row_type(type(character), "inventory")
    return model


def gear_offered(character: Character, scene: Scene) -> list[GearEntry]:
    """All the weapons, armor and other gear of the character's game."""
    models = (each for each in item_type(character).entry_types if issubclass(each, GearEntry))
    return [entry for model in models for entry in scene.catalog(model)]


def add_item(character: C, scene: Scene, item: Item) -> C:
    """As a row of its own, at the end. The item may come from another character, of any game."""
    if len(character.inventory) >= LIST_LIMIT:
        raise Refusal(tr("An inventory holds {most} items at most.", most=LIST_LIMIT))
    model = item_type(character)
    if item.entry and not isinstance(item.entry, model.entry_types):
        item = Item(name=item.name, quantity=item.quantity, note=item.note)  # another game's rules do not apply
    if not isinstance(item, model):
        item = parse(model, {field: getattr(item, field) for field in Item.model_fields})
    slot_taken = bool(item.slot) and any(each.equipped and each.slot == item.slot for each in character.inventory)
    row = item.but(id="", equipped=item.equipped and not slot_taken)
    return character.but(inventory=with_row(character.inventory, row))


def add_plain_item(character: C, scene: Scene, name: str, quantity: int = 1) -> C:
    """More of a thing that is carried already goes on its row."""
    same = (each for each in character.plain_items if folded(name) in (folded(each.name), folded(each.shown_name)))
    if (row := next(same, None)) and row.quantity + quantity <= MAX_QUANTITY:
        return change_item(character, scene, row.but(quantity=row.quantity + quantity))
    return add_item(character, scene, parse(Item, {"name": name, "quantity": quantity}))


def add_gear(character: C, scene: Scene, entry: GearEntry, quantity: int = 1) -> C:
    """It is equipped, unless something else holds its slot."""
    return add_item(character, scene, item_type(character).of(entry, quantity=quantity, equipped=True))


def take_up(character: C, scene: Scene, entry: GearEntry) -> C:
    """Adds it, and equips it in place of whatever holds its slot."""
    character = add_gear(character, scene, entry)
    return set_equipped(character, scene, character.inventory[-1].id, True)


def give_up(character: C, scene: Scene, entry: GearEntry) -> C:
    """Removes every piece of it. Another of its slot, if there is one, is equipped in its place."""

    def is_it(item: Item) -> bool:
        return type(item.entry) is type(entry) and folded(item.name) == folded(entry.name)

    character = character.but(inventory=tuple(each for each in character.inventory if not is_it(each)))
    others = [each for each in character.inventory if entry.slot and each.slot == entry.slot]
    if others and not any(each.equipped for each in others):
        return set_equipped(character, scene, others[-1].id, True)
    return character


def buy(character: C, scene: Scene, entry: GearEntry, quantity: int = 1) -> C:
    cost = entry.price * quantity
    names = {"name": character.title, "item": entry.shown_name}
    currency = character.currency or shown(scene.game(character).currency)
    if not entry.price:
        raise Refusal(tr("{item} has no price.", item=entry.shown_name))
    if cost > character.money:
        text = tr(
            "That costs {cost} {currency}, and {name} has {money}.",
            cost=cost,
            currency=currency,
            name=character.title,
            money=character.money,
        )
        raise Refusal(text)
    scene.report(tr("{name} buys {item}", **names))
    scene.say(tr("{cost} {currency} paid, {money} left.", cost=cost, currency=currency, money=character.money - cost))
    return add_gear(character.but(money=character.money - cost), scene, entry, quantity)


def change_item(character: C, scene: Scene, item: Item) -> C:
    """In place of the row with its id."""
    row_with(character.inventory, item.id)
    return character.but(inventory=with_row(character.inventory, item))


def set_equipped(character: C, scene: Scene, identity: str, equipped: bool) -> C:
    """Equipping stows whatever held the same slot."""
    item = row_with(character.inventory, identity)
    if equipped and item.slot:
        stowed = (each.but(equipped=False) if each.slot == item.slot else each for each in character.inventory)
        character = character.but(inventory=tuple(stowed))
    return change_item(character, scene, item.but(equipped=equipped))


def change_entry(character: C, scene: Scene, identity: str, entry: GearEntry) -> C:
    """For a piece of gear that the player has edited. Its note, quantity and wear stay."""
    old = row_with(character.inventory, identity)
    new = old.with_entry(entry)
    character = change_item(character, scene, new)
    return set_equipped(character, scene, identity, new.equipped) if new.slot != old.slot else character


def edit_item(character: C, scene: Scene, identity: str, field: str, text: str) -> C:
    """`field` is "name", "quantity" or "note"."""
    item = row_with(character.inventory, identity)
    if field == "quantity":
        quantity = min(max(typed_amount(text, item.quantity), 0), MAX_QUANTITY)
        return change_item(character, scene, item.but(quantity=quantity))
    if field == "note":
        return change_item(character, scene, item.but(note=text))
    if not (name := text.strip()):
        raise Refusal(tr("An item needs a name."))
    if name == item.shown_name:
        return character
    if item.entry:  # it is the player's own from now on, so that a pack's update does not rename it back
        own = item.entry.but(name=name, description=item.entry.shown_description, pack="")
        return change_item(character, scene, item.with_entry(own))
    return change_item(character, scene, item.but(name=name))


def remove_item(character: C, scene: Scene, identity: str) -> C:
    return character.but(inventory=without_row(character.inventory, identity))


def set_money(character: C, scene: Scene, money: int) -> C:
    if not MIN_MONEY <= money <= MAX_MONEY:
        raise Refusal(tr("Money must be from {least} to {most}.", least=MIN_MONEY, most=MAX_MONEY))
    return character.but(money=money)


def type_money(character: C, scene: Scene, text: str) -> C:
    return set_money(character, scene, typed_amount(text, character.money))
