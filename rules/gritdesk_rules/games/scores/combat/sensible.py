"""One turn of a forecast with sensible tactics, for either side."""

from bisect import bisect_left, bisect_right
from collections.abc import Hashable
from functools import cache
from typing import NamedTuple

from gritdesk_rules.combat.context import Context
from gritdesk_rules.combat.forecast.fight import Fight
from gritdesk_rules.games.scores.combat import rolling, worth
from gritdesk_rules.games.scores.combat.arms import ReadyPower
from gritdesk_rules.games.scores.combat.loadouts import Loadout
from gritdesk_rules.games.scores.combat.rolling import PLAIN, Situation
from gritdesk_rules.games.scores.combat.rules import attacks, conditions, powers
from gritdesk_rules.games.scores.combat.rules.attacks import Aim, Attack
from gritdesk_rules.games.scores.combat.rules.decisions import price_of_grt
from gritdesk_rules.games.scores.combat.rules.powers import Use
from gritdesk_rules.games.scores.combat.worth import Option
from gritdesk_rules.games.scores.state import Fighter

# GRT and HEA are rounded to these, so that a choice that has been worked out serves many turns.
_BUDGETS = (0, 1, 2, 3, 4, 5, 6, 9, 14, 24)
_ENDURANCES = (4, 9, 16, 26, 999)
_ATTACKS_FOR_A_TREATMENT = 4  # since the next hit may bring the condition back
_BADLY_HURT = 3  # at a third of their HEA or less
_UNLIKELY_TARGET = 0.3  # the attacks in a round on someone who is not the weakest of their side


class _Gain(NamedTuple):
    """What an active power is worth, in HEA."""

    offence: float  # for each attack that its user makes
    defence: float  # for each attack on its user
    payment: worth.Payment


@cache
def declared(
    boosts: tuple[int, int], damage_boost: int, at_mob: bool, called: bool = False, may_boost_dodge: bool = True
) -> Attack:
    """Whoever still acts in a forecast is able to, so every attack may be a dying blow."""
    return Attack(
        aim=Aim.CALLED_SHOT if called else Aim.STRIKE,
        situation=Situation(boosts=boosts),
        damage_boost=damage_boost,
        dodge=None if may_boost_dodge else PLAIN,
        dying_blow=True,
        at_mob=at_mob,
    )


def _spare_grt(actor: Fighter) -> int:
    """A character keeps the last point, without which a fall is a death."""
    return actor.grt if actor.hostile else max(0, actor.grt - 1)


def _budget(actor: Fighter) -> int:
    return _BUDGETS[bisect_right(_BUDGETS, _spare_grt(actor)) - 1]


class _Outlook:
    """What has been worked out for one actor against one target, in all the states that round to the same."""

    __slots__ = ("best", "budget", "endurance", "free_strikes", "gains")

    def __init__(self, actor: Fighter, loadout: Loadout, target: Fighter, theirs: Loadout) -> None:
        self.budget = _budget(actor)
        self.endurance = _endurance(target)
        self.best = worth.best_option(actor, loadout, target, self.budget, self.endurance)
        gains = ((each, self._gain(actor, loadout, target, theirs, each)) for each in loadout.buffs)
        self.gains = [(ready, gain) for ready, gain in gains if gain and (gain.offence > 0 or gain.defence > 0)]
        self.free_strikes = {each: self._free_strike(actor, target, each) for each in loadout.free_strikes}

    def _free_strike(self, actor: Fighter, target: Fighter, ready: ReadyPower) -> Option | None:
        if not ready.arm or not worth.can_use(actor, ready.power):
            return None
        found = worth.options(actor, target, ready.arm, ready, self.budget, self.endurance)
        return max((each for each in found if each.worth > 0), key=lambda each: each.worth, default=None)

    def _gain(
        self, actor: Fighter, loadout: Loadout, target: Fighter, theirs: Loadout, ready: ReadyPower
    ) -> _Gain | None:
        ways = worth.payments(actor, ready.power, self.budget)
        if not (ways and ready.begins_as and _can_start(actor, ready)) or powers.active_row(actor, ready.power):
            return None
        after = actor.copy(actor.id, actor.track)
        after.ongoing.append(ready.begins_as.copy())
        after.refresh()
        if after.stats is actor.stats:
            return None
        with_it = worth.best_option(after, loadout, target, self.budget, self.endurance)
        offence = (with_it.worth if with_it else 0) - (self.best.worth if self.best else 0)
        defence = worth.threat_of(target, theirs, actor) - worth.threat_of(target, theirs, after)
        return _Gain(offence, defence, ways[0])


