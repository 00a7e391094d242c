"""An evening of Stillfleet from the sheet alone, at a table whose GM does not use the app."""

from gritdesk_rules.games.scores.combat.fighters import fighter_of


def pools(app):
    fighter = fighter_of(app.doc, app.session.scene())
    return fighter.hea, fighter.grt


def test_an_evening_with_no_opponent_entered(samples):
    app = samples
    app.open("The Marshal", "Play")
    untouched = app.doc.opponent

    # A check in one click, and an attack in one.
    app.click("Roll WIL")
    assert app.result() in {"Natural 1", *(f"Total {each}" for each in range(2, 11))}
    app.click("Attack with Slug carbine")
    assert app.result() == "Natural 1: a miss" or app.result().endswith(" damage")
    assert pools(app) == (33, 31)

    # Damage in three keys, less the duster's DR 2.
    for key in ("F6", "5", "Return"):
        app.keys(key)
    assert (app.result(), pools(app)) == ("Hit for 3", (30, 31))

    # A weapon is looted and wielded with Enter, and attacks with the next click.
    app.type("New item", "Boarding axe")
    app.use_my_dice()
    app.pick("Boost", "+3")
    app.click("Attack with Boarding axe")
    app.dice("5", "6")
    assert (app.result(), pools(app)) == ("8 to hit, 6 damage", (30, 28))

    # What the GM says afterwards uses the same dice, and costs nothing more.
    app.type("They rolled", "9")
    assert (app.result(), pools(app)) == ("8 to hit: a miss", (30, 28))
    app.click("Dodge")
    app.dice("4")
    assert app.result() == "Dodge 4"
    app.type("With", "bleed 1", enter=False)
    app.type("Hit for", "7")
    assert (app.result(), pools(app)) == ("Hit for 6", (24, 28))
    app.click("End round", "Treat Bleed")
    assert (pools(app), app.doc.conditions) == ((23, 28), ())

    # A power, and a ruling of the GM's.
    app.click("Use: Steady hand", "Use: Steady hand")
    assert "is active already" in app.text() and pools(app) == (23, 26)
    app.adjust("Attack with Boarding axe", "+2", "High ground", "Until the fight ends")
    app.click("Attack with Boarding axe")
    app.dice("3 9", "2")
    assert app.result() == "11 to hit, 2 damage"
    app.click("End fight")
    assert app.doc.conditions == ()

    # The spoils, and a night's rest.
    app.type("New item", "15 credits")
    app.click("Rest", "No boost: 6–22")
    app.dice("8", "10")
    assert (app.doc.money, pools(app), app.doc.opponent) == (135, (33, 31), untouched)
