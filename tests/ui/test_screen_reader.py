"""What a screen reader is told, through Qt's accessibility interfaces."""

from types import SimpleNamespace

import pytest
from PySide6.QtGui import QAccessible
from PySide6.QtWidgets import QApplication, QWidget

from gritdesk_ui.widgets.accessibility import old_orca
from gritdesk_ui.widgets.accessibility.tab_order import every_control
from gritdesk_ui.widgets.inputs.controls import Stepper
from gritdesk_ui.widgets.text import Label, Paragraph
from tests.support.cast import CAST, fight

Role = QAccessible.Role
Text = QAccessible.Text
heard = QAccessible.queryAccessibleInterface


@pytest.fixture
def announcements(monkeypatch):
    said = []

    class Listening:
        isActive = staticmethod(lambda: True)
        updateAccessibility = staticmethod(lambda event: said.append(event.message()))

    monkeypatch.setattr("PySide6.QtGui.QAccessible", Listening)
    return said


def test_trackers_say_whether_they_are_marked(samples):
    samples.open("The Soldier", "Play")
    samples.click("Exhaustion 1", "Armor d8")
    marked = {
        name: (heard(samples.find(name)).role(), bool(heard(samples.find(name)).state().checked))
        for name in ("Exhaustion 1", "Exhaustion 2", "Armor d8", "Armor d10", "Tab: Play")
    }
    assert marked == {
        "Exhaustion 1": (Role.CheckBox, True),
        "Exhaustion 2": (Role.CheckBox, False),
        "Armor d8": (Role.RadioButton, True),
        "Armor d10": (Role.RadioButton, False),
        "Tab: Play": (Role.RadioButton, True),
    }


def test_a_stepper_and_the_log_have_a_value(samples):
    stepper = Stepper("Dice", 4)
    assert [heard(stepper).role(), *map(heard(stepper).text, (Text.Name, Text.Value))] == [Role.SpinBox, "Dice", "4"]
    samples.open("The Soldier", "Play")
    for dice in ("d4+100", "d4+200"):
        samples.roll_freely(dice)
    samples.keys("Ctrl+L")
    log = samples.find("Roll log")
    assert heard(log).role() == Role.List and "1d4+200" in heard(log).text(Text.Value)
    log.setFocus()
    samples.keys("Down")
    assert "1d4+100" in heard(log).text(Text.Value)


def test_a_result_and_a_refusal_are_announced(samples, announcements):
    samples.open("The Soldier", "Play")
    samples.roll_freely("7")
    samples.roll_freely("1001d6")
    assert announcements[-2:] == ["Total 7", "A roll can have 1,000 dice at most."]


@pytest.mark.parametrize(("version", "old"), [(b"43.1\n", True), (b"48.1\n", False), (b"", False)])
def test_only_an_old_orca_gets_notifications(qapp, monkeypatch, version, old):
    monkeypatch.setattr(old_orca, "QApplication", SimpleNamespace(platformName=lambda: "xcb"))
    monkeypatch.setattr(old_orca.subprocess, "run", lambda *words, **options: SimpleNamespace(stdout=version))
    assert old_orca.is_installed.__wrapped__() == old


def test_an_old_orca_is_told_through_one_unseen_notification(samples, announcements, monkeypatch):
    monkeypatch.setattr(old_orca, "is_installed", lambda: True)
    samples.open("The Soldier", "Play")
    samples.roll_freely("7")
    samples.roll_freely("8")
    widgets = QApplication.activeWindow().findChildren(QWidget)
    told = [each for each in widgets if heard(each).role() == Role.Notification]
    assert [(heard(each).text(Text.Name), each.isVisible()) for each in told] == [("Total 8", False)]


@pytest.mark.parametrize("game", CAST)
def test_nothing_to_read_or_use_is_a_mere_container(samples, game):
    fight(samples, game)
    nameless = []
    for name, tab in ((CAST[game][0], "Build"), (CAST[game][0], "Play"), ("Us", "Party"), ("Us", "Encounter")):
        samples.open(name, tab)
        texts = [each for each in samples.workspace.findChildren(QWidget) if isinstance(each, Label | Paragraph)]
        found = (*texts, *every_control(samples.workspace))
        nameless += [(tab, each.accessibleName(), type(each)) for each in found if heard(each).role() == Role.Client]
    assert nameless == []
