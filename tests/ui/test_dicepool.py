from gritdesk_rules.dicepool import pools


def test_own_setting_folk_gift_and_technique(app):
    app.new("dicepool", "Ann", 3)
    app.click("New setting", "Add to Essence attributes")
    app.click("Save")
    assert "Give it a name." in app.text()
    app.type("Name", "Gloom")
    app.type("Essence attributes", "shadow")
    app.click("Save", "New folk")
    app.type("Name", "Duskborn")
    app.click("Shadow: more", "Save", *["Raise Shadow"] * 6, "Add an origin or gift")
    app.type("Name", "Born at dusk")
    app.pick("Attribute", "Shadow")
    app.click("Save", "New technique")
    app.type("Name", "Gloomstep")
    app.pick("Attribute pairs", "Agility + Shadow")
    app.click("Save", "Learn Gloomstep", "Attribute pairs")
    assert [app.find(f"{each} + Shadow").look.note.split("\n")[0] for each in ("Agility", "Strength", "Wisdom")] == [
        "Gloomstep",
        "Gift: Born at dusk",
        "Locked",
    ]
    app.click("Wisdom + Shadow")
    assert app.find("Wisdom + Shadow").look.note.startswith("GM permission")
    app.new("dicepool", "Bo")
    app.pick("Folk", "Duskborn")
    assert app.doc.folk.bonuses == {"Shadow": 1}


def test_a_revision_is_flagged_and_can_be_waived(samples):
    samples.open("The Soldier", "Build")
    samples.click("Level history")
    samples.pick("Level 5 point 1", "Wisdom")
    assert "Level 5: Brawling rank 2 is not allowed" in samples.text()
    samples.click("Waive rank 2 of Brawling")
    assert ("Legal by GM waiver" in samples.text(), pools.rank_of(samples.doc, "Brawling")) == (True, 2)


def test_a_random_character_is_legal(app):
    app.new("dicepool", "", 7, how="Random legal character")
    assert (app.doc.level, "Legal" in app.text().split("\n")) == (7, True)


def test_trackers(samples):
    samples.open("The Soldier", "Play")
    samples.click("Exhaustion 3", "Cost: more", "Push")
    assert samples.reason("Roll the exchange") == "The Soldier is unconscious."
    samples.click("Short rest", "Exhaustion 2", "Armor d6", "Armor d20")
    assert (samples.doc.exhaustion, samples.doc.die_of("armor"), "made as a d10" in samples.text()) == (1, 6, True)
    samples.pick("Equip weapon", "Dagger")
    samples.use_my_dice()
    samples.click("Roll weapon wear", "Face 3", "Repair armor")
    assert [each.worn_to for each in samples.doc.gear] == [10, 10, 4]


def test_a_forgotten_modifier_is_added_to_the_same_dice(samples):
    samples.open("The Soldier", "Play")
    samples.click("Check Agility", "Check Wisdom")
    assert samples.chances() == {"Success": "37.5%", "Failure": "62.5%"}
    samples.use_my_dice()
    samples.click("Roll the check")
    samples.dice("4 2 2")
    assert "Failure" in samples.log()
    samples.click("Undo", "Situational successes: more", "Roll the check")
    assert "Success." in samples.log() and "Failure" not in samples.log()


def test_maneuvers_are_offered_after_the_dice_and_escape_cancels(samples):
    samples.open("The Duelist", "Play")
    samples.use_my_dice()
    samples.click("Opponent gives: Net", "Roll: Defend", "Roll the exchange")
    samples.dice("662222")
    samples.keys("Esc")
    assert samples.log() == ""
    samples.click("Roll the exchange", "Disarm (2)")
    assert samples.doc.foe.weapon == 0
