import json

import pytest

from gritdesk.forecasting import Risk, Workers
from gritdesk_rules.games.registry import games
from gritdesk_rules.model.errors import Refusal
from tests.support.campaign import Campaign
from tests.support.table import identity

BANDIT = "Toll-road bandit"


@pytest.fixture
def forecast(cli, sample_files):
    def run(*words):
        return cli("forecast", *(sample_files.get(each, each) for each in words))

    return run


def test_the_json_has_its_keys_and_a_seed_gives_the_same_result(forecast):
    words = (
        "soldier",
        "soldier",
        "--vs",
        BANDIT.upper(),
        "duelist",
        "--vs",
        BANDIT,
        "--fights",
        20,
        "--json",
        "--seed",
    )
    status, out, errors = forecast(*words, 5)
    facts = json.loads(out)
    assert (status, errors, facts["fights"]) == (0, "", 20)
    assert list(facts["outcomes"]) == ["win", "loss", "stalemate"]
    assert sum(facts["outcomes"].values()) == pytest.approx(1)
    assert list(facts["down"]) == ["The Soldier", "The Soldier 2"] and facts["rounds"] >= 1
    assert forecast(*words, 5)[1] == out
    assert json.loads(forecast(*words, 6)[1]) | {"seed": "5"} != facts


def test_a_party_is_forecast_in_words_on_workers(forecast):
    status, out, _ = forecast("night-watch", "--vs", "Drowned sexton", "--fights", 200, "--rounds", 1)
    assert status == 0 and "The Archivist goes down" in out and "from 200 fights" in out and "host game" in out


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        (("soldier", "--vs", "Toll-road bandt"), "did you mean Toll-road bandit?"),
        (("soldier", "--vs", "marshal"), "The Marshal is not a character of"),
        (("soldier", "marshal", "--vs", BANDIT), "leaves out The Marshal"),
        (("soldier", "--vs", "gone.grit"), "gone.grit"),
        (("soldier", "--vs", BANDIT, "--fights", "0"), "from 1 to 100,000"),
        (("soldier", "--vs", *[BANDIT] * 41), "40 opponents at most"),
        (("soldier",), "--vs"),
    ],
)
def test_bad_input_is_one_line(forecast, words, cause):
    status, out, errors = forecast(*words)
    assert (status, out, errors.count("\n")) == (2, "", 1) and cause in errors


def test_workers_give_what_one_process_gives_and_find_the_most_that_keeps_to_a_risk(monkeypatch):
    monkeypatch.setattr("gritdesk.forecasting.SIZING_FIGHTS", 20)
    table = Campaign("storygame").add(count=2)
    tried = []
    with Workers(2) as workers:
        tallies = list(workers.forecast(table.matchup(), 23, "test"))
        found = workers.size(table.matchup(), "2", Risk.NO_WIN, 0.3, tried.append)
    assert tallies[-1] == table.forecast(23) and tallies[0].fights < 23
    assert found.risk <= 0.3 and found.count + 1 in tried


def test_a_worker_hands_on_what_the_game_refuses():
    unfinished = games()["scores"].create(identity(5), "Half made", 1)
    with Workers(1) as workers, pytest.raises(Refusal, match="Assign a die"):
        list(workers.forecast(Campaign("scores", [unfinished]).add().matchup(), 5, ""))


def test_a_worker_that_ends_is_reported():
    with Workers(1) as workers, pytest.raises(Refusal, match="worker process ended"):
        workers._processes[0].kill()
        list(workers.forecast(Campaign("dicepool").add().matchup(), 10, ""))
