"""What follows from a character's choices and state: dice, pools, and whether they can act."""

from enum import StrEnum
from functools import partial

from gritdesk_rules.actions.scene import Scene
from gritdesk_rules.combat.drop_in import drop_in_of, out_of_action
from gritdesk_rules.content.effects import Terms
from gritdesk_rules.dice.expression import Expression
from gritdesk_rules.games.scores import sources, tables
from gritdesk_rules.games.scores.book_conditions import KNOCKED_OUT, QUICKSCATTER
from gritdesk_rules.games.scores.character import MAX_POINTS, ScoresCharacter
from gritdesk_rules.games.scores.notation import LEVEL, SCORES, fill_in, formula_terms, lowered
from gritdesk_rules.games.scores.targets import DR, GRT, HEA
from gritdesk_rules.model.base import by_identity
from gritdesk_rules.model.errors import Refusal
from gritdesk_rules.model.ruleset import Ruleset
from gritdesk_rules.model.working import Derived, total
from gritdesk_rules.text.language import shown, term, tr
from gritdesk_rules.text.words import listed, signed


def names(rules: Ruleset) -> dict[str, str]:
    """The scores in use, as this table calls them."""
    return {key: rules[tables.NAMES[key]] for key in SCORES if rules[tables.IN_USE[key]]}


def base_die(who: ScoresCharacter, key: str) -> int:
    """0 until one is assigned."""
    return who.array[who.assigned[key]] if key in who.assigned else 0


def die_now(who: ScoresCharacter, key: str) -> int:
    size = base_die(who, key)
    return size and lowered(size, who.weary.count(key) + (who.numbed if key == "MOV" else 0))


def die_text(who: ScoresCharacter, key: str) -> str:
    bonus = sources.effects(who).bonus(key)
    return f"d{size}{signed(bonus) if bonus else ''}" if (size := die_now(who, key)) else "–"


def die_working(who: ScoresCharacter, key: str) -> str:
    size = base_die(who, key)
    now = die_now(who, key)
    parts = [tr("d{sides} from the array", sides=size) if size else tr("No die assigned")]
    if now != size:
        parts.append(tr("lowered to d{sides}", sides=now))
    return ", ".join([*parts, *(f"{signed(amount)} {name}" for name, amount in sources.effects(who).terms(key))])


def maximum(who: ScoresCharacter, key: str) -> int:
    """The book's maxCOM. Nothing that passes, such as a lowered die or a condition, changes it."""
    return base_die(who, key) + sources.lasting(who).bonus(key)


def dice_of(who: ScoresCharacter, rules: Ruleset, roll: str, x: int = 0) -> Expression:
    """A roll that may name scores, with this character's dice. Flat bonuses are for checks, and stay out."""
    used = [key for key in names(rules) if key in roll]
    dice = {key: die_now(who, key) for key in used}
    maxima = {key: maximum(who, key) for key in used}
    return fill_in(roll, dice, maxima, who.level, x)


