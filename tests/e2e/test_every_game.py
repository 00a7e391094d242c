import os
from random import Random

import pytest
from PySide6.QtWidgets import QAbstractButton, QPushButton

from gritdesk_rules.build.archetypes import Archetype, Kit
from gritdesk_rules.games.registry import games
from tests.support import pdfs
from tests.support.building import cards, pick_card, step_overflow, summary

GAMES = pytest.mark.parametrize("game", games().values(), ids=list(games()))


@GAMES
def test_seven_clicks_lead_from_an_empty_library_to_an_equipped_characters_pdf(app, game, tmp_path):
    archetype = game.offered(Archetype, app.session.scene())[2]
    app.click("New character", game.name)
    pick_card(app, archetype.name)
    app.click("Create", "Tab: Print", "Save PDF…")
    app.choose_file(tmp_path / "sheet.pdf")  # the seventh is the file dialog's Save

    made = app.doc
    text = " ".join(" ".join(pdfs.page_texts(tmp_path / "sheet.pdf")).split())
    assert made.background in archetype.backgrounds
    assert not [each for each in app.session.scene().problems(made) if each.counts]
    assert [each for each in (made.name, made.inventory[0].name, *game.weapons(made)) if each not in text] == []


@GAMES
def test_what_new_shows_is_what_it_makes(app, game):
    app.click("New character", game.name)
    first = app.find("Character name").text()
    app.click("Roll again")
    assert app.find("Character name").text() != first
    app.type("Character name", "Żaneta")
    app.type("Starting level", 6)
    app.click("Roll again")
    shown = summary(app, "Preview")
    app.click("Create", "Tab: Build")
    assert (app.doc.name, app.doc.level, summary(app)) == ("Żaneta", 6, shown)


@GAMES
def test_next_leads_through_every_step_and_each_fits(app, game):
    app.new(game.id, "")
    app.click("Suggest a name")
    assert app.doc.name
    while app.all_named("Next step"):
        assert step_overflow(app) == app.overflow() == (0, 0)
        app.click("Next step")
    assert app.find("Step: Review").isChecked()
    app.click(next(each for each in app.window.findChildren(QPushButton) if each.text() == "Go there").accessibleName())
    assert not app.find("Step: Review").isChecked()


@GAMES
def test_a_kit_and_a_story_are_stored_and_reviewed(app, game):
    app.new(game.id, "Ann")
    kit = game.offered(Kit, app.session.scene())[0]
    app.click("Step: Gear")
    pick_card(app, kit.name)
    app.click("Step: Story")
    app.type("Pronouns", "she")
    app.type("Goals", "Find the way home")
    app.click("Step: Review")
    assert app.doc.pronouns == "she"
    assert [(each.name, each.quantity) for each in app.doc.plain_items] == [
        (each.name, each.quantity) for each in kit.items
    ]
    assert all(each in app.text() for each in ("Find the way home", kit.items[0].name))


@GAMES
def test_level_up_stores_nothing_until_it_is_kept_and_is_one_undo_step(app, game):
    app.new(game.id, "Ann", 4, how="Create")
    before = app.doc
    app.click("Tab: Build", "Level up")
    assert "Ann reaches level 5" in app.text()
    app.click("Cancel")
    assert app.doc == before
    app.click("Level up")
    for title in cards(app)[:1]:
        pick_card(app, title)
    assert app.doc == before
    after = [each.rpartition("→ ")[2] for each in summary(app, "Before and after").split(", ")]
    app.click("Level up")
    assert app.doc.level == 5
    assert after == [each.rpartition("→ ")[2] for each in summary(app).split(", ")]
    app.keys("Ctrl+Z")
    assert app.doc == before


@GAMES
def test_any_run_of_picks_keeps_the_summary_true_and_can_be_undone(app, game):
    random = Random(os.environ.get("GRITDESK_SEED", "1"))
    app.new(game.id, "Ann", 4, how=random.choice(("Create", "Start empty")))
    start = app.doc
    app.click("Tab: Build")
    for _ in range(40):
        buttons = [each for each in app.top.findChildren(QAbstractButton) if each.isVisible() and each.isEnabled()]
        ways = [each.accessibleName() for each in buttons]
        ways = [each for each in ways if each.startswith(("Step:", "Who:", "Gear:", "Abilities:", "Level up"))]
        if cards(app) and random.random() < 0.65:
            pick_card(app, random.choice(cards(app)))
        else:
            app.click(random.choice(ways))
    if app.top is not app.window:
        app.click("Level up")
    lines = zip(app.find("Summary").lines, game.build_numbers(app.doc, app.session.scene()), strict=False)
    assert all((line.label, line.after) == (tile.label, tile.value) for line, tile in lines)
    for _ in range(41):
        if app.doc != start:
            app.session.undo()
    assert app.doc == start
