"""The tables that a fight reads, looked up and labelled once for each set of house rules."""

from functools import lru_cache

from gritdesk_rules.games.dicepool import tables
from gritdesk_rules.games.dicepool.combat.fighter import Attack
from gritdesk_rules.games.dicepool.combat.rolling import Term, threshold, worth
from gritdesk_rules.model.documents import RuleValue
from gritdesk_rules.model.ruleset import Rule, Ruleset
from gritdesk_rules.text.language import tr


class CombatNumbers:
    def __init__(self, rules: Ruleset) -> None:
        def labelled(name: str, rule: Rule[int]) -> Term:
            return name + rules.tag(rule), rules[rule]

        self.rules = rules
        self.success_from = threshold(rules)
        self.worth = tuple(worth(face, self.success_from) for face in range(7))  # by face
        self.block = {0: 0} | {die: rules[rule] for die, rule in tables.BLOCK.items()}
        self.rating = {0: 0} | {die: rules[rule] for die, rule in tables.RATING.items()}  # DR, and a weapon's bonus
        self.wears_on = rules[tables.WEARS_ON]
        self.armor_wears_from = 3 if rules[tables.WEAR_FROM_3] else 0  # excess
        self.rolls_fumbles = rules[tables.ROLL_FUMBLES]
        self.tie_token = rules[tables.TIE_TOKEN]
        self.actions = rules[tables.ACTIONS]
        self.feint = rules[tables.FEINT]
        self.rush = rules[tables.RUSH]
        self.rush_actions = min(2, self.actions)
        self.attacker_cap = rules[tables.ATTACKER_CAP]
        self.attrition = rules[tables.ATTRITION]
        self.aim = labelled(tr("Aim"), tables.AIM)
        self.brace = labelled(tr("Brace"), tables.BRACE)
        self.outnumbered = labelled(tr("outnumbered"), tables.OUTNUMBERED)
        self.token = (tr("token"), 1)
        self.feint_name = tr("Feint")
        self.charge = Attack(labelled(tr("Charge"), tables.CHARGE_COST), (labelled(tr("Charge"), tables.CHARGE),))


def numbers_of(rules: Ruleset) -> CombatNumbers:
    return _with_overrides(tuple(rules.overrides.items()))


@lru_cache(maxsize=16)
def _with_overrides(overrides: tuple[tuple[str, RuleValue], ...]) -> CombatNumbers:
    return CombatNumbers(Ruleset(dict(overrides)))
