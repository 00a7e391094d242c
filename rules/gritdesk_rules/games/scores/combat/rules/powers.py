"""The basic powers that need no opponent, and a character's own powers."""

from typing import NamedTuple

from gritdesk_rules.combat.context import Context
from gritdesk_rules.games.scores import tables
from gritdesk_rules.games.scores.book_conditions import GRAPPLED
from gritdesk_rules.games.scores.character import MAX_POINTS, Cover
from gritdesk_rules.games.scores.combat import rolling, throws
from gritdesk_rules.games.scores.combat.arms import CalledCheck, ReadyPower
from gritdesk_rules.games.scores.combat.rules import attacks, conditions, decisions, events, harm, rolls
from gritdesk_rules.games.scores.combat.rules.attacks import Attack, Side
from gritdesk_rules.games.scores.content import Power
from gritdesk_rules.games.scores.notation import chosen_range, cost_multiple
from gritdesk_rules.games.scores.state import Fighter, Ongoing
from gritdesk_rules.games.scores.targets import GRT, HEA
from gritdesk_rules.model.errors import Refusal
from gritdesk_rules.text.language import tr


def convert(context: Context, fighter: Fighter) -> None:
    fighter.require_conscious()
    rules = fighter.stats.rules
    cost = rules[tables.CONVERT_HEA]
    hea = fighter.hea
    grt = fighter.grt
    if hea < cost:
        raise Refusal(tr("Convert burns {cost} HEA, and {name} has {hea}.", cost=cost, name=fighter.title, hea=hea))
    fighter.hea -= cost
    fighter.grt = min(grt + rules[tables.CONVERT_GRT], MAX_POINTS)
    context.emit(events.Converted(fighter, hea, grt))


def _require_free(fighter: Fighter) -> None:
    fighter.require_able()
    if fighter.suffering(GRAPPLED):
        raise Refusal(tr("{name} is grappled.", name=fighter.title))


def run(context: Context, fighter: Fighter) -> None:
    _require_free(fighter)
    if fighter.running:
        raise Refusal(tr("{name} is already running this round.", name=fighter.title))
    fighter.running = True
    fighter.cover = "none"
    context.emit(events.StanceTaken(fighter, "running"))


def parry(context: Context, fighter: Fighter) -> None:
    fighter.require_able()
    if fighter.parrying:
        raise Refusal(tr("{name} is already parrying this round.", name=fighter.title))
    fighter.parrying = True
    context.emit(events.StanceTaken(fighter, "parrying"))


def seek_cover(context: Context, fighter: Fighter, cover: Cover) -> None:
    if cover != "none":
        _require_free(fighter)
        context.emit(events.StanceTaken(fighter, cover))
    fighter.cover = cover


def ended_by_aid(fighter: Fighter) -> list[Ongoing]:
    return [each for each in fighter.ongoing if each.condition and each.condition.first_aid]


def _has_wound_to_aid(fighter: Fighter) -> bool:
    return fighter.unaided_wounds > 0 and (fighter.track is None or fighter.track.can_take_aid)


def require_aidable(patient: Fighter) -> None:
    patient.require_alive()
    name = patient.title
    if patient.is_prone:
        raise Refusal(tr("{name} is prone, and needs a professional or a rest.", name=name))
    if not _has_wound_to_aid(patient) and not ended_by_aid(patient):
        raise Refusal(tr("Aid is given once for each wound, and {name} has none that is still unaided.", name=name))


def aid(context: Context, patient: Fighter) -> None:
    for each in ended_by_aid(patient):
        conditions.end(context, patient, each)
    if not _has_wound_to_aid(patient):
        return
    patient.unaided_wounds -= 1
    if patient.track:
        patient.track.first_aid(context)
    else:
        harm.regain(context, patient, patient.stats.rules[tables.AID])


class Use(NamedTuple):
    """What is declared for a power."""

    how: Attack = attacks.PLAIN_ATTACK  # with the boosts of its check and of its damage
    need: int | None = None  # of its user's check, if the GM names one
    x: int | None = None  # of a cost that is chosen; None asks


def _is_row_of(ongoing: Ongoing, power: Power) -> bool:
    """Older files have the name as it was shown."""
    return ongoing.row.from_power and ongoing.row.name in (power.name, power.shown_name)


def active_row(fighter: Fighter, power: Power) -> Ongoing | None:
    for each in fighter.ongoing:
        if each.on and _is_row_of(each, power):
            return each
    return None


def has_uses_left(fighter: Fighter, power: Power) -> bool:
    return not power.uses or fighter.uses_spent.get(power.name, 0) < power.uses


def is_too_exhausted(fighter: Fighter, power: Power) -> bool:
    """An opponent that has no GRT at all can still use what costs none."""
    return fighter.grt == 0 and bool(power.cost or fighter.max_grt)


