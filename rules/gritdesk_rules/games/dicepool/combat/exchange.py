"""An opposed attack between any two fighters, from the dice to the last wear roll."""

from dataclasses import dataclass, replace

from gritdesk_rules.actions.log import Tone
from gritdesk_rules.actions.scene import Scene
from gritdesk_rules.games.dicepool import gear, tables
from gritdesk_rules.games.dicepool.combat.maneuvers import DISARM, spend_margin
from gritdesk_rules.games.dicepool.combat.rolling import Roller, Terms, roll_sides, sum_of
from gritdesk_rules.games.dicepool.content import Maneuver
from gritdesk_rules.model.ruleset import Ruleset
from gritdesk_rules.model.working import total
from gritdesk_rules.text.language import tr


@dataclass(frozen=True)
class Hit:
    """What a winning margin does."""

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
        return max(0, self.final - 1)

    @property
    def label(self) -> str:
        """A key of `gritdesk odds --json`."""
        return f"exhaustion {self.exhaustion}" if self.exhaustion else "token" if self.token else "blocked"


def land(margin: int, weapon: int, armor: int, rules: Ruleset, extra: int = 0, block: int = 0, dr: int = 0) -> Hit:
    """`extra`, `block` and `dr` are added to what the two dice give."""
    excess = margin + extra + gear.rating(weapon, rules)
    blocked = excess <= max(0, gear.block(armor, rules) + block)
    return Hit(
        excess=excess,
        blocked=blocked,
        final=0 if blocked else max(0, excess - max(0, gear.rating(armor, rules) + dr)),
        armor_rolls=bool(armor) and not blocked and (excess >= 3 or not rules[tables.WEAR_FROM_3]),
        weapon_rolls=0 < weapon < armor,
    )


@dataclass(frozen=True)
class Edges:
    """What effects add to one side of an exchange."""

    attack_dice: Terms = ()
    attack: Terms = ()
    defence_dice: Terms = ()
    defence: Terms = ()
    excess: Terms = ()
    block: Terms = ()
    dr: Terms = ()

    def on_roll(self, attacking: bool) -> tuple[Terms, Terms]:
        """Dice, and successes."""
        return (self.attack_dice, self.attack) if attacking else (self.defence_dice, self.defence)


@dataclass(frozen=True)
class Fighter:
    """One side as it goes into an exchange, and, changed, as it comes out."""

    roller: Roller
    weapon: int = 0
    armor: int = 0
    maneuvers: tuple[Maneuver, ...] = ()
    tie_technique: str = ""  # the technique that takes a token from a tie
    edges: Edges = Edges()
    fallback: "Fighter | None" = None  # with the best approach, if that is not the one in use
    is_player: bool = True  # whether its hits are good news
    id: str = ""
    surprised: bool = False  # which matters only to a drop-in

    exhaustion_taken: int = 0
    won_token: bool = False
    used_insurance: bool = False
    disarmed: bool = False

    @property
    def name(self) -> str:
        return self.roller.name

    @property
    def stamina(self) -> int:
        """The further exhaustion that knocks them out. Ask before `in_role`, which adds dice that do not count."""
        return (self.fallback or self).roller.pool.value

    def in_role(self, attacking: bool) -> "Fighter":
        roller = self.roller.with_terms(*self.edges.on_roll(attacking))
        return self.rolling(replace(roller, key=f"{self.id}.{'attack' if attacking else 'defence'}"))

    def rolling(self, roller: Roller) -> "Fighter":
        return replace(self, roller=roller)

    def with_token(self) -> "Fighter":
        return self.rolling(self.roller.with_successes(tr("token"), 1))

    def with_excess(self, reason: str, amount: int) -> "Fighter":
        return replace(self, edges=replace(self.edges, excess=(*self.edges.excess, (reason, amount))))


def hit_edges(winner: Fighter, loser: Fighter) -> tuple[int, int, int]:
    """The last three arguments of `land`."""
    return sum_of(winner.edges.excess), sum_of(loser.edges.block), sum_of(loser.edges.dr)


def hit_on(loser: Fighter, winner: Fighter, margin: int, rules: Ruleset) -> Hit:
    return land(margin, winner.weapon, loser.armor, rules, *hit_edges(winner, loser))


def tie_winner(attacker: Fighter, defender: Fighter) -> int | None:
    """Which side, 0 or 1, takes a token from a tie. Two masters cancel out."""
    able = [bool(side.tie_technique) and not side.used_insurance for side in (attacker, defender)]
    return able.index(True) if able.count(True) == 1 else None


