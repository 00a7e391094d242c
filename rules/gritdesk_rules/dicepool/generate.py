"""Whole characters: the samples, and random ones. Both go through the builder's own actions."""

from collections.abc import Iterable
from contextlib import suppress
from random import Random

from gritdesk_rules.core.documents import Item
from gritdesk_rules.core.errors import Refusal
from gritdesk_rules.core.game import sample_id
from gritdesk_rules.core.scene import Scene, Shelf
from gritdesk_rules.dicepool import building, content, gear, legality, tables
from gritdesk_rules.dicepool.attributes import BODY, halves
from gritdesk_rules.dicepool.character import Foe, Gift, Hero
from gritdesk_rules.dicepool.content import Folk, Gear, Technique


def randomize(hero: Hero, scene: Scene, random: Random) -> Hero:
    """Leans toward one combat technique, so that the character can fight."""
    rules, known = scene.rules(hero), set(hero.attributes)
    folks = [
        folk
        for folk in scene.catalog(Folk)
        if known.issuperset(folk.bonuses) and sum(folk.bonuses.values()) <= rules[tables.START_POINTS]
        if max(folk.bonuses.values(), default=0) + rules[tables.BASE] <= rules[tables.CAP]
    ]
    hero = hero.but(folk=random.choice(folks) if folks else None)
    techniques = [
        each for each in scene.catalog(Technique) if not each.needs_origin and known.issuperset(halves(each.pairs[0]))
    ]
    favourite = random.choice([each for each in techniques if each.combat] or [content.BRAWLING])
    wishes = [*halves(favourite.pairs[0]) * 7, *BODY * 2, *hero.attributes]
    for _ in range(legality.points_left(hero, rules).value):
        for attribute in random.sample(wishes, len(wishes)):
            with suppress(Refusal):
                hero = building.add_point(hero, scene, attribute)
                break
    for technique in [favourite] * 3 + random.sample(techniques, len(techniques)) * 2:
        with suppress(Refusal):
            hero = building.learn(hero, scene, technique)
    best = 6 if hero.level < 3 else 10 if hero.level < 9 else 12
    for kind in ("weapon", "armor"):
        offered = [each for each in scene.catalog(Gear) if each.type == kind and best - 2 <= each.die <= best]
        plain = Gear(name=kind.capitalize(), type=kind, die=best)
        hero = gear.add_gear(hero, scene, random.choice(offered or [plain]))
    return hero


def _built(hero: Hero, points: str, techniques: Iterable[Technique], kit: Iterable[Gear]) -> Hero:
    scene = Scene(Shelf(), {})
    for attribute in points.split():
        hero = building.add_point(hero, scene, attribute)
    for technique in techniques:
        hero = building.learn(hero, scene, technique)
    for each in kit:
        hero = gear.add_gear(hero, scene, each)
    return hero


def _blank(name: str, level: int, notes: str, *inventory: Item) -> Hero:
    return Hero(id=sample_id(name), game="dicepool", name=name, level=level, notes=notes, inventory=inventory)


def beginner() -> Hero:
    notes = "Fresh from the farm, with a borrowed spear.\nLevel up on the Build tab to see the pools grow."
    hero = _blank("The Beginner", 0, notes, Item(name="Bread", quantity=3), Item(name="Blanket"))
    kit = (Gear(name="Boar spear", die=6), Gear(name="Quilted coat", type="armor", die=4))
    return _built(hero.but(foe=Foe(name="Stray dog", pool=2)), "Strength Strength Constitution", (), kit)


def soldier() -> Hero:
    notes = "Twenty years in the line. Owed back pay by two kings, and means to collect from both."
    inventory = (
        Item(name="Whetstone"),
        Item(name="Rations", quantity=5),
        Item(name="Rope", note="Fifteen paces"),
    )
    hero = _blank("The Soldier", 8, notes, *inventory).but(foe=Foe(name="Bandit", pool=4, weapon=6, armor=6))
    points = "Strength " * 4 + "Instinct " * 3 + "Constitution " * 3 + "Strength " * 2 + "Instinct "
    kit = (
        Gear(name="Broadsword", die=10),
        Gear(name="Chainmail", type="armor", die=10),
        Gear(name="Dagger", die=6),
    )
    return _built(hero, points + "Constitution " * 2 + "Agility " * 4, [content.BRAWLING] * 2, kit)


def duelist() -> Hero:
    notes = "Has never refused a challenge, nor arrived at one on time."
    inventory = (Item(name="Letters of challenge", quantity=4), Item(name="Signet ring", note="Not theirs"))
    hero = _blank("The Duelist", 10, notes, *inventory).but(
        gifts=(Gift(name="Raised at court"),), foe=Foe(name="Rival", pool=5, weapon=8, armor=6)
    )
    points = "Agility " * 4 + "Wisdom " * 3 + "Agility " * 4 + "Wisdom " * 2 + "Charisma " * 5
    techniques = [content.DUELING] * 3 + [content.DUELING_POISE] * 2
    kit = (Gear(name="Rapier", die=10), Gear(name="Brigandine", type="armor", die=10))
    return _built(hero, points + "Constitution " * 4, techniques, kit)
