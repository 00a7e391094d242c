from random import Random

import pytest

from gritdesk_rules.dice.expression import read_expression, total_chances
from gritdesk_rules.model.errors import Refusal
from tests.fuzzing import DICE_PIECES, outcome

INPUTS = {"character": 600, "party": 1500, "pack": 800, "pdf": 150, "archive": 100, "dice": 5000}


@pytest.mark.parametrize("reader", INPUTS)
def test_a_reader_refuses_or_gives_something_usable(reader, tmp_path):
    """Both must occur, or the fuzzing has not reached the reader."""
    random = Random(reader)
    assert {outcome(reader, random, tmp_path) for _ in range(INPUTS[reader])} == {"read", "refused"}


def test_the_chances_of_any_dice_that_are_read_add_up():
    random = Random(3)
    totals = []
    for _ in range(3000):
        try:
            expression = read_expression("".join(random.choices(DICE_PIECES, k=random.randint(1, 7))))
        except Refusal:
            continue
        totals.append(sum((total_chances(expression) or {0: 1}).values()))
    assert len(totals) > 50 and totals == pytest.approx([1] * len(totals))
