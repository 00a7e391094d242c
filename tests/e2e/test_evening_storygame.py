"""An evening of STORYGAME at a table whose GM does not use the app. No opponent is ever entered."""

from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from gritdesk.library.managing import new_id
from gritdesk_rules.games.storygame import stats


def test_the_least_effort_with_the_apps_dice(samples):
    app = samples
    app.open("The Hedge Knight", "Play")
    app.click("Roll Strength")
    assert app.workspace.desk.pending is None and app.result().startswith(("Success with", "Failure with"))
    app.click("Attack with Longsword")
    assert app.workspace.desk.pending is None and "Dagger" not in app.log()
    assert app.result() == "Critical failure" or app.result().endswith("damage")
    app.keys("F6")
    QTest.keyClicks(QApplication.focusWidget(), "5")
    app.keys("Return")
    assert (stats.plot_armor(app.doc), app.result()) == (12, "5 damage taken")
    app.type("New item", "Great axe")
    assert [each.text for each in stats.attacks(app.doc)][2] == "Great axe +3 · 1d12"
    assert app.find("Attack with Great axe") and stats.defense(app.doc, app.session.scene().rules(app.doc)).value == 4


def test_an_evening_with_real_dice(samples):
    app = samples
    app.open("The Hedge Knight", "Play")
    app.use_my_dice()
    app.click("Start game night")
    assert app.doc.grit == 2

    app.click("Roll Wisdom", "Face 9")
    assert app.result() == "Success with 9"

    app.click("Attack with Longsword", "Face 5", "Face 6")
    assert app.result() == "8 to hit, 6 damage"
    app.type("Attack Rating", 8)
    assert app.result() == "A hit, 6 damage"

    app.click("Defend", "Face 4")
    assert (app.result(), stats.plot_armor(app.doc)) == ("Defense 9", 17)
    app.type("Hit for", 7)
    assert (app.result(), stats.plot_armor(app.doc)) == ("Defense 9: hit", 10)

    app.type("Attack Rating", 15, enter=False)
    app.click("Defend", "Face 2", "Re-roll for 1 of 2 Grit: 55.0%", "Face 12")
    assert (app.result(), app.doc.grit) == ("Untouched", 1)

    app.click("Use: Mighty blow", "Face 11")
    app.dice("13")
    assert (app.result(), app.doc.abilities[1].uses_left) == ("14 to hit, 13 damage", 0)

    app.type("Hit for", 6, enter=False)
    app.click("Roll React", "Face 20")
    assert ([each.duration for each in app.doc.wounds], stats.plot_armor(app.doc), app.doc.grit) == ([6], 10, 2)

    app.click("End fight")
    app.type("New item", "15 gold")
    app.type("New item", "50 ft rope")
    assert (app.doc.money, app.doc.plain_items[-1].name) == (29, "50 ft rope")
    app.click("Recover")
    app.menu("Finish a job")
    app.dice("1 2 3")
    app.click("End game night")
    app.restart()
    assert (stats.plot_armor(app.doc), app.doc.grit) == (16, 0)


def test_the_sheet_asks_only_for_the_damage_that_it_lacks(samples):
    app = samples
    app.add(app.session.games["storygame"].samples()[1].but(id=new_id(), name="Ann", grit=0), "Play")
    app.use_my_dice()
    app.click("Defend", "Face 3")
    app.type("Attack Rating", 14)
    assert "Ann is hit. For how much?" in app.text()
    app.click("Confirm")
    assert "Give a number from 0 to" in app.text()
    app.type("Amount", 5)
    assert stats.plot_armor(app.doc) == 4
