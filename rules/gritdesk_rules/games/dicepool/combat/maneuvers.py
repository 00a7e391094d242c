"""What each rank of a technique gives."""

from gritdesk_rules.games.dicepool import tables
from gritdesk_rules.games.dicepool.attributes import either_pair
from gritdesk_rules.games.dicepool.content import Maneuver, Technique
from gritdesk_rules.model.ruleset import Ruleset
from gritdesk_rules.text.language import shown, term, tr
from gritdesk_rules.text.words import listed

DISARM = Maneuver(name=term("Disarm"), effect=term("The target's weapon is out of their hands."))
PUSH_BACK = Maneuver(name=term("Push back"), effect=term("The target gives ground."))
RANK_NAMES = (tr("Unlearned"), tr("Practiced"), tr("Experienced"), tr("Masterful"))


def maneuvers_of(technique: Technique, rules: Ruleset) -> tuple[Maneuver, ...]:
    if not technique.combat:
        return technique.maneuvers
    return (DISARM.but(cost=rules[tables.DISARM]), PUSH_BACK.but(cost=rules[tables.PUSH_BACK]), *technique.maneuvers)


def priced(maneuver: Maneuver) -> str:
    return f"{shown(maneuver.name)} ({maneuver.cost})"


def rank_gives(technique: Technique, rank: int, rules: Ruleset) -> str:
    pairs = either_pair(technique.pairs)
    maneuvers = listed(map(priced, maneuvers_of(technique, rules)))
    if technique.combat:
        return _combat_rank(rank, pairs, maneuvers, rules)
    if rank == 0:
        return tr("Plain checks only.")
    if rank == 1 and technique.check:
        return tr("Use {pairs} for {purpose}.", pairs=pairs, purpose=shown(technique.check))
    if rank == 1:
        return tr("Use {pairs} for its checks.", pairs=pairs)
    if rank == 2 and maneuvers:
        return tr("Spend spare successes on {maneuvers}.", maneuvers=maneuvers)
    if rank == 2:
        return tr("Spend spare successes on extras agreed with the GM.")
    return tr("Cancel a rolled 1 once a scene, or win a tied contest.")


def _combat_rank(rank: int, pairs: str, maneuvers: str, rules: Ruleset) -> str:
    if rank == 0:
        return tr("Body pairs only.")
    if rank == 1:
        return tr("Fight with {pairs}.", pairs=pairs)
    if rank == 2:
        return tr("Spend a winning margin on {maneuvers}.", maneuvers=maneuvers)
    if rules[tables.TIE_TOKEN]:
        source = rules.tag(tables.TIE_TOKEN)
        return tr("Cancel a rolled 1 once a fight, or take a token from a tie{source}.", source=source)
    return tr("Cancel a rolled 1 once a fight.")
