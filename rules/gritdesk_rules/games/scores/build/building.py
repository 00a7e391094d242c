"""Actions that build and revise a character, and what is still to do."""

from collections.abc import Iterator
from dataclasses import replace

from gritdesk_rules.actions import abilities, gear
from gritdesk_rules.actions.scene import Scene
from gritdesk_rules.content.choices import open_choices
from gritdesk_rules.content.entries import RULEBOOK, K, merged, named
from gritdesk_rules.content.gear import GearEntry
from gritdesk_rules.games.scores import sources, stats, tables
from gritdesk_rules.games.scores.character import PowerRow, ScoresCharacter
from gritdesk_rules.games.scores.content import Armor, Calling, Condition, Origin, Power, Species, Weapon
from gritdesk_rules.games.scores.notation import read_array, tidy_formula
from gritdesk_rules.games.scores.targets import NamedCheck, read_check
from gritdesk_rules.model.errors import Refusal
from gritdesk_rules.model.problems import Problem, Step
from gritdesk_rules.model.rows import entries_in, row_named, rows_of, with_row
from gritdesk_rules.model.ruleset import Ruleset
from gritdesk_rules.text.language import tr
from gritdesk_rules.text.words import listed, match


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
    who = who.but(abilities=tuple(each for each in who.abilities if each.chosen or not match(each.name, lost)))
    for name in new.powers if new else ():
        if power := named(sources.own_powers(who), name) or named(scene.catalog(Power), name):
            who = add_power(who, scene, power)
    return who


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
    for name in [each.granted for each in sources.choices(who) if each.granted]:
        if not row_named(who.abilities, name) and (power := named(scene.catalog(Power), name)):
            who = who.but(abilities=with_row(who.abilities, PowerRow.of(power, chosen=True)))
    return who


def carry_named(who: ScoresCharacter, scene: Scene) -> ScoresCharacter:
    """Takes a copy of each condition and check of a pack's that their weapons and powers name."""
    powers = entries_in(who.abilities, Power)
    tags = [each.condition for each in sources.tags(who)]
    tagged = _with_missing(who.tagged, tags, scene, Condition)
    rolled = [*(read_check(each.check).name for each in powers if each.check), *(each.resist for each in tagged)]
    checks = _with_missing(who.named_checks, rolled, scene, NamedCheck)
    return who if (tagged, checks) == (who.tagged, who.named_checks) else who.but(tagged=tagged, named_checks=checks)


def _with_missing(held: tuple[K, ...], names: list[str], scene: Scene, model: type[K]) -> tuple[K, ...]:
    found = (named(scene.catalog(model), name) for name in names if name and not named(held, name))
    return merged(held, (each for each in found if each and each.pack != RULEBOOK))


def choose(who: ScoresCharacter, scene: Scene, key: str, option: str) -> ScoresCharacter:
    return carry_granted(who.but(picks={**who.picks, key: option}), scene)


def add_power(who: ScoresCharacter, scene: Scene, power: Power) -> ScoresCharacter:
    """As their own, whatever becomes of a choice that also grants it."""
    who = abilities.grant(who, scene, power)
    row = row_named(who.abilities, power.name)
    return who.but(abilities=with_row(who.abilities, row.but(chosen=False))) if row and row.chosen else who


def add_gear(who: ScoresCharacter, scene: Scene, entry: GearEntry) -> ScoresCharacter:
    """For the builder: it takes the place of one of the same name."""
    if held := row_named((row for row, _ in rows_of(who.inventory, type(entry))), entry.name):
        return gear.set_equipped(gear.change_entry(who, scene, held.id, entry), scene, held.id, True)
    return gear.take_up(who, scene, entry)


def set_armor(who: ScoresCharacter, scene: Scene, armor: Armor | None) -> ScoresCharacter:
    """For the builder: in place of what they wear."""
    for row, worn in rows_of(who.equipped_items, Armor):
        if not armor or worn.name != armor.name:
            who = gear.remove_item(who, scene, row.id)
    return add_gear(who, scene, armor) if armor else who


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
    order = [f"choice {each.key}" for each in sources.choices(who)]
    unmade = sorted(open_choices(who, sources.entries(who)), key=lambda each: order.index(each.key))
    yield from (replace(each, step=Step.ABILITIES) for each in unmade)
    if not entries_in(who.inventory, Weapon) and not who.trained and rules[tables.IN_USE["COM"]]:
        text = tr("No weapon yet: bare hands deal only d{sides} damage.", sides=rules[tables.UNARMED])
        yield Problem("unarmed", text, "optional", step=Step.GEAR)
