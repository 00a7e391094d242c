"""Real dice, given by their total or net in place of their faces."""

import pytest

from gritdesk_rules.dice.questions import NO_FACES, Dice, NeedInput, Roll
from gritdesk_rules.model.errors import Refusal


@pytest.mark.parametrize(
    ("count", "accepts", "typed", "answer"),
    [
        (2, "total", "7", (NO_FACES, 7)),
        (2, "total", "11", (NO_FACES, 11)),
        (2, "total", "1 1", (1, 1)),
        (2, "total", "34", (3, 4)),
        (3, "total", "245", (2, 4, 5)),
        (1, "total", "4", (4,)),
        (5, "net", "3", (NO_FACES, 3)),
        (5, "net", " −2 ", (NO_FACES, -2)),
        (5, "net", "0", (NO_FACES, 0)),
        (2, "net", "11", (1, 1)),
        (1, "net", "1", (1,)),
        (1, "net", "+1", (NO_FACES, 1)),
    ],
)
def test_one_number_is_the_result_unless_it_can_only_be_faces(count, accepts, typed, answer):
    assert Roll("Attack", count, 6, accepts=accepts).read(typed) == answer


@pytest.mark.parametrize(
    ("accepts", "typed", "reason"),
    [("total", "19", "3d6 gives 3 to 18, not 19"), ("net", "4", "3d6 gives −3 to 3, not 4"), ("", "9", "you gave 1")],
)
def test_a_result_that_the_dice_cannot_give_is_refused(accepts, typed, reason):
    with pytest.raises(Refusal, match=reason):
        Roll("Attack", 3, 6, accepts=accepts).read(typed)


def test_a_kept_net_comes_again_only_for_as_many_dice():
    kept = [(Roll("Attack", 4, 6, "a", "net"), (NO_FACES, 3))]
    assert Dice(kept=kept).answer(Roll("Attack", 4, 6, "a", "net")) == (NO_FACES, 3)
    with pytest.raises(NeedInput):
        Dice(kept=kept).answer(Roll("Attack", 2, 6, "a", "net"))
