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
from gritdesk_rules.games.dicepool.combat.fighter import PLAIN_ATTACK, Attack, Fighter, Stance
from gritdesk_rules.games.dicepool.combat.numbers import CombatNumbers, numbers_of
from gritdesk_rules.games.dicepool.combat.opponents import opponent_fighter
from gritdesk_rules.games.dicepool.combat.rolling import sum_of
from gritdesk_rules.games.dicepool.combat.seats import Opponent
from gritdesk_rules.games.dicepool.combat.sensible import Choice, KnownSpell, Step, Tactician
from gritdesk_rules.model.documents import Party
from gritdesk_rules.model.ruleset import Ruleset
from gritdesk_rules.text.language import tr

_EXHAUSTION = Cost("exhaustion", tr("Exhaustion"))
_USES = Cost("uses", tr("Uses"))
_WEAR = Cost("wear", tr("Wear"))


@dataclass(frozen=True)
class _Prepared:
    """All that stays the same from one fight to the next."""

    numbers: CombatNumbers
    members: Sequence[Fighter]
    opponents: Sequence[Fighter]  # one for each group
    spells: Mapping[str, Sequence[KnownSpell]]  # by caster
    best_pairs: Mapping[str, str]  # by member
    tracks: LentTracks
    tactician: Tactician


class DicepoolFight(Fight[Fighter]):
    turns_can_harm = False

    def __init__(self, prepared: _Prepared, context: ForecastContext) -> None:
        self._prepared = prepared
        self._numbers = prepared.numbers
        self._tracks = prepared.tracks.copy()
        self._casts: list[KnownSpell] = []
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
        uses = sum(each.uses is not None for each in self._casts)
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
        if self.context.sensible:
            has_extras = not moves.is_outnumbered(actor, self.standing)
            choice = self._prepared.tactician.choose(actor, target, crowd, has_extras, self._spells_left(actor))
            self._play(choice, actor, target, crowd)
        else:
            self._attack(PLAIN_ATTACK, actor, target, crowd)
        return actor.actions < numbers.actions

    def _attack(self, attack: Attack, actor: Fighter, target: Fighter, crowd: int) -> None:
        one = moves.attacking_side(self._numbers, actor, target.id, attack)
        other = moves.defending_side(self._numbers, target, crowd)
        moves.make_attack(self.context, self._numbers, one, other, attack)

    def _play(self, choice: Choice, actor: Fighter, target: Fighter, crowd: int) -> None:
        step, attack, spell = choice
        if spell is not None:
            self._casts.append(spell)
        if step is Step.ATTACK:
            self._attack(attack, actor, target, crowd)
        elif step is Step.AIM:
            moves.aim(actor)
        elif step is Step.BRACE:
            moves.brace(actor)
        elif step is Step.RUSH:
            moves.rush(self.context, self._numbers, *moves.begin_rush(actor, target))
        elif spell is not None and spell.stats is not None:
            exhaust(self.context, actor, spell.cost)
            actor.stats = spell.stats
            actor.actions += 1
        else:
            actor.actions = self._numbers.actions

    def _spells_left(self, actor: Fighter) -> tuple[KnownSpell, ...]:
        """One lasting spell at most, and none once disarmed, since its stats are worked out from the caster's own."""
        if not (known := self._prepared.spells.get(actor.id)):
            return ()
        is_changed = actor.disarmed or any(each.stats is actor.stats for each in known)
        usable = (each for each in known if each.uses is None or self._casts.count(each) < each.uses)
        return tuple(each for each in usable if each.attack or not is_changed)


def _spells_of(hero: DicepoolCharacter, rules: Ruleset) -> list[KnownSpell]:
    """Without those whose effect depends on a check, since only the GM knows what that needs."""
    found = []
    for spell in hero.spells:
        row = ability_of(hero, spell)
        uses = row.uses_left if row and row.uses else None
        if spells.out_of_reach(hero, spell):
            continue
        if spell.damage:
            found.append(KnownSpell(spell.cost, uses, attack=spells.spell_attack(hero, rules, spell)))
        elif spell.effects and not spell.check and not spells.is_active(hero, spell):
            found.append(KnownSpell(spell.cost, uses, stats=fighter_stats(spells.with_effects_of(hero, spell), rules)))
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
            Tactician(numbers_of(rules)),
        )
        return lambda context: DicepoolFight(prepared, context)


def _settled(hero: DicepoolCharacter) -> DicepoolCharacter:
    """Without what would end with the first roll, since a forecast's stats hold for the whole fight."""
    return hero.but(conditions=tuple(each for each in hero.conditions if each.lasts != "next roll"), approach=None)
