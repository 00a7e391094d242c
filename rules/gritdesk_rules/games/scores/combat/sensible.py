"""One turn of a forecast with sensible tactics, for either side."""

from bisect import bisect_right
from collections.abc import Hashable
from functools import cache
from typing import NamedTuple

from gritdesk_rules.combat.context import Context
from gritdesk_rules.combat.forecast.fight import Fight
from gritdesk_rules.games.scores import tables
from gritdesk_rules.games.scores.combat import rolling, worth
from gritdesk_rules.games.scores.combat.arms import ReadyPower
from gritdesk_rules.games.scores.combat.loadouts import Loadout
from gritdesk_rules.games.scores.combat.rolling import PLAIN, Situation
from gritdesk_rules.games.scores.combat.rules import attacks, conditions, powers
from gritdesk_rules.games.scores.combat.rules.attacks import Attack
from gritdesk_rules.games.scores.combat.rules.decisions import price_of_grt
from gritdesk_rules.games.scores.combat.rules.powers import Use
from gritdesk_rules.games.scores.combat.worth import Option
from gritdesk_rules.games.scores.state import Fighter

# GRT and HEA are rounded to these, so that a choice that has been worked out serves many turns.
_BUDGETS = (0, 1, 2, 3, 4, 5, 6, 9, 12, 18, 24, 99)
_ENDURANCES = (0, 3, 6, 10, 16, 999)
_BADLY_HURT = 3  # at a third of their HEA or less
_UNLIKELY_TARGET = 0.3  # the attacks in a round on someone who is not the weakest of their side


class _Gain(NamedTuple):
    """What an active power is worth, in HEA."""

    offence: float  # for each attack that its user makes
    defence: float  # for each attack on its user
    payment: worth.Payment


@cache
def declared(boosts: tuple[int, int], damage_boost: int, at_mob: bool, may_boost_dodge: bool = True) -> Attack:
    """Whoever still acts in a forecast is able to, so every attack may be a dying blow."""
    dodge = None if may_boost_dodge else PLAIN
    return Attack(
        situation=Situation(boosts=boosts), damage_boost=damage_boost, dodge=dodge, at_mob=at_mob, dying_blow=True
    )


def _spare_grt(actor: Fighter) -> int:
    """A character keeps the last point, without which a fall is a death."""
    return actor.grt if actor.hostile else max(0, actor.grt - 1)


def _budget(actor: Fighter) -> int:
    return _BUDGETS[bisect_right(_BUDGETS, _spare_grt(actor)) - 1]


def _standing(actor: Fighter, target: Fighter) -> tuple[Hashable, int, int]:
    """All that the worth of an option depends on, with the budget and the target's endurance as they are rounded."""
    budget = _budget(actor)
    endurance = _ENDURANCES[min(bisect_right(_ENDURANCES, target.endurance - 1), len(_ENDURANCES) - 1)]
    uses = tuple(actor.uses_spent.items()) if actor.uses_spent else ()
    own = (actor.stats, actor.groggy, actor.track and actor.track.modifier, uses, actor.grt > 0)
    return (own, target.stats, attacks.dodge_of(target, None).shape, budget, endurance), budget, endurance


def _best(actor: Fighter, loadout: Loadout, target: Fighter) -> Option | None:
    key, budget, endurance = _standing(actor, target)
    if key not in loadout.memo:
        loadout.memo[key] = worth.best_option(actor, loadout, target, budget, endurance)
    option: Option | None = loadout.memo[key]
    return option


def take_turn(fight: Fight[Fighter], actor: Fighter, loadout: Loadout, target: Fighter, theirs: Loadout) -> None:
    context = fight.context
    at_mob = theirs.swarm is not None
    option = _best(actor, loadout, target)
    if (loadout.heals or loadout.buffs or actor.ongoing) and not actor.is_helpless:
        stats = actor.stats
        grt = actor.grt
        to_beat = option.worth if option else 0
        is_spent = _heal(fight, actor, loadout, to_beat) or _treat(context, actor, to_beat)
        if is_spent or _buff(fight, actor, loadout, target, theirs, to_beat):
            option = None
        elif actor.stats is not stats or actor.grt != grt:
            option = _best(actor, loadout, target)
    if option:
        _carry_out(context, actor, target, option, at_mob)
    for ready in loadout.free_strikes:
        is_possible = not target.is_down and worth.can_use(actor, ready.power)
        if is_possible and (extra := _free_strike(actor, loadout, target, ready)):
            _carry_out(context, actor, target, extra, at_mob)


def _carry_out(context: Context, actor: Fighter, target: Fighter, option: Option, at_mob: bool) -> None:
    how = declared(option.boosts, _damage_boost(actor, target, option), at_mob)
    if option.ready:
        powers.use_power(context, actor, option.ready, Use(how, x=option.x), actor, target)
    else:
        attacks.attack(context, actor, target, option.arm, how)


