"""Advice in the builder."""

import pytest

from gritdesk_rules.games.registry import games
from gritdesk_ui import tasks
from tests.support.driver import finish_tasks


def lines(app, name):
    finish_tasks()
    table = app.find(name)
    items = (table.topLevelItem(place) for place in range(table.topLevelItemCount()))
    return [tuple(item.text(column) for column in range(table.columnCount())) for item in items]


@pytest.fixture
def perceiving(app):
    app.new("scores", "Ann", 1)
    app.click("Step: Numbers")
    assert not tasks.any_running()
    app.click("Advice", "Good at: A check")
    app.pick("Check", "WIL/perceive")
    return app


def test_an_option_shows_its_gain_and_is_taken(perceiving):
    assert lines(perceiving, "Options")[0] == ("1", "Give WIL the d12", "passes 16.7% → 58.3%")
    perceiving.click("Take it")
    finish_tasks()
    assert perceiving.doc.assigned == {"WIL": 0}
    assert "As they are now: passes 58.3%" in perceiving.text()


def test_suggest_says_why_and_is_one_undo(perceiving):
    before = perceiving.doc
    perceiving.click("Suggest…")
    reasons = dict(lines(perceiving, "Suggested choices"))
    assert "Its result is" in reasons["Give WIL the d12"]
    perceiving.click("Take them")
    perceiving.click("Close")
    assert (perceiving.doc.assigned["WIL"], len(perceiving.doc.assigned)) == (0, 5)
    assert perceiving.doc.calling and perceiving.doc.species
    perceiving.keys("Ctrl+Z")
    assert perceiving.doc == before


def test_two_characters_stand_side_by_side(samples):
    samples.open("The Beginner", "Build")
    samples.click("Advice", "Advice: Compare")
    samples.pick("Second character", "The Duelist")
    aim, *_ = lines(samples, "Comparison")
    assert aim[0] == "For this aim" and aim[1].startswith("wins") and aim[1] != aim[2]
    assert "The Duelist at level 10 is better for this aim." in samples.text()


@pytest.mark.parametrize("game", list(games()))
def test_every_game_ranks_its_gear(app, game):
    app.new(game, "Ann", 2, how="Create")
    app.click("Tab: Build", "Step: Gear", "Advice")
    found = lines(app, "Options")
    assert len(found) > 5 and [int(rank) for rank, _, _ in found] == sorted(int(rank) for rank, _, _ in found)
