"""Actions that build and revise a character, and what is still to do."""

from collections.abc import Iterator
from dataclasses import replace

from gritdesk_rules.actions.scene import Scene
from gritdesk_rules.content.choices import open_choices
from gritdesk_rules.content.entries import RULEBOOK, merged, named
from gritdesk_rules.games.scores import sources, stats, tables
from gritdesk_rules.games.scores.character import ScoresCharacter
from gritdesk_rules.games.scores.content import Armor, Calling, Condition, Gear, Origin, Power, Species, Weapon
from gritdesk_rules.games.scores.notation import read_array, tidy_formula
from gritdesk_rules.model.base import replaced, without
from gritdesk_rules.model.errors import Refusal
from gritdesk_rules.model.problems import Problem, Step
from gritdesk_rules.model.ruleset import Ruleset
from gritdesk_rules.text.language import tr
from gritdesk_rules.text.words import did_you_mean, listed, match


def set_array(who: ScoresCharacter, scene: Scene, text: str) -> ScoresCharacter:
    """Scores keep their places in it."""
    return who.but(array=read_array(text))


def assign(who: ScoresCharacter, scene: Scene, key: str, place: int) -> ScoresCharacter:
    """If another score has that die, the two swap."""
    assigned = {score: at for score, at in who.assigned.items() if at != place and score != key}
    holder = next((score for score, at in who.assigned.items() if at == place), key)
    swapped = {holder: who.assigned[key]} if key in who.assigned else {}
    return who.but(assigned={**assigned, **swapped, key: place})


def set_hea_share(who: ScoresCharacter, scene: Scene, share: int, level: int) -> ScoresCharacter:
    if not 0 <= share <= (most := scene.rules(who)[tables.LEVEL_POOL]):
        raise Refusal(tr("A level has {points} points to share between HEA and GRT.", points=most))
    return who.but(hea_shares={**who.hea_shares, level: share})


def _with_powers_of(who: ScoresCharacter, scene: Scene, old: Origin | None, new: Origin | None) -> ScoresCharacter:
    """The old origin's powers go, unless they are still granted, and the new one's come."""
    granted = [name for each in sources.origins(who) for name in each.powers]
    lost = [name for name in (old.powers if old else ()) if not match(name, granted)]
    kept = [each for each in who.powers if not match(each.name, lost)]
    gained = (named(kept, name) or named(scene.catalog(Power), name) for name in (new.powers if new else ()))
    return who.but(powers=merged(kept, filter(None, gained)))


def set_calling(who: ScoresCharacter, scene: Scene, calling: Calling | None) -> ScoresCharacter:
    return carry_granted(_with_powers_of(who.but(calling=calling), scene, who.calling, calling), scene)


def set_species(who: ScoresCharacter, scene: Scene, species: Species | None) -> ScoresCharacter:
    return carry_granted(_with_powers_of(who.but(species=species), scene, who.species, species), scene)


def set_formula(who: ScoresCharacter, scene: Scene, text: str) -> ScoresCharacter:
    if not who.calling:
        raise Refusal(tr("The formula belongs to a class. Choose one first."))
    written = tables.respell({"formula": text}, scene.rules(who))["formula"]
    return who.but(calling=who.calling.but(formula=tidy_formula(written) if text.strip() else "", pack=""))


def carry_granted(who: ScoresCharacter, scene: Scene) -> ScoresCharacter:
    """Takes a copy of each power that a choice grants, so that it outlives its pack."""
    names = [
        each.granted for each in sources.choices(who) if each.granted and not named(who.chosen_powers, each.granted)
    ]
    found = [power for name in names if (power := named(scene.catalog(Power), name))]
    return who.but(chosen_powers=merged(who.chosen_powers, found)) if found else who


def choose(who: ScoresCharacter, scene: Scene, key: str, option: str) -> ScoresCharacter:
    return carry_granted(who.but(picks={**who.picks, key: option}), scene)


def add_power(who: ScoresCharacter, scene: Scene, power: Power) -> ScoresCharacter:
    return who.but(powers=merged(who.powers, [power]))


def remove_power(who: ScoresCharacter, scene: Scene, power: Power) -> ScoresCharacter:
    return who.but(powers=tuple(each for each in who.powers if each.name != power.name))


def condition_named(who: ScoresCharacter | None, scene: Scene, name: str) -> Condition:
    known = merged(scene.catalog(Condition), who.tagged if who else ())
    if not (condition := named(known, name)):
        hint = did_you_mean(name, (each.name for each in known)) or "."
        raise Refusal(tr("There is no condition '{name}'", name=name) + hint)
    return condition


def add_weapon(who: ScoresCharacter, scene: Scene, weapon: Weapon) -> ScoresCharacter:
    """It takes the place of one of the same name."""
    conditions = (condition_named(who, scene, tag.condition) for tag in weapon.tags)
    held = named(who.weapons, weapon.name)
    return who.but(
        weapons=replaced(who.weapons, who.weapons.index(held), weapon) if held else (*who.weapons, weapon),
        tagged=merged(who.tagged, (each for each in conditions if each.pack != RULEBOOK)),
    )


def remove_weapon(who: ScoresCharacter, scene: Scene, weapon: Weapon) -> ScoresCharacter:
    held = named(who.weapons, weapon.name)
    return who.but(weapons=without(who.weapons, who.weapons.index(held))) if held else who


def set_armor(who: ScoresCharacter, scene: Scene, armor: Armor | None) -> ScoresCharacter:
    return who.but(armor=armor)


def add_gear(who: ScoresCharacter, scene: Scene, gear: Gear) -> ScoresCharacter:
    return who.but(gear=merged(who.gear, [gear]))


def remove_gear(who: ScoresCharacter, scene: Scene, gear: Gear) -> ScoresCharacter:
    return who.but(gear=tuple(each for each in who.gear if each.name != gear.name))


def problems(who: ScoresCharacter, rules: Ruleset) -> Iterator[Problem]:
    if not who.calling:
        yield Problem("class", tr("Choose a class."), "unfinished")
    if not who.species:
        yield Problem("species", tr("Choose a species."), "unfinished")
    if missing := [name for key, name in stats.names(rules).items() if key not in who.assigned]:
        yield Problem("dice", tr("Assign a die to {scores}.", scores=listed(missing)), "unfinished", step=Step.NUMBERS)
    if not stats.power_level(who.array):
        text = tr("The array adds up to {total}. High power is 42, and low power 38 to 40.", total=sum(who.array))
        yield Problem("array", text, "optional", step=Step.NUMBERS)
    yield from (replace(each, step=Step.ABILITIES) for each in open_choices(who, sources.entries(who)))
    if not who.weapons and not who.trained and rules[tables.IN_USE["COM"]]:
        text = tr("No weapon yet: bare hands deal only d{sides} damage.", sides=rules[tables.UNARMED])
        yield Problem("unarmed", text, "optional", step=Step.GEAR)
