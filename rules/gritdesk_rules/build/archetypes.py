"""Ready-made characters and starting kits. A game subclasses `Archetype` and `Kit`, adding a `kind` and its fields."""

from random import Random
from typing import Any

from pydantic import Field

from gritdesk_rules.actions.scene import Scene
from gritdesk_rules.build.names import random_name
from gritdesk_rules.content.entries import Content, named
from gritdesk_rules.games.interface import C, Game
from gritdesk_rules.model.base import Many, Name, Prose
from gritdesk_rules.model.documents import MAX_MONEY, MAX_TRACKERS, MIN_MONEY, Item, Tracker
from gritdesk_rules.model.errors import Refusal
from gritdesk_rules.text.language import term, tr
from gritdesk_rules.text.words import did_you_mean


class Kit(Content):
    noun = term("starting kit")

    items: Many[Item] = Field((), title=tr("Items"))
    money: int = Field(0, ge=0, le=MAX_MONEY, title=tr("Money"))
    trackers: Many[Tracker] = Field((), max_length=MAX_TRACKERS, title=tr("Trackers"))

    @property
    def arms(self) -> tuple[str, ...]:
        """What the game's own fields give, as the kit's card lists it: "Rapier d8"."""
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
        character = _give_back(game.unequip(character, scene, old), old)
    if kit is None:
        return character.but(kit="")
    character = character.but(
        kit=kit.name,
        inventory=(*character.inventory, *kit.items),
        money=min(character.money + kit.money, MAX_MONEY),
        trackers=(*character.trackers, *kit.trackers),
    )
    return game.equip(character, scene, kit)


def _give_back(character: C, kit: Kit) -> C:
    inventory = list(character.inventory)
    trackers = list(character.trackers)
    for item in kit.items:
        if item in inventory:
            inventory.remove(item)
    for tracker in kit.trackers:
        if tracker in trackers:
            trackers.remove(tracker)
    money = max(character.money - kit.money, MIN_MONEY)
    return character.but(inventory=tuple(inventory), trackers=tuple(trackers), money=money)
