from tests.support import pdfs
from tests.support.driver import finish_tasks


def titles(app):
    return [each.title for each in app.find("The night's log").entries]


def test_notes_stand_between_rolls_are_found_and_reach_the_recap(samples, tmp_path):
    samples.open("The Soldier", "Game nights")
    assert "Nothing has happened yet" in samples.text()
    samples.keys("Ctrl+R")
    samples.type("Free roll", "d6")
    samples.type("Journal note", "The ferryman lied about Zoë.")
    samples.type("Free roll", "d8")
    assert titles(samples) == ["The Soldier rolls 1d8", "Note", "The Soldier rolls 1d6"]
    samples.type("Search the journal", "zoe ferry")
    assert titles(samples) == ["Note"] and "1 match" in samples.find("Game nights").item(0).text()
    samples.click("Save the recap as a PDF")
    samples.choose_file(tmp_path / "recap.pdf")
    finish_tasks()
    assert "The ferryman lied about Zoë." in pdfs.page_texts(tmp_path / "recap.pdf")[0]


def test_a_hebrew_name_stays_before_its_verb(samples):
    samples.open("The Soldier", "Play")
    samples.click("Show the log")
    samples.type("Name", "אביגיל")
    samples.type("Free roll", "d6")
    _, title, _ = next(iter(samples.workspace.log.view._laid.values())).texts[0]
    line = title.lineAt(0)
    assert line.cursorToX(3)[0] < line.cursorToX(title.text().index("rolls"))[0]


def test_only_the_log_with_a_dice_field_says_to_type_dice(samples):
    samples.open("The Soldier", "Play")
    samples.click("Show the log")
    assert "type dice above" in samples.find("Roll log").hint
    samples.open("The Soldier", "Game nights")
    picture = samples.find("The night's log").grab().toImage()
    blank = picture.copy()
    blank.fill(picture.pixelColor(0, 0))
    assert picture == blank