def _damage_boost(actor: Fighter, target: Fighter, option: Option) -> int:
    """As much as they can pay, short of what an average hit does not need."""
    step = actor.stats.rules[tables.BOOST]
    affordable = (_spare_grt(actor) - option.cost) // step
    if affordable <= 0 or not option.arm.roll:
        return 0
    needed = int((target.endurance - option.damage) / step + 1)
    return step * max(0, min(3, affordable, needed))


def _free_strike(actor: Fighter, loadout: Loadout, target: Fighter, ready: ReadyPower) -> Option | None:
    """Each is used once in a turn at most."""
    standing, budget, endurance = _standing(actor, target)
    key = (standing, ready)
    if key not in loadout.memo:
        found = worth.options(actor, target, ready.arm, ready, budget, endurance) if ready.arm else ()
        loadout.memo[key] = max((each for each in found if each.worth > 0), key=lambda each: each.worth, default=None)
    option: Option | None = loadout.memo[key]
    return option


def _can_start(actor: Fighter, ready: ReadyPower) -> bool:
    return worth.can_use(actor, ready.power) and (not ready.test or rolling.can_roll(actor, ready.test.score))


def _needs_healing(fighter: Fighter) -> bool:
    if fighter.track and fighter.hea:
        return fighter.track.needs_healing
    return fighter.hea * _BADLY_HURT <= fighter.max_hea and not fighter.is_dead


def _heal(fight: Fight[Fighter], actor: Fighter, loadout: Loadout, to_beat: float) -> bool:
    """Says whether it took their action. That is spent on a revival, or on more HEA than an attack would take."""
    for ready in loadout.heals:
        hurt = [each for each in fight.fighters if each.hostile == actor.hostile and _needs_healing(each)]
        if not hurt:
            break
        if not _can_start(actor, ready) or not (ways := worth.payments(actor, ready.power, _budget(actor))):
            continue
        patient = min(hurt, key=lambda each: each.hea)
        x = ways[-1].x
        is_free = ready.power.type == "free"
        if is_free or not patient.hea or actor.stats.dice_of(ready.power.heals, x).average > to_beat:
            powers.use_power(fight.context, actor, ready, Use(x=x), patient, actor)
            if not is_free:
                return True
    return False


def _treat(context: Context, actor: Fighter, to_beat: float) -> bool:
    """Says whether they spent their action on putting out a fire or stopping a bleed."""
    toll = sum(conditions.toll_of(actor, each) for each in powers.ended_by_aid(actor))
    if not toll or toll * worth.ROUNDS_AHEAD <= 2 * to_beat:
        return False
    powers.aid(context, actor)
    return True


def _buff(
    fight: Fight[Fighter], actor: Fighter, loadout: Loadout, target: Fighter, theirs: Loadout, to_beat: float
) -> bool:
    """Uses each power whose effects are worth their GRT. Says whether one took their action."""
    for ready in loadout.buffs:
        power = ready.power
        if powers.active_row(actor, power) or not (gain := _gain(actor, loadout, target, theirs, ready)):
            continue
        rounds = worth.ROUNDS_AHEAD if power.lasts in ("this fight", "until ended") else 1
        is_free = power.type == "free"
        total = gain.offence * rounds if is_free or power.lasts != "this round" else 0
        if gain.defence:
            attacked = _attacks_on(fight, actor)
            total += gain.defence * (min(attacked, 1) if power.lasts == "next roll" else attacked * rounds)
        if total - gain.payment.expected * price_of_grt(actor.grt) > (0 if is_free else to_beat):
            powers.use_power(fight.context, actor, ready, Use(x=gain.payment.x), actor, actor)
            if not is_free:
                return True
    return False


def _attacks_on(fight: Fight[Fighter], actor: Fighter) -> float:
    """To be expected in what is left of the round."""
    endurance = actor.endurance
    if any(each.hostile == actor.hostile and each.endurance < endurance for each in fight.standing):
        return _UNLIKELY_TARGET
    return sum(each.hostile != actor.hostile and each.id not in fight.done for each in fight.standing)


def _gain(actor: Fighter, loadout: Loadout, target: Fighter, theirs: Loadout, ready: ReadyPower) -> _Gain | None:
    """None if they cannot use it."""
    standing, budget, endurance = _standing(actor, target)
    key = (standing, ready)
    if key not in loadout.memo:
        loadout.memo[key] = None
        if ready.begins_as and _can_start(actor, ready) and (ways := worth.payments(actor, ready.power, budget)):
            after = actor.copy(actor.id, actor.track)
            after.ongoing.append(ready.begins_as.copy())
            after.refresh()
            tried = (worth.best_option(each, loadout, target, budget, endurance) for each in (after, actor))
            with_it, without = (each.worth if each else 0 for each in tried)
            defence = worth.threat_of(target, theirs, actor) - worth.threat_of(target, theirs, after)
            loadout.memo[key] = _Gain(with_it - without, defence, ways[0])
    gain: _Gain | None = loadout.memo[key]
    return gain
