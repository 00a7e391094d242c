"""What each rank of a technique gives, and paying for maneuvers out of a margin."""

from gritdesk_rules.core.ruleset import Ruleset
from gritdesk_rules.core.scene import Scene
from gritdesk_rules.core.words import listed
from gritdesk_rules.dicepool import tables
from gritdesk_rules.dicepool.content import Maneuver, Technique

DISARM = "Disarm"
RANK_NAMES = ("Unlearned", "Practiced", "Experienced", "Masterful")


def maneuvers_of(technique: Technique, rules: Ruleset) -> tuple[Maneuver, ...]:
    if not technique.combat:
        return technique.maneuvers
    return (
        Maneuver(name=DISARM, cost=rules[tables.DISARM], effect="The target's weapon is out of their hands."),
        Maneuver(name="Push back", cost=rules[tables.PUSH_BACK], effect="The target gives ground."),
        *technique.maneuvers,
    )


def rank_gives(technique: Technique, rank: int, rules: Ruleset) -> str:
    pairs = listed(technique.pairs, "or")
    if rank == 0:
        return "Body pairs only." if technique.combat else "Plain checks only."
    if rank == 1:
        return f"Fight with {pairs}." if technique.combat else f"Use {pairs} for {technique.check or 'its checks'}."
    if rank == 2:
        costs = listed(f"{each.name} ({each.cost})" for each in maneuvers_of(technique, rules))
        paid_from = "a winning margin" if technique.combat else "spare successes"
        return f"Spend {paid_from} on {costs or 'extras agreed with the GM'}."
    if not technique.combat:
        return "Cancel a rolled 1 once a scene, or win a tied contest."
    tie = f", or take a token from a tie{rules.tag(tables.TIE_TOKEN)}" if rules[tables.TIE_TOKEN] else ""
    return f"Cancel a rolled 1 once a fight{tie}."


def spend_margin(
    scene: Scene, who: str, offered: tuple[Maneuver, ...], margin: int, keep: str
) -> tuple[int, list[Maneuver]]:
    """Asks until the player stops or can pay for no more. Returns what is left and what was bought."""
    bought: list[Maneuver] = []
    while affordable := [each for each in offered if each.cost <= margin and each not in bought]:
        options = (keep, *(f"{each.name} ({each.cost})" for each in affordable))
        if not (choice := scene.choose(f"{who} has {margin} to spend on maneuvers.", options)):
            break
        maneuver = affordable[choice - 1]
        bought.append(maneuver)
        margin -= maneuver.cost
        scene.say(f"{maneuver.name} costs {maneuver.cost}, leaving {margin}. {maneuver.effect}".strip(), tone="warn")
    return margin, bought
