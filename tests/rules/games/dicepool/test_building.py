import pytest

from gritdesk_rules.actions.common import set_house_rule, set_waived
from gritdesk_rules.games.dicepool import stats, tables
from gritdesk_rules.games.dicepool.attributes import STANDARD, all_pairs, dice_for, tier
from gritdesk_rules.games.dicepool.build import building, legality, planning
from gritdesk_rules.games.dicepool.build.requirements import way_to_rank
from gritdesk_rules.games.dicepool.character import DicepoolCharacter, Gift
from gritdesk_rules.games.dicepool.content import BRAWLING, DUELING, DUELING_POISE, Folk, Technique
from gritdesk_rules.games.dicepool.ranks import rank_of
from gritdesk_rules.games.dicepool.samples import duelist, soldier
from gritdesk_rules.games.dicepool.settings import Setting
from gritdesk_rules.model.errors import Refusal
from gritdesk_rules.model.ruleset import Ruleset
from tests.support.table import Table, identity

RULES = Ruleset()


def built(level, points="", **fields):
    hero = DicepoolCharacter(id=identity(1), game="dicepool", name="Ann", level=level, **fields)
    table = Table(hero)
    for attribute in points.split():
        hero = table.do(hero, building.add_point, attribute)
    return table, hero


def faults(table, hero):
    return [each.text for each in table.scene().problems(table[hero]) if each.counts]


def pool_sizes(hero):
    return {each.pair: each.pool.value for each in stats.approaches(hero, RULES)}


def test_pool_formula():
    assert [dice_for(total) for total in range(2, 21)] == [1, 1, 1, 2, 2, 2, 3, 3, 3, 4, 4, 4, 5, 5, 5, 6, 6, 6, 7]


def test_tiers():
    tiers = [tier(pair) for pair in all_pairs(STANDARD)]
    assert [tiers.count(each) for each in (1, 2, 3, 4)] == [3, 15, 0, 10]
    assert [tier(pair) for pair in ("Strength + Magic", "Wisdom + Magic", "Charisma + Magic")] == [3, 4, 4]


def test_the_books_soldier_and_duelist():
    assert pool_sizes(soldier()).items() >= {
        ("Strength + Constitution", 5),
        ("Agility + Constitution", 4),
        ("Strength + Instinct", 5),
    }
    assert pool_sizes(duelist()).items() >= {
        ("Agility + Constitution", 5),
        ("Agility + Wisdom", 6),
        ("Agility + Charisma", 6),
    }


def test_the_books_switching_example_and_its_working():
    scores = {"Agility": 9, "Wisdom": 8, "Charisma": 7, "Constitution": 5}
    found = [stats.max_pool(scores, RULES, f"Agility + {each}") for each in ("Constitution", "Wisdom", "Charisma")]
    assert [each.value for each in found] == [5, 6, 5]
    assert stats.less_exhaustion(found[1], 1).working == "Agility 9 + Wisdom 8 = 17 → 6d6, less 1 exhaustion → 5d6"


def test_a_folks_bonus_uses_up_a_starting_point():
    table, hero = built(0, folk=Folk(name="Hillfolk", bonuses={"constitution": 1}))
    assert (stats.values(hero, RULES)["Constitution"], legality.points_left(hero, RULES).value) == (3, 2)
    assert faults(table, hero) == ["Spend 2 starting points."]


def test_budget_and_cap():
    table, hero = built(10, "Agility " * 8)
    assert legality.points_left(hero, RULES).value == 23 - 8
    assert faults(table, hero) == []
    with pytest.raises(Refusal, match="cap of 10"):
        table.do(hero, building.add_point, "Agility")
    table, hero = built(0, "Agility " * 3)
    with pytest.raises(Refusal, match="No points"):
        table.do(hero, building.add_point, "Wisdom")


def test_a_waiver_allows_overspending_and_stays_visible():
    table, hero = built(0, "Agility " * 3)
    table.do(hero, set_waived, legality.POINTS, True)
    hero = table.do(hero, building.add_point, "Wisdom")
    assert faults(table, hero) == []
    assert [each.text for each in table.scene().problems(hero) if each.waived] == ["Level 0 spends 1 point too many."]


def test_minimum_pool_option():
    table, hero = built(0)
    assert stats.best_pool(hero, RULES).value == 1
    hero = table.do(hero, set_house_rule, tables.MIN_POOL_3, True)
    assert stats.best_pool(hero, table.scene().rules(hero)).value == 3


def test_a_locked_rank_names_the_cheapest_way():
    _, hero = built(4, "Agility " * 3 + "Wisdom " * 2 + "Strength " * 6)
    assert (
        way_to_rank(hero, RULES, DUELING, 1).advice
        == "It needs 2 more points in Agility or Wisdom. It can be learned at level 5."
    )
    advice = way_to_rank(hero, RULES, DUELING, 2).advice
    assert advice == "It needs 5 more points in Agility or Wisdom. Rank 1 comes first. It can be learned at level 7."
    _, hero = built(10, "Strength " * 8 + "Constitution " * 8 + "Instinct " * 7)
    assert "out of reach" in way_to_rank(hero, RULES, DUELING, 1).advice


def test_no_technique_is_within_reach_at_level_1():
    table, hero = built(1, "Strength " * 5)
    with pytest.raises(Refusal, match=r"2 more points in Strength or Instinct\. It can be learned at level 2"):
        table.do(hero, building.learn, BRAWLING)
    assert faults(table, hero) == []


