from functools import partial

import pytest

from gritdesk_rules.actions.common import set_house_rule
from gritdesk_rules.actions.party import end_fight
from gritdesk_rules.games.dicepool import gear, stats, tables
from gritdesk_rules.games.dicepool.build import building
from gritdesk_rules.games.dicepool.character import Foe
from gritdesk_rules.games.dicepool.combat import checks, play
from gritdesk_rules.games.dicepool.combat.clash import Clash as AnyClash
from gritdesk_rules.games.dicepool.combat.clash import fight
from gritdesk_rules.games.dicepool.combat.facing import change_foe
from gritdesk_rules.games.dicepool.combat.hits import land, wear_chance, worn
from gritdesk_rules.games.dicepool.combat.numbers import numbers_of
from gritdesk_rules.games.dicepool.combat.rolling import Modifier
from gritdesk_rules.games.dicepool.content import Difficulty, Maneuver, Specialization, Technique
from gritdesk_rules.games.dicepool.samples import duelist, soldier
from gritdesk_rules.model.documents import Tracker
from gritdesk_rules.model.errors import Refusal
from gritdesk_rules.model.ruleset import Ruleset
from tests.support.table import Table

RULES = Ruleset()
NUMBERS = numbers_of(RULES)
Clash = partial(AnyClash, with_foe=True)
BANDIT = Foe(name="Bandit", pool=4)


def seat(hero, **changes):
    hero = hero.but(**{"foe": BANDIT, **changes})
    return Table(hero), hero


def plain_soldier(**changes):
    return seat(soldier(), **{"inventory": (), "approach": "Strength + Constitution", **changes})


def test_the_books_melee_exchange():
    table, hero = plain_soldier(exhaustion=1)
    assert table.do(hero, fight, Clash(), dice=[(2, 4, 5, 1), (3, 4, 6, 6)]).exhaustion == 2
    assert "Bandit wins by 2." in table.log


def test_a_token_adds_a_success_to_the_next_attack_on_that_opponent_only():
    table, hero = plain_soldier()
    assert table.do(hero, fight, Clash(their_net=1), dice=[(4, 4, 2, 2, 2)]).tokens == ("Bandit",)
    assert table.do(hero, fight, Clash(False, their_net=0), dice=[(2,) * 5]).tokens == ("Bandit",)
    table.do(hero, change_foe, "Other", "name")
    assert table.do(hero, fight, Clash(their_net=0), dice=[(2,) * 5]).tokens == ("Bandit",)
    table.do(hero, change_foe, "Bandit", "name")
    hero = table.do(hero, fight, Clash(their_net=1), dice=[(4, 4, 2, 2, 2)])
    assert (hero.tokens, hero.foe.exhaustion) == ((), 1)


@pytest.mark.parametrize(
    ("size", "block", "rating"), [(0, 0, 0), (4, 1, 1), (6, 1, 1), (8, 3, 2), (10, 3, 2), (12, 5, 3), (20, 5, 3)]
)
def test_gear_table(size, block, rating):
    assert (gear.block(size, RULES), gear.rating(size, RULES)) == (block, rating)


@pytest.mark.parametrize(("size", "stopped"), [(4, 0), (6, 0), (8, 1), (10, 1), (12, 2), (20, 2)])
def test_matched_gear_does_not_quite_cancel(size, stopped):
    assert [land(margin, size, size, NUMBERS).final for margin in (1, 2, 3)] == [m * (m > stopped) for m in (1, 2, 3)]


def test_the_books_wear_examples():
    assert (wear_chance(10, NUMBERS), wear_chance(6, NUMBERS)) == pytest.approx((0.3, 0.5))
    assert [worn(size, 3, NUMBERS) for size in tables.CHAIN[:-1]] == [12, 10, 8, 6, 4, 0]
    assert worn(10, 4, NUMBERS) == 10
    dagger = land(1, 6, 10, NUMBERS)
    greatsword = land(1, 12, 10, NUMBERS)
    assert (dagger.blocked, dagger.weapon_rolls, dagger.armor_rolls) == (True, True, False)
    assert (greatsword.weapon_rolls, greatsword.armor_rolls) == (False, True)


def test_the_option_of_wear_only_from_excess_3():
    rules = RULES.with_value(tables.WEAR_FROM_3, True)
    assert [land(margin, 0, 6, numbers_of(rules)).armor_rolls for margin in (2, 3)] == [False, True]


def test_the_weapon_is_compared_with_the_armor_as_it_was_before_the_hit():
    table, hero = seat(soldier(), approach="Strength + Constitution", foe=BANDIT.but(armor=12))
    hero = table.do(hero, fight, Clash(their_net=0), dice=[(6,) * 5, 1, 2])
    assert (hero.foe.armor, hero.die_of("weapon"), hero.foe.exhaustion) == (10, 8, 3)
    assert table.do(hero, gear.repair, hero.arms[0].id).die_of("weapon") == 10
    with pytest.raises(Refusal, match="made as a d10"):
        table.do(hero, gear.set_die, hero.arms[0].id, 12)


def test_the_books_maneuver_example():
    table, hero = seat(duelist(), inventory=(), foe=BANDIT.but(weapon=8))
    roll = (4, 5, 6, 2, 2, 2)
    assert table.do(hero, fight, Clash(their_net=0), dice=[roll, 0]).foe.exhaustion == 2
    foe = table.do(hero, fight, Clash(their_net=0), dice=[roll, 1, 1]).foe
    assert (foe.exhaustion, foe.weapon) == (2, 0)
    assert "Push back costs 1, leaving 0" in table.log


