"""What a character carries and suffers, and the effects that this puts in force."""

from gritdesk_rules.content.choices import ChoicePrompt, asked, in_force
from gritdesk_rules.content.effects import Effect, InForce
from gritdesk_rules.content.entries import merged, named
from gritdesk_rules.games.scores.character import ScoresCharacter
from gritdesk_rules.games.scores.content import Origin, Power, ScoresEntry, Weapon
from gritdesk_rules.games.scores.targets import ATTACK, CHECKS_OF, DAMAGE, GRAPPLE
from gritdesk_rules.model.base import by_identity
from gritdesk_rules.text.language import tr
from gritdesk_rules.text.words import match

_WHEN_WIELDED = {ATTACK, GRAPPLE, DAMAGE, CHECKS_OF["COM"]}


def _needs_wielding(effect: Effect) -> bool:
    return effect.to in _WHEN_WIELDED or bool(effect.only_on and set(effect.only_on) <= _WHEN_WIELDED)


def origins(who: ScoresCharacter) -> list[Origin]:
    return [each for each in (who.calling, who.species) if each]


def _carried(who: ScoresCharacter) -> list[ScoresEntry]:
    return [*origins(who), *filter(None, [who.armor]), *who.weapons, *who.gear]


def powers(who: ScoresCharacter) -> tuple[Power, ...]:
    """Their own, then those that their choices grant at this level."""
    if not who.chosen_powers:
        return who.powers
    granted = (each.granted for each in asked(who, [*_carried(who), *who.powers]))
    chosen = (named(who.chosen_powers, name) for name in granted if not named(who.powers, name))
    return (*who.powers, *merged(filter(None, chosen)))


def entries(who: ScoresCharacter) -> list[ScoresEntry]:
    """All that can ask for a choice."""
    return [*_carried(who), *powers(who)]


def choices(who: ScoresCharacter) -> list[ChoicePrompt]:
    return asked(who, entries(who))


def source_of(who: ScoresCharacter, power: Power) -> str:
    """The name of the class, species or item that gives it, or nothing."""
    givers = [each for each in origins(who) if match(power.name, each.powers)]
    choosers = [each.source for each in choices(who) if match(power.name, [each.granted])]
    return next((each.shown_name for each in (*givers, *choosers)), "")


def lasting(who: ScoresCharacter) -> InForce:
    """From the build alone."""

    def work_out() -> InForce:
        always = [each for each in entries(who) if not isinstance(each, Power | Weapon) or _is_always_on(each)]
        carried = (pair for pair in in_force(who, who.weapons).effects if not _needs_wielding(pair[1]))
        return InForce((*in_force(who, always).effects, *carried))

    # All that it reads, and not `who`, of whom every blow makes a new copy.
    build = (who.calling, who.species, who.armor, who.weapons, who.gear, who.powers, who.chosen_powers)
    return by_identity(("scores.lasting", who.level), who.picks, work_out, *build)


def _is_always_on(entry: ScoresEntry) -> bool:
    return isinstance(entry, Power) and entry.always_on


def effects(who: ScoresCharacter, wielding: Weapon | None = None) -> InForce:
    """With conditions and the powers in use. A weapon changes attacks and damage only while it is the one used."""
    if not (who.afflictions or who.primed or wielding):
        return lasting(who)
    passing = in_force(who, merged(each.condition for each in who.afflictions)).effects
    primed = ((each.source or tr("a power"), each.effect) for each in who.primed)
    wielded = (pair for pair in in_force(who, filter(None, [wielding])).effects if _needs_wielding(pair[1]))
    return InForce((*lasting(who).effects, *passing, *primed, *wielded))
