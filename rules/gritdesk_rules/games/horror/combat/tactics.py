"""What a forecast plays. The host game decides attacks, so only the opponents' hits can be."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace

from gritdesk_rules.actions.scene import Scene
from gritdesk_rules.combat.context import ForecastContext, Style
from gritdesk_rules.combat.forecast.fight import Cost, Fight
from gritdesk_rules.combat.forecast.tactics import NewFight, Tactics
from gritdesk_rules.games.horror import pool
from gritdesk_rules.games.horror.combat import rules
from gritdesk_rules.games.horror.combat.tracks import Tracks
from gritdesk_rules.games.horror.content import ATTACK_DICE, Opponent
from gritdesk_rules.games.horror.state import TrackState
from gritdesk_rules.games.horror.track import DEAD
from gritdesk_rules.model.documents import Party
from gritdesk_rules.text.language import tr


@dataclass(slots=True, eq=False)
class _Member:
    id: str
    track: TrackState
    hostile: bool = False

    @property
    def is_out(self) -> bool:
        return self.track.rung == DEAD

    @property
    def endurance(self) -> int:
        return self.track.checks_left


@dataclass(slots=True, eq=False)
class _Foe:
    id: str
    attack: rules.Attack
    endurance: int
    hostile: bool = True

    @property
    def is_out(self) -> bool:
        return self.endurance <= 0


class _HorrorFight(Fight[_Member | _Foe]):
    turns_can_harm = False

    def __init__(self, tracks: Tracks, opponents: Sequence[Opponent], context: ForecastContext) -> None:
        super().__init__([_Member(each.stats.id, each) for each in tracks.states], context)
        self._tracks = tracks
        self._opponents = opponents

    def opponent(self, group: int, identity: str) -> _Foe:
        stats = self._opponents[group]
        return _Foe(identity, rules.Attack(ATTACK_DICE[stats.attack], stats.surprise, stats.poison), stats.hit_points)

    def act(self, actor: _Member | _Foe, target: _Member | _Foe) -> bool:
        if isinstance(actor, _Foe) and isinstance(target, _Member):
            rules.hit(self.context, target.track, actor.attack)
            if actor.attack.surprise:
                actor.attack = replace(actor.attack, surprise=False)
        return False

    def round_ends(self) -> None:
        self._tracks.end_round(self.context)

    def costs(self) -> Mapping[Cost, int]:
        return self._tracks.costs()


class HorrorTactics(Tactics):
    statements: Mapping[Style, str] = {
        Style.PLAIN: tr(
            "The host game decides attacks, so this is the worst case: no opponent falls, and each hits once a round."
            " They spread out over the party. Grit is spent only to prevent a death."
        ),
        Style.SENSIBLE: tr(
            "The host game decides attacks, so this is the worst case: no opponent falls, and each hits once a round."
            " They go for whoever is closest to death. Grit prevents deaths, and lifts people out of Red."
        ),
    }
    timed = True

    def prepare(self, party: Party, scene: Scene, opponents: Sequence[Opponent]) -> NewFight:
        tracks = Tracks.read(pool.tracked(party, scene), scene)
        return lambda context: _HorrorFight(tracks.copy(), opponents, context)
