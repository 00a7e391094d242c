"""Actions that build and revise a character."""

from gritdesk_rules.core.content import RULEBOOK, merged, named
from gritdesk_rules.core.errors import Refusal
from gritdesk_rules.core.model import replaced, without
from gritdesk_rules.core.scene import Scene
from gritdesk_rules.core.words import did_you_mean
from gritdesk_rules.scores import derived, tables
from gritdesk_rules.scores.character import Adventurer
from gritdesk_rules.scores.content import Calling, Condition, Origin, Power, Species, Weapon
from gritdesk_rules.scores.notation import read_array, tidy_formula


def set_array(who: Adventurer, scene: Scene, text: str) -> Adventurer:
    """Scores keep their places in it."""
    return who.but(array=read_array(text))


def assign(who: Adventurer, scene: Scene, key: str, place: int) -> Adventurer:
    """If another score has that die, the two swap."""
    assigned = {score: at for score, at in who.assigned.items() if at != place and score != key}
    holder = next((score for score, at in who.assigned.items() if at == place), key)
    swapped = {holder: who.assigned[key]} if key in who.assigned else {}
    return who.but(assigned={**assigned, **swapped, key: place})


def level_up(who: Adventurer, scene: Scene) -> Adventurer:
    if who.level >= tables.MAX_LEVEL:
        raise Refusal(f"Level {tables.MAX_LEVEL} is the highest.")
    return who.but(level=who.level + 1)


def set_hea_share(who: Adventurer, scene: Scene, level: int, share: int) -> Adventurer:
    if not 0 <= share <= (most := scene.rules(who)[tables.LEVEL_POOL]):
        raise Refusal(f"A level has {most} points to share between HEA and GRT.")
    return who.but(hea_shares={**who.hea_shares, level: share})


def _with_powers_of(who: Adventurer, scene: Scene, old: Origin | None, new: Origin | None) -> Adventurer:
    """The old origin's powers go, unless they are still granted, and the new one's come."""
    granted = [name for each in derived.origins(who) for name in each.powers]
    lost = [power for name in (old.powers if old else ()) if (power := named(who.powers, name))]
    kept = [each for each in who.powers if each not in lost or any(named([each], name) for name in granted)]
    gained = (named(kept, name) or named(scene.catalog(Power), name) for name in (new.powers if new else ()))
    return who.but(powers=merged(kept, filter(None, gained)))


def set_calling(who: Adventurer, scene: Scene, calling: Calling | None) -> Adventurer:
    return _with_powers_of(who.but(calling=calling), scene, who.calling, calling)


def set_species(who: Adventurer, scene: Scene, species: Species | None) -> Adventurer:
    return _with_powers_of(who.but(species=species), scene, who.species, species)


def set_formula(who: Adventurer, scene: Scene, text: str) -> Adventurer:
    if not who.calling:
        raise Refusal("The formula belongs to a class. Choose one first.")
    formula = tidy_formula(text, derived.names(scene.rules(who))) if text.strip() else ""
    return who.but(calling=who.calling.but(formula=formula, pack=""))


def put_power(who: Adventurer, scene: Scene, power: Power, index: int | None = None) -> Adventurer:
    return who.but(powers=merged(who.powers, [power]) if index is None else replaced(who.powers, index, power))


def remove_power(who: Adventurer, scene: Scene, index: int) -> Adventurer:
    return who.but(powers=without(who.powers, index))


def condition_named(who: Adventurer | None, scene: Scene, name: str) -> Condition:
    known = merged(scene.catalog(Condition), who.tagged if who else ())
    if not (condition := named(known, name)):
        raise Refusal(f"There is no condition '{name}'{did_you_mean(name, (each.name for each in known)) or '.'}")
    return condition


def put_weapon(who: Adventurer, scene: Scene, weapon: Weapon, index: int | None = None) -> Adventurer:
    conditions = (condition_named(who, scene, tag.condition) for tag in weapon.tags)
    return who.but(
        weapons=(*who.weapons, weapon) if index is None else replaced(who.weapons, index, weapon),
        tagged=merged(who.tagged, (each for each in conditions if each.pack != RULEBOOK)),
    )


def remove_weapon(who: Adventurer, scene: Scene, index: int) -> Adventurer:
    return who.but(weapons=without(who.weapons, index))
