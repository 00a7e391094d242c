"""Updating and sharing packs in the window."""

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from gritdesk.files.opening import open_pack
from gritdesk.library.session import Request
from gritdesk_rules.content.authoring import keep_entries
from gritdesk_rules.content.drafts import WrittenEntry
from gritdesk_rules.content.entries import named
from gritdesk_rules.content.pack_entries import OWN_PACK
from gritdesk_rules.games.dicepool.content import Folk, Gear
from gritdesk_rules.games.interface import sample_id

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
