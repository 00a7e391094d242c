"""The party's stash, and handing things and money from one holder to another."""

from collections.abc import Iterable
from typing import Annotated, Any, Self

from pydantic import Field, model_validator

from gritdesk_rules.actions import gear
from gritdesk_rules.actions.loot import read_loot, split_count
from gritdesk_rules.actions.scene import Scene
from gritdesk_rules.model.base import LIST_LIMIT, Many, Name, parse
from gritdesk_rules.model.documents import MAX_MONEY, Addon, Character, Party
from gritdesk_rules.model.errors import Refusal
from gritdesk_rules.model.rows import MAX_QUANTITY, Item, row_with, with_ids, with_row, without_row
from gritdesk_rules.party.handovers import Handover, Place, most_recent
from gritdesk_rules.text.language import shown, tr
from gritdesk_rules.text.words import match

STASH = ""  # as a holder, in place of a member's id
_MOST_CURRENCIES = 40


class Stashed(Item):
    """Gear with rules waits here as plain data, since a party belongs to no one game."""

    game: Name = Field("", title=tr("Game"))
    # Its entry, and the fields that its game adds to a row.
    rules: dict[str, Any] = Field(default_factory=dict, title=tr("Rules"))


class Stash(Addon):
    key = "party.stash"

    items: Many[Stashed] = Field((), title=tr("In the stash"))
    money: dict[Name, Annotated[int, Field(ge=0, le=MAX_MONEY)]] = Field(
        default_factory=dict, max_length=_MOST_CURRENCIES, title=tr("Money in the stash")
    )  # by currency
    handovers: Many[Handover] = ()

    @model_validator(mode="after")
    def _every_item_has_an_id(self) -> Self:
        if with_ids(self.items) != self.items:
            raise ValueError(tr("every item needs an id of its own"))
        return self


def currency(member: Character, scene: Scene) -> str:
    """As it is stored, in no language."""
    return member.currency or scene.game(member).currency


def holder_name(holder: str, scene: Scene) -> str:
    return scene.get(holder, Character).title if holder else tr("Stash")


def items_of(party: Party, scene: Scene, holder: str) -> tuple[Item, ...]:
    return scene.get(holder, Character).inventory if holder else party.addon(Stash).items


def money_of(party: Party, scene: Scene, holder: str) -> dict[str, int]:
    """By currency."""
    if not holder:
        return party.addon(Stash).money
    member = scene.get(holder, Character)
    return {currency(member, scene): member.money}


def item_text(item: Item, quantity: int) -> str:
    return item.shown_name if quantity == 1 else f"{item.shown_name} × {quantity}"


def money_text(amount: int, name: str) -> str:
    return f"{amount} {shown(name)}".replace("-", "−", amount < 0)


def _check_holders(party: Party, source: str, target: str) -> None:
    if source == target:
        raise Refusal(tr("It is there already."))
    if not {source, target} <= {STASH, *party.members}:
        raise Refusal(tr("They are no longer in the party."))


def _report(scene: Scene, what: str, source: str, target: str) -> None:
    names = {"what": what, "giver": holder_name(source, scene), "taker": holder_name(target, scene)}
    if not source:
        scene.report(tr("{taker} takes {what} from the stash", **names))
    elif not target:
        scene.report(tr("{giver} puts {what} in the stash", **names))
    else:
        scene.report(tr("{giver} gives {what} to {taker}", **names))


def move_item(party: Party, scene: Scene, source: str, identity: str, target: str) -> Party:
    """Of several, it asks how many. They arrive stowed."""
    _check_holders(party, source, target)
    item = row_with(items_of(party, scene, source), identity)
    count = item.quantity
    if count > 1:
        count = scene.ask_amount(tr("{item}: how many?", item=item.shown_name), 1, count, count)
    _report(scene, item_text(item, count), source, target)
    parcel = _packed(item.but(quantity=count), scene.get(source, Character).game if source else "")
    party = _take(party, scene, source, item, count)
    before = {each.id: each for each in items_of(party, scene, target)}
    if target:
        scene.put(_receive(scene.get(target, Character), scene, parcel))
    else:
        party = _store(party, parcel)
    arrived = next((each for each in items_of(party, scene, target) if each != before.get(each.id)), item)
    return _record(party, scene, Place(holder=source, row=item.id), Place(holder=target, row=arrived.id))


def _record(party: Party, scene: Scene, source: Place, target: Place) -> Party:
    return with_handovers(party, [Handover(time=scene.now, source=source, target=target)])


def with_handovers(party: Party, more: Iterable[Handover]) -> Party:
    stash = party.addon(Stash)
    handovers = most_recent((*stash.handovers, *more))
    return party if handovers == stash.handovers else party.with_addon(stash.but(handovers=handovers))