def test_rank_3_cancels_a_one_once_a_fight_or_takes_a_tie():
    table, hero = seat(duelist(), inventory=())
    hero = table.do(hero, fight, Clash(their_net=0), dice=[(1, 2, 2, 2, 2, 2), 1])
    assert (hero.insurance_used, hero.tokens, "fumbles" in table.log) == (True, (), False)
    assert table.do(hero, fight, Clash(their_net=0), dice=[(1, 4, 2, 2, 2, 2)]).tokens == ("Bandit",)
    assert not table.do(hero, end_fight).insurance_used


def test_both_can_fumble_and_a_bonus_does_not_hide_it():
    table, hero = plain_soldier()
    table.do(hero, fight, Clash(modifier=Modifier(successes=2)), dice=[(1, 2, 2, 2, 2), (1, 2, 2, 2), 3, 4])
    assert table.log.count("fumbles.") == table.log.count("(assumed)") == 2


def test_an_empty_approach_falls_back_on_the_best_pair():
    table, hero = seat(duelist(), inventory=(), exhaustion=4, approach="Strength + Agility")
    table.do(hero, fight, Clash(False, their_net=0), dice=[(2, 2)])
    assert "Strength + Agility has no dice left. Agility 10 + Wisdom 7" in table.log
    with pytest.raises(Refusal, match=r"no dice for Strength \+ Constitution"):
        table.do(hero, play.switch_approach, "Strength + Constitution")
    rested = table.do(hero, play.recover, play.Rest.PAUSE)
    assert stats.current_approach(rested, RULES).pair == "Strength + Agility"


def test_the_unconscious_cannot_act():
    table, hero = plain_soldier(exhaustion=5)
    with pytest.raises(Refusal, match="unconscious"):
        table.do(hero, play.push, 1)


def test_a_named_difficulty_follows_the_mode():
    table, hero = plain_soldier()
    hard = Difficulty(name="Hard", successes=3, hardcore=2, pack="Ours")
    assert checks.named_need(hard, RULES.with_value(tables.MODE, "hardcore")).value == 2
    check = checks.Check("Strength + Agility", checks.named_need(hard, RULES))
    table.do(hero, checks.roll_check, check, dice=[(4, 4, 2, 2, 2)])
    assert "Hard (Ours) needs 3 successes.\n" in table.log and "Failure, 1 short." in table.log


def test_a_rest_refills_trackers_even_without_exhaustion():
    table, hero = plain_soldier(trackers=(Tracker(name="Spells", value=0, maximum=3, refill="long"),))
    with pytest.raises(Refusal, match="no exhaustion"):
        table.do(hero, play.recover, play.Rest.SHORT)
    assert table.do(hero, play.recover, play.Rest.NIGHT).trackers[0].value == 3


def test_hardcore_needs_fives():
    table, hero = plain_soldier()
    table.do(hero, set_house_rule, tables.MODE, "Hardcore")
    table.do(hero, checks.roll_check, checks.Check("Strength + Agility", checks.fixed_need(2)), dice=[(4, 4, 4, 4, 5)])
    assert "Failure, 1 short." in table.log


@pytest.mark.parametrize(("rest", "left"), [(play.Rest.PAUSE, 4), (play.Rest.SHORT, 2), (play.Rest.NIGHT, 0)])
def test_recovery(rest, left):
    table, hero = plain_soldier(exhaustion=5)
    assert table.do(hero, play.recover, rest).exhaustion == left


def test_the_books_passive_check_and_a_contest():
    table, hero = seat(duelist(), exhaustion=3)
    table.do(hero, checks.roll_check, checks.Check("Agility + Wisdom", checks.passive_need(5)), dice=[(4, 5, 6)])
    assert "needs 3 successes" in table.log and "Success." in table.log
    table.do(hero, checks.roll_check, checks.Check("Agility + Wisdom", checks.rival(2)), dice=[(4, 2, 2), (6, 2)])
    assert "Tied, 1 against 1." in table.log


def test_a_non_combat_technique_gives_maneuvers_ties_and_insurance():
    tracking = Technique(
        name="Tracking", combat=False, pairs=["Agility + Wisdom"], maneuvers=[Maneuver(name="Shortcut")]
    )
    table, hero = seat(duelist())
    for level in (6, 9, 10):
        table.do(hero, building.set_pick, level, tracking)
    check = checks.Check("Agility + Wisdom", checks.rival(net=2), technique="Tracking")
    scout = Specialization(name="Scout")
    table.do(hero, checks.draw_on, scout)
    with pytest.raises(Refusal, match="counts for the next check already"):
        table.do(hero, checks.draw_on, scout)
    table.do(hero, checks.roll_check, check, dice=[(4, 2, 2, 2, 2, 2)])
    assert "Tracking wins ties" in table.log
    table.do(hero, checks.roll_check, check, dice=[(4, 4, 4, 2, 2, 2), 1])
    assert "Shortcut costs 1" in table.log
    assert table.do(hero, checks.roll_check, check, dice=[(4, 4, 1, 2, 2, 2), 1]).insurance_used


def test_a_pool_that_shrinks_knocks_nobody_out_and_growing_it_again_heals_nothing():
    table, hero = plain_soldier(exhaustion=4)
    low = table.do(hero, lambda each, _: each.but(level=0))
    assert not stats.is_unconscious(low, RULES)
    assert stats.dice_left(low, RULES, "Strength + Constitution").value == 1
    back = table.do(hero, lambda each, _: each.but(level=8))
    assert (back.exhaustion, back.spared, stats.dice_left(back, RULES, back.approach).value) == (4, False, 1)
    table.do(hero, lambda each, _: each.but(level=0))
    assert not stats.is_unconscious(table.do(hero, play.recover, play.Rest.PAUSE), RULES)
    assert stats.is_unconscious(table.do(hero, play.push, 1), RULES)
    assert "falls unconscious" in table.log
