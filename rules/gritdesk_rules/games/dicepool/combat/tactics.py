"""How a forecast fights. Plain tactics are those of the exact duel, with more than two at the table."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import chain, zip_longest

from gritdesk_rules.actions.abilities import ability_of
from gritdesk_rules.actions.scene import Scene
from gritdesk_rules.combat.context import ForecastContext, Style
from gritdesk_rules.combat.drop_in import LentTracks, lent_tracks
from gritdesk_rules.combat.forecast.fight import Cost, Fight
from gritdesk_rules.combat.forecast.tactics import NewFight, Tactics
from gritdesk_rules.games.dicepool import tables
from gritdesk_rules.games.dicepool.character import DicepoolCharacter
from gritdesk_rules.games.dicepool.combat import moves, spells
from gritdesk_rules.games.dicepool.combat.characters import character_fighter, fighter_stats
from gritdesk_rules.games.dicepool.combat.exchange import exhaust
from gritdesk_rules.games.dicepool.combat.fighter import PLAIN_ATTACK, Attack, Fighter, FighterStats, Side, Stance
from gritdesk_rules.games.dicepool.combat.judging import exchange_worth, rush_worth
from gritdesk_rules.games.dicepool.combat.numbers import CombatNumbers, numbers_of
from gritdesk_rules.games.dicepool.combat.opponents import opponent_fighter
from gritdesk_rules.games.dicepool.combat.rolling import sum_of
from gritdesk_rules.games.dicepool.combat.seats import Opponent
from gritdesk_rules.model.documents import Party
from gritdesk_rules.model.ruleset import Ruleset
from gritdesk_rules.text.language import tr

_EXHAUSTION = Cost("exhaustion", tr("Exhaustion"))
_USES = Cost("uses", tr("Uses"))
_WEAR = Cost("wear", tr("Wear"))
_UNLIMITED = 10_000
_SLIGHT = 0.25  # exhaustion that is not worth a certain hit in return
_EXCHANGES_AHEAD = 5  # for which a lasting spell is expected to help


@dataclass(frozen=True, eq=False)
class _Spell:
    """An attack, or else a spell that lasts, with the stats that it gives."""

    cost: int
    uses: int
    attack: Attack | None = None
    stats: FighterStats | None = None


@dataclass(frozen=True)
class _Prepared:
    """All that stays the same from one fight to the next."""

    numbers: CombatNumbers
    members: Sequence[Fighter]
    opponents: Sequence[Fighter]  # one for each group
    spells: Mapping[str, Sequence[_Spell]]  # by caster
    best_pairs: Mapping[str, str]  # by member
    tracks: LentTracks


class DicepoolFight(Fight[Fighter]):
    turns_can_harm = False

    def __init__(self, prepared: _Prepared, context: ForecastContext) -> None:
        self._prepared = prepared
        self._numbers = prepared.numbers
        self._tracks = prepared.tracks.copy()
        self._casts: list[_Spell] = []
        members = [replace(each, track=self._tracks.of(each.id)) for each in prepared.members]
        for each in members:
            each.pair = prepared.best_pairs[each.id] if context.sensible else each.stats.best.pair
        super().__init__(members, context)

    def opponent(self, group: int, identity: str) -> Fighter:
        return replace(self._prepared.opponents[group], id=identity)

    def opening(self) -> None:
        sides = ([each for each in self.fighters if each.hostile == hostile] for hostile in (False, True))
        self.fighters = [each for each in chain.from_iterable(zip_longest(*sides)) if each is not None]

    def turn_starts(self, fighter: Fighter) -> None:
        fighter.actions = 0

    def round_ends(self) -> None:
        self._tracks.end_round(self.context)
        moves.end_round(self.context, self._numbers, self.fighters)

    def costs(self) -> Mapping[Cost, int]:
        exhaustion = 0
        wear = 0
        for before, after in zip(self._prepared.members, self.members, strict=True):
            exhaustion += max(0, min(after.exhaustion, after.stats.best.pool.value) - before.exhaustion)
            wear += tables.CHAIN.index(after.armor) - tables.CHAIN.index(before.armor)
            wear += 0 if after.disarmed else tables.CHAIN.index(after.weapon) - tables.CHAIN.index(before.weapon)
        uses = sum(each.uses < _UNLIMITED for each in self._casts)
        return {_EXHAUSTION: exhaustion, _USES: uses, _WEAR: wear, **self._tracks.costs()}

    def choose_target(self, actor: Fighter, enemies: list[Fighter]) -> Fighter:
        if not self.context.sensible:
            return self.paired(actor, enemies)
        weakest = self.weakest(enemies)
        if self._has_room(actor, weakest):
            return weakest
        return self.weakest([each for each in enemies if self._has_room(actor, each)] or enemies)

    def _has_room(self, actor: Fighter, target: Fighter) -> bool:
        if actor.engaging == target.id:
            return True
        return moves.has_room(self._numbers, actor, target, moves.attackers_on(target, self.standing, actor))

    def act(self, actor: Fighter, target: Fighter) -> bool:
        numbers = self._numbers
        crowd = moves.attackers_on(target, self.standing, actor)
        if actor.is_out or not moves.has_room(numbers, actor, target, crowd):
            return False
        one = moves.attacking_side(numbers, actor, target.id)
        other = moves.defending_side(numbers, target, crowd)
        if self.context.sensible:
            self._act_sensibly(one, other)
        else:
            moves.make_attack(self.context, numbers, one, other, PLAIN_ATTACK)
        return actor.actions < numbers.actions

    def _act_sensibly(self, plain: Side, other: Side) -> None:
        numbers = self._numbers
        actor = plain.fighter
        actions_left = numbers.actions - actor.actions
        has_extras = not moves.is_outnumbered(actor, self.standing)
        worth, one, attack, spell = self._best_attack(plain, other, has_extras)
        if not actor.actions and self._cast_lasting_spell(plain, other, worth):
            return
        if has_extras and actions_left >= 2:
            if rush_worth(plain, other, numbers) > 2 * max(worth, _SLIGHT):
                moves.rush(self.context, numbers, *moves.begin_rush(actor, other.fighter))
                return
            if not actor.aiming and worth < 1 and self._aim_pays(one, other, attack, worth):
                moves.aim(actor)
                return
        if worth < 0 and actor.actions and not actor.aiming and actor.engaging == other.fighter.id:
            # One attack a turn keeps the enemy engaged. A second that is likely to backfire is not made.
            if has_extras and not actor.braced:
                moves.brace(actor)
            else:
                actor.actions = numbers.actions
            return
        if spell is not None:
            self._casts.append(spell)
        moves.make_attack(self.context, numbers, one, other, attack)

    def _aim_pays(self, one: Side, other: Side, attack: Attack, worth: float) -> bool:
        """One aimed attack, in place of two."""
        return exchange_worth(one, other, self._numbers, self._numbers.aim[1]) - attack.cost[1] > 2 * worth

    def _best_attack(self, plain: Side, other: Side, has_extras: bool) -> tuple[float, Side, Attack, _Spell | None]:
        numbers = self._numbers
        actor = plain.fighter
        best: tuple[float, Side, Attack, _Spell | None] = (
            exchange_worth(plain, other, numbers),
            plain,
            PLAIN_ATTACK,
            None,
        )
        options = [(each.attack, each) for each in self._spells_left(actor) if each.attack]
        # A Charge adds less than its excess on average, so at the book's numbers it pays only by passing a block.
        charges = has_extras and (other.fighter.armor or numbers.charge.cost[1] < sum_of(numbers.charge.excess))
        for attack, spell in [*options, (numbers.charge, None)] if charges else options:
            if moves.can_pay(actor, attack):
                side = moves.attacking_side(numbers, actor, other.fighter.id, attack)
                worth = exchange_worth(side, other, numbers) - attack.cost[1]
                if worth > best[0]:
                    best = (worth, side, attack, spell)
        return best

    def _spells_left(self, actor: Fighter) -> list[_Spell]:
        known = self._prepared.spells.get(actor.id)
        return [each for each in known if self._casts.count(each) < each.uses] if known else []

    def _cast_lasting_spell(self, plain: Side, other: Side, attack_worth: float) -> bool:
        """One at most, since each spell's stats are worked out from the caster's own."""
        actor = plain.fighter
        lasting = [each for each in self._prepared.spells.get(actor.id, ()) if each.stats]
        if not lasting or actor.disarmed or any(each in self._casts for each in lasting):
            return False
        for spell in lasting:
            if spell.stats is None or not spell.uses or plain.dice <= spell.cost:
                continue
            helped = replace(actor, stats=spell.stats)
            gain = self._standing_against(helped, other) - self._standing_against(actor, other)
            if gain * _EXCHANGES_AHEAD > spell.cost + attack_worth:
                self._casts.append(spell)
                exhaust(self.context, actor, spell.cost)
                actor.stats = spell.stats
                actor.actions += 1
                return True
        return False

    def _standing_against(self, fighter: Fighter, other: Side) -> float:
        """The mean worth of an attack and of a defence."""
        numbers = self._numbers
        attack = exchange_worth(moves.attacking_side(numbers, fighter, ""), other, numbers)
        theirs = moves.attacking_side(numbers, other.fighter, "")
        return (attack + exchange_worth(moves.defending_side(numbers, fighter), theirs, numbers)) / 2


def _spells_of(hero: DicepoolCharacter, rules: Ruleset) -> list[_Spell]:
    """Without those whose effect depends on a check, since only the GM knows what that needs."""
    found = []
    for spell in hero.spells:
        row = ability_of(hero, spell)
        uses = row.uses_left if row and row.uses else _UNLIMITED
        if spells.out_of_reach(hero, spell):
            continue
        if spell.damage:
            found.append(_Spell(spell.cost, uses, attack=spells.spell_attack(hero, rules, spell)))
        elif spell.effects and not spell.check and not spells.is_active(hero, spell):
            found.append(_Spell(spell.cost, uses, stats=fighter_stats(spells.with_effects_of(hero, spell), rules)))
    return found


def _strength(stance: Stance) -> float:
    """In dice. A success is worth three of them, and half of all exchanges are attacks."""
    edges = stance.edges
    dice = sum_of(edges.attack_dice + edges.defence_dice) / 2
    successes = sum_of(edges.attack + edges.defence) / 2 + sum_of(edges.excess + edges.dr) / 2
    return stance.pool.value + dice + 3 * successes + (0.5 if stance.mastery else 0.2 if stance.maneuvers else 0)


class DicepoolTactics(Tactics):
    statements: Mapping[Style, str] = {
        Style.PLAIN: tr(
            "The sides take turns, the party first. Everyone pairs off with an enemy and makes plain attacks with their"
            " largest pool. Nobody feints, buys a maneuver, cancels a 1 or runs."
        ),
        Style.SENSIBLE: tr(
            "The sides take turns, the party first, and gang up on the enemy with the fewest dice left. Everyone picks"
            " the attack, spell, Aim, Brace, Charge or Desperate Rush with the best odds, cancels a 1 when it counts,"
            " and disarms when the hit would do little. Nobody feints or runs."
        ),
    }

    def prepare(self, party: Party, scene: Scene, opponents: Sequence[Opponent]) -> NewFight:
        rules = scene.rules(party)
        heroes = [_settled(each) for each in scene.members(party) if isinstance(each, DicepoolCharacter)]
        members = [character_fighter(each, scene.rules(each)) for each in heroes]
        prepared = _Prepared(
            numbers_of(rules),
            members,
            [opponent_fighter("", each.name, each, rules) for each in opponents],
            {each.id: _spells_of(each, scene.rules(each)) for each in heroes},
            {each.id: max(each.stats.stances.values(), key=_strength).pair for each in members},
            lent_tracks(heroes, scene, tables.HIT_SCALE),
        )
        return lambda context: DicepoolFight(prepared, context)


def _settled(hero: DicepoolCharacter) -> DicepoolCharacter:
    """Without what would end with the first roll, since a forecast's stats hold for the whole fight."""
    return hero.but(conditions=tuple(each for each in hero.conditions if each.lasts != "next roll"), approach=None)
