"""How a forecast fights: it only chooses among the combat rules."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import partial

from gritdesk_rules.actions.scene import Scene
from gritdesk_rules.combat.context import ForecastContext, Style
from gritdesk_rules.combat.drop_in import LentTracks, lent_tracks
from gritdesk_rules.combat.forecast.fight import Cost, Fight
from gritdesk_rules.combat.forecast.tactics import NewFight, Tactics
from gritdesk_rules.games.storygame import stats, tables
from gritdesk_rules.games.storygame.character import StorygameCharacter
from gritdesk_rules.games.storygame.combat import rolls, rules
from gritdesk_rules.games.storygame.combat.encounter import Combatant, enemy_of
from gritdesk_rules.games.storygame.combat.players import player_with
from gritdesk_rules.games.storygame.combat.talents import with_condition_of
from gritdesk_rules.games.storygame.content import Opponent, Talent
from gritdesk_rules.games.storygame.roll_stats import Attack, Power
from gritdesk_rules.games.storygame.state import Enemy, Player, Threat
from gritdesk_rules.games.storygame.stats import Stats
from gritdesk_rules.model.documents import Party
from gritdesk_rules.model.rows import ConditionRow
from gritdesk_rules.text.language import tr

PLOT_ARMOR = Cost("plot_armor", tr("Plot Armor"))
GRIT = Cost("grit", tr("Grit"))
USES = Cost("uses", tr("Uses of talents and spells"))
WOUNDS = Cost("wounds", tr("Wounds"))
_LONG_ENOUGH = ("until ended", "this fight", "this night")  # for a condition to be worth a turn


class _Member:
    """A member as every fight starts, and their stats as conditions come and go."""

    def __init__(self, who: StorygameCharacter, scene: Scene) -> None:
        self._who = who
        self._scene = scene
        self._stats: dict[tuple[int, tuple[str, ...]], Stats] = {}
        self._last_change = max(map(_last_round, who.conditions), default=0)
        self.level = who.level
        self.readied = who.readied
        self.player = player_with(who, scene, None)
        self.player.stats = self.stats(0, {})
        self.supports = [each for each in self.player.stats.powers if not each.talent.damage and self._is_of_use(each)]

    def stats(self, rounds: int, received: Mapping[str, Talent]) -> Stats:
        """After so many rounds. Each variant is worked out once, for all fights."""
        key = (min(rounds, self._last_change), tuple(received))
        if key not in self._stats:
            held = (each for each in self._who.conditions if not 0 < _last_round(each) <= rounds)
            who = self._who.but(conditions=tuple(each for each in held if each.lasts != "next roll"))
            for talent in received.values():
                who = with_condition_of(who, self._scene, talent)
            self._stats[key] = stats.stats_of(who, self._scene.rules(who))
        return self._stats[key]

    def _is_of_use(self, power: Power) -> bool:
        if power.does:
            return True
        if power.talent.lasts not in _LONG_ENOUGH:
            return False
        return _strength(self.stats(0, {power.name: power.talent})) > _strength(self.player.stats)


def _last_round(row: ConditionRow) -> int:
    """0 for a condition that outlasts any fight."""
    return {"this round": 1, "rounds": row.left}.get(row.lasts, 0)


def _strength(numbers: Stats) -> float:
    rolled = (numbers.defense, *(each.bonus for each in numbers.attacks))
    bonuses = sum(each.value + sum(dice.average for _, dice in each.dice) for each in rolled)
    return bonuses + sum(each.damage.average for each in numbers.attacks)


@dataclass(frozen=True)
class _Lineup:
    members: dict[str, _Member]
    tracks: LentTracks
    enemies: list[Enemy]


class StorygameFight(Fight[Player | Enemy]):
    def __init__(self, lineup: _Lineup, context: ForecastContext) -> None:
        self._lineup = lineup
        self._tracks = lineup.tracks.copy()
        self._players = [self._fresh(each.player) for each in lineup.members.values()]
        self._enemies: list[Enemy] = []
        self._received: dict[str, dict[str, Talent]] = {each.id: {} for each in self._players}
        super().__init__(list(self._players), context)
        self.turns_can_harm = any(each.fate == "flare" for each in self._players)

    def _fresh(self, player: Player) -> Player:
        track = self._tracks.of(player.id)
        return replace(player, guards={}, uses=dict(player.uses), wounds=list(player.wounds), track=track)

    def opponent(self, group: int, identity: str) -> Enemy:
        like = self._lineup.enemies[group]
        threat = Threat(like.threat.rating, like.threat.damage, identity, identity)
        self._enemies.append(Enemy(identity, threat, like.plot_armor, like.level, like.role, like.special))
        return self._enemies[-1]

    def turn_starts(self, fighter: Player | Enemy) -> None:
        if isinstance(fighter, Player):
            fighter.acting = True

    def turn_ends(self, fighter: Player | Enemy) -> None:
        if isinstance(fighter, Player):
            rules.end_turn(self.context, fighter)
        else:
            fighter.provoked_by = ""

    def round_ends(self) -> None:
        self._tracks.end_round(self.context)
        for each in self._players:
            rules.end_round(self.context, each)
            self._update_stats(each)

    def _update_stats(self, player: Player) -> None:
        player.stats = self._lineup.members[player.id].stats(self.round - 1, self._received[player.id])

    def costs(self) -> Mapping[Cost, int]:
        pairs = [(self._lineup.members[each.id].player, each) for each in self._players]
        return {
            PLOT_ARMOR: sum(before.plot_armor - now.plot_armor for before, now in pairs),
            GRIT: sum(each.grit_spent for each in self._players),
            USES: sum(sum(before.uses.values()) - sum(now.uses.values()) for before, now in pairs),
            WOUNDS: sum(len(now.wounds) - len(before.wounds) for before, now in pairs),
            **self._tracks.costs(),
        }

    def choose_target(self, actor: Player | Enemy, enemies: list[Player | Enemy]) -> Player | Enemy:
        if not self.context.sensible:
            return self.paired(actor, enemies)
        if isinstance(actor, Enemy):
            return next((each for each in enemies if each.id == actor.provoked_by), None) or self.weakest(enemies)
        return self.weakest([each for each in enemies if isinstance(each, Enemy) and not each.asleep] or enemies)

    def act(self, actor: Player | Enemy, target: Player | Enemy) -> bool:
        if isinstance(actor, Enemy) and isinstance(target, Player):
            self._enemy_acts(actor, target)
        elif isinstance(actor, Player) and isinstance(target, Enemy):
            self._player_acts(actor, target)
        return False

    def _enemy_acts(self, enemy: Enemy, player: Player) -> None:
        if enemy.asleep:
            return
        if self.context.sensible and enemy.special and _prefers_special(enemy, player):
            rules.make_save(self.context, player, *enemy.special)
        else:
            rules.defend(self.context, player, enemy.threat)

    def _player_acts(self, player: Player, enemy: Enemy) -> None:
        member = self._lineup.members[player.id]
        if self.context.sensible and any(self._supports(player, member, each) for each in member.supports):
            return
        usable = [each for each in player.stats.attacks if player.can_use(each.power)]
        if not self.context.sensible:
            attack = next((each for each in usable if each.key == member.readied), usable[0])
        else:
            attack = max(usable, key=partial(_worth, player, enemy)) if usable[1:] else usable[0]
        blow = rules.strike(self.context, player, attack, enemy.threat)
        if blow.critical:
            rules.lose_all_grit(self.context, self._players)
        rules.hurt_enemy(self.context, enemy, blow.damage)

    def _supports(self, player: Player, member: _Member, power: Power) -> bool:
        """Uses a talent that is no attack, if now is its moment."""
        if not player.can_use(power):
            return False
        effect = next(self._chances_for(player, member, power), None)
        if effect and rules.invoke(self.context, player, power):
            effect()
        return effect is not None

    def _chances_for(self, player: Player, member: _Member, power: Power) -> Iterator[partial[None]]:
        context = self.context
        if power.does == "mend":
            fallen = (each for each in self._players if each.fate == "unconscious" and not each.track)
            yield from (partial(rules.mend, context, each) for each in fallen)
        elif power.does == "lull":
            if len(rules.lullable(member.level, self._enemies)) > 1:
                yield partial(rules.lull, context, member.level, self._enemies)
        elif power.does == "provoke":
            awake = [each for each in self._enemies if each.plot_armor and not each.asleep]
            if len(awake) == 1 and not awake[0].provoked_by and self._can_cover_for_a_friend(player):
                yield partial(rules.provoke, context, player, awake[0])
        elif self.round == 1 and power.name not in self._received[player.id]:
            yield partial(self._give, self._players if power.talent.party else [player], power)

    def _can_cover_for_a_friend(self, player: Player) -> bool:
        in_danger = any(each.endurance == 1 and not each.is_out for each in self._players)
        return in_danger and 2 * player.plot_armor > player.stats.max_plot_armor.value

    def _give(self, players: list[Player], power: Power) -> None:
        for each in players:
            self._received[each.id][power.name] = power.talent
            self._update_stats(each)


def _worth(player: Player, enemy: Enemy, attack: Attack) -> float:
    """The damage to expect, without overkill. A limited use has to be clearly better than a free one."""
    expected = rolls.attack_test(player, attack, enemy.threat).estimate() * min(attack.damage.average, enemy.plot_armor)
    is_limited = attack.power is not None and bool(attack.power.uses or attack.power.cost)
    return 0.8 * expected if is_limited else expected


def _prefers_special(enemy: Enemy, player: Player) -> bool:
    if not enemy.special or not enemy.threat.damage or enemy.special[0] not in player.stats.saves:
        return False
    save, danger = enemy.special
    saved = rolls.check_test(player, save).estimate()
    share = 1 - saved + (saved * player.stats.rules[tables.SAVED_SHARE] / 100 if danger.reduced else 0)
    usual = (1 - rolls.defense_test(player, enemy.threat).estimate()) * enemy.threat.damage.average
    return danger.damage is not None and share * danger.damage.average > usual


class StorygameTactics(Tactics):
    statements: Mapping[Style, str] = {
        Style.SENSIBLE: tr(
            "The party goes first. Both sides attack the weakest enemy with their best attack, spell or special"
            " attack. The party re-rolls failures with Grit and uses its talents, and whoever is hit with no Plot"
            " Armor left fades."
        ),
        Style.PLAIN: tr(
            "The party goes first. Everyone pairs off with an enemy and attacks once a round with their readied weapon."
            " Nobody re-rolls, casts or runs, and whoever is hit with no Plot Armor left fades."
        ),
    }

    def prepare(self, party: Party, scene: Scene, opponents: Sequence[Opponent]) -> NewFight:
        members = [each for each in scene.members(party) if isinstance(each, StorygameCharacter)]
        lineup = _Lineup(
            {each.id: _Member(each, scene) for each in members},
            lent_tracks(members, scene, tables.HIT_SCALE),
            [enemy_of(Combatant(id="", stats=each)) for each in opponents],
        )
        return partial(StorygameFight, lineup)
