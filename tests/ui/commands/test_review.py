"""Files that come back changed, and earlier versions."""

import json

from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from gritdesk.library import sending
from gritdesk.library.session import Request
from gritdesk_rules.actions.perform import on
from gritdesk_rules.games.interface import sample_id
from gritdesk_rules.model.rows import row_named
from gritdesk_rules.party import stash
from tests.support.libraries import Library


def edit(path, **changes):
    path.write_text(json.dumps(json.loads(path.read_text("utf-8")) | changes), "utf-8")
    return path


def lines(app):
    tree = app.find("Differences")
    headings = [tree.topLevelItem(place) for place in range(tree.topLevelItemCount())]
    return [heading.child(place) for heading in headings for place in range(heading.childCount())]


def toggle(app, label):
    app.find("Differences").setCurrentItem(next(each for each in lines(app) if each.text(0) == label))
    QTest.keyClick(app.find("Differences"), Qt.Key.Key_Space)


def stored(app, name):
    return app.session.store.find(sample_id(name))


def test_several_returned_files_give_one_review_and_one_step(samples, sample_files):
    samples.session.run(Request("Note", on(sample_id("The Soldier"), lambda hero, _: hero.but(gm_notes="A spy."))))
    samples.drop(
        edit(sample_files["soldier"], exhaustion=2, waived=["name"]), edit(sample_files["marshal"], hea=9, money=1)
    )
    shown = {each.text(0): (each.checkState(0) == Qt.CheckState.Checked, each.text(3)) for each in lines(samples)}
    assert shown == {
        "Exhaustion": (True, ""),
        "Waiver: name": (False, "⚠ For the GM to approve"),
        "HEA": (True, ""),
        "Money": (True, ""),
    }
    money = stored(samples, "The Marshal").money
    toggle(samples, "Money")
    samples.click("Apply")
    soldier = stored(samples, "The Soldier")
    marshal = stored(samples, "The Marshal")
    assert (soldier.exhaustion, soldier.waived, soldier.gm_notes) == (2, (), "A spy.")
    assert (marshal.hea, marshal.money) == (9, money)
    samples.keys("Ctrl+Z")
    assert (stored(samples, "The Soldier").exhaustion, stored(samples, "The Marshal").hea) == (0, None)


def test_part_of_an_earlier_version_is_restored(samples):
    samples.open("The Soldier", "Play")
    samples.click("Armor d6", "Exhaustion 3")
    samples.menu("Earlier versions")
    samples.find("Versions").setCurrentRow(1)
    assert [(each.text(1), each.text(2)) for each in lines(samples)] == [("3", "→ 0"), ("d6", "→ d10")]
    toggle(samples, "Exhaustion")
    samples.click("Restore")
    assert (samples.doc.exhaustion, samples.doc.die_of("armor")) == (3, 10)


def test_an_error_banner_goes_once_the_next_import_succeeds(app, sample_files, tmp_path):
    (bad := tmp_path / "bad.grit").write_text("")
    app.drop(bad)
    assert "Not imported" in app.text()
    app.drop(sample_files["soldier"])
    assert "Not imported" not in app.text()


def test_a_clash_starts_unticked_with_both_values_and_a_removal_looks_unlike_an_addition(samples, tmp_path):
    marshal = sample_id("The Marshal")
    samples.open("The Marshal")
    samples.menu("Export as .grit")
    samples.choose_file(path := tmp_path / "marshal.grit")
    samples.session.run(Request("Award", on(marshal, lambda who, _: who.but(money=60, level=5))))
    kept = [each for each in json.loads(path.read_bytes())["inventory"] if each["name"] != "Warrants"]
    samples.drop(edit(path, money=5, inventory=[*kept, {"name": "Rope"}]))
    found = {each.text(0): each for each in lines(samples)}
    assert {
        label: (each.checkState(0) == Qt.CheckState.Checked, *map(each.text, (1, 2, 3)))
        for label, each in found.items()
    } == {
        "Money": (False, "60", "→ 5", "⚠ Both changed it"),
        "Inventory: Warrants": (True, "× 6", "− Removed", ""),
        "Inventory: Rope": (True, "–", "+ × 1", "New"),
    }
    gone = found["Inventory: Warrants"]
    assert gone.font(0).strikeOut() and gone.foreground(2).color() != found["Inventory: Rope"].foreground(2).color()
    samples.click("Apply")
    assert (samples.doc.money, samples.doc.level, [each.name for each in samples.doc.plain_items]) == (60, 5, ["Rope"])
    samples.menu("Earlier versions")
    versions = samples.find("Versions")
    versions.setCurrentItem(versions.findItems("As in the file marshal.grit", Qt.MatchFlag.MatchContains)[0])
    assert [(each.text(0), each.text(2)) for each in lines(samples)] == [("Money", "→ 5")]


def test_an_old_archive_changes_nothing_and_says_so(samples, tmp_path):
    marshal = sample_id("The Marshal")
    samples.session.run(Request("Award", on(marshal, lambda who, _: who.but(money=777))))
    samples.menu("Export the whole library")
    samples.choose_file(tmp_path / "all.zip")
    samples.session.run(Request("Award", on(marshal, lambda who, _: who.but(money=1))))
    samples.drop(tmp_path / "all.zip")
    assert "all.zip is older than the library's copy" in samples.text() and stored(samples, "The Marshal").money == 1


def test_of_two_files_that_take_the_last_potion_the_second_starts_unticked(samples, tmp_path):
    watch = sample_id("The Night Watch")
    samples.session.run(Request("Loot", on(watch, lambda party, scene: stash.add_loot(party, scene, "Old potion"))))
    party = stored(samples, "The Night Watch")
    bundle = sending.outgoing(samples.session.store, watch)
    returned = []
    for member in party.members[:2]:
        player = Library(tmp_path / member)
        player.take(player.write(bundle))
        player.act(watch, stash.move_item, stash.STASH, party.addon(stash.Stash).items[0].id, member)
        returned.append(player.send(watch))
        player.close()
    sending.remember(samples.session, [bundle])
    samples.drop(*returned)
    assert [(each.text(0), each.text(3), each.checkState(0)) for each in lines(samples)] == [
        ("In the stash: Old potion", "", Qt.CheckState.Checked),
        ("Inventory: Old potion", "New", Qt.CheckState.Checked),
        ("Inventory: Old potion", "⚠ Its move clashes", Qt.CheckState.Unchecked),
    ]
    samples.click("Apply")
    members = samples.session.scene().members(party)
    assert [each.id for each in members if row_named(each.inventory, "Old potion")] == [party.members[0]]
