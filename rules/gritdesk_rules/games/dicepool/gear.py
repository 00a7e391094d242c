"""Weapons and armor: what a die gives, wear and repair."""

from gritdesk_rules.actions.gear import change_item
from gritdesk_rules.actions.scene import Scene
from gritdesk_rules.combat.context import PlayContext
from gritdesk_rules.games.dicepool import tables
from gritdesk_rules.games.dicepool.character import DicepoolCharacter, DicepoolItem
from gritdesk_rules.games.dicepool.combat.exchange import roll_wear
from gritdesk_rules.games.dicepool.combat.hits import wear_chance
from gritdesk_rules.games.dicepool.combat.numbers import numbers_of
from gritdesk_rules.model.errors import Refusal
from gritdesk_rules.model.rows import row_with
from gritdesk_rules.model.ruleset import Ruleset
from gritdesk_rules.text.language import tr
from gritdesk_rules.text.words import percent


def die_name(size: int) -> str:
    return tr("d{sides}", sides=size) if size else tr("broken")


def block(size: int, rules: Ruleset) -> int:
    return numbers_of(rules).block[size]


def rating(size: int, rules: Ruleset) -> int:
    """An armor's DR, and a weapon's bonus."""
    return numbers_of(rules).rating[size]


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
    return tr(
        "A wear roll has a {chance} chance to lower its die.", chance=percent(wear_chance(size, numbers_of(rules)))
    )


def effect(item: DicepoolItem, rules: Ruleset) -> str:
    """What its die and its effects do."""
    text = gives(item.slot, item.die, rules)
    if item.entry and (effects := item.entry.effects_text()):
        return tr("{sentence} Also: {effects}.", sentence=text, effects=effects)
    return text


def set_die(hero: DicepoolCharacter, scene: Scene, identity: str, size: int) -> DicepoolCharacter:
    item = row_with(hero.inventory, identity)
    if size > item.full_die:
        text = tr(
            "{item} was made as a d{die}, and cannot be better than that.", item=item.shown_name, die=item.full_die
        )
        raise Refusal(text)
    return change_item(hero, scene, item.at_die(size))


def wear(hero: DicepoolCharacter, scene: Scene, identity: str) -> DicepoolCharacter:
    item = row_with(hero.inventory, identity)
    if not item.die:
        raise Refusal(tr("{item} is already broken.", item=item.shown_name))
    scene.report(tr("{name}: wear roll", name=hero.title))
    numbers = numbers_of(scene.rules(hero))
    size = roll_wear(PlayContext(scene), numbers, item.die, f"{hero.id}.{item.slot}", lambda: item.shown_name)
    if size == item.die:
        scene.headline(tr("It holds"), "good")
    else:
        scene.headline(tr("Down to d{die}", die=size) if size else tr("It breaks"), "bad")
    return set_die(hero, scene, identity, size)


def repair(hero: DicepoolCharacter, scene: Scene, identity: str) -> DicepoolCharacter:
    item = row_with(hero.inventory, identity)
    if item.die == item.full_die:
        raise Refusal(tr("{item} needs no repair.", item=item.shown_name))
    scene.report(tr("{name} repairs {item}", name=hero.title, item=item.shown_name))
    scene.say(tr("It is a d{die} again.", die=item.full_die), tone="good")
    return set_die(hero, scene, identity, item.full_die)
