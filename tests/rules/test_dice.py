from random import Random

import icepool
import pytest

from gritdesk_rules.core.dice import Dice, NeedInput, Roll
from gritdesk_rules.core.errors import Refusal
from gritdesk_rules.core.expression import read_expression, roll_freely, total_chances
from gritdesk_rules.core.words import percent
from gritdesk_rules.dicepool.generate import soldier
from tests.table import Table


@pytest.mark.parametrize(
    ("typed", "read", "low", "high"),
    [
        ("2d6+1", "2d6+1", 3, 13),
        ("d20", "1d20", 1, 20),
        ("3D8 - 2", "3d8-2", 1, 22),
        (" 3 d 8 − 2 ", "3d8-2", 1, 22),
        ("d%", "1d100", 1, 100),
        ("d6-d4+2", "1d6-1d4+2", -1, 7),
        ("２ｄ６", "2d6", 2, 12),
        ("1000d6", "1000d6", 1000, 6000),
    ],
)
def test_expressions(typed, read, low, high):
    expression = read_expression(typed)
    assert (str(expression), expression.lowest, expression.highest) == (read, low, high)


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("", "Cannot read"),
        ("2d", "Cannot read"),
        ("2d6+", "Cannot read"),
        ("2d6 3", "Cannot read"),
        ("1001d6", "1,000 dice"),
        ("600d6+600d4", "1,000 dice"),
        ("99999999999999d6", "1,000 dice"),
        ("d0", "sides"),
        ("0d6", "at least one"),
        ("1+" * 200, "characters"),
    ],
)
def test_refused_expressions(typed, cause):
    with pytest.raises(Refusal, match=cause):
        read_expression(typed)


def test_total_chances_match_icepool():
    oracle = 3 @ icepool.d8 - icepool.d4 - 2
    expected = {total: float(oracle.probability(total)) for total in oracle.outcomes()}
    assert total_chances(read_expression("3d8-d4-2")) == pytest.approx(expected)


def test_free_roll_adds_and_subtracts():
    table = Table(hero := soldier())
    table.do(hero, roll_freely, "2d6-d4+1", dice=[(6, 3), 4])
    assert "Total 6" in table.log


@pytest.mark.parametrize("typed", ["2 4 5 1", "2,4,5,1", "2451", "[2, 4, 5, 1]", " 2+4+5+1 ", "24 51"])
def test_faces_as_people_type_them(typed):
    assert Roll("", 4, 6).read(typed) == (2, 4, 5, 1)


@pytest.mark.parametrize(("typed", "cause"), [("7 1", "cannot show 7"), ("1 2 3", "3 dice"), ("a b", "not a face")])
def test_impossible_faces(typed, cause):
    with pytest.raises(Refusal, match=cause):
        Roll("", 2, 6).read(typed)


def test_kept_dice_come_back_and_only_the_extra_die_is_new():
    kept = [(Roll("Ann", 3, 6), (6, 6, 1))]
    assert Dice(kept=kept).answer(Roll("Ann", 2, 6)) == (6, 6)
    assert Dice(random=Random(1), kept=kept).answer(Roll("Ann", 4, 6))[:3] == (6, 6, 1)
    with pytest.raises(NeedInput):
        Dice(kept=kept).answer(Roll("Bo", 3, 6))


def test_percent_never_hides_a_possibility():
    assert [percent(each) for each in (0, 1e-9, 0.125, 0.99999, 1)] == ["0%", "<0.1%", "12.5%", ">99.9%", "100%"]
