from collections import Counter
from itertools import product

import icepool
import pytest

from gritdesk_rules.games.dicepool import tables
from gritdesk_rules.games.dicepool.character import Foe
from gritdesk_rules.games.dicepool.combat import odds
from gritdesk_rules.games.dicepool.combat.clash import Clash, clash_sides, fight
from gritdesk_rules.games.dicepool.combat.fighter import side_of
from gritdesk_rules.games.dicepool.combat.opponents import bare_fighter
from gritdesk_rules.games.dicepool.combat.rolling import net_chances
from gritdesk_rules.games.dicepool.samples import beginner
from gritdesk_rules.model.ruleset import Ruleset
from tests.support.table import Table

HEROIC = Ruleset()
HARDCORE = HEROIC.with_value(tables.MODE, "hardcore")


def oracle(dice, success_from):
    return dice @ icepool.d6.map(lambda face: (face >= success_from) - (face == 1))


@pytest.mark.parametrize(
    ("rules", "dice", "chance"),
    [(HEROIC, 3, 28 / 216), (HEROIC, 7, 22576 / 279936), (HARDCORE, 3, 43 / 216), (HARDCORE, 7, 50107 / 279936)],
)
def test_fumble_chances(rules, dice, chance):
    assert odds.fumble_chance(odds.bare("", dice), rules) == pytest.approx(chance)


@pytest.mark.parametrize(("dice", "success_from"), list(product((1, 4, 7, 12), (4, 5))))
def test_nets_match_icepool(dice, success_from):
    expected = oracle(dice, success_from)
    assert net_chances(dice, success_from) == pytest.approx({n: float(expected.probability(n)) for n in expected})


def test_an_attack_matches_icepool():
    def label(margin):
        if margin <= 0:
            return "loss" if margin else "tie"
        return "blocked" if margin + 2 <= 3 else f"exhaustion {margin - 1}"

    expected = (oracle(5, 4) - oracle(4, 4)).map(label)
    found = odds.attack_outcomes(
        side_of(bare_fighter("", 5, weapon=8), True), side_of(bare_fighter("", 4, armor=10), False), HEROIC
    )
    assert found == pytest.approx({"token": 0, **{each: float(expected.probability(each)) for each in expected}})


def test_the_odds_shown_are_those_of_every_roll_played_out():
    hero = beginner().but(inventory=(), foe=Foe(pool=2), house_rules={tables.ROLL_FUMBLES.key: False})
    seen = Counter()
    for faces in product(range(1, 7), repeat=4):
        after = Table(hero).do(hero, fight, Clash(with_foe=True), dice=[faces[:2], faces[2:]])
        dealt = after.foe.exhaustion
        taken = after.exhaustion
        harm = f"Deal {dealt}" if dealt else f"Take {taken}" if taken else ""
        seen[harm or ("Gain token" if after.tokens else "Give token" if after.marked_by else "No effect")] += 1 / 6**4
    shown = odds.exchange_chances(*clash_sides(hero, Table(hero).scene(), Clash(with_foe=True)), HEROIC)
    assert {each.label.rstrip("+"): each.probability for each in shown} == pytest.approx(seen)
