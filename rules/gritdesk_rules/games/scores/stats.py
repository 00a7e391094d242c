"""The numbers that follow from a character's build and the effects in force, each worked out once."""

from collections.abc import Hashable, Iterable, Sequence
from typing import Any, NamedTuple

from gritdesk_rules.content.effects import Effect, InForce, Terms
from gritdesk_rules.dice.expression import Expression
from gritdesk_rules.games.scores import sources, tables
from gritdesk_rules.games.scores.book_conditions import QUICKSCATTER
from gritdesk_rules.games.scores.character import ScoresCharacter, ScoresCondition
from gritdesk_rules.games.scores.notation import LEVEL, OPPONENTS_DICE, SCORES, fill_in, formula_terms, lowered
from gritdesk_rules.games.scores.targets import DR, GRT, HEA
from gritdesk_rules.model.ruleset import Ruleset
from gritdesk_rules.model.stats_cache import once_per_build
from gritdesk_rules.model.working import Derived, total
from gritdesk_rules.text.language import shown, tr
from gritdesk_rules.text.words import signed


def names(rules: Ruleset) -> dict[str, str]:
    """The scores in use, as this table calls them."""
    return {key: rules[tables.NAMES[key]] for key in SCORES if rules[tables.IN_USE[key]]}


def base_die(who: ScoresCharacter, key: str) -> int:
    """0 until one is assigned."""
    return who.array[who.assigned[key]] if key in who.assigned else 0


