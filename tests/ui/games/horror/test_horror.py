import pytest
from PySide6.QtCore import Qt

from gritdesk_rules.games.horror import pool
from gritdesk_rules.games.horror.character import Track
from tests.support.building import card_text, pick_card


def place(app, name=None):
    members = app.session.scene().members(app.doc)
    return next(each for each in members if name in (None, each.name)).addon(Track).place


def grit(app):
    scene = app.session.scene()
    return [each.points for each in pool.shares(scene.group_of(app.doc), scene)]


def test_a_lone_survivor(app):
    app.new("horror", "Ann", 2)
    pick_card(app, "Fighter")
    app.click("Tab: Play", "Green check 2", "Surprise")
    app.use_my_dice()
    app.click("Heavy hit")
    app.dice("6 3")
    assert [face.mark for face in app.workspace.log.entries()[0].lines[0].faces] == ["bonus", "drop", "check"]
    assert (place(app), grit(app)) == ("Orange 1/3", [7])
    app.click("Use: Raise a state", "Use: Raise a state", "Red", "Use: Raise a state")
    assert (place(app), grit(app)) == ("Red 0/3", [1])


def test_a_party_is_made_hit_and_saved_in_one_undo_step_each(samples):
    app = samples
    app.keys("Ctrl+Shift+N")
    app.click("Add members")
    for name in ("Constable", "Archivist"):
        app.type("Search characters", name, enter=False)
        app.find("Characters").setCurrentRow(0)
        app.find("Characters").setFocus()
        app.keys("Space")
        assert app.find("Characters").item(0).checkState() == Qt.CheckState.Checked
    app.click("Add", "Brutal", "Surprise", "My dice", "Hit all ticked")
    app.dice("666", "666")
    assert "Triage: 7 Grit saves only 1 of them" in app.text()
    app.click("Prevent death", within=app.find("Card of The Constable"))
    assert (place(app, "The Constable"), grit(app)) == ("Red 0/3", [3])
    app.click("Undo")
    assert (place(app, "The Constable"), grit(app)) == ("Dying", [7])
    app.click("End round", "Let the round end")
    app.click("Died", "Greater resurrection", within=app.find("Card of The Archivist"))
    app.click("Yellow", within=app.workspace.prompt)
    assert place(app, "The Archivist") == "Yellow 0/3"


def test_a_forced_split_is_previewed(samples):
    samples.open("The Night Watch")
    samples.click("More for the party")
    samples.menu("Split the party")
    samples.pick("Group of The Poacher", "Group 3")
    assert "The Gravedigger and The Constable: 8 of 8 Grit" in samples.text()
    samples.click("Split")
    assert grit(samples) == [8, 3, 3]
    samples.click("Reunite")
    assert grit(samples) == [14]


def test_weak_poison_runs_out_while_the_app_is_closed(samples, monkeypatch):
    samples.open("The Poacher")
    samples.click("Poison and more")
    samples.menu("Weak poison")
    assert samples.find("Green").look.capped
    later = samples.session.clock() + 3601
    samples.close()
    monkeypatch.setattr("time.time", lambda: later)
    samples.start()
    assert "The weak poison in The Poacher has run out." in samples.text()
    assert not samples.doc.addon(Track).weak
    assert samples.window.menus.undo.text() == "&Undo Weak poison (The Poacher)"


@pytest.mark.parametrize("name", ["The Soldier", "The Marshal", "The Burglar"])
def test_the_track_on_a_hosts_sheet_switches_off_without_loss(samples, name):
    samples.open(name, "Build")
    samples.click("Horror track")
    samples.pick(samples.find("Class", samples.find("Horror track").parent()), "Fighter")
    samples.click("Tab: Play", "Yellow", "Yellow check 2", "My dice", "Heavy hit")
    samples.dice("2 3")
    assert place(samples) == "Orange 0/3"
    full = grit(samples)[0]
    samples.click("Raise a state", "Tab: Build", "Horror track", "Tab: Play")
    assert not samples.all_named("Heavy hit")
    samples.click("Tab: Build", "Horror track", "Tab: Play")
    assert (place(samples), grit(samples)) == ("Yellow 0/3", [full - 3])


@pytest.mark.parametrize("name", ["The Soldier", "The Marshal", "The Burglar"])
def test_damage_typed_on_a_hosts_sheet_goes_to_the_track(samples, name):
    samples.open(name, "Build")
    samples.click("Horror track", "Tab: Play")
    for key in ("F6", "1", "5", "Return"):
        samples.keys(key)
    assert f"Brutal hit on {name}" in samples.log()


def test_build_a_survivor_with_the_host_games_numbers(app):
    app.new("horror", "Ann", 2)
    assert "Ignores 1, 2, 3" in card_text(app, "Barbarian")
    pick_card(app, "Monk")
    app.click("Next step", "Add d20 numbers", "Remove Charisma")
    app.type("New number", "Sanity")
    app.type("Sanity", "55%")
    app.type("Armor class", 12)
    app.click("Next step")
    pick_card(app, "Officer's effects")
    assert app.session.scene().problems(app.doc) == ()
    app.click("Level up")
    app.type("Attack", "+3")
    app.click("Level up", "Tab: Play", "My dice", "Attack with Revolver")
    app.dice("10", "7")
    assert app.result() == "13 to hit, 7 damage"
    app.click("Roll Sanity")
    app.dice("56")
    assert app.result() == "56: failure"
    assert "Ann gives 4 Grit, but the smallest pool is 7." in app.find("The pool's maximum").property("tip")


def test_the_builder_suggests_numbers_and_rolls_others(app):
    app.new("horror", "Ann", 2)
    pick_card(app, "Wizard")
    app.click("Next step", "Add d20 numbers")
    assert app.find("Intelligence").text() == "16"
    app.click("Roll new numbers")
    rolled = [line.text for line in app.workspace.log.entries()[0].lines]
    assert rolled == [f"{each.name} {app.find(each.name).text()}" for each in app.doc.numbers[:6]]
