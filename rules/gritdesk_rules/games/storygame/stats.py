"""The numbers that follow from a character's choices, gear and conditions."""

from dataclasses import replace
from functools import cached_property

from gritdesk_rules.content.choices import in_force
from gritdesk_rules.content.effects import EVERY_CHECK, InForce
from gritdesk_rules.games.storygame import content, tables
from gritdesk_rules.games.storygame.attacks import attacks_of
from gritdesk_rules.games.storygame.character import NUMBERS, StorygameCharacter
from gritdesk_rules.games.storygame.content import Talent
from gritdesk_rules.games.storygame.roll_stats import Attack, Power, RollStat, with_conditions_apart
from gritdesk_rules.model.rows import row_with, rows_of
from gritdesk_rules.model.ruleset import Ruleset
from gritdesk_rules.model.stats_cache import once_per_build
from gritdesk_rules.model.working import Derived, total
from gritdesk_rules.text.language import shown, tr, trn
from gritdesk_rules.text.words import listed, numeral

AVERAGE = 10
_MOST_PLOT_ARMOR = 999
_FATES = {"flare": tr("Flaring"), "unconscious": tr("Unconscious and stable"), "dead": tr("Dead")}
_ANY_RULES = Ruleset()  # for the numbers that no rule changes


class Stats:
    """Each number is worked out when it is first read, since a builder's card reads only a few."""

    def __init__(self, who: StorygameCharacter, rules: Ruleset) -> None:
        self._who = who
        self.rules = rules
        self.guard = rules[tables.GUARD]
        self.failure_grit = rules[tables.FAILURE_GRIT]
        self.fade = rules[tables.FADE]

    @cached_property
    def effects(self) -> InForce:
        return in_force(self._who, self._who.entries, self._who.conditions)

    @cached_property
    def scores(self) -> dict[str, Derived]:
        return {name: self.effects.derived(name, (shown(name), rolled(self._who, name))) for name in tables.ABILITIES}

    @cached_property
    def checks(self) -> dict[str, RollStat]:
        return {name: self._check(name) for name in tables.ABILITIES}

    def _check(self, name: str) -> RollStat:
        check = content.CHECK_OF[name]
        score = self.effects.set_value(check) or (shown(name), self.scores[name].value)
        terms = [score, *self.effects.roll_terms((EVERY_CHECK,), check)]
        stat = RollStat.of(total(*terms), terms, self.effects, (EVERY_CHECK,), check)
        return replace(stat, reached=(*stat.reached, *(each for _, each in self.effects.on_roll((name,)))))

    @cached_property
    def defense(self) -> RollStat:
        armor = self._who.armor
        rules = self.rules
        worn = armor.shown_name if armor else shown(tables.UNARMORED)
        terms = [(worn, rules[tables.ARMOR[armor.counts_as if armor else tables.UNARMORED]])]
        if self._who.shield:
            terms.append((tr("shield"), rules[tables.SHIELD]))
        if self.scores[tables.DEXTERITY].value >= rules[tables.NIMBLE_AT]:
            terms.append((tr("high Dexterity"), rules[tables.NIMBLE]))
        number = self.effects.derived(content.DEF, *terms)
        logged = with_conditions_apart((tr("DEF"), number.value), self.effects.terms(content.DEF), self._who.conditions)
        return RollStat.of(number, logged, self.effects, (content.DEF,))

    def _base(self, name: str) -> tuple[str, int] | None:
        """A save or the maximum Plot Armor before bonuses, if it has a value yet."""
        base = base_number(self._who, name)
        return self.effects.set_value(name) or ((f"{base.working}:", base.value) if base.value else None)

    @cached_property
    def saves(self) -> dict[str, RollStat]:
        """Before any Fade, and without those that have no value yet."""
        found = {}
        for name in tables.SAVES:
            if base := self._base(name):
                targets = (name, content.EVERY_SAVE)
                terms = [base, *self.effects.roll_terms(targets)]
                found[name] = RollStat.of(total(*terms), terms, self.effects, targets)
        return found

    @cached_property
    def max_plot_armor(self) -> Derived:
        if not (base := self._base(tables.PLOT_ARMOR)):
            return base_number(self._who, tables.PLOT_ARMOR)
        found = total(base, *self.effects.terms(tables.PLOT_ARMOR))
        return Derived(min(max(1, found.value), _MOST_PLOT_ARMOR), found.working)

    @cached_property
    def powers(self) -> tuple[Power, ...]:
        return tuple(
            Power(row.id, talent.shown_name, talent.uses, talent.cost, talent.check, talent.does, talent)
            for row, talent in rows_of(self._who.abilities, Talent)
            if not talent.is_passive
        )

    @cached_property
    def attacks(self) -> tuple[Attack, ...]:
        return attacks_of(self._who, self.powers)


