from tests.support.encounter_steps import begin


def test_a_score_dice_fight_with_a_mob_and_a_paper_seat(samples):
    app = samples
    begin(app, "scores", "The Marshal")
    app.pick("Mob size", "Squad")
    app.click("Add a mob", "Face 2", "Add a paper seat")
    app.type("Player's name", "Cy")
    app.click("Add", "Roll initiative", "Face 8", "Face 2", "Confirm", "Attack, boost 3", "Face 4", "Face 7", "Face 9")
    assert app.find("Seat of Squad").look.note.startswith("HEA 39/48")
    app.type(app.all_named("New condition")[-1], "Bleed")
    assert app.find("HEA").look == (38, 48)


def test_next_turn_rolls_the_initiative_that_is_missing(samples):
    begin(samples, "scores", "The Marshal", "The Salvager")
    samples.click("Next turn", "Face 2", "Face 5")
    assert [samples.find(f"Seat of The {each}").look.mark for each in ("Salvager", "Marshal")] == ["▶ Acting", ""]
    samples.click("Next turn")
    assert samples.find("Seat of The Marshal").look.mark == "▶ Acting"


def test_the_party_shows_key_numbers_and_rests_in_one_step(samples):
    app = samples
    begin(app, "dicepool", "The Soldier", "The Duelist", "The Hedge Knight")
    app.click("Tab: Party")
    for name in ("The Soldier", "The Duelist"):
        app.click("Exhaustion 2", within=app.find(f"Card of {name}"))

    def exhaustion():
        return [each.exhaustion for each in app.session.scene().members(app.doc)[:2]]

    assert "Agility + Wisdom\n4d6" in app.text() and "Resist" in app.text()
    app.click("Brief pause")
    assert exhaustion() == [1, 1]
    app.click("Undo")
    assert exhaustion() == [2, 2]


def test_an_opponent_rolls_a_check_and_has_its_initiative_corrected(samples):
    app = samples
    begin(app, "scores", "The Marshal")
    app.pick("Mob size", "Squad")
    app.click("Add a mob", "Face 2", "Roll initiative", "Face 8", "Face 2", "Roll a check for the one picked")
    app.pick("Check", "WIL/perceive")
    app.click("Check, boost 0", "Face 6")
    assert "Squad: WIL/perceive" in app.log() and "Success" in app.log()
    app.type("Initiative", "11")
    assert "initiative 11" in app.find("Seat of Squad").look.note
