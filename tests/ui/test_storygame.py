def test_build_by_hand(app):
    app.new("storygame", "Ann", 2)
    app.click("New class")
    app.type("Name", "Witch")
    app.click("Save", "Scale mail", "Shield")
    for name, value in (("Dexterity", 15), ("Resist", 9), ("React", 9), ("Ward", 13), ("Plot Armor", 8)):
        app.type(name, value)
    app.type("Damage", "a lot")
    assert ("Cannot read 'a lot'" in app.text(), app.doc.damage) == (True, "1d6")
    assert {"DEF +5", "Legal"} <= set(app.text().split("\n"))


def test_defend_re_roll_and_fall(samples):
    samples.open("The Burglar")
    samples.type("Their damage", "9")
    assert samples.chances("Defend chances")["Failure"] == "35.0%"
    samples.click("My dice", "Defend", "Face 3", "Re-roll for 1 of 1 Grit: 60.0%", "Face 4")
    assert (samples.doc.plot_armor, samples.doc.grit) == (0, 0)
    samples.click("Take damage", "Flare: one last turn", "End my turn")
    assert samples.reason("Attack") == "The Burglar is dead."
    samples.click("Back on their feet", *["Wound 1 duration: less"] * 3, "Recover")
    samples.menu("Take a job")
    samples.dice("2 3")
    assert (samples.doc.wounds, samples.doc.plot_armor) == ((), 5)
