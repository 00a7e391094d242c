"""A page reads again only what a change touched. It must still show what a newly opened page shows."""

import pytest
from PySide6.QtCore import QPoint, QRect, Qt
from PySide6.QtGui import QPixmapCache
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QWidget

from gritdesk.library.session import Request
from gritdesk_rules.actions.perform import on
from gritdesk_rules.games.horror import tables
from gritdesk_rules.games.horror.character import Track
from gritdesk_rules.games.interface import sample_id
from gritdesk_rules.games.scores.tables import HEA_FORMULA
from gritdesk_ui import theme
from gritdesk_ui.pages.play.gauge import Gauge
from gritdesk_ui.widgets.accessibility.roles import Speaking
from gritdesk_ui.widgets.inputs.controls import button
from gritdesk_ui.widgets.text import Label
from gritdesk_ui.widgets.trackers.buttons import Target
from gritdesk_ui.widgets.trackers.meter import Meter
from gritdesk_ui.window.document_view import DocumentView
from tests.support.cast import CAST, fight, with_condition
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


def test_a_members_seat_follows_the_partys_house_rules(samples):
    app = samples
    fight(app, "scores")
    app.open("Us", "Encounter")
    name = CAST["scores"][0]

    def most_hea(formula):
        rules = {HEA_FORMULA.key: formula}
        app.session.run(Request("Rule", on(app.doc.id, lambda party, _: party.but(house_rules=rules))))
        return app.find(f"Seat of {name}").look.gauges[0].maximum

    assert most_hea(f"{HEA_FORMULA.default} + 7") == most_hea(HEA_FORMULA.default) + 7


def test_the_log_has_its_footnote_only_beside_an_assumed_value_and_keeps_its_height(samples):
    app = samples
    fight(app, "dicepool")
    app.open("Us", "Encounter")
    log = app.workspace.log

    def footnotes():
        settle()
        return [each.text() for each in log.findChildren(Label) if each.isVisible() and each.text().startswith("*")]

    def say(text):
        app.session.run(Request("Say", lambda scene: scene.report(text), app.doc.id))

    say("Rests")
    assert footnotes() == []
    height = log.view.parentWidget().height()
    say("Heals 2 (assumed)")
    assert footnotes() == ["* Assumed, not the rulebook's"]
    assert log.view.parentWidget().height() == height
    app.session.undo()
    assert footnotes() == []
    assert log.view.toolTip() == ""


@pytest.mark.parametrize("tab", ["Party", "Encounter"])
@pytest.mark.parametrize("game", CAST)
def test_a_partys_pages_stay_true_in_every_game(samples, game, tab):
    app = samples
    fight(app, game)
    app.open("Us", tab)
    for name in CAST[game]:
        follows(app, lambda name=name: change(app, name, lambda who: who.but(name="Renamed")))
        follows(app, lambda name=name: app.session.run(Request("Daze", on(sample_id(name), with_condition))))
    if tab == "Encounter":
        for _ in range(4):
            follows(app, lambda: app.click("Next turn"))
            app.click("Next turn")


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


@pytest.mark.parametrize("game", CAST)
def test_a_gauge_looks_the_same_whatever_was_drawn_before(themed, qtbot, game):
    gauge = Gauge(game, "GRT", 128)
    qtbot.addWidget(gauge)
    gauge.show()
    for look in ((3, 10), (9, 10), (9, 14), (0, 0)):
        gauge.set_look(look)
        after_others = gauge.grab().toImage()
        QPixmapCache.clear()
        assert after_others == gauge.grab().toImage()


def test_the_needle_of_a_dial_points_at_the_value(themed, qtbot):
    gauge = Gauge("scores", "GRT", 128)
    qtbot.addWidget(gauge)
    gauge.resize(128, 128)
    gauge.show()

    def top_of_the_dial(points):
        gauge.set_look((points, 10))
        return gauge.grab(QRect(56, 0, 16, 20)).toImage()

    assert top_of_the_dial(1) == top_of_the_dial(9) != top_of_the_dial(5)


@pytest.mark.parametrize("game", CAST)
def test_the_parts_of_an_encounter_that_fill_themselves_match_their_ground(samples, game):
    app = samples
    fight(app, game)
    app.open("Us", "Encounter")
    for name in ("Dark", "Light"):
        app.menu(name)
        picture = app.window.grab().toImage()
        parts = app.workspace.findChildren(Speaking) + app.workspace.findChildren(Target)
        filled = [each for each in parts if each.autoFillBackground()]
        assert filled
        for each in filled:
            each.setAutoFillBackground(False)
        assert app.window.grab().toImage() == picture
        for each in filled:
            each.setAutoFillBackground(True)


def test_the_plain_backgrounds_follow_the_theme(samples):
    app = samples
    app.open("The Soldier", "Build")
    for name in ("Dark", "Light"):
        app.menu(name)
        picture = app.window.grab().toImage()
        panels = {app.window.library: "side", app.workspace.log: "side", app.workspace.status: "card"}
        for panel, fill in panels.items():
            assert picture.pixelColor(panel.mapTo(app.window, QPoint(2, 2))) == theme.colour(fill)
