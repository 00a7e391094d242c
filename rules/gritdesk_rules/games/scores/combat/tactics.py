"""How a forecast fights: its order of turns, and the plain tactics. The sensible ones are in `sensible`."""

from collections.abc import Mapping, Sequence

from gritdesk_rules.actions.scene import Scene
from gritdesk_rules.combat.context import ForecastContext, Style
from gritdesk_rules.combat.drop_in import LentTracks
from gritdesk_rules.combat.forecast.fight import Cost, Fight
from gritdesk_rules.combat.forecast.tactics import NewFight, Tactics
from gritdesk_rules.games.scores.character import ScoresCharacter
from gritdesk_rules.games.scores.combat import rolling, sensible
from gritdesk_rules.games.scores.combat.fighters import tracks_of
from gritdesk_rules.games.scores.combat.loadouts import Loadout, loadout_of, opponents_loadout
from gritdesk_rules.games.scores.combat.opponents import Opponent
from gritdesk_rules.games.scores.combat.rules import attacks, conditions, rolls
from gritdesk_rules.games.scores.state import Fighter
from gritdesk_rules.games.scores.targets import INITIATE
from gritdesk_rules.model.documents import Party
from gritdesk_rules.text.language import tr

_HEA = Cost("hea", tr("HEA"))
_GRT = Cost("grt", tr("GRT"))
_USES = Cost("uses", tr("Uses of powers"))


class ScoresFight(Fight[Fighter]):
    def __init__(
        self, members: Sequence[Loadout], groups: Sequence[Loadout], tracks: LentTracks, context: ForecastContext
    ) -> None:
        super().__init__([each.fighter.copy(each.fighter.id, tracks.of(each.fighter.id)) for each in members], context)
        self._loadouts = {each.fighter.id: each for each in members}
        self._groups = groups
        self._tracks = tracks
        self._ties: dict[str, list[Fighter]] = {}
        self._is_stale = True  # someone may have fallen or got up since `take_stock`

    def opponent(self, group: int, identity: str) -> Fighter:
        loadout = self._loadouts[identity] = self._groups[group]
        return loadout.fighter.copy(identity)

    def take_stock(self) -> None:
        """Most actions put nobody out, so it is skipped after those."""
        if self._is_stale:
            super().take_stock()
            self._is_stale = False

    def opening(self) -> None:
        self._is_stale = True
        for each in self.fighters:
            if each.initiative is None and not each.is_out:
                rolls.initiate(self.context, each, rolling.throw_of(each, "MOV", INITIATE))
        self.fighters.sort(key=lambda each: -(each.initiative or 0))
        by_count: dict[int | None, list[Fighter]] = {}
        for each in self.fighters:
            by_count.setdefault(each.initiative, []).append(each)
        by_count.pop(None, None)
        self._ties = {each.id: tied for tied in by_count.values() if len(tied) > 1 for each in tied}
        if self.active:  # reinforcements may come before the one whose turn was beginning
            self.active = None
            self.next_turn()

    def turn_starts(self, fighter: Fighter) -> None:
        """Those who tie act together: whoever of them can act now still does, even if they fall first."""
        if fighter.id in self._ties and not fighter.dying_blow:
            for other in self._ties[fighter.id]:
                if other is not fighter and other.id not in self.done and not other.is_helpless:
                    other.dying_blow = True

    def turn_ends(self, fighter: Fighter) -> None:
        self._is_stale = self._is_stale or fighter.dying_blow
        fighter.dying_blow = False
        fighter.acted = True

    def round_ends(self) -> None:
        context = self.context
        self._is_stale = True
        self._tracks.end_round(context)
        for each in self.members:
            conditions.next_round(context, each)
        for each in self.fighters:
            each.dying_blow = False
            if each.hostile:
                self._swarm(each)
                conditions.next_round(context, each)

    def _swarm(self, mob: Fighter) -> None:
        if (dice := self._loadouts[mob.id].swarm) and not mob.is_helpless:
            for each in self.fighters:
                if not each.hostile:
                    attacks.swarm(self.context, mob, dice, each, each.id)

    def choose_target(self, actor: Fighter, enemies: list[Fighter]) -> Fighter:
        if not self.context.sensible:
            return self.paired(actor, enemies)
        target = self.weakest(enemies)
        if target.dying_blow and (upright := [each for each in enemies if not each.is_down]):
            return self.weakest(upright)
        return target

    def act(self, actor: Fighter, target: Fighter) -> bool:
        if (actor.is_helpless and not actor.dying_blow) or target.is_dead:
            return False
        if self.context.sensible:
            loadout = self._loadouts[actor.id]
            sensible.take_turn(self, actor, loadout, target, self._loadouts[target.id])
            self._is_stale = bool(loadout.heals)
        elif rolling.can_roll(actor, "COM"):
            self._strike(actor, target)
        self._is_stale = self._is_stale or target.is_down
        return False

    def _strike(self, actor: Fighter, target: Fighter) -> None:
        step = actor.stats.build.boost_step
        boost = step if 2 * (actor.grt - step) >= actor.max_grt else 0
        at_mob = self._loadouts[target.id].swarm is not None
        how = sensible.declared((boost, 0), 0, at_mob, may_boost_dodge=False)
        attacks.attack(self.context, actor, target, self._loadouts[actor.id].best, how)

    def costs(self) -> Mapping[Cost, int]:
        pairs = [(self._loadouts[each.id].fighter, each) for each in self.members]
        return {
            _HEA: sum(max(0, before.hea - now.hea) for before, now in pairs),
            _GRT: sum(max(0, before.grt - now.grt) for before, now in pairs),
            _USES: sum(sum(now.uses_spent.values()) - sum(before.uses_spent.values()) for before, now in pairs),
            **self._tracks.costs(),
        }


class ScoresTactics(Tactics):
    statements: Mapping[Style, str] = {
        Style.PLAIN: tr(
            "All start at close range and roll initiative. Everyone pairs off with an enemy and strikes with their best"
            " weapon, with the smallest boost while that leaves half their GRT. Nobody boosts a dodge, uses a power,"
            " gives aid or runs."
        ),
        Style.SENSIBLE: tr(
            "All start at close range and roll initiative. Each side attacks the enemy with the least HEA, with the"
            " weapon, called shot or power that promises most. They boost attacks, damage, dodges and resists where"
            " that is worth the GRT, heal those who are down or nearly so, and put out fires. Nobody runs or takes"
            " cover."
        ),
    }

    def prepare(self, party: Party, scene: Scene, opponents: Sequence[Opponent]) -> NewFight:
        crew = [each for each in scene.members(party) if isinstance(each, ScoresCharacter)]
        tracks = tracks_of(scene, *crew)
        members = [loadout_of(each, scene, tracks) for each in crew]
        groups = [opponents_loadout(each, party, scene) for each in opponents]
        return lambda context: ScoresFight(members, groups, tracks.copy(), context)
