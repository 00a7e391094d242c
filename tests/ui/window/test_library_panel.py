import subprocess
import sys

import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from gritdesk.library import journal
from gritdesk_rules.games.interface import sample_id
from tests.support.driver import settle

WATCH = ["The Night Watch", "The Archivist", "The Constable", "The Gravedigger", "The Poacher"]


def menu_of(app, name):
    app.window.library.view.customContextMenuRequested.emit(app.place_in_library(name))
    settle()
    return [each.text().replace("&", "") for each in QApplication.activePopupWidget().actions()]


def test_members_stand_under_their_party_which_folds_by_mouse_and_key(samples):
    view = samples.window.library.view
    assert samples.library()[:5] == WATCH
    samples.open("The Soldier")
    arrow = QPoint(view.viewport().width() - 10, samples.place_in_library(WATCH[0]).y())
    QTest.mouseClick(view.viewport(), Qt.MouseButton.LeftButton, pos=arrow)
    samples.restart()
    assert (samples.doc.name, set(samples.library()) & set(WATCH)) == ("The Soldier", {WATCH[0]})
    samples.open(WATCH[0])
    QTest.keyClick(samples.window.library.view, Qt.Key.Key_Right)
    assert samples.library()[:5] == WATCH


@pytest.mark.parametrize(
    ("search", "found"),
    [("night watch", WATCH), ("BACK pay", ["The Soldier"]), ("lodz ferry", ["The Duelist"]), ('"zz* OR (', [])],
)
def test_a_search_finds_a_partys_members_and_notes_and_the_journal(samples, search, found):
    samples.session.run(journal.add_note(sample_id("The Duelist"), "Paid the ferryman at Łódź."))
    samples.type("Search the library", search, enter=False)
    assert samples.library() == found


def test_the_search_follows_changes_and_undo(samples):
    samples.session.run(journal.add_note(sample_id("The Duelist"), "A unicorn!"))
    samples.type("Search the library", "unicorn", enter=False)
    assert samples.library() == ["The Duelist"]
    samples.session.undo()
    samples.session.run(journal.add_note(sample_id("The Duelist"), "Only a horse."))
    assert samples.library() == []


def test_one_game_and_the_order_of_last_opened(samples):
    samples.click("Show one game")
    samples.menu(samples.session.games["dicepool"].name)
    assert samples.library() == ["The Beginner", "The Duelist", "The Soldier"]
    for name in ("The Beginner", "The Duelist", "The Soldier"):
        samples.open(name)
    samples.click("Sort the library")
    samples.menu("Last opened")
    assert samples.library() == ["The Soldier", "The Duelist", "The Beginner"]
    samples.restart()
    assert samples.library()[0] == "The Soldier"


def test_one_who_retires_leaves_the_party_and_the_list_and_can_return(samples):
    menu_of(samples, "The Poacher")
    samples.menu("Retire")
    assert "The Poacher" not in samples.library()
    assert len(samples.session.store.find(sample_id(WATCH[0])).members) == 3
    samples.click("Bin")
    assert samples.library() == []
    samples.click("Retired")
    samples.open("The Poacher")
    samples.click("Return to play", "Retired")
    assert "The Poacher" in samples.library()


def test_the_bins_menu_offers_only_the_way_back(samples):
    menu_of(samples, "The Soldier")
    samples.menu("Move to the bin")
    samples.click("Bin")
    offered = menu_of(samples, "The Soldier")
    assert "Restore from the bin" in offered and not {"Move to the bin", "Retire"} & set(offered)


def test_summaries_in_another_language_are_written_again(samples):
    samples.database.write([("UPDATE listing SET summary = 'Stufe', language = 'de'", ())])
    while samples.database.value("SELECT 1 FROM listing WHERE language = 'de'"):
        samples.open_library.safekeeping.tidy()
    assert not any(each.summary in ("", "Stufe") for each in samples.window.library.model.rows)


def test_the_panel_loads_neither_pydantic_nor_a_game():
    program = (
        "import sys, gritdesk_ui.app.startup; print([m for m in sys.modules if 'pydantic' in m or 'registry' in m])"
    )
    assert subprocess.check_output([sys.executable, "-c", program], text=True) == "[]\n"
