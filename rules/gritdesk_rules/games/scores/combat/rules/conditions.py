"""Conditions: how each takes hold, and what it does as rounds pass."""

from gritdesk_rules.combat.context import Context
from gritdesk_rules.dice.expression import Expression
from gritdesk_rules.games.scores import tables
from gritdesk_rules.games.scores.book_conditions import BOOMSLANG, QUICKSCATTER, STUN, ZANJPESTLE
from gritdesk_rules.games.scores.character import MAX_X
from gritdesk_rules.games.scores.combat.arms import RESISTING_A_TOXIN, Infliction, row_for
from gritdesk_rules.games.scores.combat.rules import events, harm, rolls
from gritdesk_rules.games.scores.notation import LADDER
from gritdesk_rules.games.scores.state import Fighter, Ongoing, is_of_the_book
from gritdesk_rules.text.language import tr

_STUNNED_FOR_A_ROUND = Ongoing.of(row_for(STUN, 1))


def _roll_sum(context: Context, fighter: Fighter, what: str, key: str, count: int, sides: int) -> int:
    dice = Expression(((count, sides),))
    thrown = dice.throw(context, f"{fighter.stats.build.id}.{key}", what)
    context.emit(events.SumRolled(what, dice, thrown))
    return thrown.total


def _past_armor(context: Context, fighter: Fighter, amount: int) -> int:
    if amount and fighter.stats.rules[tables.DR_ON_CONDITIONS]:
        return harm.after_dr(context, amount, fighter.stats.dr.value)
    return amount


def take_hold(context: Context, fighter: Fighter, infliction: Infliction, repeating: int = 0) -> int:
    """Gives the damage that it adds at once, which belongs to the same hit."""
    condition = infliction.condition
    x = infliction.x
    resisted = False
    if called := infliction.resist:
        need = called.need or fighter.stats.rules[tables.TOXINS[condition.name]]
        resisted = rolls.resists(context, fighter, called, need, condition)
    if is_of_the_book(condition, BOOMSLANG):
        damage = x if resisted else _roll_sum(context, fighter, tr("Boomslang damage"), "boomslang", x, 6)
        return _past_armor(context, fighter, damage)
    if resisted:
        return 0
    if is_of_the_book(condition, STUN) and not _is_stunned(context, fighter, x):
        context.emit(events.NotStunned(fighter))
        return 0
    new = infliction.begins_as.copy()
    if is_of_the_book(condition, QUICKSCATTER):
        new.x = _roll_sum(context, fighter, tr("Maximum GRT lost"), "quickscatter", 1, 12)
    if condition.helpless and new.lasts == "rounds" and fighter.acted:
        new.left += 1  # someone who has had this round's turn still loses X turns
    if condition.damage == "growing":
        new.repeating = repeating
    context.emit(events.ConditionChanged(fighter, _add(fighter, new), "begins"))
    return 0 if condition.damage == "none" else _past_armor(context, fighter, x)


def _is_stunned(context: Context, fighter: Fighter, x: int) -> bool:
    return _roll_sum(context, fighter, tr("Stun, on {x} or less", x=x), "stun", 1, 6) <= x


def _add(fighter: Fighter, new: Ongoing) -> Ongoing:
    """A repeat shares the row that is there, which then deals what both would and lasts as long as the longer."""
    assert new.condition
    earlier = fighter.suffering(new.condition)
    if not earlier or earlier.lasts != new.lasts:
        fighter.ongoing.append(new)
        fighter.refresh()
        return new
    adds_up = new.condition.damage != "none" or is_of_the_book(new.condition, QUICKSCATTER)
    earlier.x = min(earlier.x + new.x, MAX_X) if adds_up else max(earlier.x, new.x)
    earlier.repeating += new.repeating
    earlier.left = max(earlier.left, new.left)
    return earlier


def inflict(context: Context, fighter: Fighter, infliction: Infliction) -> None:
    if damage := take_hold(context, fighter, infliction):
        harm.wound(context, fighter, damage)


def end(context: Context, fighter: Fighter, ongoing: Ongoing) -> None:
    fighter.ongoing.remove(ongoing)
    fighter.refresh()
    context.emit(events.ConditionChanged(fighter, ongoing, "ends"))


def toll_of(fighter: Fighter, ongoing: Ongoing) -> int:
    """The damage that it deals in its present round."""
    condition = ongoing.condition
    if condition is None or condition.damage == "none" or not ongoing.on:
        return 0
    if condition.damage == "steady":
        return ongoing.x
    return ongoing.x + ongoing.grown + (0 if fighter.stats.rules[tables.BURN_FADES] else ongoing.repeating)


def end_round_bonuses(fighter: Fighter) -> None:
    fighter.parrying = fighter.running = fighter.acted = False
    fighter.parry_bonus = 0
    if not fighter.ongoing:
        return
    kept = [each for each in fighter.ongoing if each.lasts != "this round"]
    if len(kept) < len(fighter.ongoing):
        fighter.ongoing = kept
        fighter.refresh()


def next_round(context: Context, fighter: Fighter) -> None:
    """Round bonuses end, timed conditions run down, and the rest take their toll for the new round."""
    end_round_bonuses(fighter)
    if not fighter.ongoing or fighter.is_dead:
        return
    for each in list(fighter.ongoing):
        _run_down(context, fighter, each)
    going_on = [each for each in fighter.ongoing if each.condition]
    for each in going_on:
        if each.on and not fighter.is_dead:
            _take_toll(context, fighter, each)
    for each in going_on:
        if each.lasts == "rounds" and not each.left:
            end(context, fighter, each)


def _run_down(context: Context, fighter: Fighter, ongoing: Ongoing) -> None:
    if ongoing.lasts == "rounds":
        # Zanjpestle's X rounds are those after the hit, since its checks come before the victim acts.
        if ongoing.left <= (0 if is_of_the_book(ongoing.condition, ZANJPESTLE) else 1):
            end(context, fighter, ongoing)
            return
        ongoing.left -= 1
    if ongoing.condition and ongoing.on:
        ongoing.round += 1
        if ongoing.condition.damage == "growing":
            ongoing.grown += ongoing.x


def _take_toll(context: Context, fighter: Fighter, ongoing: Ongoing) -> None:
    if damage := toll_of(fighter, ongoing):
        context.emit(events.TollTaken(fighter, ongoing, damage))
        harm.lose(context, fighter, _past_armor(context, fighter, damage))
    if is_of_the_book(ongoing.condition, ZANJPESTLE):
        _numb(context, fighter)


def _numb(context: Context, fighter: Fighter) -> None:
    need = fighter.stats.rules[tables.TOXINS[ZANJPESTLE.name]]
    if rolls.resists(context, fighter, RESISTING_A_TOXIN, need, ZANJPESTLE):
        return
    if 0 < fighter.stats.dice["MOV"] <= LADDER[0]:
        harm.kill(context, fighter)
        return
    context.emit(events.Numbed(fighter))
    fighter.numbed = min(fighter.numbed + 1, len(LADDER))
    fighter.refresh()
    _add(fighter, _STUNNED_FOR_A_ROUND.copy())