def _endurance(target: Fighter) -> int:
    return _ENDURANCES[bisect_left(_ENDURANCES, min(target.endurance, _ENDURANCES[-1]))]


def _outlook(actor: Fighter, loadout: Loadout, target: Fighter, theirs: Loadout) -> _Outlook:
    key: Hashable = actor.stats
    if actor.grt or loadout.has_choices:
        spent = actor.uses_spent
        used_up = [name for name, uses in loadout.uses if spent.get(name, 0) >= uses] if spent else ()
        own = (actor.stats, actor.groggy, actor.track and actor.track.modifier, actor.grt > 0, *used_up)
        key = (own, target.stats, target.held_by is None, _budget(actor), _endurance(target))
    outlook: _Outlook | None = loadout.memo.get(key)
    if outlook is None:
        outlook = loadout.memo[key] = _Outlook(actor, loadout, target, theirs)
    return outlook


def take_turn(fight: Fight[Fighter], actor: Fighter, loadout: Loadout, target: Fighter, theirs: Loadout) -> None:
    context = fight.context
    at_mob = theirs.swarm is not None
    outlook = _outlook(actor, loadout, target, theirs)
    option = outlook.best
    if (loadout.heals or outlook.gains or actor.ongoing) and not actor.is_helpless:
        stats = actor.stats
        grt = actor.grt
        to_beat = option.worth if option else 0
        is_spent = _heal(fight, actor, loadout, to_beat) or _treat(context, actor, to_beat)
        if is_spent or _buff(fight, actor, outlook.gains, to_beat):
            option = None
        elif actor.stats is not stats or actor.grt != grt:
            option = _outlook(actor, loadout, target, theirs).best
    if option:
        _carry_out(context, actor, target, option, at_mob)
    for ready in loadout.free_strikes:  # each once in a turn at most
        if not target.is_down and (extra := _outlook(actor, loadout, target, theirs).free_strikes[ready]):
            _carry_out(context, actor, target, extra, at_mob)


def _carry_out(context: Context, actor: Fighter, target: Fighter, option: Option, at_mob: bool) -> None:
    how = declared(option.boosts, _damage_boost(actor, target, option), at_mob, option.called)
    if option.ready:
        powers.use_power(context, actor, option.ready, Use(how, x=option.x), actor, target)
    else:
        attacks.attack(context, actor, target, option.arm, how)


def _damage_boost(actor: Fighter, target: Fighter, option: Option) -> int:
    """As much as they can pay, short of what an average hit does not need."""
    step = actor.stats.build.boost_step
    affordable = (_spare_grt(actor) - option.cost) // step
    if affordable <= 0 or not option.arm.roll:
        return 0
    needed = int((target.endurance - option.damage) / (2 * step if option.called else step) + 1)
    return step * max(0, min(3, affordable, needed))


def _can_start(actor: Fighter, ready: ReadyPower) -> bool:
    return worth.can_use(actor, ready.power) and (not ready.test or rolling.can_roll(actor, ready.test.score))


def _is_too_dear(actor: Fighter, ready: ReadyPower) -> bool:
    cost = ready.power.cost
    return (cost if isinstance(cost, int) else 1) > _spare_grt(actor)


def _needs_healing(fighter: Fighter) -> bool:
    if fighter.track and fighter.hea:
        return fighter.track.needs_healing
    return fighter.hea * _BADLY_HURT <= fighter.max_hea and not fighter.is_dead


def _heal(fight: Fight[Fighter], actor: Fighter, loadout: Loadout, to_beat: float) -> bool:
    """Says whether it took their action. That is spent on a revival, or on more HEA than an attack would take."""
    for ready in loadout.heals:
        if _is_too_dear(actor, ready) or not worth.can_use(actor, ready.power):
            continue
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
    toll = 0
    for each in actor.ongoing:
        if each.condition and each.condition.first_aid:
            toll += conditions.toll_of(actor, each)
    if not toll or toll * worth.ROUNDS_AHEAD <= _ATTACKS_FOR_A_TREATMENT * to_beat:
        return False
    powers.aid(context, actor)
    return True


def _buff(fight: Fight[Fighter], actor: Fighter, gains: list[tuple[ReadyPower, _Gain]], to_beat: float) -> bool:
    """Uses each power whose effects are worth their GRT. Says whether one took their action."""
    for ready, gain in gains:
        power = ready.power
        if gain.payment.most > _spare_grt(actor) or not worth.can_use(actor, power) or powers.active_row(actor, power):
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