def _packed(item: Item, game: str) -> Stashed:
    if isinstance(item, Stashed):
        return item.but(id="")
    rules = item.model_dump(mode="json", exclude={"id", "name", "quantity", "note", "equipped"}) if item.entry else {}
    return Stashed(name=item.name, quantity=item.quantity, note=item.note, game=game if rules else "", rules=rules)


def _take(party: Party, scene: Scene, holder: str, item: Item, count: int) -> Party:
    rows = items_of(party, scene, holder)
    left = item.quantity - count
    rows = with_row(rows, item.but(quantity=left)) if left else without_row(rows, item.id)
    if not holder:
        return party.with_addon(party.addon(Stash).but(items=rows))
    scene.put(scene.get(holder, Character).but(inventory=rows))
    return party


def _joined(rows: tuple[Item, ...], item: Item) -> Item | None:
    """The row that holds the same thing, with these added."""
    for row in rows:
        same = row == item.but(id=row.id, quantity=row.quantity, equipped=row.equipped)
        if same and row.quantity + item.quantity <= MAX_QUANTITY:
            return row.but(quantity=row.quantity + item.quantity)
    return None


def _store(party: Party, parcel: Stashed) -> Party:
    stash = party.addon(Stash)
    row = _joined(stash.items, parcel) or parcel
    if not row.id and len(stash.items) >= LIST_LIMIT:
        raise Refusal(tr("An inventory holds {most} items at most.", most=LIST_LIMIT))
    return party.with_addon(stash.but(items=with_row(stash.items, row)))


def _receive(member: Character, scene: Scene, parcel: Stashed) -> Character:
    rules = parcel.rules if parcel.game == member.game else {}
    if parcel.rules and not rules:
        text = tr("It is from another game, so {name} carries it without its rules.", name=member.title)
        scene.say(text, tone="warn")
    item = parse(gear.item_type(member), rules | parcel.model_dump(include={"name", "quantity", "note"}))
    if not item.entry and (joined := _joined(member.inventory, item)):
        return gear.change_item(member, scene, joined)
    return gear.add_item(member, scene, item)


def move_money(party: Party, scene: Scene, source: str, name: str, target: str) -> Party:
    """It asks how much of this currency."""
    _check_holders(party, source, target)
    held = money_of(party, scene, source).get(name, 0)
    if held <= 0:
        raise Refusal(tr("There is no money to give."))
    if target and not match(name, money_of(party, scene, target)):
        taker = scene.get(target, Character)
        text = tr(
            "{name} counts money in {theirs}, not in {currency}.",
            name=taker.title,
            theirs=shown(currency(taker, scene)),
            currency=shown(name),
        )
        raise Refusal(text)
    amount = scene.ask_amount(tr("{currency}: how much?", currency=shown(name)), 1, held, held)
    _report(scene, money_text(amount, name), source, target)
    stashed_as = match(name, party.addon(Stash).money) or name
    places = [Place(holder=each, row="" if each else stashed_as, is_money=True) for each in (source, target)]
    party = add_money(party, scene, source, name, -amount)
    party = add_money(party, scene, target, name, amount)
    return _record(party, scene, *places)


def add_money(party: Party, scene: Scene, holder: str, name: str, amount: int) -> Party:
    if holder:
        member = scene.get(holder, Character)
        scene.put(gear.set_money(member, scene, member.money + amount))
        return party
    stash = party.addon(Stash)
    name = match(name, stash.money) or name
    total = stash.money.get(name, 0) + amount
    if total > MAX_MONEY:
        raise Refusal(tr("Money must be from {least} to {most}.", least=0, most=MAX_MONEY))
    money = {key: value for key, value in (stash.money | {name: total}).items() if value}
    return party.with_addon(stash.but(money=money))


def add_loot(party: Party, scene: Scene, text: str) -> Party:
    """As it is typed on a sheet. The first member whose game knows it decides what it is."""
    if not text.strip():
        raise Refusal(tr("Type the item's name first."))
    for member in scene.members(party):
        loot = read_loot(member, scene, text)
        if loot.is_money:
            return add_money(party, scene, STASH, currency(member, scene), loot.quantity)
        if loot.entry:
            item = gear.item_type(member).of(loot.entry, quantity=loot.quantity)
            return _store(party, _packed(item, member.game))
    count, name = split_count(text)
    return _store(party, parse(Stashed, {"name": name, "quantity": 1 if count is None else count}))


def discard_item(party: Party, scene: Scene, identity: str) -> Party:
    item = row_with(party.addon(Stash).items, identity)
    return _take(party, scene, STASH, item, item.quantity)


def spend_money(party: Party, scene: Scene, name: str) -> Party:
    """From the stash."""
    if not (held := party.addon(Stash).money.get(name, 0)):
        raise Refusal(tr("There is no money to give."))
    amount = scene.ask_amount(tr("{currency}: how much?", currency=shown(name)), 1, held, held)
    scene.report(tr("The party spends {what}", what=money_text(amount, name)))
    return add_money(party, scene, STASH, name, -amount)