def hea_share(who: ScoresCharacter, rules: Ruleset, level: int) -> int:
    """An even split until the player says otherwise."""
    each_level = rules[tables.LEVEL_POOL]
    return min(who.hea_shares.get(level, each_level // 2), each_level)


def grt_formula(who: ScoresCharacter, rules: Ruleset) -> str:
    return (who.calling.formula if who.calling else "") or rules[tables.GRT_FORMULA]


def power_level(dice: tuple[int, ...]) -> str:
    if sum(dice) == 42:
        return tr("high power")
    return tr("low power") if 38 <= sum(dice) <= 40 else ""


def as_sides(number: int) -> int:
    """The die that an effect means when it sets a roll to this number."""
    return min(max(number, 2), OPPONENTS_DICE[-1])


def _die_under(effects: InForce, key: str, otherwise: int) -> int:
    replaced = effects.set_value(key)
    return as_sides(replaced[1]) if replaced else otherwise


def _at_least(least: int, derived: Derived) -> Derived:
    if derived.value >= least:
        return derived
    return Derived(least, tr("{working}, raised to {least}", working=derived.working, least=least))


class Changes(NamedTuple):
    """Effects that come and go together, each with the name of its source."""

    key: str  # equal for equal effects, and quick to compare
    effects: tuple[tuple[str, Effect], ...]


NO_CHANGES = Changes("", ())


def changes_of(effects: Iterable[tuple[str, Effect]], owner: str = "") -> Changes:
    """`owner` tells apart two rows that happen to have the same name and effects."""
    pairs = tuple(effects)
    key = "|".join(f"{source} {each.key} {len(each.only_on)} {each.level}" for source, each in pairs)
    return Changes(owner + key, pairs) if pairs else NO_CHANGES


def changes_of_row(row: ScoresCondition) -> Changes:
    return changes_of(((row.shown_name, each) for each in row.all_effects()), row.id if row.effects else "")


class Build:
    """What a fight cannot change."""

    def __init__(self, who: ScoresCharacter, rules: Ruleset) -> None:
        self.id = who.id
        self.title = who.title
        self.level = who.level
        self.trained = who.trained
        self.is_opponent = who.fixed_pool is not None
        self.rules = rules
        self.boost_step = rules[tables.BOOST]
        self.names = names(rules)
        self.lasting = sources.lasting(who)
        self.assigned = {key: base_die(who, key) for key in SCORES}
        # The book's maxCOM. Nothing that passes, such as a lowered die or a condition, changes it.
        self.maxima = {
            key: _die_under(self.lasting, key, size) + self.lasting.bonus(key) for key, size in self.assigned.items()
        }
        if who.fixed_pool:
            self.pools = {HEA: [(shown(HEA), who.fixed_pool.hea)], GRT: [(shown(GRT), who.fixed_pool.grt)]}
            self.from_levels = {HEA: 0, GRT: 0}
        else:
            self.pools = {HEA: self._formula(rules[tables.HEA_FORMULA]), GRT: self._formula(grt_formula(who, rules))}
            hea = sum(hea_share(who, rules, level) for level in range(2, who.level + 1))
            self.from_levels = {HEA: hea, GRT: rules[tables.LEVEL_POOL] * (who.level - 1) - hea}
        self._stats: dict[Hashable, Stats] = {}

    def _formula(self, formula: str) -> Terms:
        terms = []
        for times, name in formula_terms(formula):
            multiple = f"{abs(times)} × " if abs(times) != 1 else ""
            if name in self.names:
                terms.append((f"{multiple}max{self.names[name]}", times * self.maxima[name]))
            elif name == LEVEL:
                terms.append((multiple + shown(LEVEL), times * self.level))
            elif not name:
                terms.append((tr("flat"), times))
        return terms or [(tr("No score"), 0)]

    def under(self, passing: Sequence[Changes], weary: tuple[str, ...], numbed: int) -> "Stats":
        """With these conditions, and the dice that are lost to sleeplessness and to zanjpestle."""
        key = (weary, numbed, *[each.key for each in passing])
        if (stats := self._stats.get(key)) is None:
            stats = self._stats[key] = Stats(self, passing, weary, numbed)
        return stats


class Stats:
    """The numbers of one build while certain effects are in force."""

    def __init__(self, build: Build, passing: Sequence[Changes], weary: tuple[str, ...], numbed: int) -> None:
        self.build = build
        self.rules = build.rules
        pairs = (pair for each in {each.key: each for each in passing}.values() for pair in each.effects)
        level = build.level
        now = ((source, effect.at_level(level)) for source, effect in pairs if effect.level <= level)
        self.effects = InForce((*build.lasting.effects, *now))
        self.dice = {
            key: lowered(_die_under(self.effects, key, size), weary.count(key) + (numbed if key == "MOV" else 0))
            for key, size in build.assigned.items()
        }
        self.full_hea = total(*self._pool_terms(HEA)).value  # before the scars of revivals
        self.full_grt = max(0, total(*self._pool_terms(GRT)).value)  # before Quickscatter
        self.dr = self._dr()
        self.memo: dict[Hashable, Any] = {}  # for rolls, which are too many to work out in advance

    def _pool_terms(self, pool: str) -> Terms:
        if replaced := self.effects.set_value(pool):
            return [replaced, *self.effects.terms(pool)]
        return [*self.build.pools[pool], *self.effects.terms(pool), (tr("levels"), self.build.from_levels[pool])]

    def _dr(self) -> Derived:
        """A DR that is set stands in place of all that the build gives."""
        terms = self.effects.terms(DR)
        if replaced := self.effects.set_value(DR):
            terms = [replaced, *terms[len(self.build.lasting.terms(DR)) :]]
        return _at_least(0, total(*terms)) if terms else Derived(0, tr("No armor"))

    def max_hea(self, scars: int) -> Derived:
        return _at_least(1, total(*self._pool_terms(HEA), (tr("revivals"), -scars)))

    def max_grt(self, drained: int) -> Derived:
        return _at_least(0, total(*self._pool_terms(GRT), (QUICKSCATTER.shown_name, -drained)))

    def die_text(self, key: str) -> str:
        bonus = self.effects.bonus(key)
        return f"d{self.dice[key]}{signed(bonus) if bonus else ''}" if self.dice[key] else "–"

    def die_working(self, key: str) -> str:
        size = self.build.assigned[key]
        parts = [tr("d{sides} from the array", sides=size) if size else tr("No die assigned")]
        if replaced := self.effects.set_value(key):
            size = as_sides(replaced[1])
            parts.append(tr("set to d{sides} by {source}", sides=size, source=replaced[0]))
        if self.dice[key] != size:
            parts.append(tr("lowered to d{sides}", sides=self.dice[key]))
        return ", ".join([*parts, *(f"{signed(amount)} {name}" for name, amount in self.effects.terms(key))])

    def dice_of(self, roll: str, x: int = 0) -> Expression:
        """A roll that may name scores, with these dice. Flat bonuses are for checks, and stay out."""
        key = ("dice", roll, x)
        dice: Expression | None = self.memo.get(key)
        if dice is None:
            used = self.build.names
            sizes = {score: self.dice[score] for score in used}
            maxima = {score: self.build.maxima[score] for score in used}
            dice = self.memo[key] = fill_in(roll, sizes, maxima, self.build.level, x)
        return dice


@once_per_build
def build_of(who: ScoresCharacter, rules: Ruleset) -> Build:
    return Build(who, rules)


def stats_of(who: ScoresCharacter, rules: Ruleset) -> Stats:
    passing = [changes for row in who.conditions if row.on and (changes := changes_of_row(row)).key]
    return build_of(who, rules).under(passing, who.weary, who.numbed)
