"""Weapons and armor: what a die gives, how it wears, and the actions on a character's gear."""

from gritdesk_rules.actions.log import Face
from gritdesk_rules.actions.scene import Scene
from gritdesk_rules.content.entries import merged
from gritdesk_rules.dice.odds import chance_that, die
from gritdesk_rules.games.dicepool import tables
from gritdesk_rules.games.dicepool.character import DicepoolCharacter, Equipment
from gritdesk_rules.games.dicepool.content import Accessory, Gear
from gritdesk_rules.model.base import replaced, without
from gritdesk_rules.model.errors import Refusal
from gritdesk_rules.model.ruleset import Ruleset
from gritdesk_rules.text.language import tr, trc
from gritdesk_rules.text.words import folded, percent


def die_name(size: int) -> str:
    return tr("d{sides}", sides=size) if size else tr("broken")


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


def gives(kind: str, size: int, rules: Ruleset) -> str:
    """What a weapon or armor of this die does in an exchange."""
    if not size:
        return tr("Broken: its die gives nothing until it is repaired.")
    if kind == "weapon":
        return tr(
            "Adds {bonus} to your hits{source}.", bonus=rating(size, rules), source=rules.tag(tables.RATING[size])
        )
    return tr(
        "Stops hits up to {block}, and takes {dr} off harder ones{source}.",
        block=block(size, rules),
        dr=rating(size, rules),
        source=rules.tag(tables.BLOCK[size], tables.RATING[size]),
    )


def wear_text(size: int, rules: Ruleset) -> str:
    return tr("A wear roll has a {chance} chance to lower its die.", chance=percent(wear_chance(size, rules)))


def effect(item: Equipment, rules: Ruleset) -> str:
    """What its die and its effects do."""
    text = gives(item.type, item.worn_to, rules)
    if item.entry and (effects := item.entry.effects_text()):
        return tr("{sentence} Also: {effects}.", sentence=text, effects=effects)
    return text


def roll_wear(scene: Scene, rules: Ruleset, what: str, size: int, key: str) -> int:
    (face,) = scene.roll(tr("{item}: wear", item=what), 1, size, key=key)
    after = worn(size, face, rules)
    if after == size:
        held = Face(sides=size, value=face, mark=trc("die mark", "holds"), tone="good")
        scene.say(tr("{item} holds at d{die}.", item=what, die=size), [held])
        return after
    lost = Face(sides=size, value=face, mark=trc("die mark", "wears"), tone="bad")
    text = tr("{item} wears down to d{die}.", item=what, die=after) if after else tr("{item} breaks.", item=what)
    scene.say(text, [lost], tone="warn")
    return after


def _made_from(gear: Gear, worn_to: int, equipped: bool) -> Equipment:
    entry = gear if gear.pack or gear.description or gear.effects or gear.choices else None
    return Equipment(name=gear.name, type=gear.type, die=gear.die, worn_to=worn_to, equipped=equipped, entry=entry)


def entry_of(item: Equipment) -> Gear:
    return item.entry or Gear(name=item.name, type=item.type, die=item.die)


def add_gear(hero: DicepoolCharacter, scene: Scene, gear: Gear) -> DicepoolCharacter:
    """The first of its kind is put to use."""
    return hero.but(gear=(*hero.gear, _made_from(gear, gear.die, equipped=hero.equipped(gear.type) is None)))


def take_up(hero: DicepoolCharacter, scene: Scene, gear: Gear) -> DicepoolCharacter:
    return equip(add_gear(hero, scene, gear), scene, gear.type, len(hero.gear))


def give_up(hero: DicepoolCharacter, scene: Scene, gear: Gear) -> DicepoolCharacter:
    """Another of its kind, if there is one, is put to use in its place."""
    hero = hero.but(gear=tuple(item for item in hero.gear if folded(item.name) != folded(gear.name)))
    others = [index for index, item in enumerate(hero.gear) if item.type == gear.type]
    return equip(hero, scene, gear.type, others[-1]) if others and not hero.in_use(gear.type) else hero


def change_gear(hero: DicepoolCharacter, scene: Scene, gear: Gear, index: int) -> DicepoolCharacter:
    old = hero.gear[index]
    worn_to = gear.die if old.worn_to == old.die else min(old.worn_to, gear.die)
    made = _made_from(gear, worn_to, equipped=old.equipped and old.type == gear.type)
    return hero.but(gear=replaced(hero.gear, index, old.but(**vars(made))))


def add_accessory(hero: DicepoolCharacter, scene: Scene, accessory: Accessory) -> DicepoolCharacter:
    return hero.but(accessories=merged(hero.accessories, [accessory]))


def remove_accessory(hero: DicepoolCharacter, scene: Scene, accessory: Accessory) -> DicepoolCharacter:
    return hero.but(accessories=tuple(each for each in hero.accessories if each.name != accessory.name))


def remove_gear(hero: DicepoolCharacter, scene: Scene, index: int) -> DicepoolCharacter:
    return hero.but(gear=without(hero.gear, index))


def equip(hero: DicepoolCharacter, scene: Scene, kind: str, index: int | None) -> DicepoolCharacter:
    """One weapon and one armor are in use at a time. None puts that kind away."""
    gear = (item.but(equipped=at == index) if item.type == kind else item for at, item in enumerate(hero.gear))
    return hero.but(gear=tuple(gear))


def set_die(hero: DicepoolCharacter, scene: Scene, index: int, size: int) -> DicepoolCharacter:
    item = hero.gear[index]
    if size > item.die:
        raise Refusal(
            tr("{item} was made as a d{die}, and cannot be better than that.", item=item.shown_name, die=item.die)
        )
    return hero.but(gear=replaced(hero.gear, index, item.but(worn_to=size)))


def wear(hero: DicepoolCharacter, scene: Scene, index: int) -> DicepoolCharacter:
    item = hero.gear[index]
    if not item.worn_to:
        raise Refusal(tr("{item} is already broken.", item=item.shown_name))
    scene.report(tr("{name}: wear roll", name=hero.title))
    size = roll_wear(scene, scene.rules(hero), item.shown_name, item.worn_to, f"{hero.id}.{item.type}")
    return set_die(hero, scene, index, size)


def repair(hero: DicepoolCharacter, scene: Scene, index: int) -> DicepoolCharacter:
    item = hero.gear[index]
    if item.worn_to == item.die:
        raise Refusal(tr("{item} needs no repair.", item=item.shown_name))
    scene.report(tr("{name} repairs {item}", name=hero.title, item=item.shown_name))
    scene.say(tr("It is a d{die} again.", die=item.die), tone="good")
    return set_die(hero, scene, index, item.die)
