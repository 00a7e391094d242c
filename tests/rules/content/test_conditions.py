"""Conditions and adjusted numbers, which are the same in every game."""

import pytest

from gritdesk_rules.actions import conditions
from gritdesk_rules.content.choices import in_force
from gritdesk_rules.content.effects import Effect
from gritdesk_rules.games.registry import games
from tests.support.table import Table, identity

ANN = games()["storygame"].create(identity(1), "Ann", 3)
BLESSING = Effect(to="attack", bonus=2)


def effects(character):
    return in_force(character, [], character.conditions)


def test_a_repeat_shares_one_row_and_adds_up():
    table = Table(ANN)
    table.do(ANN, conditions.adjust, BLESSING, "Blessed")
    twice = table.do(ANN, conditions.adjust, BLESSING, "blessed")
    assert [each.count for each in twice.conditions] == [2]
    assert effects(twice).terms("attack") == [("Blessed", 4)]


def test_a_condition_that_is_switched_off_stays_and_changes_nothing():
    table = Table(ANN)
    (row,) = table.do(ANN, conditions.adjust, BLESSING).conditions
    assert effects(table.do(ANN, conditions.switch_condition, row.id, False)).bonus("attack") == 0
    assert effects(table.do(ANN, conditions.switch_condition, row.id, True)).bonus("attack") == 2


def test_a_set_value_stands_in_place_of_the_number_and_bonuses_still_count():
    table = Table(ANN)
    table.do(ANN, conditions.adjust, Effect(to="DEF", set_to=6), "Netted")
    after = table.do(ANN, conditions.adjust, Effect(to="DEF", per_level=1), "Ward")
    assert effects(after).derived("DEF", ("Armor", 14)).working == "Netted 6 + Ward 3 = 9"


@pytest.mark.parametrize(
    ("moment", "ended"),
    [
        (conditions.after_round, {"this round"}),
        (conditions.after_fight, {"this round", "this fight"}),
        (conditions.after_rest, {"this round", "this fight", "rounds", "until a rest"}),
        (conditions.after_night, {"this round", "this fight", "this night"}),
        (lambda who, scene: conditions.after_roll(who, scene, [BLESSING]), {"next roll"}),
        (lambda who, scene: conditions.after_roll(who, scene, []), set()),
        (lambda who, scene: conditions.after_hours(who, scene, 2), {"hours"}),
    ],
)
def test_each_moment_ends_only_what_lasts_until_it(moment, ended):
    table = Table(ANN)
    for lasts in conditions.DURATION_NAMES:
        table.do(ANN, conditions.adjust, BLESSING, lasts, lasts, 2)
    left = {each.name for each in table.do(ANN, moment).conditions}
    assert conditions.DURATION_NAMES.keys() - left == ended


def test_two_rounds_end_with_the_second():
    table = Table(ANN)
    table.do(ANN, conditions.adjust, BLESSING, "Blessed", "rounds", 2)
    assert [each.left for each in table.do(ANN, conditions.after_round).conditions] == [1]
    assert table.do(ANN, conditions.after_round).conditions == ()
    assert "Ann: Blessed ends." in table.log
