"""Weapons and armor: what a die gives, how it wears, and the actions on a character's gear."""

from gritdesk_rules.core.errors import Refusal
from gritdesk_rules.core.log import Face
from gritdesk_rules.core.model import replaced, without
from gritdesk_rules.core.odds import chance_that, die
from gritdesk_rules.core.ruleset import Ruleset
from gritdesk_rules.core.scene import Scene
from gritdesk_rules.core.words import percent
from gritdesk_rules.dicepool import tables
from gritdesk_rules.dicepool.character import Equipment, Hero
from gritdesk_rules.dicepool.content import Gear


def die_name(size: int) -> str:
    return f"d{size}" if size else "broken"


def block(size: int, rules: Ruleset) -> int:
    return rules[tables.BLOCK[size]] if size else 0


def rating(size: int, rules: Ruleset) -> int:
    """An armor's DR, and a weapon's bonus."""
    return rules[tables.RATING[size]] if size else 0


def worn(size: int, face: int, rules: Ruleset) -> int:
    """The die after a wear roll."""
    return tables.CHAIN[tables.CHAIN.index(size) + 1] if face <= rules[tables.WEARS_ON] else size


def wear_chance(size: int, rules: Ruleset) -> float:
    return chance_that(die(size), lambda face: worn(size, face, rules) != size) if size else 0


def effect(item: Equipment, rules: Ruleset) -> str:
    if not (size := item.worn_to):
        return "Broken: no effect"
    if item.type == "weapon":
        gives = f"Bonus +{rating(size, rules)}{rules.tag(tables.RATING[size])}"
    else:
        tag = rules.tag(tables.BLOCK[size], tables.RATING[size])
        gives = f"Blocks {block(size, rules)} · DR {rating(size, rules)}{tag}"
    return f"{gives} · wears {percent(wear_chance(size, rules))}"


def roll_wear(scene: Scene, rules: Ruleset, what: str, size: int) -> int:
    (face,) = scene.roll(f"{what}: wear", 1, size)
    after = worn(size, face, rules)
    if after == size:
        scene.say(f"{what} holds at d{size}.", [Face(sides=size, value=face, mark="holds", tone="good")])
    else:
        scene.say(f"From d{size} to {die_name(after)}.", [Face(sides=size, value=face, mark="wears", tone="bad")])
        scene.say(f"{what} {'wears' if after else 'breaks'}.", tone="warn")
    return after


def add_gear(hero: Hero, scene: Scene, gear: Gear) -> Hero:
    first = hero.equipped(gear.type) is None
    item = Equipment(name=gear.name, type=gear.type, die=gear.die, worn_to=gear.die, equipped=first)
    return hero.but(gear=(*hero.gear, item))


def change_gear(hero: Hero, scene: Scene, index: int, gear: Gear) -> Hero:
    old = hero.gear[index]
    worn_to = gear.die if old.worn_to == old.die else min(old.worn_to, gear.die)
    equipped = old.equipped and old.type == gear.type
    item = old.but(name=gear.name, type=gear.type, die=gear.die, worn_to=worn_to, equipped=equipped)
    return hero.but(gear=replaced(hero.gear, index, item))


def remove_gear(hero: Hero, scene: Scene, index: int) -> Hero:
    return hero.but(gear=without(hero.gear, index))


def equip(hero: Hero, scene: Scene, kind: str, index: int | None) -> Hero:
    """One weapon and one armor are in use at a time. None puts that kind away."""
    gear = (item.but(equipped=at == index) if item.type == kind else item for at, item in enumerate(hero.gear))
    return hero.but(gear=tuple(gear))


def set_die(hero: Hero, scene: Scene, index: int, size: int) -> Hero:
    item = hero.gear[index]
    if size > item.die:
        raise Refusal(f"{item.name} was made as a d{item.die}, and cannot be better than that.")
    return hero.but(gear=replaced(hero.gear, index, item.but(worn_to=size)))


def wear(hero: Hero, scene: Scene, index: int) -> Hero:
    item = hero.gear[index]
    if not item.worn_to:
        raise Refusal(f"{item.name} is already broken.")
    scene.report(f"{hero.title}: wear roll")
    return set_die(hero, scene, index, roll_wear(scene, scene.rules(hero), item.name, item.worn_to))


def repair(hero: Hero, scene: Scene, index: int) -> Hero:
    item = hero.gear[index]
    if item.worn_to == item.die:
        raise Refusal(f"{item.name} needs no repair.")
    scene.report(f"{hero.title} repairs {item.name}")
    scene.say(f"From {die_name(item.worn_to)} back to d{item.die}.", tone="good")
    return set_die(hero, scene, index, item.die)
