import json
import shutil
import signal
import sqlite3
import subprocess
import sys
import time
from contextlib import closing
from pathlib import Path

import pytest
from PySide6.QtWidgets import QApplication, QFileDialog

from gritdesk.files.archive import read_archive
from gritdesk.library import backups, listing, managing
from gritdesk.library.database import Database
from gritdesk.library.home import database_path
from gritdesk_ui.app.single_instance import Instance
from gritdesk_ui.app.startup import Launcher, report_crash
from gritdesk_ui.widgets.file_dialogs import ask_to_save
from tests.support.driver import finish_tasks, settle


def test_a_full_disk_is_told_plainly_and_the_work_can_be_exported(samples, tmp_path, monkeypatch):
    from gritdesk.library import database

    commit = database._commit

    def full(connection, statements):
        if connection.execute("PRAGMA database_list").fetchone()[2]:
            error = sqlite3.OperationalError("database or disk is full")
            error.sqlite_errorcode = sqlite3.SQLITE_FULL
            raise error
        commit(connection, statements)

    samples.open("The Soldier")
    with monkeypatch.context() as patch:
        patch.setattr(database, "_commit", full)
        samples.click("Exhaustion 2")
        assert "not being stored, because the disk is full" in samples.text() and samples.find("Exhaustion 2").look
        assert not samples.window.close()
        samples.click("Export the library…")
        samples.choose_file(tmp_path / "rescue.zip")
        assert samples.doc in read_archive(tmp_path / "rescue.zip").documents
    samples.open_library.safekeeping.retry()
    assert "Everything is stored again." in samples.text()
    samples.restart()
    assert samples.doc.exhaustion == 2


def test_an_earlier_version_is_browsed_and_restored(samples):
    samples.open("The Soldier")
    samples.click("Exhaustion 1", "Exhaustion 4")
    samples.restart()
    samples.keys("Ctrl+Shift+H")
    assert "Exhaustion: ■□□□□" in samples.find("The sheet as it was").toPlainText()
    samples.click("Restore")
    assert samples.doc.exhaustion == 1


@pytest.mark.parametrize("start", [0, 4096], ids=["at the start", "deep inside"])
def test_a_damaged_library_is_set_aside_and_the_backup_offered(samples, home, qtbot, start):
    path = samples.database.path
    samples.restart()
    qtbot.waitUntil(lambda: bool(backups.backups(path)))
    count = len(samples.library())
    samples.close()
    data = bytearray(path.read_bytes())
    data[start : start + 4096] = b"\xff" * 4096
    path.write_bytes(data)
    launcher = Launcher([])
    launcher.launch()
    qtbot.waitUntil(lambda: QApplication.activeModalWidget() is not None, timeout=20_000)
    samples.click("Restore the backup")
    qtbot.waitUntil(lambda: launcher.window.loaded, timeout=20_000)
    assert len(listing.find_rows(launcher.window.open_library.database)) == count
    assert [each.read_bytes() for each in home.glob("damaged-*/library.sqlite3")] == [data]
    launcher.close()
    samples.start()


def test_a_second_launch_hands_its_files_over(app, home, sample_files, qtbot):
    first = Instance(home)
    first.listen(app.window.receive)
    second = subprocess.run(
        [sys.executable, "-m", "gritdesk", "duelist.grit"], cwd=sample_files["duelist"].parent, timeout=60
    )
    qtbot.waitUntil(lambda: app.library() == ["The Duelist"])
    assert second.returncode == 0
    first.release()


@pytest.mark.skipif(sys.platform == "win32", reason="needs a limit on file size")
def test_the_lock_of_a_crashed_window_does_not_block_a_start_on_a_full_disk(home):
    start = f"from gritdesk_ui.app.single_instance import *; one = Instance(Path({str(home)!r})); print(one.is_first)"
    subprocess.check_output([sys.executable, "-uc", f"{start}; os._exit(0)"])
    assert (home / "window.lock").exists()
    full = "import resource; resource.setrlimit(resource.RLIMIT_FSIZE, (0, 0))"
    assert subprocess.check_output([sys.executable, "-Bc", f"{full}; {start}"], text=True) == "True\n"


@pytest.mark.qt_no_exception_capture
def test_an_unexpected_exception_is_shown_logged_and_costs_no_data(samples, home, monkeypatch):
    def fault(*_):
        raise ZeroDivisionError("a planted fault")

    samples.open("The Soldier")
    samples.click("Exhaustion 1")
    monkeypatch.setattr(sys, "excepthook", report_crash)
    monkeypatch.setattr("gritdesk_rules.games.dicepool.combat.play.set_exhaustion", fault)
    samples.click("Exhaustion 3", "Copy the details")
    assert (
        "a planted fault" in QApplication.clipboard().text() and "a planted fault" in (home / "errors.log").read_text()
    )
    samples.click("Close")
    monkeypatch.undo()
    settle()
    assert samples.doc.exhaustion == 1


def test_the_first_days_work_is_backed_up_once_the_window_is_idle(samples, tmp_path, qtbot):
    qtbot.waitUntil(lambda: bool(backups.backups(samples.database.path)), timeout=20_000)
    finish_tasks()
    with closing(Database(Path(shutil.copy(samples.database.path, tmp_path)))) as copy:
        assert len(listing.find_rows(copy)) == len(samples.library())


