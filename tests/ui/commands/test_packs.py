"""Updating and sharing packs in the window."""

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from gritdesk.files.opening import open_pack
from gritdesk.files.pack_file import pack_id
from gritdesk.library.session import Request
from gritdesk.render.terminal import sheet_text
from gritdesk_rules.actions.perform import on
from gritdesk_rules.content.authoring import keep_entries
from gritdesk_rules.content.drafts import WrittenEntry
from gritdesk_rules.content.entries import named
from gritdesk_rules.content.pack_entries import OWN_PACK
from gritdesk_rules.games.dicepool.content import Folk, Gear
from gritdesk_rules.games.interface import sample_id
from gritdesk_rules.games.scores.content import Calling
from tests.support.driver import settle

PACK = 'name = "Coast"\n[[dicepool.folks]]\nname = "{}"\ndescription = "Of the sea."\nbonuses = {{ {} = 1 }}\n'
SAILORS = [sample_id("The Soldier"), sample_id("The Duelist")]


def folks(app):
    return [(folk.name, *folk.bonuses) for folk in (app.session.store.find(each).folk for each in SAILORS)]


@pytest.fixture
def changed(samples, tmp_path):
    """Two characters use a pack, and its next version is dropped on the window."""

    def enlist(scene):
        for each in SAILORS:
            scene.put(scene.find(each).but(folk=named(scene.catalog(Folk), "Saltborn")))

    (path := tmp_path / "coast.toml").write_text(PACK.format("Saltborn", "Agility"))
    samples.drop(path)
    samples.session.run(Request("Enlist", enlist))
    path.write_text(PACK.format("Tideborn", "Wisdom"))
    samples.drop(path)
    return samples


def test_all_its_characters_take_a_renamed_entry_in_one_step(changed):
    assert "Saltborn → Tideborn" in changed.find("Changes").toPlainText()
    changed.click("Update")
    assert folks(changed) == [("Tideborn", "Wisdom")] * 2
    changed.keys("Ctrl+Z")
    assert folks(changed) == [("Saltborn", "Agility")] * 2 and named(changed.session.scene().catalog(Folk), "Saltborn")


def test_characters_can_be_left_and_updated_later(changed):
    changed.click("Update its characters too", "Update")
    assert folks(changed) == [("Saltborn", "Agility")] * 2
    changed.menu("Packs")
    changed.click("More for Coast")
    changed.menu("Update its characters")
    changed.click("Update")
    assert folks(changed) == [("Tideborn", "Wisdom")] * 2


def test_an_export_holds_only_the_entries_that_are_ticked(app, tmp_path):
    written = [Gear(name=name, type="weapon", die=8) for name in ("Sabre", "The villain's secret")]
    app.session.run(Request("Write", lambda scene: keep_entries(scene, OWN_PACK.id, list(map(WrittenEntry, written)))))
    app.menu("Packs")
    app.click("Export mine as a pack…", "Export…")
    assert "would be empty" in app.text()
    app.find("Entries").setCurrentRow(0)
    QTest.keyClick(app.find("Entries"), Qt.Key.Key_Space)
    app.click("Export…")
    app.choose_file(path := tmp_path / "ours.toml")
    assert [each["name"] for each in open_pack(path).content["dicepool.gear"]] == ["Sabre"]
    assert "villain" not in path.read_text("utf-8")


def export_mine(app, path, *clicks):
    app.menu("Packs")
    app.click("Export mine as a pack…", *clicks, "Export…")
    app.choose_file(path)
    app.keys("Escape")
    return open_pack(path)


def write(app, *entries):
    app.session.run(Request("Write", lambda scene: keep_entries(scene, OWN_PACK.id, entries)))


def test_exporting_again_starts_from_what_the_pack_held(samples, tmp_path):
    rule = {"dicepool.mode": "hardcore"}
    samples.session.run(Request("Rule", on(SAILORS[0], lambda hero, _: hero.but(house_rules=rule))))
    samples.open("The Soldier")
    write(samples, WrittenEntry(Folk(name="Saltborn")), WrittenEntry(Folk(name="Hillfolk")))
    export_mine(samples, tmp_path / "first.toml", "Tick all")
    write(samples, WrittenEntry(Folk(name="Tideborn"), "Saltborn"), WrittenEntry(Folk(name="The villain's secret")))
    samples.open("The Duelist")
    again = export_mine(samples, tmp_path / "second.toml")
    names = [each["name"] for each in again.content["dicepool.folks"]]
    assert (again.name, names, again.house_rules) == ("Our table", ["Tideborn", "Hillfolk"], rule)


CRITTERS = """
name = "Critters"
rules.scores.name_com = "Scrap"
[[scores.classes]]
name = "Gnawer"
[[scores.archetypes]]
name = "Rat"
classes = ["Gnawer"]
"""


@pytest.fixture
def critters(samples, tmp_path):
    (path := tmp_path / "critters.toml").write_text(CRITTERS)
    samples.drop(path)
    return samples


def printed(app):
    return sheet_text(app.job(app.doc.id).sheets[0]).upper()


def test_a_pack_that_reworks_a_game_has_a_card_in_new_and_its_name_on_the_sheet(critters):
    critters.keys("Ctrl+N")
    critters.click("Critters", "Create")
    assert critters.doc.calling.name == "Gnawer" and "Critters · " in critters.text()
    assert "SCRAP" in printed(critters) and "CRITTERS" in printed(critters)
    critters.open("The Salvager")
    assert "SCRAP" not in printed(critters)


def test_a_pack_is_chosen_under_house_rules_and_then_offered_in_the_builder(critters):
    critters.open("The Salvager", "House rules")
    critters.click("Use Critters")
    assert critters.find("Name of COM").text() == "Scrap"
    assert named(critters.workspace.view._bind.scene.catalog(Calling), "Gnawer")
    critters.keys("Ctrl+Z")
    assert (critters.find("Name of COM").text(), critters.find("Use Critters").isChecked()) == ("COM", False)
    critters.open("The Soldier", "House rules")
    assert not critters.all_named("Use Critters")


def test_a_pack_is_chosen_in_the_list_of_packs(critters):
    critters.open("The Salvager")
    critters.menu("Packs")
    critters.click("Critters for The Salvager", "Close")
    assert "SCRAP" in printed(critters)


def test_a_new_pack_is_named_and_written_in(samples):
    samples.open("The Soldier")
    samples.menu("Packs")
    samples.click("New pack…")
    samples.type("Pack name", "Core book")
    samples.click("Create")
    settle()
    samples.type("Name", "Islander", enter=False)
    samples.click("Save")
    pack = samples.session.store.find(pack_id("Core book"))
    assert [each["name"] for entries in pack.content.values() for each in entries] == ["Islander"]


def test_the_preview_of_a_new_character_names_each_thing_once(app):
    app.keys("Ctrl+N")
    (carried,) = (line for line in app.text().splitlines() if line.startswith("Carries: "))
    things = carried.removeprefix("Carries: ").split(", ")
    assert len(things) == len(set(things)) > 1
