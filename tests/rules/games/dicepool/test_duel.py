from math import sqrt
from random import Random

import pytest

from gritdesk_rules.dice.questions import Choice, Dice
from gritdesk_rules.games.dicepool.combat import turns
from gritdesk_rules.games.dicepool.combat.characters import as_fighter
from gritdesk_rules.games.dicepool.combat.duel import duel
from gritdesk_rules.games.dicepool.combat.encounter import REFEREE
from gritdesk_rules.games.dicepool.combat.opponents import bare_fighter
from gritdesk_rules.games.dicepool.samples import duelist, soldier
from gritdesk_rules.model.documents import Party
from gritdesk_rules.model.ruleset import Ruleset
from tests.support.dicepool import carrying, charm
from tests.support.table import Table, identity

RULES = Ruleset()


def fighter(dice, weapon=0, armor=0):
    return bare_fighter("", dice, weapon, armor)


class PlainDice(Dice):
    """Buys no maneuver, and keeps the insurance."""

    def answer(self, question):
        if isinstance(question, Choice):
            return (0,)
        return super().answer(question)


@pytest.mark.parametrize("case", ["as they are", "dagger", "fallback", "effects"])
def test_the_exact_duel_matches_seeded_play_through_the_real_actions(case):
    first = soldier()
    second = duelist()
    if case == "fallback":
        first = first.but(exhaustion=2)
        second = second.but(approach="Strength + Constitution", exhaustion=1)
    if case == "effects":
        first = carrying(first, charm("+1 defence", "+1 DR"))
        second = carrying(second, charm("+2 attack dice", "-1 block"))
    if case == "dagger":
        first = first.but(inventory=(first.arms[1], first.arms[2].but(equipped=True)))
        second = second.but(exhaustion=2)
    party = Party(id=identity(1), members=(first.id, second.id))
    table = Table(first, second, party)
    random = Random(7)
    runs = 300
    table.do(party, REFEREE.start)
    wins = 0
    lengths = []
    for _ in range(runs):
        scene = table.scene(PlainDice(random=random))
        state = table[party]
        length = 0
        while not any(out := [REFEREE.is_out(state, scene, seat) for seat in REFEREE.of(state).seats]):
            state = state if length % 2 else REFEREE.next_turn(state, scene)
            target = next(each for each in party.members if each != REFEREE.of(state).active)
            state = scene.put(turns.make_move(state, scene, turns.Move(target)))
            length = length + 1
            assert length < 2000
        wins += out[1]
        lengths.append(length)
    exact = duel(*(as_fighter(each, table.scene()) for each in (first, second)), RULES)
    mean = sum(lengths) / runs
    spread = sqrt(sum((each - mean) ** 2 for each in lengths) / runs)
    assert (exact.margin, exact.first + exact.second) == (0, pytest.approx(1))
    assert wins / runs == pytest.approx(exact.first, abs=3 * sqrt(exact.first * exact.second / runs))
    assert mean == pytest.approx(exact.exchanges, abs=3 * spread / sqrt(runs))


def test_a_pairing_in_which_nobody_can_be_hurt():
    result = duel(fighter(1, armor=20), fighter(2, armor=20), RULES)
    assert (result.harmless, result.stalemate) == (True, pytest.approx(1))


@pytest.mark.parametrize("pair", [((5, 10, 10), (6, 10, 10)), ((2, 8, 12), (2, 8, 12))])
def test_the_simulation_agrees_with_the_exact_answer_and_says_what_it_is(pair, monkeypatch):
    monkeypatch.setattr("gritdesk_rules.games.dicepool.combat.duel.SIMULATED_DUELS", 3000)
    sides = [fighter(*each) for each in pair]
    exact = duel(*sides, RULES)
    simulated = duel(*sides, RULES, most_work=0)
    assert exact.first + exact.second + exact.stalemate == pytest.approx(1)
    assert simulated.margin > 0 == exact.margin
    for name in ("first", "second", "stalemate"):
        assert getattr(simulated, name) == pytest.approx(getattr(exact, name), abs=1.5 * simulated.margin)
    assert simulated.exchanges == pytest.approx(exact.exchanges, rel=0.15)
