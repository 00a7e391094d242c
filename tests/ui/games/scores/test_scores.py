from PySide6.QtCore import Qt

from gritdesk_ui.games.scores.assign import die_data
from tests.support.building import card_text, cards, pick_card, summary


def dice(app):
    return [app.find(f"Score {key}").look.value for key in ("COM", "MOV", "REA")]


def test_dice_are_assigned_by_click_keyboard_and_drop(app):
    app.new("scores", "Ann")
    app.click("Step: Numbers", "Array die 1", "Score COM")
    for name in ("Array die 2", "Score MOV"):
        app.find(name).setFocus()
        app.keys("Space")
    app.drop_on(app.find("Score MOV"), die_data(0), Qt.DropAction.MoveAction)
    assert dice(app) == ["d10", "d12", "–"]
    assert "HEA 22" in app.text()


def test_values_that_cannot_be_are_explained_and_the_old_ones_stay(samples):
    samples.open("The Salvager", "Build")
    samples.click("Step: Numbers")
    before = samples.doc
    for section, field, typed, cause in (
        ("Scores", "Custom array", "d7 d6 d6 d6 d6", "no die 'd7'"),
        ("Rename or drop", "GRT formula", "MOV + LUCK", "no score 'LUCK'"),
    ):
        samples.click(f"Numbers: {section}")
        old = samples.find(field).text()
        samples.type(field, typed)
        assert (cause in samples.text(), samples.find(field).text(), samples.doc) == (True, old, before)


def test_a_species_asks_its_choice_and_level_five_asks_for_a_power(app):
    app.new("scores", "Ann", level=4)
    assert "GRT = MOV + REA" in card_text(app, "Mender")
    pick_card(app, "Mender")
    app.click("Who: Species")
    pick_card(app, "Vatkin")
    app.click("Step: Numbers", "Array die 1", "Score REA", "Step: Abilities")
    assert cards(app) == ["REA +1", "CHA +1"]
    pick_card(app, "REA +1")
    assert "d12+1" in summary(app)
    app.click("Level up", "5 to HEA and 1 to GRT")
    pick_card(app, "Transfusion")
    app.click("Level up")
    assert (app.doc.level, app.doc.hea_shares, app.doc.chosen_powers[0].name) == (5, {5: 5}, "Transfusion")
    app.click("Undo")
    assert (app.doc.level, app.doc.hea_shares, app.doc.chosen_powers) == (4, {}, ())


def test_own_gear_with_an_effect_changes_the_odds_of_a_renamed_score(samples):
    app = samples
    app.open("The Salvager", "Build")
    app.click("Step: Gear", "Gear: Weapons and armor", "Arms: Other gear", "Write your own: gear")
    app.type("Name", "Lead boots")
    app.click("Add to What it changes")
    app.pick("Changes", "MOV checks")
    app.type("Bonus", "-2")
    app.click("Except on")
    app.menu("dodge")
    app.click("Save", "Step: Numbers", "Numbers: Rename or drop")
    app.type("Name of MOV", "Scurry")
    app.click("Tab: Play")
    assert "Scurry d10" in app.text() and app.find("MOV, boost 0").look.value == "30.0%"
    app.click("MOV/dodge")
    assert app.find("MOV, boost 0").look.value == "50.0%"


def test_boosts_show_their_chances_side_by_side_and_are_charged(samples):
    samples.open("The Salvager")
    assert [samples.find(f"WIL, boost {step}").look.value for step in range(4)] == ["16.7%", "66.7%", "83.3%", "83.3%"]
    samples.click("My dice", "WIL, boost 2", "Face 2", "CHA/negotiate", "CHA, boost 1", "Face 3")
    assert (samples.doc.grt, samples.log().count("Success"), "CHA/negotiate" in samples.log()) == (14, 2, True)
    samples.click("CHA, boost 3", "Face 3")
    assert samples.doc.grt == 5 and not samples.find("WIL, boost 2").isEnabled()


def test_a_failed_dodge_brings_its_condition(samples):
    samples.open("The Salvager")
    samples.click("My dice", "Roll: Dodge")
    samples.type("Attacker's COM", "9")
    samples.pick("Their weapon's tag", "Bleed")
    samples.click("Dodge, boost 0", "Face 9", "Face 4", "End round")
    assert samples.doc.hea == 18 - 3 - 1 - 1
    assert "Treat it" in samples.reason("Rest")
    samples.click("Treat Bleed", "Rest", "No boost: 3–17", "Face 5", "Face 5")
    assert samples.doc.hea == 18
