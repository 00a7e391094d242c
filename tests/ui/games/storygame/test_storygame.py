from tests.support.building import card_text, cards, pick_card, summary
from tests.support.encounter_steps import begin, pick_opponents


def test_build_step_by_step_with_real_dice(app):
    app.new("storygame", "Ann", 1)
    assert "GritDesk's own" in app.text() and "Plot Die d4" in card_text(app, "Hedge witch")
    pick_card(app, "Hedge witch")
    app.click("Next step", "I roll real dice", "Roll 3d6 for each")
    app.dice("666", "555", "123", "333", "222", "444")
    app.click("Suit the class", "Swap Strength")
    app.menu("Dexterity")
    assert list(app.doc.ability_scores.values()) == [9, 6, 6, 18, 15, 12]
    app.click("Next step")
    assert "Backstab" not in cards(app) and "needs level 4" in card_text(app, "Bramble snare")
    pick_card(app, "Witchfire", "Stubborn")
    assert "Ward 10 → 12" in summary(app)
    assert "No pick is left." in card_text(app, "Lullaby")
    app.click("Next step")
    assert "Unarmed" in app.text()
    pick_card(app, "Witch's basket")
    assert "Unarmed" not in app.text() and app.session.scene().problems(app.doc) == ()
    app.click("Tab: Play")
    assert "It attacks at +2, for 1d6 damage." in app.text()
    app.click("Known opponent")
    assert app.chances("Attack chances")["Success"] == "40.0%"
    app.type("Their Attack Rating", 10)
    assert (app.chances("Attack chances")["Success"], app.doc.opponent.rating) == ("50.0%", 10)


def test_a_class_of_ones_own_with_typed_numbers(app):
    app.new("storygame", "Ann", 2)
    app.click("Write your own: class")
    app.type("Name", "Witch")
    app.click("Save", "Step: Ability scores")
    for name, value in (("Dexterity", 15), ("Resist", 9), ("React", 9), ("Ward", 13), ("Plot Armor", 8)):
        app.type(name, value)
    app.click("Step: Gear", "Gear: Weapons and armor")
    app.type("Damage without a weapon", "a lot")
    assert ("Cannot read 'a lot'" in app.text(), app.doc.damage) == (True, "1d2")
    app.click("Arms: Armor")
    pick_card(app, "Scale mail", "Shield")
    assert "DEF +4 → +5" in summary(app) and not any(each.counts for each in app.session.scene().problems(app.doc))


def test_a_level_asks_its_choices_and_is_one_undo_step(app):
    app.new("storygame", "Ann", 4)
    pick_card(app, "Wayfinder")
    app.click("Level up")
    pick_card(app, "Wisdom +1", "Dead eye")
    app.click("Level up")
    assert (app.doc.level, len(app.doc.talents), "Wisdom 10 → 11" in summary(app)) == (5, 1, True)
    app.click("Undo")
    assert (app.doc.level, app.doc.talents, app.doc.picks) == (4, (), {})


def test_defend_re_roll_and_fall(samples):
    samples.open("The Burglar")
    samples.click("Known opponent")
    samples.type("Their damage", "9")
    assert samples.chances("Defense chances")["Failure"] == "35.0%"
    samples.click("My dice", "Defend", "Face 3", "Re-roll for 1 of 1 Grit: 60.0%", "Face 4")
    assert (samples.doc.plot_armor, samples.doc.grit) == (0, 0)
    samples.type("Damage", 3)
    samples.click("Flare: one last turn", "End my turn", "Attack with Short sword")
    assert "The Burglar is dead." in samples.text() and samples.find("Roll Dexterity").look.value == "16"
    samples.click("Back on their feet", *["Wound 1 duration: less"] * 3, "Recover")
    samples.menu("Take a job")
    samples.dice("2 3")
    assert (samples.doc.wounds, samples.doc.plot_armor) == ((), 5)


def test_a_talent_is_used_and_its_uses_corrected(samples):
    samples.open("The Burglar")
    samples.click("Use: Deep pockets", "Use: Deep pockets")
    assert "used up" in samples.text()
    samples.click("Deep pockets: use 1 is left", "Use: Deep pockets")
    assert samples.log().count("The Burglar: Deep pockets") == 2 and samples.doc.plain_items[-1].quantity == 2


def test_an_opponents_special_attack_is_saved_against_from_the_encounter(samples):
    begin(samples, "storygame", "The Hedge Knight")
    pick_opponents(samples, "Bridge troll", 1)
    samples.click("Turn of Bridge troll")
    assert samples.find("Roll the save").text() == "The Hedge Knight saves: 40.0%"
    samples.click("Roll the save", "Face 9", "Keep the failure")
    samples.dice("3 4")
    assert "Plot Armor 17 → 10" in samples.log()


def test_a_success_goes_ahead_and_its_re_roll_takes_back_all_that_it_did(samples):
    begin(samples, "storygame", "The Hedge Knight", "The Burglar")
    pick_opponents(samples, "Goblin", 2)
    samples.click("Turn of The Hedge Knight", "Roll the d20", "Face 20", "Face 8")
    goblins = [samples.find(f"Seat of Goblin tax collector {number}") for number in (1, 2)]
    assert samples.workspace.desk.pending is None and "Plot Armor 0/4" in goblins[0].look.note
    assert "0 Grit" in samples.find("Seat of The Burglar").look.note
    samples.click("Re-roll The Hedge Knight's 20 for 1 Grit", "Face 2")
    assert ["Plot Armor 4/4" in each.look.note for each in goblins] == [True, True]
    assert "1 Grit" in samples.find("Seat of The Burglar").look.note
    assert "0 Grit" in samples.find("Seat of The Hedge Knight").look.note


def test_a_re_roll_with_the_apps_dice_is_a_new_die(samples):
    samples.open("The Burglar")
    samples.click("Roll Dexterity")
    (offer,) = samples.workspace.desk.offers.values()
    samples.click(offer.options[1])
    first, second = (line.faces[0].value for line in samples.workspace.log.entries()[0].lines if line.faces)
    assert (samples.doc.grit, f"rolled {first}." in offer.prompt, first != second) == (0, True, True)


def test_play_fits_the_window_with_many_talents_and_the_horror_track(app):
    app.new("storygame", "Ann", 20, how="Create")
    assert len(app.doc.talents) >= 8
    app.click("Tab: Play")
    assert app.overflow() == (0, 0)
    app.click("Tab: Build", "Horror track", "Tab: Play")
    assert app.overflow() == (0, 0)
