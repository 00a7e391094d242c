"""Planning levels in the window."""

import pytest
from pypdf import PdfReader

from gritdesk_rules.games.dicepool.ranks import rank_of
from gritdesk_rules.games.registry import games
from tests.support.building import pick_card
from tests.support.driver import finish_tasks


def lines(app):
    levels = app.find("Levels")
    return [levels.item(place).text() for place in range(levels.count())]


@pytest.fixture
def planned(app):
    app.new("dicepool", "Ann", 1)
    app.click("Step: Numbers", *["Raise Strength"] * 3, *["Raise Instinct"] * 2, "Plan ahead", "Plan this level…")
    pick_card(app, "Brawling")
    app.click("Keep the plan")
    return app


def test_a_planned_level_is_offered_by_level_up_and_changes_nothing_before(planned):
    assert lines(planned)[1] == "Level 1: now"
    assert lines(planned)[2].startswith("Level 2: planned\nBrawling")
    planned.click("Close")
    assert (planned.doc.level, rank_of(planned.doc, "Brawling")) == (1, 0)
    planned.click("Level up")
    assert "The choices that you planned are made." in planned.text()
    planned.click("Level up")
    assert (planned.doc.level, rank_of(planned.doc, "Brawling")) == (2, 1)


def test_the_builder_says_when_a_change_breaks_the_plan(planned):
    planned.click("Close")
    assert "broken" not in planned.text()
    planned.click("Lower Strength", "Raise Wisdom")
    assert "A change has broken the plan at level 2." in planned.text()
    planned.click("Plan ahead")
    assert lines(planned)[2].startswith("Level 2: the plan is broken.")
    planned.click("Clear its plan")
    assert (lines(planned)[2], planned.doc.level_plan) == ("Level 2: not planned", ())


def test_the_sheet_of_a_planned_level_is_saved(planned, tmp_path):
    planned.click("Save PDF…")
    planned.choose_file(path := tmp_path / "ahead.pdf")
    text = " ".join(word for page in PdfReader(path).pages for word in page.extract_text().split())
    assert "Ann at level 2" in text and "Brawling" in text


@pytest.mark.parametrize("game", list(games()))
def test_every_game_can_plan_a_level_and_show_its_sheet(app, game):
    app.new(game, "Ann", 2, how="Create")
    app.click("Tab: Build", "Plan ahead", "Plan this level…", "Keep the plan")
    finish_tasks()
    assert [each.level for each in app.doc.level_plan] == [3]
    assert app.top.preview.spread is not None
