"""Writing a whole pack in the window."""

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from gritdesk_rules.content.entries import named
from gritdesk_rules.content.pack_entries import OWN_PACK
from gritdesk_rules.content.packs import all_entries
from gritdesk_ui.commands.pack_editor import PackEditor
from tests.support.building import cards, pick_card
from tests.support.driver import settle


def written(app):
    pack = app.session.store.find(OWN_PACK.id)
    return all_entries(pack, app.session.games) if pack else []


def listed(app):
    entries = app.find("Entries")
    return [entries.item(place).text() for place in range(entries.count())]


def open_entry(app, text):
    entries = app.find("Entries")
    place = entries.visualItemRect(entries.item(listed(app).index(text))).center()
    QTest.mouseClick(entries.viewport(), Qt.MouseButton.LeftButton, pos=place)
    settle()


def open_editor(app):
    app.menu("Packs")
    app.click("Write content…")


@pytest.fixture
def editor(app):
    """On an empty form for a Stillfleet class, with Ann open behind it."""
    app.new("scores", "Ann", 1)
    open_editor(app)
    return app


@pytest.fixture
def cook(editor):
    editor.type("Name", "Cook")
    editor.click("Write a new entry for Powers that come with it")
    assert QApplication.focusWidget() is editor.all_named("Name")[1]
    editor.type(editor.all_named("Name")[1], "Stew")
    editor.type("GRT cost", "2")
    editor.click("Save")
    return editor


def test_a_class_and_its_power_are_written_in_one_form(cook):
    assert listed(cook) == ["Cook · class", "Stew · power"]
    assert (named(written(cook), "Cook").powers, named(written(cook), "Stew").cost) == (("Stew",), 2)


def test_the_card_shows_as_it_is_typed(editor, qtbot):
    editor.type("Name", "Cook")
    qtbot.waitUntil(lambda: cards(editor) == ["Cook"])


def test_save_and_add_another_leaves_an_empty_form_to_type_in(editor):
    for name in ("Cook", "Clerk"):
        editor.type(QApplication.focusWidget(), name)
        editor.click("Save and add another")
    assert (listed(editor), editor.find("Name").text()) == (["Clerk · class", "Cook · class"], "")


def test_escape_saves_what_was_typed_and_never_drops_what_it_cannot_save(editor):
    editor.type("Description", "A cook with no name.")
    editor.keys("Esc")
    assert isinstance(editor.top, PackEditor) and "Give it a name." in editor.text()
    editor.type("Name", "Cook")
    editor.keys("Esc")
    assert not isinstance(editor.top, PackEditor)
    assert [each.description for each in written(editor)] == ["A cook with no name."]


def test_escape_keeps_the_builders_form_open_once_something_is_typed(app):
    app.new("scores", "Ann", 1)
    app.click("Write your own: class")
    app.type("Name", "Cook")
    app.keys("Esc")
    assert app.find("Name").text() == "Cook"


def test_entries_are_searched_and_copied(cook):
    cook.type("Search the pack", "ste")
    assert listed(cook) == ["Stew · power"]
    open_entry(cook, "Stew · power")
    cook.click("Copy this entry", "Save")
    assert (listed(cook), named(written(cook), "Stew 2").cost) == (["Stew · power", "Stew 2 · power"], 2)


def test_a_name_that_is_taken_replaces_nothing(cook):
    cook.click("Save and add another")
    cook.type("Name", "cook")
    cook.click("Save")
    assert "My content already has an entry called Cook" in cook.text()
    assert named(written(cook), "Cook").powers == ("Stew",)


def test_a_new_name_follows_into_the_class_and_the_character(cook):
    cook.click("Close", "Close")
    pick_card(cook, "Cook")
    open_editor(cook)
    open_entry(cook, "Stew · power")
    cook.type("Name", "Broth")
    cook.click("Save")
    assert named(written(cook), "Cook").powers == cook.doc.calling.powers == ("Broth",)
    assert [(each.name, each.entry.cost) for each in cook.doc.abilities] == [("Broth", 2)]


def test_a_delete_says_what_uses_the_entry(cook):
    open_entry(cook, "Stew · power")
    cook.click("Delete this entry")
    assert "Stew is used by Cook (class)." in cook.text()
    open_entry(cook, "Cook · class")
    cook.click("Delete this entry")
    open_entry(cook, "Stew · power")
    cook.click("Delete this entry")
    assert written(cook) == []


def test_a_bonus_may_be_dice_or_the_level(editor):
    editor.type("Name", "Cook")
    editor.click("Add to What it changes")
    editor.pick("Changes", "damage")
    editor.type("Bonus", "+d4 +level")
    editor.click("Save")
    (effect,) = written(editor)[0].effects
    assert (effect.to, effect.bonus, effect.dice, effect.per_level) == ("damage", 0, "+1d4", 1)


def test_what_is_not_kept_yet_is_not_called_saved(editor):
    editor.type("Name", "Cook")
    editor.click("Save")
    assert "saved" in editor.text().lower()
    editor.click("Copy this entry")
    assert "saved" not in editor.text().lower()
