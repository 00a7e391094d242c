from random import Random

import icepool
import pytest

from gritdesk_rules.dice.expression import read_expression, roll_freely, total_chances
from gritdesk_rules.dice.questions import Dice, NeedInput, Roll
from gritdesk_rules.games.dicepool.samples import soldier
from gritdesk_rules.model.errors import Refusal
from gritdesk_rules.text.words import percent
from tests.support.table import Table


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
        ("1d6 + -1", "1d6-1", 0, 5),
        ("1d6 - -1", "1d6+1", 2, 7),
        ("2W6", "2d6", 2, 12),
        ("4d6kh3", "4d6kh3", 3, 18),
        ("4d6dl1", "4d6kh3", 3, 18),
        ("2d20KL1 + 2", "2d20kl1+2", 3, 22),
        ("2d20kh", "2d20kh1", 1, 20),
        ("3d6k3", "3d6", 3, 18),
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
        ("2d6kh3", "keep from 1 to 2"),
        ("2d6dl2", "keep from 1 to 2"),
        ("101d6kh1", "100 dice"),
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


@pytest.mark.parametrize(
    ("typed", "oracle"),
    [
        ("4d6kh3", icepool.d6.highest(4, 3)),
        ("2d20kl1+1", icepool.d20.lowest(2, 1) + 1),
        ("d4-5d8kh2+3d4kl2", icepool.d4 - icepool.d8.highest(5, 2) + icepool.d4.lowest(3, 2)),
        ("10-4d6kl2", 10 - icepool.d6.lowest(4, 2)),
    ],
)
def test_keeping_some_dice_matches_icepool(typed, oracle):
    expression = read_expression(typed)
    assert total_chances(expression) == pytest.approx({t: float(oracle.probability(t)) for t in oracle.outcomes()})
    assert expression.average == pytest.approx(float(oracle.mean()))


def test_the_dice_that_are_not_kept_are_marked():
    table = Table(hero := soldier())
    table.do(hero, roll_freely, "4d6kh3", dice=[(2, 6, 2, 5)])
    assert "Total 13" in table.log and [face.mark for face in table.entries[0].lines[0].faces] == ["", "", "drop", ""]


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
