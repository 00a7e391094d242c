"""What each of a player's rolls needs, and rolling it. The odds and the rules both begin with these tests."""

from gritdesk_rules.combat.context import Context, Prompt
from gritdesk_rules.games.storygame import tables
from gritdesk_rules.games.storygame.combat import decisions, events
from gritdesk_rules.games.storygame.combat.d20 import Outcome, RollOver, RollUnder, Test
from gritdesk_rules.games.storygame.combat.events import D20Rolled, Happened
from gritdesk_rules.games.storygame.roll_stats import Attack, Damage, Term
from gritdesk_rules.games.storygame.state import Player, Threat
from gritdesk_rules.text.language import shown, tr

_SITUATION = tr("situation")
_GUARD = tr("Patient Guard")
_DAMAGE = tr("Damage")
_SAVE_NAMES = {name: shown(name) for name in tables.SAVES}


def _adjusted(test: Test, player: Player, modifier: int) -> None:
    if modifier:
        _add(test, _SITUATION, modifier)
    if player.track and player.track.modifier:
        _add(test, player.track.modifier_name, player.track.modifier)


def _add(test: Test, source: str, amount: int) -> None:
    test.value += amount
    test.terms = (*test.terms, (source, amount))


def defense_test(player: Player, threat: Threat, modifier: int = 0) -> Test:
    stat = player.stats.defense
    test = RollOver(stat.value, stat.terms, stat.dice, player.fate == "flare", threat.rating)
    _adjusted(test, player, modifier)
    return test


def attack_test(player: Player, attack: Attack, threat: Threat, modifier: int = 0) -> Test:
    if attack.power and attack.power.check:
        checked = check_test(player, attack.power.check, modifier)
        checked.certain = player.fate == "flare"
        return checked
    stat = attack.bonus
    test = RollOver(stat.value, stat.terms, stat.dice, player.fate == "flare", threat.rating, is_attack=True)
    _adjusted(test, player, modifier)
    if player.guards and (not threat.name or threat.name in player.guards or "" in player.guards):
        _add(test, _GUARD, player.stats.guard)
    return test


def bare_save(player: Player, name: str) -> Test:
    """A save that has no value yet cannot succeed."""
    stat = player.stats.saves.get(name)
    value = stat.value - player.fades * player.stats.fade if stat else 0
    return RollUnder(value, ((_SAVE_NAMES[name], value),), stat.dice if stat else ())


def check_test(player: Player, name: str, modifier: int = 0) -> Test:
    """Of an ability or a save."""
    if name in _SAVE_NAMES:
        test = bare_save(player, name)
    else:
        stat = player.stats.checks[name]
        test = RollUnder(stat.value, stat.terms, stat.dice)
    _adjusted(test, player, modifier)
    return test


def roll(context: Context, player: Player, test: Test, purpose: str, harmful: bool, prompt: Prompt = "") -> D20Rolled:
    """Nothing follows from a roll until it is kept, so a re-roll replaces all its effects."""
    if test.certain:
        rolled = D20Rolled(test, 0, Outcome.SUCCESS)
        context.emit(rolled)
        return rolled
    key = f"{player.id}.{purpose}"
    while True:
        rolled = _throw(context, test, key, prompt)
        context.emit(rolled)
        if rolled.outcome is Outcome.CRITICAL_FAILURE:
            player.grit += player.stats.failure_grit
            context.emit(events.Fumbled(player.name, player.stats.failure_grit))
            return rolled
        if not player.grit or not context.decide(decisions.ReRoll(player.name, player.grit, rolled, harmful)):
            return rolled
        player.grit -= 1
        player.grit_spent += 1
        context.emit(Happened(events.RE_ROLLED, player.name))


def _throw(context: Context, test: Test, key: str, prompt: Prompt) -> D20Rolled:
    face = context.roll(1, 20, key, prompt)[0]
    if not test.dice:
        return D20Rolled(test, face, test.outcome(face))
    thrown = [dice.throw(context, f"{key}.bonus", source) for source, dice in test.dice]
    extra = sum(each.total for each in thrown)
    return D20Rolled(test, face, test.outcome(face, extra), extra, thrown)


def roll_damage(context: Context, damage: Damage, key: str, modifier: Term | None = None) -> int:
    thrown = damage.dice.throw(context, key, _DAMAGE)
    context.emit(events.DamageRolled(damage, thrown, modifier))
    amount = thrown.total + damage.extra + (modifier[1] if modifier else 0)
    return min(max(0, amount), decisions.MOST_DAMAGE)
