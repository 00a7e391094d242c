"""What a winning margin does, with no dice: play, the odds and the forecast all ask here."""

from typing import NamedTuple

from gritdesk_rules.games.dicepool import tables
from gritdesk_rules.games.dicepool.combat.fighter import Edges, Side
from gritdesk_rules.games.dicepool.combat.numbers import CombatNumbers
from gritdesk_rules.games.dicepool.combat.rolling import Term, Terms, sum_of
from gritdesk_rules.model.working import Derived, total
from gritdesk_rules.text.language import tr

_NEXT_DIE = dict(zip(tables.CHAIN, tables.CHAIN[1:], strict=False))


class HitModifiers(NamedTuple):
    """What is added to the numbers that the weapon's and the armor's dice give."""

    excess: int = 0
    block: int = 0
    dr: int = 0
    # In place of those numbers
    weapon_is: Term | None = None
    block_is: Term | None = None
    dr_is: Term | None = None


NO_MODIFIERS = HitModifiers()


class Hit(NamedTuple):
    excess: int
    blocked: bool
    final: int
    armor_rolls: bool
    weapon_rolls: bool

    @property
    def token(self) -> bool:
        return self.final == 1

    @property
    def exhaustion(self) -> int:
        return self.final - 1 if self.final else 0

    @property
    def label(self) -> str:
        """A key of `gritdesk odds --json`."""
        return f"exhaustion {self.exhaustion}" if self.exhaustion else "token" if self.token else "blocked"


def land(margin: int, weapon: int, armor: int, numbers: CombatNumbers, modifiers: HitModifiers = NO_MODIFIERS) -> Hit:
    extra, block, dr, weapon_is, block_is, dr_is = modifiers
    excess = margin + extra + (weapon_is[1] if weapon_is else numbers.rating[weapon])
    block += block_is[1] if block_is else numbers.block[armor]
    dr += dr_is[1] if dr_is else numbers.rating[armor]
    weapon_rolls = 0 < weapon < armor
    if excess <= 0 or excess <= block:
        return Hit(excess, True, 0, False, weapon_rolls)
    final = max(0, excess - max(0, dr))
    return Hit(excess, False, final, armor > 0 and excess >= numbers.armor_wears_from, weapon_rolls)


def hit_modifiers(winner: Side, loser: Side) -> HitModifiers:
    edges = loser.stance.edges
    weapon_is = winner.stance.edges.weapon_is
    if not (winner.excess or weapon_is or edges.block or edges.dr or edges.block_is or edges.dr_is):
        return NO_MODIFIERS
    return HitModifiers(
        sum_of(winner.excess), sum_of(edges.block), sum_of(edges.dr), weapon_is, edges.block_is, edges.dr_is
    )


def hit_on(loser: Side, winner: Side, margin: int, numbers: CombatNumbers) -> Hit:
    return land(margin, winner.weapon, loser.fighter.armor, numbers, hit_modifiers(winner, loser))


def tie_winner(one: Side, other: Side, numbers: CombatNumbers) -> Side | None:
    """Who takes a token from a tie. Two masters cancel out."""
    one_can = bool(one.stance.mastery) and not one.insured
    other_can = bool(other.stance.mastery) and not other.insured
    if one_can == other_can or not numbers.tie_token:
        return None
    return one if one_can else other


def worn(size: int, face: int, numbers: CombatNumbers) -> int:
    """The die after a wear roll."""
    return _NEXT_DIE[size] if face <= numbers.wears_on else size


def wear_chance(size: int, numbers: CombatNumbers) -> float:
    return sum(worn(size, face, numbers) != size for face in range(1, size + 1)) / size if size else 0


def weapon_terms(edges: Edges, weapon: int, numbers: CombatNumbers) -> Terms:
    """The weapon's own bonus with its name, or nothing for bare hands."""
    if edges.weapon_is:
        return (edges.weapon_is,)
    if not weapon:
        return ()
    label = tr("d{die} weapon{source}", die=weapon, source=numbers.rules.tag(tables.RATING[weapon]))
    return ((label, numbers.rating[weapon]),)


def block_of(edges: Edges, armor: int, numbers: CombatNumbers) -> Derived:
    label = tr("no armor")
    if armor:
        source = numbers.rules.tag(tables.BLOCK[armor], tables.RATING[armor])
        label = tr("d{die} armor{source}", die=armor, source=source)
    return _not_below_zero(total(edges.block_is or (label, numbers.block[armor]), *edges.block))


def dr_of(edges: Edges, armor: int, numbers: CombatNumbers) -> Derived:
    return _not_below_zero(total(edges.dr_is or ("", numbers.rating[armor]), *edges.dr))


def _not_below_zero(number: Derived) -> Derived:
    return Derived(max(0, number.value), number.working)
