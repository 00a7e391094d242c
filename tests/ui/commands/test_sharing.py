"""Share codes, plain text for a chat, and sending a party's files, in the window."""

import json

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from gritdesk.files.archive import read_archive
from gritdesk.files.share_code import read_codes
from gritdesk.library.session import Request
from gritdesk_rules.actions.perform import on
from gritdesk_rules.dice.expression import roll_freely
from gritdesk_rules.games.interface import sample_id
from tests.ui.commands.test_review import edit, lines, stored

MARSHAL = sample_id("The Marshal")


def change(app, identity, **changes):
    app.session.run(Request("Change", on(identity, lambda each, _: each.but(**changes))))


def copy_code(app, start=""):
    app.menu("Copy as a code")
    choices = app.find("What to copy")
    if start:
        choices.setCurrentItem(choices.findItems(start, Qt.MatchFlag.MatchContains)[0])
    assert "fits in one message" in app.text()
    app.click("Copy")
    return QApplication.clipboard().text()


def test_a_code_pasted_into_an_empty_window_brings_the_character(app, cli, sample_files):
    QApplication.clipboard().setText(f"Ada: {cli('share', sample_files['marshal'])[1]} enjoy")
    app.keys("Ctrl+V")
    assert app.doc.name == "The Marshal" and "Imported from the share code" in app.text()


def test_a_code_pasted_into_a_text_field_is_opened_and_other_text_is_typed(samples):
    samples.open("The Marshal", "Play")
    copy_code(samples)
    change(samples, MARSHAL, money=4321)
    field = samples.find("Search the library")
    field.setFocus()
    samples.keys("Ctrl+V")
    assert (field.text(), stored(samples, "The Marshal").money) == ("", 4321)
    assert "older than the library's copy" in samples.text()
    QApplication.clipboard().setText("Marshal")
    field.setFocus()
    samples.keys("Ctrl+V")
    assert field.text() == "Marshal"


def test_a_code_that_is_cut_short_says_so(samples):
    samples.open("The Marshal", "Play")
    QApplication.clipboard().setText(copy_code(samples)[:80])
    samples.keys("Ctrl+V")
    assert "the share code is cut short" in samples.text()


def test_an_item_goes_to_the_open_character_through_the_review_as_often_as_it_is_pasted(samples):
    samples.open("The Marshal", "Play")
    copy_code(samples, "Warrants")
    samples.open("The Salvager", "Play")
    for _ in range(2):
        before = samples.doc.inventory
        samples.keys("Ctrl+V")
        assert [(each.text(0), each.text(2)) for each in lines(samples)] == [("Inventory: Warrants", "+ × 6")]
        samples.click("Apply")
        assert (samples.doc.inventory[:-1], samples.doc.inventory[-1].quantity) == (before, 6)
        change(samples, samples.doc.id, inventory=before)


@pytest.mark.parametrize(("name", "takes_it"), [("The Hedge Knight", True), ("The Marshal", False)])
def test_a_power_goes_to_a_character_of_its_game(samples, name, takes_it):
    known = {each.name for each in stored(samples, "The Hedge Knight").abilities}
    talent = next(each.name for each in stored(samples, "The Burglar").abilities if each.name not in known)
    samples.open("The Burglar", "Play")
    assert read_codes(copy_code(samples, talent))[0].row.name == talent
    samples.open(name, "Play")
    samples.keys("Ctrl+V")
    if takes_it:
        samples.click("Apply")
    assert (talent in [each.name for each in samples.doc.abilities]) == takes_it
    assert takes_it or "is for characters of STORYGAME" in samples.text()


def test_a_roll_and_a_stat_block_are_copied_as_plain_text(samples):
    samples.open("The Marshal", "Play")
    samples.menu("Copy the last roll")
    assert "Nothing has been rolled yet" in samples.text()
    outcome = samples.session.run(
        Request("Roll", on(MARSHAL, lambda who, scene: roll_freely(who, scene, "3d6")), MARSHAL)
    )
    faces = [face.value for line in outcome.entries[0].lines for face in line.faces]
    samples.menu("Copy the last roll")
    assert len(faces) == 3 and str(faces) in QApplication.clipboard().text()
    change(samples, MARSHAL, hea=9, gm_notes="SECRET")
    samples.menu("Copy a stat block")
    text = QApplication.clipboard().text()
    assert text.startswith("The Marshal · Level 4") and "HEA 9" in text and "SECRET" not in text and len(text) < 600


def test_files_are_sent_to_the_players_and_come_back_in_one_review(samples, tmp_path):
    (place := tmp_path / "out").mkdir()
    samples.open("The Night Watch")
    party = samples.doc
    samples.click("Send to players")
    samples.choose_file(place)
    paths = sorted(place.glob("*/*.grit"))
    assert len(paths) == len(party.members) == 4 and "4 files are in" in samples.text()
    for path in paths:
        edit(path, members=[json.loads(path.read_bytes())["members"][0] | {"goals": "Live"}])
    change(samples, party.members[0], money=55)
    samples.drop(*paths)
    assert [(each.text(0), each.checkState(0)) for each in lines(samples)] == [("Goals", Qt.CheckState.Checked)] * 4
    QTest.keyClick(samples.top, Qt.Key.Key_Return)
    members = [samples.session.store.find(each) for each in party.members]
    assert ([each.goals for each in members], members[0].money) == (["Live"] * 4, 55)
    assert samples.session.store.find(party.id) == party


def test_a_campaign_is_saved_under_a_name_that_says_whose_it_is(samples, tmp_path):
    samples.open("The Night Watch")
    change(samples, samples.doc.id, notes="SECRET")
    samples.menu("Export the campaign")
    assert samples.top.selectedFiles()[0].endswith("The Night Watch (GM only).zip")
    samples.choose_file(tmp_path / "campaign.zip")
    archive = read_archive(tmp_path / "campaign.zip")
    assert (archive.campaign, len(archive.documents), archive.documents[-1].notes) == ("The Night Watch", 5, "SECRET")
