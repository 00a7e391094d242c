import pytest
from PySide6.QtCore import QSettings

from gritdesk import preferences

VALUES = ["de", r"C:\Users\Jürgen\new", "/home/Жанна/Grit, night; 2", ' a "b" = c ', "notes,story", "50%"]


@pytest.mark.parametrize("value", VALUES)
def test_what_an_earlier_version_stored_is_read_and_outlasts_a_change(home, value):
    earlier = QSettings(str(home / "preferences.ini"), QSettings.Format.IniFormat)
    earlier.setValue("folder", value)
    earlier.setValue("print/layout", "card")
    earlier.sync()
    preferences.write("open", value)
    assert (preferences.read("folder"), preferences.read("open"), preferences.read("tab")) == (value, value, "")
    assert preferences.read("print/layout") == "card"


def test_a_choice_holds_when_it_cannot_be_stored(home):
    (home / "preferences.new").mkdir(parents=True)
    preferences.write("theme", "dark")
    assert (preferences.read("theme"), (home / "preferences.ini").exists()) == ("dark", False)


def test_a_damaged_file_is_written_afresh(home):
    home.mkdir(exist_ok=True)
    (home / "preferences.ini").write_bytes(b"\xff\0junk")
    preferences.write("theme", "light")
    assert (home / "preferences.ini").read_text().split() == ["[General]", "theme=light"]
