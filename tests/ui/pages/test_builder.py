"""The frame that all games share, tried with Stillfleet's steps."""

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from gritdesk_ui.pages.builder.review import Review
from gritdesk_ui.widgets.step_rail import StepButton
from tests.support.building import card_text, cards, grids, pick_card, summary


@pytest.fixture
def empty(app):
    app.new("scores", "Ann")
    return app


@pytest.fixture
def built(app):
    app.new("scores", "Ann", how="Create")
    app.click("Tab: Build")
    return app


def rail(app):
    return [(each.look.note, each.isChecked()) for each in app.window.findChildren(StepButton)]


def test_the_rail_marks_one_step_and_next_leads_through_what_is_left(empty):
    assert rail(empty)[:3] == [("2 to do", True), ("1 to do", False), ("Nothing yet", False)]
    pick_card(empty, "Hullbreaker")
    assert "Choose a species." in empty.text()
    empty.click("Next step")
    pick_card(empty, "Human")
    empty.click("Next step")
    assert rail(empty)[:2] == [("Done", False), ("1 to do", True)]


def test_a_card_foretells_what_the_summary_then_marks(built, qtbot):
    foretold = card_text(built, "Mender").splitlines()[-1].split(" · ")
    pick_card(built, "Mender")
    assert [each for each in summary(built).split(", ") if "→" in each] == foretold
    (grid,) = grids(built)
    back = next(each for each in grid.card_model.cards if each.title == "Hullbreaker")
    qtbot.waitUntil(lambda: "→" in grid.remark(back).text)


def test_cards_are_searched_and_picked_by_keyboard(empty):
    empty.type("Search: Class", "no such thing", enter=False)
    assert (cards(empty), "Nothing matches." in empty.text()) == ([], True)
    empty.type("Search: Class", "MACHINES", enter=False)
    assert cards(empty) == ["Mender"]
    empty.find("Class").setFocus()
    empty.keys("Home")
    empty.keys("Space")
    assert empty.doc.calling.name == "Mender"
    empty.keys("Space")
    assert empty.doc.calling is None


def test_a_double_click_takes_a_card_once(empty):
    (grid,) = grids(empty)
    place = grid.visualRect(grid.model().index(0)).center()
    QTest.mouseDClick(empty.window.windowHandle(), Qt.MouseButton.LeftButton, pos=grid.mapTo(empty.window, place))
    assert empty.doc.calling.name == cards(empty)[0]


def test_an_entry_of_ones_own_becomes_a_card_and_can_be_renamed(empty):
    empty.click("Write your own: class")
    empty.type("Name", "Cook")
    empty.click("Save", "Edit: class")
    empty.type("Name", "Chef")
    empty.click("Save")
    assert (empty.doc.calling.name, cards(empty)[0], "Cook" in cards(empty)) == ("Chef", "Chef", False)


def test_an_idea_never_replaces_the_players_words(empty):
    empty.click("Step: Story", "An idea for: Goals")
    assert empty.doc.goals == empty.find("Goals").toPlainText() != ""
    empty.type("Goals", "Mine")
    empty.type("Hustle", "Dice")
    assert not empty.find("An idea for: Goals").isEnabled()
    assert empty.doc.details == {"Hustle": "Dice"}
    empty.click("Next step")
    assert QApplication.focusWidget() is empty.find("Step: Review")


def test_review_shows_the_sheet_hides_the_waivers_and_leads_on(empty, qtbot):
    empty.click("Step: Review")
    qtbot.waitUntil(lambda: empty.window.findChild(Review).preview.spread is not None, timeout=30_000)
    assert not empty.all_named("Waive class")
    empty.click("Show the GM's waivers and house rules", "Waive class")
    assert "Waived by the GM: Choose a class." in empty.text()
    empty.click("Start playing")
    assert empty.find("Tab: Play").isChecked()


def test_a_narrow_window_keeps_the_numbers_and_level_up_under_the_step(built):
    built.window.resize(900, 720)
    built.click("Step: Who")
    assert not built.all_named("Summary")
    pick_card(built, next(each.title for each in grids(built)[0].card_model.cards if not each.chosen))
    line = next(each for each in built.text().splitlines() if "COM d" in each and "GRT" in each)
    assert "→" in line.split(" · ")[0]
    built.click("Level up", "Level up")
    assert built.doc.level == 2
    built.window.resize(1280, 720)
    built.click("Step: Gear")
    assert built.find("Summary") and built.find("Level up") and line not in built.text()