def test_one_and_the_same_pair_must_meet_every_rank():
    table, hero = built(9, "Agility " * 4 + "Wisdom " * 3 + "Intelligence " * 8)
    assert table.do(hero, building.learn, DUELING).choices_at(2).technique == "Dueling"
    # Agility + Intelligence is at 5d6 by now, but was not at 4d6 when rank 1 was taken.
    table.do(hero, building.set_pick, 9, DUELING)
    assert faults(table, hero) == [
        "Level 9: Dueling rank 2 is not allowed. It needs Agility + Wisdom at 5d6 by level 9."
    ]


def test_a_revision_flags_a_later_pick_and_keeps_it():
    table, hero = built(2, "Strength " * 7)
    table.do(hero, building.learn, BRAWLING)
    hero = table.do(hero, building.move_point, 0, 0, "Wisdom")
    assert rank_of(hero, "brawling") == 1
    assert "Level 2: Brawling rank 1 is not allowed" in faults(table, hero)[0]


def test_lowering_the_level_loses_nothing():
    table = Table(hero := duelist())
    assert rank_of(table.do(hero, lambda each, _: each.but(level=1)), "Dueling") == 0
    assert table.do(hero, lambda each, _: each.but(level=10)) == hero


def test_poise_needs_an_origin():
    table, hero = built(2, "Charisma " * 7)
    with pytest.raises(Refusal, match="an origin or gift"):
        table.do(hero, building.learn, DUELING_POISE)
    table.do(hero, building.add_gift, Gift(name="Court"))
    assert "Agility + Charisma" in pool_sizes(table.do(hero, building.learn, DUELING_POISE))


def test_what_unlocks_tiers_3_and_4():
    table, hero = built(5, "Wisdom " * 7, setting=Setting(name="Fantasy", essences=["magic"]))
    hero = table.do(hero, building.add_gift, Gift(name="Spark", attribute="Magic"))
    hero = table.do(hero, building.learn, Technique(name="Hex", pairs=["magic+wisdom"]))
    standing = {each.pair: each.standing for each in stats.pair_grid(hero, RULES)}
    assert (standing["Strength + Magic"], standing["Wisdom + Magic"]) == ("Gift: Spark", "Needs the GM's permission")
    assert pool_sizes(table.do(hero, building.toggle_permission, "Wisdom + Magic"))["Wisdom + Magic"] == 4


def test_points_in_an_attribute_of_a_dropped_setting_are_flagged():
    table, hero = built(0, "Magic " * 3, setting=Setting(name="Fantasy", essences=["Magic"]))
    table.do(hero, building.set_setting, None)
    assert "Points are in Magic" in faults(table, hero)[0]


def test_a_folk_pushes_points_up_the_levels_or_says_what_it_costs():
    folk = Folk(name="Hillfolk", bonuses={"Constitution": 1})
    table, hero = built(1, "Agility " * 4)
    hero = table.do(hero, building.set_folk, folk)
    assert (faults(table, hero), [len(each.points) for each in hero.history]) == ([], [2, 2])
    table, hero = built(0, "Agility " * 3)
    table.do(hero, building.set_folk, folk)
    assert faults(table, hero) == [
        "The bonus of Hillfolk costs 1 point more than is left. Take one back from an attribute."
    ]


def test_points_are_spent_for_a_technique_at_once_or_by_a_plan():
    table, hero = built(2)
    hero = table.do(hero, planning.spend_and_learn, BRAWLING)
    assert (pool_sizes(hero)["Strength + Instinct"], faults(table, hero)) == (4, [])
    table, hero = built(1)
    table.do(hero, planning.set_plan, BRAWLING)
    assert legality.points_left(table.do(hero, planning.follow_plan), RULES).value == 0
    table.do(hero, lambda each, _: each.but(level=2))
    hero = table.do(hero, planning.spend_for_me)
    assert (rank_of(hero, "Brawling"), hero.plan, faults(table, hero)) == (1, None, [])


def test_a_level_up_cannot_use_a_pick_that_has_lapsed():
    table, hero = built(5, "Strength " * 7)
    assert table.do(hero, planning.spend_and_learn, BRAWLING, 5).choices_at(5).technique == "Brawling"


def test_the_unarmed_are_told_so_and_stay_legal():
    table, hero = built(0, "Agility " * 3)
    assert [(each.key, each.counts) for each in table.scene().problems(hero)] == [("unarmed", False)]


def test_a_late_folk_is_paid_for_with_a_point_that_breaks_nothing():
    table = Table(hero := soldier())
    before = stats.values(hero, RULES)
    same = table.do(hero, building.take_folk, Folk(name="Stonekin", bonuses={"Strength": 1}))
    assert stats.values(same, RULES) == before
    other = table.do(hero, building.take_folk, Folk(name="Wayfarers", bonuses={"Charisma": 1}))
    changed = {
        name: value - before[name] for name, value in stats.values(other, RULES).items() if value != before[name]
    }
    assert (changed["Charisma"], sum(changed.values()), stats.best_pool(other, RULES).value) == (1, 0, 5)
    assert not [each for each in table.scene().problems(other) if each.kind == "illegal"]


def test_a_late_folk_does_not_lift_an_attribute_past_the_cap():
    table = Table(hero := duelist())
    hero = table.do(hero, building.take_folk, Folk(name="Reedborn", bonuses={"Agility": 1}))
    assert stats.values(hero, RULES) == stats.values(duelist(), RULES)
