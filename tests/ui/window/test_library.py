import json

from PIL import Image
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest


def test_rename_duplicate_search_bin_and_restore(samples):
    app = samples
    app.open("The Soldier")
    app.keys("F2")
    app.type("Name", "<b>Ann & Co</b>")
    app.keys("Ctrl+D")
    app.type("Search the library", "ann &", enter=False)
    assert app.library() == ["<b>Ann & Co</b>", "<b>Ann & Co</b> (copy)"]
    app.open("<b>Ann & Co</b>")
    QTest.keyClick(app.window.library.view, Qt.Key.Key_Delete)
    assert app.library() == ["<b>Ann & Co</b> (copy)"]
    assert app.window.menus.undo.text() == "&Undo Move to the bin (<b>Ann && Co</b>)"
    app.click("Bin")
    app.open("<b>Ann & Co</b>")
    app.click("Restore", "Bin")
    assert len(app.library()) == 2


def test_undo_works_from_inside_a_text_field(samples):
    samples.open("The Soldier", "Notes")
    before = samples.doc.notes
    samples.type("Notes", "Owes Ann a horse")
    assert samples.doc.notes == "Owes Ann a horse"
    samples.keys("Ctrl+Z")
    assert samples.doc.notes == samples.find("Notes").toPlainText() == before
    samples.keys("Ctrl+Shift+Z")
    assert samples.find("Notes").toPlainText() == "Owes Ann a horse"


def test_import_by_menu_then_again_then_changed(app, sample_files):
    path = sample_files["soldier"]
    app.keys("Ctrl+O")
    app.choose_file(path)
    assert (app.doc.name, "library's copy" in app.text()) == ("The Soldier", True)
    app.drop(path)
    assert (app.library(), "already in the library" in app.text()) == (["The Soldier"], True)
    path.write_text(json.dumps({**json.loads(path.read_text("utf-8")), "exhaustion": 2}))
    app.drop(path, sample_files["duelist"])
    app.click("Keep both")
    assert app.library() == ["The Duelist", "The Soldier", "The Soldier (copy)"]
    app.drop(path)
    app.click("Apply")
    assert app.doc.exhaustion == 2
    app.keys("Ctrl+Z")
    assert app.doc.exhaustion == 0


def test_files_on_the_command_line_and_a_bad_one_among_them(app, sample_files, tmp_path):
    (bad := tmp_path / "bad.grit").write_text("")
    app.close()
    app.start(bad, sample_files["duelist"])
    assert app.library() == ["The Duelist"]
    assert "bad.grit: the file is empty" in app.text()


def test_a_portrait_is_chosen_exported_and_undone(samples, tmp_path):
    Image.new("RGB", (300, 900), "teal").save(tmp_path / "face.webp")
    samples.click("Portrait")
    samples.menu("Choose a picture")
    samples.choose_file(tmp_path / "face.webp")
    samples.keys("Ctrl+E")
    samples.choose_file(tmp_path / "out.grit")
    assert json.loads((tmp_path / "out.grit").read_text("utf-8"))["portrait"].startswith("data:image/jpeg")
    (tmp_path / "broken.png").write_text("no")
    samples.drop(tmp_path / "broken.png")
    assert ("picture is broken" in samples.text(), bool(samples.doc.portrait)) == (True, True)
    samples.keys("Ctrl+Z")
    assert not samples.doc.portrait


def test_the_free_roller(samples):
    samples.use_my_dice()
    samples.roll_freely("2D6 + 1")
    assert samples.find("Chance of each total").accessibleDescription() == "Exactly 8: 16.7% · or more: 58.3%"
    samples.dice("7 1")
    assert "A d6 cannot show 7." in samples.text()
    samples.type("Faces rolled", "", enter=False)
    samples.click("Face 6", "Face 2")
    assert "Total 9" in samples.log()
    samples.roll_freely("1001d6")
    assert "1,000 dice at most" in samples.text()