def hea_share(who: ScoresCharacter, rules: Ruleset, level: int) -> int:
    """An even split until the player says otherwise."""
    each_level = rules[tables.LEVEL_POOL]
    return min(who.hea_shares.get(level, each_level // 2), each_level)


def _hea_from_levels(who: ScoresCharacter, rules: Ruleset) -> int:
    return sum(hea_share(who, rules, level) for level in range(2, who.level + 1))


def grt_formula(who: ScoresCharacter, rules: Ruleset) -> str:
    return (who.calling.formula if who.calling else "") or rules[tables.GRT_FORMULA]


def _formula(who: ScoresCharacter, rules: Ruleset, formula: str) -> Terms:
    used = names(rules)
    terms = []
    for times, name in formula_terms(formula):
        multiple = f"{abs(times)} × " if abs(times) != 1 else ""
        if name in used:
            terms.append((f"{multiple}max{used[name]}", times * maximum(who, name)))
        elif name == LEVEL:
            terms.append((multiple + shown(LEVEL), times * who.level))
        elif not name:
            terms.append((tr("flat"), times))
    return terms or [(tr("No score"), 0)]


def _at_least(least: int, derived: Derived) -> Derived:
    if derived.value >= least:
        return derived
    return Derived(least, tr("{working}, raised to {least}", working=derived.working, least=least))


def max_hea(who: ScoresCharacter, rules: Ruleset) -> Derived:
    return by_identity((HEA, *rules.overrides.items()), who, partial(_max_hea, who, rules))


def max_grt(who: ScoresCharacter, rules: Ruleset) -> Derived:
    return by_identity((GRT, *rules.overrides.items()), who, partial(_max_grt, who, rules))


def _max_hea(who: ScoresCharacter, rules: Ruleset) -> Derived:
    changes = sources.effects(who).terms(HEA)
    if who.fixed_pool:
        terms = [(shown(HEA), who.fixed_pool.hea), *changes]
    else:
        terms = [
            *_formula(who, rules, rules[tables.HEA_FORMULA]),
            *changes,
            (tr("levels"), _hea_from_levels(who, rules)),
        ]
    return _at_least(1, total(*terms, (tr("revivals"), -who.scars)))


def _grt_terms(who: ScoresCharacter, rules: Ruleset) -> Terms:
    changes = sources.effects(who).terms(GRT)
    if who.fixed_pool:
        return [(shown(GRT), who.fixed_pool.grt), *changes]
    gained = rules[tables.LEVEL_POOL] * (who.level - 1) - _hea_from_levels(who, rules)
    return [*_formula(who, rules, grt_formula(who, rules)), *changes, (tr("levels"), gained)]


def _max_grt(who: ScoresCharacter, rules: Ruleset) -> Derived:
    drained = sum(each.x for each in who.afflictions if each.condition.name == QUICKSCATTER.name)
    return _at_least(0, total(*_grt_terms(who, rules), (QUICKSCATTER.shown_name, -drained)))


def full_grt(who: ScoresCharacter, rules: Ruleset) -> int:
    """The maximum without Quickscatter, which limits recovery and takes none of the GRT that they have."""
    return max(0, total(*_grt_terms(who, rules)).value)


def hea(who: ScoresCharacter, rules: Ruleset) -> int:
    """A change of the maximum neither fells anyone nor revives them."""
    most = max_hea(who, rules).value
    if who.hea is None:
        return most
    if who.hea == 0 or who.hea_of is None:
        return who.hea
    return max(1, who.hea + most - who.hea_of)


def grt(who: ScoresCharacter, rules: Ruleset) -> int:
    """A change of the maximum neither kills the prone nor raises the dead."""
    if who.grt is None:
        return max_grt(who, rules).value
    if who.grt_of is None or who.hea == who.grt == 0:
        return who.grt
    return max(1 if who.hea == 0 else 0, who.grt + full_grt(who, rules) - who.grt_of)


def with_grt(who: ScoresCharacter, rules: Ruleset, points: int) -> ScoresCharacter:
    return who.but(grt=min(max(0, points), MAX_POINTS), grt_of=full_grt(who, rules))


def with_hea(who: ScoresCharacter, rules: Ruleset, points: int) -> ScoresCharacter:
    if points <= 0 and who.grt is not None:
        who = with_grt(who, rules, grt(who, rules))  # what is stored now decides whether they are dead
    return who.but(hea=min(max(0, points), MAX_POINTS), hea_of=max_hea(who, rules).value)


def with_losses_kept(who: ScoresCharacter, before: ScoresCharacter, scene: Scene) -> ScoresCharacter:
    """Older files do not say what the maxima were, so they are noted the first time that one changes."""
    old_rules = scene.rules(before)
    rules = scene.rules(who)
    if who.hea_of is None and who.hea is not None and who.hea == before.hea:
        old = max_hea(before, old_rules).value
        who = who if old == max_hea(who, rules).value else who.but(hea_of=old)
    if who.grt_of is None and who.grt is not None and who.grt == before.grt:
        old = full_grt(before, old_rules)
        who = who if old == full_grt(who, rules) else who.but(grt_of=old)
    return who


def dr(who: ScoresCharacter) -> Derived:
    terms = sources.effects(who).terms(DR)
    return _at_least(0, total(*terms)) if terms else Derived(0, tr("No armor"))


def power_level(dice: tuple[int, ...]) -> str:
    if sum(dice) == 42:
        return tr("high power")
    return tr("low power") if 38 <= sum(dice) <= 40 else ""


class Down(StrEnum):
    DEAD = term("dead")
    ON_THE_TRACK = term("down on the track")
    COMATOSE = term("comatose")
    PRONE = term("prone")
    KNOCKED_OUT = term("knocked out")

    def sentence(self, name: str) -> str:
        return {
            Down.DEAD: tr("{name} is dead.", name=name),
            Down.ON_THE_TRACK: tr("{name} is down on the track.", name=name),
            Down.COMATOSE: tr("{name} is comatose.", name=name),
            Down.PRONE: tr("{name} is prone.", name=name),
            Down.KNOCKED_OUT: tr("{name} is knocked out.", name=name),
        }[self]


def is_dead(who: ScoresCharacter, scene: Scene) -> bool:
    """Under a drop-in, only its track kills."""
    spent = who.hea == 0 and grt(who, scene.rules(who)) == 0
    return (who.slain or spent) and not drop_in_of(who, scene)


def is_comatose(who: ScoresCharacter, rules: Ruleset) -> bool:
    return who.sleepless >= rules[tables.COMA]


def is_prone(who: ScoresCharacter, rules: Ruleset) -> bool:
    return who.hea == 0 or is_comatose(who, rules)


def down(who: ScoresCharacter, scene: Scene) -> Down | None:
    """None for someone who is conscious."""
    if is_dead(who, scene):
        return Down.DEAD
    if out_of_action(who, scene):
        return Down.ON_THE_TRACK
    if who.sleepless and is_comatose(who, scene.rules(who)):
        return Down.COMATOSE
    if who.hea == 0:
        return Down.PRONE
    return Down.KNOCKED_OUT if who.has(KNOCKED_OUT) else None


def require_conscious(who: ScoresCharacter, scene: Scene) -> None:
    if state := down(who, scene):
        raise Refusal(state.sentence(who.title))


def helpless(who: ScoresCharacter, scene: Scene) -> str:
    """Why they can neither act nor dodge, or nothing."""
    if state := down(who, scene):
        return state.sentence(who.title)
    holding = next((each.condition.shown_name for each in who.afflictions if each.condition.helpless), "")
    return holding and tr("{name} cannot act or dodge: {condition}.", name=who.title, condition=holding)


def require_able(who: ScoresCharacter, scene: Scene) -> None:
    if reason := helpless(who, scene):
        raise Refusal(reason)


def status(who: ScoresCharacter, scene: Scene) -> str:
    """Without the conditions, which are listed apart."""
    rules = scene.rules(who)
    state = down(who, scene)
    states = [shown(state)] if state and state is not Down.KNOCKED_OUT else []
    if grt(who, rules) == 0 and state is not Down.DEAD and max_grt(who, rules).value:
        states.append(tr("exhausted"))
    if who.groggy:
        states.append(tr("groggy in {scores}", scores=listed(rules[tables.NAMES[key]] for key in who.groggy)))
    if who.stance.parrying:
        states.append(tr("parrying {bonus}", bonus=signed(who.stance.parry_bonus)))
    if who.stance.running:
        states.append(tr("running"))
    if who.cover != "none":
        states.append(tr("simple cover") if who.cover == "simple" else tr("deep cover"))
    text = ", ".join(states)
    return text[:1].upper() + text[1:]
