import pytest

from tests.support import cast
from tests.support.building import pick_card


def test_trackers(samples):
    samples.open("The Soldier", "Play")
    samples.click("Exhaustion 3", "Moderate (2): Push", "Attack")
    assert "The Soldier is unconscious." in samples.text()
    assert samples.find("Check Strength").look.value == "8"
    samples.click("Short rest", "Exhaustion 2", "Armor d6", "Armor d20")
    assert (samples.doc.exhaustion, samples.doc.die_of("armor"), "made as a d10" in samples.text()) == (1, 6, True)
    samples.equip("Dagger")
    samples.use_my_dice()
    samples.click("Weapon: wear and repair")
    samples.menu("Roll for wear")
    samples.dice("3")
    samples.click("Armor: wear and repair")
    samples.menu("Repair")
    assert [each.die for each in samples.doc.arms] == [10, 10, 4]


def test_two_attributes_roll_a_check_and_what_the_gm_says_meets_the_same_dice(samples):
    samples.open("The Soldier", "Play")
    samples.use_my_dice()
    samples.click("Check Agility", "Check Wisdom")
    samples.dice("4 2 2")
    assert samples.result() == "Net 1"
    samples.type("Check needs", 2)
    assert samples.result() == "Net 1: failure"
    samples.type("Extra successes", 1)
    assert (samples.result(), samples.log().count("check")) == ("Net 2: success", 1)
    samples.type("Check needs", 1, enter=False)
    assert samples.find("Roll Agility + Wisdom").chance_text() == "66.7%"


def test_every_rank_and_move_is_on_the_sheet(samples):
    samples.open("The Duelist", "Play")
    text = samples.text()
    assert "Rank 3: Cancel a rolled 1 once a fight, or take a token from a tie" in text
    assert "Disarm (2): The target's weapon is out of their hands." in text
    samples.click("Use: Aim")
    assert samples.find("Attack").look.value == "6d6 +1"
    samples.click("Use: Brace", "Use: Charge")
    assert (samples.doc.exhaustion, samples.doc.aiming, samples.find("Defend").look.value) == (1, False, "5d6 +1")
    samples.click("Use: Feint", "Use: Dueling Poise 2")
    assert samples.find("Fight with").currentText().startswith("Agility + Charisma")
    samples.click("Use: Desperate Rush", "No weapon", "No armor")
    assert samples.result() == "2 dealt, 0 taken"


def test_a_hit_is_stored_at_once_and_maneuvers_are_offered_beside_it(samples):
    samples.open("The Duelist", "Play")
    samples.use_my_dice()
    samples.click("Known opponent")
    samples.type("Opponent's pool", 5)
    samples.pick("Opponent's weapon", "d8")
    samples.type("They rolled", 0, enter=False)
    samples.click("Attack")
    samples.dice("666222")
    assert (samples.workspace.desk.pending, samples.doc.foe.exhaustion) == (None, 4)
    samples.click("Disarm (2)")
    assert (samples.doc.foe.weapon, samples.doc.foe.exhaustion) == (0, 2)
    samples.click("Push back (1)")
    assert (samples.doc.foe.exhaustion, samples.log().count("attacks")) == (0, 1)
    samples.click("Undo")
    assert (samples.doc.foe.weapon, samples.log()) == (8, "")


@pytest.mark.parametrize("control", ["Check Agility", "Exhaustion 1", "Tab: Print", "Undo"])
def test_an_offer_ends_when_anything_else_is_done(samples, control):
    samples.open("The Duelist", "Play")
    samples.use_my_dice()
    samples.click("Attack")
    samples.dice("612222")
    assert samples.all_named("Cancel the 1")
    samples.click(control)
    assert not samples.all_named("Cancel the 1")


def test_esc_after_a_hit_with_real_dice_keeps_the_hit(samples):
    samples.open("The Soldier", "Play")
    samples.use_my_dice()
    samples.type("Hit for", 5, enter=False)
    samples.click("Defend")
    samples.dice("0")
    assert samples.all_named("Wear: the d10 shows 3 or less")
    samples.keys("Escape")
    assert (samples.doc.exhaustion, samples.doc.die_of("armor")) == (2, 10)


def test_a_new_character_has_no_opponent_until_one_is_picked(app):
    app.new("dicepool", "Ann", 3, how="Create")
    app.click("Tab: Play")
    app.click("Known opponent")
    assert (app.doc.foe.pool, app.find("Attack").chance_text()) == (0, "")
    app.click("Pick an opponent")
    app.menu("Gate watchman")
    assert (app.doc.foe.pool, app.doc.foe.armor, "to hurt them" in app.text()) == (3, 6, True)
    assert app.find("Attack").chance_text()


def test_a_named_difficulty_is_rolled_against(samples):
    samples.open("The Soldier", "Play")
    samples.click_corner("Roll Strength + Agility")
    samples.menu("Hard (3)")
    assert "Hard (GritDesk starter) needs 3 successes." in samples.log()


def test_an_adjusted_attribute_moves_the_pool(samples):
    samples.open("The Soldier", "Play")
    samples.adjust("Check Strength", "+2", "Potion")
    assert (samples.find("Check Strength").look.value, samples.find("Attack").look.value) == ("10", "6d6")


def test_a_spell_is_learned_and_cast_from_the_sheet_and_in_an_encounter(samples):
    samples.open("The Soldier", "Build")
    samples.click("Step: Who")
    pick_card(samples, "Emberlands")
    samples.click("Step: Abilities", "Abilities: Spells")
    pick_card(samples, "Slag skin", "Furnace breath")
    samples.click("Tab: Play", "Use: Slag skin", "Use: Slag skin")
    assert "Slag skin is active already." in samples.text()
    assert (samples.doc.exhaustion, samples.find("Defend").look.note) == (1, "defend, blocks 4, DR 3")
    samples.tab("Odds")
    assert samples.find("One exchange").grid.columns[-1] == "Furnace breath"
    cast.fight(samples, "dicepool")
    samples.open("Us", "Encounter")
    samples.click("Turn of The Soldier")
    before = samples.chances()
    samples.pick("Spell", "Furnace breath")
    assert samples.chances() != before
    samples.click("Roll the move")
    assert "The Soldier casts Furnace breath at Granary rat" in samples.log()


def test_a_defender_chooses_their_approach_in_an_encounter(samples):
    cast.fight(samples, "dicepool")
    samples.open("Us", "Encounter")
    samples.click("Turn of Granary rat 1", "Seat of The Duelist")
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
    samples.click("Tab: Build", "Horror track", "Tab: Play", *ticked)
    samples.use_my_dice()
    samples.type("Damage", 1)
    samples.dice("4")
    assert f"{state} 1/3" in samples.log()


def test_a_fallen_opponent_makes_way_for_the_next(samples):
    samples.open("The Beginner", "Play")
    samples.click("Known opponent")
    samples.click("Pick an opponent")
    samples.menu("Tavern bully")
    assert not samples.all_named("Next opponent")
    samples.type("Opponent's exhaustion", 2)
    samples.click("Attack")
    assert "Tavern bully is unconscious" in samples.text()
    samples.click("Next opponent", "Attack")
    assert "The Beginner attacks Tavern bully" in samples.log()


def test_play_fits_with_a_kit_and_the_horror_track(app):
    app.new("dicepool", "Dagny", 10, how="Create")
    assert app.doc.trackers
    app.click("Tab: Build", "Horror track", "Tab: Play")
    assert app.overflow() == (0, 0)
