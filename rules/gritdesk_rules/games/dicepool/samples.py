"""The sample characters, made through the builder's own actions."""

from collections.abc import Iterable

from gritdesk_rules.actions import gear
from gritdesk_rules.actions.scene import MemoryWorld, Scene
from gritdesk_rules.content.entries import SAMPLE
from gritdesk_rules.games.dicepool import content
from gritdesk_rules.games.dicepool.build import building
from gritdesk_rules.games.dicepool.character import DicepoolCharacter, DicepoolItem, Gift
from gritdesk_rules.games.dicepool.content import Gear, Technique
from gritdesk_rules.games.interface import sample_id
from gritdesk_rules.text.language import term, tr


def _built(
    hero: DicepoolCharacter, points: str, techniques: Iterable[Technique], kit: Iterable[Gear]
) -> DicepoolCharacter:
    scene = Scene(MemoryWorld(), {})
    for attribute in points.split():
        hero = building.add_point(hero, scene, attribute)
    for technique in techniques:
        hero = building.learn(hero, scene, technique)
    for each in kit:
        hero = gear.add_gear(hero, scene, each.but(pack=SAMPLE))
    return hero


def _blank(name: str, level: int, notes: str, *inventory: DicepoolItem) -> DicepoolCharacter:
    return DicepoolCharacter(
        id=sample_id(name), game="dicepool", name=name, level=level, notes=notes, inventory=inventory
    )


def beginner() -> DicepoolCharacter:
    notes = tr("Fresh from the farm, with a borrowed spear.\nLevel up on the Build tab to see the pools grow.")
    hero = _blank(
        "The Beginner", 0, notes, DicepoolItem(name=term("Bread"), quantity=3), DicepoolItem(name=term("Blanket"))
    )
    kit = (Gear(name=term("Boar spear"), die=6), Gear(name=term("Quilted coat"), type="armor", die=4))
    return _built(hero, "Strength Strength Constitution", (), kit)


def soldier() -> DicepoolCharacter:
    notes = tr("Twenty years in the line. Owed back pay by two kings, and means to collect from both.")
    inventory = (
        DicepoolItem(name=term("Whetstone")),
        DicepoolItem(name=term("Rations"), quantity=5),
        DicepoolItem(name=term("Rope"), note=term("Fifteen paces")),
    )
    hero = _blank("The Soldier", 8, notes, *inventory)
    points = "Strength " * 4 + "Instinct " * 3 + "Constitution " * 3 + "Strength " * 2 + "Instinct "
    kit = (
        Gear(name=term("Broadsword"), die=10),
        Gear(name=term("Chainmail"), type="armor", die=10),
        Gear(name=term("Dagger"), die=6),
    )
    return _built(hero, points + "Constitution " * 2 + "Agility " * 4, [content.BRAWLING] * 2, kit)


def duelist() -> DicepoolCharacter:
    notes = tr("Has never refused a challenge, nor arrived at one on time.")
    inventory = (
        DicepoolItem(name=term("Letters of challenge"), quantity=4),
        DicepoolItem(name=term("Signet ring"), note=term("Not theirs")),
    )
    hero = _blank("The Duelist", 10, notes, *inventory).but(gifts=(Gift(name=term("Raised at court")),))
    points = "Agility " * 4 + "Wisdom " * 3 + "Agility " * 4 + "Wisdom " * 2 + "Charisma " * 5
    techniques = [content.DUELING] * 3 + [content.DUELING_POISE] * 2
    kit = (Gear(name=term("Rapier"), die=10), Gear(name=term("Brigandine"), type="armor", die=10))
    return _built(hero, points + "Constitution " * 4, techniques, kit)
