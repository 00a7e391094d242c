"""A page reads again only what a change touched. It must still show what a newly opened page shows."""

import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QWidget

from gritdesk.library.session import Request
from gritdesk_rules.actions.perform import on
from gritdesk_rules.games.horror import tables
from gritdesk_rules.games.horror.character import Track
from gritdesk_rules.games.interface import sample_id
from gritdesk_ui.widgets.inputs.controls import button
from gritdesk_ui.widgets.trackers.meter import Meter
from gritdesk_ui.window.document_view import DocumentView
from tests.support.driver import settle
from tests.support.encounter_steps import add_opponents, begin


def shown_by(view):
    controls = (each for each in view.page.findChildren(QWidget) if each.isVisibleTo(view) and each.accessibleName())
    return sorted(
        (each.accessibleName(), each.accessibleDescription(), each.isEnabled(), bool(each.property("checked")))
        for each in controls
    )


def true_page(app):
    """What the open page shows, once that is known to be what a new one shows."""
    settle()
    view = app.workspace.view
    new = DocumentView(app.workspace.desk, app.doc, view.tab, app.workspace)
    new.resize(view.size())
    new.show()
    settle()
    expected = shown_by(new)
    new.hide()
    new.deleteLater()
    settle()
    assert shown_by(view) == expected
    return expected


def follows(app, change):
    before = true_page(app)
    change()
    assert true_page(app) != before
    app.session.undo()
    assert true_page(app) == before


def change(app, name, action):
    app.session.run(Request("Change", on(sample_id(name), lambda who, _: action(who)), sample_id(name)))


def own_window(app, name):
    app.open(name, "Play")
    app.keys("Ctrl+Shift+O")
    return app.window.sheet_windows[0]


def without_class(who):
    return who.with_addon(who.addon(Track).but(calling=None))


@pytest.mark.parametrize("page", ["The Constable", "The Night Watch"])
def test_a_survivors_track_and_numbers_stay_true(samples, page):
    app = samples
    other = own_window(app, "The Constable")
    app.open(page)
    here = app.find("Card of The Constable") if page == "The Night Watch" else app.workspace
    for name in ("Orange check 2", "Red", "Dead"):
        follows(app, lambda name=name: app.click(name, within=here))
        follows(app, lambda name=name: app.click(name, within=other))
    follows(app, lambda: change(app, "The Constable", without_class))
    follows(app, lambda: change(app, "The Constable", lambda who: who.but(level=who.level + 3)))
    follows(app, lambda: change(app, "The Poacher", lambda who: who.but(level=who.level + 3)))
    party = app.session.scene().group_of(app.doc).id
    generous = on(party, lambda each, _: each.but(house_rules={tables.CONTRIBUTION.key: 5}))
    follows(app, lambda: app.session.run(Request("Rule", generous, party)))


def test_only_the_marked_boxes_of_a_track_are_marked(samples):
    samples.open("The Constable", "Play")
    names = [f"{state} check {number}" for state in ("Green", "Yellow", "Orange", "Red") for number in (1, 2, 3)]
    samples.click("Orange check 2")
    assert [each for each in names if samples.find(each).isChecked()] == ["Orange check 1", "Orange check 2"]
    samples.click("Yellow check 1")
    assert [each for each in names if samples.find(each).isChecked()] == ["Yellow check 1"]
    assert samples.find("Yellow").isChecked() and not samples.find("Orange").isChecked()


def test_the_seats_and_odds_of_an_encounter_stay_true(samples):
    app = samples
    other = own_window(app, "The Soldier")
    begin(app, "dicepool", "The Soldier", "The Duelist")
    add_opponents(app, "Thug", 2)
    app.click("Turn of The Soldier")
    follows(app, lambda: app.click("Next turn"))
    follows(app, lambda: app.type("Their pool", 9))
    follows(app, lambda: app.type("Their exhaustion", 1))
    follows(app, lambda: app.click("Exhaustion 2", within=other))
    follows(app, lambda: app.click("Weapon d4", within=other))


@pytest.mark.parametrize(
    ("mouse", "released_at", "clicks"),
    [(Qt.MouseButton.LeftButton, 5, 1), (Qt.MouseButton.LeftButton, -50, 0), (Qt.MouseButton.RightButton, 5, 0)],
)
def test_a_button_acts_once_when_the_left_button_is_let_go_on_it(qtbot, mouse, released_at, clicks):
    heard = []
    control = button("Go", lambda: heard.append(control.isChecked()))
    control.setCheckable(True)
    qtbot.addWidget(control)
    control.show()
    QTest.mousePress(control, mouse, pos=QPoint(5, 5))
    QTest.mouseRelease(control, mouse, pos=QPoint(released_at, 5))
    assert heard == [True] * clicks
    assert not control.isDown()


def test_the_builders_steps_and_summary_stay_true(samples):
    app = samples
    other = own_window(app, "The Duelist")
    app.tab("Build")
    other.workspace.show_tab(app.workspace.view.tab)
    settle()
    app.click("Step: Numbers")
    app.click("Step: Numbers", within=other)
    step = app.find("Step: Numbers", app.workspace)
    before = step.look.note
    for window in (app.workspace, other):
        app.click("Raise Strength", within=window)
        assert step.look.note == "Done" != before
        app.session.undo()
        assert step.look.note == before


def test_a_meter_leaves_no_stale_pixels(qtbot):
    meter = Meter()
    qtbot.addWidget(meter)
    meter.resize(96, 20)
    meter.show()
    for value in ((3, 10), (4, 10), (1, 10), (12, 12), (12, 10), (0, 10)):
        meter.show_value(value)
        settle()
        on_screen = meter.screen().grabWindow(meter.winId()).toImage()
        assert on_screen == meter.grab().toImage().convertToFormat(on_screen.format())
