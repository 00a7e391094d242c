"""Losing and regaining pool: damage, death, healing and revival."""

from gritdesk_rules.combat.context import Context
from gritdesk_rules.games.scores import tables
from gritdesk_rules.games.scores.character import MAX_POINTS
from gritdesk_rules.games.scores.combat.rules import decisions, events, rolls
from gritdesk_rules.games.scores.state import Fighter
from gritdesk_rules.games.scores.targets import DR


def after_dr(context: Context, amount: int, dr: int) -> int:
    if not dr:
        return amount
    context.emit(events.Reduced(amount, dr))
    return max(0, amount - dr)


def through_armor(context: Context, fighter: Fighter, amount: int) -> int:
    """DR that a power gave for the next roll goes on the next hit."""
    left = after_dr(context, amount, fighter.stats.dr.value)
    if fighter.ongoing:
        rolls.use_up(fighter, (DR,))
    return left


def lose(context: Context, fighter: Fighter, amount: int, surprise: bool = False) -> bool:
    """Damage after armor. Says whether it did any harm, which on the horror track it may not."""
    if amount <= 0:
        context.emit(events.Unharmed(fighter))
        return False
    if fighter.track:
        return fighter.track.hit(context, amount, surprise)
    hea = fighter.hea
    grt = fighter.grt
    was_down = fighter.down if hea == 0 or fighter.is_senseless else None
    if fighter.is_prone:
        from_grt = min(grt, amount)
        from_hea = min(hea, amount - from_grt)
    else:
        from_hea = min(hea, amount)
        spills = from_hea < amount and not fighter.stats.rules[tables.STOP_AT_0]
        from_grt = min(grt, amount - from_hea) if spills else 0
    fighter.hea -= from_hea
    fighter.grt -= from_grt
    context.emit(events.Hurt(fighter, amount, hea, grt, was_down))
    return True


def wound(context: Context, fighter: Fighter, amount: int, surprise: bool = False) -> None:
    """A hit, which aid can treat once."""
    if lose(context, fighter, amount, surprise):
        fighter.unaided_wounds += 1
    elif fighter.track and amount <= 0:
        fighter.track.miss()


def kill(context: Context, fighter: Fighter) -> None:
    """On the horror track only the track kills, so this is a Brutal hit."""
    if fighter.track:
        fighter.track.hit(context, fighter.stats.rules[tables.HIT_SCALE.brutal])
        return
    fighter.slain = True
    fighter.hea = 0
    context.emit(events.Died(fighter))


def regain(context: Context, fighter: Fighter, hea: int = 0, grt: int = 0, over_maximum: bool = False) -> None:
    def raised(had: int, gain: int, most: int) -> int:
        return min(had + max(0, gain), MAX_POINTS if over_maximum else max(had, most))

    hea_before = fighter.hea
    grt_before = fighter.grt
    if hea > 0 and hea_before == 0:
        _revive(context, fighter)
    fighter.hea = raised(hea_before, hea, fighter.max_hea)
    fighter.grt = raised(grt_before, grt, fighter.max_grt)
    context.emit(events.Regained(fighter, hea_before, grt_before))


def _revive(context: Context, fighter: Fighter) -> None:
    if keys := [key for key in fighter.stats.build.names if key not in fighter.groggy]:
        fighter.groggy += (keys[context.decide(decisions.GroggyScore(fighter, keys))],)
    scar = fighter.stats.rules[tables.SCAR]
    fighter.scars += scar
    context.emit(events.Revived(fighter, scar))


def mend(context: Context, fighter: Fighter, hea: int, over_maximum: bool = False) -> None:
    """By a professional or a power. On the horror track it feeds the party's pool, unless their own HEA is spent."""
    if fighter.track and fighter.hea:
        fighter.track.heal(context)
    else:
        regain(context, fighter, hea, over_maximum=over_maximum)
