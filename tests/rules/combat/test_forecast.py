from dataclasses import replace

import pytest

from gritdesk_rules.combat import plans
from gritdesk_rules.combat.forecast.fight import Cost
from gritdesk_rules.combat.forecast.simulation import LONGEST_FIGHT, play_fights
from gritdesk_rules.combat.forecast.sizing import Risk, size
from gritdesk_rules.combat.forecast.tally import Result, Tally
from gritdesk_rules.combat.forecast.wording import estimate, length_text, verdict
from gritdesk_rules.games.dicepool.combat.duel import duel
from gritdesk_rules.games.horror.combat.odds import after_hits
from gritdesk_rules.games.registry import games
from gritdesk_rules.model.errors import Refusal
from tests.support.campaign import Campaign, samples_of
from tests.support.table import identity


def sample(game, name):
    return next(each for each in samples_of(game) if each.name == name)


@pytest.mark.parametrize(
    ("name", "numbers"),
    [
        ("The Soldier", {"pool": 5, "weapon": 10, "armor": 6}),
        ("The Duelist", {"pool": 7, "weapon": 8, "armor": 8}),
        ("The Beginner", {"pool": 2, "weapon": 4}),
    ],
)
def test_one_against_one_agrees_with_the_exact_duel(name, numbers):
    table = Campaign("dicepool", [sample("dicepool", name)])
    tally = table.add(table.referee.opponent(name="Foe", **numbers)).forecast(400)
    party = table.act(plans.run_plan, "1")
    scene = table.scene()
    exact = duel(*(table.referee.fighter(party, scene, seat) for seat in table.seats), scene.rules(party))
    assert 0.1 < exact.first < 0.9
    assert tally.outcomes[Result.WIN] == pytest.approx(exact.first, abs=1.5 * tally.margin)
    assert tally.down[0] == pytest.approx(exact.second, abs=1.5 * tally.margin)
    assert tally.mean_rounds == pytest.approx(exact.exchanges / 4 + 0.4, rel=0.2)


def test_rounds_of_horror_agree_with_the_exact_chances_of_hits():
    member = sample("horror", "The Archivist")
    table = Campaign("horror", [member])
    tally = table.add(table.referee.opponent(name="Foe", attack="brutal")).forecast(400, rounds=3)
    exact = after_hits(3, 3, games()["horror"].facts(member, table.scene())["ignore"])[-1][-1]
    assert tally.down[0] == pytest.approx(exact, abs=1.5 * tally.margin)
    assert tally.mean_rounds == pytest.approx(3, abs=0.1)
    assert tally.outcomes[Result.LOSS] < tally.down[0] / 2, "Grit prevents the first death"


def test_a_forecast_of_horror_names_the_rounds_that_were_chosen_and_no_average():
    table = Campaign("horror").add()
    assert length_text(table.matchup(rounds=4), table.forecast(2, rounds=4)) == "These are the chances over 4 rounds."


@pytest.mark.parametrize("game", games())
def test_more_opponents_are_more_dangerous_and_the_library_is_left_alone(game):
    table = Campaign(game)
    one = table.add().forecast(6)
    before = dict(table.add(table.bestiary[-1], 6).shelf.documents)
    many = table.forecast(6)
    assert one.wins >= 5 and many.wins <= 1 and many.anyone_down > one.anyone_down
    assert sum(many.outcomes.values()) == pytest.approx(1)
    assert table.shelf.documents == before


@pytest.mark.parametrize("game", games())
def test_the_result_does_not_depend_on_who_plays_which_fight(game):
    matchup = Campaign(game).add(count=3).matchup()
    halves = (play_fights(matchup, games(), "7", numbers) for numbers in (range(1, 6, 2), range(0, 6, 2)))
    assert sum(halves, Tally()) == play_fights(matchup, games(), "7", range(6))


@pytest.mark.parametrize("game", ["dicepool", "scores", "storygame"])
def test_reinforcements_arrive_in_their_round_and_fight(game):
    table = Campaign(game)
    table.add().add(table.bestiary[-1], 6).act(plans.change_group, "1", "3", arrives=9)
    tally = table.forecast(3)
    assert tally.mean_rounds >= 9 and tally.losses == 3


