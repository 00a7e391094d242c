"""F5 to F9 in every game: no usual action takes more than five keys."""

import pytest
from PySide6.QtGui import QKeySequence
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from gritdesk.library import history
from gritdesk.library.session import Request, rolled_in
from gritdesk_rules.actions.perform import on
from gritdesk_rules.games.horror import pool
from gritdesk_ui.widgets.trackers.buttons import Box
from gritdesk_ui.widgets.trackers.pool_bar import PoolBar
from tests.support.cast import CAST, fight
from tests.support.driver import settle

# What follows the shortcut. A game that is not named needs nothing more.
DAMAGE_ON_THE_SHEET = {"dicepool": "2 Return", "horror": "2 Return", "scores": "5 Return", "storygame": "5 Return"}
DAMAGE_TO_AN_OPPONENT = {"dicepool": "Up", "horror": "- 1 Return", "scores": "1 Return", "storygame": "- 1 Return"}
REST = {"dicepool": "Space", "horror": "Down Return", "storygame": "Down Return"}
WITH_ROUNDS_ON_THE_SHEET = ("horror", "scores")


def press(app, shortcut, then=""):
    """Gives the one step that the keys made. Any question gets its first answer."""
    app.workspace.desk.withdraw_offers()
    before = len(history.done_steps(app.database))
    for key in (shortcut, *then.split()):
        if menu := QApplication.activePopupWidget():
            QTest.keySequence(menu, QKeySequence(key))
            settle()
        else:
            app.keys(key)
    while app.workspace.desk.pending:
        app.keys("Return")
    steps = history.done_steps(app.database)[before:]
    assert len(steps) == 1, f"{shortcut} made the steps {steps}"
    return steps[0]


def gauges(app):
    scene = app.session.scene()
    referee = scene.game(app.doc).referee
    shared = referee.shared_gauges(scene.group_of(app.doc), scene)
    return sum(each.value for each in (*referee.gauges(app.doc, scene), *shared))


def is_at_a_tracker(focused):
    return isinstance(focused, Box) or isinstance(focused.parentWidget(), PoolBar)


def without_horror_grit(character, scene):
    """In that game, a rest restores the pool and not the track."""
    return pool.set_points(character, scene, 0) if character.game == "horror" else character


@pytest.mark.parametrize("game", CAST)
def test_a_sheet_is_played_by_shortcuts(samples, game):
    app = samples
    app.open(CAST[game][0], "Notes")
    app.session.run(Request("Spend Grit", on(app.doc.id, without_horror_grit)))
    unhurt = gauges(app)
    while gauges(app) == unhurt:  # the track can shrug a hit off
        press(app, "F6", DAMAGE_ON_THE_SHEET[game])
    hurt = gauges(app)
    assert hurt < unhurt
    press(app, "F7", REST.get(game, ""))
    assert gauges(app) > hurt
    assert rolled_in(press(app, "F5"))
    if game in WITH_ROUNDS_ON_THE_SHEET:
        assert press(app, "F8").label.startswith("End round")


@pytest.mark.parametrize("game", CAST)
def test_an_encounter_is_played_by_shortcuts(samples, game):
    app = samples
    fight(app, game)
    app.open("Us", "Prepare")
    referee = app.session.games[game].referee
    press(app, "F8")
    while referee.actor(app.doc).hostile:
        press(app, "F8")
    foe = next(each for each in referee.of(app.doc).seats if each.hostile)
    unhurt = referee.status(app.doc, app.session.scene(), foe)
    press(app, "F6", DAMAGE_TO_AN_OPPONENT[game])
    assert referee.status(app.doc, app.session.scene(), referee.of(app.doc).seat(foe.id)) != unhurt
    assert rolled_in(press(app, "F5"))
    while not referee.actor(app.doc).hostile:
        press(app, "F8")
    app.keys("F6")
    assert QApplication.activePopupWidget() or is_at_a_tracker(QApplication.focusWidget())
    if menu := QApplication.activePopupWidget():
        menu.close()


def test_the_amount_that_is_typed_is_the_whole_amount(samples):
    samples.open("The Hedge Knight", "Play")
    unhurt = gauges(samples)
    samples.type("Damage", 3, enter=False)
    for amount in "52":
        press(samples, "F6", f"{amount} Return")
    assert unhurt - gauges(samples) == 7


def test_f9_reaches_what_a_roll_still_offers(samples):
    app = samples
    app.open("The Hedge Knight", "Play")
    app.use_my_dice()
    app.keys("F5")
    app.dice("19")
    while app.workspace.desk.pending:
        app.dice("1")
    app.keys("F9")
    assert QApplication.focusWidget().accessibleName().startswith("Re-roll")
