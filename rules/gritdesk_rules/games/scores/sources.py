"""What a character carries and knows, and the effects that this puts in force."""

from dataclasses import replace

from gritdesk_rules.content.choices import ChoicePrompt, asked, in_force
from gritdesk_rules.content.effects import Effect, InForce
from gritdesk_rules.games.scores.character import PowerRow, ScoresCharacter
from gritdesk_rules.games.scores.content import Origin, Power, ScoresEntry, Tag, Weapon
from gritdesk_rules.games.scores.targets import ATTACK, CHECKS_OF, DAMAGE, GRAPPLE
from gritdesk_rules.model.rows import entries_in, rows_of
from gritdesk_rules.text.words import folded, match

_WHEN_WIELDED = {ATTACK, GRAPPLE, DAMAGE, CHECKS_OF["COM"]}


def _needs_wielding(effect: Effect) -> bool:
    return effect.to in _WHEN_WIELDED or bool(effect.only_on and set(effect.only_on) <= _WHEN_WIELDED)


def origins(who: ScoresCharacter) -> list[Origin]:
    return [each for each in (who.calling, who.species) if each]


def _carried(who: ScoresCharacter) -> list[ScoresEntry]:
    return [*origins(who), *filter(None, [who.armor]), *who.weapons, *who.gear]


def power_rows(who: ScoresCharacter) -> list[tuple[PowerRow, Power]]:
    """Those that count at this level: their own, then those that their choices grant."""
    rows = [(row, power) for row, power in rows_of(who.abilities, Power) if power.level <= who.level]
    own = [(row, power) for row, power in rows if not row.chosen]
    if len(own) == len(rows):
        return own
    chosen = {folded(power.name): (row, power) for row, power in rows if row.chosen}
    granted = (folded(each.granted) for each in asked(who, [*_carried(who), *(power for _, power in own)]))
    return own + [chosen[name] for name in dict.fromkeys(granted) if name in chosen]


def powers(who: ScoresCharacter) -> tuple[Power, ...]:
    return tuple(power for _, power in power_rows(who))


def own_powers(who: ScoresCharacter) -> tuple[Power, ...]:
    """Without those of choices, and with those that wait for a level."""
    return tuple(power for row, power in rows_of(who.abilities, Power) if not row.chosen)


def entries(who: ScoresCharacter) -> list[ScoresEntry]:
    """All that can ask for a choice."""
    return [*_carried(who), *powers(who)]


def choices(who: ScoresCharacter) -> list[ChoicePrompt]:
    """In the order of their levels, and without the options that they have anyway."""
    own = {folded(each.name) for each in own_powers(who)}
    prompts = (replace(each, taken=each.taken | own) for each in asked(who, entries(who)))
    return sorted(prompts, key=lambda each: max(each.choice.level, 1))


def tags(who: ScoresCharacter) -> list[Tag]:
    """Of all their weapons and powers."""
    of_weapons = [tag for each in entries_in(who.inventory, Weapon) for tag in each.tags]
    return of_weapons + [tag for each in entries_in(who.abilities, Power) for tag in each.tags]


def source_of(who: ScoresCharacter, power: Power) -> str:
    """The name of the class, species or item that gives it, or nothing."""
    givers = [each for each in origins(who) if match(power.name, each.powers)]
    choosers = [each.source for each in choices(who) if match(power.name, [each.granted])]
    return next((each.shown_name for each in (*givers, *choosers)), "")


def lasting(who: ScoresCharacter) -> InForce:
    """From the build alone."""
    always = [each for each in entries(who) if not isinstance(each, Power | Weapon) or _is_always_on(each)]
    carried = (pair for pair in in_force(who, who.weapons).effects if not _needs_wielding(pair[1]))
    return InForce((*in_force(who, always).effects, *carried))


def _is_always_on(entry: ScoresEntry) -> bool:
    return isinstance(entry, Power) and entry.always_on


def wielded(who: ScoresCharacter, weapon: Weapon) -> tuple[tuple[str, Effect], ...]:
    """A weapon changes attacks and damage only while it is the one used."""
    return tuple(pair for pair in in_force(who, [weapon]).effects if _needs_wielding(pair[1]))
