"""A combatant as the rules see them: stats that are worked out once, and the little that a fight changes."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field

from gritdesk_rules.combat.drop_in import LentTrack
from gritdesk_rules.games.dicepool.combat.rolling import Roller, Term, Terms
from gritdesk_rules.games.dicepool.content import Maneuver
from gritdesk_rules.model.working import Derived


@dataclass(frozen=True, slots=True)
class Edges:
    """What effects add to one side of an exchange."""

    attack_dice: Terms = ()
    attack: Terms = ()
    defence_dice: Terms = ()
    defence: Terms = ()
    excess: Terms = ()
    block: Terms = ()
    dr: Terms = ()
    # In place of what a die gives
    weapon_is: Term | None = None
    block_is: Term | None = None
    dr_is: Term | None = None


@dataclass(frozen=True, slots=True)
class Stance:
    """An approach, with what its technique and the effects on its attributes bring."""

    pool: Derived
    pair: str = ""
    edges: Edges = Edges()
    maneuvers: tuple[Maneuver, ...] = ()
    mastery: str = ""  # the technique at rank 3


@dataclass(frozen=True, slots=True)
class FighterStats:
    best: Stance  # with the largest pool, which is the exhaustion that knocks them out
    stances: Mapping[str, Stance] = field(default_factory=dict)  # by pair
    attrition_delay: Terms = ()
    is_trained: bool = False  # in any combat technique
    has_sheet: bool = False
    unarmed: Callable[[], "FighterStats"] | None = field(default=None, compare=False)  # if the weapon has effects


@dataclass(frozen=True, slots=True)
class Attack:
    """A way to go at someone: a plain attack, a Charge, a Feint or a spell."""

    cost: Term = ("", 0)  # exhaustion, which is paid before the roll
    excess: Terms = ()
    is_feint: bool = False
    spell: str = ""  # its name
    stance: Stance | None = None  # of a spell, which uses no weapon


PLAIN_ATTACK = Attack()
FEINT = Attack(is_feint=True)


@dataclass(slots=True)
class Fighter:
    id: str
    name: str
    stats: FighterStats
    hostile: bool = False
    weapon: int = 0
    armor: int = 0
    exhaustion: int = 0
    pair: str = ""  # the chosen approach
    track: LentTrack | None = None
    is_stranger: bool = False  # known only by what the GM says, who also rolls their fumbles and wear

    tokens: tuple[str, ...] = ()  # the ids of those whom they hold one against
    insurance_used: bool = False
    disarmed: bool = False
    aiming: bool = False
    braced: bool = False
    feinted: int = 0  # dice lost on the next roll

    actions: int = 0  # spent this turn
    engaging: str = ""  # the id of whom they last attacked
    outnumbered_rounds: int = 0  # that have ended, without a break
    large: bool = False

    @property
    def endurance(self) -> int:
        left = self.stats.best.pool.value - self.exhaustion
        return left if self.track is None else self.track.endurance

    @property
    def is_out(self) -> bool:
        return self.exhaustion >= self.stats.best.pool.value or (self.track is not None and self.track.is_out)

    @property
    def stance(self) -> Stance:
        """The chosen one while it has dice, and otherwise the best."""
        chosen = self.stats.stances.get(self.pair)
        return chosen if chosen is not None and chosen.pool.value > self.exhaustion else self.stats.best


@dataclass(slots=True, kw_only=True)
class Side(Roller):
    """A fighter's part in one exchange, and what it has brought them so far."""

    fighter: Fighter
    stance: Stance
    weapon: int
    excess: Terms
    surprised: bool = False  # which matters only to a lent track

    harm: int = 0
    won_token: bool = False
    loses_weapon: bool = False


def side_of(fighter: Fighter, attacking: bool, attack: Attack = PLAIN_ATTACK) -> Side:
    """With their stats alone. `moves` adds what the course of the fight has brought."""
    stance = attack.stance or fighter.stance
    edges = stance.edges
    dice = edges.attack_dice if attacking else edges.defence_dice
    bonuses = edges.attack if attacking else edges.defence
    if attack.cost[1]:
        dice = ((attack.cost[0], -attack.cost[1]), *dice)
    if fighter.track is not None and fighter.track.modifier:
        bonuses = ((fighter.track.modifier_name, fighter.track.modifier), *bonuses)
    fell_back = stance.pair != fighter.pair and attack.stance is None and fighter.pair in fighter.stats.stances
    return Side(
        fighter.name,
        stance.pool,
        fighter.exhaustion,
        dice,
        bonuses,
        fighter.id + (".attack" if attacking else ".defence"),
        "" if fighter.insurance_used else stance.mastery,
        fighter.pair if fell_back else "",
        fighter=fighter,
        stance=stance,
        weapon=0 if attack.stance else fighter.weapon,
        excess=edges.excess + attack.excess,
    )
