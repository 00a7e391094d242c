"""Characters for the dice pool's tests."""

from gritdesk_rules.games.dicepool.character import DicepoolItem
from gritdesk_rules.games.dicepool.content import Accessory


def charm(*effects, name="Charm"):
    return DicepoolItem.of(Accessory(name=name, effects=effects), equipped=True)


def carrying(hero, *items):
    return hero.but(inventory=(*hero.inventory, *items))
