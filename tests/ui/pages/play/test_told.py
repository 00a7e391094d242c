"""What the GM says, real dice and questions, on the sheet of a game that is made up for the purpose."""

from dataclasses import replace

import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from gritdesk.library import history
from gritdesk_rules.games.registry import games
from gritdesk_rules.model.errors import Refusal
from gritdesk_ui.games import pages_of
from gritdesk_ui.pages.play.parts import Damage, Field, Group, Number, SheetParts
from gritdesk_ui.widgets.text import Label
from tests.support.driver import settle
from tests.support.table import identity


def wager(who, scene, theirs, stake):
    """2d6 against their number. A win by 5 or more asks for a decision, and any win can be doubled."""
    scene.report("A wager")
    thrown = scene.roll_or_total("Wager", 2, 6, key=f"{who.id}.wager")
    total = thrown if isinstance(thrown, int) else sum(thrown)
    scene.headline(f"Total {total}")
    if theirs is None:
        return who
    if theirs == 13:
        raise Refusal("Nobody rolls 13.")
    margin = total - theirs
    if margin >= 5 and scene.choose("Gloat?", ["No", "Yes"]):
        margin += 100
    if margin > 0 and scene.offer(f"Won by {margin}", ["Stand", "Double"]):
        margin *= 2
    return who.but(money=who.money + margin * stake)


def lose(who, scene, amount):
    scene.choose("Which purse?", ["Left", "Right"])
    return who.but(money=who.money - amount)


def sheet(bind, told):
    def numbers(who):
        def action(who, scene):
            return wager(who, scene, told.number("theirs"), told.choice("stake"))

        chance = None if told.number("theirs") is None else 0.25
        return [Number("luck", "Luck", "2d6", action=action, chance=chance, usual=True)]

    return SheetParts(
        numbers=[Group("Numbers", numbers)],
        damage=Damage(lambda amount: lambda who, scene: lose(who, scene, amount)),
        gm_says=[Field("theirs", "They rolled")],
        options=[Field("stake", "Stake", choices=[("Single", 1), ("Tenfold", 10)], after=False)],
        opponent=lambda bind: Label("A shark"),
    )


@pytest.fixture
def table(app, monkeypatch):
    monkeypatch.setattr("gritdesk_ui.window.tabs.pages_of", lambda game: replace(pages_of(game), sheet=sheet))
    app.add(games()["horror"].create(identity(1), "Ann", 1), "Play")
    app.use_my_dice()
    return app


def steps(app):
    return len(history.done_steps(app.database))


def test_what_the_gm_says_afterwards_keeps_the_dice_and_the_options_and_is_one_step(table):
    before = steps(table)
    table.pick("Stake", "Tenfold")
    table.click("Roll Luck")
    table.dice("9")
    assert (table.result(), table.doc.money, table.find("Stake").currentText()) == ("Total 9", 0, "Single")
    table.type("They rolled", 7)
    assert (table.result(), table.doc.money, table.find("They rolled").text()) == ("Total 9", 20, "")
    table.type("They rolled", 8)
    assert (table.doc.money, steps(table)) == (10, before + 1)


def test_what_the_gm_says_first_shows_a_chance_and_counts_once(table):
    assert "%" not in table.find("Roll Luck").accessibleDescription()
    table.type("They rolled", 7)
    assert "25.0%" in table.find("Roll Luck").accessibleDescription()
    for _ in range(2):
        table.keys("F5")
        table.dice("4 4")
    assert table.doc.money == 1
    assert "%" not in table.find("Roll Luck").accessibleDescription()


def test_a_roll_is_not_told_anything_once_something_else_has_happened(table):
    table.click("Roll Luck")
    table.dice("9")
    table.type("Money", 50)
    table.type("They rolled", 7)
    assert (table.doc.money, table.find("They rolled").text()) == (50, "7")
    assert "That counts for your next roll." in table.text()


@pytest.mark.parametrize(("typed", "reason"), [("13", "Nobody rolls 13."), ("lots", "must be a whole number")])
def test_a_refused_word_leaves_the_roll_and_the_typing(table, typed, reason):
    table.type("They rolled", 7, enter=False)
    table.click("Roll Luck")
    table.dice("9")
    table.type("They rolled", typed)
    assert (table.result(), table.doc.money, table.find("They rolled").text()) == ("Total 9", 2, typed)
    assert reason in table.text()


def test_cancelling_a_question_that_the_gms_word_raised_leaves_the_roll(table):
    table.type("They rolled", 7, enter=False)
    table.click("Roll Luck")
    table.dice("9")
    table.type("They rolled", 2)
    table.keys("Esc")
    assert (table.result(), table.doc.money) == ("Total 9", 2)


