"""Between documents and state: reading a group's tracks and pools, lending them, and storing what changed."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any, Self, TypeVar

from gritdesk_rules.actions.scene import Scene
from gritdesk_rules.combat.context import Context, PlayContext
from gritdesk_rules.combat.drop_in import HitScale, LentTrack, LentTracks
from gritdesk_rules.combat.forecast.fight import Cost
from gritdesk_rules.games.horror import pool, tables
from gritdesk_rules.games.horror.character import STATES, Grit, Track, state_name
from gritdesk_rules.games.horror.combat import events, rules
from gritdesk_rules.games.horror.state import PoolState, TrackState, TrackStats
from gritdesk_rules.games.horror.track import DEAD, RED, ignored_by, track_of
from gritdesk_rules.model.documents import Character, Document
from gritdesk_rules.text.language import tr

C = TypeVar("C", bound=Character)
D = TypeVar("D", bound=Document)

SPENT = Cost("pool_grit", tr("Grit from the pool"))
RECOVERY = Cost("recovery_grit", tr("Grit to recover afterwards"))
_ATTACKS = {(dice, surprise): rules.Attack(dice, surprise) for dice in tables.SEVERITIES for surprise in (False, True)}


def stats_of(character: Character, scene: Scene) -> TrackStats:
    ruleset = scene.rules(character)
    return TrackStats(
        id=character.id,
        name=character.title,
        ignores=ignored_by(character, scene),
        red_penalty=ruleset[tables.RED_PENALTY],
        erase_cost=ruleset[tables.ERASE],
        raise_cost=ruleset[tables.RAISE],
        save_cost=ruleset[tables.PREVENT],
        healing=tuple(ruleset[rule] for rule in tables.HEALING.values()),
        poison_drops=not ruleset[tables.POISON_ONLY_LIMITS],
        weak_minutes=ruleset[tables.WEAK_MINUTES],
    )


class Loaded(LentTrack):
    """One character's track. It remembers how it was read, so that only changes are stored."""

    __slots__ = ("_group", "_pool_index", "_read", "_scale", "state")

    def __init__(self, state: TrackState, group: str, pool_index: int, scale: tuple[int, int]) -> None:
        self.state = state
        self._group = group
        self._pool_index = pool_index
        self._scale = scale  # the damage from which a hit is Heavy, and Brutal
        self._read = _copied(state, _copied_pool(state.pool))

    def copy(self, shared: PoolState) -> "Loaded":
        return Loaded(_copied(self.state, shared), self._group, self._pool_index, self._scale)

    @property
    def is_out(self) -> bool:
        return self.state.rung == DEAD

    @property
    def endurance(self) -> int:
        return self.state.checks_left

    @property
    def modifier(self) -> int:
        return -self.state.stats.red_penalty if self.state.rung == RED else 0

    @property
    def modifier_name(self) -> str:
        return state_name("red")

    @property
    def can_take_aid(self) -> bool:
        return self.state.checks > 0

    @property
    def needs_healing(self) -> bool:
        stats = self.state.stats
        shared = self.state.pool
        is_low = shared.points < stats.raise_cost + stats.save_cost
        has_room = shared.ceiling - shared.points >= stats.healing[0]
        return shared.points < stats.save_cost or (is_low and has_room)

    @property
    def cost_to_recover(self) -> int:
        return rules.cost_to_recover(self.state, self._read.rung, self._read.checks)

    def hit(self, context: Context, damage: int, surprise: bool = False) -> bool:
        if damage <= 0 or self.state.rung == DEAD:
            self.miss()
            return False
        heavy, brutal = self._scale
        dice = 3 if damage >= brutal else 2 if damage >= heavy else 1
        return rules.hit(context, self.state, _ATTACKS[dice, surprise])

    def miss(self) -> None:
        self.state.pool.locked = False

    def heal(self, context: Context) -> None:
        amounts = self.state.stats.healing
        rules.refill(context, self.state.pool, amounts[context.decide(events.HealingTier(amounts))])

    def first_aid(self, context: Context) -> None:
        if self.state.checks:
            rules.first_aid(context, self.state)

    def store(self, document: D, scene: Scene) -> D:
        document = _change(document, self.state.stats.id, scene, self._with_track)
        return _change(document, self._group, scene, self._with_pool)

    def _with_track(self, character: Character, scene: Scene) -> Character:
        state = self.state
        if _marks(state) == _marks(self._read):
            return character
        track = track_of(character, scene).but(
            state=STATES[state.rung],
            checks=state.checks,
            stage=state.stage if state.rung == DEAD else "dying",
            strong=state.strong,
        )
        if state.newly_dosed:
            track = track.but(weak_until=scene.now + 60 * state.stats.weak_minutes, weak_paused=None)
        return character if track == character.addon(Track) else character.with_addon(track)

    def _with_pool(self, group: Document, scene: Scene) -> Document:
        shared = self.state.pool
        if shared.points != self._read.pool.points:
            group = pool.set_points(group, scene, shared.points, self._pool_index)
        return group if shared.locked else pool.unlock(group, scene)


