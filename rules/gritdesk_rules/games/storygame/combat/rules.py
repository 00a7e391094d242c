"""The rules of a fight. Play and forecasts both run these."""

from collections.abc import Iterable
from typing import NamedTuple

from gritdesk_rules.combat.context import Context
from gritdesk_rules.games.storygame import tables
from gritdesk_rules.games.storygame.combat import decisions, events, rolls
from gritdesk_rules.games.storygame.combat.d20 import FAILURES, SUCCESSES, Outcome
from gritdesk_rules.games.storygame.combat.events import Happened
from gritdesk_rules.games.storygame.roll_stats import Attack, Power
from gritdesk_rules.games.storygame.state import Danger, Enemy, Player, Threat, Timer
from gritdesk_rules.model.ruleset import Ruleset
from gritdesk_rules.text.language import tr

MOST_LULLED = 3
_ROUNDS_TO_NEXT_TURN = 2


class Blow(NamedTuple):
    damage: int
    critical: bool  # which costs the whole party its Grit


_MISS = Blow(0, False)


# Attacking


def strike(context: Context, player: Player, attack: Attack, threat: Threat, modifier: int = 0) -> Blow:
    """Against an unknown rating the damage is rolled too, for the GM to apply or not."""
    test = rolls.attack_test(player, attack, threat, modifier)
    if attack.power:
        _pay(context, player, attack.power)
    rolled = rolls.roll(context, player, test, "attack", harmful=False)
    if rolled.outcome in FAILURES:
        context.emit(events.AttackMissed(rolled.outcome))
        return _MISS
    track = player.track
    penalty = (track.modifier_name, track.modifier) if track and track.modifier and attack.damage.is_rolled else None
    damage = rolls.roll_damage(context, attack.damage, f"{player.id}.damage", penalty)
    context.emit(events.AttackLanded(rolled, rolled.outcome, damage))
    return Blow(damage, rolled.outcome is Outcome.CRITICAL_SUCCESS)


def lose_all_grit(context: Context, players: Iterable[Player]) -> None:
    context.emit(Happened(events.GRIT_LOST))
    for each in players:
        each.grit = 0


def hurt_enemy(context: Context, enemy: Enemy, damage: int) -> None:
    enemy.plot_armor = max(0, enemy.plot_armor - damage)
    if not enemy.plot_armor:
        context.emit(Happened(events.ENEMY_DIED, enemy.threat.name))
    elif damage and enemy.asleep:
        context.emit(Happened(events.WOKE, enemy.threat.name))
    enemy.asleep = enemy.asleep and not damage


# Being attacked


def defend(context: Context, player: Player, threat: Threat, modifier: int = 0) -> Outcome:
    """Damage without a rating is the GM's word that the attack hit."""
    rolled = rolls.roll(context, player, rolls.defense_test(player, threat, modifier), "defense", harmful=True)
    outcome = Outcome.FAILURE if rolled.outcome is Outcome.OPEN and threat.damage else rolled.outcome
    context.emit(events.Defended(player.name, rolled, outcome))
    if outcome in FAILURES:
        hurt = critical_hit if outcome is Outcome.CRITICAL_FAILURE else suffer
        hurt(context, player, damage_to(context, player.id, player.name, threat), threat.surprise)
    elif outcome is not Outcome.OPEN and player.track:
        player.track.miss()
    if outcome is Outcome.CRITICAL_SUCCESS:
        _guard_or_dodge(context, player, threat)
    return outcome


def _guard_or_dodge(context: Context, player: Player, threat: Threat) -> None:
    if context.decide(decisions.GuardOrDodge(player.stats.guard)):
        context.emit(Happened(events.DODGED))
        return
    player.guards.pop(threat.name, None)
    player.guards[threat.name] = _until_next_turn(player)
    context.emit(events.GuardTaken(player.stats.guard))


def damage_to(context: Context, identity: str, name: str, source: Threat | Danger) -> int:
    if source.damage is None:
        return context.decide(decisions.HowMuchDamage(name))
    key = f"{source.seat}.damage" if source.seat else f"{identity}.their_damage"
    return rolls.roll_damage(context, source.damage, key)


def make_save(context: Context, player: Player, name: str, danger: Danger, modifier: int = 0) -> int:
    """Gives the damage that got through."""
    test = rolls.check_test(player, name, modifier)
    outcome = rolls.roll(context, player, test, f"save.{name}", harmful=danger.damage is not None).outcome
    damage = damage_after_save(context, player.id, player.stats.rules, danger, outcome)
    if is_hurt(danger, outcome):
        hurt = critical_hit if is_wounded(danger, outcome) else suffer
        hurt(context, player, damage, danger.surprise)
    elif danger.damage and player.track:
        player.track.miss()
    return damage


def is_hurt(danger: Danger, outcome: Outcome) -> bool:
    return danger.damage is not None and (danger.reduced or outcome not in SUCCESSES)


def is_wounded(danger: Danger, outcome: Outcome) -> bool:
    return outcome is Outcome.CRITICAL_FAILURE and not danger.magical


def damage_after_save(context: Context, identity: str, rules: Ruleset, danger: Danger, outcome: Outcome) -> int:
    context.emit(events.Saved(outcome))
    if not is_hurt(danger, outcome):
        return 0
    amount = damage_to(context, identity, "", danger)
    if outcome not in SUCCESSES:
        return amount
    left = amount * rules[tables.SAVED_SHARE] // 100
    context.emit(events.DamageReduced(amount, left, rules))
    return left


