import icepool
import pytest
from hypothesis import given
from hypothesis import strategies as st

from gritdesk_rules.content.entries import named
from gritdesk_rules.games.horror.character import HorrorCharacter, Track
from gritdesk_rules.games.horror.combat import damage, odds
from gritdesk_rules.games.horror.content import BOOK_CLASSES, Calling
from gritdesk_rules.games.horror.track import after_dice, class_range, effect
from gritdesk_rules.model.errors import Refusal
from gritdesk_rules.model.ruleset import Ruleset
from tests.support.table import Table, identity


def after(calling, state, checks, faces, surprise=False):
    track = Track(calling=named(BOOK_CLASSES, calling), state=state, checks=checks)
    table = Table(survivor := HorrorCharacter(id=identity(1), game="horror").with_addon(track))
    return table.do(survivor, damage.hit, damage.Attack(len(faces), surprise), dice=[faces]).addon(Track).place


@pytest.mark.parametrize(
    ("start", "faces", "surprise", "place"),
    [
        (("Fighter", "green", 2), (4, 3), False, "Yellow 1/3"),
        (("Fighter", "green", 2), (6,), False, "Yellow 0/3"),
        (("Rogue", "yellow", 1), (6, 5, 3), False, "Orange 2/3"),
        (("Wizard", "green", 0), (6, 6, 2), False, "Orange 1/3"),
        (("Barbarian", "green", 0), (1, 3, 6), False, "Yellow 0/3"),
        (("Wizard", "green", 0), (1, 3, 6), False, "Yellow 2/3"),
        (("Fighter", "green", 1), (4,), True, "Yellow 1/3"),
        (("Fighter", "green", 1), (2,), True, "Green 1/3"),
        (("Rogue", "yellow", 2), (6, 3), True, "Red 1/3"),
        (("Wizard", "green", 0), (4, 3), True, "Yellow 2/3"),
        (("Wizard", "red", 2), (6, 6, 5), True, "Dying"),
    ],
)
def test_the_books_worked_examples(start, faces, surprise, place):
    assert after(*start, faces, surprise) == place


def test_the_class_table():
    ranges = {each.name: class_range(each, Ruleset()) for each in BOOK_CLASSES}
    assert ranges == {
        "Barbarian": 3,
        "Fighter": 2,
        "Paladin": 1,
        "Ranger": 1,
        "Monk": 1,
        "Wizard": 0,
        "Bard": 0,
        "Civilian": 0,
    }
    assert [class_range(each, Ruleset()) for each in (None, Calling(name="Fighter", ignores=5))] == [1, 5]


def test_the_state_table():
    assert [effect(state, Ruleset()) for state in ("green", "yellow", "orange", "red")] == [
        "Full speed",
        "Full speed",
        "Half speed",
        "Quarter speed, −1 to all rolls",
    ]


@pytest.mark.parametrize(("faces", "cause"), [((7,), "cannot show 7"), ((1, 2, 3, 4), "1, 2 or 3 dice")])
def test_impossible_dice(faces, cause):
    with pytest.raises(Refusal, match=cause):
        after("Fighter", "green", 0, faces)


@given(
    st.data(),
    st.integers(0, 3),
    st.integers(0, 2),
    st.lists(st.integers(1, 6), min_size=1, max_size=3),
    st.integers(0, 5),
    st.booleans(),
)
def test_the_order_of_the_dice_never_matters(data, rung, checks, faces, ignore, surprise):
    shuffled = data.draw(st.permutations(faces))
    assert after_dice(rung, checks, shuffled, ignore, surprise) == after_dice(rung, checks, faces, ignore, surprise)


@pytest.mark.parametrize("surprise", [False, True])
def test_chances_match_icepool(surprise):
    def boxes(*faces):
        landed = [face for face in faces if face > 2]
        sixes = landed.count(6) + (surprise and bool(landed))
        return min(12, (3 + 3 * sixes if sixes else 5) + sum(face < 6 for face in landed))

    oracle = icepool.map(boxes, icepool.d6, icepool.d6, icepool.d6)
    expected = {divmod(each, 3): float(oracle.probability(each)) for each in oracle}
    assert odds.hit_chances((1, 2), 3, 2, surprise) == pytest.approx(expected)


def test_repeated_hits():
    table = odds.after_hits(10, dice=1, ignore=5)
    assert table[3][4] == pytest.approx(1 / 6**4)
    assert [sum(row) for row in table] == pytest.approx([1] * 10)
