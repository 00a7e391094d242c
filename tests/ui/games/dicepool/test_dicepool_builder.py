import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from gritdesk_rules.games.dicepool import stats
from gritdesk_rules.games.dicepool.ranks import rank_of
from gritdesk_rules.model.ruleset import Ruleset
from gritdesk_ui.widgets.inputs.item_table import MENU
from tests.support.building import card_text, cards, pick_card, step_overflow
from tests.support.driver import settle


def rows(app):
    return app.find("Techniques").rows


def show_technique(app, name):
    view = app.find("Techniques")
    index = view.model().index([each.key for each in view.rows].index(name))
    view.scrollTo(index)
    QTest.mouseClick(view.viewport(), Qt.MouseButton.LeftButton, pos=view.visualRect(index).center())
    settle()


def test_attributes_say_what_they_do_and_a_late_folk_moves_a_point(app):
    app.new("dicepool", "Ann", 0)
    app.click("Step: Numbers")
    assert "Sense danger and act before you think." in app.text() and "formula" not in app.text()
    app.click("Spend for me", "Step: Who", "Who: Folk")
    assert stats.best_pool(app.doc, Ruleset()).value == 2
    assert app.text().count("picking a folk moves one") == 1
    assert "Charisma 2 → 3" in card_text(app, "Wayfarers")
    assert not [title for title in cards(app) if "break a rule" in card_text(app, title)]
    pick_card(app, "Wayfarers")
    assert not [each for each in app.session.scene().problems(app.doc) if each.counts]


def test_the_setting_comes_before_the_folk(app):
    app.new("dicepool", "Ann", 0)
    app.click("Step: Who")
    assert cards(app) == ["Emberlands"]


def test_a_folks_choice_is_asked(app):
    app.new("dicepool", "Ann", 0)
    app.click("Step: Who", "Who: Folk")
    pick_card(app, "Foundlings")
    app.pick("Foundlings: Upbringing", "Wisdom +1")
    assert stats.values(app.doc, Ruleset())["Wisdom"] == 3


def test_a_locked_technique_says_what_is_missing_and_is_planned_then_reached_by_levelling(app):
    app.new("dicepool", "Ann", 1)
    app.click("Step: Abilities")
    assert "The next is in reach at level 2" in app.text()
    show_technique(app, "Brawling")
    assert "It needs 7 more points in Strength or Instinct. It can be learned at level 2." in app.text()
    app.click("Plan for it", "Spend points toward it", "Level up")
    assert cards(app)[0] == "Brawling"
    assert "no point to take back" in app.reason("Lower Strength")
    pick_card(app, "Brawling")
    app.click("Level up")
    assert (app.doc.level, rank_of(app.doc, "Brawling"), app.doc.plan) == (2, 1, None)
    app.click("Undo")
    assert (app.doc.level, app.doc.plan.name) == (1, "Brawling")


def test_what_can_be_learned_comes_first_and_the_map_is_searched_and_walked_by_keys(samples):
    samples.open("The Soldier", "Build")
    samples.click("Step: Abilities")
    assert [each.title for each in rows(samples)[:2]] == ["Ready to learn", "Alley Fighting"]
    samples.find("Techniques").setFocus()
    samples.keys("Down")
    samples.click("Learn rank 1")
    assert rank_of(samples.doc, "Cornered Beast") == 1
    samples.type("Search: Techniques", "magic", enter=False)
    assert [each.key for each in rows(samples) if each.key] == ["Spellblade"]
    assert "It needs a setting with the attributes of Agility + Magic." in samples.text()


def test_own_setting_technique_and_gift(app):
    app.new("dicepool", "Ann", 3)
    app.click("Step: Who", "Who: Setting and gifts", "Write your own: setting", "Add to Essence attributes")
    app.type("Name", "Gloom")
    app.type("Essence attributes", "shadow")
    app.click("Save", "Step: Abilities", "Write your own: technique")
    app.type("Name", "Gloomstep")
    app.pick("Attribute pairs: first", "Agility")
    app.pick("Attribute pairs: second", "Shadow")
    app.click("Needs an origin or gift", "Save", "Add an origin or gift…")
    app.type("Name", "Born at dusk")
    app.click("Save", "Spend 7 points and learn it", "Step: Numbers", "Numbers: All pairs")
    assert [app.find(f"{each} + Shadow").look.note.split("\n")[0] for each in ("Agility", "Strength", "Wisdom")] == [
        "Gloomstep",
        "Gift: Born at dusk",
        "Locked",
    ]
    app.click("Wisdom + Shadow")
    assert app.find("Wisdom + Shadow").look.note.startswith("GM permission")


def test_a_revision_is_flagged_and_can_be_waived(samples):
    samples.open("The Soldier", "Build")
    samples.click("Step: Numbers", "Numbers: Level history")
    samples.pick("Level 5 point 1", "Wisdom")
    assert "Level 5: Brawling rank 2 is not allowed" in samples.text()
    samples.click("Step: Review", "Show the GM's waivers and house rules", "Waive rank 2 of Brawling")
    assert (samples.doc.waived, rank_of(samples.doc, "Brawling")) == (("rank 2 of Brawling",), 2)


def test_gear_ends_the_unarmed_notice_and_its_effects_reach_play(app):
    app.new("dicepool", "Ann", 0)
    app.click("Step: Gear")
    assert "No weapon yet." in app.text()
    app.click("Gear: Weapons and armor")
    pick_card(app, "Bearded axe")
    assert (app.doc.die_of("weapon"), "No weapon yet." in app.text()) == (8, False)
    app.click("Show: Accessories")
    pick_card(app, "Giant's girdle")
    app.click("Tab: Play")
    assert "Base 2 + Giant's girdle 2 = 4" in app.find("Check Strength").accessibleDescription()


@pytest.mark.parametrize("step", ["Who", "Numbers", "Abilities", "Gear"])
def test_each_step_fits_with_a_ninth_attribute(app, step):
    app.new("dicepool", "Ann", 10)
    app.click("Step: Who", "Who: Setting and gifts")
    pick_card(app, "Emberlands")
    app.click(f"Step: {step}")
    assert step_overflow(app) == (0, 0)


def test_an_effect_written_in_the_form_reaches_the_working_and_the_odds(samples):
    samples.open("The Soldier", "Play")
    samples.click("Known opponent")
    samples.type("Opponent's pool", 4)
    before = samples.chances()
    samples.click_item("Broadsword", MENU)
    samples.menu("Edit")
    samples.click("Add to What it changes")
    samples.pick("Changes", "attack")
    samples.type("Bonus", 2)
    samples.click("Save")
    assert "Broadsword +2 successes" in samples.find("Attack").look.working
    assert samples.chances() != before


def test_taking_back_one_of_two_equal_points_leaves_the_other_in_view(samples):
    samples.open("The Soldier", "Build")
    samples.click("Step: Numbers", "Numbers: Level history")
    samples.pick("Level 8 point 1", "Unspent")
    assert [samples.find(f"Level 8 point {each}").currentText() for each in (1, 2)] == ["Agility", "Unspent"]
    samples.pick("Level 8 point 2", "Wisdom")
    assert samples.doc.choices_at(8).points == ("Agility", "Wisdom")
