"""An evening of survival horror from one sheet, at a table whose GM and other players do not use the app."""

from gritdesk_rules.games.horror import pool
from gritdesk_rules.games.horror.character import Track


def place(app):
    return app.doc.addon(Track).place


def grit(app):
    share = pool.share_of(app.doc, app.session.scene())
    return share.points, share.ceiling


def test_an_evening_with_no_opponent_entered(samples):
    app = samples
    app.open("The Constable")
    app.keys("Ctrl+D")
    app.tab("Play")
    assert app.session.scene().party_of(app.doc) is None
    app.type("The pool's maximum", 18)
    assert grit(app) == (18, 18)

    # A check and an attack take one click each.
    app.click("Roll Strength")
    die = app.workspace.log.entries()[0].lines[0].faces[0].value
    assert app.result() == f"Total {die + 2}"
    app.type("Needs", die + 3)
    assert app.result() == f"{die + 2}: failure"
    app.click("Attack with Truncheon")
    to_hit, damage = (line.faces[0].value for line in app.workspace.log.entries()[0].lines)
    assert app.result() == f"{to_hit + 4} to hit, {damage} damage"

    # A Heavy hit takes three keys, and the GM's own dice can be given afterwards.
    for key in ("F6", "2", "Return"):
        app.keys(key)
    assert app.workspace.log.entries()[0].title.startswith("Heavy hit")
    app.type("GM's dice", "6 3")
    assert place(app) == app.result() == "Yellow 1/3"
    app.click("Use: Erase a check")
    assert (place(app), grit(app)) == ("Yellow 0/3", (17, 18))

    # Loot is in hand as soon as it is typed.
    app.type("New item", "Revolver")
    app.use_my_dice()
    app.click("Attack with Revolver")
    app.dice("12", "7")
    assert app.result() == "16 to hit, 7 damage"

    app.adjust("Roll Attack", "+2", "High ground", "Until the fight ends")
    app.click("Red", "Attack with Revolver")
    app.dice("12", "7")
    assert app.result() == "17 to hit, 6 damage"

    app.click("Light hit")
    app.dice("6")
    assert place(app) == "Dying"
    app.click("Prevent death", "End fight")
    assert (place(app), grit(app), app.doc.conditions) == ("Red 0/3", (13, 18), ())

    app.type("New item", "Minor healing")
    app.click("Use: Minor healing")
    app.restart()
    assert (place(app), grit(app)) == ("Red 0/3", (18, 18))
