from PySide6.QtCore import Qt

from gritdesk_ui.games.scores.assign import die_data
from tests.support.building import card_text, cards, pick_card, summary


def dice(app):
    return [app.find(f"Score {key}").look.value for key in ("COM", "MOV", "REA")]


def chosen(app):
    return [each.name for each in app.doc.abilities if each.chosen]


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
    assert "Grit comes from Movement and Reason" in card_text(app, "Mender")
    assert "→" not in card_text(app, "Foldwalker") and "health (HEA)" in app.text()
    pick_card(app, "Mender")
    app.click("Who: Species")
    pick_card(app, "Vatkin")
    app.click("Step: Numbers", "Array die 1", "Score REA", "Step: Abilities")
    assert cards(app)[:4] == ["REA +1", "CHA +1", "Live wire", "Stim patch"]
    pick_card(app, "REA +1")
    assert "d12+1" in summary(app)
    app.click("Level up", "5 to HEA and 1 to GRT")
    pick_card(app, "Transfusion")
    app.click("Level up")
    assert (app.doc.level, app.doc.hea_shares, chosen(app)) == (5, {5: 5}, ["Transfusion"])
    app.click("Undo")
    assert (app.doc.level, app.doc.hea_shares, chosen(app)) == (4, {}, [])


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
    assert (app.find("Roll Scurry").look.value, app.find("Dodge").look.value) == ("d10−2", "d10")
    app.type("They rolled", "6", enter=False)
    assert app.find("Roll Scurry").chance_text() == "30.0%"
