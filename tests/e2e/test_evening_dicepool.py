"""An evening of the dice pool at a table whose GM does not use the app. No opponent is ever entered."""

from gritdesk_rules.games.dicepool.character import Foe


def test_an_evening(app):
    app.new("dicepool", "Ann", 5, how="Create")
    app.click("Tab: Play")
    pair = app.find("Fight with").currentText().split(" · ")[0]

    # A check and an attack are one click each, and roll only Ann's dice.
    for control in (f"Roll {pair}", "Attack"):
        before = app.doc
        app.click(control)
        assert app.result().startswith("Net ")
        assert app.doc == before
    assert "Opponent" not in app.log()

    # Damage is three keys.
    for key in ("F6", "1", "Return"):
        app.keys(key)
    assert app.doc.exhaustion == 1

    # A weapon is looted and wielded in two actions after its name.
    app.type("New item", "Two-handed blade")
    app.click("Equip Two-handed blade")
    attack = app.find("Attack").look
    assert (attack.label, attack.note) == ("Two-handed blade", "attack, +3 on a hit")

    # With real dice she types her net. The GM says "they rolled 1", and then what armor they wear.
    app.use_my_dice()
    app.click("Attack")
    app.dice("2")
    assert app.result() == "Net 2"
    app.type("They rolled", 1)
    app.click("d8")
    assert app.result() == "Net 2: 1 dealt"

    # They win the next exchange. Their weapon is all that is asked, and her armor's wear is offered beside the hit.
    app.type("New item", "Mail hauberk")
    app.click("Equip Mail hauberk")
    app.type("They rolled", 3, enter=False)
    app.click("Defend")
    app.dice("0")
    app.click("d8")
    assert (app.result(), app.doc.exhaustion) == ("Net 0: 2 taken", 3)
    app.click("Wear: the d10 shows 3 or less")
    assert (app.doc.die_of("armor"), app.doc.exhaustion) == (8, 3)

    # The fight ends, the purse fills, and she sleeps.
    money = app.doc.money
    app.click("End fight")
    app.type("New item", "15 gold")
    app.click("Night's rest")
    assert (app.doc.money, app.doc.exhaustion, app.doc.strangers, app.doc.foe) == (money + 15, 0, (), Foe())
