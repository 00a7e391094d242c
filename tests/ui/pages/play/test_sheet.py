"""What must hold on the sheet of every game."""

import pytest
from PySide6.QtCore import QPoint
from PySide6.QtWidgets import QApplication, QPushButton

from gritdesk.render.terminal import sheet_text
from gritdesk_ui.pages.play.number_buttons import NumberButton, NumberRow, NumberTile
from gritdesk_ui.widgets.game_colours import game_colours
from gritdesk_ui.widgets.game_theme import livery
from gritdesk_ui.widgets.inputs.item_table import MENU
from gritdesk_ui.widgets.trackers.buttons import Target
from tests.support.cast import CAST
from tests.support.driver import settle

every_game = pytest.mark.parametrize("game", CAST)


def numbers(app, kind=NumberButton):
    return [each for each in app.workspace.view.page.findChildren(kind) if each.isVisible()]


def in_view(control):
    return control.visibleRegion().boundingRect() == control.rect()


def colours_in(widget):
    image = widget.grab().toImage()
    return {image.pixelColor(x, y).name() for x in range(0, image.width(), 3) for y in range(0, image.height(), 3)}


@every_game
def test_the_sheet_wears_its_games_colour_and_all_that_changes_is_in_view(samples, game):
    samples.open(CAST[game][0], "Play")
    samples.type("New condition", "Soaked")
    assert livery(game)["light"] in colours_in(samples.workspace.view.page)
    trackers = [each for each in numbers(samples, Target) if "use" not in each.accessibleName()]
    fields = map(samples.find, ("Result", "Damage", "Soaked", "New item", "Money"))
    assert [each.accessibleName() for each in (*trackers, *fields) if not in_view(each)] == []


@every_game
def test_a_tall_window_adds_the_story_and_the_notes(samples, game):
    samples.open(CAST[game][0], "Play")
    low = numbers(samples, NumberTile)[0].height()
    samples.window.resize(1920, 1080)
    settle()
    samples.type("Notes", "The miller lies")
    assert (samples.doc.notes, samples.overflow()) == ("The miller lies", (0, 0))
    assert "Story" in samples.text().split("\n") and numbers(samples, NumberTile)[0].height() > low


@every_game
def test_every_target_of_every_number_can_be_adjusted_and_switched_off(samples, game):
    samples.open(CAST[game][0], "Play")
    tried = set()
    for name in [each.accessibleName() for each in numbers(samples) if each.look.targets]:
        before = samples.find(name).look
        for place, target in enumerate(before.targets):
            if target in tried:
                continue
            tried.add(target)
            samples.click_corner(name)
            if QApplication.activePopupWidget():
                samples.menu("Adjust")
            samples.pick("Changes", samples.find("Changes").itemText(place))
            samples.type("Value", "+3")
            samples.type("Name of the adjustment", "Tailwind")
            samples.click("Adjust")
            after = samples.find(name)
            assert after.adjusted and "Tailwind" in sheet_text(samples.job(samples.doc.id).sheets[0]), (name, target)
            assert place or "Tailwind" in after.look.working, name  # its other targets may be shown elsewhere
            samples.click("Tailwind")
            assert (samples.find(name).look, samples.find(name).adjusted) == (before, False), (name, target)
            samples.click("Remove Tailwind")
    assert tried


def test_an_adjustment_is_set_refused_changed_and_repeated(samples):
    samples.open("The Hedge Knight", "Play")
    samples.adjust("Roll Strength", "lots")
    assert "Give a number from" in samples.text() and samples.find("Value").text() == "lots"
    samples.type("Value", "=18")
    samples.type("Name of the adjustment", "Potion")
    samples.click("Adjust")
    assert samples.find("Roll Strength").look.value == "18"
    samples.click("Change Potion")
    samples.type("Value", "17")
    samples.pick("Lasts", "For some rounds")
    samples.type("Rounds or hours left", 1)
    samples.click("Save")
    assert samples.find("Roll Strength").look.value == "17"
    samples.click("End round")
    for _ in range(2):
        samples.adjust("Roll Strength", "+1", "Rage")
    assert (samples.find("Roll Strength").look.value, samples.find("Rage ×2").isChecked()) == ("17", True)
    assert len(samples.doc.conditions) == 1


