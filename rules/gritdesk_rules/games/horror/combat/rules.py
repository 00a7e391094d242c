"""What hits, poison and Grit do to a track. Play and forecasts run these same functions."""

from collections.abc import Sequence
from dataclasses import dataclass

from gritdesk_rules.combat.context import Context
from gritdesk_rules.games.horror.combat import events
from gritdesk_rules.games.horror.content import Poison
from gritdesk_rules.games.horror.state import PoolState, TrackState
from gritdesk_rules.games.horror.track import DEAD, RED, after_dice
from gritdesk_rules.text.language import tr


@dataclass(frozen=True, slots=True)
class Attack:
    dice: int = 1
    surprise: bool = False
    poison: Poison = ""
    attacker: str = ""
    seat: str = ""  # the attacker's, in an encounter: it is they who throw the dice
    faces: tuple[int, ...] = ()  # where the GM has rolled them already


def roll_hit(context: Context, attack: Attack, identity: str, name: str) -> Sequence[int]:
    context.emit(events.HitLands(name, attack.dice, attack.surprise, attack.attacker))
    key = f"{attack.seat or identity}.track"
    return attack.faces or context.roll(attack.dice, 6, key, lambda: tr("Damage to {name}", name=name))


def hit(context: Context, track: TrackState, attack: Attack) -> bool:
    """On someone who is standing. Says whether it marked anything."""
    rung = track.rung
    checks = track.checks
    faces = roll_hit(context, attack, track.stats.id, track.stats.name)
    context.emit(events.DiceRead(track, faces, attack.surprise))
    take_dice(track, faces, attack.surprise)
    if attack.poison:
        take_dose(track, attack.poison)
        context.emit(events.Poisoned(track, attack.poison))
    track.pool.locked = False
    # One result for the dice and the poison together, so that the two never contradict each other.
    if track.rung == rung and track.checks == checks:
        context.emit(events.ShruggedOff(track))
        return False
    context.emit(events.Moved(track, rung, checks, "bad"))
    if track.rung == DEAD:
        context.emit(events.WentDown(track.stats))
    elif context.decide(events.RaiseAfterHit(track)):
        raise_state(context, track)
    return True


def take_dice(track: TrackState, faces: Sequence[int], surprise: bool) -> None:
    track.rung, track.checks = after_dice(track.rung, track.checks, faces, track.stats.ignores.value, surprise)
    track.stage = "dying"


def take_dose(track: TrackState, poison: Poison) -> None:
    if poison == "weak":
        track.weak = True
        track.newly_dosed = True
    elif poison == "strong":
        track.strong = True
    if track.stats.poison_drops and track.rung < track.cap:
        track.rung = track.cap
        track.checks = 0


def poison(context: Context, track: TrackState, kind: Poison) -> None:
    """A dose that comes with no hit."""
    rung = track.rung
    checks = track.checks
    take_dose(track, kind)
    context.emit(events.Poisoned(track, kind))
    if track.rung != rung:
        context.emit(events.Moved(track, rung, checks, "bad"))


def _recover(context: Context, track: TrackState, rung: int, checks: int, cost: int) -> None:
    moved = events.Moved(track, track.rung, track.checks, "good", track.stage)
    track.rung = rung
    track.checks = checks
    context.emit(moved)
    if cost:
        context.emit(events.GritSpent(track.pool.points, cost))
        track.pool.points -= cost
        track.pool.spent += cost


def first_aid(context: Context, track: TrackState) -> None:
    _recover(context, track, track.rung, track.checks - 1, 0)


def erase_check(context: Context, track: TrackState) -> None:
    _recover(context, track, track.rung, track.checks - 1, track.stats.erase_cost)


def raise_state(context: Context, track: TrackState) -> None:
    """At or above a poison's cap, this only clears the checks."""
    rung = track.rung - 1 if track.rung > track.cap else track.rung
    _recover(context, track, rung, 0, track.stats.raise_cost)


def prevent_death(context: Context, track: TrackState) -> None:
    _recover(context, track, RED, 0, track.stats.save_cost)


def refill(context: Context, pool: PoolState, amount: int) -> None:
    context.emit(events.GritGained(pool.points, amount, pool.ceiling))
    pool.points = min(pool.points + amount, pool.ceiling)


def end_round(context: Context, tracks: Sequence[TrackState]) -> None:
    """The last chance to save the dying."""
    for each in tracks:
        each.pool.locked = False
    while dying := [each for each in tracks if each.is_dying]:
        savable = [each for each in dying if each.pool.points >= each.stats.save_cost]
        choice = context.decide(events.WhomToSave(dying, savable))
        if choice < len(savable):
            prevent_death(context, savable[choice])
            continue
        for each in dying:
            each.stage = "death saves"
            context.emit(events.BeyondSaving(each.stats))


def cost_to_recover(track: TrackState, rung: int, checks: int) -> int:
    """The Grit that would bring a track back to a better place, once any poison has ended."""
    stats = track.stats
    if track.rung <= rung:
        return max(0, track.checks - checks) * stats.erase_cost if track.rung == rung else 0
    saving = stats.save_cost if track.rung == DEAD else 0
    return saving + (min(track.rung, RED) - rung) * stats.raise_cost