# Harm


def critical_hit(context: Context, player: Player, damage: int, surprise: bool = False) -> None:
    """A wound in place of lost Plot Armor. It is still a hit to a lent track, or to someone with none left."""
    if not player.track and not player.plot_armor:
        suffer(context, player, damage)
        return
    _wound(context, player, damage)
    if player.track:
        player.track.hit(context, damage, surprise)


def suffer(context: Context, player: Player, damage: int, surprise: bool = False) -> None:
    if not damage:
        context.emit(Happened(events.UNHURT, player.name))
    if player.track:
        player.track.hit(context, damage, surprise)
    elif damage and (had := player.plot_armor):
        player.plot_armor = max(0, had - damage)
        context.emit(events.CloseCall(player.name, had, player.plot_armor))
    elif damage:
        _wound(context, player, damage)
        if player.fate != "flare":
            _meet_fate(context, player)


def _wound(context: Context, player: Player, duration: int) -> None:
    if duration:
        player.wounds.append(duration)
        context.emit(events.Wounded(player.name, duration))


def _meet_fate(context: Context, player: Player) -> None:
    name = player.name
    resist = rolls.bare_save(player, tables.RESIST)
    choice = context.decide(decisions.WhichFate(name, player.stats.fade, resist, player.fate != "unconscious"))
    if choice == decisions.FLARE:
        player.fate = "flare"
        player.flare = _until_next_turn(player)
        context.emit(Happened(events.FLARED, name))
    elif choice == decisions.FADE:
        player.fate = "unconscious"
        player.fades += 1
        context.emit(Happened(events.FADED, name))
    else:
        rolled = rolls.roll(context, player, resist, "flicker", True, lambda: tr("{name} resists death", name=name))
        lives = rolled.outcome in SUCCESSES
        player.fate = "unconscious" if lives else "dead"
        context.emit(Happened(events.FLICKERED if lives else events.FLICKERED_OUT, name))


# Checks, talents and spells


def check(context: Context, player: Player, name: str, modifier: int = 0) -> bool:
    rolled = rolls.roll(context, player, rolls.check_test(player, name, modifier), f"check.{name}", harmful=False)
    context.emit(events.Checked(rolled))
    return rolled.outcome in SUCCESSES


def _pay(context: Context, player: Player, power: Power) -> None:
    if power.uses:
        player.uses[power.id] -= 1
    if power.cost:
        player.grit -= power.cost
        player.grit_spent += power.cost
        context.emit(events.GritPaid(player.name, power.cost))


def invoke(context: Context, player: Player, power: Power, modifier: int = 0) -> bool:
    """Pays for one that is no attack, and says whether it works."""
    _pay(context, player, power)
    return check(context, player, power.check, modifier) if power.check else True


def can_mend(patient: Player) -> bool:
    return patient.fate != "dead" and (patient.fate == "unconscious" or bool(patient.wounds))


def mend(context: Context, patient: Player) -> None:
    """Wakes them, or else halves their longest wound. One of 0 has healed."""
    if patient.fate == "unconscious":
        patient.fate = ""
        context.emit(Happened(events.WOKE, patient.name))
        return
    longest = max(patient.wounds)
    patient.wounds[patient.wounds.index(longest)] = longest // 2
    context.emit(events.WoundHalved(patient.name, longest, longest // 2))


def provoke(context: Context, player: Player, enemy: Enemy) -> None:
    enemy.provoked_by = player.id
    context.emit(Happened(events.PROVOKED, enemy.threat.name))


def lullable(level: int, enemies: Iterable[Enemy]) -> list[Enemy]:
    """Minions up to the caster's level, and standard opponents below it."""
    highest = {"minion": level, "standard": level - 1}
    lesser = (each for each in enemies if each.level <= highest.get(each.role, 0))
    return [each for each in lesser if each.plot_armor and not each.asleep][:MOST_LULLED]


def lull(context: Context, level: int, enemies: Iterable[Enemy]) -> None:
    for each in lullable(level, enemies):
        each.asleep = True
        context.emit(Happened(events.FELL_ASLEEP, each.threat.name))


# Time


def _until_next_turn(player: Player) -> Timer:
    return Timer(2 if player.acting else 1, _ROUNDS_TO_NEXT_TURN)


def _later(timer: Timer | None, turns: int, rounds: int) -> Timer | None:
    if timer is None or timer.turns <= turns or timer.rounds <= rounds:
        return None
    return Timer(timer.turns - turns, timer.rounds - rounds)


def _count_down(context: Context, player: Player, turns: int, rounds: int) -> None:
    player.acting = False
    if player.guards:
        player.guards = {name: left for name, timer in player.guards.items() if (left := _later(timer, turns, rounds))}
    if player.fate == "flare":
        player.flare = _later(player.flare, turns, rounds)
        if not player.flare:
            player.fate = "dead"
            context.emit(Happened(events.FLARE_ENDED, player.name))


def end_turn(context: Context, player: Player) -> None:
    _count_down(context, player, 1, 0)


def end_round(context: Context, player: Player) -> None:
    _count_down(context, player, 0, 1)


def end_fight(context: Context, player: Player) -> None:
    """No next turn will come, so whatever lasted until then is over."""
    player.flare = None
    player.guards = {}
    end_turn(context, player)