def _require_usable(user: Fighter, power: Power, use: Use) -> None:
    if power.always_on:
        raise Refusal(tr("{power} is always on.", power=power.shown_name))
    if not (use.how.dying_blow and power.harms):
        user.require_able()
    if power.level > user.stats.build.level:
        raise Refusal(tr("{power} needs level {level}.", power=power.shown_name, level=power.level))
    if not has_uses_left(user, power):
        raise Refusal(tr("{ability} has no uses left.", ability=power.shown_name))
    if is_too_exhausted(user, power):
        raise Refusal(tr("{name} is exhausted, and can use no special power.", name=user.title))


def use_power(context: Context, user: Fighter, ready: ReadyPower, use: Use, patient: Fighter, target: Side) -> bool:
    """What it restores goes to the patient, what it deals to the target, and its effects to its user.

    Says whether it worked, which it does unless its user fails its check.
    """
    power = ready.power
    _require_usable(user, power, use)
    if power.restores:
        patient.require_alive()
    if ready.arm and isinstance(target, Fighter):
        target.require_alive()
    if active_row(user, power):
        if not (ready.arm or power.restores):
            raise Refusal(tr("{power} is active already, so nothing was spent.", power=power.shown_name))
        if context.decide(decisions.UseAgain(power)):
            return False
    context.emit(events.PowerBegun(user, power))
    x = _pay_for(context, user, power, use)
    if ready.test and not ready.is_resisted and not _passes(context, user, ready.test, use):
        return False
    if ready.begins_as:
        _activate(user, power, ready.begins_as)
    context.emit(events.PowerWorked(user, power))
    if power.moves and (grapple := user.suffering(GRAPPLED)):
        conditions.end(context, user, grapple)
    if power.heals:
        amount = _restored(context, user, power, x, HEA, patient.max_hea - patient.hea)
        harm.mend(context, patient, amount, power.over_maximum)
    if power.energizes:
        amount = _restored(context, user, power, x, GRT, patient.max_grt - patient.grt)
        harm.regain(context, patient, grt=amount, over_maximum=power.over_maximum)
    if ready.arm and power.is_attack:
        attacks.attack(context, user, target, ready.arm, use.how, x)
    elif ready.arm and not (ready.test and ready.is_resisted and _avoids(context, user, target, ready.test, power)):
        attacks.deal(context, user, target, ready.arm, use.how, x)
    return True


def _pay_for(context: Context, user: Fighter, power: Power, use: Use) -> int:
    """Gives X. A rolled cost that comes out too high takes all the GRT there is, and the power still works."""
    if isinstance(power.cost, int):
        x = cost = power.cost
    elif allowed := x_range(power):
        multiple = cost_multiple(power.cost) or 1
        user.require_grt(allowed[0] * multiple)
        most = min(allowed[-1], user.grt // multiple)
        x = context.decide(decisions.ChooseX(user, power, allowed[0], most)) if use.x is None else use.x
        cost = x * multiple
    else:
        dice = user.stats.dice_of(power.cost)
        prompt = tr("The cost of {power}", power=power.shown_name)
        thrown = dice.throw(context, f"{user.stats.build.id}.cost", prompt)
        context.emit(events.CostRolled(dice, thrown))
        x = cost = min(max(0, thrown.total), user.grt)
    rolls.burn(context, user, cost)
    if power.uses:
        user.uses_spent[power.name] = user.uses_spent.get(power.name, 0) + 1
    return x


def x_range(power: Power) -> range | None:
    """What its user may choose for X, if that is theirs to choose."""
    if isinstance(power.cost, int):
        return None
    return range(1, MAX_POINTS) if cost_multiple(power.cost) else chosen_range(power.cost)


def need_of(user: Fighter, called: CalledCheck) -> int:
    return called.need or user.stats.rules[tables.DIFFICULTIES["Standard"]]


def _passes(context: Context, user: Fighter, called: CalledCheck, use: Use) -> bool:
    throw = rolling.throw_of(user, called.score, called.check, use.how.situation)
    return rolls.check(context, user, throw, need_of(user, called) if use.need is None else use.need)


def _avoids(context: Context, user: Fighter, target: Side, called: CalledCheck, power: Power) -> bool:
    need = need_of(user, called)
    if isinstance(target, Fighter):
        return rolls.resists(context, target, called, need, power)
    if target.throw is None:
        context.emit(events.ResistAskedOf(target.title, called.check, need))
        return False
    held = throws.meets(rolls.roll(context, target.throw), need)
    context.emit(events.Resisted(target.title, power, held))
    return held


def _activate(user: Fighter, power: Power, begins_as: Ongoing) -> None:
    """Using it again renews its changes, and does not double them."""
    others = [each for each in user.ongoing if not _is_row_of(each, power)]
    user.ongoing = [*others, begins_as.copy()]
    user.refresh()


def _restored(context: Context, user: Fighter, power: Power, x: int, pool: str, room: int) -> int:
    dice = user.stats.dice_of(power.heals if pool == HEA else power.energizes, x)
    dice = rolls.boost_recovery(context, user, dice, power, pool, room)
    thrown = dice.throw(context, f"{user.stats.build.id}.restore.{pool.lower()}", power.shown_name)
    context.emit(events.SumRolled("", dice, thrown))
    return thrown.total + user.track.modifier if user.track and thrown.rolls else thrown.total