def test_a_fight_in_which_nobody_can_be_hurt_is_a_stalemate():
    table = Campaign("scores", [sample("scores", "The Marshal")])
    tally = table.add(table.referee.opponent(name="Wall", dr=99, damage="0")).forecast(1)
    assert (tally.outcomes[Result.STALEMATE], tally.rounds) == (1, LONGEST_FIGHT)


def test_the_wounded_start_wounded_unless_they_rest_first():
    table = Campaign("dicepool", [sample("dicepool", "The Soldier").but(exhaustion=5)]).add()
    assert table.forecast(5).losses == 5 and table.forecast(5, rested=True).wins >= 4


def test_notes_and_names_do_not_start_a_forecast_again():
    table = Campaign("dicepool").add()
    before = table.matchup()
    table.act(plans.change_plan, "1", name="Bridge", gm_notes="A trap")
    table.act(plans.change_group, "1", "2", gm_notes="Cowards")
    assert table.matchup() == before


def test_a_forecast_says_what_it_lacks():
    with pytest.raises(Refusal, match="Add opponents"):
        Campaign("dicepool").matchup()
    with pytest.raises(Refusal, match="needs members"):
        Campaign("dicepool", samples_of("scores")).add().matchup()


def test_the_margin_narrows_and_nothing_is_called_certain():
    margins = [Tally(count, count // 2, count // 2).margin for count in (10, 100, 400)]
    assert margins == sorted(margins, reverse=True) and margins[-1] < 0.05
    assert Tally(10, 10).margin > 0.1
    assert [estimate(each) for each in (0, 0.456, 1)] == ["<1%", "46%", ">99%"]


@pytest.mark.parametrize("arrives", [2, 5])
def test_reinforcements_arrive_in_exactly_their_round(arrives):
    """The first foe falls to the first hit, and the second fells the knight in the round of its arrival."""
    knight = sample("storygame", "The Hedge Knight").but(plot_armor=0, attack_bonus=30)
    table = Campaign("storygame", [knight])
    table.add(table.referee.opponent(name="Straw", plot_armor=1, damage="0"))
    table.add(table.referee.opponent(name="Doom", rating=60, plot_armor=999), 4)
    table.act(plans.change_group, "1", "3", arrives=arrives)
    tally = table.forecast(10)
    assert (tally.losses, tally.mean_rounds) == (10, arrives)


def test_a_figure_near_certainty_claims_only_what_its_fights_can_show():
    assert [estimate(1, Tally(count, count)) for count in (15, 100, 1000)] == [">79%", ">96%", ">99%"]
    assert estimate(0, Tally(100, 100)) == "<4%"


@pytest.mark.parametrize(
    ("tally", "word"),
    [
        (Tally(15, 15), None),
        (Tally(100, 88, 12, costly=20), None),
        (Tally(100, 10, 90, costly=95), "Deadly"),
        (Tally(1000, 840, 160, costly=300), "Dangerous"),
        (Tally(1000, 600, 0), "A deadlock"),
        (Tally(1000, 920, 80, costly=600), "Costly"),
        (Tally(1000, 920, 80, costly=90), "A fair fight"),
        (Tally(200, 200), "Easy"),
    ],
)
def test_a_verdict_waits_for_the_margin_and_fits_the_figure(tally, word):
    found = verdict(Campaign("storygame").add().matchup(), tally)
    assert (found and found[0]) == word


def test_a_fight_that_drains_the_partys_reserve_is_not_called_easy():
    matchup = replace(Campaign("horror").add().matchup(), reserve=10)
    words = [verdict(matchup, Tally(1000, 1000, spent={Cost("grit", ""): 1000 * each}))[0] for each in (1, 3, 6)]
    assert words == ["Easy", "A fair fight", "Costly"]


def test_the_most_opponents_that_keep_to_a_risk_are_found(monkeypatch):
    monkeypatch.setattr("gritdesk_rules.combat.forecast.sizing.SIZING_FIGHTS", 40)
    steps = size(Campaign("storygame").add(count=2).matchup(), games(), "2", Risk.NO_WIN, 0.3)
    tried = set()
    with pytest.raises(StopIteration) as ended:
        while True:
            tried.add(next(steps))
    found = ended.value.value
    assert found.risk <= 0.3 and found.count + 1 in tried


def test_a_forecast_hands_on_what_the_game_refuses():
    unfinished = games()["scores"].create(identity(5), "Half made", 1)
    with pytest.raises(Refusal, match="Assign a die"):
        Campaign("scores", [unfinished]).add().forecast(1)
