"""When a maximum changes, the points lost stay as they were."""

import pytest

from gritdesk_rules.actions import gear
from gritdesk_rules.actions.common import set_house_rule
from gritdesk_rules.build.levels import level_up
from gritdesk_rules.games.scores import book_conditions, pools, tables
from gritdesk_rules.games.scores.build import building
from gritdesk_rules.games.scores.combat import conditions, harm
from gritdesk_rules.games.scores.content import Gear
from tests.rules.games.scores.sheets import RULES, Sheet

LANTERN = Gear(name="Lantern", effects=["-4 GRT"])
HARNESS = Gear(name="Harness", effects=["+4 HEA"])


def test_a_levels_points_arrive_full_after_being_hurt_and_healed():
    sheet = Sheet()
    sheet.act(harm.take_damage, 5)
    sheet.act(harm.heal, 5)
    assert sheet.act(level_up) == (21, 26)


def test_a_file_that_does_not_say_what_its_maxima_were_keeps_its_losses():
    assert Sheet(hea=18, grt=20).act(level_up) == (21, 23)


def test_lowering_the_level_keeps_the_damage():
    sheet = Sheet(level=5)
    assert sheet.act(harm.take_damage, 1) == (29, 35)
    assert sheet.act(lambda who, _: who.but(level=1)) == (17, 23)


@pytest.mark.parametrize(("left", "with_lantern"), [(22, 18), (1, 0)])
def test_gear_lowers_what_is_left_and_giving_it_up_heals_nothing(left, with_lantern):
    sheet = Sheet()
    sheet.act(harm.set_grt, left)
    assert sheet.act(building.add_gear, LANTERN) == (18, with_lantern)
    assert sheet.act(gear.give_up, LANTERN) == (18, left)


def test_a_lower_maximum_puts_nobody_out():
    sheet = Sheet()
    sheet.act(building.add_gear, HARNESS)
    sheet.act(harm.take_damage, 20)
    assert (sheet.act(gear.give_up, HARNESS), sheet.down()) == ((1, 23), None)
    assert sheet.act(building.add_gear, HARNESS) == (2, 23)
    sheet.act(harm.take_damage, 23)
    assert (sheet.act(building.add_gear, LANTERN), sheet.down()) == ((0, 1), "prone")


@pytest.mark.parametrize(("damage", "pool", "state"), [(18, (0, 26), "prone"), (41, (0, 0), "dead")])
def test_a_higher_maximum_revives_nobody(damage, pool, state):
    sheet = Sheet()
    sheet.act(harm.take_damage, damage)
    assert (sheet.act(level_up), sheet.down()) == (pool, state)


def test_a_house_rule_that_changes_a_maximum_keeps_the_losses():
    sheet = Sheet(level=3)
    sheet.act(harm.take_damage, 2)
    sheet.act(set_house_rule, tables.LEVEL_POOL, 4)
    assert pools.hea(sheet.who, sheet.scene().rules(sheet.who)) == 20


def test_quickscatter_and_its_cure_leave_the_present_grt_alone():
    sheet = Sheet()
    sheet.act(harm.set_grt, 15)
    assert sheet.act(conditions.inflict, book_conditions.QUICKSCATTER, 1, dice=[0, 4, 10]) == (18, 15)
    assert sheet.act(conditions.treat, sheet.who.conditions[0].id) == (18, 15)


def test_the_scars_of_revivals_add_up():
    sheet = Sheet()
    for most in (17, 16, 15):
        sheet.act(harm.set_hea, 0)
        assert sheet.act(harm.heal, 99, dice=[0])[0] == pools.max_hea(sheet.who, RULES).value == most