def _marks(state: TrackState) -> tuple[object, ...]:
    return state.rung, state.checks, state.stage, state.strong, state.newly_dosed


def _copied(state: TrackState, shared: PoolState) -> TrackState:
    return TrackState(state.stats, shared, state.rung, state.checks, state.stage, state.weak, state.strong)


def _copied_pool(shared: PoolState) -> PoolState:
    return PoolState(shared.points, shared.ceiling, shared.locked)


def _change(document: D, identity: str, scene: Scene, change: Callable[[Any, Scene], Any]) -> D:
    """The action's own document is returned, and any other is put."""
    if identity == document.id:
        changed: D = change(document, scene)
        return changed
    before = scene.get(identity, Document)
    after = change(before, scene)
    if after is not before:
        scene.put(after)
    return document


class Tracks(LentTracks):
    def __init__(self, tracks: dict[str, Loaded]) -> None:
        self._tracks = tracks
        self._pools = list(dict.fromkeys(each.state.pool for each in tracks.values()))
        self.states = [each.state for each in tracks.values()]

    @classmethod
    def read(cls, characters: Sequence[Character], scene: Scene, scale: HitScale | None = None) -> Self:
        pools: dict[tuple[str, int], PoolState] = {}
        tracks = {}
        for character in characters:
            group = scene.group_of(character)
            index = pool.share_index(character, scene)
            share = pool.shares(group, scene)[index]
            unspent = PoolState(share.points, share.ceiling, group.addon(Grit).locked)
            shared = pools.setdefault((group.id, index), unspent)
            now = track_of(character, scene)
            stats = stats_of(character, scene)
            state = TrackState(stats, shared, now.rung, now.checks, now.stage, now.weak, now.strong)
            ruleset = scene.rules(character)
            limits = (ruleset[scale.heavy], ruleset[scale.brutal]) if scale else (2, 3)
            tracks[character.id] = Loaded(state, group.id, index, limits)
        return cls(tracks)

    def __getitem__(self, identity: str) -> Loaded:
        return self._tracks[identity]

    def of(self, identity: str) -> Loaded | None:
        return self._tracks.get(identity)

    def copy(self) -> "Tracks":
        pools = {each: _copied_pool(each) for each in self._pools}
        return Tracks({identity: each.copy(pools[each.state.pool]) for identity, each in self._tracks.items()})

    def end_round(self, context: Context) -> None:
        rules.end_round(context, self.states)

    def costs(self) -> Mapping[Cost, int]:
        return {
            SPENT: sum(each.spent for each in self._pools),
            RECOVERY: sum(each.cost_to_recover for each in self._tracks.values()),
        }

    def store(self, document: D, scene: Scene) -> D:
        for each in self._tracks.values():
            document = each.store(document, scene)
        return document


def apply_rule(character: C, scene: Scene, rule: Callable[[Context, TrackState], object]) -> C:
    """Plays a rule on one character's track."""
    return apply_to_each(character, scene, [character], rule)


def apply_to_each(
    document: D, scene: Scene, characters: Sequence[Character], rule: Callable[[Context, TrackState], object]
) -> D:
    tracks = Tracks.read(characters, scene)
    for each in tracks.states:
        rule(PlayContext(scene), each)
    return tracks.store(document, scene)