def test_a_decision_and_a_taken_offer_are_not_asked_again(table):
    table.type("They rolled", 2, enter=False)
    table.click("Roll Luck")
    table.dice("9")
    table.click("Yes", "Double")
    assert table.doc.money == 214
    table.type("They rolled", 3)
    assert (table.workspace.desk.pending, table.doc.money) == (None, 212)


def test_escape_says_what_it_dropped_and_the_hit_can_be_resumed(table):
    for key in ("F6", "5", "Return", "Esc"):
        table.keys(key)
    assert (table.result(), table.doc.money) == ("Not finished", 0)
    assert "nothing of it counts: Take damage" in table.text()
    table.click("Go on with it", "Left")
    assert (table.doc.money, table.all_named("Go on with it")) == (-5, [])


def test_a_question_dims_the_sheet_and_says_why_a_click_does_nothing(table, qtbot):
    tile = table.find("Roll Luck")
    place = tile.mapTo(table.window, tile.rect().center())
    area = tile.rect().translated(tile.mapTo(table.window, tile.rect().topLeft()))
    clear = table.window.grab(area).toImage()
    table.keys("F5")
    qtbot.waitUntil(table.workspace.veil.isVisible)
    assert table.window.grab(area).toImage() != clear
    QTest.mouseClick(table.window.childAt(place), Qt.MouseButton.LeftButton)
    settle()
    assert "Answer this first" in table.text()
    assert QApplication.focusWidget() is table.find("Faces rolled")
    table.dice("9")
    assert not table.workspace.veil.isVisible()


def test_the_known_opponent_stays_unfolded_after_a_restart(table):
    assert "A shark" not in table.text()
    table.click("Known opponent")
    table.restart()
    assert "A shark" in table.text()


@pytest.mark.parametrize("field", ["Damage", "Hit for", "New item", "New condition"])
def test_undo_in_a_field_that_was_just_used_undoes_the_step(samples, field):
    app = samples
    app.open("The Hedge Knight", "Play")
    app.use_my_dice()
    app.click("Defend", "Face 4")
    before = app.doc
    app.type(field, "7")
    assert app.doc != before
    app.keys("Ctrl+Z")
    assert (app.doc, app.find(field).text()) == (before, "")


def test_a_waiting_question_dims_the_fields_and_not_the_dice(samples, qtbot):
    app = samples
    app.open("The Hedge Knight", "Play")
    app.use_my_dice()

    def corners():
        picture = app.window.grab().toImage()
        controls = (app.find("Result"), app.find("Hit for"))
        return [picture.pixel(each.mapTo(app.window, each.rect().bottomRight() - QPoint(6, 6))) for each in controls]

    result, field = corners()
    app.click("Attack with Longsword")
    qtbot.waitUntil(app.workspace.veil.isVisible)
    assert corners()[0] == result and corners()[1] != field


def test_a_typed_ruling_reaches_the_roll(samples):
    app = samples
    app.open("The Hedge Knight", "Play")
    app.use_my_dice()
    app.type("New condition", "Bless: +2 to attacks until the fight ends")
    app.click("Attack with Longsword", "Face 5", "Face 6")
    assert app.result() == "10 to hit, 6 damage"
    assert "Rolled 5 + Longsword 3 + Bless 2 = 10." in app.log()


@pytest.mark.parametrize("name", ["The Soldier", "The Hedge Knight"])
def test_damage_that_a_lent_track_takes_is_not_shown_as_the_hosts(samples, name):
    app = samples
    app.open(name, "Build")
    app.click("Horror track", "Tab: Play")
    app.use_my_dice()
    app.type("Damage", 1)
    app.click("Face 4")
    assert app.result() == "Green 1/3"


@pytest.mark.parametrize(
    ("name", "result"),
    [("The Duelist", "2 exhaustion taken"), ("The Marshal", "Hit for 3"), ("The Hedge Knight", "5 damage taken")],
)
def test_a_hit_that_no_roll_waits_for_lands_at_once_and_each_time(samples, name, result):
    app = samples
    app.open(name, "Play")
    app.use_my_dice()
    states = [app.doc]
    for _ in range(2):
        app.type("Hit for", 5)
        assert (app.result(), app.find("Hit for").text()) == (result, "")
        states.append(app.doc)
    assert states[0] != states[1] != states[2]


def test_a_hit_that_is_typed_with_their_roll_waits_for_the_dodge(samples):
    app = samples
    app.open("The Marshal", "Play")
    before = app.doc
    app.type("They rolled", 7, enter=False)
    app.type("Hit for", 5)
    assert (app.doc, app.find("Hit for").text()) == (before, "5")
