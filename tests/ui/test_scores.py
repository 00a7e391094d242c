from PySide6.QtCore import QPoint, QPointF, Qt
from PySide6.QtGui import QDragEnterEvent, QDropEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication


def dice(app):
    return [app.find(f"Score {key}").look.value for key in ("COM", "MOV", "REA")]


def test_dice_are_assigned_by_click_keyboard_and_drop(app):
    app.new("scores", "Ann")
    app.click("Array die 1", "Score COM")
    for name in ("Array die 2", "Score MOV"):
        app.find(name).setFocus()
        app.keys("Space")
    data = app.find("Array die 1").dragged()
    how = (QPointF(5, 5), Qt.DropAction.MoveAction, data, Qt.MouseButton.LeftButton, Qt.KeyboardModifier.NoModifier)
    for event in (QDragEnterEvent(*how), QDropEvent(*how)):
        QApplication.sendEvent(app.find("Score MOV"), event)
    assert dice(app) == ["d10", "d12", "–"]
    assert "HEA 22" in app.text()


def test_values_that_cannot_be_are_explained_and_the_old_ones_stay(samples):
    samples.open("The Salvager", "Build")
    before = samples.doc
    for field, typed, cause in (
        ("Custom array", "d7 d6 d6 d6 d6", "no die 'd7'"),
        ("GRT formula", "MOV + LUCK", "no score 'LUCK'"),
        ("Money", "plenty", "whole number"),
    ):
        old = samples.find(field).text()
        samples.type(field, typed)
        assert (cause in samples.text(), samples.find(field).text(), samples.doc) == (True, old, before)


def test_own_power_and_renamed_score(samples):
    samples.open("The Salvager", "Build")
    samples.click("Add power")
    samples.menu("New power")
    samples.type("Name", "Wiry")
    samples.pick("Type", "Permanent")
    samples.click("MOV: more", "Save", "Rename or drop scores")
    samples.type("Name of MOV", "Scurry")
    samples.click("Tab: Play")
    assert "Scurry d10+1" in samples.text()


def test_boosts_show_their_chances_side_by_side_and_are_charged(samples):
    samples.open("The Salvager")
    assert [samples.find(f"WIL, boost {step}").look.value for step in range(4)] == ["16.7%", "66.7%", "83.3%", "83.3%"]
    samples.click("My dice", "WIL, boost 2", "Face 2", "Boost: 1", "CHA/control", "Face 3")
    assert (samples.doc.grt, samples.log().count("Success")) == (14, 2)
    samples.click("CHA/control", "Face 3")
    assert samples.doc.grt == 14
    QTest.mouseClick(samples.find("GRT"), Qt.MouseButton.LeftButton, pos=QPoint(4, 14))
    assert samples.doc.grt == 1 and not samples.find("WIL, boost 1").isEnabled()


def test_a_failed_dodge_brings_its_condition(samples):
    samples.open("The Salvager")
    samples.click("My dice", "Roll: Dodge")
    samples.type("Their COM", "9")
    samples.pick("Their weapon's tag", "Bleed")
    samples.click("Dodge, boost 0", "Face 9", "Face 4", "End round")
    assert samples.doc.hea == 18 - 3 - 1 - 1
    assert "Treat it" in samples.reason("Rest")
    samples.click("Treat Bleed", "Rest", "Face 5", "Face 5")
    assert samples.doc.hea == 18
