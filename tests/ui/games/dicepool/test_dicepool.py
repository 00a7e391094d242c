import pytest

from tests.support import cast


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


def test_a_hit_is_stored_at_once_and_maneuvers_are_offered_beside_it(samples):
    samples.open("The Duelist", "Play")
    samples.use_my_dice()
    samples.pick("Opponent gives", "They roll")
    samples.pick("Opponent's armor", "None")
    samples.click("Roll the exchange")
    samples.dice("666222")
    assert (samples.workspace.desk.pending, samples.doc.foe.exhaustion) == (None, 4)
    samples.click("Disarm (2)")
    assert (samples.doc.foe.weapon, samples.doc.foe.exhaustion) == (0, 2)
    samples.click("Push back (1)")
    assert (samples.doc.foe.exhaustion, samples.log().count("attacks")) == (0, 1)
    samples.click("Undo")
    assert (samples.doc.foe.weapon, samples.log()) == (8, "")


@pytest.mark.parametrize("control", ["Roll: Check", "Situational dice: more", "Exhaustion 1", "Tab: Odds", "Undo"])
def test_an_offer_ends_when_anything_else_is_done(samples, control):
    samples.open("The Duelist", "Play")
    samples.use_my_dice()
    samples.pick("Opponent gives", "They roll")
    samples.click("Roll the exchange")
    samples.dice("612222")
    assert samples.all_named("Cancel the 1")
    samples.click(control)
    assert not samples.all_named("Cancel the 1")


def test_an_opponent_is_picked_and_the_chance_comes_before_the_roll(samples):
    samples.open("The Beginner", "Play")
    samples.click("Pick an opponent")
    samples.menu("Gate watchman")
    assert (samples.doc.foe.pool, samples.doc.foe.armor, "to hurt them" in samples.text()) == (3, 6, True)
    names = ("Opponent's name", "Chances", "Roll the exchange", "Opponent's pool")
    tops = [each.mapTo(samples.window, each.rect().topLeft()).y() for each in map(samples.find, names)]
    assert tops == sorted(tops)


def test_a_named_difficulty_is_rolled_against(samples):
    samples.open("The Soldier", "Play")
    samples.click("Roll: Check")
    samples.pick("Against", "Hard (3)")
    samples.click("Roll the check")
    assert "Hard (GritDesk starter) needs 3 successes." in samples.log()


def test_a_defender_chooses_their_approach_in_an_encounter(samples):
    cast.fight(samples, "dicepool")
    samples.open("Us", "Encounter")
    samples.click("Turn of Granary rat 1")
    before = samples.chances()
    samples.pick("Defends with", "3d6 Strength + Constitution")
    assert "The Duelist: Strength 2 + Constitution 6 = 8 → 3d6" in samples.text() and samples.chances() != before


def test_the_seat_panel_changes_whoever_is_picked(samples):
    cast.fight(samples, "dicepool")
    samples.open("Us", "Encounter")
    samples.click("Seat of The Soldier", "Exhaustion 2", "Seat of Granary rat 2", "Their pool: more")
    samples.click("Seat of The Duelist", "Exhaustion 6", "Seat of Granary rat 1")
    assert samples.find("Their pool").text() == "1"
    notes = [samples.find(f"Seat of {name}").look.note for name in ("The Soldier", "The Duelist", "Granary rat 2")]
    assert [each[:17] for each in notes] == ["Exhaustion 2 of 5", "Exhaustion 6 of 6", "Exhaustion 0 of 2"]


@pytest.mark.parametrize(("ticked", "state"), [((), "Green"), (("Surprise",), "Yellow")])
def test_a_surprise_adds_the_bonus_6_on_the_horror_track(samples, ticked, state):
    samples.open("The Beginner", "Play")
    assert not samples.all_named("Surprise")
    samples.click("Horror track", "Tab: Play", "Roll: Defend", *ticked)
    samples.pick("Equip armor", "No armor")
    samples.use_my_dice()
    samples.click("Roll the exchange")
    samples.dice("4 4", "2 2", "4")
    assert f"{state} 1/3" in samples.log()


def test_a_fallen_opponent_makes_way_for_the_next(samples):
    samples.open("The Beginner", "Play")
    assert not samples.all_named("Next opponent")
    samples.type("Opponent's exhaustion", 2)
    assert "unconscious" in samples.reason("Roll the exchange")
    samples.click("Next opponent")
    assert samples.doc.foe.exhaustion == 0
    assert samples.find("Roll the exchange").isEnabled()


def test_play_fits_with_a_kit_and_the_horror_track(app):
    app.new("dicepool", "Dagny", 10, how="Create")
    assert app.doc.trackers
    app.click("Tab: Play", "Horror track")
    assert app.overflow() == (0, 0)
