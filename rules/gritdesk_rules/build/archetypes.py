"""Ready-made characters and starting kits. A game subclasses `Archetype` and `Kit`, adding a `kind` and its fields."""

from collections.abc import Iterable
from random import Random
from typing import Any

from pydantic import Field

from gritdesk_rules.actions import gear
from gritdesk_rules.actions.scene import Scene
from gritdesk_rules.build.names import random_name
from gritdesk_rules.content.entries import Catalog, Content, named
from gritdesk_rules.content.gear import GearEntry
from gritdesk_rules.games.interface import C, Game
from gritdesk_rules.model.base import Frozen, Many, Name, Prose
from gritdesk_rules.model.documents import MAX_MONEY, MAX_TRACKERS, MIN_MONEY, Character, Tracker
from gritdesk_rules.model.errors import Refusal
from gritdesk_rules.model.rows import MAX_QUANTITY, Item
from gritdesk_rules.text.language import term, tr
from gritdesk_rules.text.words import did_you_mean


class KitItem(Frozen):
    name: Name = Field(min_length=1, title=tr("Name"))
    quantity: int = Field(default=1, ge=0, le=MAX_QUANTITY, title=tr("Quantity"))
    note: Prose = Field(default="", title=tr("Note"))


class Kit(Content):
    noun = term("starting kit")

    items: Many[KitItem] = Field((), title=tr("Items"))
    money: int = Field(0, ge=0, le=MAX_MONEY, title=tr("Money"))
    trackers: Many[Tracker] = Field((), max_length=MAX_TRACKERS, title=tr("Trackers"))

    @property
    def arms(self) -> tuple[str, ...]:
        """What the game's own fields give, as the kit's card lists it: "Rapier d8"."""
        return ()

    def gear_entries(self, catalog: Catalog) -> Iterable[GearEntry]:
        """The weapons, armor and other gear that the game's own fields give."""
        return ()


class Archetype(Content):
    """Each of its lists is for one line to be drawn from, so that rolling again gives another person."""

    noun = term("archetype")

    good_at: Name = Field("", title=tr("Good at"))
    kit: Name = Field("", title=tr("Starting kit"))
    appearances: Many[Prose] = Field((), title=tr("Appearances"))
    backgrounds: Many[Prose] = Field((), title=tr("Backgrounds"))
    goals: Many[Prose] = Field((), title=tr("Goals"))
    bonds: Many[Prose] = Field((), title=tr("Bonds"))

    @property
    def lines(self) -> dict[str, tuple[str, ...]]:
        """By the field of a character that they are for."""
        return {
            "appearance": self.appearances,
            "background": self.backgrounds,
            "goals": self.goals,
            "bonds": self.bonds,
        }


def find_archetype(game: Game[Any], scene: Scene, name: str) -> Archetype:
    offered = game.offered(Archetype, scene)
    if found := named(offered, name):
        return found
    names = [each.name for each in offered]
    hint = did_you_mean(name, names) or f" ({', '.join(names)})"
    raise Refusal(tr("{game} has no archetype '{name}'", game=game.name, name=name) + hint)


def generate(blank: C, scene: Scene, random: Random, archetype: Archetype | None = None) -> C:
    """A whole character: named, legal and equipped. Without an archetype, chance picks one."""
    game: Game[C] = scene.game(blank)
    drawn_name = random_name(random, game.names)  # drawn even when not needed, so a name changes nothing else
    character = blank.but(name=blank.name or drawn_name)
    if archetype is None:
        if not (offered := game.offered(Archetype, scene)):
            return game.randomize(character, scene, random)
        archetype = random.choice(offered)
    character = character.but(**{field: random.choice(each) for field, each in archetype.lines.items() if each})
    if kit := named(game.offered(Kit, scene), archetype.kit):
        character = take_kit(character, scene, kit)
    return game.from_archetype(character, scene, random, archetype)


def take_kit(character: C, scene: Scene, kit: Kit | None) -> C:
    """In place of the kit taken before, whose things go back as far as they are unchanged."""
    game: Game[C] = scene.game(character)
    if old := named(game.offered(Kit, scene), character.kit):
        character = _give_back(character, scene, old)
    if kit is None:
        return character.but(kit="")
    character = character.but(
        kit=kit.name,
        money=min(character.money + kit.money, MAX_MONEY),
        trackers=(*character.trackers, *kit.trackers),
    )
    for item in _items_of(kit, character, scene):
        character = gear.add_item(character, scene, item)
    return character


def _items_of(kit: Kit, character: Character, scene: Scene) -> list[Item]:
    model = gear.item_type(character)
    arms = [model.of(each, equipped=True) for each in kit.gear_entries(scene.catalog)]
    return arms + [model(name=each.name, quantity=each.quantity, note=each.note) for each in kit.items]


def _as_given(item: Item) -> Item:
    """Without what may differ though the player changed nothing. Gear from before 0.3.0 has no price."""
    entry = item.entry.but(price=0) if isinstance(item.entry, GearEntry) else item.entry
    return item.but(id="", equipped=False, entry=entry)


def _give_back(character: C, scene: Scene, kit: Kit) -> C:
    for given in _items_of(kit, character, scene):
        unchanged = (each for each in character.inventory if _as_given(each) == _as_given(given))
        if item := next(unchanged, None):
            character = gear.remove_item(character, scene, item.id)
    trackers = list(character.trackers)
    for tracker in kit.trackers:
        if tracker in trackers:
            trackers.remove(tracker)
    return character.but(trackers=tuple(trackers), money=max(character.money - kit.money, MIN_MONEY))