stats_of = once_per_build(Stats)


def rolled(who: StorygameCharacter, name: str) -> int:
    """An ability before any effect."""
    return who.ability_scores.get(name, AVERAGE)


def ability_score(who: StorygameCharacter, name: str) -> Derived:
    return stats_of(who, _ANY_RULES).scores[name]


def ability(who: StorygameCharacter, name: str) -> int:
    return ability_score(who, name).value


def defense(who: StorygameCharacter, rules: Ruleset) -> RollStat:
    return stats_of(who, rules).defense


def base_number(who: StorygameCharacter, name: str) -> Derived:
    """A save or the maximum Plot Armor: as typed, or else from the class table. 0 while it is neither."""
    if name in who.typed:
        return Derived(who.typed[name], tr("Typed"))
    if not who.calling or not (row := who.calling.row_at(who.level)):
        return Derived(0, tr("Not given yet"))
    value = dict(zip(NUMBERS, (row.resist, row.react, row.ward, row.plot_armor), strict=True))[name]
    return Derived(value, tr("{calling} table, level {level}", calling=who.calling.shown_name, level=row.level))


def save(who: StorygameCharacter, rules: Ruleset, name: str) -> RollStat:
    """With every Fade. Its value is 0 while it has none."""
    if not (stat := stats_of(who, rules).saves.get(name)):
        return RollStat(0, base_number(who, name).working, ())
    if not who.fades:
        return stat
    terms = (*stat.terms, (tr("Fade"), -who.fades * rules[tables.FADE]))
    faded = total(*terms)
    return replace(stat, value=faded.value, working=f"{faded.working} {stat.dice_text}".strip(), terms=terms)


def save_text(who: StorygameCharacter, rules: Ruleset, name: str) -> str:
    """Empty while it has no value."""
    stat = save(who, rules, name)
    return numeral(stat.value) + stat.dice_text if stat.terms else ""


def max_plot_armor_of(who: StorygameCharacter) -> Derived:
    return stats_of(who, _ANY_RULES).max_plot_armor


def max_plot_armor(who: StorygameCharacter) -> int:
    return max_plot_armor_of(who).value


def plot_armor(who: StorygameCharacter) -> int:
    most = max_plot_armor(who)
    if who.plot_armor is None:
        return most
    gained = 0 if who.plot_armor_of is None else most - who.plot_armor_of
    return min(max(0, who.plot_armor + gained), most)


def plot_die(who: StorygameCharacter) -> int:
    return who.plot_die or (who.calling.plot_die if who.calling else 0)


def night_grit(who: StorygameCharacter, rules: Ruleset) -> int:
    return max(0, stats_of(who, rules).effects.derived(content.GRIT, ("", rules[tables.NIGHT_GRIT])).value)


def attacks(who: StorygameCharacter) -> tuple[Attack, ...]:
    return stats_of(who, _ANY_RULES).attacks


def powers(who: StorygameCharacter) -> tuple[Power, ...]:
    return stats_of(who, _ANY_RULES).powers


def is_used_up(who: StorygameCharacter, power: Power | None) -> bool:
    return bool(power and power.uses and not row_with(who.abilities, power.id).uses_left)


def readied(who: StorygameCharacter) -> Attack:
    """The chosen attack, or the first when that one is gone or used up."""
    usable = [each for each in attacks(who) if not is_used_up(who, each.power)]
    return next((each for each in usable if each.key == who.readied), usable[0])


def afflictions(who: StorygameCharacter) -> list[str]:
    parts = [_FATES[who.fate]] if who.fate else []
    if who.wounds:
        parts.append(trn("{count} wound", "{count} wounds", len(who.wounds)))
    return parts


def status(who: StorygameCharacter) -> str:
    parts = afflictions(who)
    if who.guards and all(each.against for each in who.guards):
        parts.append(tr("Patient Guard against {name}", name=listed(each.against for each in who.guards)))
    elif who.guards:
        parts.append(tr("Patient Guard"))
    return " · ".join(parts)
