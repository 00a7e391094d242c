from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from gritdesk.files.opening import open_pack
from tests.support.building import pick_card
from tests.support.paths import ROOT

EXAMPLE = ROOT / "docs" / "reference" / "example-pack.toml"


def test_a_house_rule_reaches_sheet_odds_and_print_and_is_reset(samples):
    samples.open("The Soldier", "Play")
    samples.click("Known opponent", "Pick an opponent")
    samples.menu("Toll-road")
    before = samples.chances()
    samples.tab("House rules")
    samples.type("d10 armor blocks excess up to", 9)
    samples.click("Tab: Play")
    assert samples.chances() != before and "blocks 9, DR 2" in samples.find("Defend").accessibleDescription()
    assert samples.job(samples.doc.id).sheets[0].sections[-1].title == "House rules"
    samples.tab("House rules")
    samples.click("Reset d10 armor blocks excess up to", "Tab: Play")
    assert samples.chances() == before


def test_a_partys_rule_holds_for_its_members(samples):
    samples.open("The Night Watch", "House rules")
    samples.type("Cost to raise a state", 2)
    samples.open("The Poacher", "Play")
    assert "2 Grit lifts you one state" in samples.text()
    samples.tab("House rules")
    samples.type("Cost to raise a state", 5)
    assert "The Night Watch sets this rule" in samples.text() and samples.find("Cost to raise a state").text() == "2"


def test_a_pack_is_dropped_used_changed_and_switched_off(samples, tmp_path):
    samples.drop(EXAMPLE)
    samples.open("The Beginner", "House rules")
    samples.click("Use Salt and Iron", "Tab: Build")
    samples.click("Step: Who", "Who: Folk")
    pick_card(samples, "Saltborn")
    (newer := tmp_path / "newer.toml").write_text(
        EXAMPLE.read_text("utf-8").replace("Constitution = 1 }", "Wisdom = 1 }")
    )
    samples.drop(newer)
    assert "Constitution 1 → Wisdom 1" in samples.find("Changes").toPlainText()
    samples.click("Update")
    samples.keys("Ctrl+Shift+K")
    samples.click("Salt and Iron for The Beginner", "Close")
    samples.tab("House rules")
    assert (samples.doc.folk.bonuses, samples.find("Mode").currentText()) == ({"Wisdom": 1}, "heroic")


def test_own_content_and_rules_export_as_a_pack(samples, tmp_path):
    samples.open("The Soldier", "House rules")
    samples.pick("Mode", "hardcore")
    samples.click("Tab: Build", "Step: Gear", "Gear: Weapons and armor")
    samples.click("Write your own: weapon or armor")
    samples.type("Name", "Flail")
    samples.click("Save")
    samples.keys("Ctrl+Shift+K")
    samples.click("Export mine as a pack…")
    samples.find("Entries").setCurrentRow(0)
    QTest.keyClick(samples.find("Entries"), Qt.Key.Key_Space)
    samples.click("Export…")
    samples.choose_file(tmp_path / "ours.toml")
    pack = open_pack(tmp_path / "ours.toml")
    assert (pack.house_rules, pack.content["dicepool.gear"][0]["name"]) == ({"dicepool.mode": "hardcore"}, "Flail")
