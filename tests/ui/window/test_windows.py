"""Several windows on one library, and undo across them."""

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QContextMenuEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from gritdesk_rules.games.interface import sample_id
from tests.support.driver import settle


def stored(app, name):
    return app.session.store.find(sample_id(name))


def context_menu(app, name):
    view = app.window.library.view
    place = app.place_in_library(name)
    QTest.mouseClick(view.viewport(), Qt.MouseButton.RightButton, pos=place)
    QApplication.sendEvent(view.viewport(), QContextMenuEvent(QContextMenuEvent.Reason.Mouse, place, place))
    settle()
    return [each.text().replace("&", "") for each in QApplication.activePopupWidget().actions() if each.text()]


@pytest.fixture
def pair(samples):
    """The Soldier in the main window, and in one of his own."""
    samples.open("The Soldier", "Play")
    samples.keys("Ctrl+Shift+O")
    return samples, samples.window.sheet_windows[0]


def test_a_change_in_one_window_shows_at_once_in_the_other(pair):
    app, other = pair
    app.click("Exhaustion 2", within=other)
    assert app.find("Exhaustion 2").look and not app.find("Exhaustion 3").look
    app.click("Exhaustion 3")
    assert app.find("Exhaustion 3", other).look and other.windowTitle() == "The Soldier – GritDesk"
    app.restart()
    assert stored(app, "The Soldier").exhaustion == 3


def test_a_rows_menu_opens_it_beside_the_one_that_is_open(samples):
    samples.open("The Soldier")
    assert "Restore from the bin" not in context_menu(samples, "The Duelist")
    samples.menu("Open in a new window")
    assert (samples.doc.name, samples.window.sheet_windows[0].workspace.document.name) == ("The Soldier", "The Duelist")


def test_the_bins_menu_restores(samples):
    samples.open("The Soldier")
    samples.menu("Move to the bin")
    samples.click("Bin")
    assert "Move to the bin" not in context_menu(samples, "The Soldier")
    samples.menu("Restore from the bin")
    assert samples.doc.name == "The Soldier" and not samples.doc.binned


def test_a_sheets_window_closes_with_the_main_one_or_when_its_character_is_gone(pair):
    app, other = pair
    other.menus.undo.trigger()  # the samples go
    settle()
    assert app.window.sheet_windows == []
    app.keys("Ctrl+Shift+Z")
    app.keys("Ctrl+Shift+O")
    assert len(app.window.sheet_windows) == 1
    app.window.close()
    assert app.window.sheet_windows == []


def test_a_question_is_dropped_when_the_other_window_changes_the_roller(pair):
    app, other = pair
    app.use_my_dice()
    app.roll_freely("2d6")
    assert app.workspace.desk.pending and other.workspace.desk.typed_dice
    app.click("Exhaustion 1", within=other)
    assert not app.workspace.desk.pending


def test_undo_and_redo_open_what_they_change(samples):
    samples.open("The Soldier", "Play")
    samples.click("Exhaustion 2")
    samples.open("The Duelist")
    samples.keys("Ctrl+Z")
    assert (samples.doc.name, samples.doc.exhaustion) == ("The Soldier", 0)
    samples.open("The Duelist")
    samples.keys("Ctrl+Shift+Z")
    assert (samples.doc.name, samples.doc.exhaustion) == ("The Soldier", 2)


def test_undo_leaves_the_page_alone_when_another_window_shows_the_change(pair):
    app, other = pair
    app.open("The Duelist")
    app.click("Exhaustion 2", within=other)
    app.keys("Ctrl+Z")
    assert (app.doc.name, stored(app, "The Soldier").exhaustion) == ("The Duelist", 0)


def test_the_offer_of_the_same_dice_stays_with_its_character(samples):
    samples.open("The Soldier", "Play")
    samples.roll_freely("20d20")
    first = samples.workspace.log.entries()[0]
    samples.keys("Ctrl+Z")
    samples.open("The Duelist", "Play")
    assert not samples.all_named("Roll afresh")
    samples.roll_freely("20d20")
    assert samples.workspace.log.entries()[0].lines[0].faces != first.lines[0].faces
    samples.open("The Soldier", "Play")
    assert samples.find("Roll afresh")
    samples.roll_freely("20d20")
    assert samples.workspace.log.entries()[0] == first


def test_cancelling_a_prompt_forgets_the_faces_typed(samples):
    samples.open("The Soldier", "Play")
    samples.use_my_dice()
    samples.roll_freely("d6+d8")
    samples.dice("5")
    samples.click("Cancel the action", "Make the free roll")
    assert samples.workspace.desk.pending.question.sides == 6


def test_the_dice_stay_in_view_while_the_log_is_folded(samples):
    samples.open("The Soldier", "Odds")
    samples.roll_freely("3d6")
    assert not samples.all_named("The last dice")
    samples.keys("Ctrl+L")
    assert samples.find("The last dice").rolls == [samples.workspace.log.entries()[0].lines[0].faces]
