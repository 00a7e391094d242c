import json

import pytest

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


def test_a_party_is_forecast_in_words(forecast):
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
        (("soldier", "--vs", BANDIT, "--tactics", "clever"), "clever"),
        (("soldier",), "--vs"),
    ],
)
def test_bad_input_is_one_line(forecast, words, cause):
    status, out, errors = forecast(*words)
    assert (status, out, errors.count("\n")) == (2, "", 1) and cause in errors


def test_tactics_are_sensible_unless_plain_ones_are_asked_for(forecast):
    words = ("hedge-knight", "burglar", "--vs", "Mirror sorceress", "--fights", 150, "--seed", 1)
    usual = json.loads(forecast(*words, "--json")[1])
    plain = json.loads(forecast(*words, "--json", "--tactics", "Plain")[1])
    assert (usual["tactics"], plain["tactics"]) == ("sensible", "plain")
    assert usual["costs"]["grit"] > 1 and (plain["costs"]["grit"], plain["costs"]["uses"]) == (0, 0)
    told = forecast(*words)[1]
    assert f"With plain tactics, the party wins {plain['outcomes']['win']:.0%}" in told and "Cost: Grit" in told
    assert "With plain tactics" not in forecast(*words, "--tactics", "sensible")[1]


def test_ctrl_c_ends_a_forecast_without_a_traceback(forecast, monkeypatch):
    def interrupted(*_):
        raise KeyboardInterrupt

    monkeypatch.setattr("gritdesk.cli.forecast.play_fights", interrupted)
    assert forecast("soldier", "--vs", BANDIT) == (130, "", "")
