"""An opposed attack between any two fighters, from the dice to the last wear roll."""

from dataclasses import dataclass, replace

from gritdesk_rules.core.log import Tone
from gritdesk_rules.core.ruleset import Ruleset
from gritdesk_rules.core.scene import Scene
from gritdesk_rules.core.working import total
from gritdesk_rules.dicepool import gear, tables
from gritdesk_rules.dicepool.content import Maneuver
from gritdesk_rules.dicepool.maneuvers import DISARM, spend_margin
from gritdesk_rules.dicepool.rolling import Roller, roll_sides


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
        return f"exhaustion {self.exhaustion}" if self.exhaustion else "token" if self.token else "blocked"


def land(margin: int, weapon: int, armor: int, rules: Ruleset, extra: int = 0) -> Hit:
    excess = margin + extra + gear.rating(weapon, rules)
    blocked = excess <= gear.block(armor, rules)
    return Hit(
        excess=excess,
        blocked=blocked,
        final=0 if blocked else max(0, excess - gear.rating(armor, rules)),
        armor_rolls=bool(armor) and not blocked and (excess >= 3 or not rules[tables.WEAR_FROM_3]),
        weapon_rolls=0 < weapon < armor,
    )


@dataclass(frozen=True)
class Fighter:
    """One side as it goes into an exchange, and, changed, as it comes out."""

    roller: Roller
    weapon: int = 0
    armor: int = 0
    maneuvers: tuple[Maneuver, ...] = ()
    tie_technique: str = ""  # the technique that takes a token from a tie
    charge: int = 0  # added to the excess of a hit that this side lands
    is_player: bool = True  # whether its hits are good news

    exhaustion_taken: int = 0
    won_token: bool = False
    used_insurance: bool = False
    disarmed: bool = False

    @property
    def name(self) -> str:
        return self.roller.name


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
        scene.say("A tie: nobody lands a hit.", tone="warn")
    else:
        side = sides[index] = replace(sides[index], won_token=True)
        text = f"A tie, and {side.tie_technique} gives {side.name} a token{rules.tag(tables.TIE_TOKEN)}."
        scene.say(text, tone=_news(side))
    return sides[0], sides[1]


def _news(winner: Fighter) -> Tone:
    return "good" if winner.is_player else "bad"


def _win(scene: Scene, rules: Ruleset, winner: Fighter, loser: Fighter, margin: int) -> tuple[Fighter, Fighter]:
    scene.say(f"{winner.name} wins by {margin}.")
    offered = () if winner.used_insurance else winner.maneuvers
    margin, bought = spend_margin(scene, winner.name, offered, margin, "Deal damage")
    loser = replace(loser, disarmed=any(each.name == DISARM for each in bought))
    return strike(scene, rules, winner, loser, margin) if margin else (winner, loser)


def strike(scene: Scene, rules: Ruleset, winner: Fighter, loser: Fighter, margin: int) -> tuple[Fighter, Fighter]:
    hit = land(margin, winner.weapon, loser.armor, rules, winner.charge)
    _explain(scene, rules, winner, loser, margin, hit)
    if hit.exhaustion:
        scene.say(f"{loser.name} takes {hit.exhaustion} exhaustion.", tone=_news(winner))
    elif hit.token:
        scene.say(f"{winner.name} gains a token against {loser.name}.", tone=_news(winner))
    else:
        scene.say(f"The armor of {loser.name} stops the hit.", tone="warn")
    armor, weapon = loser.armor, winner.weapon
    if hit.armor_rolls:
        armor = gear.roll_wear(scene, rules, f"The armor of {loser.name}", armor)
    if hit.weapon_rolls:
        weapon = gear.roll_wear(scene, rules, f"The weapon of {winner.name}", weapon)
    return (
        replace(winner, weapon=weapon, won_token=hit.token),
        replace(loser, armor=armor, exhaustion_taken=loser.exhaustion_taken + hit.exhaustion),
    )


def _explain(scene: Scene, rules: Ruleset, winner: Fighter, loser: Fighter, margin: int, hit: Hit) -> None:
    weapon, armor = winner.weapon, loser.armor
    if weapon or winner.charge:
        tag = rules.tag(tables.RATING[weapon]) if weapon else ""
        bonus = (f"d{weapon} weapon{tag}", gear.rating(weapon, rules))
        scene.say(f"{total(('Margin', margin), ('Charge', winner.charge), bonus).working} excess.")
    if armor:
        tag = rules.tag(tables.BLOCK[armor], tables.RATING[armor])
        after = "blocked" if hit.blocked else f"{hit.excess} − DR {gear.rating(armor, rules)} = {hit.final}"
        scene.say(f"d{armor} armor{tag} blocks up to {gear.block(armor, rules)}: {after}.")
