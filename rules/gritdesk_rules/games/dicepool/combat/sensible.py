"""Which move a sensible fighter makes next. It only chooses: the forecast then plays it by the rules."""

from collections.abc import Hashable
from dataclasses import dataclass, replace
from enum import Enum, auto
from typing import NamedTuple

from gritdesk_rules.games.dicepool.combat import moves
from gritdesk_rules.games.dicepool.combat.fighter import PLAIN_ATTACK, Attack, Fighter, FighterStats, Side
from gritdesk_rules.games.dicepool.combat.judging import exchange_worth, rush_worth
from gritdesk_rules.games.dicepool.combat.numbers import CombatNumbers
from gritdesk_rules.games.dicepool.combat.rolling import sum_of

_SLIGHT = 0.25  # exhaustion that is not worth a certain hit in return
_EXCHANGES_AHEAD = 5  # for which a lasting spell is expected to help
_MOST_REMEMBERED = 20_000


@dataclass(frozen=True, eq=False)
class KnownSpell:
    """An attack, or else a spell that lasts, with the stats that it gives."""

    cost: int
    uses: int | None  # None is no limit
    attack: Attack | None = None
    stats: FighterStats | None = None


class Step(Enum):
    ATTACK = auto()
    AIM = auto()
    BRACE = auto()
    RUSH = auto()
    CAST = auto()  # a spell that lasts
    WAIT = auto()


class Choice(NamedTuple):
    step: Step
    attack: Attack = PLAIN_ATTACK
    spell: KnownSpell | None = None


class Tactician:
    """It serves all the fights of one forecast, in which the same situations come up again and again."""

    def __init__(self, numbers: CombatNumbers) -> None:
        self._numbers = numbers
        self._chosen: dict[Hashable, Choice] = {}
        # At the book's numbers a Charge costs as much as it can add.
        self._may_charge = numbers.charge.cost[1] < sum_of(numbers.charge.excess)

    def choose(
        self, actor: Fighter, target: Fighter, crowd: int, has_extras: bool, spells: tuple[KnownSpell, ...]
    ) -> Choice:
        """`crowd` is on the target. `spells` are those that the actor can still cast."""
        has_attacked = actor.actions > 0 and actor.engaging == target.id
        situation = (_state(actor), _state(target), target.id in actor.tokens, actor.actions, has_attacked)
        key = (situation, crowd, has_extras, spells)
        if (choice := self._chosen.get(key)) is None:
            if len(self._chosen) >= _MOST_REMEMBERED:
                self._chosen.clear()
            plain = moves.attacking_side(self._numbers, actor, target.id)
            other = moves.defending_side(self._numbers, target, crowd)
            choice = self._chosen[key] = self._work_out(plain, other, has_extras, has_attacked, spells)
        return choice

    def _work_out(
        self, plain: Side, other: Side, has_extras: bool, has_attacked: bool, spells: tuple[KnownSpell, ...]
    ) -> Choice:
        numbers = self._numbers
        actor = plain.fighter
        worth, side, best = self._best_attack(plain, other, has_extras, spells)
        if spells and not actor.actions and (lasting := self._lasting_spell(plain, other, worth, spells)):
            return Choice(Step.CAST, spell=lasting)
        if has_extras and numbers.actions - actor.actions >= 2:
            if rush_worth(plain, other, numbers) > 2 * max(worth, _SLIGHT):
                return Choice(Step.RUSH)
            # One aimed attack would stand in place of two.
            if not actor.aiming and worth < 1:
                aimed = exchange_worth(side, other, numbers, numbers.aim[1]) - best.attack.cost[1]
                if aimed > 2 * worth:
                    return Choice(Step.AIM)
        # One attack a turn keeps the enemy engaged. A second that is likely to backfire is not made.
        if worth < 0 and has_attacked and not actor.aiming:
            return Choice(Step.BRACE if has_extras and not actor.braced else Step.WAIT)
        return best

    def _best_attack(
        self, plain: Side, other: Side, has_extras: bool, spells: tuple[KnownSpell, ...]
    ) -> tuple[float, Side, Choice]:
        numbers = self._numbers
        actor = plain.fighter
        best = (exchange_worth(plain, other, numbers), plain, Choice(Step.ATTACK))
        options = [Choice(Step.ATTACK, each.attack, each) for each in spells if each.attack]
        if has_extras and self._may_charge:
            options.append(Choice(Step.ATTACK, numbers.charge))
        for option in options:
            if moves.can_pay(actor, option.attack):
                side = moves.attacking_side(numbers, actor, other.fighter.id, option.attack)
                worth = exchange_worth(side, other, numbers) - option.attack.cost[1]
                if worth > best[0]:
                    best = (worth, side, option)
        return best

    def _lasting_spell(
        self, plain: Side, other: Side, attack_worth: float, spells: tuple[KnownSpell, ...]
    ) -> KnownSpell | None:
        actor = plain.fighter
        for spell in spells:
            if spell.stats is not None and plain.dice > spell.cost:
                gain = self._prospects(replace(actor, stats=spell.stats), other) - self._prospects(actor, other)
                if gain * _EXCHANGES_AHEAD > spell.cost + attack_worth:
                    return spell
        return None

    def _prospects(self, fighter: Fighter, other: Side) -> float:
        """The mean worth of an attack and of a defence."""
        numbers = self._numbers
        attack = exchange_worth(moves.attacking_side(numbers, fighter, ""), other, numbers)
        theirs = moves.attacking_side(numbers, other.fighter, "")
        return (attack + exchange_worth(moves.defending_side(numbers, fighter), theirs, numbers)) / 2


def _state(fighter: Fighter) -> Hashable:
    """All of a fighter that a choice reads. The forecast keeps every stats object alive, so its id stands for it."""
    track = fighter.track
    return (
        id(fighter.stats),
        fighter.pair,
        fighter.exhaustion,
        fighter.weapon,
        fighter.armor,
        fighter.aiming,
        fighter.braced,
        fighter.feinted,
        None if track is None else (track.modifier, track.endurance),
    )