def test_backups_are_browsed_copied_to_a_second_folder_and_restored(samples, tmp_path):
    (stick := tmp_path / "stick").mkdir()
    samples.open("The Soldier")
    samples.click("Exhaustion 1")
    samples.menu("Backups")
    samples.click("Choose a second folder…")
    samples.choose_file(stick)
    finish_tasks()
    assert (len(list(stick.iterdir())), samples.find("Backups").count()) == (1, 2)
    samples.click("Cancel", "Exhaustion 4")
    samples.menu("Backups")
    assert "■□□□□" in samples.find("The sheet as it was").toPlainText() and "has changed since" in samples.text()
    samples.click("Restore this one")
    assert samples.doc.exhaustion == 1
    samples.keys("Ctrl+Z")
    samples.keys("Ctrl+D")
    samples.menu("Backups")
    samples.click("Restore everything")
    assert (samples.doc.name, samples.doc.exhaustion) == ("The Soldier (copy)", 4)
    samples.open("The Soldier")
    assert samples.doc.exhaustion == 1


def test_damage_met_by_a_click_leads_to_recovery(samples, qtbot):
    samples.close()
    launcher = Launcher([])
    launcher.launch()
    qtbot.waitUntil(lambda: launcher.window.loaded, timeout=20_000)
    finish_tasks()
    database = launcher.window.open_library.database
    identity = listing.find_rows(database, "duelist")[0].id
    database.write([("DELETE FROM bodies WHERE id = ?", (identity,))])
    launcher.window.open_library.session.store.forget()
    launcher.window.workspace.open(identity)
    qtbot.waitUntil(lambda: QApplication.activeModalWidget() is not None, timeout=20_000)
    assert "The Duelist comes from the latest sound backup." in samples.text()
    samples.click("Repair")
    qtbot.waitUntil(lambda: launcher.window.loaded, timeout=20_000)
    assert launcher.window.open_library.session.store.load(identity).name == "The Duelist"
    launcher.close()
    samples.start()


def test_an_import_on_the_command_line_shows_in_the_window_and_loses_none_of_its_edits(samples, sample_files, qtbot):
    samples.open("The Soldier")
    samples.click("Exhaustion 2")
    path = sample_files["duelist"]
    path.write_text(json.dumps({**json.loads(path.read_text("utf-8")), "name": "Newcomer"}))
    subprocess.run([sys.executable, "-m", "gritdesk", "library", "import", path], check=True, timeout=60)
    qtbot.waitUntil(lambda: "Newcomer" in samples.library(), timeout=20_000)
    samples.click("Exhaustion 3")
    samples.restart()
    assert (samples.doc.exhaustion, "Newcomer" in samples.library()) == (3, True)


@pytest.mark.skipif(sys.platform == "win32", reason="needs SIGTERM")
def test_sigterm_leaves_the_whole_library_in_its_one_file_and_a_backup(home, sample_files, themed):
    path = database_path(home)
    with subprocess.Popen([sys.executable, "-m", "gritdesk", sample_files["duelist"]]) as window:
        log = Path(f"{path}-wal")
        deadline = time.monotonic() + 60
        while time.monotonic() < deadline and not ((log.exists() and log.stat().st_size) or backups.backups(path)):
            time.sleep(0.02)
        window.send_signal(signal.SIGTERM)
        assert window.wait(60) == 0
    assert not log.exists() and len(backups.backups(path)) == 1
    with closing(Database(path)) as database:
        assert [each.name for each in listing.find_rows(database)] == ["The Duelist"]


def test_a_name_with_a_dot_still_gets_its_suffix(app, tmp_path):
    chosen = []
    ask_to_save(app.window, "Save", "Sheet.png", chosen.append)
    settle()
    app.choose_file(tmp_path / "Dr. Who")
    assert chosen == [tmp_path / "Dr. Who.png"]


@pytest.mark.parametrize(("answer", "replaced"), [("Replace", True), ("Cancel", False), ("Choose another name", False)])
def test_a_name_typed_without_its_suffix_replaces_a_file_only_when_told_to(app, tmp_path, answer, replaced):
    (existing := tmp_path / "Ada.grit").touch()
    chosen = []
    ask_to_save(app.window, "Save", "Sheet.grit", chosen.append)
    settle()
    assert not app.top.defaultSuffix()  # a native dialog would get it after it has closed
    app.choose_file(tmp_path / "Ada")
    assert (chosen, app.top.windowTitle()) == ([], "Replace the file?")
    app.click(answer)
    settle()
    assert chosen == ([existing] if replaced else [])
    assert isinstance(app.top, QFileDialog) == (answer == "Choose another name")


def test_a_click_waits_for_another_programs_lock_and_says_so(app):
    library = app.window.open_library
    said = []
    with closing(sqlite3.connect(library.database.path, isolation_level=None)) as other:
        other.execute("BEGIN IMMEDIATE")
        library.noticed.connect(lambda text, _: (said.append(text), other.rollback()))
        library.session.run(managing.add_samples(library.session.games))
    assert said == ["Waiting for another program that is writing to the library…", "The other program has finished."]
    with closing(Database(library.database.path)) as database:
        assert listing.find_rows(database) and not library.database.trouble
