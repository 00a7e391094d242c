"""What a forecast plays. The host game decides attacks: plain tactics take the worst case, sensible ones a guess."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace

from gritdesk_rules.actions.scene import Scene
from gritdesk_rules.combat.context import ForecastContext, Style
from gritdesk_rules.combat.forecast.fight import Cost, Fight
from gritdesk_rules.combat.forecast.tactics import NewFight, Tactics
from gritdesk_rules.dice.expression import Expression, read_expression
from gritdesk_rules.games.horror import pool, tables
from gritdesk_rules.games.horror.character import HorrorCharacter
from gritdesk_rules.games.horror.combat import checks, rules
from gritdesk_rules.games.horror.combat.remedies import remedy_of
from gritdesk_rules.games.horror.combat.tracks import Loaded, Tracks
from gritdesk_rules.games.horror.content import ATTACK_DICE, Opponent
from gritdesk_rules.model.documents import Character, Party
from gritdesk_rules.text.language import tr

_UNARMED = read_expression("d4")
_HOST_WEAPON = read_expression(checks.USUAL_DAMAGE)
_PERCENT_PER_POINT = 5  # as on a d20
_MOST_DOSES = 20  # of one remedy, more than a fight has time for


@dataclass(frozen=True, slots=True)
class _Arms:
    damage: Expression
    healing: tuple[int, ...]  # what each remedy gives to the pool, the weakest last


@dataclass(slots=True, eq=False)
class _Member:
    id: str
    track: Loaded
    damage: Expression
    healing: list[int]
    hostile: bool = False
    # Copies of the track's, since the fight asks for them after every action.
    is_out: bool = False
    endurance: int = 0

    def read_track(self) -> None:
        self.is_out = self.track.is_out
        self.endurance = self.track.endurance


@dataclass(slots=True, eq=False)
class _Foe:
    id: str
    attack: rules.Attack
    endurance: int
    hostile: bool = True
    is_out: bool = False


def _arms_of(character: Character, scene: Scene) -> _Arms:
    damage = _HOST_WEAPON
    if isinstance(character, HorrorCharacter):
        weapons = (read_expression(checks.damage_of(character, each)) for _, each in character.weapons)
        damage = max(weapons, key=lambda each: each.average, default=_UNARMED)
    healing = []
    for item in character.inventory:
        if rule := tables.HEALING.get(remedy_of(item)):
            healing += [scene.rules(character)[rule]] * min(item.quantity, _MOST_DOSES)
    return _Arms(damage, tuple(sorted(healing, reverse=True)))


class _HorrorFight(Fight[_Member | _Foe]):
    turns_can_harm = False

    def __init__(
        self,
        tracks: Tracks,
        arms: Mapping[str, _Arms],
        opponents: Sequence[Opponent],
        hit_percent: int,
        context: ForecastContext,
    ) -> None:
        self._members = [_Member(key, tracks[key], each.damage, list(each.healing)) for key, each in arms.items()]
        for each in self._members:
            each.read_track()
        super().__init__([*self._members], context)
        self._tracks = tracks
        self._opponents = opponents
        self._hit_percent = hit_percent
        self._stock_is_stale = True  # someone has fallen, got up or arrived

    def opponent(self, group: int, identity: str) -> _Foe:
        self._stock_is_stale = True
        stats = self._opponents[group]
        return _Foe(identity, rules.Attack(ATTACK_DICE[stats.attack], stats.surprise, stats.poison), stats.hit_points)

    def act(self, actor: _Member | _Foe, target: _Member | _Foe) -> bool:
        if isinstance(actor, _Foe) and isinstance(target, _Member):
            self._strike_member(actor, target)
        elif isinstance(actor, _Member) and isinstance(target, _Foe) and self.context.sensible:
            self._heal_or_strike(actor, target)
        return False

    def _hits(self, modifier: int = 0) -> bool:
        return 100 * self.context.random.random() < self._hit_percent + _PERCENT_PER_POINT * modifier

    def _strike_member(self, foe: _Foe, member: _Member) -> None:
        if not self.context.sensible or self._hits():
            rules.hit(self.context, member.track.state, foe.attack)
            member.read_track()
            self._stock_is_stale |= member.is_out
        if foe.attack.surprise:
            foe.attack = replace(foe.attack, surprise=False)

    def _heal_or_strike(self, member: _Member, foe: _Foe) -> None:
        track = member.track
        if member.healing and track.needs_healing:
            rules.refill(self.context, track.state.pool, member.healing.pop())
        elif self._hits(track.modifier):
            foe.endurance -= max(0, member.damage.throw(self.context, "").total + track.modifier)
            foe.is_out = foe.endurance <= 0
            self._stock_is_stale |= foe.is_out

    def take_stock(self) -> None:
        if self._stock_is_stale:
            super().take_stock()
            self._stock_is_stale = False

    def round_ends(self) -> None:
        self._tracks.end_round(self.context)
        for each in self._members:
            if each.is_out:
                each.read_track()
                self._stock_is_stale = True

    def costs(self) -> Mapping[Cost, int]:
        return self._tracks.costs()


class HorrorTactics(Tactics):
    statements: Mapping[Style, str] = {
        Style.PLAIN: tr(
            "The host game decides attacks, so this is the worst case: no opponent falls, and each hits once a round."
            " They spread out over the party. Grit is spent only to prevent a death."
        ),
        Style.SENSIBLE: tr(
            "Both sides go for whoever is closest to falling. The host game decides attacks, so a share of them is"
            " assumed to hit, which House rules can change. Members use their best weapon and their healing, and spend"
            " Grit to leave Red and to prevent deaths."
        ),
    }
    timed_styles = (Style.PLAIN,)

    def prepare(self, party: Party, scene: Scene, opponents: Sequence[Opponent]) -> NewFight:
        members = pool.tracked(party, scene)
        tracks = Tracks.read(members, scene)
        arms = {each.id: _arms_of(each, scene) for each in members}
        hit_percent = scene.rules(party)[tables.HIT_PERCENT]
        return lambda context: _HorrorFight(tracks.copy(), arms, opponents, hit_percent, context)

    def reserve(self, party: Party, scene: Scene) -> int:
        return sum(each.ceiling for each in pool.shares(party, scene))