def oppose(scene: Scene, rules: Ruleset, attacker: Fighter, defender: Fighter) -> tuple[int, Fighter, Fighter]:
    """The opposed roll alone. The margin is the attacker's, so it is negative when they lose."""
    first, second = roll_sides(scene, rules, attacker.roller, defender.roller)
    return (
        first.score - second.score,
        replace(attacker, used_insurance=first.insured),
        replace(defender, used_insurance=second.insured),
    )


def exchange(scene: Scene, rules: Ruleset, attacker: Fighter, defender: Fighter) -> tuple[Fighter, Fighter]:
    margin, attacker, defender = oppose(scene, rules, attacker, defender)
    if margin > 0:
        return _win(scene, rules, attacker, defender, margin)
    if margin < 0:
        defender, attacker = _win(scene, rules, defender, attacker, -margin)
        return attacker, defender
    sides = [attacker, defender]
    if (index := tie_winner(attacker, defender)) is None:
        scene.say(tr("A tie: nobody lands a hit."), tone="warn")
    else:
        side = sides[index] = replace(sides[index], won_token=True)
        text = tr(
            "A tie, and {technique} gives {name} a token{source}.",
            technique=side.tie_technique,
            name=side.name,
            source=rules.tag(tables.TIE_TOKEN),
        )
        scene.say(text, tone=_news(side))
    return sides[0], sides[1]


def _news(winner: Fighter) -> Tone:
    return "good" if winner.is_player else "bad"


def _win(scene: Scene, rules: Ruleset, winner: Fighter, loser: Fighter, margin: int) -> tuple[Fighter, Fighter]:
    scene.say(tr("{name} wins by {margin}.", name=winner.name, margin=margin))
    offered = () if winner.used_insurance else winner.maneuvers
    margin, bought = spend_margin(scene, winner.name, offered, margin, tr("Deal damage"))
    loser = replace(loser, disarmed=any(each.name == DISARM.name for each in bought))
    return strike(scene, rules, winner, loser, margin) if margin else (winner, loser)


def strike(scene: Scene, rules: Ruleset, winner: Fighter, loser: Fighter, margin: int) -> tuple[Fighter, Fighter]:
    hit = hit_on(loser, winner, margin, rules)
    _explain_excess(scene, rules, winner, margin)
    _explain_armor(scene, rules, loser, hit)
    if hit.exhaustion:
        scene.say(tr("{name} takes {amount} exhaustion.", name=loser.name, amount=hit.exhaustion), tone=_news(winner))
    elif hit.token:
        scene.say(tr("{name} gains a token against {other}.", name=winner.name, other=loser.name), tone=_news(winner))
    elif loser.armor:
        scene.say(tr("The armor of {name} stops the hit.", name=loser.name), tone="warn")
    else:
        scene.say(tr("The hit does nothing to {name}.", name=loser.name), tone="warn")
    armor = loser.armor
    weapon = winner.weapon
    if hit.armor_rolls:
        armor = gear.roll_wear(scene, rules, tr("The armor of {name}", name=loser.name), armor, f"{loser.id}.armor")
    if hit.weapon_rolls:
        what = tr("The weapon of {name}", name=winner.name)
        weapon = gear.roll_wear(scene, rules, what, weapon, f"{winner.id}.weapon")
    return (
        replace(winner, weapon=weapon, won_token=hit.token),
        replace(loser, armor=armor, exhaustion_taken=loser.exhaustion_taken + hit.exhaustion),
    )


def _explain_excess(scene: Scene, rules: Ruleset, winner: Fighter, margin: int) -> None:
    terms = winner.edges.excess
    if weapon := winner.weapon:
        label = tr("d{die} weapon{source}", die=weapon, source=rules.tag(tables.RATING[weapon]))
        terms = (*terms, (label, gear.rating(weapon, rules)))
    if terms:
        scene.say(tr("Excess: {working}.", working=total((tr("Margin"), margin), *terms).working))


def _explain_armor(scene: Scene, rules: Ruleset, loser: Fighter, hit: Hit) -> None:
    armor = loser.armor
    edges = loser.edges
    if not (armor or edges.block or edges.dr):
        return
    label = tr("no armor")
    if armor:
        label = tr("d{die} armor{source}", die=armor, source=rules.tag(tables.BLOCK[armor], tables.RATING[armor]))
    block = total((label, gear.block(armor, rules)), *edges.block).working
    if hit.blocked:
        scene.say(tr("Block: {block}. The excess is no higher.", block=block))
    else:
        dr = total(("", gear.rating(armor, rules)), *edges.dr).working
        scene.say(tr("Block: {block}. DR {dr} leaves {final}.", block=block, dr=dr, final=hit.final))
