"""Conditions and adjusted numbers, which are the same in every game."""

import pytest

from gritdesk.language import use_language
from gritdesk_rules.actions import conditions
from gritdesk_rules.actions.typed_conditions import read_condition
from gritdesk_rules.content.choices import in_force
from gritdesk_rules.content.effects import Effect
from gritdesk_rules.games.registry import games
from gritdesk_rules.model.errors import Refusal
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


@pytest.mark.parametrize("game", ["dicepool", "horror", "scores", "storygame"])
def test_a_typed_ruling_has_its_effect_in_every_game(game):
    who = games()[game].create(identity(2), "Bo", 3)
    row = read_condition(who, Table(who).scene(), "+2 to attacks until the fight ends")
    assert (row.name, [each.key.lower() for each in row.effects], row.lasts) == (
        "Adjustment",
        ["attack +2"],
        "this fight",
    )


@pytest.mark.parametrize(
    ("text", "name", "keys", "lasts", "left"),
    [
        ("Bless: +d4 to saves for 3 rounds", "Bless", ["saves +0 +1d4"], "rounds", 3),
        ("Blinded for 2 rounds", "Blinded", [], "rounds", 2),
        ("-1 DEF and -2 to attack", "Adjustment", ["DEF -1", "attack -2"], "until ended", 0),
        ("+1 to next attack", "Adjustment", ["attack +1"], "next roll", 0),
        ("+1 DEF until dawn", "+1 DEF until dawn", ["DEF +1"], "until ended", 0),
        ("+2 to attack against trolls", "+2 to attack against trolls", [], "until ended", 0),
        ("Oath: owes the duke", "Oath: owes the duke", [], "until ended", 0),
    ],
)
def test_a_typed_ruling_loses_none_of_its_words(text, name, keys, lasts, left):
    row = read_condition(ANN, Table(ANN).scene(), text)
    assert (row.name, [each.key for each in row.effects], row.lasts, row.left) == (name, keys, lasts, left)


def test_a_typed_ruling_that_the_game_cannot_follow_is_refused():
    with pytest.raises(Refusal, match="no advantage"):
        read_condition(ANN, Table(ANN).scene(), "advantage on attacks")


def test_a_typed_ruling_names_its_number_as_the_sheet_does():
    use_language("de")
    try:
        row = read_condition(ANN, Table(ANN).scene(), "Segen: +2 auf Angriffe für 3 Runden")
    finally:
        use_language("en")
    assert (row.name, [each.key for each in row.effects], row.left) == ("Segen", ["attack +2"], 3)
