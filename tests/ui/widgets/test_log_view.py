from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest

from gritdesk_rules.actions.log import Face, Line, LogEntry
from gritdesk_ui.widgets.log_view import LogView

LINES = (
    Line(text="Rolled 9", faces=(Face(sides=10, value=9),)),
    Line(text="Less DR 2"),
    Line(text="The hound falls.", tone="good"),
)
ATTACK = LogEntry(title="Ann attacks", headline="7 damage", lines=LINES)


def shown(qtbot, *entries):
    view = LogView("Log")
    qtbot.addWidget(view)
    view.resize(240, 400)
    view.show()
    view.show_entries(entries)
    return view


def test_an_entry_leads_with_its_result_and_unfolds_by_click_or_key(themed, qtbot):
    view = shown(qtbot, ATTACK)
    folded = ["Ann attacks", "7 damage", "The hound falls.", "▾ Show the working"]
    assert view.visible_text() == folded
    height = view.minimumHeight()
    QTest.mouseClick(view, Qt.MouseButton.LeftButton, pos=QPoint(20, 20))
    assert view.visible_text()[2:5] == ["Rolled 9", "Less DR 2", "The hound falls."]
    assert view.minimumHeight() > height
    view.show_entries([LogEntry(title="Later"), ATTACK])
    assert "Less DR 2" in view.visible_text(1)
    for key in (Qt.Key.Key_Down, Qt.Key.Key_Return):
        QTest.keyClick(view, key)
    assert view.visible_text(1) == folded
    assert "Less DR 2" in view.spoken().value


def test_an_entry_with_no_result_hides_nothing(themed, qtbot):
    assert shown(qtbot, LogEntry(title="Upkeep", lines=LINES[:2])).visible_text() == ["Upkeep", "Rolled 9", "Less DR 2"]