@every_game
def test_the_tabs_never_move(samples, game):
    def places():
        tabs = (each for each in samples.window.findChildren(QPushButton) if each.isVisible())
        named = [each for each in tabs if each.accessibleName().startswith(("Tab: ", "More tabs"))]
        return {each.text(): (each.mapTo(samples.window, QPoint()), each.size()) for each in named}

    samples.open(CAST[game][0], "Play")
    first = places()
    assert list(first) == ["Build", "Play", "Journal", "Print", "More…"]
    for tab in ("Build", "Journal", "Odds", "House rules", "Play"):
        samples.tab(tab)
        assert places() == first, tab


def test_the_arrows_follow_the_grid_and_spend_nothing(samples):
    samples.open("The Hedge Knight", "Play")
    before = samples.doc
    samples.activate()
    samples.find("Roll Strength").setFocus()
    visited = []
    for key in ("Down", "Right", "Down", "Up"):
        samples.keys(key)
        visited.append(QApplication.focusWidget().accessibleName())
    assert visited[:3] == ["Roll Resist", "Roll React", "Roll React"]
    assert visited[3] in ("Roll Constitution", "Roll Intelligence") and samples.doc == before


def test_typing_offers_the_games_gear_to_buy_and_to_equip(samples):
    samples.open("The Hedge Knight", "Play")
    samples.type("New item", "2 leath", enter=False)
    assert samples.find("New item").completer().currentCompletion() == "2 Leather armor"
    samples.type("New item", "2 Leather armor", enter=False)
    samples.click("Buy item")
    assert "That costs 20 gold, and The Hedge Knight has 14." in samples.text()
    samples.type("New item", "Leather armor", enter=False)
    samples.click("Buy item", "Equip Leather armor")
    worn = {each.name for each in samples.doc.inventory if each.equipped}
    assert (samples.doc.money, "Leather armor" in worn, "Chain mail" in worn) == (4, True, False)
    samples.type("New item", "15 gold")
    samples.type("New item", "2 torches")
    assert (samples.doc.money, samples.doc.trackers[0].value) == (19, 6)


def test_a_weapon_is_edited_stowed_and_made_from_a_plain_item(samples):
    def weapons():
        return [each.look.label for each in numbers(samples, NumberRow)]

    samples.open("The Hedge Knight", "Play")
    samples.click_item("Longsword", MENU)
    samples.menu("Edit")
    samples.type("Name", "Oathkeeper")
    samples.click("Save")
    samples.equip("Dagger")
    samples.click_item("Whetstone", MENU)
    samples.menu("Give it rules: weapon")
    samples.click("Save")
    assert sorted(weapons()) == ["Defense", "Oathkeeper", "Whetstone"]


@every_game
@pytest.mark.parametrize("name", ["Light", "Dark"])
def test_a_games_colours_have_a_contrast_of_4_5(app, game, name):
    app.menu(name)
    colours = game_colours(game)
    app.menu("Light")

    def luminance(key):
        parts = (c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in colours[key].getRgbF()[:3])
        return sum(weight * part for weight, part in zip((0.2126, 0.7152, 0.0722), parts, strict=True)) + 0.05

    inks = ("text", "muted", "accent", "good", "bad", "warn")
    pairs = [(ink, paper) for ink in inks for paper in ("card", "wash", "accent_soft")]
    pairs += [("on_band", "band"), ("on_accent", "accent"), ("accent", "raised"), ("second", "card")]
    assert [pair for pair in pairs if max(map(luminance, pair)) / min(map(luminance, pair)) < 4.5] == []
